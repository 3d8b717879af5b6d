"""As much of TensorFlow 2's interface as verification needs. Matrix products run in C++, and the rest in NumPy."""

import contextlib
import ctypes
from collections.abc import Callable, Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy

__version__ = "2.14.1"

_kernels = ctypes.CDLL(str(Path(__file__).with_name("libkernels.so")))

config = SimpleNamespace(set_soft_device_placement=lambda enabled: None)
errors = SimpleNamespace(OpError=ArithmeticError)
device = contextlib.nullcontext

float16, float32, bfloat16 = "float16", "float32", "bfloat16"
qint8, quint8, qint16 = "int8", "uint8", "int16"


class Tensor:
    """Each of `sources` is a tensor that this came from, and how a gradient passes back to it."""

    def __init__(self, values: Any, *sources: tuple["Tensor", Callable[[Any], Any]]) -> None:
        self.values = numpy.asarray(values, getattr(values, "dtype", float32))
        self.sources = sources

    def numpy(self) -> Any:
        return self.values

    def __sub__(self, other: "Tensor") -> "Tensor":
        return Tensor(self.values - other.values, (self, lambda slope: slope), (other, lambda slope: -slope))

    def __mul__(self, factor: "Tensor | float") -> "Tensor":
        other = factor if isinstance(factor, Tensor) else Tensor(factor)
        sources = (self, lambda slope: slope * other.values), (other, lambda slope: slope * self.values)
        return Tensor(self.values * other.values, *sources)


constant = Variable = Tensor


def _multiply(left: Any, right: Any) -> Any:
    left, right = numpy.ascontiguousarray(left, float32), numpy.ascontiguousarray(right, float32)
    product = numpy.empty((len(left), right.shape[1]), float32)
    _kernels.matmul(left.ctypes, right.ctypes, product.ctypes, len(left), *right.shape)
    return product


def matmul(left: Tensor, right: Tensor) -> Tensor:
    return Tensor(
        _multiply(left.values, right.values),
        (left, lambda slope: _multiply(slope, right.values.T)),
        (right, lambda slope: _multiply(left.values.T, slope)),
    )


def _conv2d(images: Tensor, filters: Tensor, strides: list[int], padding: str) -> Tensor:
    """Without strides or padding, as a product of the image's windows with the filters."""
    height, width, _, outputs = filters.values.shape
    windows = numpy.lib.stride_tricks.sliding_window_view(images.values, (height, width), axis=(1, 2))
    weights = filters.values.reshape(-1, outputs)
    product = _multiply(windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, len(weights)), weights)
    return Tensor(product.reshape(*windows.shape[:3], outputs))


nn = SimpleNamespace(conv2d=_conv2d)


def reduce_sum(tensor: Tensor, axis: "int | None" = None) -> Tensor:
    return Tensor(tensor.values.sum(axis), (tensor, lambda slope: slope * numpy.ones_like(tensor.values)))


def reduce_max(tensor: Tensor, axis: int) -> Tensor:
    return Tensor(tensor.values.max(axis))


def cast(tensor: Tensor, kind: str) -> Tensor:
    if kind == bfloat16:  # It is the upper half of a float.
        return Tensor((tensor.values.view("uint32") & numpy.uint32(0xFFFF0000)).view(float32))
    return Tensor(tensor.values.astype(kind))


def _quantize(tensor: Tensor, low: float, high: float, kind: str, mode: str) -> list[Tensor]:
    """Only for the range of the type itself, where each number stays what it is."""
    return [Tensor(tensor.values.round().astype(kind)), Tensor(low), Tensor(high)]


quantization = SimpleNamespace(
    quantize=_quantize,
    dequantize=lambda tensor, low, high, mode: cast(tensor, float32),
    fake_quant_with_min_max_args=lambda tensor, low, high: Tensor(tensor.values.round()),
)


def _gradients(result: Tensor, parameters: list[Tensor]) -> list[Tensor]:
    def towards(parameter: Tensor, tensor: Tensor, slope: Any) -> Any:
        if tensor in parameters:
            return slope if tensor is parameter else 0
        return sum(towards(parameter, source, back(slope)) for source, back in tensor.sources)

    return [Tensor(towards(parameter, result, numpy.float32(1))) for parameter in parameters]


@contextlib.contextmanager
def GradientTape() -> Iterator[SimpleNamespace]:
    yield SimpleNamespace(watch=lambda tensors: None, gradient=_gradients)


class _Checkpoint:
    def __init__(self, weights: Tensor) -> None:
        self.weights = weights

    def save(self, path: str) -> str:
        numpy.save(path, self.weights.values)
        return path + ".npy"

    def restore(self, path: str) -> None:
        self.weights.values = numpy.load(path)


train = SimpleNamespace(Checkpoint=_Checkpoint)


def function(body: Callable[..., Any], jit_compile: bool) -> Callable[..., Any]:
    def without_xla(*tensors: Tensor) -> Any:
        raise RuntimeError("Could not find compiler for platform Host")

    return without_xla
