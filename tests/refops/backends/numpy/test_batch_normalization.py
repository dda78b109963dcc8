import numpy as np
import pytest

import refops
from conformance.inputs.layouts import LAYOUTS, lay_out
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


@pytest.mark.usefixtures("any_blocks")
@pytest.mark.parametrize("offsets", [(0, 0, 0), (0.1, -0.1, 0.05), (0, 3, 1e3), (1e7, 0, -1e6)])
def test_every_offset_is_as_accurate_as_none(rng, offsets):
    x, gamma, beta = normal_inputs(rng, (3, 3, 1100))
    inputs = [x + np.float32(offsets)[:, None], gamma, beta]
    gy = rng.standard_normal(x.shape).astype(np.float32) + 1

    def results(dtype):
        xs = [refops.Variable(array.astype(dtype)) for array in inputs]
        y, mean, var = refops.batch_normalization(*xs, return_statistics=True)
        return [result.array for result in (y, mean, var, refops.grad(y, xs, gy.astype(dtype))[0])]

    with refops.using(native="never"):
        expected = results(np.float64)
    for found, exact in zip(results(np.float32), expected, strict=True):
        np.testing.assert_allclose(found, exact, rtol=0, atol=5e-7 * np.abs(exact).max(initial=1))


_VIEWS = {
    **{name: lambda x, name=name: lay_out(x, name) for name in LAYOUTS if name != "broadcast"},
    "flipped": lambda x: np.flip(np.flip(x).copy()),
    "every other": lambda x: np.repeat(x, 2, -1)[..., ::2],
    "one pixel repeated": lambda x: np.broadcast_to(x[..., :1, :1], x.shape),
    "one channel repeated": lambda x: np.broadcast_to(x[:, :1], x.shape),
}


@pytest.mark.parametrize("view", _VIEWS.values(), ids=_VIEWS)
@pytest.mark.parametrize("offset", [0, 3])
def test_every_layout_is_as_accurate_as_a_contiguous_array(rng, view, offset):
    """Equal terms make the rounding errors of a sum in sequence pile up."""
    x, gy = (rng.choice(np.float32([-1.1, 1.1]) + offset, (2, 2, 128, 128)) for _ in range(2))

    def results(x, gy):
        xs = [refops.Variable(array) for array in (x, np.float32([1, -2]), np.float32([0.3, 0]))]
        y, mean, var = refops.batch_normalization(*xs, return_statistics=True)
        return [result.array for result in (y, mean, var, *refops.grad(y, xs, gy))]

    for arrays in (view(x), gy), (x, view(gy)):
        for found, expected in zip(results(*arrays), results(*map(np.copy, arrays, "CC")), strict=True):
            np.testing.assert_allclose(found, expected, rtol=0, atol=5e-7 * np.abs(expected).max(initial=1))


@pytest.mark.parametrize("value", [0.1, 12345.678, -3.3e9])
def test_a_constant_channel_gives_beta(value):
    x, gamma, beta = np.full((7, 2, 333), value, np.float32), np.float32([1, -2]), np.float32([0.3, 0])
    y, mean, var = refops.batch_normalization(x, gamma, beta, return_statistics=True)
    assert (y == beta[:, None]).all()
    assert (mean.tolist(), var.tolist()) == ([x.flat[0]] * 2, [0, 0])


def test_the_size_of_numpys_buffer_is_left_as_it_was(rng):
    before = np.getbufsize()
    assert compare(OP, normal_inputs(rng, (2, 2, 2000)), {}, spread=1e-5) == BOTH
    assert np.getbufsize() == before
