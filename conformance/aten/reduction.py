"""Reductions, scans, sorts and softmax."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.aten.movement import sliced
from conformance.aten.rounding import Stored, rounding_of, unrounded
from conformance.aten.table import computes, selects
from conformance.specs import Array, probability, reduction
from conformance.specs.notation import or_nan, shift, top_k

Dims = int | Sequence[int] | None


def _axes(x: Array, dim: Dims) -> tuple[int, ...] | None:
    """To torch, an empty list means all axes, and a 0-d tensor has the axis 0."""
    named = () if dim is None or not x.ndim else tuple(np.atleast_1d(dim).tolist())
    return named or None


def _reduced(function: Any, x: Array, dim: Dims = None, keepdim: bool = False, **_: Any) -> Array:
    return function(x, axis=_axes(x, dim), keepdims=keepdim)


computes("sum")(partial(_reduced, reduction.sum.forward_expected))
computes("mean")(partial(_reduced, np.mean))
computes("prod")(lambda x, *arguments, stored, **_: _reduced(np.prod, stored(x), *arguments))
selects("amax", "max.default")(partial(_reduced, np.max))
selects("amin", "min.default")(partial(_reduced, np.min))


def _holds(function: Any, x: Array, dim: Dims = None, keepdim: bool = False) -> Array:
    """Here alone, an empty list means no axis."""
    return x != 0 if dim in ([], ()) else _reduced(function, x, dim, keepdim)


selects("any")(partial(_holds, np.any))
selects("all")(partial(_holds, np.all))


def _position(function: Any, x: Array, dim: int | None = None, keepdim: bool = False) -> Array:
    return function(x, axis=dim if x.ndim else None, keepdims=keepdim)


selects("argmax")(partial(_position, np.argmax))
selects("argmin")(partial(_position, np.argmin))
selects("max.dim")(lambda *arguments: (_reduced(np.max, *arguments), _position(np.argmax, *arguments)))
selects("min.dim")(lambda *arguments: (_reduced(np.min, *arguments), _position(np.argmin, *arguments)))


@computes("var.correction")
def variance(x: Array, dim: Dims = None, *, correction: float | None = None, keepdim: bool = False) -> Array:
    ddof = 1 if correction is None else correction
    return reduction.var.forward_expected(x, axis=_axes(x, dim), keepdims=keepdim, ddof=ddof)


@computes("std.correction")
def deviation(x: Array, dim: Dims = None, **options: Any) -> Array:
    return np.sqrt(variance(x, dim, **options))


@computes("var_mean.correction")
def variance_and_mean(x: Array, dim: Dims = None, **options: Any) -> tuple[Array, Array]:
    """A running mean turns an infinity into NaN."""
    mean = _reduced(np.mean, x, dim, options.get("keepdim", False))
    return variance(x, dim, **options), or_nan(mean, np.isinf(mean))


@computes("linalg_vector_norm")
def norm(x: Array, order: float = 2, dim: Dims = None, keepdim: bool = False, **_: Any) -> Array:
    if np.isinf(order):
        return _reduced(np.max if order > 0 else np.min, np.abs(x), dim, keepdim)
    if order == 2:
        return np.sqrt(_reduced(np.sum, x * x, dim, keepdim))
    if order == 0:
        return _reduced(np.sum, np.where(x != 0, 1.0, 0.0), dim, keepdim)
    return _reduced(np.sum, np.abs(x) ** order, dim, keepdim) ** (1 / order)


@computes("cumsum")
def cumsum(x: Array, dim: int, **_: Any) -> Array:
    return reduction.cumsum.forward_expected(x, axis=dim).reshape(x.shape)


def _scanned(combine: Callable[[Array, Array], Array], x: Array, dim: int) -> Array:
    """Each round doubles the number of elements that are combined: n of them take n - 1 steps, as in any order."""
    reach = 1
    while x.ndim and reach < x.shape[dim]:
        x = np.concatenate([sliced(x, dim, 0, reach), combine(sliced(x, dim, reach), sliced(x, dim, 0, -reach))], dim)
        reach *= 2
    return x


@computes("cumprod")
def cumprod(x: Array, dim: int, *, stored: Stored, **_: Any) -> Array:
    return _scanned(lambda a, b: stored(a * b), x, dim)


@computes("logcumsumexp")
def logcumsumexp(x: Array, dim: int) -> Array:
    """In a kernel, element i is the end of i steps in a row, of which each rounds a few times."""
    y = _scanned(np.logaddexp, x, dim)
    return y + np.cumsum(rounding_of(4 * (np.abs(y) + 1)), dim).reshape(y.shape)


@computes("logsumexp")
def logsumexp(x: Array, dim: Dims, keepdim: bool = False, *, stored: Stored) -> Array:
    """torch calls one op for each step."""
    largest = shift(x, axes := _axes(x, dim))
    y = stored(np.log(stored(stored(np.exp(stored(x - largest))).sum(axes, keepdims=True)))) + largest
    return y if keepdim else y.squeeze(axes)


@computes("_softmax")
def softmax(x: Array, dim: int, to_float: bool = False, *, stored: Stored) -> Array:
    """Off the last axis, a kernel stores the exponentials before it divides them."""
    if stored is unrounded or not x.ndim or dim % x.ndim == x.ndim - 1:
        return probability.softmax.forward_expected(x, axis=dim if x.ndim else None)
    weights = np.exp(x - shift(x, dim))
    return or_nan(stored(weights) / weights.sum(dim, keepdims=True), np.isposinf(x).any(dim, keepdims=True))


@computes("_safe_softmax")
def safe_softmax(x: Array, dim: int, dtype: Any = None, *, stored: Stored) -> Array:
    """A row of nothing but -inf gives zeros."""
    is_hidden, y = np.isneginf(x).all(dim, keepdims=True), softmax(x, dim, stored=stored)
    return np.where(is_hidden | np.isposinf(x).any(dim, keepdims=True), np.where(is_hidden, 0, np.nan), y)


@computes("_log_softmax")
def log_softmax(x: Array, dim: int, to_float: bool = False, *, stored: Stored) -> Array:
    """A kernel stores the sum, and its logarithm."""
    axis = dim if x.ndim else None
    if stored is unrounded:
        return probability.log_softmax.forward_expected(x, axis=axis)
    z = x - shift(x, axis)
    y = z - stored(np.log(stored(np.exp(z).sum(axis, keepdims=True))))
    return or_nan(y, np.isposinf(x).any(axis, keepdims=True))


@selects("topk")
def topk(x: Array, k: int, dim: int = -1, largest: bool = True, in_order: bool = True) -> tuple[Array, ...]:
    """Any order among ties is right."""
    if not in_order:
        raise TypeError("with sorted=False, any order is right")
    if not x.ndim:
        return x, np.zeros((), int)
    rows = np.swapaxes(x, dim, -1)
    if largest:
        values, indices = top_k(rows, k)
    else:
        values = np.take_along_axis(rows, indices := np.argsort(rows)[..., :k], -1)
    return np.swapaxes(values, dim, -1), np.swapaxes(indices, dim, -1)


@selects("sort.default", "sort.stable")
def sort(x: Array, dim: int = -1, descending: bool = False, *, stable: bool | None = None) -> tuple[Array, ...]:
    if not (stable and x.ndim):
        return topk(x, x.shape[dim] if x.ndim else 1, dim, descending)
    indices = np.argsort(np.where(np.isnan(x), -np.inf, -x) if descending else x, dim, stable=True)
    return topk(x, x.shape[dim], dim, descending)[0], indices
