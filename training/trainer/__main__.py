"""Runs self-play workers and trains on what they write, until it is stopped."""

import argparse
import json
import signal
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean

import torch

from . import schedule
from .learner import Learner
from .replay import Replay

COMMITTED_CHECKPOINT = Path(__file__).parent.parent / "checkpoint.pt"
STEPS_A_ROUND = 20
SECONDS_A_REPORT = 60


def write_whole(path: Path, data: bytes) -> None:
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


def publish(learner: Learner, folder: Path) -> None:
    stage = schedule.stage_at(learner.progress.positions)
    write_whole(folder / "latest.hexnet", learner.average.export())
    write_whole(folder / "plan.json", json.dumps({"sides": stage.sides, "breadth": stage.breadth}).encode())
    learner.save(folder / "checkpoint.pt")


def train(learner: Learner, replay: Replay, folder: Path, workers: list[subprocess.Popen[bytes]]) -> None:
    progress = learner.progress
    losses: list[tuple[float, float]] = []
    last_report = time.monotonic()
    # Samples that new positions have paid for. A trainer that falls behind does not catch up later.
    credit = 0.0
    while all(worker.poll() is None for worker in workers):
        window = schedule.window_at(progress.positions)
        for shard in replay.take_in(window):
            progress.positions += len(shard.records)
            progress.core_seconds += shard.seconds
            credit = min(credit + schedule.REUSE * len(shard.records), 50_000)
        # A fresh machine has no shards, and a trained network would overfit the first few.
        if credit < STEPS_A_ROUND * schedule.BATCH or replay.positions < window // 8:
            time.sleep(0.5)
            continue
        began = time.process_time()
        losses += [learner.step(replay) for _ in range(STEPS_A_ROUND)]
        credit -= STEPS_A_ROUND * schedule.BATCH
        progress.core_seconds += time.process_time() - began
        publish(learner, folder)
        if time.monotonic() - last_report > SECONDS_A_REPORT:
            policy, value = (fmean(column) for column in zip(*losses, strict=True))
            print(
                f"{progress.core_seconds / 3600:5.2f} core-hours  {progress.positions:9,} positions  "
                f"{progress.samples:10,} samples  policy loss {policy:.3f}  value loss {value:.3f}",
                flush=True,
            )
            losses, last_report = [], time.monotonic()
    sys.exit("A self-play worker has stopped.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="training/train", description=__doc__)
    parser.add_argument("--selfplay", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, required=True, help="the run folder, which workers may share")
    parser.add_argument("--workers", type=int, default=1, help="self-play workers on this machine")
    parser.add_argument("--threads", type=int, default=1, help="threads for the trainer")
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    torch.set_num_threads(arguments.threads)
    torch.set_flush_denormal(True)
    (folder / "shards").mkdir(parents=True, exist_ok=True)

    learner = Learner()
    checkpoints = [path for path in (folder / "checkpoint.pt", COMMITTED_CHECKPOINT) if path.exists()]
    if checkpoints:
        learner.load(
            max(checkpoints, key=lambda path: torch.load(path, weights_only=True)["progress"]["samples"])
        )
    print(f"Starting from {learner.progress.positions:,} positions, in {folder}", flush=True)
    publish(learner, folder)
    replay = Replay(folder / "shards")
    replay.take_in(schedule.window_at(learner.progress.positions))

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    workers = [subprocess.Popen([arguments.selfplay, folder]) for _ in range(arguments.workers)]
    try:
        train(learner, replay, folder, workers)
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.")
    finally:
        for worker in workers:
            worker.terminate()


if __name__ == "__main__":
    main()
