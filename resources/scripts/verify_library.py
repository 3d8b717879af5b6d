"""Check that a program builds against a library's archive alone, and computes correctly.

Prints one line `VERIFIED {json}` for each check. Runs on Python 2.7 and 3.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile

import library_example
from verify_tflite import report


def run_example(folder, arguments, libraries):
    # type: (str, list[str], list[str]) -> tuple[bool, str, str]
    """Return whether it passed, its answer or the reason why there is none, and the version that it names."""
    environment = dict(os.environ)
    if libraries:
        environment["LD_LIBRARY_PATH"] = ":".join(libraries + [environment.get("LD_LIBRARY_PATH", "")]).rstrip(":")
    process = subprocess.Popen(
        [os.path.join(folder, "example")] + arguments,
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output = str(process.communicate()[0].decode("ascii", "ignore"))
    print(output)
    answers = re.findall(r"(?m)^(?:2\.0 -> |error: ).*", output)
    words = answers[:1] or output.strip().splitlines()[-1:]
    if process.returncode < 0:
        words.append("(signal " + str(-process.returncode) + ")")
    return process.returncode == 0, " ".join(words)[:600], "".join(re.findall(r"(?m)^version (\S+)", output))


def verify(arguments, folder):
    # type: (argparse.Namespace, str) -> bool
    archive = arguments.archive
    if os.path.isdir(archive):
        (archive,) = library_example.matching(archive, "*.tar.gz")
    try:
        compiler = library_example.build(archive, folder, [])
    except library_example.Unusable as error:
        return report("linked", False, str(error))
    except library_example.NoCompiler as error:
        return report("run", False, "The compiler " + str(error) + " is not installed.")
    if arguments.link_only:
        return True
    report("linked", True, compiler)

    libraries = library_example.matching(arguments.repositories, "cuda_*/lib") if arguments.repositories else []
    passed, answer, version = run_example(folder, [], libraries)
    if version:
        report("library-version", version.startswith(arguments.version), version)
    if not report("program", passed, answer):
        return False
    if arguments.cuda != "1":
        return True
    passed, answer, _ = run_example(folder, ["/gpu:0"], libraries)
    # TensorFlow refuses to place an operation on a device that it does not have.
    if re.search("Cannot assign a device|Could not satisfy explicit device", answer):
        report("gpus", False, "/gpu:0")
        return not arguments.needs_gpu
    report("gpus", True, "/gpu:0")
    return report("gpu-matmul", passed, "/gpu:0" if passed else "/gpu:0 (" + answer + ")")


def main():
    # type: () -> int
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", help="the archive, or a folder that holds only it")
    parser.add_argument("--version", default="", help="the release that was built")
    parser.add_argument("--cuda", default="", help="1 to run the program on a GPU too")
    parser.add_argument("--needs-gpu", action="store_true", help="fail where the library finds no GPU")
    parser.add_argument("--repositories", default="", help="Bazel's external folder, if Bazel has downloaded CUDA")
    parser.add_argument("--link-only", action="store_true", help="for a library that this CPU cannot run")
    arguments = parser.parse_args()
    folder = tempfile.mkdtemp(dir=library_example.HERE)
    try:
        return 0 if verify(arguments, folder) else 1
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    sys.exit(main())
