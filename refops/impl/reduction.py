"""Ops that combine the elements along axes."""

import math
from typing import Any

from refops.dispatch import composite, derivative, kernels, primitive
from refops.impl.elementwise import binade, equal, exp, log, logical_and, maximum, where
from refops.impl.shape import broadcast_to, cast, constant_like, sliced, slices_along, with_shape
from refops.validation import Shape, axis_index, axis_indices, flags, integer, real
from refops.variable import Tensor

__all__ = ["argmax", "cumsum", "logsumexp", "max", "mean", "sum", "var"]


def _axes(x: Tensor, axis: Any) -> Shape:
    """As in NumPy, a 0-d array takes the axis 0 or -1."""
    if not x.shape and type(axis) is int and axis in (0, -1):
        return ()
    return axis_indices(axis, x.shape)


def _check_axes(x: Tensor, *, axis: Any, keepdims: bool) -> None:
    flags(keepdims=keepdims)
    _axes(x, axis)


def _check_not_empty(x: Tensor, *, axis: Any, keepdims: bool = False) -> None:
    _check_axes(x, axis=axis, keepdims=keepdims)
    if not _count(x, axis):
        raise ValueError(f"axis {axis} of shape {x.shape} is empty, and nothing has no maximum")


def check_axis(x: Tensor, *, axis: int) -> None:
    _axes(x, integer("axis", axis))


def _count(x: Tensor, axis: Any) -> int:
    return math.prod(map(x.shape.__getitem__, _axes(x, axis)))


def _reduced_shape(x: Tensor, axis: Any, keepdims: bool) -> Shape:
    axes = _axes(x, axis)
    return tuple([1 if index in axes else size for index, size in enumerate(x.shape) if keepdims or index not in axes])


def _reduce(name: str, x: Tensor, axis: Any, keepdims: bool) -> Tensor:
    y = kernels(x).reduce(name, x, tuple(sorted(_axes(x, axis))))
    return y if keepdims else kernels(x).reshape(y, _reduced_shape(x, axis, False))


def _keepdims(y: Tensor, x: Tensor, axis: Any) -> Tensor:
    """A reduction of `x`, shaped to broadcast against it."""
    return with_shape(y, _reduced_shape(x, axis, True))


@primitive(check=_check_axes)
def sum(x: Tensor, *, axis: Any = None, keepdims: bool = False) -> Tensor:
    """The sum over one axis, several, or all."""
    return _reduce("sum", x, axis, keepdims)


@primitive(check=_check_not_empty)
def max(x: Tensor, *, axis: Any = None, keepdims: bool = False) -> Tensor:
    """The greatest element. NaN propagates, and tied elements share the gradient equally."""
    return _reduce("max", x, axis, keepdims)


def _max_gradient(g: Tensor, y: Tensor, x: Tensor, *, axis: Any, keepdims: bool) -> Tensor:
    winners = equal(x, _keepdims(y, x, axis))
    ties = maximum(sum(cast(winners, to=x.dtype), axis=axis, keepdims=True), 1)
    return where(winners, _keepdims(g, x, axis) / ties, 0)


def detached_max(x: Tensor, axis: Any) -> Tensor:
    """`max` with keepdims and without gradient. It is 0 for an empty axis."""
    if not _count(x, axis):
        return broadcast_to(constant_like(0, x), shape=_reduced_shape(x, axis, True))
    return max(x.detach(), axis=axis, keepdims=True)


def shift(x: Tensor, axis: Any) -> Tensor:
    """The maximum (0 if not finite), to subtract before `exp`. It cancels from the result, so has no gradient."""
    greatest = detached_max(x, axis)
    return where(abs(greatest) < math.inf, greatest, 0)


@composite(check=_check_axes)
def mean(x: Tensor, *, axis: Any = None, keepdims: bool = False) -> Tensor:
    """The average. It is finite whenever the elements are, even if their sum is not."""
    unit = binade(detached_max(abs(x), axis))
    average = sum(x / unit, axis=axis, keepdims=True) / _count(x, axis) * unit
    return with_shape(average, _reduced_shape(x, axis, keepdims))


