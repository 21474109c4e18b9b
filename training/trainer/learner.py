"""A network under training."""

import copy

import torch
from torch import Tensor
from torch.nn import functional

from .extra_heads import extra_loss
from .model import Network
from .optimiser import groups_of, live_share
from .replay import Batch

WARM_UP_STEPS = 100
# The extra heads are small, and may be new or stale beside a trained trunk, so they learn faster.
EXTRA_HEADS_RATE_FACTOR = 5.0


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
        self.losses = torch.zeros(4, device=device)
        self.groups = groups_of(network.engine_layers())
        self.extra_groups = groups_of([network.extra_heads.hidden, network.extra_heads.output])

    def prepare(self, rate: float, memory: float) -> None:
        """Comes before each step. The average spans about `memory` steps."""
        # The optimiser's state is not saved, so every start warms up.
        self.steps += 1
        self.rate.fill_(rate * min(1, self.steps / WARM_UP_STEPS))
        with torch.no_grad():
            torch._foreach_lerp_(list(self.average.parameters()), list(self.network.parameters()), 1 / memory)

    def step(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Trains on one batch, and returns the outputs that it had for it."""
        trunk = self.network.trunk(batch.planes)
        logits, raw_value = self.network.policy_and_value(trunk)
        policy_loss, value_loss = main_losses(batch, logits, raw_value)
        extra = torch.zeros_like(value_loss)
        if batch.extras is not None:
            extra = extra_loss(self.network.extra_heads(trunk), raw_value, batch.extras, batch.is_empty())
        self.network.zero_grad()
        (policy_loss + self.value_weight * value_loss + extra).backward()
        with torch.no_grad():
            for group in self.groups:
                group.step(self.rate)
            if batch.extras is not None:
                for group in self.extra_groups:
                    group.step(EXTRA_HEADS_RATE_FACTOR * self.rate)
            self.losses += functional.pad(torch.stack([policy_loss, value_loss, extra]), (0, 1), value=1)
        return logits.detach(), raw_value.detach()

    def report(self) -> str:
        """The mean losses since the last report."""
        policy, value, extra, _ = (self.losses / self.losses[-1].clamp(min=1)).tolist()
        self.losses.zero_()
        losses = f"policy loss {policy:.3f}  value loss {value:.3f}  extra loss {extra:.3f}"
        return f"{losses}  {live_share(self.groups):.0%} of units live"
