"""The error of a sum whose terms are added in any order."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from conformance.oracle.precision import Arithmetic, Mode
from conformance.oracle.program import Array, Program, Shape, Step
from conformance.oracle.rules.bounds import Bounded, are_integers, fits, rounded, some
from conformance.oracle.rules.sharing import with_shared
from conformance.oracle.rules.values import PRODUCTS, SUMS

# The probable error counts no more additions in a row than this. At 2^24 it would exceed the sum itself.
LONGEST_CHAIN = 2**20
_GRIDS = 8
_SAMPLE = 2**12  # a sum is long from so many terms on, and no more of them are looked at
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


def _share_rounded_alike(terms: Array, axes: Shape, total: Array, unit: float) -> Array:
    """For each long sum, the share of its `drift` that its terms can cause, judged on a sample of them.

    An addition rounds a term to the grid of the sum so far. Terms that fall evenly between the lines of that grid round
    up as often as down. A kernel may scale them first, which moves the grid, so a few values never count as even.
    """
    shape, count = [terms.shape[axis] for axis in axes], COUNTS["sum"](terms.shape, axes, False)
    places = np.unravel_index(chosen := _sampled_terms(count), shape)
    sample = np.moveaxis(terms, axes, range(-len(axes), 0))[..., *places].reshape(*np.shape(total), len(chosen))
    values = np.count_nonzero(np.diff(np.sort(sample.astype(np.float32))), -1)
    gap = np.ldexp(unit, np.frexp(total)[1])  # between the floats around the total
    angles = (2 * np.pi * (sample / np.expand_dims(gap, -1) % 1)).astype(np.float32)
    phases, share = (np.cos(angles) + 1j * np.sin(angles)) * (sample != 0), 2.0 ** (2 - _GRIDS)
    for halvings in range(_GRIDS):  # a smaller sum has a finer grid, and errs less
        share = share + np.abs(phases.mean(-1)) / 2**halvings
        phases *= phases
    return np.where(values > 0.9 * np.count_nonzero(sample, -1), np.fmin(share, 1), 1)


@lru_cache(16)
def _sampled_terms(count: int) -> Array:
    return np.sort(np.random.default_rng(0).choice(count, min(count // 2, _SAMPLE), replace=False))


def sums_exponentials(program: Program) -> bool:
    """Whether exponentials reach a long sum."""
    reached: set[Step] = set()
    for step in program.steps if "exp" in program.primitives else ():
        if step.primitive in ("sum", "mean") and step.operands[0] in reached:
            if step.operands[0].size >= _SAMPLE * step.size:
                return True
        elif step.primitive == "exp" or (step.primitive not in PRODUCTS and not reached.isdisjoint(step.operands)):
            reached.add(step)
    return False


def exact_total(value: Array, magnitude: Array, arithmetic: Arithmetic, terms: float = 0) -> Bounded:
    """A sum of integers that the accumulator holds exactly."""
    if fits(magnitude, arithmetic.compute.bits):
        return Bounded(value, terms=terms)
    return rounded(value, None, arithmetic, terms)


def _total(
    add_up: Callable[[Array], Array],
    count: Array,
    arithmetic: Arithmetic,
    value: Array,
    a: Bounded,
    may_be_exact: bool,
    axes: Shape | None = None,
) -> Bounded:
    """`axes` are those of a plain sum."""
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
        steady = drift(count, value, magnitude)
        if axes and count >= _SAMPLE and not arithmetic.rescales and some(steady > np.sqrt(count)):
            steady = np.maximum(
                steady * _share_rounded_alike(a.value, axes, value, unit), np.minimum(steady, np.sqrt(count))
            )
        error = unit * np.sqrt(count * add_up(a.value * a.value) + np.square(steady * value))
    else:
        error = count * unit * magnitude
    return rounded(value, error if carried is None else arithmetic.combined(error, carried), arithmetic)


def _summed(name: str) -> Callable[..., Bounded]:
    def rule(mode: Mode, value: Array, a: Bounded, *params: Any) -> Bounded:
        count = COUNTS[name](a.value.shape, *params)
        axes = params[0] if name == "sum" else None
        return _total(lambda x: SUMS[name](x, *params), count, mode.arithmetic, value, a, may_be_exact=True, axes=axes)

    return rule


def _partial_sum(mode: Mode, value: Array, a: Bounded, axes: Shape, count: int) -> Bounded:
    """The errors of all the blocks of a sum of `count` terms add up to the error of that sum."""
    return _total(lambda x: SUMS["sum"](x, axes, True), count, mode.arithmetic, value, a, may_be_exact=False)


ERRORS: dict[str, Callable[..., Bounded]] = {**{name: _summed(name) for name in SUMS}, "partial_sum": _partial_sum}
