"""The run folder: what the trainer tells the workers, and its checkpoints."""

import io
import json
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch import Tensor

from .model import Network
from .weights import export

COMMITTED = Path(__file__).parent.parent
STUDENT = "checkpoint.pt"
TEACHER = "teacher.pt"


@dataclass
class Progress:
    positions: int = 0
    samples: int = 0
    core_seconds: float = 0.0
    gpu_seconds: float = 0.0

    def __str__(self) -> str:
        return (
            f"{self.core_seconds / 3600:5.2f} core-hours  {self.gpu_seconds / 60:4.1f} GPU-minutes  "
            f"{self.positions:10,} positions  {self.samples:11,} samples"
        )


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.shards = path / "shards"
        self.shards.mkdir(parents=True, exist_ok=True)

    def write(self, name: str, data: bytes) -> None:
        """No reader ever sees half a file."""
        partial = (self.path / name).with_suffix(".partial")
        partial.write_bytes(data)
        partial.replace(self.path / name)

    def write_plan(self, sides: list[int], breadth: int) -> None:
        self.write("plan.json", json.dumps({"sides": sides, "breadth": breadth}).encode())

    def save(self, name: str, network: Network, progress: Progress) -> None:
        # Half precision is as fine as the engine's integers, and halves what is committed.
        state = {key: tensor.half().cpu() for key, tensor in network.state_dict().items()}
        data = io.BytesIO()
        torch.save({"version": 2, "progress": asdict(progress), "average": state}, data)
        self.write(name, data.getvalue())

    def publish(self, student: Network, progress: Progress, samples: list[Tensor]) -> None:
        self.write("latest.hexnet", export(student, samples))
        self.save(STUDENT, student, progress)

    def restore(self, name: str, network: Network) -> Progress | None:
        """Loads the run's checkpoint of that name or the committed one, whichever has come further."""
        paths = [path for path in (self.path / name, COMMITTED / name) if path.exists()]
        checkpoints = [torch.load(path, weights_only=True) for path in paths]
        if not checkpoints:
            return None
        checkpoint = max(checkpoints, key=lambda checkpoint: checkpoint["progress"]["samples"])
        network.load_and_grow(checkpoint["average"])
        return Progress(**checkpoint["progress"])
