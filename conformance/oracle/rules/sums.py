"""The error of a sum whose terms are added in any order."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.oracle.precision import Arithmetic, Mode
from conformance.oracle.program import Array, Shape
from conformance.oracle.rules.bounds import Bounded, are_integers, fits, rounded
from conformance.oracle.rules.sharing import with_shared
from conformance.oracle.rules.values import SUMS

# The probable error counts no more additions in a row than this. At 2^24 it would exceed the sum itself.
LONGEST_CHAIN = 2**20
_TINY = np.finfo(np.float64).tiny

# The number of terms in each sum, from the operand's shape and the step's parameters.
COUNTS: dict[str, Callable[..., Array]] = {
    "sum": lambda shape, axes, _: math.prod([shape[axis] for axis in axes]),
    "cumsum": lambda shape, axis: np.arange(1, shape[axis] + 1).reshape(-1, *[1] * len(shape[axis + 1 :])),
    "scatter_add": lambda shape, *params: SUMS["scatter_add"](np.ones(shape), *params),
    "overlap_add": lambda shape, *params: SUMS["overlap_add"](np.ones((1, 1, *shape[2:])), *params),
}


def drift(count: Array, total: Array, magnitude: Array) -> Array:
    """How many roundings of a sum's `total` probably err the same way. `magnitude` is the sum of its terms' sizes.

    Terms of one sign may all be rounded alike, as equal ones are. Then eight probable errors make twice the worst case.
    """
    return np.abs(total) / np.maximum(magnitude, _TINY) * (count / 4)


def exact_total(value: Array, magnitude: Array, arithmetic: Arithmetic, terms: float = 0) -> Bounded:
    """A sum of integers that the accumulator holds exactly."""
    if fits(magnitude, arithmetic.compute.bits):
        return Bounded(value, terms=terms)
    return rounded(value, None, arithmetic, terms)


def _total(
    add_up: Callable[[Array], Array], count: Array, arithmetic: Arithmetic, value: Array, a: Bounded, may_be_exact: bool
) -> Bounded:
    carried = None if a.error is None else add_up(a.error)
    if arithmetic.probable and carried is not None:
        outward = carried if a.value.min(initial=0) >= 0 else add_up(np.copysign(a.bound, a.value))
        carried = np.sqrt(with_shared(add_up(np.square(a.bound)), outward, a.offset * carried))
    if (count if isinstance(count, int) else count.max(initial=0)) <= 1:
        return Bounded(value, carried)
    magnitude, unit = add_up(np.abs(a.value)), arithmetic.accumulate.unit
    if may_be_exact and are_integers(arithmetic, a) and fits(magnitude, arithmetic.accumulate.bits):
        return exact_total(value, magnitude, arithmetic)
    if arithmetic.probable:
        count = np.minimum(count, LONGEST_CHAIN)
        error = unit * np.sqrt(count * add_up(a.value * a.value) + np.square(drift(count, value, magnitude) * value))
    else:
        error = count * unit * magnitude
    return rounded(value, error if carried is None else arithmetic.combined(error, carried), arithmetic)


def _summed(name: str) -> Callable[..., Bounded]:
    def rule(mode: Mode, value: Array, a: Bounded, *params: Any) -> Bounded:
        count = COUNTS[name](a.value.shape, *params)
        return _total(lambda x: SUMS[name](x, *params), count, mode.arithmetic, value, a, may_be_exact=True)

    return rule


def _partial_sum(mode: Mode, value: Array, a: Bounded, axes: Shape, count: int) -> Bounded:
    """The errors of all the blocks of a sum of `count` terms add up to the error of that sum."""
    return _total(lambda x: SUMS["sum"](x, axes, True), count, mode.arithmetic, value, a, may_be_exact=False)


ERRORS: dict[str, Callable[..., Bounded]] = {**{name: _summed(name) for name in SUMS}, "partial_sum": _partial_sum}
