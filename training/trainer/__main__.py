"""Runs self-play workers and trains on what they write, until it is stopped."""

import argparse
import signal
import subprocess
import sys
from pathlib import Path

import torch

from . import cpu, gpu
from .folder import RunFolder


def main() -> None:
    parser = argparse.ArgumentParser(prog="training/train", description=__doc__)
    parser.add_argument("--selfplay", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, required=True, help="the run folder, which workers may share")
    parser.add_argument("--workers", type=int, default=1, help="self-play workers on this machine")
    parser.add_argument("--threads", type=int, default=1, help="threads for the trainer")
    parser.add_argument(
        "--gpu",
        type=float,
        metavar="MINUTES",
        help="train on a GPU until the checkpoint has had this long there",
    )
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    torch.set_flush_denormal(True)
    folder = RunFolder(arguments.folder)

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    workers: list[subprocess.Popen[bytes]] = []
    try:
        if arguments.gpu:
            gpu.train(folder, arguments.selfplay, arguments.gpu, workers)
        else:
            cpu.train(folder, arguments.selfplay, arguments.workers, workers)
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.")
    finally:
        for worker in workers:
            worker.terminate()


if __name__ == "__main__":
    main()
