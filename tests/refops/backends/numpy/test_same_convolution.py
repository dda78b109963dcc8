import numpy as np
import pytest

import refops
from tests.refops.backends.numpy.comparison import BOTH, compare, integers, pair

OP = "convolution_2d"


def is_shifted(inputs, attributes):
    with refops.trace() as calls:
        refops.convolution_2d(*inputs, **attributes)
    return calls[0].kernels == ["numpy.shifted_convolution"]


@pytest.mark.usefixtures("any_blocks")
def test_random_geometry_gives_the_generic_results(rng):
    shifted = 0
    for _ in range(60):
        size, dilate = pair(rng, 2, 12), pair(rng, 1, 2)
        ksize = pair(rng, 2, 4) if rng.integers(6) else (1, 1)
        reach = (np.array(ksize) - 1) * dilate
        pad = rng.integers(reach + 1)
        images, groups, inputs, outputs = rng.integers(1, [6, 6, 4, 4]).tolist()
        attributes = {"pad": tuple(pad.tolist()), "pad_end": tuple((reach - pad).tolist())}
        attributes |= {"dilate": dilate, "groups": groups}
        x, W = integers(rng, images, groups * inputs, *size), integers(rng, groups * outputs, inputs, *ksize)
        arrays = [x, W, integers(rng, len(W))][: rng.integers(2, 4)]
        shifted += compare(OP, arrays, attributes) == BOTH and is_shifted(arrays, attributes)
    assert shifted > 25


@pytest.mark.parametrize(("groups", "outputs", "inputs"), [(4, 1, 1), (2, 3, 3), (1, 8, 8), (1, 2, 8)])
@pytest.mark.parametrize("ksize", [(1, 3), (1, 7), (3, 1), (7, 1), (1, 1), (3, 3), (5, 5)])
def test_a_kernel_of_one_row_or_column_is_left_to_im2col(rng, groups, outputs, inputs, ksize):
    arrays = [integers(rng, 1, groups * inputs, 8, 8), integers(rng, groups * outputs, inputs, *ksize)]
    assert is_shifted(arrays, {"pad": (ksize[0] // 2, ksize[1] // 2), "groups": groups}) == (ksize[0] == ksize[1])


@pytest.mark.parametrize(
    ("groups", "filters", "expected"),
    [
        (1, (1, 1, 5, 5), False),
        (1, (1, 16, 3, 3), False),
        (1, (8, 3, 3, 3), False),
        (4, (4, 4, 3, 3), False),
        (4, (4, 1, 3, 7), False),
        (4, (4, 1, 7, 3), True),
        (1, (3, 3, 3, 7), True),
    ],
)
def test_few_channels_are_shifted_only_where_that_is_quicker(rng, groups, filters, expected):
    arrays = [integers(rng, 1, groups * filters[1], 8, 8), integers(rng, *filters)]
    assert is_shifted(arrays, {"pad": (filters[2] // 2, filters[3] // 2), "groups": groups}) == expected


@pytest.mark.parametrize("value", [np.inf, np.nan])
@pytest.mark.parametrize("pixel", [(0, 0), (2, 4), (5, 2)])
def test_a_pixel_that_is_not_finite_reaches_only_its_own_windows(rng, value, pixel):
    def spoiled(array):
        array[1, 0, *pixel] = value
        return array

    x, W = integers(rng, 2, 3, 6, 5), integers(rng, 2, 3, 3, 3)
    assert compare(OP, [x, W], {"pad": 1}, upstream=spoiled, constants=[1]) == BOTH
    assert compare(OP, [x, W], {"pad": 1}, upstream=spoiled) == {"forward"}
    assert compare(OP, [spoiled(x), W], {"pad": 1}) == {"forward"}
    assert is_shifted([x, W], {"pad": 1})


def test_an_infinite_weight_times_padding_is_nan():
    inputs = [np.ones((1, 1, 4, 4), np.float32), np.ones((2, 1, 3, 3), np.float32)]
    assert is_shifted(inputs, {"pad": 1})
    inputs[1][..., 0, 1] = np.inf
    assert np.isnan(refops.convolution_2d(*inputs, pad=1)[..., 0, :]).all()
