"""A network under training, with its optimisers."""

import copy

import torch
from torch import Tensor
from torch.nn import functional

from .convolution import HexConvolution
from .model import Network
from .replay import Batch

MOMENTUM = 0.95
WEIGHT_DECAY = 0.05
# Muon's step has this spectral norm for each unit of the learning rate.
MUON_GAIN = 3.0
WARM_UP_STEPS = 100


def orthogonalized(matrices: Tensor) -> Tensor:
    """Muon's Newton-Schulz steps. PyTorch's own Muon does them in bfloat16, which CPUs are slow at."""
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = x @ x.mT
        x = x.baddbmm(gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


class Learner:
    """Muon trains the convolutions and AdamW the rest. What is played and saved is a running average."""

    def __init__(self, network: Network, value_weight: float) -> None:
        self.network = network
        self.average = copy.deepcopy(network).requires_grad_(False)
        self.value_weight = value_weight
        self.steps = 0
        device = network.stem.weight.device
        # Tensors, so that a CUDA graph of a step sees them change.
        self.rate, self.adam_rate = torch.zeros((), device=device), torch.zeros((), device=device)
        self.losses = torch.zeros(3, device=device)

        kernels = [layer.weight for layer in network.modules() if isinstance(layer, HexConvolution)]
        shapes = {kernel.shape for kernel in kernels}
        alike = [[kernel for kernel in kernels if kernel.shape == shape] for shape in shapes]
        self.momenta = [(group, torch.zeros_like(torch.stack(group))) for group in alike]
        others = [parameter for parameter in network.parameters() if parameter not in set(kernels)]
        self.adam = torch.optim.AdamW(
            others, self.adam_rate, weight_decay=WEIGHT_DECAY, fused=True, capturable=device.type == "cuda"
        )

    def prepare(self, rate: float, memory: float) -> None:
        """Comes before each step. The average spans about `memory` steps."""
        # The optimisers' state is not saved, so every start warms up.
        self.steps += 1
        rate *= min(1, self.steps / WARM_UP_STEPS)
        self.rate.fill_(rate)
        self.adam_rate.fill_(rate * (32 / self.network.shape[0]) ** 0.5)
        with torch.no_grad():
            torch._foreach_lerp_(list(self.average.parameters()), list(self.network.parameters()), 1 / memory)

    def step(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Trains on one batch, and returns the outputs that it had for it."""
        logits, raw_value = self.network(batch.planes)
        policy_loss = functional.cross_entropy(batch.masked(logits), batch.policy)
        value_loss = functional.binary_cross_entropy_with_logits(2 * raw_value, (batch.value + 1) / 2)
        self.network.zero_grad()
        (policy_loss + self.value_weight * value_loss).backward()
        self.adam.step()
        with torch.no_grad():
            for kernels, momentum in self.momenta:
                gradient = torch.stack([kernel.grad for kernel in kernels])
                direction = orthogonalized(gradient + MOMENTUM * momentum.mul_(MOMENTUM).add_(gradient))
                change = self.rate * (MUON_GAIN * direction + WEIGHT_DECAY * torch.stack(kernels))
                torch._foreach_sub_(kernels, change.unbind())
            self.losses += torch.stack([policy_loss, value_loss, torch.ones_like(value_loss)])
        return logits.detach(), raw_value.detach()

    def report(self) -> str:
        """The mean losses since the last report."""
        policy, value, steps = self.losses.tolist()
        self.losses.zero_()
        return f"policy loss {policy / max(steps, 1):.3f}  value loss {value / max(steps, 1):.3f}"
