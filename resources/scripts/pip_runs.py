"""What fetch_requirements.py and install_wheel.py share. Runs on Python 2.7 and 3."""

import argparse
import re
import subprocess
import sys

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Optional  # noqa: F401


def make_parser(description):
    # type: (Optional[str]) -> argparse.ArgumentParser
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--name", required=True, help="of the package that is built")
    parser.add_argument("--wheels", required=True, help="the folder of the fetched requirements")
    parser.add_argument("--find-links", action="append", default=[], help="another folder for pip to look in")
    parser.add_argument("--pip", help="the requirement that pip itself must meet first")
    parser.add_argument("--extra", help="the package's extra to install with it")
    parser.add_argument("--require", action="append", default=[], help="one more requirement")
    parser.add_argument("--require-alone", action="append", default=[], help="the same, without its own")
    return parser


def pip(python, arguments, words):
    # type: (str, argparse.Namespace, list[str]) -> bool
    """Run pip's command words[0], which looks for packages, and tell whether it succeeded."""
    links = ["--find-links=" + folder for folder in [arguments.wheels] + arguments.find_links]
    sys.stdout.flush()
    return subprocess.call([python, "-m", "pip", words[0]] + links + words[1:]) == 0


def merged(requirements):
    # type: (list[str]) -> list[str]
    """Join the limits on one package, which pip before 20.3 refuses as a "double requirement"."""
    limits = {}  # type: dict[str, list[str]]
    others = []
    for requirement in requirements:
        plain = re.match(r"([\w.-]+)\s*([<>=!~][^;]*)?$", requirement)
        if plain:
            limits.setdefault(plain.group(1).lower().replace("_", "-"), []).append(plain.group(2))
        else:
            others.append(requirement)
    return others + [name + ",".join(filter(None, limits[name])).replace(" ", "") for name in sorted(limits)]


def installations(arguments, requirements):
    # type: (argparse.Namespace, list[str]) -> list[list[str]]
    """Return the arguments of each `pip install` that meets these requirements and the recipes'."""
    rounds = [[arguments.pip]] if arguments.pip else []
    if requirements or arguments.require:
        rounds.append(merged(requirements + arguments.require))
    if arguments.require_alone:
        rounds.append(["--no-deps"] + arguments.require_alone)
    return rounds
