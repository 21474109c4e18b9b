"""The network in floating point, and its export to the engine's integer format."""

import struct
import zlib

import torch
from torch import Tensor, nn
from torch.nn import functional

PLANES = 16
VALUE_UNITS = 64
ACTIVATION_BITS = 8
WEIGHT_BITS = 11
# Faster by half where the processor has it, and far slower where it is emulated.
HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class HexConvolution(nn.Module):
    """A 3x3 convolution without the two corners that are no neighbours on a hex grid."""

    def __init__(self, inputs: int, outputs: int, padding: int, gain: float) -> None:
        super().__init__()
        self.padding = padding
        self.weight = nn.Parameter(torch.randn(outputs, 7 * inputs) * gain * (2 / (7 * inputs)) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        outputs, inputs = self.weight.shape[0], x.shape[1]
        kernel = functional.pad(self.weight, (inputs, inputs)).view(outputs, 3, 3, inputs)
        return functional.conv2d(x, kernel.permute(0, 3, 1, 2), self.bias, padding=self.padding)


def pool(x: Tensor) -> Tensor:
    """Each channel's mean over the board, then each one's maximum."""
    peaks = functional.max_pool2d(x, x.shape[2:]).flatten(1)
    return torch.cat([x.mean((2, 3)), peaks], 1)


class Block(nn.Module):
    """A residual block. It starts as the identity, so a trained network can be given more."""

    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        self.first = HexConvolution(channels, channels, 1, 1.0)
        self.pooling = nn.Linear(2 * channels, channels) if pools else None
        self.second = HexConvolution(channels, channels, 1, 0.0)
        if self.pooling is not None:
            nn.init.zeros_(self.pooling.weight)
            nn.init.zeros_(self.pooling.bias)

    def forward(self, x: Tensor) -> Tensor:
        inner = self.first(x).relu_()
        change = self.second(inner)
        if self.pooling is not None:
            change += self.pooling(pool(inner))[:, :, None, None]
        return change.add_(x).relu_()


class Network(nn.Module):
    """Layers are declared in the order of the weights file."""

    def __init__(self, channels: int, blocks: int) -> None:
        super().__init__()
        self.shape = (channels, blocks)
        self.stem = HexConvolution(PLANES, channels, 0, 1.0)
        self.blocks = nn.Sequential(*(Block(channels, i > 0 and i % 2 == 0) for i in range(blocks)))
        self.policy = nn.Linear(channels, 1)
        self.value_hidden = nn.Linear(2 * channels, VALUE_UNITS)
        self.value = nn.Linear(VALUE_UNITS, 1)

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        """Maps planes, channels last, to each cell's logit and the value before its tanh."""
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            trunk = self.blocks(self.stem(planes.permute(0, 3, 1, 2)).relu_()).float()
        logits = self.policy(trunk.permute(0, 2, 3, 1)).flatten(1)
        return logits, self.value(self.value_hidden(pool(trunk)).relu()).flatten()

    def export(self) -> bytes:
        """The weights file that the engine reads."""
        data = b"HEXN" + struct.pack("<3I", 1, *self.shape)
        for layer in self.modules():
            if isinstance(layer, HexConvolution | nn.Linear):
                weights = (layer.weight.detach() * 2**WEIGHT_BITS).round().clamp(-32767, 32767)
                biases = (layer.bias.detach() * 2 ** (WEIGHT_BITS + ACTIVATION_BITS)).round()
                # The engine narrows by a shift, which rounds down; half a step makes that nearest.
                if isinstance(layer, HexConvolution) or layer is self.value_hidden:
                    biases += 2 ** (WEIGHT_BITS - 1)
                data += weights.numpy().astype("<i2").tobytes() + biases.numpy().astype("<i4").tobytes()
        return data + struct.pack("<I", zlib.crc32(data))
