"""Get what the wheel will need at run time, before it is compiled.

The requirements are installed into the environment that will verify the wheel, which proves that they
suit this Python. What pip added is then kept as wheels, for the user's environment. Runs in the build's
environment, on Python 2.7 and 3.
"""

import argparse  # noqa: F401
import json
import os
import re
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
    """setuptools takes lists within the list, and TensorFlow has one from 2.14."""
    if isinstance(requirements, (list, tuple)):
        return [one for part in requirements for one in flattened(part)]
    return [requirements]


def filled_in(template, cuda):
    # type: (bytes, str) -> bytes
    """From 2.21 setup.py is a template, into which Bazel writes the major version of CUDA."""
    suffix = "-cu12" if cuda == "12" else ""
    for name, value in (
        ("cuda_version", cuda),
        ("cuda_major_version", repr(cuda)),
        ("cuda_wheel_suffix", repr(suffix)),
    ):
        placeholder = "(?m)^" + name + " = .*# placeholder"
        template = re.sub(placeholder.encode(), (name + " = " + value).encode(), template)
    return template


def nvidia_limits(setup_file, names):
    # type: (str, list[str]) -> list[str]
    """Return the versions that Bazel gives NVIDIA's packages in that template."""
    path = os.path.join(
        os.path.dirname(setup_file), "../../../ci/official/requirements_updater/nvidia-requirements.txt"
    )
    if not os.path.exists(path):
        return []
    with open(path) as lines:
        return [line.strip() for line in lines if re.split(r"[^\w-]", line)[0] in names]


def declared_requirements(setup_file, extra, cuda="12"):
    # type: (str, Optional[str], str) -> list[str]
    """Run setup.py up to its call of setup(), since it computes its list from the Python and the platform."""
    import setuptools

    declared = {}  # type: dict[str, Any]
    setuptools.setup = declared.update
    sys.argv = [setup_file]
    empty = tempfile.mkdtemp()
    before = os.getcwd()
    os.chdir(empty)
    try:
        with open(setup_file, "rb") as file:
            code = compile(filled_in(file.read(), cuda), setup_file, "exec")
        exec(code, {"__name__": "__main__", "__file__": setup_file})
    except Exception:
        traceback.print_exc()
        print("The requirements could not be read beforehand. They are fetched when the wheel is verified.")
    finally:
        os.chdir(before)
        shutil.rmtree(empty)
    extras = flattened(declared.get("extras_require", {}).get(extra, []))
    return flattened(declared.get("install_requires", [])) + extras + nvidia_limits(setup_file, extras)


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
    parser.add_argument("--cuda", default="12", help="the major version of CUDA")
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
    declared = declared_requirements(setup_files[0], arguments.extra, arguments.cuda) if setup_files else []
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
