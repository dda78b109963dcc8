import itertools

import numpy as np
import pytest

import refops
from refops.window import deconvolution_window, sliding_window
from tests.refops.backends.kernels.on_device.comparing import (
    assert_rounded,
    assert_same_bits,
    assert_same_values,
    random_bits,
    small_integers,
)

WINDOWS = [
    sliding_window((9,), 3, stride=2, pad=1, dilate=2),
    sliding_window((5, 7), (2, 3), stride=(1, 2), pad=(1, 0), pad_end=(0, 3), cover_all=True),
    sliding_window((2, 2), 1, stride=2, pad=3),
    sliding_window((0, 3), 1, stride=1, pad=1),
    sliding_window((3, 4, 5), (2, 1, 3), stride=(2, 3, 1), pad=1, dilate=(2, 1, 2)),
    deconvolution_window((3, 3), (2, 3), stride=3, pad=1, dilate=1, outsize=(4, 9)),
]
POOLS = [
    {"ksize": 2},
    {"ksize": (3, 2), "stride": (1, 2), "pad": 1},
    {"ksize": 3, "stride": 2, "pad": (1, 0), "pad_end": (0, 2), "ceil_mode": True},
    {"ksize": 1, "stride": 2, "pad": 3},
    {"ksize": (6, 7)},
]
MAX_POOLS = [*POOLS, {"ksize": 2, "stride": 1, "dilate": (2, 3), "pad": 2}, {"ksize": 4, "pad": 1, "cover_all": True}]


def test_unfold_keeps_every_bit(both, rng, dtype, laid_out):
    for window, batch, fill in itertools.product(WINDOWS, (0, 2), (0, -np.inf)):
        x = laid_out(random_bits(rng, (batch, 3, *window.size), dtype))
        assert_same_bits(*both("unfold", x, window, fill))


def test_fold(both, rng, dtype, laid_out):
    for window, batch in itertools.product(WINDOWS, (0, 2)):
        columns = laid_out(small_integers(rng, (batch, 3, *window.ksize, *window.out), dtype))
        assert_same_values(*both("fold", columns, window))


def pool(op, x, upload, laid_out, **attributes):
    """The outputs and the gradient, on the host."""
    x = refops.Variable(upload(x))
    outputs = op(x, **attributes)
    outputs = outputs if isinstance(outputs, tuple) else (outputs,)
    gy = laid_out(small_integers(np.random.default_rng(1), outputs[0].shape, x.dtype))
    return [refops.to_numpy(y) for y in (*outputs, *refops.grad(outputs[0], [x], upload(gy)))]


def test_max_pooling_breaks_ties_like_the_generic_body(backend, rng, dtype, laid_out):
    values = rng.choice([np.nan, np.inf, -np.inf, -0.0, 0, 1], (2, 3, 6, 7), p=[0.02, 0.02, 0.56, 0.1, 0.1, 0.2])
    for attributes, batch in itertools.product(MAX_POOLS, (0, 2)):
        x = laid_out(values[:batch].astype(dtype))
        y, indices, gx = pool(
            refops.max_pooling_2d, x, backend.upload_strided, laid_out, return_indices=True, **attributes
        )
        with refops.using(native="never"):
            expected = pool(refops.max_pooling_2d, x, np.asarray, laid_out, return_indices=True, **attributes)
        is_real = refops.max_pooling_2d(np.ones_like(x), **attributes) == 1
        assert_same_values(y, expected[0])
        assert_same_bits(indices, np.where(is_real, expected[1], -1))
        assert_same_values(gx, expected[2])


@pytest.mark.parametrize("count_pad", [False, True])
def test_average_pooling(backend, rng, dtype, laid_out, count_pad):
    values = rng.normal(size=(2, 3, 6, 7))
    values[1, 0, 2, 2], values[1, 1, 0, 6] = np.nan, np.inf
    for attributes, batch in itertools.product(POOLS, (0, 2)):
        x = laid_out(values[:batch].astype(dtype))
        found = pool(refops.average_pooling_2d, x, backend.upload_strided, laid_out, count_pad=count_pad, **attributes)
        wide = x.astype(np.float64)
        exact = pool(refops.average_pooling_2d, wide, np.asarray, laid_out, count_pad=count_pad, **attributes)
        for array, expected in zip(found, exact, strict=True):
            assert_rounded(array, expected, dtype, ulps=4, scale=1)


@pytest.mark.parametrize(("op", "kernel"), [("max_pooling_2d", "max_pool"), ("average_pooling_2d", "average_pool")])
def test_pooling_is_one_kernel_each_way(backend, device, op, kernel):
    with refops.trace() as calls:
        getattr(refops, op)(refops.Variable(backend.upload(np.ones((1, 1, 2, 2)))), ksize=2).backward()
    assert [call.kernel for call in calls] == [f"{device.kind}.fused_{kernel}{end}" for end in ("", "_backward")]
