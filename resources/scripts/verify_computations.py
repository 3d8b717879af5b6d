"""Compare TensorFlow with NumPy on the computations that compiler flags are known to break.

Runs with TensorFlow 1.2 and later, on Python 2.7 and 3. As a program, it tries XLA on the device that it is given.
"""

import os
import re
import shutil
import sys
import tempfile

import numpy

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Any, Callable, Iterator, Optional  # noqa: F401

    # For each case of a computation: whether it was right, or None where this release or device lacks it.
    Results = Iterator[Optional[bool]]

# The number is odd and spans many vectors, so that both a kernel's vector loop and its remainder run.
LENGTH = 1003
SIDE = 37

# From Ampere on, a GPU multiplies floats with 10 bits of precision (TF32). The faults that we look for are far larger.
PRODUCT_TOLERANCE = 0.02

# How the releases say that they have no such operation for a type or a device, or no XLA.
LACKING = (
    r"No OpKernel was registered|No registered '|no supported kernel|Could not satisfy|Could not find (a )?(valid )?dev"
    r"|not in (the )?list of allowed values|passed string '\w+' not in|[Cc]ould not find compiler for platform"
    r"|No JIT device registered|[Nn]o XLA devices|XLA support is not linked|[Uu]nsupported device|primitive descriptor"
)


class Device(object):
    """Runs functions of tensors on one device, with whichever API this TensorFlow has."""

    def __init__(self, tf, name):
        # type: (Any, str) -> None
        self.tf = tf
        self.name = name
        self.is_cpu = "CPU" in name
        # Not by version: --config=v1 and --config=v2 give a release the other API.
        self.is_eager = not hasattr(tf, "Session")

    def session(self, is_strict=False):
        # type: (bool) -> Any
        config = self.tf.ConfigProto(allow_soft_placement=not is_strict)
        config.gpu_options.allow_growth = True
        return self.tf.Session(config=config)

    def run(self, function, inputs, is_strict=False):
        # type: (Callable[..., list[Any]], list[Any], bool) -> list[Any]
        """Unless it is strict, an operation that only works out a shape may run on the CPU."""
        tf = self.tf
        if self.is_eager:
            tf.config.set_soft_device_placement(not is_strict)
            with tf.device(self.name):
                return [output.numpy() for output in function(*[tf.constant(values) for values in inputs])]
        with tf.Graph().as_default():
            # Constants would be folded on the CPU and never reach the device.
            fed = [tf.placeholder(tf.float32, values.shape) for values in inputs]
            with tf.device(self.name):
                outputs = function(*fed)
            with self.session(is_strict) as session:
                return list(session.run(outputs, {entry: inputs[index] for index, entry in enumerate(fed)}))

    def agrees_if_present(self, function, inputs, expected, tolerance):
        # type: (Callable[..., list[Any]], list[Any], Any, float) -> Optional[bool]
        """Compare each output with `expected`. Return None if this release or device lacks an operation."""
        try:
            outputs = self.run(function, inputs, is_strict=True)
        except Exception as error:
            if type(error).__name__ == "UnimplementedError" or re.search(LACKING, str(error)):
                return None
            raise
        return all(agrees(output, expected, tolerance) for output in outputs)

    def gradients(self, loss_of, parameters):
        # type: (Callable[..., Any], list[Any]) -> Any
        if not self.is_eager:
            return self.tf.gradients(loss_of(*parameters), parameters)
        with self.tf.GradientTape() as tape:
            tape.watch(parameters)
            loss = loss_of(*parameters)
        return tape.gradient(loss, parameters)


def agrees(found, expected, tolerance):
    # type: (Any, Any, float) -> bool
    """A NaN agrees with nothing."""
    found = numpy.asarray(found)
    if found.dtype.names:  # A quantised type is a record of one integer.
        found = found[found.dtype.names[0]]
    return found.shape == numpy.shape(expected) and bool((abs(found.astype("float64") - expected) <= tolerance).all())


def product_tolerance(expected):
    # type: (Any) -> float
    return PRODUCT_TOLERANCE * float(abs(expected).max())


def integers(limit, *shape):
    # type: (int, *int) -> Any
    """Whole numbers from -limit to limit, as floats. They follow no pattern, so that any reordering shows."""
    return numpy.random.RandomState(sum(shape) + limit).randint(-limit, limit + 1, shape).astype("float32")


