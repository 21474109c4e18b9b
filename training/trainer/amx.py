"""The network's gradient on a processor's matrix unit, by the library in `training/amx`."""

import ctypes
import functools
import os

import torch
from torch import Tensor

from .model import Network
from .replay import Batch

CHANNELS = 32


class TrainingBatch(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_size_t) for name in ("boards", "side")),
        *((name, ctypes.c_void_p) for name in ("planes", "policy", "value")),
    )


@functools.cache
def library() -> ctypes.CDLL:
    """`training/train` builds it, and says where."""
    return ctypes.CDLL(os.environ["HEX_AMX"])


def can_run(network: Network) -> bool:
    channels, _, inner = network.shape
    if "HEX_AMX" not in os.environ or not hasattr(library(), "is_available"):
        return False
    library().is_available.restype = ctypes.c_bool
    return channels == inner == CHANNELS and library().is_available()


def set_gradients(network: Network, batches: list[Batch], value_weight: float) -> Tensor:
    """As `backward` would for the mean loss. Returns the policy's loss and the value's."""
    parameters = list(network.parameters())
    flat = torch.cat([parameter.detach().flatten() for parameter in parameters])
    gradient = torch.empty_like(flat)
    losses = torch.empty(2)
    held = [
        (batch.planes.contiguous(), batch.policy.contiguous(), batch.value.contiguous()) for batch in batches
    ]
    boards = [TrainingBatch(len(each[0]), each[0].shape[1] - 2, *map(Tensor.data_ptr, each)) for each in held]
    library().learn(
        ctypes.c_void_p(flat.data_ptr()),
        ctypes.c_void_p(gradient.data_ptr()),
        ctypes.c_size_t(len(flat)),
        (TrainingBatch * len(boards))(*boards),
        ctypes.c_size_t(len(boards)),
        ctypes.c_float(value_weight),
        ctypes.c_void_p(losses.data_ptr()),
    )
    for parameter, part in zip(
        parameters, gradient.split([each.numel() for each in parameters]), strict=True
    ):
        parameter.grad = part.view_as(parameter)
    return losses
