"""Arithmetic, comparisons and activations."""

import math
from functools import partial
from typing import Any

import numpy as np

from conformance.aten.rounding import Stored, unrounded
from conformance.aten.table import computes, moves, selects
from conformance.specs import Array, activation
from conformance.specs.notation import erfc, logistic, or_nan

_ROUNDING = """exp exp2 expm1 log log1p log2 log10 sqrt sin cos tan sinh cosh tanh reciprocal hypot logaddexp"""
_EXACT = """floor ceil trunc isnan isinf signbit maximum minimum logical_and logical_or logical_xor logical_not
bitwise_and bitwise_or bitwise_xor"""
_RENAMED = {"lt": "less", "le": "less_equal", "gt": "greater", "ge": "greater_equal"}

for _name in _ROUNDING.split():
    computes(_name)(getattr(np, _name))
for _name in (*_EXACT.split(), *_RENAMED):
    selects(_name)(getattr(np, _RENAMED.get(_name, _name)))
computes("mul")(np.multiply)
computes("atan")(np.arctan)
computes("erfc")(erfc)
computes("sigmoid")(logistic)
computes("silu")(activation.silu.forward_expected)
selects("bitwise_not")(np.invert)
selects("where.self")(np.where)
moves("neg")(np.negative)
moves("abs")(np.abs)
moves("relu")(activation.relu.forward_expected)


@selects("eq")
def equal(a: Array, b: Array) -> Array:
    """`x == x` asks for NaN, whatever the rounding of x."""
    return ~np.isnan(a) if a is b else a == b


@selects("ne")
def not_equal(a: Array, b: Array) -> Array:
    return np.isnan(a) if a is b else a != b


def scaled(x: Any, factor: Any) -> Any:
    """`factor * x`, without the rounding of a product by the default factor of 1."""
    return x if isinstance(factor, int | float) and factor == 1 else factor * x


@computes("add")
def add(a: Array, b: Array, alpha: float = 1) -> Array:
    return a + scaled(b, alpha)


@computes("sub")
def subtract(a: Array, b: Array, alpha: float = 1) -> Array:
    return a - scaled(b, alpha)


@computes("rsub")
def subtract_from(a: Array, b: Array, alpha: float = 1) -> Array:
    return b - scaled(a, alpha)


def _quotient(a: Any, b: Any, rounding: str, stored: Stored = unrounded) -> Array:
    """Rounded by `floor` or `trunc`. Of integers it is exact: half a unit more keeps it clear of every whole number."""
    whole = getattr(np, rounding)
    if all(np.dtype(getattr(x, "dtype", type(x))).kind in "biu" for x in (a, b)):
        return whole((a + 0.5 * np.sign(b if rounding == "floor" else a)) / b).astype(np.int64)
    y = whole(stored(np.divide(a, b)))
    if rounding == "trunc":
        return y
    return or_nan(np.where(np.isinf(b) & np.isneginf(a * b), -1, y), np.isinf(a))  # as Python's `//` does


@computes("div")
def divide(a: Array, b: Array, *, rounding_mode: str | None = None, stored: Stored) -> Array:
    return np.divide(a, b) if rounding_mode is None else _quotient(a, b, rounding_mode, stored)


@computes("floor_divide")
def floor_divide(a: Array, b: Array, *, stored: Stored) -> Array:
    return _quotient(a, b, "floor", stored)


@computes("remainder")
def remainder(a: Array, b: Array) -> Array:
    return a - _quotient(a, b, "floor") * b


@computes("fmod")
def fmod(a: Array, b: Array) -> Array:
    return a - _quotient(a, b, "trunc") * b


@computes("pow")
def power(a: Array, b: Array, *, stored: Stored) -> Array:
    """torch takes a few small powers by multiplying, in the op's dtype."""
    match b if isinstance(b, int | float) else None:
        case 3:
            return stored(a * a) * a
        case -2:
            return 1 / stored(a * a)
        case -0.5:
            return rsqrt(a, stored=stored)
    return np.power(a, b)


