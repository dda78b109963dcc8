"""The error rules of the primitives that choose: comparisons, selections and maxima.

Where rounding can change a choice, a mask's error is 1. Where several choices are valid, the result says so in `tied`.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.dtypes import format_of
from conformance.oracle.build import kept_shape
from conformance.oracle.precision import Mode
from conformance.oracle.program import Array
from conformance.oracle.rules.bounds import Bounded, Validity, settled, some, stretched
from conformance.oracle.rules.values import nearest


def _compare(mode: Mode, holds: Array, a: Bounded, b: Bounded, *_: Any) -> Bounded:
    reach = _reach(mode, a) + _reach(mode, b)
    tied = np.abs(a.value - b.value) <= reach
    return Bounded(holds, (tied & (reach > 0)) * 1.0, tied=tied) if some(tied) else Bounded(holds)


def _beats(mode: Mode, holds: Array, a: Bounded, b: Bounded, sign: int) -> Bounded:
    """The comparison inside `maximum` or `minimum`, in which NaN wins unless the level `fmax` has it lose."""
    return _compare(mode, (sign * a.value > sign * b.value) | np.isnan(b.value) if _ignores_nan(mode) else holds, a, b)


def _logical(mode: Mode, holds: Array, *masks_and_name: Any) -> Bounded:
    if not (close := [mask for mask in masks_and_name[:-1] if mask.error is not None]):
        return Bounded(holds)
    error = stretched(functools.reduce(np.maximum, [mask.error for mask in close]), holds.shape)
    return Bounded(holds, error, tied=functools.reduce(operator.or_, [mask.tied for mask in close]))


def _any_or_all(mode: Mode, holds: Array, a: Bounded, axes: tuple[int, ...], keepdims: bool, _: str) -> Bounded:
    return Bounded(holds, None if a.error is None else a.error.max(axes, keepdims=keepdims, initial=0))


def _staircase(mode: Mode, value: Array, a: Bounded, name: str) -> Bounded:
    """A monotonic function that is flat between jumps, such as floor or sign."""
    if a.error is None:
        return Bounded(value)
    function, reach = getattr(np, name), _reach(mode, a)
    return settled(value, np.maximum(value - function(a.value - reach), function(a.value + reach) - value))


def _quantized(mode: Mode, value: Array, a: Bounded, dtype: np.dtype[Any]) -> Bounded:
    """A conversion to a small float. Within reach of a boundary either neighbour is right, elsewhere the nearest."""
    number, reach = format_of(dtype), _reach(mode, a)
    error = np.maximum(value - nearest(a.value - reach, dtype), nearest(a.value + reach, dtype) - value)
    if number.holds(np.inf):
        error = np.where(np.abs(a.value) + reach >= number.overflow, np.inf, error)
    # The verdict multiplies by the margin. That must just exceed the step to the neighbour, and not reach the next.
    return settled(value, error / (1 if mode.arithmetic.probable else 0.99 * mode.arithmetic.margin))


def _bitwise(mode: Mode, value: Array, *operands_and_params: Any) -> Bounded:
    """Where rounding can change an operand, the bits may be any."""
    doubtful = functools.reduce(operator.or_, [x.bound > 0 for x in operands_and_params[:-2]])
    return Bounded(value, np.where(stretched(doubtful, value.shape), np.inf, 0.0) if some(doubtful) else None)


def _select(mode: Mode, value: Array, condition: Bounded, a: Bounded, b: Bounded) -> Bounded:
    """It has a kink where the condition is tied and the branches meet: the gradient may follow either."""
    doubtful, error, kink = condition.bound > 0, None, False
    if a.error is not None or b.error is not None or some(doubtful):
        error = stretched(np.where(condition.value, a.bound, b.bound), value.shape)
    if some(doubtful | condition.tied):
        jump = np.abs(a.value - b.value)
        kink = doubtful | (condition.tied & (jump <= _reach(mode, a) + _reach(mode, b)))
        if error is not None:
            error = np.where(doubtful, np.maximum(a.bound, b.bound) + jump, error)
    return Bounded(value, None if error is None else settled(value, error).error, tied=kink)


def _branch_share(mode: Mode, share: Array, condition: Bounded, y: Bounded, branch: bool) -> Bounded:
    """What part of a selection's gradient one branch gets."""
    if mode.choice == "first" or not some(y.tied):
        return Bounded(share)
    if mode.choice == "last":
        return Bounded(np.where(y.tied, 1 - share, share))
    return Bounded(np.where(y.tied, 0.5, share), y.tied * (0.5 if mode.choice == "any" else 0.0))


