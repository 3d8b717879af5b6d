"""Unpack a library's archive, and compile the example program against it alone. Python 2.7 and 3.

Each library has an example beside this script, named after it: libtensorflow.so has example_tensorflow.c.
"""

import glob
import os
import re
import shutil
import struct
import subprocess
import tarfile

import lite_model

HERE = os.path.dirname(os.path.abspath(__file__))


class Unusable(Exception):
    """No program can be built against the archive, for the reason given."""


class NoCompiler(Exception):
    """The compiler that is named cannot be started."""


def matching(folder, pattern):
    # type: (str, str) -> list[str]
    return sorted(glob.glob(os.path.join(re.sub(r"([*?[])", r"[\1]", folder), pattern)))


def example_for(name):
    # type: (str) -> str
    return "".join(matching(HERE, "example_" + name + ".c*")[:1])


class Weights:
    """All that lite_model needs of an array. Each row adds up to three."""

    shape = (16, 64)

    def tobytes(self):
        # type: () -> bytes
        return struct.pack("<f", 3.0 / 64) * 16 * 64


def example_files(name):
    # type: (str) -> dict[str, bytes]
    """Return the example's source and the model that it reads, by their names in an archive."""
    with open(example_for(name), "rb") as source:
        files = {"example" + os.path.splitext(source.name)[1]: source.read()}
    if any(b"example.tflite" in text for text in files.values()):
        files["example.tflite"] = lite_model.model(lite_model.FULLY_CONNECTED, (1, 64), Weights(), (1, 16))
    return files


def unpack(path, folder):
    # type: (str, str) -> None
    """Take only files, and links to a file beside them, so that nothing is written outside the folder."""
    with tarfile.open(path, "r|gz") as archive:
        for member in archive:
            target = folder + os.path.normpath("/" + member.name.lstrip("/"))
            is_link = member.issym() and "/" not in member.linkname and member.linkname not in (".", "..")
            if not member.isfile() and not is_link:
                continue
            if not os.path.isdir(os.path.dirname(target)):
                os.makedirs(os.path.dirname(target))
            if is_link:
                os.symlink(member.linkname, target)
                continue
            content = archive.extractfile(member)
            assert content is not None
            with open(target, "wb") as copy:
                shutil.copyfileobj(content, copy)


def find_library(folder):
    # type: (str) -> tuple[str, str]
    """Return the folder that holds lib/, and the name of the library that has an example."""
    for path in matching(folder, "lib/lib*.so") + matching(folder, "*/lib/lib*.so"):
        name = os.path.basename(path)[len("lib") : -len(".so")]
        if example_for(name):
            return os.path.dirname(os.path.dirname(path)), name
    raise Unusable("The archive has none of TensorFlow's libraries in its lib folder.")


def flags_of(prefix, name):
    # type: (str, str) -> list[str]
    """As pkg-config would give them, which need not be installed. The official archives have no such file."""
    libraries = os.path.join(prefix, "lib")
    flags = ["-I" + os.path.join(prefix, "include"), "-L" + libraries, "-Xlinker", "-rpath=" + libraries]
    for path in matching(libraries, "pkgconfig/" + name + ".pc"):
        with open(path) as description:
            return flags + re.findall(r"(?<= )-(?:D|l|std=|pthread)\S*", description.read())
    return flags + ["-l" + name] + ["-ltensorflow_framework"] * len(matching(libraries, "libtensorflow_framework.so"))


def borrowed_headers(dependencies, prefix):
    # type: (str, str) -> list[str]
    """Return the headers that the archive should have had, and that the compiler found elsewhere."""
    own = os.path.join(prefix, "include", "")
    folders = "|".join(re.escape(name) for name in os.listdir(own))
    paths = [path.replace("\\ ", " ") for path in re.findall(r"(?:\\ |\S)+", dependencies)]
    return [path for path in paths if not path.startswith(own) and re.search("/include/(" + folders + ")/", path)]


def build(archive, folder, options):
    # type: (str, str, list[str]) -> str
    """Make the file "example" in the folder, with $CC or $CXX. Return the compiler's name."""
    unpack(archive, folder)
    prefix, name = find_library(folder)
    files = example_files(name)
    for file, content in files.items():
        with open(os.path.join(folder, file), "wb") as copy:
            copy.write(content)
    is_cxx = "example.cc" in files
    compiler = os.environ.get("CXX", "c++") if is_cxx else os.environ.get("CC", "cc")
    command = [compiler, "example.cc" if is_cxx else "example.c", "-o", "example", "-MD", "-MF", "example.d"]
    # With the older kind of rpath, LD_LIBRARY_PATH cannot put another TensorFlow in the archive's place.
    command += options + flags_of(prefix, name) + ["-Wl,--disable-new-dtags", "-w"]
    try:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except OSError:
        raise NoCompiler(compiler)  # noqa: B904 (Python 2.7 has no "raise from")
    output = process.communicate()[0].decode("ascii", "ignore")
    if process.returncode != 0:
        print(output)
        errors = re.findall(r".*(?:error: |undefined reference|cannot find|not found).*", output)
        raise Unusable("".join(errors[:1] or output.splitlines()[-1:]).replace(folder + os.sep, ""))
    with open(os.path.join(folder, "example.d")) as dependencies:
        borrowed = borrowed_headers(dependencies.read(), prefix)
    if borrowed:
        raise Unusable("The archive lacks a header, so the compiler took " + borrowed[0] + " instead.")
    return os.path.basename(compiler)
