"""The value of each primitive, in plain NumPy. A rule takes its operands' values and then the step's parameters."""

import importlib
import inspect
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.dtypes import format_of
from conformance.oracle.build import kept_shape
from conformance.oracle.program import Array, Shape
from conformance.oracle.rules.bounds import stretched
from conformance.specs import notation, sliding

Rules = dict[str, Callable[..., Array]]


def _special(name: str) -> Callable[[Array], Array]:
    """A function of `scipy.special`, which takes longer to import than most ops take to check."""
    return lambda x: getattr(importlib.import_module("scipy.special"), name)(x)


def _first(a: Array, *_: Any) -> Array:
    return a


def _by_name(*arguments: Any) -> Array:
    """The ufunc that the last argument names, applied to the others."""
    return getattr(np, arguments[-1])(*arguments[:-1])


def _embed(a: Array, fill: Array, shape: Shape, index: Any) -> Array:
    y = np.full(shape, fill)
    y[index] = a
    return y


def _sum(a: Array, axes: Shape, keepdims: Any) -> Array:
    """Over many short rows, `einsum` is several times as fast as a reduction."""
    if a.size < 2048 or a.shape[-1] >= 16 or not axes or a.dtype != np.float64:
        return np.add.reduce(a, axes, keepdims=keepdims)
    total = np.einsum(a, range(a.ndim), [axis for axis in range(a.ndim) if axis not in axes])
    return total.reshape(kept_shape(a.shape, axes)) if keepdims else total


def _scatter_add(a: Array, indices: Array, axis: int | None, shape: Shape) -> Array:
    size = math.prod(shape)
    targets = indices if axis is None else np.take(np.arange(size).reshape(shape), indices, axis)
    return np.bincount(np.ravel(targets), np.ravel(a), size).astype(np.float64).reshape(shape)


def sorting_order(key: Array, inverse: bool = False) -> Array:
    order = np.argsort(key, kind="stable")
    return np.argsort(order) if inverse else order


def nearest(x: Array, dtype: np.dtype[Any]) -> Array:
    """The nearest value of a small float, or its largest. ml_dtypes would round to float32 first."""
    number = format_of(dtype)
    gap = np.ldexp(1.0, np.frexp(np.maximum(np.abs(x), number.min_normal))[1] - number.bits)
    return np.clip(np.rint(x / gap) * gap, -number.largest if number.holds(0) else number.min_normal, number.largest)


def _bitwise(*arguments: Any) -> Array:
    *operands, name, dtype = arguments
    return getattr(np, name)(*(np.asarray(x).astype(np.int64).astype(dtype) for x in operands)) * 1.0


def _any_argmax(scores: Array, labels: Array) -> Array:
    return inspect.unwrap(notation.any_argmax)(scores, labels) * 1.0


# What a maths library computes, with an error of a few ULP.
FUNCTIONS: Rules = {
    **{f.__name__: f for f in (np.expm1, np.log, np.log1p, np.sqrt, np.tanh, np.arctan, np.sinh, np.cosh)},
    **{f.__name__: f for f in (np.sin, np.cos)},
    "power": lambda a, b, is_whole_formula=False: np.power(a, b),
    "exp": lambda x, saved_as="": np.exp(x),
    "erf": _special("erf"),
    "sigmoid": _special("expit"),
    "softplus": lambda x: np.logaddexp(x, 0),
}
# Each element of the result is a copy of an operand's.
MOVES: Rules = {
    "reshape": lambda a, shape: a.reshape(shape),
    "transpose": lambda a, order: a.transpose(order),
    "broadcast": stretched,
    "slice": lambda a, index: a[index],
    "embed": _embed,
    "concatenate": lambda *parts_and_axis: np.concatenate(parts_and_axis[:-1], parts_and_axis[-1]),
    "gather": lambda a, indices, axis: np.take(a, indices, axis),
    "windows": sliding.window_view,
}
SUMS: Rules = {
    "sum": _sum,
    "cumsum": np.cumsum,
    "scatter_add": _scatter_add,
    "overlap_add": sliding.overlap_add,
}
PRODUCTS: Rules = {
    "matmul": lambda a, b, unit="": np.matmul(a, b),
    "convolve": lambda x, W, convolution: convolution.output(x, W),
    "deconvolve": lambda y, W, convolution, size: convolution.image(y, W, size),
    "convolve_weights": lambda x, y, convolution: convolution.weights(x, y),
}
REDUCTIONS: Rules = {
    "mean": lambda a, count, axes, keepdims: _sum(a, axes, keepdims) / count,
    "variance": lambda squares, degrees, _, axes, keepdims: _sum(squares, axes, keepdims) / degrees,
    "extreme": lambda a, axes, keepdims, sign: (a.max if sign > 0 else a.min)(axes, keepdims=keepdims),
    "shift": inspect.unwrap(notation.shift),
    "any_or_all": lambda a, axes, keepdims, name: getattr(a, name)(axes, keepdims=keepdims),
    "argmax": lambda a, axis, keepdims: np.argmax(a, axis, keepdims=keepdims) * 1.0,
    "any_argmax": _any_argmax,
}
# Along the last axis.
SORTS: Rules = {
    "argsort": lambda a, is_stable: np.argsort(a, kind="stable") * 1.0,
    "sorted_by": lambda a, key, inverse, _: np.take_along_axis(a, sorting_order(key, inverse), -1),
}
_ACCURATE: Rules = {
    "exp": np.exp,
    "erfc": _special("erfc"),
    "sech_squared": lambda x: np.cosh(x) ** -2,
    "sigmoid_of_negative": lambda x: FUNCTIONS["sigmoid"](-x),
}

VALUES: Rules = {
    **FUNCTIONS,
    **MOVES,
    **SUMS,
    **PRODUCTS,
    **REDUCTIONS,
    **SORTS,
    **dict.fromkeys(("constant", "literal", "cast", "no_gradient", "distributed", "returned"), _first),
    "quantized": nearest,
    "bitwise": _bitwise,
    "number": lambda a: np.asarray(a, np.float64),
    "negative": np.negative,
    "add": np.add,
    "subtract": np.subtract,
    "difference": np.subtract,
    "multiply": np.multiply,
    "divide": np.divide,
    "restated": lambda _, x, name: _ACCURATE[name](x),
    **dict.fromkeys(("compare", "logical", "predicate", "staircase"), _by_name),
    "beats": lambda a, b, sign: (sign * a > sign * b) | np.isnan(a),
    "select": np.where,
    # Idioms put these in.
    "minus_max": lambda a, largest, count: a - largest,
    "rounds_gradient": _first,
    # One block's share of a sum that is too long to hold.
    "partial_sum": lambda a, axes, count: np.add.reduce(a, axes, keepdims=True),
    # Only derivatives have these.
    "accumulate": np.add,
    "chain": lambda g, slope, mutual: g * slope,
    "chain_over": np.divide,
    "apportion": lambda g, share, mutual: g * share,
    "branch_share": lambda condition, y, branch: stretched((condition == branch) * 1.0, y.shape),
    "extreme_share": lambda a, y, axes: (a == y.reshape(kept_shape(a.shape, axes))) * 1.0,
    "decrement": lambda b: np.asarray(b - 1),
    "nonzero_base": lambda a, b: a + ((a == 0) & (b >= 0)),
    "undefined_at_zero_base": lambda a, b: np.where((a == 0) & (b >= 0), np.nan, 1.0),
    **dict.fromkeys(("saved", "saved_as_log", "saved_as_probability", "divided_first", "by_convention"), _first),
}
