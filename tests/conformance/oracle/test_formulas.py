"""A user's own formula: NumPy's surface has NumPy's values, the right derivatives, and bounds that hold."""

import math
import subprocess
import sys

import numpy as np
import pytest
from scipy import special

from conformance.oracle import Unbounded, evaluate
from conformance.specs import SPECS, spec


def written_in_place(x, y):
    out = np.zeros_like(x)
    out[:, ::2] = x[:, 1::2]
    out[0] += y[1]
    out *= y
    return out


FORMULAS = {
    "operators": lambda x, y: (-x + 2) * y / (3 + abs(y)) - 1 / (2 + x**2) + 2**x + (+x) ** 3,
    "exponentials": lambda x, y: np.exp(x) + np.expm1(y) + np.exp2(x) + np.logaddexp(x, y) + np.logaddexp(0, y),
    "logarithms": lambda x, y: np.log(x * x + 1) + np.log1p(y * y) + np.log2(2 + x * x) + np.log10(2 + y * y),
    "roots": lambda x, y: np.sqrt(np.square(x) + 1) + np.hypot(x, y) + np.reciprocal(2 + y * y) + (1 + x * x) ** y,
    "circular": lambda x, y: np.sin(x) * np.cos(y) + np.tan(np.tanh(x)) + np.arctan(y) + np.sinh(x) - np.cosh(y),
    "special": lambda x, y: (
        special.erf(x) + special.erfc(y) + special.expit(x) * special.ndtr(y) + special.log_expit(y)
    ),
    "steps": lambda x, y: np.floor(x) * y + np.sign(y) * x + np.round(x, 1) + np.ceil(y),
    "selections": lambda x, y: np.where((x > 0) & ~(y > 1), x, y * y) + x * (y < 0) + np.tril(x) + np.triu(y, 1),
    "limits": lambda x, y: np.clip(x, -0.5, 0.5) + x.clip(min=0) * np.minimum(x, y) + np.maximum(0.1, y),
    "moments": lambda x, y: x.sum(0) + y.mean(0) * x.var(0, ddof=1) + np.std(y, axis=1, keepdims=True) + x.prod(0),
    "extremes": lambda x, y: x.max(1, keepdims=True) * np.min(y, axis=0) + np.amax(x, initial=0) + np.maximum.reduce(y),
    "scans": lambda x, y: np.cumsum(x, 1)[:, 1:] * np.diff(y) + np.add.reduce(x, None) + np.trace(y),
    "norms": lambda x, y: (
        np.linalg.norm(x) + np.linalg.norm(y, 1, 0) + np.linalg.norm(x, np.inf, 0) + np.vecdot(x, y)[0]
    ),
    "products": lambda x, y: np.tanh(x @ y.T) + x.dot(y.T) + np.inner(x, y) + np.outer(x[:, 0], y[:, 1]),
    "tensordot": lambda x, y: np.tensordot(x, y, (0, 0)) + np.tensordot(x, y) + np.ones((4, 3)) @ x,
    "einsum": lambda x, y: (
        np.einsum("ij,kj,kl->li", x, y, x) + np.einsum("...j,...j", x, y) + np.einsum("ii", x[:, :3])
    ),
    "shapes": lambda x, y: np.moveaxis(x.reshape(3, 2, 2), 0, -1).swapaxes(0, 1).ravel() * y.T.flatten(),
    "axes": lambda x, y: np.expand_dims(x, 1).transpose(2, 1, 0).squeeze() * np.broadcast_to(y[0, :3], (4, 3)) * y.mT,
    "joins": lambda x, y: (
        np.concatenate([x, y, np.ones((3, 4))], 1)[:, 2:10] * np.hstack([y, x]) + np.vstack([x, y])[1, 1]
    ),
    "splits": lambda x, y: np.stack(np.split(x, 2, 1), -1) * np.array_split(y, 3, 1)[0][..., None],
    "pads": lambda x, y: (
        np.pad(x, 1, constant_values=2) * np.pad(y, 1, "reflect") + np.pad(x, ((2, 0), (0, 2)), "edge")
    ),
    "gathers": lambda x, y: np.take(x, [0, 0, 2], 0) * np.roll(y, 1, 1) + np.flip(x) + np.tile(y[0], (3, 1)),
    "indices": lambda x, y: (
        np.take_along_axis(x, np.argmax(y, 1)[:, None], 1) * x[y > 0].sum() + x[[0, 0, 1], [1, 1, 3]]
    ),
    "windows": lambda x, y: np.lib.stride_tricks.sliding_window_view(x, 2, 1).mean(-1) * y.repeat(2, 1)[:, :3],
    "dtypes": lambda x, y: (x.astype(np.float64) * y).astype(x.dtype),
    "rows": lambda x, y: sum(a * b for a, b in zip(x, y, strict=True)),
    "specs": lambda x, y: SPECS["softmax"].forward_expected(x) * y,
    "in_place": written_in_place,
}
each_formula = pytest.mark.parametrize("formula", FORMULAS.values(), ids=FORMULAS)


