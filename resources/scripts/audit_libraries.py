"""Find the glibc and libstdc++ that are nearest in age to a target's. Python 2.7 and 3.

Old ones are at hand in the tools folder once a build has fetched a compiler.
"""

import glob
import os
import re
import subprocess

# A compiler's run-time libraries, each after those that it needs.
RUNTIME = ("libgcc_s.so.1", "libstdc++.so.6", "libgomp.so.1")


def numbers(version):
    # type: (str) -> list[int]
    return [int(part) for part in re.findall(r"\d+", version)]


def glibc_version():
    # type: () -> str
    return (os.confstr(2) or "").replace("glibc ", "")  # Python 2.7 has no name for _CS_GNU_LIBC_VERSION.


def libstdcxx_version(paths):
    # type: (list[str]) -> str
    """The file libstdc++.so.6.0.N has the versions up to GLIBCXX_3.4.N."""
    found = re.search(r"/libstdc\+\+\.so\.6\.0\.(\d+)$", "\n".join(map(os.path.realpath, paths)), re.MULTILINE)
    return "3.4." + found.group(1) if found else ""


def system_runtime():
    # type: () -> list[str]
    """By their whole paths, since a Python from conda would find its own by their names."""
    try:
        known = subprocess.check_output(["/sbin/ldconfig", "-p"]).decode("utf-8", "replace")
    except (OSError, subprocess.CalledProcessError):
        return []
    found = [re.search(r"\s" + re.escape(name) + r" \(.*64.*\) => (.+)", known) for name in RUNTIME]
    return [str(match.group(1)) for match in found if match]


def old_runtimes(tools, target, here):
    # type: (str, str, str) -> list[list[str]]
    """Oldest first, from the newest that the target's version covers. None where this machine's will do."""

    def age(paths):
        # type: (list[str]) -> list[int]
        return numbers(libstdcxx_version(paths))

    if target and numbers(here) <= numbers(target):
        return []
    folders = [os.path.join(tools, name, "lib") for name in names_in(tools) if name.endswith("-runtime")]
    runtimes = [[os.path.join(folder, name) for name in RUNTIME] for folder in folders]
    runtimes = sorted((paths for paths in runtimes if age(paths) and age(paths) <= numbers(here)), key=age)
    covered = sum(age(paths) <= numbers(target) for paths in runtimes)
    return runtimes[max(0, covered - 1) :]


def old_loader(tools, target):
    # type: (str, str) -> list[str]
    """Return the words that start a program with a compiler's glibc, where the target's may be that old."""
    if target and numbers(glibc_version()) <= numbers(target):
        return []
    literal = re.sub(r"([*?[])", r"[\1]", tools)
    for loader in sorted(glob.glob(os.path.join(literal, "*", "*", "sysroot", "lib64", "ld-2.*.so"))):
        if numbers(os.path.basename(loader)) < numbers(glibc_version()):
            return [loader, "--library-path", os.path.dirname(loader)]
    return []


def names_in(folder):
    # type: (str) -> list[str]
    return sorted(os.listdir(folder)) if os.path.isdir(folder) else []
