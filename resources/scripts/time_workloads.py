"""For each workload named on standard input, print `TIMED seconds`: how long one run of it takes."""

import os
import sys
import timeit

import workloads

MYPY = False
if MYPY:  # Python 2.7 has no typing module.
    from typing import Any, Callable  # noqa: F401

SIZES = {"matmul": 384, "convolution": 96}
SECONDS_A_TURN = 0.1


def seconds_for(run):
    # type: (Callable[[], Any]) -> float
    times = []  # type: list[float]
    while sum(times) < SECONDS_A_TURN:
        times.append(timeit.timeit(run, number=1))
    return sorted(times)[len(times) // 2]


def main():
    # type: () -> None
    # The environment that it is compared with needs some of the GPU's memory too.
    os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")
    prepared = {}
    for line in iter(sys.stdin.readline, ""):
        name = line.strip()
        if name not in prepared:
            prepared[name] = workloads.prepare(sys.argv[1], name, SIZES[name])
        sys.stdout.write("TIMED " + repr(seconds_for(prepared[name])) + "\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
