import numpy as np
import pytest

import refops
from tests.refops.backends.kernels.on_device.comparing import assert_same_values, small_integers


@pytest.mark.parametrize(
    ("batch", "bias", "geometry"),
    [
        (2, True, {"pad": 1}),
        (2, False, {"stride": (2, 3), "dilate": (2, 1), "pad": (0, 4), "cover_all": True}),
        (1, True, {"stride": 2, "dilate": (1, 3), "pad": (3, 0), "pad_end": (0, 2)}),
        (0, True, {}),
    ],
)
def test_depthwise_convolution_matches_the_generic_body(backend, rng, dtype, laid_out, batch, bias, geometry):
    shapes = [(batch, 3, 7, 9), (3, 1, 3, 2), (3,)][: 2 + bias]
    inputs = [laid_out(small_integers(rng, shape, dtype)) for shape in shapes]

    def results(upload):
        variables = [refops.Variable(upload(x)) for x in inputs]
        with refops.trace() as calls:
            y = refops.convolution_2d(*variables, groups=3, **geometry)
            gy = upload(small_integers(np.random.default_rng(1), y.shape, dtype))
            return [refops.to_numpy(x) for x in (y, *refops.grad(y, variables, gy))], calls

    with refops.using(native="never"):
        exact, _ = results(np.asarray)
    found, calls = results(backend.upload_strided)
    assert ["fused_depthwise" in call.kernel for call in calls] == [True, True]
    for result, expected in zip(found, exact, strict=True):
        assert_same_values(result, expected)