def _extreme(mode: Mode, value: Array, a: Bounded, axes: tuple[int, ...], keepdims: bool, sign: int) -> Bounded:
    """A maximum or a minimum errs as much as any element that could win."""
    scores, validity = _contending(mode, a.value if sign > 0 else -a.value), Validity()
    if _ignores_nan(mode):  # with no number to find, a kernel returns NaN or the infinity that it starts from
        value = sign * scores.max(axes, keepdims=keepdims)
        validity = Validity(nan=np.isinf(value) & np.isnan(a.value).any(axes, keepdims=keepdims))
    winners = _winners(scores, _reach(mode, a), axes) & np.isfinite(value).reshape(kept_shape(scores.shape, axes))
    error = None if a.error is None else np.where(winners, a.error, 0.0).max(axes, keepdims=keepdims)
    return Bounded(value, error, tied=winners, validity=validity)


def _extreme_share(mode: Mode, _: Array, a: Bounded, y: Bounded, axes: tuple[int, ...]) -> Bounded:
    """What part of a maximum's gradient each element gets. It is undefined where the maximum is not finite."""
    share = _shares(mode, y.tied, axes)
    return Bounded(np.where(np.isfinite(y.value).reshape(kept_shape(a.value.shape, axes)), share[0], np.nan), share[1])


def _shares(mode: Mode, winners: Array, axes: tuple[int, ...]) -> tuple[Array, Array | None]:
    count = winners.sum(axes, keepdims=True)
    tied = winners & (count > 1)
    if not some(tied):
        return winners * 1.0, None
    if mode.choice == "any":
        return winners - tied * 0.5, tied * 0.5
    if mode.choice == "even":
        share = winners / np.maximum(count, 1)
        return share, tied * share * (3 * mode.arithmetic.compute.unit)
    last = tuple(range(-len(axes), 0))
    rows = np.moveaxis(winners, axes, last)
    rank = np.cumsum(rows.reshape(*rows.shape[: -len(axes)], -1), -1).reshape(rows.shape)
    return (winners & (np.moveaxis(rank, last, axes) == (1 if mode.choice == "first" else count))) * 1.0, None


def _argmax(mode: Mode, found: Array, a: Bounded, axis: int | None, keepdims: bool) -> Bounded:
    """The first of exact equals wins, and so may any element that rounding can make the best."""
    if a.error is None:
        return Bounded(found)
    scores, reach = (np.ravel(x) if axis is None else np.moveaxis(x, axis, -1) for x in (a.value, _reach(mode, a)))
    winners = _winners(scores, reach, (-1,))
    winners &= (winners & (reach > 0)).any(-1, keepdims=True)
    options = np.where(winners, np.arange(scores.shape[-1]), np.reshape(found, (*scores.shape[:-1], 1)).astype(int))
    return _one_of(found, options.reshape(*np.shape(found), scores.shape[-1]))


def _any_argmax(mode: Mode, _: Array, scores: Bounded, labels: Array) -> Bounded:
    labels, values = np.broadcast_to(labels, scores.value.shape), _contending(mode, scores.value)
    winners = (_winners(values, _reach(mode, scores), (-1,)) | np.isnan(values)) & (labels >= 0)
    first = np.argmax(np.where(winners, np.maximum(values, -np.finfo(float).max), -np.inf), -1, keepdims=True)
    found = np.take_along_axis(labels, first, -1)
    return _one_of(found[..., 0] * 1.0, np.where(winners, labels, found), free=~winners.any(-1))


def _one_of(found: Array, options: Array, free: Array = False) -> Bounded:
    doubtful = (options != np.expand_dims(found, -1)).any(-1) | free
    if not some(doubtful):
        return Bounded(found)
    return Bounded(found, np.where(doubtful, np.inf, 0.0), validity=Validity(free=free, options=options))


def _ignores_nan(mode: Mode) -> bool:
    return "fmax" in mode.arithmetic.levels


def _contending(mode: Mode, scores: Array) -> Array:
    return np.where(np.isnan(scores), -np.inf, scores) if _ignores_nan(mode) else scores


def _winners(scores: Array, reach: Array, axes: tuple[int, ...]) -> Array:
    return scores + reach >= (scores - reach).max(axes, keepdims=True)


def _reach(mode: Mode, a: Bounded) -> Array:
    """How far a valid answer may lie from the value."""
    return mode.arithmetic.spread * a.bound


ERRORS: dict[str, Callable[..., Bounded]] = {
    "compare": _compare,
    "beats": _beats,
    "logical": _logical,
    "any_or_all": _any_or_all,
    "staircase": _staircase,
    "quantized": _quantized,
    "bitwise": _bitwise,
    "select": _select,
    "branch_share": _branch_share,
    "extreme": _extreme,
    "extreme_share": _extreme_share,
    "argmax": _argmax,
    "any_argmax": _any_argmax,
}
