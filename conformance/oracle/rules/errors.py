"""The error bound of each primitive. docs/tolerances.md has the same table in words.

A rule takes the mode, the step's plain value, its operands with their bounds, and its parameters. It gives the worst
case or the probable error, as the mode's arithmetic says.
"""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.dtypes import format_of
from conformance.oracle.precision import Arithmetic, Mode
from conformance.oracle.program import Array
from conformance.oracle.rules import choices, products, sorting, sums
from conformance.oracle.rules.bounds import (
    Bounded,
    all_finite,
    are_integers,
    fits,
    given,
    rounded,
    settled,
    stored,
    stretched,
    widened,
)
from conformance.oracle.rules.values import FUNCTIONS, MOVES, SUMS

Rule = Callable[..., Bounded]

# A maths library's relative errors, in units of roundoff. One ULP is up to two of those.
_USUAL_ERROR, _POWER_ERROR = 8, 32
_EXP2_ERROR = (
    1.25  # of the argument of `exp2(x * log2(e))`: one from the product, and under a quarter from the constant
)
# For the functions that are built on exp, a bound on the slope, from the value.
_SLOPES: dict[str, Callable[[Array], Array]] = {
    "exp": lambda y: y,
    "sigmoid": lambda y: y * (1 - y),
    "softplus": lambda y: np.minimum(y, 1),
    **dict.fromkeys(("sinh", "cosh", "expm1"), np.abs),  # where x is large enough for it to matter
}


def _exact(mode: Mode, value: Array, *_: Any) -> Bounded:
    return Bounded(value)


def _unchanged(mode: Mode, value: Array, a: Bounded, *_: Any) -> Bounded:
    return Bounded(value, a.error)


def _constant(mode: Mode, value: Array, _: Array) -> Bounded:
    if value.ndim:
        return given(value, mode.arithmetic)
    return Bounded(value, _scalar_error(float(value), mode.arithmetic))


@functools.lru_cache(1024)
def _scalar_error(value: float, arithmetic: Arithmetic) -> Array | None:
    return given(np.asarray(value), arithmetic).error


def _number(mode: Mode, value: Array, a: Bounded) -> Bounded:
    result = given(value, mode.arithmetic)
    return result if a.error is None else widened(result, a.error)


# Arithmetic


def _add(mode: Mode, value: Array, a: Bounded, b: Bounded) -> Bounded:
    """Subtraction errs alike."""
    arithmetic, terms = mode.arithmetic, max(a.terms, b.terms)
    if are_integers(arithmetic, a, b) and fits(value, arithmetic.compute.bits):
        return Bounded(value, terms=terms)
    error = b.error if a.error is None else a.error if b.error is None else arithmetic.combined(a.error, b.error)
    for product, addend in ((a, b), (b, a)) if terms else ():
        if product.terms:
            joined = product.terms * arithmetic.accumulate.unit * np.abs(addend.value)
            error = joined if error is None else arithmetic.combined(error, joined)
    return rounded(value, error, arithmetic, terms)


def _add_in_any_grouping(mode: Mode, value: Array, a: Bounded, b: Bounded) -> Bounded:
    """Where a kernel may regroup, it rounds each term at that term's size, although the two then cancel."""
    result, arithmetic = _add(mode, value, a, b), mode.arithmetic
    if not arithmetic.regroups or result.error is None:
        return result
    smaller = np.minimum(np.abs(a.value), np.abs(b.value))  # the rest of the larger is in the result's own rounding
    smaller = smaller if all_finite(value) else np.where(np.isfinite(value), smaller, 0)
    return settled(value, result.error + (4 * arithmetic.compute.unit) * smaller, result.terms)


def _minus_max(mode: Mode, value: Array, a: Bounded, largest: Bounded, count: int) -> Bounded:
    result, arithmetic = _add(mode, value, a, largest), mode.arithmetic
    if "unshifted" in arithmetic.levels:
        return widened(result, arithmetic.compute.unit * (np.abs(a.value) + np.abs(largest.value)))
    return result


def _distributed(mode: Mode, value: Array, term: Bounded) -> Bounded:
    """A term of a sum that later factors multiply: a kernel may multiply, and round, each term before they cancel."""
    return widened(term, 2 * mode.arithmetic.compute.unit * np.abs(value))


def _accumulate(mode: Mode, value: Array, a: Bounded, b: Bounded) -> Bounded:
    """The sum of two gradients of an intermediate result."""
    if not mode.arithmetic.exact:
        a, b = _distributed(mode, a.value, a), _distributed(mode, b.value, b)
    return _add(mode, value, a, b)


def _multiply(mode: Mode, value: Array, a: Bounded, b: Bounded) -> Bounded:
    if are_integers(mode.arithmetic, a, b) and fits(value, mode.arithmetic.compute.bits):
        return Bounded(value)
    return rounded(value, _product_error(mode, a, b), mode.arithmetic)


def _product_error(mode: Mode, a: Bounded, b: Bounded) -> Array | None:
    if b.error is None:
        return None if a.error is None else a.error * np.abs(b.value)
    error = np.abs(a.value) * b.error
    return error if a.error is None else mode.arithmetic.combined(error, a.error * (np.abs(b.value) + b.error))