def product(left, right):
    # type: (Any, Any) -> Any
    """This calls no BLAS, so the expected values do not depend on the kernels that one would choose."""
    return (left[..., None].astype("float64") * right).sum(axis=-2)


def quantisation(device):
    # type: (Device) -> Results
    """Each range is that of its type, so a number stays itself. The releases round it differently by up to 1."""
    tf = device.tf
    functions = tf if hasattr(tf, "quantize_v2") else tf.quantization
    quantize = tf.quantize_v2 if hasattr(tf, "quantize_v2") else functions.quantize

    def there_and_back(kind, mode, low, high):
        # type: (Any, str, float, float) -> Optional[bool]
        def function(values):
            # type: (Any) -> list[Any]
            quantised = quantize(values, low, high, kind, mode=mode)[0]
            return [quantised, functions.dequantize(quantised, low, high, mode=mode)]

        middle = (low + high + 1) // 2
        values = integers(int(high - middle), LENGTH) + numpy.float32(middle)
        return device.agrees_if_present(function, [values], values, 1.5)

    if device.is_cpu:  # A GPU only imitates quantisation, for training.
        # With AVX-512, TensorFlow's own casts from floats to qint8 and qint16 reorder the values (its issue 49944).
        for mode in ("MIN_COMBINED", "MIN_FIRST", "SCALED"):
            yield there_and_back(tf.qint8, mode, -128.0, 127.0)
            yield there_and_back(tf.quint8, mode, 0.0, 255.0)
        yield there_and_back(tf.qint16, "MIN_COMBINED", -32768.0, 32767.0)
    whole = integers(127, LENGTH)
    imitate = functions.fake_quant_with_min_max_args
    yield device.agrees_if_present(lambda values: [imitate(values, -128.0, 127.0)], [whole + 0.25], whole, 0.01)


def in_low_precision(device, kind, has_product):
    # type: (Device, Any, bool) -> Results
    tf = device.tf

    def agrees_in_kind(operation, inputs, expected, tolerance):
        # type: (Callable[..., Any], list[Any], Any, float) -> Optional[bool]
        def function(*tensors):
            # type: (*Any) -> list[Any]
            return [tf.cast(operation(*[tf.cast(tensor, kind) for tensor in tensors]), tf.float32)]

        return device.agrees_if_present(function, inputs, expected, tolerance)

    # Old releases cut a bfloat16 off where new ones round it. Below 1, either errs by less than 2 ** -8.
    fractions = integers(999, LENGTH) / numpy.float32(1000)
    yield agrees_in_kind(lambda values: values, [fractions], fractions, 2.0**-7)
    # Both types hold whole numbers up to 256 exactly, and no sum here is larger.
    small = integers(15, LENGTH)
    yield agrees_in_kind(lambda values: values * values - values, [small], small * small - small, 0)
    if has_product:
        left, right = integers(2, SIDE + 2, SIDE), integers(2, SIDE, SIDE + 4)
        yield agrees_in_kind(tf.matmul, [left, right], product(left, right), 0)


def half(device):
    # type: (Device) -> Results
    return in_low_precision(device, device.tf.float16, True)


def bfloat16(device):
    # type: (Device) -> Results
    # Before Ampere a GPU cannot multiply these matrices, and the releases report that in many ways.
    return in_low_precision(device, device.tf.bfloat16, device.is_cpu)


def reduction(device):
    # type: (Device) -> Results
    tf = device.tf
    values = integers(99, SIDE, LENGTH)
    # Floats hold these sums exactly, in whatever order they are added.
    expected = [values.sum(), values.sum(axis=0), values.sum(axis=1), values.max(axis=0)]
    found = device.run(
        lambda x: [tf.reduce_sum(x), tf.reduce_sum(x, 0), tf.reduce_sum(x, 1), tf.reduce_max(x, 0)], [values]
    )
    for index, wanted in enumerate(expected):
        yield agrees(found[index], wanted, 0)


def convolution(device):
    # type: (Device) -> Results
    window = 3
    image, filters = integers(5, 2, SIDE, SIDE, 16), integers(5, window, window, 16, 19)
    side = SIDE - window + 1
    places = [(row, column) for row in range(window) for column in range(window)]
    expected = sum(product(image[:, y : y + side, x : x + side], filters[y, x]) for y, x in places)
    found = device.run(lambda *both: [device.tf.nn.conv2d(both[0], both[1], [1] * 4, "VALID")], [image, filters])
    yield agrees(found[0], expected, product_tolerance(expected))


