"""Int8 linear layers."""

import pytest
import torch

from uscode_platform.definitions.model.quantization import Int8Linear, supports_int8

pytestmark = pytest.mark.skipif(not supports_int8(), reason="torch has no x86 int8 kernels here")


@pytest.mark.parametrize("has_bias", [True, False])
@torch.inference_mode()
def test_output_is_close_to_float32_and_independent_of_the_batch(has_bias):
    torch.manual_seed(0)
    linear, states = torch.nn.Linear(64, 48, bias=has_bias), torch.randn(5, 7, 64)
    states[0] *= 1000
    states[1, 0] = 2
    layer = Int8Linear(linear)
    assert torch.allclose(layer(states)[1:], linear(states)[1:], atol=0.05)
    assert torch.equal(layer(states)[2:3], layer(states[2:3]))
