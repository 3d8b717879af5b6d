"""Exercise the packages with machine code that a wheel depends on. Python 2.7 and 3.

pip chose them for the machine that built the wheel, and they must run on the target too.
"""

import numpy

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Callable  # noqa: F401


def require(is_right, what):
    # type: (object, str) -> None
    if not is_right:
        raise ArithmeticError(what + " gave a wrong answer")


def try_numpy():
    # type: () -> None
    """Each of these has kernels of its own for newer CPUs, and the product calls BLAS."""
    values = (numpy.arange(1024) * 7 % 1024).astype("float32")
    require(numpy.sort(values).tolist() == list(range(1024)), "sort")
    require(numpy.allclose(numpy.exp(numpy.log(values + 1)), values + 1, rtol=1e-3), "exp or log")
    require(numpy.floor(values + 0.5).astype("float16").tolist() == values.tolist(), "rounding")
    square = values.reshape(32, 32) % 16
    require(square.dot(square).tolist() == square.astype("int64").dot(square.astype("int64")).tolist(), "dot")


def try_h5py():
    # type: () -> None
    import h5py

    with h5py.File("trial.h5", "w", driver="core", backing_store=False) as file:
        file["values"] = numpy.arange(100.0)
        require(file["values"][:].sum() == 4950, "reading a data set")


def try_ml_dtypes():
    # type: () -> None
    import ml_dtypes

    require(numpy.arange(100.0).astype(ml_dtypes.bfloat16).astype("float32").sum() == 4950, "a cast")


def try_grpcio():
    # type: () -> None
    """Anything beyond loading its library would open sockets."""
    __import__("grpc")


# Protobuf is not here, since TensorFlow has already used it for every computation.
OF_TENSORFLOW = (("h5py", try_h5py), ("ml_dtypes", try_ml_dtypes), ("grpcio", try_grpcio))


def try_if_installed(exercise):
    # type: (Callable[[], None]) -> None
    """Not every release needs each of them."""
    try:  # noqa: SIM105 (Python 2.7 has no contextlib.suppress)
        exercise()
    except ImportError:
        pass
