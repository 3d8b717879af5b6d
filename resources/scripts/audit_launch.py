"""Run audit_trial.py, under qemu where a CPU is given, and tell how it ended. Python 2.7 and 3.

This runs wherever the wheel's Python does, in a container too, so it is what looks for qemu.
"""

import argparse
import compileall
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import zipfile

import audit_libraries
import library_example
from audit_trial import tell

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import IO, Any  # noqa: F401

HERE = os.path.dirname(os.path.abspath(__file__))
QEMU = "qemu-x86_64"
SECONDS_ALLOWED = 20 * 60


def output_of(command):
    # type: (list[str]) -> str
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return process.communicate()[0].decode("utf-8", "replace")


def emulator(cpu):
    # type: (str) -> list[str]
    """Return the words to put before a command. Raises OSError without qemu."""
    # qemu refuses a name that it does not know, and only warns of a set that it cannot emulate.
    known = output_of([QEMU, "-cpu", "help"]).split()
    model, features = cpu.split(",")[0], cpu.split(",")[1:]
    unknown = [feature for feature in features if feature[1:] not in known]
    cpu = ",".join([model] + [feature for feature in features if feature not in unknown])
    warnings = output_of([QEMU, "-cpu", cpu, sys.executable, "-V"])
    unplayed = re.findall(r"requested feature: CPUID\S*?:E[A-D]X\.(\S+)", warnings)
    tell(emulated=True, unplayed=unplayed + [feature[1:] for feature in unknown if feature[0] == "+"])
    return [QEMU, "-cpu", cpu + ",check=off"]


def unpack(wheel, folder):
    # type: (str, str) -> None
    """Lay the files out as pip would. zipfile keeps every name inside the folder."""
    with zipfile.ZipFile(wheel) as archive:
        for member in archive.infolist():
            member.filename = re.sub(r"^[^/]+\.data/(pure|plat)lib/", "", member.filename)
            if member.filename:
                archive.extract(member, folder)


def attempt(command, output):
    # type: (list[str], IO[bytes]) -> int
    # The CPU's kernels are the ones on trial.
    environment = dict(os.environ, CUDA_VISIBLE_DEVICES="-1")
    process = subprocess.Popen(command, env=environment, stdout=output, stderr=subprocess.STDOUT)
    try:
        return process.wait()
    finally:
        if process.poll() is None:
            process.kill()
            process.wait()


def run(emulation, trial, arguments):
    # type: (list[str], list[str], argparse.Namespace) -> None
    """Try with the oldest libraries first.

    Python and the other packages were installed for this machine, and may need newer ones. That is no fault
    of the wheel, whose own needs the scan compares with the target, so the run is then repeated.
    """
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.alarm(SECONDS_ALLOWED)
    system = audit_libraries.system_runtime()
    here = audit_libraries.libstdcxx_version(system)
    tell(system_libstdcxx=here)
    old = audit_libraries.old_runtimes(arguments.tools, arguments.libstdcxx, here)
    runtimes = old + [system, []]  # The last leaves the choice to the loader.
    loader = audit_libraries.old_loader(arguments.tools, arguments.glibc)
    while True:
        if runtimes[0] not in old:  # This machine's libstdc++ needs this machine's glibc.
            loader = []
        with tempfile.TemporaryFile(dir=HERE) as output:
            status = attempt(emulation + loader + trial + ["--load=" + path for path in runtimes[0]], output)
            output.seek(0)
            printed = output.read().decode("utf-8", "replace")
        passed = re.search(r'"outcome": "(computed|imported)"', printed)
        if not passed and len(runtimes) > 1 and re.search(r"version `?(GLIBCXX|CXXABI|GCC|G?OMP)_\d", printed):
            del runtimes[0]
        elif not passed and loader:
            loader = []
        else:
            break
    with os.fdopen(os.dup(1), "wb") as stdout:
        stdout.write(printed.encode("utf-8"))
    if status < 0:
        tell(signal=-status)


def leave(number, _frame):
    # type: (int, Any) -> None
    if number == signal.SIGALRM:
        tell(outcome="timeout")
    sys.exit(1)


def main():
    # type: () -> None
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", choices=["tensorflow", "tflite-runtime", "library", "other"])
    parser.add_argument("--cpu", help="qemu's -cpu; without it the real one is used")
    parser.add_argument("--wheel", help="a wheel or a library's archive; without it, the package that is installed")
    parser.add_argument("--tools", required=True, help="the folder of the fetched compilers")
    parser.add_argument("--glibc", default="", help="the target's version, where it is known")
    parser.add_argument("--libstdcxx", default="", help="the target's GLIBCXX version, where it is known")
    arguments = parser.parse_args()
    for number in (signal.SIGALRM, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, leave)

    try:
        emulation = emulator(arguments.cpu) if arguments.cpu else []
    except OSError:
        tell(outcome="no-emulator")
        return
    trial = [sys.executable, os.path.join(HERE, "audit_trial.py"), arguments.package]
    if not arguments.wheel:
        run(emulation, trial, arguments)
        return
    folder = tempfile.mkdtemp(dir=HERE)
    try:
        if arguments.package == "library":
            # audit_trial.py loads the program and calls its main(), so that it can tell where a crash happens.
            library_example.build(arguments.wheel, folder, ["-shared", "-fPIC"])
        else:
            unpack(arguments.wheel, folder)
            if arguments.cpu:  # Python's compiler is many times slower under qemu.
                compileall.compile_dir(folder, maxlevels=30, quiet=2)
        run(emulation, trial + ["--root=" + folder], arguments)
    except library_example.NoCompiler as error:
        tell(outcome="missing", detail=str(error))
    except library_example.Unusable as error:
        tell(outcome="unlinkable", detail=str(error))
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()
