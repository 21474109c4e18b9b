"""Muon on centred inputs.

The network has no normalisation, and all that a layer reads comes from a ReLU, so it has a large mean.
A step along that mean shifts a unit in every cell at once, and a unit that is never on gets no gradient
to come back by. So each bias cancels the effect of its weights' step on the mean input.
"""

import torch
from torch import Tensor, nn

from .convolution import HexConvolution

MOMENTUM = 0.95
# Bounds the noise that the steps leave in a block, which training could otherwise mute by switching it off.
WEIGHT_DECAY = 0.1
# A step has this spectral norm for each unit of the learning rate.
GAIN = 3.0
# The means span about this many batches, and are taken from this many boards of each.
MEMORY = 20
BOARDS_PER_MEAN = 16


def orthogonalized(matrices: Tensor) -> Tensor:
    """Muon's Newton-Schulz steps. PyTorch's own Muon does them in bfloat16, which CPUs are slow at."""
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = x @ x.mT
        x = x.baddbmm(gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


class LayerGroup:
    """Layers of one shape, which are stepped together. A bias is the weight of a last input of 1."""

    def __init__(self, layers: list[HexConvolution | nn.Linear]) -> None:
        self.layers = layers
        weight = layers[0].weight
        outputs, inputs = weight.shape
        self.momentum = weight.new_zeros(len(layers), outputs, inputs + 1)
        self.means = weight.new_zeros(len(layers), 1, inputs + 1)
        for layer, means in zip(layers, self.means[:, 0, :-1], strict=True):
            layer.register_forward_pre_hook(
                lambda layer, given, to=means: update_input_means(layer, given[0], to)
            )

    def step(self, rate: Tensor) -> None:
        weights = [layer.weight for layer in self.layers]
        biases = [layer.bias for layer in self.layers]
        gradient = joined([weight.grad for weight in weights], [bias.grad for bias in biases])
        gradient -= gradient[..., -1:] * self.means
        self.momentum.mul_(MOMENTUM).add_(gradient)
        direction = orthogonalized(gradient + MOMENTUM * self.momentum)
        direction[..., -1:] -= direction @ self.means.mT
        change = rate * (GAIN * direction + WEIGHT_DECAY * joined(weights, biases))
        torch._foreach_sub_(weights + biases, change[..., :-1].unbind() + change[..., -1].unbind())


def joined(weights: list[Tensor], biases: list[Tensor]) -> Tensor:
    return torch.cat([torch.stack(weights), torch.stack(biases)[..., None]], 2)


def update_input_means(layer: nn.Module, x: Tensor, means: Tensor) -> None:
    x = x[:BOARDS_PER_MEAN].detach()
    channels_last = x.permute(0, 2, 3, 1) if isinstance(layer, HexConvolution) else x
    seen = channels_last.flatten(0, -2).mean(0, dtype=torch.float32)
    means.view(-1, len(seen)).lerp_(seen, 1 / MEMORY)


def groups_of(layers: list[HexConvolution | nn.Linear]) -> list[LayerGroup]:
    alike: dict[tuple[int, ...], list[HexConvolution | nn.Linear]] = {}
    for layer in layers:
        alike.setdefault(layer.weight.shape, []).append(layer)
    return [LayerGroup(group) for group in alike.values()]


def live_share(groups: list[LayerGroup]) -> float:
    """The share of all layers' inputs that are not always zero."""
    means = torch.cat([group.means[..., :-1].flatten() for group in groups])
    return float((means > 1e-4).float().mean())
