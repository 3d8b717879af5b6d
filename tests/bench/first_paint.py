#!/usr/bin/env python3
"""Times a program from its start until its window is painted, by watching Xvfb's frame buffer.

Usage: tests/bench/first_paint.py [PROGRAM...]   (by default the wizard, and Qt's own qdbusviewer as a peer)
"""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT, RUNS = 1280, 720, 9
DEFAULTS = [Path(__file__).resolve().parents[2] / "build/tf-wheelwright", Path("/usr/lib/qt6/bin/qdbusviewer")]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("The screen did not change in 30 s.")
        time.sleep(0.002)


def first_paint(program, environment, screen):
    row = len(screen) - WIDTH * 4 * (HEIGHT - 200)  # the file ends with the pixels; both windows cross row 200

    def is_blank():
        return screen[row : row + WIDTH * 4] == bytes(WIDTH * 4)

    wait_until(is_blank)
    start = time.monotonic()
    with subprocess.Popen([program], env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: not is_blank())
            return (time.monotonic() - start) * 1000
        finally:
            process.terminate()


def main(programs):
    with tempfile.TemporaryDirectory() as home:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", home, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                environment = {
                    "DISPLAY": ":" + server.stdout.readline().strip(),
                    "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/no-bus",
                    "HOME": home,
                    "LANG": "C.UTF-8",
                    "PATH": os.environ["PATH"],
                }
                with open(f"{home}/Xvfb_screen0", "rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                for program in programs:
                    first, *times = (first_paint(program, environment, screen) for _ in range(RUNS + 1))
                    print(
                        f"{Path(program).name}: median {statistics.median(times):.0f} ms of {RUNS} runs"
                        f" ({min(times):.0f} to {max(times):.0f}), after a first of {first:.0f}"
                    )
            finally:
                server.terminate()


if __name__ == "__main__":
    main(sys.argv[1:] or [program for program in DEFAULTS if program.exists()])
