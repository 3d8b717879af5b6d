"""Copy the newest wheel in a folder, with a local version added: 2.14.1 becomes 2.14.1+LABEL.

Runs on Python 2.7 and 3.
"""

import argparse
import base64
import hashlib
import os
import re
import sys
import zipfile


def record_line(name, content):
    # type: (str, bytes) -> str
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    field = '"' + name.replace('"', '""') + '"' if re.search('[,"]', name) else name
    return field + ",sha256=" + digest + "," + str(len(content)) + "\n"


def with_label(version, label):
    # type: (str, str) -> str
    return version + ("." if "+" in version else "+") + label


def copy_labelled(source, label, folder):
    # type: (str, str, str) -> str
    with zipfile.ZipFile(source) as old:
        (info,) = [name[:-9] for name in old.namelist() if re.match(r"[^/]+\.dist-info/METADATA$", name)]
        metadata = old.read(info + "/METADATA")
        # Only METADATA is sure to spell the version right: old tools write the + of a file's name as _.
        version = with_label(re.findall(b"(?m)^Version: *([!-~]+)", metadata)[0].decode(), label)
        package, _, tags = os.path.basename(source).split("-", 2)
        old_stem, stem = info[: -len(".dist-info")], package + "-" + version
        path = os.path.join(folder, stem + "-" + tags)

        record = ""
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, allowZip64=True) as new:
            for member in old.infolist():
                if member.filename.endswith("/") or member.filename.startswith(info + "/RECORD"):
                    continue
                content = old.read(member)
                if member.filename == info + "/METADATA":
                    content = re.sub(b"(?m)^Version: *[!-~]+", b"Version: " + version.encode(), content, count=1)
                elif member.filename == info + "/metadata.json":
                    content = re.sub(b'"version": "[^"]+"', b'"version": "' + version.encode() + b'"', content)
                name = re.sub("^" + re.escape(old_stem) + r"(?=\.(dist-info|data)/)", stem, member.filename)
                entry = zipfile.ZipInfo(name, member.date_time)
                entry.external_attr = member.external_attr
                new.writestr(entry, content, zipfile.ZIP_DEFLATED)
                record += record_line(name, content)
            entry = zipfile.ZipInfo(stem + ".dist-info/RECORD", old.getinfo(info + "/METADATA").date_time)
            entry.external_attr = 0o100644 << 16
            new.writestr(entry, (record + entry.filename + ",,\n").encode("utf-8"), zipfile.ZIP_DEFLATED)
    return path


def main():
    # type: () -> None
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("label")
    parser.add_argument("source", help="the folder with the wheel")
    parser.add_argument("folder", help="takes the copy")
    arguments = parser.parse_args()
    names = os.listdir(arguments.source) if os.path.isdir(arguments.source) else []
    wheels = [os.path.join(arguments.source, name) for name in names if name.endswith(".whl")]
    if not wheels:
        sys.exit("error: There is no wheel in " + arguments.source)
    print("Wrote " + copy_labelled(max(wheels, key=os.path.getmtime), arguments.label, arguments.folder))


if __name__ == "__main__":
    main()
