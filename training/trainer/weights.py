"""The weights file that the engine reads, which `network/weights.rs` describes."""

import math
import struct
import zlib

import torch
from torch import Tensor, nn

from .convolution import TAPS, HexConvolution
from .model import ACTIVATION_BITS, Network

WEIGHT_BITS = 11
MAX_ACTIVATION_STEP = 5


def inputs_of(network: Network, samples: list[Tensor]) -> dict[nn.Module, Tensor]:
    """The cells that each convolution reads on those boards."""
    seen: dict[nn.Module, list[Tensor]] = {
        layer: [] for layer in network.modules() if isinstance(layer, HexConvolution)
    }

    def note(layer: nn.Module, given: tuple[Tensor, ...]) -> None:
        seen[layer].append(given[0].permute(0, 2, 3, 1).flatten(0, 2))

    hooks = [layer.register_forward_pre_hook(note) for layer in seen]
    with torch.no_grad():
        for planes in samples:
            network(planes)
    for hook in hooks:
        hook.remove()
    return {layer: torch.cat(cells).cpu() for layer, cells in seen.items() if cells}


def step_for(largest: Tensor, steps: int) -> int:
    """The fewest bits of a step with which that many reach `largest`."""
    return math.ceil(math.log2(max(float(largest) / steps, 1)))


def quantize(weights: Tensor, cells: Tensor) -> tuple[bytes, Tensor]:
    """A convolution's steps and weights, and how much their rounding lowers each unit's mean sum."""
    activation = min(step_for(cells.max().float() * 2**ACTIVATION_BITS, 255), MAX_ACTIVATION_STEP)
    step = step_for(weights.abs().max(), 127)
    counts = (weights / 2**step).round()
    lost = (weights - counts * 2**step) @ cells.mean(0, dtype=torch.float32).repeat(TAPS) * 2**ACTIVATION_BITS
    return struct.pack("<2I", activation, step) + counts.numpy().astype("i1").tobytes(), lost


def export(network: Network, samples: list[Tensor]) -> bytes:
    """In 8 bits, fitted to the planes in `samples`. Without any it is version 2, in 16."""
    inputs = inputs_of(network, samples)
    data = b"HEXN" + struct.pack("<4I", 3 if samples else 2, *network.shape)
    for layer in network.engine_layers():
        weights = (layer.weight.detach().cpu() * 2**WEIGHT_BITS).clamp(-32512, 32512)
        biases = layer.bias.detach().cpu() * 2 ** (WEIGHT_BITS + ACTIVATION_BITS)
        # The engine narrows by a shift, which rounds down; half a step makes that nearest.
        if isinstance(layer, HexConvolution) or layer is network.value_hidden:
            biases += 2 ** (WEIGHT_BITS - 1)
        if layer in inputs:
            written, lost = quantize(weights, inputs[layer])
            biases += lost
        else:
            written = weights.round().numpy().astype("<i2").tobytes()
        data += written + biases.round().numpy().astype("<i4").tobytes()
    return data + struct.pack("<I", zlib.crc32(data))
