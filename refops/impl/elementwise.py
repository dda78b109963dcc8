"""Arithmetic on each element, with broadcasting."""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from refops.dispatch import composite, derivative, kernels, primitive, variadic_derivative
from refops.dtypes import FLOATS, SUPPORTED, Dtypes, compute_dtype
from refops.impl.shape import constant_like, sum_to
from refops.validation import broadcastable
from refops.variable import Tensor

__all__ = ["add", "divide", "maximum", "multiply", "power", "subtract", "where"]
__all__ += ["absolute", "exp", "log", "negative", "sigmoid", "softplus", "sqrt", "tanh"]

_BINARY: dict[str, Any] = {"check": broadcastable, "scalars": True}
_BINARY_OR_INT64: dict[str, Any] = {**_BINARY, "dtypes": Dtypes(*FLOATS.names, "int64")}


def _apply(name: str, *xs: Tensor) -> Tensor:
    return kernels(xs[0]).elementwise(name, *xs)


def _broadcast_derivative(op: Callable[..., Tensor], *rules: Any) -> None:
    """Like `derivative`, with each gradient summed back to its input's shape."""
    variadic_derivative(op, lambda position, g, y, *xs: sum_to(rules[position](g, y, *xs), xs[position].shape))


@primitive(**_BINARY_OR_INT64)
def add(*xs: Tensor) -> Tensor:
    """The sum of one or more operands."""
    if len(xs) == 2:
        return _apply("add", *xs)
    cast, dtype = kernels(xs[0]).cast, xs[0].dtype
    terms = (cast(x, compute_dtype(dtype)) for x in xs)
    return cast(functools.reduce(functools.partial(_apply, "add"), terms), dtype)


@primitive(**_BINARY_OR_INT64)
def subtract(a: Tensor, b: Tensor) -> Tensor:
    """`a - b`."""
    return _apply("subtract", a, b)


@primitive(**_BINARY_OR_INT64)
def multiply(a: Tensor, b: Tensor) -> Tensor:
    """`a * b`."""
    return _apply("multiply", a, b)


@primitive(**_BINARY)
def divide(a: Tensor, b: Tensor) -> Tensor:
    """`a / b`."""
    return _apply("divide", a, b)


@primitive(**_BINARY)
def power(a: Tensor, b: Tensor) -> Tensor:
    """`a ** b`."""
    return _apply("power", a, b)


@primitive(**_BINARY)
def maximum(a: Tensor, b: Tensor) -> Tensor:
    """The greater of `a` and `b`. NaN propagates, and at a tie the gradient goes to `a`."""
    return _apply("maximum", a, b)


@primitive(**_BINARY, dtypes=SUPPORTED, exact=True, masks=["condition"])
def where(condition: Tensor, a: Tensor, b: Tensor) -> Tensor:
    """`a` where the condition holds, and `b` elsewhere."""
    if condition.dtype != np.bool_:  # a Python bool, which stands for an array like any number
        condition = kernels(a).cast(condition, np.dtype(np.bool_))
    return _apply("where", condition, a, b)


@primitive(**_BINARY_OR_INT64)
def less(a: Tensor, b: Tensor) -> Tensor:
    return _apply("less", a, b)


@primitive(**_BINARY_OR_INT64)
def less_equal(a: Tensor, b: Tensor) -> Tensor:
    return _apply("less_equal", a, b)


@primitive(**_BINARY_OR_INT64)
def equal(a: Tensor, b: Tensor) -> Tensor:
    return _apply("equal", a, b)


@composite(**_BINARY_OR_INT64)
def not_equal(a: Tensor, b: Tensor) -> Tensor:
    same = equal(a, b)
    return where(same, constant_like(False, same), True)


def logical_and(a: Tensor, b: Tensor) -> Tensor:
    return where(a, b, a)


@primitive()
def negative(x: Tensor) -> Tensor:
    """`-x`."""
    return _apply("negative", x)


@primitive()
def absolute(x: Tensor) -> Tensor:
    """`|x|`, with gradient 0 at 0."""
    return _apply("absolute", x)


@primitive()
def exp(x: Tensor) -> Tensor:
    """`e ** x`."""
    return _apply("exp", x)


