"""Running error analysis: each step's float64 value, and how far rounding can have moved a backend's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.oracle.precision import FLOAT64, Arithmetic

Array = Any  # an ndarray, or the scalar that NumPy returns in place of a 0-d one

_TF32_BITS = 11
_SMALL = 4096  # below so many booleans, searching their bytes is up to ten times as fast as a reduction


@dataclass(slots=True)
class Bounded:
    """Values and their error bounds. `error` is None where nothing errs, which spares the work of carrying zeros.

    `terms` is the length of the dot products that made the values: what is added next may have been in their sums.
    """

    value: Array
    error: Array | None = None
    terms: int = 0

    @property
    def bound(self) -> Array:
        return 0.0 if self.error is None else self.error

    @property
    def is_zero(self) -> Array:
        """Where the value is zero in any arithmetic."""
        return (self.value == 0) & (self.bound == 0)


def all_finite(x: Array) -> bool:
    finite = np.isfinite(x)
    return 0 not in finite.tobytes() if finite.size < _SMALL else bool(finite.all())


def some(mask: Array) -> bool:
    """`numpy.any` of booleans."""
    if type(mask) is bool:
        return mask
    return 1 in mask.tobytes() if mask.size < _SMALL else bool(mask.any())


def stretched(x: Array, shape: tuple[int, ...]) -> Array:
    """`numpy.broadcast_to`, which costs as much as ten products even where it has nothing to do."""
    if type(x) is np.ndarray and x.shape == shape:
        return x
    if type(x) is float:
        return np.ndarray(shape, np.float64, np.float64(x), strides=(0,) * len(shape))
    return np.broadcast_to(x, shape)


def settled(value: Array, error: Array, terms: int = 0) -> Bounded:
    """A true infinity or NaN has no error, and a bound that is NaN is infinite."""
    if not all_finite(error):
        error = np.where(np.isfinite(value), np.where(np.isnan(error), np.inf, error), 0.0)
    return Bounded(value, error, terms)


def rounded(value: Array, error: Array | None, arithmetic: Arithmetic, terms: int = 0) -> Bounded:
    """One more rounding to the compute dtype. An exact zero stays one."""
    compute, reach = arithmetic.compute, np.abs(value)
    if error is None:
        total = reach * compute.unit
    else:
        reach += error
        total = reach * compute.unit
        total += error
    total += np.sign(reach) * compute.underflow
    return settled(value, total, terms)


def given(value: Array, arithmetic: Arithmetic) -> Bounded:
    """A number that comes from outside. It errs if it may be flushed, or if the compute dtype cannot hold it."""
    compute, source = arithmetic.compute, value.dtype
    value = value.astype(np.float64, copy=False)
    size = np.abs(value)
    small = size < compute.flush
    error = np.where(small, size, 0.0) if some(small) and some(small & (size > 0)) else None
    if source != compute.dtype and source != arithmetic.storage.dtype:
        changed = (value.astype(compute.dtype).astype(np.float64) != value) & np.isfinite(value)
        if some(changed):
            error = np.where(changed, compute.unit * size + compute.underflow, 0.0 if error is None else error)
    return Bounded(value, error)


def widened(a: Bounded, extra: Array) -> Bounded:
    return settled(a.value, a.bound + stretched(extra, a.value.shape))


def negative(a: Bounded) -> Bounded:
    return Bounded(-a.value, a.error, a.terms)


def add(a: Bounded, b: Bounded, arithmetic: Arithmetic) -> Bounded:
    value, terms = a.value + b.value, max(a.terms, b.terms)
    if _are_integers(arithmetic, a, b) and _fits(value, arithmetic.compute.bits):
        return Bounded(value, terms=terms)
    error = b.error if a.error is None else a.error if b.error is None else a.error + b.error
    for products, addend in ((a, b), (b, a)) if terms else ():
        if products.terms:
            joined = products.terms * arithmetic.accumulate.unit * np.abs(addend.value)
            error = joined if error is None else error + joined
    return rounded(value, error, arithmetic, terms)


def multiply(a: Bounded, b: Bounded, arithmetic: Arithmetic) -> Bounded:
    value = a.value * b.value
    if _are_integers(arithmetic, a, b) and _fits(value, arithmetic.compute.bits):
        return Bounded(value)
    return rounded(value, _product_error(a, b), arithmetic)


def portion(a: Bounded, share: Bounded) -> Bounded:
    """`a * share`, where the share's own bound covers the rounding: a share of 0 or 1 costs nothing."""
    value, error = a.value * share.value, _product_error(a, share)
    return Bounded(value) if error is None else settled(value, np.where(share.is_zero, 0.0, error))


