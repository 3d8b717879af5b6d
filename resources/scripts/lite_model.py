"""Write a TensorFlow Lite model of one operator, for where no model file is at hand.

A model is a FlatBuffer. The numbers below are the field positions of Lite's schema.
"""

import struct

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Any  # noqa: F401

CONV_2D = 3
FULLY_CONNECTED = 9
OPTIONS_TYPE = {CONV_2D: 1, FULLY_CONNECTED: 8}
# No padding and strides of 1; the other's defaults serve.
OPTIONS = {CONV_2D: {0: 1, 1: 1, 2: 1}, FULLY_CONNECTED: {}}  # type: dict[int, dict[int, int]]


def pad(out, alignment, before=0):
    # type: (bytearray, int, int) -> None
    out.extend(b"\0" * (-(len(out) + before) % alignment))


def write_slots(out, values):
    # type: (bytearray, list[Any]) -> None
    """Write four bytes for each value: a number itself, and of anything else how far on it lies."""
    first = len(out)
    out.extend(b"\0" * 4 * len(values))
    for index, value in enumerate(values):
        slot = first + 4 * index
        number = value if isinstance(value, int) else write(out, value) - slot
        out[slot : slot + 4] = struct.pack("<i", number)


def write(out, value):
    # type: (bytearray, Any) -> int
    """Append a table (a dict by field position), a vector (a list) or bytes, and return where it is."""
    if isinstance(value, dict):
        fields = sorted(value)
        offsets = [0] * (fields[-1] + 1 if fields else 0)
        for index, field in enumerate(fields):
            offsets[field] = 4 + 4 * index
        pad(out, 2)
        layout = len(out)
        out.extend(struct.pack("<%dH" % (len(offsets) + 2), 4 + 2 * len(offsets), 4 + 4 * len(fields), *offsets))
        pad(out, 4)
        start = len(out)
        # Little-endian, so a field of one byte reads the same from a slot of four.
        write_slots(out, [start - layout] + [value[field] for field in fields])
        return start
    pad(out, 16, before=4)
    start = len(out)
    if isinstance(value, list):
        write_slots(out, [len(value)] + value)
    else:
        out.extend(struct.pack("<I", len(value)) + value)
    return start


def model(operator, input_shape, weights, output_shape):
    # type: (int, tuple[int, ...], Any, tuple[int, ...]) -> bytes
    """Return a model that applies `operator` with these float32 weights and no bias."""
    shapes = [input_shape, weights.shape, weights.shape[:1], output_shape]
    buffers = [{}, {0: weights.tobytes()}, {0: b"\0" * 4 * weights.shape[0]}]  # type: list[dict[int, bytes]]
    tensors = [{0: [int(size) for size in shape], 2: index % 3} for index, shape in enumerate(shapes)]
    node = {1: [0, 1, 2], 2: [3], 3: OPTIONS_TYPE[operator], 4: OPTIONS[operator]}
    graph = {0: tensors, 1: [0], 2: [3], 3: [node]}
    out = bytearray(b"\0\0\0\0TFL3")
    root = write(out, {0: 3, 1: [{0: operator, 3: operator}], 2: [graph], 4: buffers})
    out[:4] = struct.pack("<I", root)
    return bytes(out)
