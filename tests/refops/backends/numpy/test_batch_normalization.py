import numpy as np
import pytest

from tests.refops.backends.numpy.comparison import BOTH, compare, relaid

OP = "batch_normalization"


def normal_inputs(rng, shape, dtype=np.float32):
    return [relaid(rng, rng.standard_normal(size).astype(dtype)) for size in (shape, shape[1], shape[1])]


@pytest.mark.usefixtures("any_blocks")
def test_random_shapes_give_the_generic_results(rng):
    for _ in range(40):
        shape = (rng.integers(3, 7), rng.integers(1, 12), *rng.integers(1, 6, rng.integers(4)))
        attributes = {"eps": rng.choice([1e-5, 0.3]), "return_statistics": bool(rng.integers(2))}
        assert compare(OP, normal_inputs(rng, shape, np.float64), attributes, spread=1e-10) == BOTH


@pytest.mark.parametrize("shape", [(4, 3, 50), (200_000, 2)])
def test_a_large_offset_costs_no_accuracy(rng, shape):
    x, gamma, beta = normal_inputs(rng, shape)
    assert compare(OP, [x + 1e5, gamma, beta], {"return_statistics": True}, spread=1e-5) == BOTH


@pytest.mark.parametrize(
    ("x_scale", "gamma_scale", "eps"), [(1e25, 1, 1e-5), (1e-25, 1, 0), (1e10, 1e-35, 1e-5), (np.nan, 1, 1e-5)]
)
def test_extreme_scales_are_left_to_the_generic_body(rng, x_scale, gamma_scale, eps):
    x, gamma, beta = normal_inputs(rng, (4, 3, 5))
    assert not compare(OP, [x * x_scale, gamma * gamma_scale, beta * 0], {"eps": eps})


@pytest.mark.parametrize("scale", [1e30, 1e-33])
def test_an_extreme_upstream_gradient_is_left_to_the_generic_body(rng, scale):
    x, gamma, beta = normal_inputs(rng, (4, 3, 5))
    assert compare(OP, [x * 1e10, gamma * 1e6, beta], {}, spread=1e-5, upstream=lambda gy: gy * scale) == {"forward"}