def divide(a: Bounded, b: Bounded, arithmetic: Arithmetic) -> Bounded:
    """Two roundings, since `a * (1 / b)` is a correct division."""
    value = a.value / b.value
    if b.error is not None:
        error = (a.bound + np.abs(value) * b.error) / np.maximum(np.abs(b.value) - b.error, 0)
    else:
        error = a.bound / np.abs(b.value)
    return rounded(value, rounded(value, error, arithmetic).error, arithmetic)


def zeroed(a: Bounded, where: Array) -> Bounded:
    return Bounded(np.where(where, 0.0, a.value), None if a.error is None else np.where(where, 0.0, a.error))


def summed(total: Callable[[Array], Array], a: Bounded, count: Array, arithmetic: Arithmetic) -> Bounded:
    """The sums that `total` takes, of `count` terms each and in any order."""
    value = total(a.value)
    carried = None if a.error is None else total(a.error)
    if (count if isinstance(count, int) else count.max(initial=0)) <= 1:
        return Bounded(value, carried)
    magnitude = total(np.abs(a.value))
    if _are_integers(arithmetic, a) and _fits(magnitude, arithmetic.accumulate.bits):
        return _exact_total(value, magnitude, arithmetic)
    error = count * arithmetic.accumulate.unit * magnitude
    return rounded(value, error if carried is None else error + carried, arithmetic)


def contracted(
    product: Callable[[Array, Array], Array], a: Bounded, b: Bounded, count: int, arithmetic: Arithmetic
) -> Bounded:
    """The dot products that the bilinear map `product` takes, of `count` terms each and in any order."""
    if "tf32" in arithmetic.levels and arithmetic.storage != FLOAT64:
        a, b = _tf32(a), _tf32(b)
    value, size_a, size_b = product(a.value, b.value), np.abs(a.value), np.abs(b.value)
    terms, accumulate = count + 1, arithmetic.accumulate
    growth = terms * accumulate.unit
    if a.error is None and b.error is None:
        error = product(size_a, size_b)
        if arithmetic.exact and _fits(error, accumulate.bits):
            return _exact_total(value, error, arithmetic, terms)
        error *= growth
    elif a.error is None:
        error = product(size_a, growth * size_b + b.error)
    else:
        error = product(growth * size_a + a.error, size_b)
        if b.error is not None:
            error += product(size_a + a.error, b.error)
    error += np.sign(error) * (terms * accumulate.underflow)
    return rounded(value, error, arithmetic, terms)


def evaluated(value: Array, change: Array, floor: float, arithmetic: Arithmetic) -> Bounded:
    """A library function's result, which its argument's error moves by `change`. Below `floor` it errs absolutely."""
    size = np.abs(value)
    own = 8 * arithmetic.library.unit * (np.maximum(size, floor) if floor else size) + arithmetic.compute.unit * size
    return rounded(value, change + own + arithmetic.compute.min_normal, arithmetic)


def variation(function: Callable[[Array], Array], a: Bounded, value: Array, lowest: float = -np.inf) -> Array:
    """How far a monotonic function, defined from `lowest` up, can move from `value` within the error of `a`."""
    if a.error is None:
        return 0.0
    # A float64 bound is too small a step to difference over: take a longer one, and scale the change back.
    step = np.maximum(a.error, 2.0**-44 * np.abs(a.value))
    below, above = function(np.maximum(a.value - step, lowest)), function(a.value + step)
    change = np.maximum(np.abs(below - value), np.abs(above - value))
    return np.where(a.error > 0, np.where(step > a.error, change * (a.error / step), change), 0.0)


def _product_error(a: Bounded, b: Bounded) -> Array | None:
    if b.error is None:
        return None if a.error is None else a.error * np.abs(b.value)
    error = np.abs(a.value) * b.error
    return error if a.error is None else error + a.error * (np.abs(b.value) + b.error)


def _are_integers(arithmetic: Arithmetic, *operands: Bounded) -> bool:
    return arithmetic.exact and all(operand.error is None for operand in operands)


def _fits(integers: Array, bits: int) -> bool:
    return bool(np.fmax.reduce(np.abs(integers), axis=None, initial=0) < 2.0**bits)


def _exact_total(value: Array, magnitude: Array, arithmetic: Arithmetic, terms: int = 0) -> Bounded:
    if _fits(magnitude, arithmetic.compute.bits):
        return Bounded(value, terms=terms)
    return rounded(value, None, arithmetic, terms)


def _tf32(a: Bounded) -> Bounded:
    changed = (np.ldexp(np.frexp(a.value)[0], _TF32_BITS) % 1 > 0) | (a.bound > 0)
    return widened(a, changed * np.abs(a.value) * 2.0**-_TF32_BITS) if changed.any() else a
