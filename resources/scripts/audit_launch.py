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

from audit_trial import tell

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Any  # noqa: F401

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


def run(command):
    # type: (list[str]) -> None
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # The CPU's kernels are the ones on trial.
    process = subprocess.Popen(command, env=dict(os.environ, CUDA_VISIBLE_DEVICES="-1"))
    try:
        signal.alarm(SECONDS_ALLOWED)
        process.wait()
    finally:
        if process.poll() is None:
            process.kill()
            process.wait()
    if process.returncode < 0:
        tell(signal=-process.returncode)


def leave(number, _frame):
    # type: (int, Any) -> None
    if number == signal.SIGALRM:
        tell(outcome="timeout")
    sys.exit(1)


def main():
    # type: () -> None
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", choices=["tensorflow", "tflite-runtime", "other"])
    parser.add_argument("--cpu", help="qemu's -cpu; without it the real one is used")
    parser.add_argument("--wheel", help="without it, the package that is installed")
    arguments = parser.parse_args()
    for number in (signal.SIGALRM, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, leave)

    try:
        command = emulator(arguments.cpu) if arguments.cpu else []
    except OSError:
        tell(outcome="no-emulator")
        return
    command += [sys.executable, os.path.join(HERE, "audit_trial.py"), arguments.package]
    if not arguments.wheel:
        run(command)
        return
    folder = tempfile.mkdtemp(dir=HERE)
    try:
        unpack(arguments.wheel, folder)
        if arguments.cpu:  # Python's compiler is many times slower under qemu.
            compileall.compile_dir(folder, maxlevels=30, quiet=2)
        run(command + [folder])
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()
