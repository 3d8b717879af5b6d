"""Check that the installed TensorFlow imports and computes the right answer.

Prints one line `VERIFIED {json}` for each check. Runs in the wheel's own
environment, on Python 2.7 and 3, so it uses type comments.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import traceback

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Any  # noqa: F401

CPU = "/device:CPU:0"

# Small integers are exact in every precision that a kernel may choose, TF32 included.
LEFT = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]
RIGHT = [[7.0, 8.0], [9.0, 10.0], [11.0, 12.0]]
PRODUCT = [[58.0, 64.0], [139.0, 154.0]]

# As the releases have worded it, the oldest first.
UNUSED_WARNING = (
    r"wasn't compiled to use (\S+) instructions"
    r"|was not compiled to use: (.+)"
    r"|CPU instructions in performance.critical operations: (.+)"
    r"|To enable the following instructions: ([^,]+),"
)

NO_GPU_COMPILER = r"JIT compilation failed|libdevice|ptxas"


def report(check, passed, detail):
    # type: (str, bool, str) -> bool
    record = {"check": check, "passed": passed, "detail": detail}
    sys.stdout.write("VERIFIED " + json.dumps(record, sort_keys=True) + "\n")
    # A later check may kill the process, as an illegal instruction does.
    sys.stdout.flush()
    return passed


def is_in_environment(path):
    # type: (str) -> bool
    # Only the folder is resolved: conda and uv can link each file to their cache.
    folder = os.path.realpath(os.path.dirname(path))
    return folder.startswith(os.path.join(os.path.realpath(sys.prefix), ""))


def is_version(found, wanted):
    # type: (str, str) -> bool
    """Compare the parts that `wanted` has: 2.1.4 is 2.1, and 2.14.0 is not."""
    wanted_parts = re.findall(r"\d+|[a-z]+", wanted.lstrip("v"))
    return re.findall(r"\d+|[a-z]+", found)[: len(wanted_parts)] == wanted_parts


def session_config(tf):
    # type: (Any) -> Any
    config = tf.ConfigProto(allow_soft_placement=False)
    config.gpu_options.allow_growth = True
    return config


def multiply_in_session(tf, device):
    # type: (Any, str) -> Any
    with tf.Graph().as_default():
        # A product of constants would be folded on the CPU and never reach the device.
        left = tf.placeholder(tf.float32)
        with tf.device(device):
            product = tf.matmul(left, tf.constant(RIGHT))
        with tf.Session(config=session_config(tf)) as session:
            return session.run(product, {left: LEFT}).tolist()


def multiply_eagerly(tf, device):
    # type: (Any, str) -> Any
    # Soft placement would hide a missing GPU kernel by falling back to the CPU.
    tf.config.set_soft_device_placement(False)
    with tf.device(device):
        return tf.matmul(tf.constant(LEFT), tf.constant(RIGHT)).numpy().tolist()


def check_product(tf, check, device):
    # type: (Any, str, str) -> bool
    # Not by version: --config=v1 and --config=v2 give a release the other API.
    multiply = multiply_in_session if hasattr(tf, "Session") else multiply_eagerly
    try:
        product = multiply(tf, device)
    except (tf.errors.OpError, RuntimeError) as error:
        # The diagnosis reads the whole message, and the other GPUs are still tried.
        traceback.print_exc()
        return report(check, False, device + ": " + type(error).__name__)
    if product != PRODUCT:
        return report(check, False, device + ": " + str(product) + " != " + str(PRODUCT))
    return report(check, True, device)


def xla_in_own_process(device):
    # type: (str) -> str
    """XLA compiles for a GPU with CUDA's ptxas, and some releases abort where that is not installed.

    Return "untried" for that and any other failure to finish, since it need not be a fault of the wheel.
    """
    script = os.path.join(os.path.dirname(os.path.abspath(__file__)), "verify_computations.py")
    printed = subprocess.Popen([sys.executable, script, device], stdout=subprocess.PIPE).communicate()[0]
    outcome = re.search(r"^XLA (\w+)$", printed.decode("utf-8", "replace"), re.MULTILINE)
    return str(outcome.group(1)) if outcome else "untried"


def check_computations(tf, name):
    # type: (Any, str) -> bool
    import verify_computations as known

    device = known.Device(tf, name)
    outcomes = []
    for computation in known.COMPUTATIONS + (known.xla,):
        try:
            is_apart = computation is known.xla and not device.is_cpu
            outcome = xla_in_own_process(name) if is_apart else known.outcome_of(computation, device)
        except Exception as error:
            traceback.print_exc()
            # From 2.8 some GPU kernels are also compiled as they are first used.
            outcome = "untried" if re.search(NO_GPU_COMPILER, str(error)) else "wrong"
        outcomes.append((computation.__name__, outcome))

    def report_those(check, wanted):
        # type: (str, str) -> bool
        names = [computation for computation, outcome in outcomes if outcome == wanted]
        if names:
            report(check, wanted == "right", name + ": " + ", ".join(names))
        return bool(names)

    report_those("computations", "right")
    report_those("gpu-compiler", "untried")
    return not report_those("computations", "wrong")


def list_gpus():
    # type: () -> list[tuple[str, str]]
    """Return the device and the model of each GPU."""
    # Unlike tf.config, this is in every release.
    from tensorflow.python.client import device_lib

    gpus = []
    for device in device_lib.list_local_devices():
        if device.device_type == "GPU":
            model = re.search(r"name: ([^,]+)", device.physical_device_desc)
            gpus.append((device.name, model.group(1) if model else device.name))
    return gpus


def check_gpus(tf, needs_one):
    # type: (Any, bool) -> bool
    gpus = list_gpus()
    report("gpus", bool(gpus), ", ".join(model for _, model in gpus) or "0")
    results = []
    models_tried = set()
    for device, model in gpus:
        passed = check_product(tf, "gpu-matmul", device)
        # Cards of one model run the same code, and a server may have eight.
        results.append(passed and (model in models_tried or check_computations(tf, device)))
        models_tried.add(model)
    return all(results) and bool(gpus or not needs_one)


def unused_instructions(log):
    # type: (str) -> list[str]
    sets = []  # type: list[str]
    for match in re.finditer(UNUSED_WARNING, log):
        sets += [name for name in "".join(match.groups("")).split() if name not in sets]
    return sets


def check_warnings(is_for_other_cpu):
    # type: (bool) -> None
    """C++ prints the warning, once, so another process is made to."""
    start = "import tensorflow as tf; tf.Session() if hasattr(tf, 'Session') else tf.constant([[1.0]])"
    environment = dict(os.environ, TF_CPP_MIN_LOG_LEVEL="0", CUDA_VISIBLE_DEVICES="-1")
    process = subprocess.Popen([sys.executable, "-c", start], stderr=subprocess.PIPE, env=environment)
    unused = unused_instructions(process.communicate()[1].decode("utf-8", "replace"))
    # A wheel for an older CPU rightly warns here.
    if process.returncode == 0 and not (unused and is_for_other_cpu):
        report("unused-instructions", not unused, ", ".join(unused))


def main():
    # type: () -> int
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", default="", help="the release that was built")
    parser.add_argument("--cuda", default="", choices=["0", "1", ""], help="1 to try each GPU too")
    parser.add_argument("--needs-gpu", action="store_true", help="fail if TensorFlow sees no GPU")
    parser.add_argument("--other-cpu", default="", choices=["0", "1", ""], help="1 if it is for another CPU")
    arguments = parser.parse_args()
    cuda = arguments.cuda == "1"

    # TensorFlow would otherwise take nearly all the memory of a GPU that is in use.
    os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")
    import tensorflow as tf

    # A bare folder named tensorflow imports too, as a package with no file.
    origin = getattr(tf, "__file__", None)
    if not origin:
        report("origin", False, ", ".join(tf.__path__))
        return 1
    if not report("origin", is_in_environment(origin), os.path.dirname(origin)):
        return 1
    report("version", is_version(tf.__version__, arguments.version), tf.__version__)

    cpu_passed = check_product(tf, "matmul", CPU) and check_computations(tf, CPU)
    gpus_passed = check_gpus(tf, arguments.needs_gpu) if cuda else True
    if not (cpu_passed and gpus_passed):
        return 1
    check_warnings(arguments.other_cpu == "1")
    return 0


if __name__ == "__main__":
    sys.exit(main())