def half_deviation(x: Tensor, axis: Any) -> Tensor:
    """`(x - mean(x)) / 2`. It is halved because `x - mean(x)` may overflow.

    The mean is subtracted twice: the second time removes the first mean's rounding error, which matters at an offset.
    """
    half = 0.5 * x
    nearly = half - mean(half.detach(), axis=axis, keepdims=True)
    return nearly - mean(nearly, axis=axis, keepdims=True)


def _check_var(x: Tensor, *, axis: Any, keepdims: bool, ddof: float) -> None:
    _check_axes(x, axis=axis, keepdims=keepdims)
    real("ddof", ddof, 0)


def _degrees_of_freedom(x: Tensor, axis: Any, ddof: float) -> float:
    return _count(x, axis) - min(ddof, _count(x, axis))


@composite(check=_check_var)
def var(x: Tensor, *, axis: Any = None, keepdims: bool = False, ddof: float = 0) -> Tensor:
    """The sum of squared deviations from the mean, divided by their number minus `ddof`."""
    half = half_deviation(x, axis)
    unit = binade(detached_max(abs(half), axis))
    scaled = half / unit * 2
    variance = sum(scaled * scaled, axis=axis, keepdims=True) / _degrees_of_freedom(x, axis, ddof) * unit * unit
    return with_shape(variance, _reduced_shape(x, axis, keepdims))


def _var_gradient(g: Tensor, y: Tensor, x: Tensor, *, axis: Any, keepdims: bool, ddof: float) -> Tensor:
    return half_deviation(x, axis) * (_keepdims(g, x, axis) / (_degrees_of_freedom(x, axis, ddof) / 4))


def log_of_exp_sum(shifted: Tensor, axis: Any) -> Tensor:
    """`log(sum(exp(shifted)))` where the maximum is 0. Like log1p, it stays accurate when the sum is close to 1."""
    weights = exp(shifted)
    total = sum(weights, axis=axis, keepdims=True)
    terms, rounded = weights.detach(), total.detach()
    lost = sum(where(terms < 1, terms, 0), axis=axis, keepdims=True) - (rounded - 1)
    return log(total) + where(logical_and(rounded >= 1, rounded < 2), lost / rounded, 0)


@composite(check=_check_axes)
def logsumexp(x: Tensor, *, axis: Any = None, keepdims: bool = False) -> Tensor:
    """`log(sum(exp(x)))`, which is -inf where every element is."""
    offset = shift(x, axis)
    return with_shape(log_of_exp_sum(x - offset, axis) + offset, _reduced_shape(x, axis, keepdims))


def _with_axis(x: Tensor, axis: int) -> tuple[Tensor, int]:
    """A bare array with at least one axis, and `axis` as a non-negative number."""
    return (x, axis_index(axis, x.shape)) if x.shape else (kernels(x).reshape(x, (1,)), 0)


@primitive(check=lambda x, *, axis: _check_not_empty(x, axis=integer("axis", axis)))
def argmax(x: Tensor, *, axis: int = -1) -> Tensor:
    """The position of the first maximum along `axis`."""
    return kernels(x).reshape(kernels(x).argmax(*_with_axis(x, axis)), _reduced_shape(x, axis, False))


@primitive(check=check_axis)
def cumsum(x: Tensor, *, axis: int = -1) -> Tensor:
    """The running sum along `axis`."""
    return kernels(x).cumsum(*_with_axis(x, axis))


def _cumsum_gradient(g: Tensor, y: Tensor, x: Tensor, *, axis: int) -> Tensor:
    backwards = slices_along(axis, slice(None, None, -1), g.ndim)
    return with_shape(sliced(cumsum(sliced(g, slices=backwards), axis=axis), slices=backwards), x.shape)


derivative(sum, lambda g, y, x, *, axis, keepdims: broadcast_to(_keepdims(g, x, axis), shape=x.shape))
derivative(
    mean, lambda g, y, x, *, axis, keepdims: broadcast_to(_keepdims(g, x, axis) / _count(x, axis), shape=x.shape)
)
derivative(max, _max_gradient)
derivative(var, _var_gradient)
derivative(cumsum, _cumsum_gradient)
