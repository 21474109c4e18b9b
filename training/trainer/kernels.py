"""A layer and the pooling on the processor, by the kernels in `training/convolve`."""

import ctypes
import functools
import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

GROUP = 32


class Activations(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_size_t) for name in ("boards", "side", "channels")),
        ("cells", ctypes.c_void_p),
    )


@functools.cache
def library() -> ctypes.CDLL:
    """`training/train` builds it for this processor, in the folder of its Python."""
    return np.ctypeslib.load_library("libhex_convolve", Path(sys.prefix) / "native/release")


def can_run(x: Tensor) -> bool:
    return bool(x.is_cpu and x.dtype == torch.bfloat16)


def argument_of(tensor: Tensor | None) -> object:
    if tensor is None:
        return None
    if tensor.dim() < 4:
        assert tensor.dtype == torch.float32 and tensor.is_contiguous()
        return ctypes.c_void_p(tensor.data_ptr())
    assert tensor.dtype == torch.bfloat16 and tensor.is_contiguous(memory_format=torch.channels_last)
    boards, channels, side, _ = tensor.shape
    return ctypes.byref(Activations(boards, side, channels, tensor.data_ptr()))


def run(name: str, *tensors: Tensor | None) -> None:
    getattr(library(), name)(*map(argument_of, tensors))


class ResidualLayer(torch.autograd.Function):
    """Each board has biases of its own."""

    @staticmethod
    def forward(context: Any, x: Tensor, weight: Tensor, biases: Tensor, skip: Tensor | None) -> Tensor:  # noqa: ANN401
        y = x.new_empty(len(x), *x.shape[2:], len(weight)).permute(0, 3, 1, 2)
        run("layer_forward", x, weight, biases.contiguous(), skip, y)
        context.save_for_backward(x, weight, y)
        return y

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:  # noqa: ANN401
        x, weight, y = context.saved_tensors
        gradients = torch.empty_like(x), torch.empty_like(weight), weight.new_empty(y.shape[:2])
        grad_skip = torch.empty_like(y)
        gradient = gradient.contiguous(memory_format=torch.channels_last)
        run("layer_backward", x, weight, y, gradient, *gradients, grad_skip)
        return *gradients, grad_skip if context.needs_input_grad[3] else None


class Pooling(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor) -> Tensor:  # noqa: ANN401
        pooled = torch.empty(len(x), 2 * x.shape[1])
        run("pool_forward", x, pooled)
        context.save_for_backward(x, pooled)
        return pooled

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:  # noqa: ANN401
        x, pooled = context.saved_tensors
        grad_x = torch.empty_like(x)
        run("pool_backward", x, pooled, gradient.contiguous(), grad_x)
        return grad_x
