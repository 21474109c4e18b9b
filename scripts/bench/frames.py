#!/usr/bin/env python3
"""Times a frame of a game on 13 x 13 under software rendering, for each of several builds in turn.

Needs Xvfb, xdotool and Mesa's Vulkan drivers, whose overlay layer counts the frames.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

GAME = Path(__file__).parent.parent.parent / "crates/hex-cli/examples/sixty-moves.txt"
ROUNDS = 3
WARMING_UP, MEASURING = 8, 8


def frame_times(binary: Path, display: str) -> list[float]:
    """The mean of each half second, in milliseconds, while the mouse keeps the game awake."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "frames.csv"
        environment = os.environ | {
            "DISPLAY": display,
            "WAYLAND_DISPLAY": "",
            "VK_INSTANCE_LAYERS": "VK_LAYER_MESA_overlay",
            "VK_LAYER_MESA_OVERLAY_CONFIG": f"no_display,fps,output_file={log}",
        }
        game = subprocess.Popen(
            [binary, "--data-dir", folder, GAME], env=environment, stderr=subprocess.DEVNULL
        )
        strokes = [word for step in range(200) for word in f"mousemove {400 + step} 400 sleep 0.01".split()]
        began = time.monotonic()
        while time.monotonic() - began < WARMING_UP + MEASURING:
            subprocess.run(["xdotool", *strokes], env=environment, check=True)
        game.terminate()
        game.wait()
        heading, *rows = (line.split(", ") for line in log.read_text().splitlines())
    return [1000 / float(row[heading.index("fps")]) for row in rows[-2 * MEASURING : -1]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path, nargs="+", help="the game's binaries; the first is the baseline")
    builds = parser.parse_args().builds
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    times: list[list[float]] = [[] for _ in builds]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            display = f":{server.stdout.readline().strip()}"
            for _ in range(ROUNDS):
                for build, own in zip(builds, times, strict=True):
                    own += frame_times(build, display)
        finally:
            server.terminate()
    medians = [statistics.median(own) for own in times]
    for build, median in zip(builds, medians, strict=True):
        print(f"{median:6.1f} ms a frame  {median / medians[0]:.2f}x  {build}")


if __name__ == "__main__":
    main()
