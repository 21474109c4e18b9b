"""A network under training."""

import copy

import torch
from torch import Tensor
from torch.nn import functional

from .model import Network
from .optimiser import groups_of, live_share
from .replay import Batch

WARM_UP_STEPS = 100


def main_losses(batch: Batch, logits: Tensor, raw_value: Tensor) -> tuple[Tensor, Tensor]:
    """The policy's loss and the value's."""
    policy_loss = functional.cross_entropy(batch.masked(logits), batch.policy)
    value_loss = functional.binary_cross_entropy_with_logits(2 * raw_value, (batch.value + 1) / 2)
    return policy_loss, value_loss


class Learner:
    """What is played and saved is a running average of the network that learns."""

    def __init__(self, network: Network, value_weight: float) -> None:
        self.network = network
        self.average: Network = copy.deepcopy(network).requires_grad_(False)
        self.value_weight = value_weight
        self.steps = 0
        device = network.stem.weight.device
        # Tensors, so that a CUDA graph of a step sees them change.
        self.rate = torch.zeros((), device=device)
        self.losses = torch.zeros(3, device=device)
        self.groups = groups_of(network.engine_layers())

    def prepare(self, rate: float, memory: float) -> None:
        """Comes before each step. The average spans about `memory` steps."""
        # The optimiser's state is not saved, so every start warms up.
        self.steps += 1
        self.rate.fill_(rate * min(1, self.steps / WARM_UP_STEPS))
        with torch.no_grad():
            torch._foreach_lerp_(list(self.average.parameters()), list(self.network.parameters()), 1 / memory)

    def step(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Trains on one batch, and returns the outputs that it had for it."""
        logits, raw_value = self.network(batch.planes)
        policy_loss, value_loss = main_losses(batch, logits, raw_value)
        self.network.zero_grad()
        (policy_loss + self.value_weight * value_loss).backward()
        with torch.no_grad():
            for group in self.groups:
                group.step(self.rate)
            self.losses += functional.pad(torch.stack([policy_loss, value_loss]), (0, 1), value=1)
        return logits.detach(), raw_value.detach()

    def report(self) -> str:
        """The mean losses since the last report."""
        policy, value, _ = (self.losses / self.losses[-1].clamp(min=1)).tolist()
        self.losses.zero_()
        return (
            f"policy loss {policy:.3f}  value loss {value:.3f}  {live_share(self.groups):.0%} of units live"
        )
