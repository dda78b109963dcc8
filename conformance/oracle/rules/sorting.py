"""The error rules of sorting. Keys that are equal, or within rounding of each other, may come in any order."""

from collections.abc import Callable

import numpy as np

from conformance.oracle.precision import Mode
from conformance.oracle.program import Array
from conformance.oracle.rules.bounds import Bounded, settled, some, stretched
from conformance.oracle.rules.values import sorting_order


def key_ranges(key: Bounded, spread: int) -> tuple[Array, Array]:
    """The least and the most that each key can be. NaN sorts last, after the infinities."""
    largest = np.finfo(np.float64).max
    ends = (np.where(np.isfinite(key.value), key.value + sign * spread * key.bound, key.value) for sign in (-1, 1))
    low, high = (np.where(np.isnan(key.value), np.inf, np.minimum(end, largest)) for end in ends)
    return low, high


def _run_starts(mode: Mode, key: Bounded, order: Array) -> Array:
    """In sorted order: where a run of keys begins that cannot change places with any earlier one."""
    low, high = (np.take_along_axis(end, order, -1) for end in key_ranges(key, mode.arithmetic.spread))
    starts = np.ones(order.shape, bool)
    least_after = np.minimum.accumulate(low[..., ::-1], -1)[..., ::-1]
    starts[..., 1:] = np.maximum.accumulate(high, -1)[..., :-1] < least_after[..., 1:]
    return starts


def _argsort(mode: Mode, value: Array, key: Bounded, is_stable: bool) -> Bounded:
    starts = _run_starts(mode, key, value.astype(np.int64))
    doubtful = ~(starts & np.roll(starts, -1, -1))
    is_certain = (is_stable and key.error is None) or not some(doubtful)
    return Bounded(value, None if is_certain else np.where(doubtful, np.inf, 0.0))


def _sorted_by(mode: Mode, value: Array, a: Bounded, key: Bounded, inverse: bool, is_gradient: bool) -> Bounded:
    """An element may be any of its run. Where those differ, that is an error in a value and frees a gradient."""
    order = sorting_order(key.value)
    starts = _run_starts(mode, key, order)
    ordered, error = (stretched(x, order.shape) for x in (a.value, a.bound))
    if not inverse:
        ordered, error = value, np.take_along_axis(error, order, -1)
    if some(~starts):
        firsts, run = np.flatnonzero(starts), np.cumsum(starts).reshape(starts.shape) - 1
        least, most = (extreme.reduceat(ordered.ravel(), firsts)[run] for extreme in (np.minimum, np.maximum))
        error, differs = np.maximum.reduceat(error.ravel(), firsts)[run], most > least
        if is_gradient:
            ordered = np.where(differs, np.nan, ordered)
        else:
            error = error + np.where(differs, most - least, 0.0)
    if inverse:
        ordered, error = (np.take_along_axis(x, np.argsort(order), -1) for x in (ordered, error))
    return settled(ordered, error) if some(error != 0) else Bounded(ordered)


ERRORS: dict[str, Callable[..., Bounded]] = {"argsort": _argsort, "sorted_by": _sorted_by}