def training(device):
    # type: (Device) -> Results
    """Five steps of gradient descent on a network of two layers.

    The first layer is squared. For tanh, NumPy and oneDNN use AVX2's gather, which qemu 7.2 can emulate wrongly.
    """
    tf = device.tf
    steps, rate = 5, 0.002
    samples, labels = integers(8, SIDE, 19) / 8, integers(8, SIDE, 3) / 8
    start = [integers(8, 19, 21) / 32, integers(8, 21, 3) / 32]

    def train(inputs, outputs, *weights):
        # type: (Any, Any, *Any) -> list[Any]
        def loss(first, second):
            # type: (Any, Any) -> Any
            summed = tf.matmul(inputs, first)
            error = tf.matmul(summed * summed, second) - outputs
            return tf.reduce_sum(error * error)

        trained = list(weights)
        for _ in range(steps):
            slopes = device.gradients(loss, trained)
            trained = [weight - slopes[index] * rate for index, weight in enumerate(trained)]
        return trained

    first, second = start
    for _ in range(steps):
        summed = product(samples, first)
        hidden = summed * summed
        at_output = 2 * (product(hidden, second) - labels)
        at_hidden = product(at_output, second.T) * 2 * summed
        first, second = first - rate * product(samples.T, at_hidden), second - rate * product(hidden.T, at_output)

    found = device.run(train, [samples, labels] + start)
    # The tolerance is a share of how far the weights moved, so weights that stood still cannot pass.
    for index, expected in enumerate([first, second]):
        yield agrees(found[index], expected, product_tolerance(expected - start[index]))


def restored(device, values, path):
    # type: (Device, Any, str) -> Any
    """Save a variable with these values, and return what another one holds once it has loaded them."""
    tf = device.tf
    if device.is_eager:
        tf.config.set_soft_device_placement(True)
        with tf.device(device.name):
            saved, loaded = tf.Variable(values), tf.Variable(values * 0)
        written = tf.train.Checkpoint(weights=saved).save(path)
        tf.train.Checkpoint(weights=loaded).restore(written)
        return loaded.numpy()
    with tf.Graph().as_default():
        with tf.device(device.name):
            saved, loaded = tf.Variable(values), tf.Variable(values * 0)
        with device.session() as session:
            session.run([saved.initializer, loaded.initializer])
            written = tf.train.Saver({"weights": saved}).save(session, path)
            tf.train.Saver({"weights": loaded}).restore(session, written)
            return session.run(loaded)


def saving(device):
    # type: (Device) -> Results
    values = integers(999, SIDE, LENGTH) / 7
    folder = tempfile.mkdtemp()
    try:
        yield agrees(restored(device, values, os.path.join(folder, "checkpoint-test")), values, 0)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def xla(device):
    # type: (Device) -> Results
    tf = device.tf
    left, right = integers(5, SIDE + 2, SIDE), integers(5, SIDE, SIDE + 4)
    expected = product(left, right) ** 2

    def function(one, other):
        # type: (Any, Any) -> list[Any]
        result = tf.matmul(one, other)
        return [result * result]

    release = [int(part) for part in re.findall(r"\d+", tf.__version__)[:2]]
    if release >= [2, 1]:
        function = tf.function(function, **{"jit_compile" if release >= [2, 5] else "experimental_compile": True})
    else:  # These releases have XLA as devices of its own, if they were built with it.
        from tensorflow.python.client import device_lib

        kind, number = device.name.upper().lstrip("/").split(":")[-2:]
        device = Device(tf, "/device:XLA_" + kind + ":" + number)
        if not any(found.name.endswith(device.name) for found in device_lib.list_local_devices()):
            return
    yield device.agrees_if_present(function, [left, right], expected, product_tolerance(expected))


# XLA is apart, since it compiles as it runs. That is too slow under qemu, and needs more of CUDA than the rest.
COMPUTATIONS = (quantisation, half, bfloat16, reduction, convolution, training, saving)


def outcome_of(computation, device):
    # type: (Callable[[Device], Results], Device) -> str
    """Return "right", "wrong" or, where this release or device has no case of it, "lacking"."""
    results = [result for result in computation(device) if result is not None]
    return "lacking" if not results else "right" if all(results) else "wrong"


if __name__ == "__main__":
    import tensorflow

    sys.stdout.write("\nXLA " + outcome_of(xla, Device(tensorflow, sys.argv[1])) + "\n")
