"""Copy the newest wheel in a folder, and make the copy fit to leave this machine.

Its scripts lose the paths of this build's programs, and it may get a local version: 2.14.1 becomes 2.14.1+LABEL.
Runs on Python 2.7 and 3.
"""

import argparse
import base64
import hashlib
import os
import re
import shutil
import sys
import zipfile

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import List, Pattern  # noqa: F401


def record_line(name, content):
    # type: (str, bytes) -> str
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    field = '"' + name.replace('"', '""') + '"' if re.search('[,"]', name) else name
    return field + ",sha256=" + digest + "," + str(len(content)) + "\n"


def with_label(version, label):
    # type: (str, str) -> str
    return version + ("." if "+" in version else "+") + label


def escaped(path):
    # type: (str) -> bytes
    return re.escape(path if isinstance(path, bytes) else os.fsencode(path))


def private_programs(folders):
    # type: (List[str]) -> Pattern[bytes]
    """Match the path of this Python, or of a program in one of the folders, up to the program's name."""
    places = [escaped(folder) + b"(?:/[-+.\\w]+)*/bin/" for folder in folders]
    python_folder, python = os.path.split(sys.executable)
    places.append(escaped(python_folder) + b"/(?=" + escaped(python) + b"(?![-+.\\w/]))")
    return re.compile(b"(\\A#! *)?(?<![-+.\\w/}])(?:" + b"|".join(places) + b")(?=[-+.\\w]+(?![-+.\\w/]))")


def without_paths(content, programs):
    # type: (bytes, Pattern[bytes]) -> bytes
    """Bazel writes its Python's path into each launcher. Given only a name, a launcher searches PATH."""
    if b"\0" in content:
        return content
    return programs.sub(lambda match: b"#!/usr/bin/env " if match.group(1) else b"", content)


def names_programs(wheel, programs):
    # type: (zipfile.ZipFile, Pattern[bytes]) -> bool
    def is_text(member):
        # type: (zipfile.ZipInfo) -> bool
        with wheel.open(member) as stream:
            return b"\0" not in stream.read(4096)

    texts = (wheel.read(member) for member in wheel.infolist() if is_text(member))
    return any(without_paths(text, programs) != text for text in texts)


def copy_finished(source, label, programs, folder):
    # type: (str, str, Pattern[bytes], str) -> str
    with zipfile.ZipFile(source) as old:
        path = os.path.join(folder, os.path.basename(source))
        if not label and not names_programs(old, programs):
            shutil.copyfile(source, path)
            return path
        (info,) = [name[:-9] for name in old.namelist() if re.match(r"[^/]+\.dist-info/METADATA$", name)]
        # Only METADATA is sure to spell the version right: old tools write the + of a file's name as _.
        version = re.findall(b"(?m)^Version: *([!-~]+)", old.read(info + "/METADATA"))[0].decode()
        stem = old_stem = info[: -len(".dist-info")]
        if label:
            version = with_label(version, label)
            package, _, tags = os.path.basename(source).split("-", 2)
            stem = package + "-" + version
            path = os.path.join(folder, stem + "-" + tags)

        record = ""
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, allowZip64=True) as new:
            for member in old.infolist():
                if member.filename.endswith("/") or member.filename.startswith(info + "/RECORD"):
                    continue
                content = without_paths(old.read(member), programs)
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
    parser.add_argument("--label", default="")
    parser.add_argument("--private", action="append", default=[], help="a folder that only this machine has")
    parser.add_argument("source", help="the folder with the wheel")
    parser.add_argument("folder", help="takes the copy")
    arguments = parser.parse_args()
    names = os.listdir(arguments.source) if os.path.isdir(arguments.source) else []
    wheels = [os.path.join(arguments.source, name) for name in names if name.endswith(".whl")]
    if not wheels:
        sys.exit("error: There is no wheel in " + arguments.source)
    newest = max(wheels, key=os.path.getmtime)
    print("Wrote " + copy_finished(newest, arguments.label, private_programs(arguments.private), arguments.folder))


if __name__ == "__main__":
    main()
