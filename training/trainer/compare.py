"""Trains the committed checkpoint on the same batches as it is and with wider blocks, and gives the losses
on games that neither has seen."""

import argparse
import random
import tempfile
import time
from pathlib import Path

import torch
from torch import Tensor

from . import schedule
from .cpu import BATCH, MAX_WINDOW
from .folder import COMMITTED, STUDENT
from .learner import Learner, main_losses
from .model import Network
from .replay import Batch, ReplayBuffer

# No game is split between shards, so one shard in this many gives games that were not trained on.
HELD_OUT_EVERY = 6
HELD_OUT_BATCHES = 200
AVERAGED_STEPS = 300


def replay_of(shards: list[Path]) -> ReplayBuffer:
    with tempfile.TemporaryDirectory() as folder:
        for shard in shards:
            (Path(folder) / shard.name).symlink_to(shard.resolve())
        replay = ReplayBuffer(Path(folder), MAX_WINDOW, torch.device("cpu"))
        replay.load_new_shards(MAX_WINDOW)
    return replay


def trained(replay: ReplayBuffer, steps: int, widening: int) -> Network:
    checkpoint = torch.load(COMMITTED / STUDENT, weights_only=True)
    channels, blocks, inner = schedule.STUDENT
    network = Network(channels, blocks, widening * inner)
    network.load_and_grow(checkpoint["average"])
    random.seed(0)
    torch.manual_seed(0)
    learner = Learner(network, schedule.VALUE_WEIGHT)
    for _ in range(steps):
        learner.prepare(schedule.stage_at(checkpoint["progress"]["positions"]).learning_rate, AVERAGED_STEPS)
        learner.step(replay.batch(BATCH))
    return learner.average


def losses_of(network: Network, batches: list[Batch]) -> Tensor:
    return torch.tensor([main_losses(batch, *network(batch.planes)) for batch in batches]).mean(0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer.compare", description=__doc__)
    parser.add_argument("shards", type=Path, help="a folder of shards that are newer than the checkpoint")
    parser.add_argument("--steps", type=int, default=2000)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    shards = sorted(arguments.shards.glob("*.shard"))
    if len(shards) < HELD_OUT_EVERY:
        parser.error(f"{arguments.shards} has fewer than {HELD_OUT_EVERY} shards")
    held_out = replay_of(shards[::HELD_OUT_EVERY])
    replay = replay_of([shard for index, shard in enumerate(shards) if index % HELD_OUT_EVERY])
    print(f"{len(replay):,} positions to learn from, {len(held_out):,} held out", flush=True)
    random.seed(0)
    torch.manual_seed(0)
    batches = [held_out.batch(BATCH) for _ in range(HELD_OUT_BATCHES)]
    runs = [("before", 0, 1), ("as it is", arguments.steps, 1), ("twice as wide", arguments.steps, 2)]
    for name, steps, widening in runs:
        began = time.process_time()
        network = trained(replay, steps, widening)
        seconds = time.process_time() - began
        policy, value = losses_of(network, batches).tolist()
        print(f"{name:15} policy loss {policy:.4f}  value loss {value:.4f}  {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
