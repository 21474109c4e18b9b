"""The hex convolution with its skip connection and ReLU."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from . import winograd

TAPS = 7
ONES = (1, 1)


def has_bfloat16() -> bool:
    """PyTorch's releases differ in how they tell."""
    if hasattr(torch.cpu, "get_capabilities"):
        return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return hasattr(torch.cpu, "_is_avx512_bf16_supported") and torch.cpu._is_avx512_bf16_supported()


# bfloat16 is faster by half on a processor that has it, and far slower where it is emulated.
PRECISIONS = {"cuda": torch.bfloat16, "cpu": torch.bfloat16 if has_bfloat16() else torch.float32}


class FusedConvolution(torch.autograd.Function):
    """cuDNN's one pass for all three, to which PyTorch gives no gradient."""

    @staticmethod
    def forward(
        context: Any,  # noqa: ANN401
        x: Tensor,
        kernel: Tensor,
        bias: Tensor,
        skip: Tensor | None,
        padding: tuple[int, int],
    ) -> Tensor:
        if skip is None:
            y = torch.cudnn_convolution_relu(x, kernel, bias, ONES, padding, ONES, 1)
        else:
            y = torch.cudnn_convolution_add_relu(x, kernel, skip, 1, bias, ONES, padding, ONES, 1)
        context.save_for_backward(x, kernel, y)
        context.padding = padding
        return y

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:  # noqa: ANN401
        x, kernel, y = context.saved_tensors
        *wanted, has_skip, _ = context.needs_input_grad
        gradient = torch.ops.aten.threshold_backward(gradient, y, 0)
        gradients = torch.ops.aten.convolution_backward(
            gradient, x, kernel, [len(kernel)], ONES, context.padding, ONES, False, (0, 0), 1, wanted
        )
        return *gradients, gradient if has_skip else None, None


class HexConvolution(nn.Module):
    """A 3x3 convolution without the two corners that are no neighbours on a hex grid."""

    def __init__(self, inputs: int, outputs: int, padding: int, gain: float) -> None:
        super().__init__()
        self.padding = (padding, padding)
        self.weight = nn.Parameter(torch.randn(outputs, TAPS * inputs) * gain * (2 / (TAPS * inputs)) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.frozen: list[Tensor] = []

    def operands(self) -> list[Tensor]:
        outputs = len(self.weight)
        inputs = self.weight.shape[1] // TAPS
        weight, bias = (tensor.to(PRECISIONS[tensor.device.type]) for tensor in (self.weight, self.bias))
        return [
            functional.pad(weight, (inputs, inputs)).view(outputs, 3, 3, inputs).permute(0, 3, 1, 2),
            bias,
        ]

    def freeze(self) -> None:
        """Lays the weights out once for many passes. They keep their address, as a CUDA graph needs."""
        self.frozen = self.frozen or self.operands()
        torch._foreach_copy_(self.frozen, self.operands())

    def forward(self, x: Tensor, skip: Tensor | None = None) -> Tensor:
        if self.padding == ONES and winograd.can_run(x, self.weight):
            return winograd.ResidualLayer.apply(x, self.weight, self.bias, skip)
        kernel, bias = self.frozen or self.operands()
        if x.is_cuda:
            return FusedConvolution.apply(x, kernel, bias, skip, self.padding)
        y = functional.conv2d(x, kernel, bias, padding=self.padding)
        if skip is not None:
            y.add_(skip)
        return y.relu_()
