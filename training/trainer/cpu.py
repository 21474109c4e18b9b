"""Training on the processor: the engine's network plays, and learns from its own games."""

import subprocess
import sys
import time
from pathlib import Path

import torch

from . import schedule
from .folder import STUDENT, Progress, RunFolder
from .learner import Learner
from .model import Network
from .replay import ReplayBuffer

BATCH = 256
STEPS_PER_ROUND = 100
# The value head overfits a shorter window. This one takes about 8 GB.
MAX_WINDOW = 2_000_000
# A new run folder has no shards, and a trained network would overfit the first few.
MIN_WINDOW = 20_000
SECONDS_PER_REPORT = 60
# The batches that the 8-bit quantization is calibrated on.
CALIBRATION_BATCHES = 4
BOARDS_PER_CALIBRATION_BATCH = 16


def window_at(positions: int) -> int:
    """Early positions come from a much weaker network, so the window starts short."""
    return min(MIN_WINDOW + positions // 5, MAX_WINDOW)


def train(
    folder: RunFolder, selfplay: Path, worker_count: int, workers: list[subprocess.Popen[bytes]]
) -> None:
    network = Network(*schedule.STUDENT)
    progress = folder.restore(STUDENT, network) or Progress()
    learner = Learner(network, schedule.VALUE_WEIGHT)
    replay = ReplayBuffer(folder.shards, MAX_WINDOW, torch.device("cpu"))

    def publish() -> None:
        stage = schedule.stage_at(progress.positions)
        folder.write_plan(stage.sides, stage.breadth)
        samples = [
            replay.batch(BOARDS_PER_CALIBRATION_BATCH).planes
            for _ in range(CALIBRATION_BATCHES if len(replay) else 0)
        ]
        folder.publish(learner.average, progress, samples)

    print(f"Starting from {progress.positions:,} positions, in {folder.path}", flush=True)
    replay.load_new_shards(window_at(progress.positions))
    publish()
    workers += [subprocess.Popen([selfplay, folder.path]) for _ in range(worker_count)]

    last_report = time.monotonic()
    # How many samples the new positions allow. It is capped, so a slow trainer does not catch up later.
    credit = 0.0
    while all(worker.poll() is None for worker in workers):
        for shard in replay.load_new_shards(window_at(progress.positions)):
            progress.positions += shard.positions
            progress.core_seconds += shard.seconds
            credit = min(credit + schedule.REUSE * shard.positions, 50_000)
        if credit < STEPS_PER_ROUND * BATCH or len(replay) < MIN_WINDOW:
            time.sleep(0.5)
        else:
            began = time.process_time()
            for _ in range(STEPS_PER_ROUND):
                memory = min(20 + progress.samples / BATCH / 30, 600)
                learner.prepare(schedule.stage_at(progress.positions).learning_rate, memory)
                learner.step(replay.batch(BATCH))
                progress.samples += BATCH
            credit -= STEPS_PER_ROUND * BATCH
            progress.core_seconds += time.process_time() - began
            publish()
        if time.monotonic() - last_report > SECONDS_PER_REPORT:
            state = learner.report() if learner.steps else f"{len(replay):,} of {MIN_WINDOW:,} gathered"
            print(f"{progress}  {state}", flush=True)
            last_report = time.monotonic()
    sys.exit("A self-play worker has stopped.")
