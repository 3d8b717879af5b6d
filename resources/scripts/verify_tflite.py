"""Check that the installed tflite_runtime imports and runs a model correctly.

Prints one line `VERIFIED {json}` for each check. Runs in the wheel's own
environment, on Python 2.7 and 3, so it uses type comments. Given a model, it stands alone.
"""

import argparse
import json
import os
import sys

# The model add.bin adds its input to itself twice.
INPUT = 2.0
OUTPUT = 6.0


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


def run_model(path):
    # type: (str) -> list[float]
    """Return the distinct values of the model's output."""
    import numpy
    from tflite_runtime.interpreter import Interpreter

    interpreter = Interpreter(model_path=path)
    interpreter.allocate_tensors()
    entry = interpreter.get_input_details()[0]
    values = numpy.full(entry["shape"], INPUT, entry["dtype"])
    interpreter.set_tensor(entry["index"], values)
    interpreter.invoke()
    output = interpreter.get_tensor(interpreter.get_output_details()[0]["index"])
    return [float(value) for value in numpy.unique(output)]


def main():
    # type: () -> int
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", help="the source's tensorflow/lite/testdata/add.bin")
    arguments = parser.parse_args()

    # Not the package alone: only this module loads the compiled library.
    from tflite_runtime import interpreter

    origin = interpreter.__file__
    if not report("origin", is_in_environment(origin), os.path.dirname(origin)):
        return 1
    report("version", True, str(getattr(sys.modules["tflite_runtime"], "__version__", "?")))

    if not arguments.model:  # Long after the build the source may be gone.
        import workloads

        wrong = workloads.wrong_ones("tflite-runtime")
        return 0 if report("model", not wrong, ", ".join(wrong or workloads.NAMES)) else 1

    output = run_model(arguments.model)
    detail = str(INPUT) + " -> " + ", ".join(str(value) for value in output[:3])
    return 0 if report("model", output == [OUTPUT], detail) else 1


if __name__ == "__main__":
    sys.exit(main())