def _divide(mode: Mode, value: Array, a: Bounded, b: Bounded) -> Bounded:
    """Two roundings, since `a * (1 / b)` is a correct division."""
    if b.error is not None:
        error = mode.arithmetic.combined(a.bound, np.abs(value) * b.error) / np.maximum(np.abs(b.value) - b.error, 0)
    else:
        error = a.bound / np.abs(b.value)
    return rounded(value, rounded(value, error, mode.arithmetic).error, mode.arithmetic)


def _mean(mode: Mode, value: Array, a: Bounded, count: Bounded, *rest: Any) -> Bounded:
    axes, keepdims = rest[-2:]
    total = sums.ERRORS["sum"](mode, SUMS["sum"](a.value, axes, keepdims), a, axes, keepdims)
    return _divide(mode, value, total, count)


# Library functions and conversions


def _monotonic(name: str, *, lowest: float = -np.inf, absolute: bool | None = False) -> Rule:
    """Near zero it errs absolutely if `absolute` is True, or if that is None and the level `absolute` is declared."""

    def rule(mode: Mode, value: Array, a: Bounded, *_: Any) -> Bounded:
        is_absolute = "absolute" in mode.arithmetic.levels if absolute is None else absolute
        change = _variation(FUNCTIONS[name], a, value, lowest)
        if name in _SLOPES:
            change += _through_exp2(name, a.value, value) * (_EXP2_ERROR * mode.arithmetic.library.unit)
        return _evaluated(mode, value, change, is_absolute)

    return rule


def _through_exp2(name: str, x: Array, value: Array) -> Array:
    """How far a relative error of 1 in x moves the function, to first order."""
    reach = np.minimum(np.abs(x), 1000)  # beyond that, exp is 0 or infinite
    reach *= _SLOPES[name](value)
    return reach


def _power(mode: Mode, value: Array, a: Bounded, b: Bounded, is_whole_formula: bool = False) -> Bounded:
    """As an op of its own, a power up to the fourth may be products in the storage dtype, as in `x * x * x`."""
    size = np.abs(a.value)
    change = _variation(lambda x: x**b.value, Bounded(size, a.error), np.abs(value), lowest=0)
    change = change + _variation(lambda x: size**x, b, np.abs(value))
    if is_whole_formula and mode.arithmetic.storage.is_half:
        inner_roundings = sum((b.value == n) * count for n, count in {3: 1, 4: 2, -2: 1, -3: 2, -4: 3}.items())
        change = change + inner_roundings * mode.arithmetic.storage.unit * np.abs(value)
    return _evaluated(mode, value, change, roundoffs=_POWER_ERROR)


def _evaluated(
    mode: Mode, value: Array, change: Array, is_absolute: bool = False, roundoffs: int = _USUAL_ERROR
) -> Bounded:
    """A library function's result, which the error of its argument moves by `change`."""
    arithmetic, size = mode.arithmetic, np.abs(value)
    own = roundoffs * arithmetic.library.unit * (np.maximum(size, 1) if is_absolute else size)
    return rounded(value, change + (own + arithmetic.compute.unit * size) + arithmetic.compute.min_normal, arithmetic)


def _variation(function: Callable[[Array], Array], a: Bounded, value: Array, lowest: float = -np.inf) -> Array:
    """How far a monotonic function, defined from `lowest` up, can move from `value` within the error of `a`."""
    if a.error is None:
        return 0.0
    # A float64 bound is too small a step to difference over: take a longer one, and scale the change back.
    step = np.maximum(a.error, 2.0**-44 * np.abs(a.value))
    below, above = function(np.maximum(a.value - step, lowest)), function(a.value + step)
    change = np.maximum(np.abs(below - value), np.abs(above - value))
    return np.where(a.error > 0, np.where(step > a.error, change * (a.error / step), change), 0.0)


def _cast(mode: Mode, value: Array, a: Bounded, dtype: np.dtype[Any]) -> Bounded:
    target = format_of(dtype)
    is_narrower = target.bits < mode.arithmetic.compute.bits
    return stored(a, target, mode.arithmetic) if is_narrower else Bounded(value, a.error, a.terms)


# Moves


def _moved(move: Callable[..., Array]) -> Rule:
    def rule(mode: Mode, value: Array, a: Bounded, *rest: Any) -> Bounded:
        if type(rest[0]) is not Bounded:
            return Bounded(value, None if a.error is None else move(a.error, *rest), a.terms)
        operands = [a, *(x for x in rest if type(x) is Bounded)]
        terms = max(x.terms for x in operands)
        if all(x.error is None for x in operands):
            return Bounded(value, terms=terms)
        errors = [stretched(x.bound, x.value.shape) for x in operands]
        return Bounded(value, move(*errors, *rest[len(operands) - 1 :]), terms)

    return rule


# The steps of derivatives


def _chain(mode: Mode, value: Array, g: Bounded, slope: Bounded, mutual: bool) -> Bounded:
    return _absorbed(mode, _multiply(mode, value, g, slope), (g, slope) if mutual else (g,))