def noise(seed, shape=(2, 3, 4)):
    return np.random.default_rng(seed).standard_normal(shape)


@each_formula
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_numpy_itself_passes_and_a_small_error_does_not(formula, dtype):
    inputs = list(noise(0).astype(dtype))
    expected, y = evaluate(spec(formula), inputs, {}).forward(), formula(*inputs).astype(dtype)
    assert [expected.judge([y * dtype(factor)]).verdict for factor in (1, 1.001)] == ["pass", "fail"]


@each_formula
def test_both_derivatives_match_finite_differences(formula):
    point, direction, h = noise(0), noise(1), 1e-6
    gy = noise(2, formula(*point).shape)

    def gradients(at):
        return np.array([tensor.value for tensor in evaluate(spec(formula), list(at), {}).backward([gy]).tensors])

    def slope(function):
        return (function(point + h * direction) - function(point - h * direction)) / (2 * h)

    *second, ggy = evaluate(spec(formula), list(point), {}).double_backward([gy], list(direction)).tensors
    along = slope(lambda at: formula(*at))
    np.testing.assert_allclose(np.sum(gradients(point) * direction), np.sum(gy * along), atol=1e-6)
    np.testing.assert_allclose(ggy.value, along, atol=1e-6)
    np.testing.assert_allclose([tensor.value for tensor in second], slope(gradients), atol=1e-6)


def through_a_view(x):
    y = x * 2
    row = y[0]
    row += 1
    return y


def into_a_plain_array(x):
    total = np.zeros(x.shape)
    total += x
    return total


@pytest.mark.parametrize(
    ("formula", "named"),
    [
        (lambda x: np.fft.fft(x), "numpy.fft.fft"),
        (lambda x: np.median(x), "numpy.median"),
        (lambda x: special.gamma(x), "gamma"),
        (lambda x: x.view(np.int32), "ndarray.view"),
        (lambda x: x.sum(where=x > 0), "numpy.sum"),
        (lambda x: np.asarray(x) + 1, "asarray"),
        (lambda x: np.array([x, x]), "numpy.array"),
        (lambda x: math.exp(x[0, 0]), "math"),
        (lambda x: x[x / 3 * 3 > x], "rounding can change"),
        (through_a_view, "view"),
        (into_a_plain_array, "plain array"),
    ],
)
def test_what_cannot_be_bounded_is_refused_by_name(formula, named):
    with pytest.raises(Unbounded, match=named):
        evaluate(spec(formula), [noise(0)[0].astype(np.float32)], {})


def test_inputs_may_be_strided_and_read_only_and_are_left_alone():
    x = noise(0)[0].T[::-1]
    before = x.copy()
    x.flags.writeable = False

    def doubled(x):
        x *= 2
        return x

    assert evaluate(spec(doubled), [x], {}).forward().judge([before * 2]).verdict == "pass"
    np.testing.assert_array_equal(x, before)


def test_a_positional_parameter_may_be_given_as_an_attribute():
    expected = evaluate(spec(lambda x, axis: x.sum(axis)), [np.ones((2, 3))], {"axis": 1}).forward()
    assert expected.judge([np.full(2, 3.0)]).verdict == "pass"


def test_importing_the_oracle_loads_no_heavy_library():
    code = "import sys, conformance.oracle; sys.exit(bool({'scipy', 'torch', 'refops'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], check=True)
