import numpy as np
import pytest

from tests.refops.backends.numpy.comparison import BOTH, compare, integers, relaid

OP = "local_response_normalization"


@pytest.mark.usefixtures("any_blocks")
def test_random_shapes_and_attributes_give_the_generic_results(rng):
    for _ in range(40):
        x = relaid(rng, rng.standard_normal((*rng.integers(1, [6, 10]), *rng.integers(1, 8, rng.integers(3)))))
        attributes = {"n": rng.integers(1, 12), "k": 1.5, "alpha": 0.3, "beta": rng.choice([0.75, 1.3])}
        assert compare(OP, [x], attributes, spread=1e-12) == BOTH


def test_an_outlier_leaves_the_channels_beyond_its_reach_accurate(rng):
    x = integers(rng, 1, 12, 3)
    x[0, 0] = 1e5
    assert compare(OP, [x], {"n": 3, "alpha": 1.0}, spread=1e-6) == BOTH


@pytest.mark.parametrize(
    ("scale", "attributes"), [(1e25, {}), (np.nan, {}), (1e9, {"beta": 3.0}), (1, {"k": 0.0}), (1, {"alpha": -0.1})]
)
def test_a_divisor_that_may_be_extreme_is_left_to_the_generic_body(rng, scale, attributes):
    assert not compare(OP, [integers(rng, 2, 6, 3) * scale], attributes)


def test_a_huge_upstream_gradient_is_left_to_the_generic_body(rng):
    assert compare(OP, [integers(rng, 2, 6, 3)], {}, spread=1e-6, upstream=lambda gy: gy * 1e36) == {"forward"}
