"""The window of recent self-play positions."""

from collections import deque
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .model import PLANES

# A half turn of the board exchanges each side's two edges, whose planes come in pairs.
HALF_TURN_PLANES = [1, 0, 3, 2, 5, 4, 7, 6, *range(8, PLANES)]
EMPTY_PLANE = 8


@dataclass
class Shard:
    path: Path
    side: int
    seconds: float
    records: NDArray[np.void]

    @classmethod
    def read(cls, path: Path) -> "Shard":
        side, milliseconds = map(int, path.stem.split("-")[2:])
        record = np.dtype(
            [("planes", "u1", (side + 2, side + 2, PLANES)), ("policy", "<f4", side * side), ("value", "<f4")]
        )
        return cls(path, side, milliseconds / 1000, np.fromfile(path, record))


class Replay:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.shards: deque[Shard] = deque()
        self.positions = 0
        self.rng = np.random.default_rng()

    def take_in(self, window: int) -> list[Shard]:
        """Reads and returns the new shards, and deletes those that have left the window."""
        known = {shard.path for shard in self.shards}
        new = [Shard.read(path) for path in sorted(self.folder.glob("*.shard")) if path not in known]
        self.shards.extend(new)
        self.positions += sum(len(shard.records) for shard in new)
        while self.positions > window:
            oldest = self.shards.popleft()
            self.positions -= len(oldest.records)
            oldest.path.unlink()
        return new

    def batch(self, size: int) -> tuple[NDArray[np.uint8], NDArray[np.float32], NDArray[np.float32]]:
        """Planes, policies and values of one board size, half of them turned round."""
        side = self.shards[self.rng.integers(len(self.shards))].side
        shards = [shard.records for shard in self.shards if shard.side == side]
        records = np.empty(size, shards[0].dtype)
        for slot, shard in enumerate(self.rng.integers(len(shards), size=size)):
            records[slot] = shards[shard][self.rng.integers(len(shards[shard]))]
        planes, policy = records["planes"].copy(), records["policy"].copy()
        planes[::2] = planes[::2, ::-1, ::-1][..., HALF_TURN_PLANES]
        policy[::2] = policy[::2, ::-1]
        return planes, policy, records["value"].copy()
