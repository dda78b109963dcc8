"""A whole float32 transformer layer, judged as one formula."""

import pytest

from conformance import assert_conforms
from tests.real_sizes.transformer import FAULTS, draw, in_numpy, in_torch, layer

QUICK_FAULTS = ("scores_left",)

each_direction = pytest.mark.parametrize("direction", ["forward", pytest.param("backward", marks=pytest.mark.slow)])


def check(kernel, direction, **options):
    inputs, gy = draw()
    y, gradients = kernel(inputs, gy, **options)
    if direction == "forward":
        assert_conforms(layer, y, *inputs)
    else:
        assert_conforms(layer, gradients, *inputs, grad_outputs=gy)


@each_direction
@pytest.mark.parametrize("kernel", [in_numpy, in_torch])
def test_the_layer_passes(kernel, direction):
    check(kernel, direction)


@each_direction
@pytest.mark.parametrize(
    "fault", [pytest.param(f, marks=() if f in QUICK_FAULTS else pytest.mark.slow) for f in FAULTS]
)
def test_one_bfloat16_operand_or_an_unbiased_variance_fails(fault, direction):
    with pytest.raises(AssertionError, match="does not conform"):
        check(in_numpy, direction, fault=fault)
