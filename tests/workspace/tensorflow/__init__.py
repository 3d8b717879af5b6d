"""As much of TensorFlow 2's interface as a matrix product needs."""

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
