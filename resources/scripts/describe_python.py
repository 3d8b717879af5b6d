"""Prints what a build needs to know of this interpreter. Runs on 2.7 too, and imports no package."""

import json
import os
import sys
import sysconfig


def on_path(*names):
    # type: (*str) -> bool
    return any(os.path.exists(os.path.join(folder, name)) for folder in sys.path for name in names)


def kind():
    # type: () -> str
    if getattr(sys, "base_prefix", sys.prefix) != sys.prefix or hasattr(sys, "real_prefix"):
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
        for folder in sys.path
        if folder and os.path.isdir(folder) and os.access(folder, os.R_OK)
        for name in os.listdir(folder)
        if name.endswith((".dist-info", ".egg-info", ".egg"))
    ]


def has_headers():
    # type: () -> bool
    folders = [sysconfig.get_path("include"), sysconfig.get_config_var("INCLUDEPY")]
    return any(folder and os.path.exists(os.path.join(folder, "Python.h")) for folder in folders)


description = {
    "version": ".".join(str(part) for part in sys.version_info[:3]),
    "kind": kind(),
    "headers": has_headers(),
    "isolator": isolator(),
    "packages": packages(),
}
print(json.dumps(description))