@primitive()
def log(x: Tensor) -> Tensor:
    """The natural logarithm."""
    return _apply("log", x)


@primitive()
def sqrt(x: Tensor) -> Tensor:
    """The square root."""
    return _apply("sqrt", x)


@primitive()
def tanh(x: Tensor) -> Tensor:
    """The hyperbolic tangent."""
    return _apply("tanh", x)


@primitive()
def sigmoid(x: Tensor) -> Tensor:
    """`1 / (1 + exp(-x))`."""
    return _apply("sigmoid", x)


@primitive()
def softplus(x: Tensor) -> Tensor:
    """`log(1 + exp(x))`."""
    return _apply("softplus", x)


@primitive()
def expm1(x: Tensor) -> Tensor:
    return _apply("expm1", x)


@primitive()
def erfc(x: Tensor) -> Tensor:
    return _apply("erfc", x)


@primitive()
def sign(x: Tensor) -> Tensor:
    return _apply("sign", x)


@primitive()
def binade(x: Tensor) -> Tensor:
    """A power of two near `|x|`, without gradient: dividing by it brings `x` near 1 and rounds nothing."""
    return _apply("binade", x)


def smallest_normal(x: Tensor) -> float:
    """The least positive number that arithmetic on `x` holds to full precision."""
    return float(np.finfo(compute_dtype(x.dtype)).smallest_normal)


@composite()
def _tanh_slope(x: Tensor) -> Tensor:
    """`1 - tanh(x) ** 2`, which as written would cancel to 0 in the tails."""
    tail = exp(-2 * abs(x))
    top, total = 4 * tail, 1 + tail
    return top / maximum(total * total, top)  # the maximum keeps rounding from giving a slope above 1


@composite()
def _sigmoid_slope(x: Tensor) -> Tensor:
    """The derivative of `sigmoid`. Its own is declared below, since the product rule's terms cancel near 0."""
    return sigmoid(x) * sigmoid(-x)


def _power_by_base(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> Tensor:
    base = where(logical_and(abs(a) < smallest_normal(a), equal(b, 0)), 1, a)  # for b = 0, avoid 0 * inf at a tiny a
    return g * b * base ** (b - 1)  # multiply by the power last: it is the factor most likely to be near overflow


def _power_by_exponent(g: Tensor, y: Tensor, a: Tensor, b: Tensor) -> Tensor:
    return g * log(where(logical_and(equal(a, 0), b >= 0), 1, a)) * y  # the gradient of 0 ** b is 0, not 0 * -inf


variadic_derivative(add, lambda position, g, y, *xs: sum_to(g, xs[position].shape))
_broadcast_derivative(subtract, lambda g, y, a, b: g, lambda g, y, a, b: -g)
_broadcast_derivative(multiply, lambda g, y, a, b: g * b, lambda g, y, a, b: g * a)
_broadcast_derivative(divide, lambda g, y, a, b: g / b, lambda g, y, a, b: -g * (y / b))
_broadcast_derivative(power, _power_by_base, _power_by_exponent)
_broadcast_derivative(maximum, lambda g, y, a, b: where(a < b, 0, g), lambda g, y, a, b: where(a < b, g, 0))
_broadcast_derivative(where, None, lambda g, y, c, a, b: where(c, g, 0), lambda g, y, c, a, b: where(c, 0, g))
derivative(negative, lambda g, y, x: -g)
derivative(absolute, lambda g, y, x: g * sign(x))
derivative(exp, lambda g, y, x: g * y)
derivative(expm1, lambda g, y, x: g * exp(x))
derivative(log, lambda g, y, x: g / x)
derivative(sqrt, lambda g, y, x: g / (2 * y))
derivative(tanh, lambda g, y, x: g * _tanh_slope(x))
derivative(_tanh_slope, lambda g, y, x: g * (-2 * y * tanh(x)))
derivative(sigmoid, lambda g, y, x: g * _sigmoid_slope(x))
derivative(_sigmoid_slope, lambda g, y, x: g * (-y * tanh(x / 2)))
derivative(softplus, lambda g, y, x: g * sigmoid(x))
derivative(erfc, lambda g, y, x: g * (-2 / math.sqrt(math.pi) * exp(-x * x)))