def _chain_over(mode: Mode, value: Array, g: Bounded, divisor: Bounded) -> Bounded:
    """It is undefined if an input made the divisor infinite."""
    result = _absorbed(mode, _divide(mode, value, g, divisor), (g,))
    return result if mode.absorbing else Bounded(np.where(np.isinf(divisor.value), np.nan, result.value), result.error)


def _apportion(mode: Mode, value: Array, g: Bounded, share: Bounded, mutual: bool) -> Bounded:
    """The share's own bound covers the rounding, so a share of 0 or 1 costs nothing."""
    error = _product_error(mode, g, share)
    result = Bounded(value) if error is None else settled(value, np.where(share.is_zero, 0.0, error))
    return _absorbed(mode, result, (g, share) if mutual else (g,))


def _absorbed(mode: Mode, result: Bounded, factors: tuple[Bounded, ...]) -> Bounded:
    """A product that is zero wherever one of `factors` is exactly zero, even against NaN."""
    if mode.absorbing and not all_finite(result.value + result.bound):
        for zero in (factor.is_zero for factor in factors):
            error = None if result.error is None else np.where(zero, 0.0, result.error)
            result = Bounded(np.where(zero, 0.0, result.value), error)
    return result


def _saved_as_log(mode: Mode, value: Array, y: Bounded, x: Bounded, largest: Bounded, count: int) -> Bounded:
    """`exp(x - largest)`, where a library has saved the logarithm of a probability in the storage dtype."""
    if not mode.saving:
        return y
    is_unshifted = "unshifted" in mode.arithmetic.levels
    size = np.abs(x.value) + np.abs(largest.value) if is_unshifted else np.abs(x.value - largest.value)
    return widened(y, np.nan_to_num(value * (math.log(max(count, 1)) + size) * mode.arithmetic.storage.unit))


def _saved_as_probability(mode: Mode, value: Array, y: Bounded, total: Bounded) -> Bounded:
    """`exp(x - largest)`, where a library has saved it divided by its `total`, which may make it subnormal."""
    if not mode.saving:
        return y
    underflow = np.nan_to_num(mode.arithmetic.storage.underflow * total.value) * (value > 0)
    return settled(value, mode.arithmetic.combined(y.bound, underflow))


def _divided_first(mode: Mode, value: Array, term: Bounded, divisor: Bounded) -> Bounded:
    """A term of a sum that is then divided. Autograd divides each term, which in float16 may make it subnormal."""
    compute = mode.arithmetic.compute
    if compute.underflow == compute.flush:
        return term
    underflow = np.nan_to_num(np.minimum(compute.underflow * np.abs(divisor.value), np.abs(value)))
    return settled(value, mode.arithmetic.combined(term.bound, underflow))


def _decrement(mode: Mode, value: Array, b: Bounded) -> Bounded:
    """`b - 1` is not rounded where it is representable, since a negative base has no power but an integer one."""
    inexact = (value + 1 != b.value) * np.abs(value) * mode.arithmetic.compute.unit
    return widened(given(value, mode.arithmetic), b.bound + inexact)


def _nonzero_base(mode: Mode, value: Array, a: Bounded, b: Bounded) -> Bounded:
    return Bounded(value, None if a.error is None else stretched(a.error, value.shape))


ERRORS: dict[str, Rule] = {
    **dict.fromkeys(("literal", "predicate", "shift", "undefined_at_zero_base"), _exact),
    **dict.fromkeys(("restated", "no_gradient", "rounds_gradient", "by_convention", "returned"), _unchanged),
    "constant": _constant,
    "number": _number,
    "negative": lambda mode, value, a: Bounded(value, a.error, a.terms),
    **dict.fromkeys(("add", "subtract"), _add_in_any_grouping),
    "difference": _add,
    "minus_max": _minus_max,
    "distributed": _distributed,
    "multiply": _multiply,
    "divide": _divide,
    **{name: _monotonic(name) for name in ("exp", "arctan", "sinh", "cosh")},
    **{name: _monotonic(name, lowest=0) for name in ("log", "sqrt")},
    **{name: _monotonic(name, absolute=None) for name in ("expm1", "tanh", "sigmoid", "softplus")},
    **dict.fromkeys(("sin", "cos"), lambda mode, value, a: _evaluated(mode, value, a.bound)),
    "log1p": _monotonic("log1p", lowest=-1, absolute=None),
    "erf": _monotonic("erf", absolute=True),
    "power": _power,
    "cast": _cast,
    **{name: _moved(move) for name, move in MOVES.items()},
    **dict.fromkeys(("mean", "variance"), _mean),
    **sorting.ERRORS,
    **sums.ERRORS,
    **products.ERRORS,
    **choices.ERRORS,
    "accumulate": _accumulate,
    "chain": _chain,
    "chain_over": _chain_over,
    "apportion": _apportion,
    "saved": lambda mode, value, a: stored(a, mode.arithmetic.storage, mode.arithmetic) if mode.saving else a,
    "saved_as_log": _saved_as_log,
    "saved_as_probability": _saved_as_probability,
    "divided_first": _divided_first,
    "decrement": _decrement,
    "nonzero_base": _nonzero_base,
}
