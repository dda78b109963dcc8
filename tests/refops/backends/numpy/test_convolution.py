import numpy as np
import pytest

from tests.refops.backends.numpy.comparison import BOTH, compare, geometries, integers


@pytest.mark.usefixtures("any_blocks")
def test_random_geometry_gives_the_generic_results(rng):
    native = 0
    for size, ksize, attributes in geometries(rng, 100, "cover_all"):
        images, groups, inputs, outputs = rng.integers(1, [6, 6, 4, 4]).tolist()
        x, W = integers(rng, images, groups * inputs, *size), integers(rng, groups * outputs, inputs, *ksize)
        bias = [integers(rng, len(W))] if rng.integers(2) else []
        native += compare("convolution_2d", [x, W, *bias], attributes | {"groups": groups}) == BOTH
    assert native > 90


def test_depthwise_at_a_size_that_fills_real_blocks(rng):
    inputs = [integers(rng, 3, 41, 40, 40), integers(rng, 41, 1, 3, 3), integers(rng, 41)]
    assert compare("convolution_2d", inputs, {"pad": 1, "groups": 41}) == BOTH


@pytest.mark.parametrize("outputs", [2, 5])
@pytest.mark.parametrize("constants", [(0,), (1,), (2,), (0, 1)])
def test_some_gradients_alone(rng, outputs, constants):
    inputs = [integers(rng, 2, 3, 6, 5), integers(rng, outputs, 3, 3, 2), integers(rng, outputs)]
    assert compare("convolution_2d", inputs, {"pad": 1}, constants=constants) == BOTH


@pytest.mark.parametrize("outputs", [2, 5])
@pytest.mark.parametrize("position", [0, 1])
@pytest.mark.parametrize("value", [np.inf, np.nan])
def test_a_value_that_is_not_finite_reaches_only_its_own_windows(rng, outputs, position, value):
    inputs = [integers(rng, 2, 3, 6, 5), integers(rng, outputs, 3, 3, 2)]
    inputs[position][1, 0, 0, 0] = value
    assert compare("convolution_2d", inputs, {}) == {"forward"}


def test_half_precision_runs_the_kernel_in_float32(rng):
    inputs = [integers(rng, 2, 300, 4, 4).astype(np.float16) + 4, integers(rng, 2, 300, 2, 2) + 4]
    assert compare("convolution_2d", inputs, {}) == BOTH


@pytest.mark.parametrize(("x", "W"), [((0, 2, 4, 4), (3, 2, 2, 2)), ((2, 0, 4, 4), (3, 0, 2, 2)), ((1, 1, 7, 7),) * 2])
def test_empty_arrays_and_a_single_window_are_left_to_the_generic_body(rng, x, W):
    assert not compare("convolution_2d", [integers(rng, *x), integers(rng, *W)], {})
