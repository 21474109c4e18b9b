"""The hex convolution with its skip connection and ReLU."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from . import kernels

TAPS = 7
ONES = (1, 1)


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

    def operands(self, precision: torch.dtype) -> list[Tensor]:
        outputs = len(self.weight)
        inputs = self.weight.shape[1] // TAPS
        weight, bias = (tensor.to(precision) for tensor in (self.weight, self.bias))
        return [
            functional.pad(weight, (inputs, inputs)).view(outputs, 3, 3, inputs).permute(0, 3, 1, 2),
            bias,
        ]

    def freeze(self, precision: torch.dtype) -> None:
        """Lays the weights out once for many passes. They keep their address, as a CUDA graph needs."""
        self.frozen = self.frozen or self.operands(precision)
        torch._foreach_copy_(self.frozen, self.operands(precision))

    def forward(self, x: Tensor, skip: Tensor | None = None, board_biases: Tensor | None = None) -> Tensor:
        if kernels.can_run(x):
            biases = self.bias.expand(len(x), -1) if board_biases is None else self.bias + board_biases
            if self.padding == ONES:
                return kernels.ResidualLayer.apply(x, self.weight, biases, skip)
            return self.without_padding(x, biases)
        if board_biases is not None:
            skip = skip + board_biases.to(x.dtype)[:, :, None, None]
        kernel, bias = self.frozen or self.operands(x.dtype)
        if x.is_cuda:
            return FusedConvolution.apply(x, kernel, bias, skip, self.padding)
        y = functional.conv2d(x, kernel, bias, padding=self.padding)
        if skip is not None:
            y.add_(skip)
        return y.relu_()

    def without_padding(self, x: Tensor, biases: Tensor) -> Tensor:
        """The kernel takes whole groups of channels, and pads every board. So the border is cut off again."""
        spare = (0, -x.shape[1] % kernels.GROUP)
        weight = functional.pad(self.weight.view(len(self.weight), TAPS, -1), spare).flatten(1)
        x = functional.pad(x.permute(0, 2, 3, 1), spare).permute(0, 3, 1, 2)
        y = kernels.ResidualLayer.apply(x, weight, biases, None)
        return y.permute(0, 2, 3, 1)[:, 1:-1, 1:-1].contiguous().permute(0, 3, 1, 2)
