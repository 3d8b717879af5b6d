"""Make a wheel or a library compute, on the CPU that audit_launch.py has chosen. Python 2.7 and 3.

Prints lines of `TRIAL {json}` as it goes, since any step may be its last.
"""

import argparse
import binascii
import importlib
import json
import mmap
import os
import re
import signal
import struct
import sys
import traceback

import audit_libraries

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Any, Iterator  # noqa: F401

SA_SIGINFO = 4
LONGEST_INSTRUCTION = 15


def tell(**facts):
    # type: (**Any) -> None
    os.write(1, ("TRIAL " + json.dumps(facts, sort_keys=True) + "\n").encode("ascii"))


def mapping_of(address):
    # type: (int) -> tuple[str, int]
    """Return the file that is mapped at an address, and the offset in it."""
    with open("/proc/self/maps", "rb") as maps:
        for line in maps:
            fields = line.decode("utf-8", "replace").rstrip("\n").split(None, 5)
            start, end = (int(bound, 16) for bound in fields[0].split("-"))
            if start <= address < end and fields[-1].startswith("/"):
                return fields[-1], address - start + int(fields[2], 16)
    return "", 0


def watch_for_illegal_instructions():
    # type: () -> Any
    """Python's own handlers never run after a fault, and are not told its address. Keep the result alive."""
    import ctypes

    def report(_number, information, _context):
        # type: (int, Any, Any) -> None
        address = information[2]  # si_addr
        path, offset = mapping_of(address)
        code = binascii.hexlify(ctypes.string_at(address, LONGEST_INSTRUCTION)).decode("ascii")
        tell(signal=int(signal.SIGILL), file=path, offset=offset, bytes=code)
        os._exit(1)

    handler_type = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.POINTER(ctypes.c_size_t), ctypes.c_void_p)

    handler = handler_type(report)
    entry = ctypes.cast(handler, ctypes.c_void_p).value
    page = None
    if os.uname()[4] == "x86_64":
        # qemu 7 misaligns a handler's stack. This is: and rsp, -16; mov rax, entry; call rax.
        page = mmap.mmap(-1, mmap.PAGESIZE, mmap.MAP_PRIVATE, mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
        page.write(b"\x48\x83\xe4\xf0\x48\xb8" + struct.pack("<Q", entry) + b"\xff\xd0")
        entry = ctypes.addressof(ctypes.c_char.from_buffer(page))

    class Action(ctypes.Structure):
        _fields_ = [
            ("handler", ctypes.c_void_p),
            ("mask", ctypes.c_char * 128),
            ("flags", ctypes.c_int),
            ("restorer", ctypes.c_void_p),
        ]

    action = Action(handler=entry, flags=SA_SIGINFO)
    ctypes.CDLL(None).sigaction(int(signal.SIGILL), ctypes.byref(action), None)
    return handler, page


def load_first(libraries):
    # type: (list[str]) -> None
    """A library that is loaded answers to its name from then on, whatever folder an rpath names."""
    import ctypes

    for path in libraries:
        if os.path.exists(path):
            ctypes.CDLL(path)


def tell_libraries():
    # type: () -> None
    with open("/proc/self/maps", "rb") as maps:
        mapped = re.findall(r"/libstdc\+\+\.so\.6\.0\.\d+", maps.read().decode("utf-8", "replace"))
    libstdcxx = audit_libraries.libstdcxx_version(mapped)
    tell(glibc=audit_libraries.glibc_version(), libstdcxx=libstdcxx)


def is_extension(path, name):
    # type: (str, str) -> bool
    with open(path, "rb") as library:
        return re.search(b"(PyInit_|init)" + name.encode("utf-8") + b"\0", library.read()) is not None


def modules_in(root):
    # type: (str) -> Iterator[str]
    """The top-level packages and modules, and every extension module."""
    for folder, subfolders, files in os.walk(root):
        subfolders[:] = sorted(name for name in subfolders if re.match(r"\w+$", name))
        package = [part for part in folder[len(root) :].split(os.sep) if part]
        for file in sorted(files):
            name = file.split(".")[0]
            if file == "__init__.py" and len(package) == 1:
                yield package[0]
            elif file.endswith(".so" if package else (".so", ".py")) and (
                file.endswith(".py") or is_extension(os.path.join(folder, file), name)
            ):
                yield ".".join(package + [name])


def wrong_computations():
    # type: () -> list[str]
    import tensorflow
    import verify_computations as known

    cpu = known.Device(tensorflow, "/device:CPU:0")
    return [one.__name__ for one in known.COMPUTATIONS if known.outcome_of(one, cpu) == "wrong"]


def try_library(root):
    # type: (str) -> None
    """Run the example program that audit_launch.py has built as a shared library."""
    import ctypes

    tell(stage="wheel")
    os.chdir(root)
    status = ctypes.CDLL(os.path.join(root, "example")).main(1, (ctypes.c_char_p * 2)(b"example", None))
    ctypes.CDLL(None).fflush(None)
    # With no detail given, the report quotes the program's last line.
    tell(outcome={0: "computed", 1: "wrong"}.get(status, "raised"))


def try_wheel(package, root):
    # type: (str, str) -> None
    if package == "library":
        try_library(root)
        return
    if package == "other":
        tell(stage="wheel")
        modules = [importlib.import_module(module) for module in modules_in(root)]
        tell(outcome="imported" if modules else "unasked")
        return
    tell(stage="numpy")
    import audit_dependencies
    import workloads

    audit_dependencies.try_numpy()
    tell(stage="wheel")
    origin = str(getattr(importlib.import_module(package.replace("-", "_")), "__file__", None))
    if not origin.startswith(root):
        raise RuntimeError("another copy was imported: " + origin)
    wrong = workloads.wrong_ones(package)
    if package == "tensorflow" and not wrong:
        wrong = wrong_computations()
    if package == "tensorflow" and not wrong:
        for name, exercise in audit_dependencies.OF_TENSORFLOW:
            tell(stage=name)
            audit_dependencies.try_if_installed(exercise)
    tell(outcome="wrong" if wrong else "computed", detail=", ".join(wrong))


def own_places(package, root):
    # type: (str, str) -> tuple[str, ...]
    """How the paths of the wheel's own files begin."""
    if root:
        return (root + os.sep,)
    name = package.replace("-", "_")
    return tuple(os.path.join(folder, name + ending) for folder in sys.path for ending in (os.sep, "_core" + os.sep))


def failure_to_load(text, package, root):
    # type: (str, str, str) -> tuple[str, str] | None
    """Return the outcome and the line that tells it. Of chained exceptions, the last one counts."""
    own = own_places(package, root)
    for line in reversed(text.splitlines()):
        library = re.search(r"Error: (.+?): (cannot open shared object file|file too short|invalid ELF header)", line)
        module = re.search(r"Error: (No module named|cannot import name) '?([\w.]+)", line)
        name = library.group(1) if library else module.group(2) if module else ""
        is_native_part = package != "other" and re.search(r"^libtensorflow|_pywrap_", name) is not None
        if "undefined symbol" in line or is_native_part or (library and name.startswith(own)):
            return "unloadable", line
        if library or re.search(r"Error: .*version .*' not found", line):
            return "missing-library", line
        if module:
            top = name.split(".")[0]
            is_own = top == package.replace("-", "_") or (root and os.path.exists(os.path.join(root, top)))
            return None if is_own or module.group(1) != "No module named" else ("missing", line)
    return None


def tell_exception(package, root):
    # type: (str, str) -> None
    traceback.print_exc()
    kind, error, _ = sys.exc_info()
    # TensorFlow wraps the loader's words in a page of advice.
    failure = failure_to_load(traceback.format_exc(), package, root)
    outcome, detail = failure or ("raised", "".join(traceback.format_exception_only(kind, error)))
    tell(outcome=outcome, detail=" ".join((detail.replace(root + os.sep, "") if root else detail).split()))


def main():
    # type: () -> None
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package")
    parser.add_argument("--root", default="", help="the unpacked wheel; without it, the package that is installed")
    parser.add_argument("--load", action="append", default=[], help="a library to use in place of any of its name")
    arguments = parser.parse_args()
    if arguments.root:
        sys.path.insert(0, arguments.root)
    try:
        load_first(arguments.load)
    except (ImportError, EnvironmentError):
        traceback.print_exc()  # The run goes on with others, and tells which.
    try:  # noqa: SIM105 (Python 2.7 has no contextlib.suppress)
        handler = watch_for_illegal_instructions()  # noqa: F841
    except (ImportError, EnvironmentError):
        pass  # A crash is still seen, though not where.
    try:
        try_wheel(arguments.package, arguments.root)
        tell_libraries()
    except Exception:
        tell_exception(arguments.package, arguments.root)
    # Threads that the wheel has left must not hold up the end.
    os._exit(0)


if __name__ == "__main__":
    main()