@computes("rsqrt")
def rsqrt(x: Array, *, stored: Stored) -> Array:
    return 1 / stored(np.sqrt(x))


@computes("erf")
def erf(x: Array) -> Array:
    from scipy import special

    return special.erf(x)


@computes("asin")
def arcsin(x: Array) -> Array:
    return 2 * np.arctan(x / (1 + np.sqrt((1 - x) * (1 + x))))


@computes("acos")
def arccos(x: Array) -> Array:
    return 2 * np.arctan(np.sqrt((1 - x) / (1 + x)))


@computes("asinh")
def arcsinh(x: Array) -> Array:
    def of_positive(t: Array) -> Array:
        return np.log1p(t + t * t / (1 + np.sqrt(1 + t * t)))

    return np.where(np.isinf(x), x, np.where(x < 0, -of_positive(-x), of_positive(x)))


@computes("acosh")
def arccosh(x: Array) -> Array:
    return np.log1p(x - 1 + np.sqrt(x - 1) * np.sqrt(x + 1))


@computes("atanh")
def arctanh(x: Array) -> Array:
    return 0.5 * (np.log1p(x) - np.log1p(-x))


@computes("atan2")
def arctan2(y: Array, x: Array) -> Array:
    half_turn = np.where(np.signbit(x), np.where(np.signbit(y), -math.pi, math.pi), 0.0)
    return np.arctan(y / np.where((x == 0) & (y == 0), 1.0, x)) + half_turn


def _ignoring_nan(extremum: Any, a: Array, b: Array) -> Array:
    return extremum(np.where(np.isnan(a), b, a), np.where(np.isnan(b), a, b))


selects("fmax")(partial(_ignoring_nan, np.maximum))
selects("fmin")(partial(_ignoring_nan, np.minimum))


@selects("sign", "sgn")
def sign(x: Array) -> Array:
    return np.where(np.isnan(x), 0.0, np.sign(x))


@computes("round")
def rounded(x: Array, *, decimals: int = 0) -> Array:
    return np.round(x, decimals)


@computes("clamp", "clamp_min")
def clamp(x: Array, low: Array | None = None, high: Array | None = None) -> Array:
    return np.clip(x, low, high)


@computes("clamp_max")
def clamp_max(x: Array, high: Array) -> Array:
    return np.minimum(x, high)


@computes("hardtanh")
def hardtanh(x: Array, low: float = -1, high: float = 1) -> Array:
    return np.clip(x, low, high)


@selects("masked_fill")
def masked_fill(x: Array, mask: Array, value: Any) -> Array:
    return np.where(mask, value, x)


@computes("lerp")
def lerp(start: Array, end: Array, weight: Any) -> Array:
    """From the nearer end, as torch does. The form from `start` alone errs no more than this may."""
    return np.where(np.abs(weight) < 0.5, start + weight * (end - start), end - (end - start) * (1 - weight))


@computes("leaky_relu")
def leaky_relu(x: Array, slope: float = 0.01) -> Array:
    return activation.leaky_relu.forward_expected(x, slope=slope)


@computes("elu")
def elu(x: Array, alpha: float = 1, scale: float = 1, input_scale: float = 1) -> Array:
    return np.where(x > 0, scaled(x, scale), alpha * scale * np.expm1(scaled(x, input_scale)))


@computes("gelu")
def gelu(x: Array, *, approximate: str = "none") -> Array:
    """At inf, torch's vector kernel gives NaN."""
    return or_nan(activation.gelu.forward_expected(x, approximate=approximate == "tanh"), np.isposinf(x))


@computes("softplus")
def softplus(x: Array, beta: float = 1, threshold: float = 20) -> Array:
    """Past the threshold it is x. That is written as a correction, so that a kernel with no threshold may round."""
    z = scaled(x, beta)
    y = np.logaddexp(z, 0) - np.where(z > threshold, np.logaddexp(-z, 0), 0)
    return y if beta == 1 else y / beta
