"""Write the archive of a library that Bazel has built. Runs in the source, on Python 2.7 and 3."""

import argparse
import io
import os
import platform
import re
import sys
import tarfile
import time

import library_example
import library_files

# Both descriptions find the archive's folder from their own place, so that it can be unpacked anywhere.
PKG_CONFIG = """prefix=${{pcfiledir}}/../..
libdir=${{prefix}}/lib
includedir=${{prefix}}/include

Name: {package}
Description: TensorFlow, built from source
Version: {version}
Cflags: {cflags}
Libs: -L${{libdir}} -Wl,-rpath,${{libdir}} {libs}
"""

CMAKE_CONFIG = """if(NOT TARGET {name}::{name})
  get_filename_component(_{name}_prefix "${{CMAKE_CURRENT_LIST_DIR}}/../../.." ABSOLUTE)
  add_library({name}::{name} SHARED IMPORTED)
  set_target_properties({name}::{name} PROPERTIES
    IMPORTED_LOCATION "${{_{name}_prefix}}/lib/lib{name}.so"
    INTERFACE_INCLUDE_DIRECTORIES "${{_{name}_prefix}}/include"
    INTERFACE_COMPILE_OPTIONS "{options}"
    INTERFACE_LINK_LIBRARIES "{others}")
  unset(_{name}_prefix)
endif()
"""

CMAKE_VERSION = """set(PACKAGE_VERSION "{release}")
if(PACKAGE_FIND_VERSION_MAJOR EQUAL {major} AND NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
"""

CMAKE_EXAMPLE = """cmake_minimum_required(VERSION 3.10)
project(example {language})
find_package({name} REQUIRED)
add_executable(example {source})
target_link_libraries(example PRIVATE {name}::{name})
"""


def cxx_flags(library):
    # type: (str) -> list[str]
    """A C++ program must have the library's standard and ABI, since both change the types of its functions."""
    standards = ["c++11"]
    if os.path.exists(".bazelrc"):
        with open(".bazelrc", "rb") as options:
            text = options.read().decode("ascii", "ignore")
        standards += re.findall(r"(?m)^(?:build|common)(?::linux)? .*--cxxopt=.?-std=([\w+]+)", text)
    symbols = library_files.SharedLibrary(library).strings
    has_new_abi = re.search(b"10tensorflow\\w*St7__cxx11", symbols) is not None
    return ["-std=" + str(standards[-1]), "-D_GLIBCXX_USE_CXX11_ABI=" + str(int(has_new_abi))]


def texts_for(name, arguments, links):
    # type: (str, argparse.Namespace, list[str]) -> list[tuple[str, bytes]]
    """The pkg-config file and the example's source come first, where a reader finds them quickly."""
    examples = library_example.example_files(name)
    is_cxx = "example.cc" in examples
    source = "example.cc" if is_cxx else "example.c"
    flags = ["-D" + define for define in arguments.define] + (cxx_flags(arguments.file) if is_cxx else [])
    # From 1.4, part of the API is in libtensorflow_framework.
    others = sorted(set(re.findall(r"(?m)^lib/lib(tensorflow\w*)\.so$", "\n".join(links))) - {name})
    threads = ["-pthread"] if is_cxx else []
    release = re.split("[^0-9.]", arguments.version)[0]
    values = {
        "name": name,
        "package": arguments.package,
        "version": arguments.version,
        "release": release,
        "major": release.split(".")[0],
        "cflags": " ".join(["-I${includedir}"] + flags),
        "libs": " ".join(["-l" + library for library in [name] + others] + threads),
        "options": ";".join("$<$<COMPILE_LANGUAGE:CXX>:" + flag + ">" if is_cxx else flag for flag in flags),
        "others": ";".join(["${_" + name + "_prefix}/lib/lib" + library + ".so" for library in others] + threads),
        "language": "CXX" if is_cxx else "C",
        "source": source,
    }
    example = "share/" + arguments.package + "/example/"
    cmake = "lib/cmake/" + name + "/" + name
    return (
        [("lib/pkgconfig/" + name + ".pc", PKG_CONFIG.format(**values).encode())]
        + [(example + file, content) for file, content in sorted(examples.items())]
        + [
            (example + "CMakeLists.txt", CMAKE_EXAMPLE.format(**values).encode()),
            (cmake + "Config.cmake", CMAKE_CONFIG.format(**values).encode()),
            (cmake + "ConfigVersion.cmake", CMAKE_VERSION.format(**values).encode()),
        ]
    )


def write_archive(arguments):
    # type: (argparse.Namespace) -> str
    name = os.path.basename(arguments.file)[len("lib") :].split(".")[0]
    if not os.path.isfile(arguments.file):
        sys.exit("error: Bazel has not made " + arguments.file + ".")
    if not library_example.example_for(name):
        sys.exit("error: There is no example program that could verify " + arguments.file + ".")
    files, links = library_files.libraries(arguments.file)
    texts = texts_for(name, arguments, list(files) + list(links))
    files.update(library_files.headers(arguments.headers, arguments.header_folder))
    for licence, file in library_files.licences().items():
        files["share/" + arguments.package + "/licenses/" + licence] = file

    top = arguments.package + "-" + arguments.version + "-linux_" + platform.machine()
    path = os.path.join(arguments.into, top + ".tar.gz")  # type: str

    def entry(member, size):
        # type: (str, int) -> tarfile.TarInfo
        info = tarfile.TarInfo(top + "/" + member)
        info.size = size
        info.mtime = int(time.time())
        info.mode = 0o755 if re.match(r"lib/[^/]*$", member) else 0o644
        return info

    with tarfile.open(path, "w:gz", compresslevel=6, format=tarfile.GNU_FORMAT) as archive:
        for member, content in texts:
            archive.addfile(entry(member, len(content)), io.BytesIO(content))
        for member, file in sorted(files.items()):
            with open(file, "rb") as original:
                archive.addfile(entry(member, os.path.getsize(file)), original)
        for member, target in sorted(links.items()):
            link = entry(member, 0)
            link.type, link.linkname = tarfile.SYMTYPE, target
            archive.addfile(link)
    return path


def main():
    # type: () -> None
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--package", required=True)
    parser.add_argument("--version", required=True)
    parser.add_argument("--file", required=True, help="the library, as in bazel-bin/tensorflow/libtensorflow.so")
    parser.add_argument("--headers", action="append", default=[], help="a pattern; one that starts with ! leaves out")
    parser.add_argument("--header-folder", action="append", default=[], help="REPOSITORY/FOLDER")
    parser.add_argument("--define", action="append", default=[], help="a macro that programs must be compiled with")
    parser.add_argument("--into", required=True, help="the folder that takes the archive")
    print("Wrote " + write_archive(parser.parse_args()))


if __name__ == "__main__":
    main()
