"""Fill a folder with all that a wheel needs to be installed on another machine with no network.

Runs in an environment that has the wheel, on Python 2.7 and 3. On failure, its last line says why.
"""

import argparse  # noqa: F401
import glob
import os
import platform
import re
import subprocess
import sys
import sysconfig
import zipfile

from pip_runs import make_parser, merged

OLD_TAGS = {5: "manylinux1", 12: "manylinux2010", 17: "manylinux2014"}


def numbers(version):
    # type: (str) -> list[int]
    return [int(part) for part in re.findall(r"\d+", version)]


def name_of(wheel):
    # type: (str) -> str
    return re.sub(r"[-_.]+", "-", re.split("-(?=[0-9])|==", os.path.basename(wheel))[0]).lower()


def platforms(glibc):
    # type: (str) -> list[str]
    """Return the tags that pip accepts on a machine with that glibc, the best first."""
    tags = []
    for minor in range(numbers(glibc)[1], 4, -1):
        tags += ["manylinux_2_" + str(minor)] + ([OLD_TAGS[minor]] if minor in OLD_TAGS else [])
    return [tag + "_" + platform.machine() for tag in tags + ["linux"]]


def objection(wheel, arguments):
    # type: (str, argparse.Namespace) -> str
    """Say what the wheel needs that the target lacks, or nothing."""
    tags = wheel[: -len(".whl")].split("-")[-1].split(".")
    if "linux_" + platform.machine() not in tags:
        suits = "any" in tags or set(tags) & set(platforms(arguments.glibc))
        return "" if suits else "a newer glibc than " + str(arguments.glibc)
    # This tag promises nothing, so the libraries are asked which versions of symbols they use.
    with zipfile.ZipFile(wheel) as archive:
        for name in [name for name in archive.namelist() if re.search(r"\.so(\.\d+)*$", name)]:
            content = archive.read(name)
            for library, limit in (("GLIBC", arguments.glibc), ("GLIBCXX", arguments.libstdcxx)):
                for used in re.findall(b"\0" + library.encode() + b"_([0-9.]+)(?=\0)", content):
                    if limit and numbers(used.decode()) > numbers(limit):
                        return library + "_" + str(used.decode())
    return ""


def folders_with_wheels(arguments):
    # type: (argparse.Namespace) -> list[str]
    """A new environment comes with pip and setuptools, which were therefore never fetched."""
    base = getattr(sys, "real_prefix", getattr(sys, "base_prefix", sys.prefix))
    bundled = glob.glob(os.path.join(base, "lib*", "python%d.%d" % sys.version_info[:2], "ensurepip", "_bundled"))
    of_distribution = sysconfig.get_config_var("WHEEL_PKG_DIR")
    return [arguments.wheels] + list(arguments.find_links) + bundled + ([of_distribution] if of_distribution else [])


def fill_pool(arguments):
    # type: (argparse.Namespace) -> dict[str, str]
    """Link the wheels on this machine that suit the target into one folder, and say why the others do not."""
    objections = {}
    os.mkdir("pool")
    for folder in filter(os.path.isdir, folders_with_wheels(arguments)):
        for name in os.listdir(folder):
            path, link = os.path.join(folder, name), os.path.join("pool", name)
            if not name.endswith(".whl") or name_of(name) == arguments.name or os.path.lexists(link):
                continue
            need = objection(path, arguments)
            if need:
                objections[name_of(name)] = "; " + name + " is here, but needs " + need
            else:
                os.symlink(path, link)
    return objections


def fetch(arguments, words):
    # type: (argparse.Namespace, list[str]) -> str
    """Return pip's complaint, or nothing. The versions that the wheel was verified with come first."""
    pins = [pin for pin in arguments.verified_with if name_of(pin) not in (arguments.name, "pip", "setuptools")]
    at_hand = {name_of(name) + "==" + name.split("-")[1] for name in os.listdir("pool")}
    loose = [pin for pin in pins if pin in at_hand]
    download = ["download", "--only-binary=:all:", "--dest=" + arguments.into]
    download += ["--platform=" + tag for tag in platforms(arguments.glibc)]
    attempts = [
        (download + ["--no-index"], pins),
        (download, pins),
        (download, loose),
        # Some old packages were only ever published as source.
        (["wheel", "--prefer-binary", "--wheel-dir=" + arguments.into], loose),
    ]
    for command, constraints in attempts:
        with open("constraints.txt", "w") as file:
            file.write("\n".join(constraints))
        options = ["--find-links=pool", "--constraint=constraints.txt", "--retries=1", "--disable-pip-version-check"]
        process = subprocess.Popen(
            [sys.executable, "-m", "pip"] + command + options + words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        lines = process.communicate()[0].decode("ascii", "ignore").strip().splitlines()
        if process.returncode == 0:
            return ""
    reasons = [line for line in lines if re.search("No matching distribution|Cannot install", line)]
    return (reasons or lines or ["pip failed."])[-1].replace("ERROR: ", "")


def main():
    # type: () -> None
    parser = make_parser(__doc__)
    parser.add_argument("--glibc", required=True, help="the target's")
    parser.add_argument("--libstdcxx", default="", help="the target's newest GLIBCXX version")
    parser.add_argument("--verified-with", action="append", default=[], help="NAME==VERSION, with the name normalised")
    parser.add_argument("--into", required=True, help="a new folder; the one above it takes work files")
    parser.add_argument("wheel")
    arguments = parser.parse_args()
    os.mkdir(arguments.into)
    os.chdir(os.path.dirname(arguments.into))
    objections = fill_pool(arguments)

    wheel = arguments.wheel + ("[" + arguments.extra + "]" if arguments.extra else "")
    # The target's own pip may be too old for these wheels, or missing.
    rounds = [[wheel, "pip"] + merged(arguments.require)]
    if arguments.require_alone:
        rounds.append(["--no-deps"] + arguments.require_alone)
    if sys.version_info[0] == 2:  # It has no venv. Later releases of virtualenv need packages of their own.
        rounds.append(["--no-deps", "virtualenv<20"])
    for words in rounds:
        complaint = fetch(arguments, words)
        if complaint:
            named = [name_of(word) for word in re.findall(r"[\w.-]+", complaint)]
            sys.exit(complaint + "".join(objections.get(name, "") for name in named))

    for name in sorted(os.listdir(arguments.into)):
        path = os.path.join(arguments.into, name)
        if name_of(name) == arguments.name:
            os.remove(path)
        elif objection(path, arguments):
            sys.exit(name + " needs " + objection(path, arguments))


if __name__ == "__main__":
    main()
