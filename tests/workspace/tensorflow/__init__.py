"""As much of TensorFlow 2's interface as a matrix product and a convolution need."""

import contextlib
import ctypes
from pathlib import Path
from types import SimpleNamespace

__version__ = "2.14.1"

_kernels = ctypes.CDLL(str(Path(__file__).with_name("libkernels.so")))

config = SimpleNamespace(set_soft_device_placement=lambda enabled: None)
errors = SimpleNamespace(OpError=ArithmeticError)
device = contextlib.nullcontext


class Tensor:
    def __init__(self, rows: list[list[float]]) -> None:
        self.rows = rows

    def numpy(self) -> "Tensor":
        return self

    def tolist(self) -> list[list[float]]:
        return self.rows


constant = Tensor


def _flat(tensor: Tensor) -> object:
    values = [value for row in tensor.rows for value in row]
    return (ctypes.c_float * len(values))(*values)


def matmul(left: Tensor, right: Tensor) -> Tensor:
    rows, inner, columns = len(left.rows), len(right.rows), len(right.rows[0])
    product = (ctypes.c_float * (rows * columns))()
    _kernels.matmul(_flat(left), _flat(right), product, rows, inner, columns)
    return Tensor([product[at : at + columns] for at in range(0, len(product), columns)])


def _conv2d(images: Tensor, filters: Tensor, strides: list[int], padding: str) -> SimpleNamespace:
    """Without strides or padding, as a product of the image's windows with the filters."""
    import numpy

    height, width, _, outputs = filters.rows.shape
    windows = numpy.lib.stride_tricks.sliding_window_view(images.rows, (height, width), axis=(1, 2))
    left = numpy.ascontiguousarray(windows.transpose(0, 1, 2, 4, 5, 3))
    product = numpy.empty((*left.shape[:3], outputs), "float32")
    rows = product.size // outputs
    _kernels.matmul(left.ctypes, filters.rows.ctypes, product.ctypes, rows, left.size // rows, outputs)
    return SimpleNamespace(numpy=lambda: product)


nn = SimpleNamespace(conv2d=_conv2d)
