"""Prints what a build needs to know of this interpreter, as "key: value" lines. Runs on 2.7 too.

Every Python on the machine runs this at start-up, so it imports only what is loaded already.
"""

import os
import sys

folders = [folder for folder in sys.path if os.path.isdir(folder) and os.access(folder, os.R_OK)]
base_prefix = getattr(sys, "real_prefix", getattr(sys, "base_prefix", sys.prefix))


def on_path(*names):
    # type: (*str) -> bool
    return any(os.path.exists(os.path.join(folder, name)) for folder in folders for name in names)


def kind():
    # type: () -> str
    if base_prefix != sys.prefix:
        return "venv"
    if os.path.isdir(os.path.join(sys.prefix, "conda-meta")):
        return "conda"
    return "pyenv" if "pyenv" in sys.prefix else "system"


def isolator():
    # type: () -> str
    # Debian ships venv without ensurepip, and then it cannot make an environment.
    if on_path("venv") and on_path("ensurepip/__init__.py"):
        return "venv"
    return "virtualenv" if on_path("virtualenv", "virtualenv.py") else ""


def packages():
    # type: () -> list[str]
    return [
        os.path.splitext(name)[0]
        for folder in folders
        for name in os.listdir(folder)
        if name.endswith((".dist-info", ".egg-info", ".egg"))
    ]


def has_headers():
    # type: () -> bool
    name = "python" + version(2) + getattr(sys, "abiflags", "")
    return os.path.exists(os.path.join(base_prefix, "include", name, "Python.h"))


def version(parts):
    # type: (int) -> str
    return ".".join(str(part) for part in sys.version_info[:parts])


print("version: " + version(3))
print("kind: " + kind())
print("headers: " + str(has_headers()))
print("isolator: " + isolator())
print("packages: " + " ".join(packages()))
