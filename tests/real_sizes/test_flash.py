"""Half-precision flash attention over 8,192 keys, with no precision declared."""

import pytest

from conformance import assert_conforms
from tests.real_sizes.flash import FAULTS, problem

DIRECTIONS = ("forward", "backward")


def everywhere(*quick):
    """Each dtype, causal and not. Those that `quick` does not list are slow."""
    grid = [(dtype, causal) for dtype in ("float16", "bfloat16") for causal in (False, True)]
    return pytest.mark.parametrize(
        ("dtype", "causal"), [pytest.param(*at, marks=() if at in quick else pytest.mark.slow) for at in grid]
    )


@everywhere(("float16", False), ("bfloat16", True))
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_flash_attention_passes(direction, dtype, causal):
    made = problem(direction, dtype, causal)
    assert_conforms(made.op, made.result, *made.inputs, **made.options)


@everywhere(("bfloat16", True))
@pytest.mark.parametrize("direction", ["forward", pytest.param("backward", marks=pytest.mark.slow)])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_it_fails(fault, direction, dtype, causal):
    made = problem(direction, dtype, causal, fault)
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms(made.op, made.result, *made.inputs, **made.options)
