"""A layer on the processor, by the kernel in `training/convolve`."""

import ctypes
import functools
import os
from typing import Any

import torch
from torch import Tensor

CHANNELS = (32, 64)


class LayerCall(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_size_t) for name in ("boards", "side", "channels")),
        *((name, ctypes.c_void_p) for name in ("weights", "input", "output")),
    )


@functools.cache
def kernel() -> ctypes.CDLL | None:
    """`training/train` builds it for this processor, and says where."""
    path = os.environ.get("HEX_CONVOLVE")
    return ctypes.CDLL(path) if path else None


def can_run(x: Tensor, weight: Tensor) -> bool:
    fits = x.shape[1] == len(weight) and len(weight) in CHANNELS and x.shape[2] == x.shape[3]
    return fits and x.is_cpu and x.dtype == torch.float32 and kernel() is not None


def channels_last(x: Tensor) -> Tensor:
    return x.contiguous(memory_format=torch.channels_last)


def run(name: str, x: Tensor, weight: Tensor, y: Tensor, *buffers: Tensor | None) -> None:
    call = LayerCall(len(x), x.shape[2], x.shape[1], weight.data_ptr(), x.data_ptr(), y.data_ptr())
    addresses = [ctypes.c_void_p(None if buffer is None else buffer.data_ptr()) for buffer in buffers]
    getattr(kernel(), name)(ctypes.byref(call), *addresses)


class ResidualLayer(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None) -> Tensor:  # noqa: ANN401
        x = channels_last(x)
        y = torch.empty_like(x)
        run("forward", x, weight, y, bias, None if skip is None else channels_last(skip))
        context.save_for_backward(x, weight, bias, y)
        return y

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:  # noqa: ANN401
        x, weight, bias, y = context.saved_tensors
        *gradients, grad_skip = map(torch.empty_like, (x, weight, bias, y))
        run("backward", x, weight, y, channels_last(gradient), *gradients, grad_skip)
        return *gradients, grad_skip if context.needs_input_grad[3] else None
