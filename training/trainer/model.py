"""The network in floating point."""

import torch
from torch import Tensor, nn

from . import kernels
from .convolution import TAPS, HexConvolution

PLANES = 16
VALUE_UNITS = 64
ACTIVATION_BITS = 8


def pool(x: Tensor) -> Tensor:
    """Each channel's mean over the board, then each one's maximum."""
    if kernels.can_run(x):
        return kernels.Pooling.apply(x)
    cells = x.permute(0, 2, 3, 1).flatten(1, 2)
    # `max` has the cheaper gradient, and `amax` is faster without one, since it keeps no indices.
    maxima = cells.max(1).values if x.requires_grad else cells.amax(1)
    return torch.cat([cells.mean(1), maxima], 1).float()


class Block(nn.Module):
    """A residual block. It starts as the identity, so a trained network can be given more."""

    def __init__(self, channels: int, inner: int, pools: bool) -> None:
        super().__init__()
        self.first = HexConvolution(channels, inner, 1, 1.0)
        self.pooling = nn.Linear(2 * inner, channels) if pools else None
        self.second = HexConvolution(inner, channels, 1, 0.0)
        if self.pooling is not None:
            nn.init.zeros_(self.pooling.weight)
            nn.init.zeros_(self.pooling.bias)

    def forward(self, x: Tensor) -> Tensor:
        inner = self.first(x)
        return self.second(inner, x, None if self.pooling is None else self.pooling(pool(inner)))


class Network(nn.Module):
    def __init__(
        self, channels: int, blocks: int, inner: int, precision: torch.dtype = torch.bfloat16
    ) -> None:
        super().__init__()
        self.shape = (channels, blocks, inner)
        self.precision = precision
        self.stem = HexConvolution(PLANES, channels, 0, 1.0)
        self.blocks = nn.Sequential(*(Block(channels, inner, i > 0 and i % 2 == 0) for i in range(blocks)))
        self.policy = nn.Linear(channels, 1)
        self.value_hidden = nn.Linear(2 * channels, VALUE_UNITS)
        self.value = nn.Linear(VALUE_UNITS, 1)

    def engine_layers(self) -> list[HexConvolution | nn.Linear]:
        """The layers that the engine runs, in the order of the weights file."""
        inner = [layer for layer in self.blocks.modules() if isinstance(layer, HexConvolution | nn.Linear)]
        return [self.stem, *inner, self.policy, self.value_hidden, self.value]

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        """Maps planes of bytes, channels last, to each cell's logit and the value before its tanh."""
        x = planes.to(self.precision).permute(0, 3, 1, 2) / 2**ACTIVATION_BITS
        trunk = self.blocks(self.stem(x))
        logits = self.policy(trunk.permute(0, 2, 3, 1).float()).flatten(1)
        return logits, self.value(self.value_hidden(pool(trunk)).relu()).flatten()

    def load_and_grow(self, state: dict[str, Tensor]) -> None:
        """Takes over a network of this size or less. New blocks and channels change no output at first."""
        with torch.no_grad():
            for name, own in self.named_parameters():
                theirs = state.get(name)
                if theirs is None:
                    continue
                own = own[: len(theirs)]
                if own.shape != theirs.shape:
                    # The inputs come in runs of all channels: one for each tap, or for each way to pool.
                    layer = self.get_submodule(name.removesuffix(".weight"))
                    is_pooled = layer is self.value_hidden or name.endswith("pooling.weight")
                    runs = TAPS if isinstance(layer, HexConvolution) else 2 if is_pooled else 1
                    theirs = theirs.view(len(theirs), runs, -1)
                    own.zero_()
                    own = own.view(len(own), runs, -1)[..., : theirs.shape[2]]
                own.copy_(theirs)

    def freeze(self) -> None:
        for layer in self.modules():
            if isinstance(layer, HexConvolution):
                layer.freeze(self.precision)
