"""The window of recent self-play positions."""

import os
import random
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .model import PLANES

# A half turn of the board exchanges each side's two edges, whose planes come in pairs.
HALF_TURN_PLANES = [1, 0, 3, 2, 5, 4, 7, 6, *range(8, PLANES)]
EMPTY_PLANE = 8


@dataclass
class Batch:
    planes: Tensor
    policy: Tensor
    value: Tensor

    def is_empty(self) -> Tensor:
        return self.planes[:, 1:-1, 1:-1, EMPTY_PLANE].flatten(1) != 0

    def masked(self, logits: Tensor) -> Tensor:
        return logits.masked_fill(~self.is_empty(), -1e4)


@dataclass
class Shard:
    path: Path
    side: int
    seconds: float
    positions: int


class RingBuffer:
    """The records of one board size. Nothing here changes its address, as a CUDA graph needs."""

    def __init__(self, side: int, capacity: int, device: torch.device) -> None:
        self.side = side
        self.plane_bytes = (side + 2) ** 2 * PLANES
        width = self.plane_bytes + 4 * (side * side + 1)
        self.records = torch.empty(capacity, width, dtype=torch.uint8, device=device)
        # What a batch is made of until there are records.
        self.records[0] = 0
        self.first = 0
        self.end = 0
        self.span = torch.zeros(2, dtype=torch.int64, device=device)
        self.half_turn = torch.tensor(HALF_TURN_PLANES, device=device)

    def __len__(self) -> int:
        return self.end - self.first

    def add(self, data: Tensor) -> int:
        records = data.view(-1, self.records.shape[1]).to(self.records.device)
        slots = torch.arange(self.end, self.end + len(records), device=records.device) % len(self.records)
        self.records[slots] = records
        self.end += len(records)
        self.drop(0)
        return len(records)

    def drop(self, count: int) -> None:
        self.first += count
        first = max(self.first, self.end - len(self.records))
        self.span[0].fill_(first)
        self.span[1].fill_(self.end - first)

    def batch(self, size: int) -> Batch:
        """Random records, half of them turned round."""
        offsets = (torch.rand(size, dtype=torch.float64, device=self.span.device) * self.span[1]).long()
        records = self.records[(self.span[0] + offsets) % len(self.records)]
        planes = (
            records[:, : self.plane_bytes].reshape(size, self.side + 2, self.side + 2, PLANES).contiguous()
        )
        targets = records[:, self.plane_bytes :].contiguous().view(torch.float32)
        planes[::2] = planes[::2].flip(1, 2).index_select(3, self.half_turn)
        targets[::2, :-1] = targets[::2, :-1].flip(1)
        return Batch(planes, targets[:, :-1], targets[:, -1])


class ReplayBuffer:
    def __init__(self, folder: Path, max_window: int, device: torch.device) -> None:
        self.folder = folder
        self.device = device
        self.max_window = max_window
        self.shards: deque[Shard] = deque()
        self.known: set[str] = set()
        self.rings: dict[int, RingBuffer] = {}

    def __len__(self) -> int:
        return sum(map(len, self.rings.values()))

    def ring(self, side: int) -> RingBuffer:
        if side not in self.rings:
            # No size has more than this share of a long window.
            capacity = self.max_window // (2 if side in (11, 13) else 4 if side < 15 else 12)
            self.rings[side] = RingBuffer(side, capacity, self.device)
        return self.rings[side]

    def read(self, name: str) -> Shard:
        path = self.folder / name
        side, milliseconds = map(int, path.stem.split("-")[2:])
        data = torch.from_numpy(np.fromfile(path, np.uint8))
        positions = self.ring(side).add(data)
        return Shard(path, side, milliseconds / 1000, positions)

    def load_new_shards(self, window: int) -> list[Shard]:
        """Reads and returns the new shards, and deletes those that have left the window."""
        names = sorted(name for name in set(os.listdir(self.folder)) - self.known if name.endswith(".shard"))
        new = [self.read(name) for name in names]
        self.known.update(names)
        self.shards.extend(new)
        while len(self) > window:
            oldest = self.shards.popleft()
            self.rings[oldest.side].drop(oldest.positions)
            self.known.remove(oldest.path.name)
            oldest.path.unlink(missing_ok=True)
        return new

    def random_side(self) -> int:
        return random.choices(list(self.rings), [len(ring) for ring in self.rings.values()])[0]

    def batch(self, size: int) -> Batch:
        return self.ring(self.random_side()).batch(size)
