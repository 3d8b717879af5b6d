"""Ask what the environment leaves open, and write .tf_configure.bazelrc."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path


def ask(variable: str, question: str, default: str) -> str:
    return os.environ.get(variable) or input(f"{question} [Default is {default}]: ") or default


def ask_yes_or_no(variable: str, question: str, default: bool) -> bool:
    reply = os.environ.get(variable) or input(f"{question} {'[Y/n]' if default else '[y/N]'}: ")
    return reply.lower() in ("1", "y", "yes") if reply else default


def main() -> None:
    subprocess.run(["bazel", "--version"], check=True)
    python = ask("PYTHON_BIN_PATH", "Please specify the location of python.", sys.executable)
    library = sysconfig.get_path("purelib")
    if os.environ.get("USE_DEFAULT_PYTHON_LIB_PATH") == "1":
        library = os.environ.get("PYTHON_LIB_PATH", library)
    else:
        question = "Please input the desired Python library path to use."
        library = ask("PYTHON_LIB_PATH", question, library)
    lines = [
        f'build --action_env PYTHON_BIN_PATH="{python}"',
        f'build --action_env PYTHON_LIB_PATH="{library}"',
    ]

    for variable, name in (("TF_NEED_ROCM", "ROCm"), ("TF_NEED_CUDA", "CUDA")):
        question = f"Do you wish to build TensorFlow with {name} support?"
        if ask_yes_or_no(variable, question, False):
            sys.exit(f"The small workspace has no {name} code.")

    question = "Do you want to use Clang to build TensorFlow?"
    if ask_yes_or_no("TF_NEED_CLANG", question, True):
        question = "Please specify the path to clang executable."
        clang = ask("CLANG_COMPILER_PATH", question, "/usr/bin/clang")
        lines.append(f'build --action_env CLANG_COMPILER_PATH="{clang}"')
        lines.append(f"build --repo_env=CC={clang}")

    question = "Please specify optimization flags to use during compilation."
    for flag in ask("CC_OPT_FLAGS", question, "-Wno-sign-compare").split():
        lines += [f"build:opt --copt={flag}", f"build:opt --host_copt={flag}"]

    question = "Would you like to interactively configure ./WORKSPACE for Android builds?"
    if ask_yes_or_no("TF_SET_ANDROID_WORKSPACE", question, False):
        sys.exit("The small workspace has no Android code.")

    Path(".tf_configure.bazelrc").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
