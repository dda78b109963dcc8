"""Number formats, and the arithmetic that a precision level lets a backend use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from types import MappingProxyType
from typing import Any

import ml_dtypes
import numpy as np

LEVELS: Mapping[str, str] = MappingProxyType(
    {
        "fused": "computes and accumulates in at least float32",
        "stepwise": "rounds every step to the storage dtype, and accumulates in at least float32",
        "narrow": "computes and accumulates in the storage dtype",
        "tf32": "rounds the operands of matrix products to 10 bits",
        "absolute": "computes tanh, sigmoid, softplus, expm1 and log1p to an absolute error, not a relative one",
        "unshifted": "rounds x and its maximum before it subtracts them",
        "winograd": "convolves by a fast algorithm",
        "fmax": "ignores NaN in a maximum, as C's fmax does",
    }
)


@dataclass(frozen=True, eq=False)
class Format:
    """A float dtype: its significant bits, and its least normal and largest finite numbers. Get it by `format_of`."""

    dtype: np.dtype[Any]
    bits: int
    min_normal: float
    largest: float

    @cached_property
    def unit(self) -> float:
        """The largest relative error of rounding to nearest."""
        return 2.0**-self.bits

    @cached_property
    def flush(self) -> float:
        """The magnitude below which a value may become zero. Hardware does not flush float16's subnormals."""
        return min(self.min_normal, 2.0**-126)

    @cached_property
    def underflow(self) -> float:
        """The largest absolute error of rounding, or flushing, a value below the normal range."""
        return max(self.min_normal * self.unit, self.flush)

    @cached_property
    def is_half(self) -> bool:
        return self.dtype.itemsize == 2


@cache
def is_float(dtype: np.dtype[Any]) -> bool:
    return dtype.name in ("float16", "bfloat16", "float32", "float64")


@cache
def format_of(dtype: np.dtype[Any]) -> Format:
    info = ml_dtypes.finfo(dtype)
    return Format(dtype, info.nmant + 1, float(info.smallest_normal), float(info.max))


FLOAT32 = format_of(np.dtype(np.float32))
FLOAT64 = format_of(np.dtype(np.float64))


@dataclass(frozen=True)
class Arithmetic:
    """How a backend may round. `library` is the format in which it evaluates exp, tanh and their like.

    `exact` says that every operand is an integer, and that nothing in the formula can make a fraction.
    """

    storage: Format
    compute: Format
    accumulate: Format
    library: Format
    levels: frozenset[str]
    exact: bool = False

    @cached_property
    def spread(self) -> int:
        """How many bounds an answer may be off: one more in float64, where the oracle errs as much as the backend."""
        return 3 if self.storage == FLOAT64 else 2


@cache
def arithmetic_for(storage: Format, levels: frozenset[str], exact: bool = False) -> Arithmetic:
    if unknown := sorted(levels - LEVELS.keys()):
        raise ValueError(f"unknown precision level {unknown[0]!r}; the levels are {', '.join(LEVELS)}")
    wide = FLOAT32 if storage.is_half else storage
    compute = storage if levels & {"stepwise", "narrow"} else wide
    return Arithmetic(storage, compute, storage if "narrow" in levels else wide, wide, levels, exact)
