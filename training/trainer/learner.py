"""The network under training, with its optimisers and its checkpoint."""

import copy
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from . import schedule
from .model import HexConvolution, Network
from .replay import EMPTY_PLANE, Replay

VALUE_WEIGHT = 1.5
MOMENTUM = 0.95
WEIGHT_DECAY = 0.02


@dataclass
class Progress:
    positions: int = 0
    samples: int = 0
    core_seconds: float = 0.0


def orthogonalized(matrix: Tensor) -> Tensor:
    """Muon's Newton-Schulz steps. PyTorch's own Muon does them in bfloat16, which CPUs are slow at."""
    x = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = x @ x.T
        x = 3.4445 * x + (-4.775 * gram + 2.0315 * gram @ gram) @ x
    return x


class Learner:
    """Muon trains the convolutions and AdamW the rest. Self-play gets a running average."""

    def __init__(self) -> None:
        self.network = Network(schedule.CHANNELS, schedule.BLOCKS)
        self.average = copy.deepcopy(self.network).requires_grad_(False)
        self.progress = Progress()
        self.steps_since_start = 0
        kernels = [layer.weight for layer in self.network.modules() if isinstance(layer, HexConvolution)]
        self.momenta = {kernel: torch.zeros_like(kernel) for kernel in kernels}
        others = [parameter for parameter in self.network.parameters() if parameter not in self.momenta]
        self.adam = torch.optim.AdamW(others, weight_decay=WEIGHT_DECAY, fused=True)

    def step(self, replay: Replay) -> tuple[float, float]:
        """Trains on one batch, and returns its policy and value losses."""
        planes, policy, value = map(torch.from_numpy, replay.batch(schedule.BATCH))
        logits, raw_value = self.network(planes / 256)
        occupied = planes[:, 1:-1, 1:-1, EMPTY_PLANE].flatten(1) == 0
        policy_loss = functional.cross_entropy(logits.masked_fill(occupied, -1e4), policy)
        value_loss = functional.binary_cross_entropy_with_logits(2 * raw_value, (value + 1) / 2)
        self.network.zero_grad()
        (policy_loss + VALUE_WEIGHT * value_loss).backward()

        # The optimisers' state is not saved, so every start warms up.
        self.steps_since_start += 1
        rate = schedule.stage_at(self.progress.positions).learning_rate * min(1, self.steps_since_start / 50)
        self.update(rate)
        self.progress.samples += schedule.BATCH
        return policy_loss.item(), value_loss.item()

    def update(self, rate: float) -> None:
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        with torch.no_grad():
            for kernel, momentum in self.momenta.items():
                momentum.mul_(MOMENTUM).add_(kernel.grad)
                direction = orthogonalized(kernel.grad + MOMENTUM * momentum)
                kernel.mul_(1 - rate * WEIGHT_DECAY).sub_(
                    direction, alpha=0.2 * rate * kernel.shape[1] ** 0.5
                )
            memory = min(20 + self.progress.samples / schedule.BATCH / 30, 600)
            for average, current in zip(self.average.parameters(), self.network.parameters(), strict=True):
                average.lerp_(current, 1 / memory)

    def save(self, path: Path) -> None:
        state = {"network": self.network.state_dict(), "average": self.average.state_dict()}
        partial = path.with_suffix(".partial")
        torch.save({"version": 1, "progress": asdict(self.progress), **state}, partial)
        partial.replace(path)

    def load(self, path: Path) -> None:
        """Blocks that the checkpoint lacks stay the identity."""
        checkpoint = torch.load(path, weights_only=True)
        self.network.load_state_dict(checkpoint["network"], strict=False)
        self.average.load_state_dict(self.network.state_dict() | checkpoint["average"])
        self.progress = Progress(**checkpoint["progress"])
