import ml_dtypes
import numpy as np
import pytest

import refops
from tests.refops.backends.kernels.on_device.comparing import assert_rounded

pytestmark = pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32])


def check(backend, op, inputs, gy, **attributes):
    """The kernels compute in double, so each result is the rounding of the generic body's in float64."""

    def results(upload):
        variables = [refops.Variable(upload(x)) for x in inputs]
        with refops.trace() as calls:
            y = op(*variables, **attributes)
            return [refops.to_numpy(x) for x in (y, *refops.grad(y, variables, upload(gy)))], calls

    with refops.using(native="never"):
        exact, _ = results(lambda x: x.astype(np.float64))
    found, calls = results(backend.upload_strided)
    assert ["fused" in call.kernel for call in calls] == [True, True]
    for result, expected, like in zip(found, exact, [gy, *inputs], strict=True):
        assert_rounded(result, expected, like.dtype, 1, np.abs(expected).max() / 1000)


@pytest.mark.parametrize("shape", [(5, 3), (3, 300, 2), (3, 2, 50, 61)], ids=["rows", "many-channels", "in-parts"])
def test_batch_normalization(backend, rng, dtype, shape):
    x, gy = (rng.normal(offset, 1, shape).astype(dtype)[::-1] for offset in (30, 0))
    gamma, beta = rng.normal(size=shape[1]).astype(np.float32), rng.normal(size=shape[1]).astype(dtype)
    check(backend, refops.batch_normalization, [x, gamma, beta], gy, eps=0.01)


@pytest.mark.parametrize("n", [1, 4, 5, 99])
def test_local_response_normalization(backend, rng, dtype, n):
    x, gy = (rng.normal(size=(2, 7, 5, 9)).astype(dtype)[..., ::2] for _ in range(2))
    check(backend, refops.local_response_normalization, [x], gy, n=n, k=1.5, alpha=0.3, beta=0.6)


def test_squares_that_overflow_the_dtype(backend, rng, dtype):
    x = (rng.uniform(-0.5, 0.5, (9, 4)) * float(ml_dtypes.finfo(dtype).max)).astype(dtype)
    gy, ones = rng.normal(size=x.shape).astype(dtype), np.ones(4, dtype)
    check(backend, refops.batch_normalization, [x, ones, ones], gy)
    check(backend, refops.local_response_normalization, [x], gy, alpha=1, beta=0.5)
