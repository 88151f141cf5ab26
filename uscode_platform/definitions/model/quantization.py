"""Int8 linear layers for inference on a CPU, whose result for a token does not depend on the rest of its batch."""

import warnings

import torch
from torch import Tensor, nn

_MIN_SCALE = 1e-8


class Int8Linear(nn.Module):
    """A linear layer with one scale for each output channel of its weights, and one for each token of its input."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach()
        scales = weight.abs().amax(1).clamp_min(_MIN_SCALE) / 127
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # Quantized tensors are deprecated.
            quantized = torch.quantize_per_channel(weight, scales, torch.zeros(len(scales)).long(), 0, torch.qint8)
        self._packed_weight = torch.ops.quantized.linear_prepack(quantized, None)
        self._bias = weight.new_zeros(len(weight)) if linear.bias is None else linear.bias.detach()
        self._weight_sums = quantized.dequantize().sum(1)

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2)
        minimums = rows.amin(1, keepdim=True)
        rows = rows - minimums
        ranges = rows.amax(1, keepdim=True).clamp_min_(_MIN_SCALE)
        # torch takes one scale from the whole input. Every row now spans exactly [0, 1], so that scale is constant.
        # Activations get 7 bits, because AVX2 saturates on sums of 8-bit products.
        products: Tensor = torch.ops.quantized.linear_dynamic(rows.div_(ranges), self._packed_weight, True)
        products.mul_(ranges).addcmul_(minimums, self._weight_sums).add_(self._bias)
        return products.unflatten(0, states.shape[:-1])  # type: ignore[no-any-return, no-untyped-call]


def supports_int8() -> bool:
    """Return whether torch uses the x86 kernels that `Int8Linear` is written for."""
    return torch.backends.quantized.engine in ("x86", "fbgemm")


def quantize_linear_layers(network: nn.Module) -> None:
    """Replace each linear layer of `network` with an `Int8Linear`."""
    for module in list(network.modules()):
        for name, child in module.named_children():
            if isinstance(child, nn.Linear):
                setattr(module, name, Int8Linear(child))
