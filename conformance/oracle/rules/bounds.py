"""Running error analysis: a float64 value, and how far rounding can have moved a backend's."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.dtypes import Format
from conformance.oracle.boxes import in_chunks
from conformance.oracle.precision import Arithmetic
from conformance.oracle.program import Array, Shape

_SMALL = 4096  # below so many booleans, searching their bytes is up to ten times as fast as a reduction
_BLOCK = 2**21  # elements


@dataclass(frozen=True)
class Ranking:
    """What makes indices from a sort valid. `places` are their flat positions in the sort's own result.

    `low` and `high` hold the least and the most that each key can be, with the sorted axis last.
    """

    places: Array
    low: Array
    high: Array


@dataclass(frozen=True)
class Validity:
    """What else is valid as a result: anything where `free`, NaN where `nan`, and any of `options` on its last axis.

    Where a sample has `skipped` it, nothing is known of the result.
    """

    free: Array = False
    nan: Array = False
    options: Array | None = None
    skipped: Array = False
    ranking: "Ranking | None" = None


@dataclass(slots=True)
class Bounded:
    """The result of a step. `error` is None where nothing errs, which spares the work of carrying zeros.

    `terms` counts the roundings of the dot products that made the values: a bias that is added next may have been one
    of their terms, and so met them all.
    `tied` marks what is equal within rounding: a comparison's two sides, a selection's two branches at a kink, or the
    elements of a maximum's operand that could win.
    `offset` is the share of a probable error that may be one offset, common to many elements.
    """

    value: Array
    error: Array | None = None
    terms: float = 0
    tied: Array = False
    validity: Validity = Validity()
    offset: float = 0.0
    factor: Any = None  # what products have derived from it, kept for the next block that multiplies by it
    sizes: Array | None = None  # the absolute values of a block of a float32 input, which products need too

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


def stretched(x: Array, shape: Shape) -> Array:
    """`numpy.broadcast_to`, which costs as much as ten products even where it has nothing to do."""
    if type(x) is np.ndarray and x.shape == shape:
        return x
    if type(x) is float:
        return np.ndarray(shape, np.float64, np.float64(x), strides=(0,) * len(shape))
    return np.broadcast_to(x, shape)


def settled(value: Array, error: Array, terms: float = 0) -> Bounded:
    """A true infinity or NaN has no error, and a bound that is NaN is infinite."""
    if not all_finite(error):
        error = np.where(np.isfinite(value), np.where(np.isnan(error), np.inf, error), 0.0)
    return Bounded(value, error, terms)


def unless_zero(sizes: Array, amount: float) -> Array:
    """`amount` for each size above 0. Big arrays seldom hold a zero, and are then spared two passes."""
    return amount if type(sizes) is np.ndarray and sizes.size >= _SMALL and sizes.min() > 0 else np.sign(sizes) * amount


def rounded(value: Array, error: Array | None, arithmetic: Arithmetic, terms: float = 0) -> Bounded:
    """One more rounding to the compute dtype. An exact zero stays one."""
    compute, reach = arithmetic.compute, np.abs(value)
    if error is None:
        total = reach * compute.unit
    else:
        reach += error
        total = reach * compute.unit
        if arithmetic.probable and compute.is_half:  # a float32 rounding is too small to be worth a square root
            total = arithmetic.combined(total, error)
        else:
            total += error
    total += unless_zero(reach, compute.underflow)
    return settled(value, total, terms)


def given(value: Array, arithmetic: Arithmetic) -> Bounded:
    """An input or a constant. It errs if it may be flushed, or if the compute dtype cannot hold it."""
    compute, source = arithmetic.compute, value.dtype
    if source == compute.dtype == np.float32 and (size := np.abs(value)).min(initial=np.inf) >= compute.flush:
        return Bounded(value.astype(np.float64), sizes=size if size.size <= _BLOCK else None)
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


def stored(a: Bounded, number: Format, arithmetic: Arithmetic, where: Array = True) -> Bounded:
    """`a` after it is rounded to a narrower format."""
    size = np.abs(a.value) if where is True else np.abs(a.value) * where
    rounding = number.unit * size + (size > 0) * number.underflow
    return settled(a.value, rounding if a.error is None else arithmetic.combined(a.error, rounding))


def are_integers(arithmetic: Arithmetic, *operands: Bounded) -> bool:
    return arithmetic.exact and all(operand.error is None for operand in operands)


def fits(integers: Array, bits: int) -> bool:
    return bool(np.fmax.reduce(np.abs(integers), axis=None, initial=0) < 2.0**bits)


def are_whole(arrays: Iterable[Array]) -> bool:
    return all(_is_whole(part) for x in arrays for part in in_chunks(x))


def _is_whole(x: Array) -> bool:
    """Whether every finite element is an integer. Most data give the answer away in their first few."""
    if x.dtype.kind == "f" and x.size and x.item(0) % 1 > 0:
        return False
    x = x.astype(np.float32) if x.itemsize == 1 else x  # a small float cannot hold the difference
    return x.dtype.kind in "biu" or not any(some(np.abs(np.rint(part) - part) > 0) for part in (x.flat[:8], x))
