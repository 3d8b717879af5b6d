"""Get what the wheel will need at run time, before it is compiled.

The requirements are installed into the environment that will verify the wheel, which proves that they
suit this Python. What pip added is then kept as wheels, for the user's environment. Runs in the build's
environment, on Python 2.7 and 3.
"""

import argparse  # noqa: F401
import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import traceback

from pip_runs import installations, make_parser, pip

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Any, Optional  # noqa: F401


def flattened(requirements):
    # type: (Any) -> list[str]
    """setuptools accepts lists within the list, and 2.14 has one."""
    if isinstance(requirements, (list, tuple)):
        return [requirement for item in requirements for requirement in flattened(item)]
    return [requirements]


def declared_requirements(setup_file, extra):
    # type: (str, Optional[str]) -> list[str]
    """Run setup.py up to its call of setup(), since it computes its list from the Python and the platform."""
    import setuptools

    declared = {}  # type: dict[str, Any]
    setuptools.setup = declared.update
    sys.argv = [setup_file]
    empty = tempfile.mkdtemp()
    before = os.getcwd()
    os.chdir(empty)
    try:
        runpy.run_path(setup_file, run_name="__main__")
    except Exception:
        traceback.print_exc()
        print("The requirements could not be read beforehand. They are fetched when the wheel is verified.")
    finally:
        os.chdir(before)
        shutil.rmtree(empty)
    return flattened([declared.get("install_requires", []), declared.get("extras_require", {}).get(extra, [])])


def installed(python, leaving_out):
    # type: (str, str) -> list[str]
    listed = json.loads(subprocess.check_output([python, "-m", "pip", "list", "--local", "--format=json"]).decode())
    kept = [package for package in listed if package["name"].lower().replace("_", "-") != leaving_out]
    return sorted(package["name"] + "==" + package["version"] for package in kept)


def name_missing(arguments, words):
    # type: (argparse.Namespace, list[str]) -> None
    """pip stops at the first requirement that it cannot meet, so each is tried by itself."""
    options = [word for word in words if word.startswith("--")]
    for requirement in words[len(options) :]:
        if not pip(arguments.python, arguments, ["install", "--quiet", "--retries=0"] + options + [requirement]):
            print("ERROR: The requirement " + requirement + " cannot be installed.")


def main():
    # type: () -> int
    parser = make_parser(__doc__)
    parser.add_argument("--python", required=True, help="of the environment that verifies")
    parser.add_argument("--marker", required=True, help="exists once that environment is whole")
    parser.add_argument("--setup", action="append", default=[], help="the source's setup.py, if it exists")
    arguments = parser.parse_args()
    if not os.path.isdir(arguments.wheels):
        os.makedirs(arguments.wheels)

    # The marker lists what the environment came with, which a new one of the user's will have as well.
    if os.path.exists(arguments.marker):
        with open(arguments.marker) as marker:
            original = marker.read().split()
        os.remove(arguments.marker)
    else:
        original = installed(arguments.python, arguments.name)

    setup_files = [path for path in arguments.setup if os.path.exists(path)]
    declared = declared_requirements(setup_files[0], arguments.extra) if setup_files else []
    failed = [
        words
        for words in installations(arguments, declared)
        if not pip(arguments.python, arguments, ["install"] + words)
    ]
    for words in failed:
        name_missing(arguments, words)
    if failed:
        return 1

    added = [package for package in installed(arguments.python, arguments.name) if package not in original]
    keep = ["wheel", "--quiet", "--no-deps", "--wheel-dir=" + arguments.wheels]
    is_kept = not added or (
        os.listdir(arguments.wheels) and pip(sys.executable, arguments, keep + ["--no-index"] + added)
    )
    if not is_kept and not pip(sys.executable, arguments, keep + added):
        return 1
    with open(arguments.marker, "w") as marker:
        marker.write("\n".join(original))
    return 0


if __name__ == "__main__":
    sys.exit(main())
