import numpy as np
import pytest

from tests.refops.backends.numpy.comparison import BOTH, compare, integers, relaid

UPSTREAMS = {"both": lambda gc, gh: (gc, gh), "c": lambda gc, gh: (gc, None), "h": lambda gc, gh: (None, gh)}


@pytest.mark.usefixtures("any_blocks")
@pytest.mark.parametrize("upstream", UPSTREAMS.values(), ids=UPSTREAMS)
def test_random_shapes_give_the_generic_results(rng, upstream):
    for _ in range(15):
        rows, spare, units = rng.integers([1, 0, 1], [12, 3, 10])
        rest = rng.integers(1, 4, rng.integers(3))
        shapes = (rows + spare, units, *rest), (rows, 4 * units, *rest)
        inputs = [relaid(rng, rng.standard_normal(shape)) for shape in shapes]
        assert compare("lstm", inputs, {}, spread=1e-12, upstream=upstream) == BOTH


@pytest.mark.parametrize("gate", range(4))
@pytest.mark.parametrize("value", [-30, 30, np.inf])
def test_a_saturated_gate_keeps_its_relative_accuracy(gate, value):
    x = np.ones((2, 12), np.float32)
    x[:, gate::4] = value
    inputs = [np.full((2, 3), 20, np.float32), x]
    assert compare("lstm", inputs, {}, rtol=1e-4, upstream=lambda gc, gh: (abs(gc), abs(gh))) == BOTH


@pytest.mark.parametrize("value", [-100, -np.inf, np.nan])
def test_a_gate_whose_exponential_is_not_finite_is_left_to_the_generic_body(rng, value):
    x = integers(rng, 2, 12)
    x[1, 5] = value
    assert not compare("lstm", [integers(rng, 2, 3), x], {})
