"""Find the files that belong to a library in a tree that Bazel has built. Python 2.7 and 3.

The current folder is the source. Each function maps a name in the archive to the file that has its content.
"""

import fnmatch
import glob
import os
import re
import struct

TREES = [".", "bazel-bin", "bazel-genfiles"]
# These repositories hold the build's tools and the GPU's toolkit, which are no part of the library.
TOOLS = re.compile(r"bazel_|build_bazel|local_config|.*jdk|remote|rules_|python|pypi|cuda_|nvidia|llvm\d|sysroot|[@_]")
# A GPU's libraries must match the driver of the machine that runs them.
GPU_LIBRARY = re.compile(r"lib(cu(da|blas|dnn|fft|pti|rand|solver|sparse)|nccl|nv|amdhip|hip|hsa|rccl|roc|MIOpen)")
INCLUDE = re.compile(b'(?m)^[ \t]*#[ \t]*include[ \t]*(["<])([-+./\\w]+)[">]')
LICENCE = re.compile(r"(LICEN[CS]E|COPYING|COPYRIGHT|NOTICE)", re.IGNORECASE)


class SharedLibrary:
    """What the dynamic section of a little-endian 64-bit library says."""

    def __init__(self, path):
        # type: (str) -> None
        with open(path, "rb") as file:

            def read(offset, size):
                # type: (int, int) -> bytes
                file.seek(offset)
                return file.read(size)

            first, size, count = struct.unpack("<40xQ10xHH2x", read(0, 64))
            # Each is a section's type, offset, size, and the number of the section with its strings.
            sections = [struct.unpack("<4xI16xQQI", read(first + size * index, 44)) for index in range(count)]
            (dynamic,) = [section for section in sections if section[0] == 6]
            table = read(dynamic[1], dynamic[2])
            self.strings = read(sections[dynamic[3]][1], sections[dynamic[3]][2])
        entries = [struct.unpack_from("<qQ", table, offset) for offset in range(0, len(table), 16)]

        def texts(*tags):
            # type: (*int) -> list[str]
            starts = [value for tag, value in entries if tag in tags]
            return [str(self.strings[at : self.strings.index(b"\0", at)].decode("ascii", "ignore")) for at in starts]

        self.needed = texts(1)
        self.soname = "".join(texts(14)) or os.path.basename(path)
        paths = ":".join(texts(15, 29)).split(":")
        origin = os.path.dirname(path)
        self.folders = [origin] + [origin + folder[7:] for folder in paths if folder.startswith("$ORIGIN")]


def libraries(path):
    # type: (str) -> tuple[dict[str, str], dict[str, str]]
    """Return the library and those of the build that it loads, and then the links to them."""
    library = SharedLibrary(path)
    name = max(library.soname, os.path.basename(os.path.realpath(path)), key=len)
    short = name[: name.index(".so") + 3]
    files = {"lib/" + name: path}
    chain = [(short, library.soname), (library.soname, name)]
    links = {"lib/" + link: target for link, target in chain if link != target}
    for needed in library.needed:
        # Bazel may have made only the file with the whole version in its name.
        patterns = [os.path.join(folder, needed + ending) for ending in ("", ".*[0-9]") for folder in library.folders]
        found = [file for pattern in patterns for file in sorted(glob.glob(pattern)) if os.path.isfile(file)]
        if found and not GPU_LIBRARY.match(needed):
            more_files, more_links = libraries(found[0])
            files.update(more_files)
            links.update(more_links)
    return files, links


def repositories():
    # type: () -> dict[str, list[str]]
    """Return the folders of each external repository that the build used: its source, then its outputs."""
    # bazel-bin leads to EXECUTION_ROOT/bazel-out/CONFIGURATION/bin.
    parents = [os.path.normpath(os.path.realpath("bazel-bin") + "/../../../external")]
    parents += [tree + "/external" for tree in TREES[1:]]
    names = sorted(os.listdir(parents[0])) if os.path.isdir(parents[0]) else []
    return {name: [os.path.join(parent, name) for parent in parents] for name in names if not TOOLS.match(name)}


def public_headers(patterns):
    # type: (list[str]) -> dict[str, str]
    found = {}  # type: dict[str, str]
    excluded = [pattern[1:] for pattern in patterns if pattern.startswith("!")]
    for pattern in patterns:
        for tree in TREES:
            for folder, subfolders, files in os.walk(os.path.join(tree, os.path.dirname(pattern.split("*")[0]))):
                subfolders[:] = [name for name in subfolders if re.match(r"[a-z]\w*$", name)]
                names = [os.path.relpath(os.path.join(folder, file), tree) for file in files]
                for name in fnmatch.filter(names, pattern):
                    if not any(fnmatch.fnmatch(name, other) for other in excluded):
                        found.setdefault(name, os.path.join(tree, name))
    return found


def headers(patterns, header_folders):
    # type: (list[str], list[str]) -> dict[str, str]
    """Return the headers that match, and all that those include under any condition.

    TensorFlow's own lists of headers have often had gaps, so this follows the #include lines instead.
    """
    named = list(TREES)
    others = []
    for name, folders in sorted(repositories().items()):
        for pattern, _, inside in (folder.partition("/") for folder in header_folders):
            if fnmatch.fnmatch(name, pattern):
                named += [os.path.join(folder, inside) for folder in folders]
        others += [os.path.join(folder, inside) for inside in ("", "include", "src") for folder in folders]
    others = [folder for folder in others if os.path.isdir(folder)]

    found = public_headers(patterns)
    waiting = list(found)
    while waiting:
        name = waiting.pop()
        with open(found[name], "rb") as header:
            included = INCLUDE.findall(header.read())
        for quote, text in included:
            path = str(text.decode("ascii"))
            # Any repository may have a config.h, so a name with no folder is sought only in those that are named.
            places = [(path, os.path.join(folder, path)) for folder in named + (others if "/" in path else [])]
            if quote == b'"':
                beside = os.path.normpath(os.path.join(os.path.dirname(name), path))
                places.insert(0, (beside, os.path.join(os.path.dirname(found[name]), path)))
            for member, file in places:
                if member in found:
                    break
                if os.path.isfile(file) and not member.startswith(("/", "..")):
                    found[member] = file
                    waiting.append(member)
                    break
    return {"include/" + name: file for name, file in found.items()}


def licences():
    # type: () -> dict[str, str]
    """Return TensorFlow's licence, and those of the other projects in its source or among its downloads."""
    found = {"LICENSE": "LICENSE"}
    projects = [("third_party", "third_party", 3)] + [(name, where[0], 1) for name, where in repositories().items()]
    for name, top, depth in projects:
        for folder, subfolders, files in os.walk(top):
            if folder[len(top) :].count("/") >= depth:
                del subfolders[:]
            for file in files:
                if LICENCE.match(file):
                    found[name + folder[len(top) :] + "/" + file] = os.path.join(folder, file)
    return {name: file for name, file in found.items() if os.path.isfile(file)}
