"""Install the wheel into this Python's environment, or leave that as it was.

Runs on Python 2.7 and 3.
"""

import argparse  # noqa: F401
import csv
import fnmatch
import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile

from pip_runs import installations, make_parser, pip

# These own the same files under other names, so pip would leave a mixture of two builds.
RIVALS = {
    "tensorflow": [
        "tensorflow-cpu",
        "tensorflow-gpu",
        "tensorflow-rocm",
        "tensorflow-cpu-aws",
        "intel-tensorflow",
        "tf-nightly",
        "tf-nightly-cpu",
        "tf-nightly-gpu",
    ]
}
PACKAGES = sysconfig.get_path("platlib")


def records_of(name):
    # type: (str) -> list[str]
    pattern = name.replace("-", "_") + "-*-info"
    return [os.path.join(PACKAGES, found) for found in fnmatch.filter(os.listdir(PACKAGES), pattern)]


def is_folder(path):
    # type: (str) -> bool
    return os.path.isdir(path) and not os.path.islink(path)


def mirror(source, copy):
    # type: (str, str) -> None
    """Make the folder `copy` like `source`. pip replaces files and never rewrites one, so hard links do."""
    if not os.path.isdir(copy):
        os.mkdir(copy)
        shutil.copymode(source, copy)
    names = set(os.listdir(source))
    for name in os.listdir(copy):
        old, wanted = os.path.join(copy, name), os.path.join(source, name)
        if is_folder(old):
            if not is_folder(wanted):
                shutil.rmtree(old)
        elif name not in names or os.lstat(old).st_ino != os.lstat(wanted).st_ino:
            os.remove(old)
    for name in names:
        new, wanted = os.path.join(copy, name), os.path.join(source, name)
        if is_folder(wanted):
            mirror(wanted, new)
        elif os.path.lexists(new):
            continue
        elif os.path.islink(wanted):
            os.symlink(os.readlink(wanted), new)
        else:
            try:
                os.link(wanted, new)
            except OSError:  # Some file systems have no hard links.
                shutil.copy2(wanted, new)


def paths_in(record):
    # type: (str) -> list[str]
    if not os.path.exists(record):
        return []
    with open(record) as lines:
        return [row[0] for row in csv.reader(lines) if row and row[1]]


def is_shared(path, record):
    # type: (str, str) -> bool
    """TensorFlow and TensorBoard both install bin/tensorboard, and the later one's copy is no edit."""
    others = [folder + "/RECORD" for folder in records_of("*")]
    return any(path in paths_in(other) for other in others if other != record)


def save_edits(name):
    # type: (str) -> None
    """Copy the files of the installed package that were changed after pip wrote them."""
    saved = ""
    for record in [folder + "/RECORD" for folder in records_of(name)]:
        for path in paths_in(record):
            whole = os.path.join(PACKAGES, path)
            is_newer = os.path.isfile(whole) and os.path.getmtime(whole) > os.path.getmtime(record)
            if is_newer and not is_shared(path, record):
                saved = saved or tempfile.mkdtemp(prefix="edited-" + name + "-", dir=sys.prefix)
                shutil.copy2(whole, os.path.join(saved, path.replace("/", "_")))
                print("The edited " + whole + " is replaced. A copy is in " + saved)


def passes(script):
    # type: (str) -> bool
    """Run a wheel's verify/run.sh, and print its checks for a person to read."""
    sys.stdout.flush()
    process = subprocess.Popen(["sh", script, sys.executable], stdout=subprocess.PIPE, cwd="/")
    for line in process.communicate()[0].decode("ascii", "ignore").splitlines():
        if line.startswith("VERIFIED {"):
            check = json.loads(line[len("VERIFIED ") :])
            line = ("VERIFIED " if check["passed"] else "NOT VERIFIED ") + check["check"] + ": " + check["detail"]
        print(line.encode("ascii", "backslashreplace").decode())
    if process.returncode < 0:
        is_illegal = process.returncode == -signal.SIGILL
        print("Illegal instruction" if is_illegal else "The check was ended by signal " + str(-process.returncode))
    return process.returncode == 0


def install(arguments):
    # type: (argparse.Namespace) -> bool
    wheel = arguments.wheel + ("[" + arguments.extra + "]" if arguments.extra else "")
    rivals = [name for name in RIVALS.get(arguments.name, []) if records_of(name)]
    if rivals and subprocess.call([sys.executable, "-m", "pip", "uninstall", "--yes"] + rivals) != 0:
        return False
    rounds = installations(arguments, [wheel])
    # First the wheel alone, since pip would keep a stock one of the same version.
    rounds.insert(1 if arguments.pip else 0, ["--force-reinstall", "--no-deps", arguments.wheel])
    for words in rounds:
        # What was fetched suits a new environment. One of the user's may lack something more.
        offline = pip(sys.executable, arguments, ["install", "--no-index"] + words)
        if not offline and not pip(sys.executable, arguments, ["install"] + words):
            return False
    if arguments.verify:
        return passes(arguments.verify)
    module = arguments.name.replace("-", "_")
    return not arguments.try_import or subprocess.call([sys.executable, "-c", "import " + module], cwd="/") == 0


def main():
    # type: () -> int
    parser = make_parser(__doc__)
    parser.add_argument("--try-import", action="store_true", help="fail unless the package imports afterwards")
    parser.add_argument("--verify", help="fail unless this script, the wheel's verify/run.sh, passes afterwards")
    parser.add_argument("wheel")
    arguments = parser.parse_args()
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)

    folders = sorted({os.path.realpath(sysconfig.get_path(name)) for name in ("purelib", "platlib", "scripts")})
    backup = os.path.join(os.path.dirname(PACKAGES), "before-tf-wheelwright")
    shutil.rmtree(backup, ignore_errors=True)
    os.mkdir(backup)
    copies = [(folder, os.path.join(backup, str(number))) for number, folder in enumerate(folders)]
    try:
        for folder, copy in copies:
            mirror(folder, copy)
        is_installed = False
        try:
            save_edits(arguments.name)
            is_installed = install(arguments)
        finally:
            if not is_installed:
                for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                    signal.signal(number, signal.SIG_IGN)
                for folder, copy in copies:
                    mirror(copy, folder)
                print("The environment " + sys.prefix + " is as it was before.")
    finally:
        shutil.rmtree(backup)
    return 0 if is_installed else 1


if __name__ == "__main__":
    sys.exit(main())
