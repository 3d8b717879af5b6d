"""The work of a package's install.sh, which has chosen the Python. Runs on Python 2.7 and 3."""

import glob
import hashlib
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Any  # noqa: F401

CS_GNU_LIBC_VERSION = 2  # Python 2.7 does not know it by name.
TOOLS = os.path.dirname(os.path.abspath(__file__))
PACKAGE = os.path.dirname(TOOLS)
REQUIREMENTS = os.path.join(PACKAGE, "requirements")


def check_files():
    # type: () -> None
    with open(os.path.join(PACKAGE, "SHA256SUMS")) as sums:
        listed = [line.rstrip("\n").split("  ", 1) for line in sums]
    for wanted, name in listed:
        digest = hashlib.sha256()
        if os.path.isfile(os.path.join(PACKAGE, name)):
            with open(os.path.join(PACKAGE, name), "rb") as file:
                while file.tell() < os.fstat(file.fileno()).st_size:
                    digest.update(file.read(1 << 20))
        if digest.hexdigest() != wanted:
            sys.exit("error: " + name + " is missing or damaged. Copy the archive again.")


def check_system(needs):
    # type: (dict[str, Any]) -> None
    if platform.machine() != needs["arch"]:
        sys.exit("error: This wheel is for " + needs["arch"] + ", and this machine is " + platform.machine() + ".")
    glibc = (os.confstr(CS_GNU_LIBC_VERSION) or "none").split()[-1]
    if list(map(int, re.findall(r"\d+", glibc))) < list(map(int, re.findall(r"\d+", needs["glibc"]))):
        sys.exit("error: This wheel needs glibc " + needs["glibc"] + ", and this machine has " + glibc + ".")


def sets_lacking(needs):
    # type: (dict[str, Any]) -> list[str]
    with open("/proc/cpuinfo") as cpuinfo:
        offered = " ".join(re.findall(r"(?m)^(?:flags|Features)\s*:(.*)", cpuinfo.read())).split()
    return [flag for flag in needs["flags"] if offered and flag not in offered]


def carried(name):
    # type: (str) -> str
    return glob.glob(os.path.join(re.sub(r"([*?[])", r"[\1]", REQUIREMENTS), name + "-[0-9]*.whl"))[0]


def make_environment(folder):
    # type: (str) -> bool
    """Without the Python's own pip, which distributions often leave out."""
    if sys.version_info[0] > 2:
        is_made = subprocess.call([sys.executable, "-m", "venv", "--without-pip", folder]) == 0
    else:
        unpacked = tempfile.mkdtemp()
        with zipfile.ZipFile(carried("virtualenv")) as wheel:
            wheel.extractall(unpacked)
        command = [sys.executable, os.path.join(unpacked, "virtualenv.py"), "--no-download", "--no-pip", folder]
        is_made = subprocess.call(command) == 0
        shutil.rmtree(unpacked)
    install_pip = [os.path.join(folder, "bin", "python"), "-m", "pip", "install", "--ignore-installed", carried("pip")]
    return is_made and subprocess.call(install_pip, env=dict(os.environ, PYTHONPATH=carried("pip"))) == 0


def main():
    # type: () -> None
    folder = os.path.abspath(sys.argv[1])
    python = os.path.join(folder, "bin", "python")
    with open(os.path.join(TOOLS, "package.json")) as file:
        package = json.load(file)
    check_files()
    check_system(package["needs"])

    # This machine's settings for pip could send it to a server, or make it install somewhere else.
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        del os.environ[name]
    os.environ.update(
        PIP_CONFIG_FILE=os.devnull, PIP_NO_INDEX="1", PIP_DISABLE_PIP_VERSION_CHECK="1", PYTHONNOUSERSITE="1"
    )
    if os.path.exists(python):
        os.environ["PYTHONPATH"] = carried("pip")  # The environment's own pip stays as it is.
    elif os.path.exists(folder) and (not os.path.isdir(folder) or os.listdir(folder)):
        sys.exit("error: " + folder + " holds files, but is not a Python environment. Name another folder.")
    elif not make_environment(folder):
        shutil.rmtree(folder, ignore_errors=True)
        sys.exit("error: No Python environment could be made in " + folder + ".")

    command = [python, "-B", os.path.join(TOOLS, "install_wheel.py"), "--wheels=" + REQUIREMENTS] + package["options"]
    command += ["--verify=" + os.path.join(PACKAGE, "verify", "run.sh"), os.path.join(PACKAGE, package["wheel"])]
    if subprocess.call(command) != 0:
        lacking = sets_lacking(package["needs"])
        if lacking:
            print("This CPU lacks instructions of the one that the wheel was built for: " + " ".join(lacking))
        sys.exit("error: The wheel is not installed. The reason is above.")
    print("\nThe wheel is installed and verified. Use it with " + python)


if __name__ == "__main__":
    main()
