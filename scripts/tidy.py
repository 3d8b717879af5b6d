"""Runs clang-tidy, with the compiler's warnings as errors, on the files named on standard input.

Qt's headers cost clang-tidy about 20 seconds a file, so files are checked in batches that read them
once. In a batch, one file's private names can clash with another's, so a file is checked again by
itself before it is blamed.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

WORK = Path("build/tidy").resolve()


def compiler_flags() -> list[str]:
    """Those of the window's test driver, which sees every library."""
    commands = json.loads(Path("build/compile_commands.json").read_text(encoding="utf-8"))
    command = next(entry["command"] for entry in commands if entry["file"].endswith("wizard_driver.cpp"))
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-D", "-I", "-W", "-std", "-fPIC"))]
    flags += [f"-isystem{folder}" for option, folder in zip(words, words[1:], strict=False) if option == "-isystem"]
    # CMake defines these only for the single files that use them.
    return [*flags, f"-I{WORK}", *(f'-D{name}=""' for name in ("WHEELWRIGHT_VERSION", "COMPILER", "QT_INCLUDES"))]


def is_program(path: Path) -> bool:
    return path.name.endswith("_test.cpp") or path.parts[:2] == ("tests", "bench")


def batch_name(path: Path) -> str:
    if is_program(path):
        return "tests"
    return "-".join(path.parts[:2]).removesuffix(".cpp") if path.parts[0] == "app" else f"{path.parts[0]}-code"


def batch_source(paths: list[Path]) -> str:
    """Each test and benchmark has a main(), so it gets a namespace, with its headers included before that."""
    headers: list[str] = []
    bodies: list[str] = []
    for number, path in enumerate(paths):
        include = f'#include "{path.resolve()}" // NOLINT(bugprone-suspicious-include)'
        if is_program(path):
            (WORK / path.with_suffix(".moc").name).touch()
            headers += re.findall(r"^#include .*", path.read_text(encoding="utf-8"), re.MULTILINE)
            include = f"namespace test{number} {{\n{include}\n}}"
        bodies.append(include)
    return "\n".join(headers + bodies) + "\n"


def blamed_files(output: str, paths: list[Path]) -> list[Path]:
    named = set(re.findall(r"^(\S+?):\d+:\d+: error: ", output, re.MULTILINE))
    return [path for path in paths if str(path.resolve()) in named]


def findings(clang_tidy: str, name: str, paths: list[Path]) -> str:
    source = WORK / f"{name}.cpp"
    source.write_text(batch_source(paths), encoding="utf-8")
    command = [clang_tidy, "--quiet", "--config-file=.clang-tidy", str(source), "--", *compiler_flags()]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        return ""
    blamed = blamed_files(result.stdout, paths)
    if len(paths) == 1 or not blamed:
        return result.stdout or result.stderr or f"clang-tidy failed on {name}.\n"
    others = [path for path in paths if path not in blamed]
    groups = [[path] for path in blamed] + ([others] if others else [])
    return "".join(findings(clang_tidy, name, group) for group in groups)


def main(clang_tidy: str) -> int:
    WORK.mkdir(parents=True, exist_ok=True)
    batches: dict[str, list[Path]] = defaultdict(list)
    for line in sys.stdin:
        path = Path(line.strip())
        batches[batch_name(path)].append(path)

    largest_first = sorted(batches, key=lambda name: -len(batches[name]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        report = "".join(pool.map(lambda name: findings(clang_tidy, name, batches[name]), largest_first))
    print(report, end="")
    return 1 if report else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
