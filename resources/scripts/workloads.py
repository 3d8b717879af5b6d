"""A matrix product and a convolution, for TensorFlow 1 and 2 and for Lite, on Python 2.7 and 3."""

import importlib

import lite_model
import numpy

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Any, Callable  # noqa: F401

NAMES = ("matmul", "convolution")
CHANNELS = 16
WINDOW = 3


def numbers(*shape):
    # type: (*int) -> Any
    """Small integers, which are exact in every precision that a kernel may choose."""
    return (numpy.arange(numpy.prod(shape)) * 5 % 11 - 5).reshape(shape).astype("float32")


def operands(name, size):
    # type: (str, int) -> tuple[Any, Any]
    if name == "matmul":
        return numbers(size, size), numbers(size, size)
    return numbers(1, size, size, CHANNELS), numbers(WINDOW, WINDOW, CHANNELS, CHANNELS)


def expected(name, size):
    # type: (str, int) -> Any
    # In integers, for which NumPy calls no BLAS: that picks its kernels by the CPU's model.
    values, weights = (operand.astype("int64") for operand in operands(name, size))
    if name == "matmul":
        return values.dot(weights)
    side = size - WINDOW + 1
    window = [(row, column) for row in range(WINDOW) for column in range(WINDOW)]
    return sum(values[:, y : y + side, x : x + side].dot(weights[y, x]) for y, x in window)


def in_tensorflow(name, values, weights):
    # type: (str, Any, Any) -> Callable[[], Any]
    import tensorflow as tf

    def apply(left, right):
        # type: (Any, Any) -> Any
        return tf.matmul(left, right) if name == "matmul" else tf.nn.conv2d(left, right, [1, 1, 1, 1], "VALID")

    if not hasattr(tf, "Session"):
        left, right = tf.constant(values), tf.constant(weights)
        return lambda: apply(left, right).numpy()
    with tf.Graph().as_default():
        # Of constants, the result would be worked out once and kept.
        fed = tf.placeholder(tf.float32, values.shape)
        result = apply(fed, tf.constant(weights))
        session = tf.Session()
    return lambda: session.run(result, {fed: values})


def lite_interpreter():
    # type: () -> Any
    """An environment to compare with may have Lite under another of its names."""
    try:
        importlib.import_module("tflite_runtime")
    except ImportError:
        try:
            return importlib.import_module("ai_edge_litert.interpreter").Interpreter
        except ImportError:
            return importlib.import_module("tensorflow").lite.Interpreter
    return importlib.import_module("tflite_runtime.interpreter").Interpreter


def in_lite(name, values, weights):
    # type: (str, Any, Any) -> Callable[[], Any]
    # Lite has the output's channels first in its weights.
    if name == "matmul":
        model = lite_model.model(lite_model.FULLY_CONNECTED, values.shape, weights.T, values.shape)
    else:
        side = values.shape[1] - WINDOW + 1
        filters = weights.transpose(3, 0, 1, 2)
        model = lite_model.model(lite_model.CONV_2D, values.shape, filters, (1, side, side, CHANNELS))
    interpreter = lite_interpreter()(model_content=model)
    interpreter.allocate_tensors()
    entry, result = interpreter.get_input_details()[0]["index"], interpreter.get_output_details()[0]["index"]

    def run():
        # type: () -> Any
        interpreter.set_tensor(entry, values)
        interpreter.invoke()
        return interpreter.get_tensor(result)

    return run


def prepare(package, name, size):
    # type: (str, str, int) -> Callable[[], Any]
    return (in_tensorflow if package == "tensorflow" else in_lite)(name, *operands(name, size))


def wrong_ones(package):
    # type: (str) -> list[str]
    # No multiple of a vector's width, so that the kernels for the edges run too.
    size = 37
    return [name for name in NAMES if prepare(package, name, size)().tolist() != expected(name, size).tolist()]
