import math

import ml_dtypes
import numpy as np
import pytest

from refops.backends.kernels.source import BINARY, COMPARISONS, UNARY
from refops.device import HOST, backend_of
from refops.dtypes import HALVES
from tests.refops.backends.kernels.on_device.comparing import (
    SHAPES,
    assert_rounded,
    assert_same_bits,
    assert_same_values,
    random_bits,
    small_integers,
)

EXACT = ("negative", "absolute", "sign", "binade", "maximum", *COMPARISONS)
CORRECTLY_ROUNDED = ("add", "subtract", "multiply", "divide", "sqrt")
ULPS = 4  # the harness allows a function 8 unit roundoffs


def edges(dtype):
    info = ml_dtypes.finfo(dtype)
    sizes = [0, info.smallest_normal, 1e-4, 0.5, 1, 2, 3, 9, 20, 87, 88.5, 104, 700, 709.5, 800, info.max, np.inf]
    return np.array([np.nan, *(sign * float(size) for size in sizes for sign in (1, -1))]).astype(dtype)


def check(run, name, *xs):
    __tracebackhide__ = True
    host, found = backend_of(HOST).primitives, run("elementwise", name, *xs)
    if name in EXACT:
        assert_same_values(found, host.elementwise(name, *xs))
    else:
        exact = host.elementwise(name, *(x.astype(np.float64) for x in xs))
        ulps = ULPS if name not in CORRECTLY_ROUNDED else 0.5
        assert_rounded(found, _erfc(xs[0]) if name == "erfc" else exact, xs[0].dtype, ulps)


def _erfc(x):
    """SciPy's loses digits in the tail."""
    return np.vectorize(math.erfc)(x.astype(np.float64))


@pytest.mark.parametrize("name", UNARY)
def test_functions_of_one_float(run, rng, dtype, name):
    spread = rng.standard_normal(3000) * 10.0 ** rng.integers(-6, 3, 3000)
    check(run, name, np.concatenate([edges(dtype), spread.astype(dtype)]))


@pytest.mark.parametrize("name", [*BINARY, *COMPARISONS])
def test_functions_of_two_floats(run, rng, dtype, name):
    check(run, name, edges(dtype)[:, None], edges(dtype))
    check(run, name, *(rng.standard_normal((2, 3000)) * 5).astype(dtype))


@pytest.mark.parametrize("name", EXACT)
def test_selecting_and_comparing_see_subnormals(run, dtype, name):
    tiny = np.array([0, 1, 2, 9], f"u{dtype.itemsize}").view(dtype)
    x = np.concatenate([tiny, -tiny])
    check(run, name, *([x] if name in UNARY else [x[:, None], x]))


@pytest.mark.parametrize("half", HALVES, ids=str)
@pytest.mark.parametrize("name", ["sigmoid", "softplus"])
def test_half_precision_rounds_once(run, half, name):
    x = np.linspace(-12, 12, 4001).astype(half)
    assert_same_bits(run("elementwise", name, x), run("elementwise", name, x.astype(np.float32)).astype(half))


@pytest.mark.parametrize("name", ["add", "subtract", "multiply", *COMPARISONS])
def test_int64_is_exact(both, rng, name):
    x = np.concatenate([random_bits(rng, (30,), np.dtype(np.int64)), [2**53, 2**53 + 1]])
    assert_same_bits(*both("elementwise", name, x[:, None], x))


def test_any_shape_and_layout(both, rng, dtype, laid_out):
    for shape in SHAPES:
        x = laid_out(small_integers(rng, shape, dtype))
        assert_same_values(*both("elementwise", "negative", x))
        for other in shape, (), shape[1:], (2, *[1] * len(shape)):
            y = small_integers(rng, other, dtype)
            assert_same_values(*both("elementwise", "subtract", x, y))
            assert_same_values(*both("elementwise", "less", y, x))


def test_more_axes_than_a_walk_holds(both, rng):
    x = small_integers(rng, (2,) * 13, np.float32).transpose()[(None,) * 10]
    assert_same_values(*both("elementwise", "subtract", x, small_integers(rng, (2, 1) * 6, np.float32)))
