"""The arithmetic that a precision level lets a backend use."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from types import MappingProxyType
from typing import Literal, NamedTuple

import numpy as np

from conformance.dtypes import FLOAT64, Format
from conformance.oracle.program import Array

Choice = Literal["first", "last", "even", "any"]

SIGMAS = 8  # the probable bound, in probable errors

LEVELS: Mapping[str, str] = MappingProxyType(
    {
        "fused": "computes and accumulates in at least float32",
        "operands": "rounds the computed operands of matrix products to the storage dtype",
        "stepwise": "rounds every step to the storage dtype, and accumulates in at least float32",
        "narrow": "computes and accumulates in the storage dtype",
        "tf32": "rounds the operands of matrix products to 10 bits",
        "fast_accumulate": "keeps 13 bits in a float8 product's accumulator throughout, not only for 128 terms",
        "absolute": "computes tanh, sigmoid, softplus, expm1 and log1p to an absolute error, not a relative one",
        "unshifted": "rounds x and its maximum before it subtracts them",
        "winograd": "convolves by a fast algorithm",
        "fmax": "ignores NaN in a maximum, as C's fmax does",
        "worst_case": "is held to the proven bound alone, and not to the probable one",
    }
)


@dataclass(frozen=True, eq=False)
class Arithmetic:
    """How a backend may round. `library` is the format in which it evaluates exp, tanh and their like.

    `exact` says that every operand is an integer, and that nothing in the formula can make a fraction. If `probable`,
    the rules give the probable error, for roundings that mostly cancel, in place of the worst case. `rescales` says
    that a long sum may be multiplied by a factor at each term, as in an online softmax.
    """

    storage: Format
    compute: Format
    accumulate: Format
    library: Format
    levels: frozenset[str]
    exact: bool = False
    probable: bool = False
    rescales: bool = False
    regroups: bool = False  # as in `Program`

    @cached_property
    def margin(self) -> int:
        """How many worst cases an answer may be off: one more in float64, where the oracle errs as a backend does."""
        return 3 if self.storage == FLOAT64 else 2

    @cached_property
    def spread(self) -> int:
        """How many of the rules' errors an answer may be off."""
        return SIGMAS if self.probable else self.margin

    def combined(self, a: Array, b: Array) -> Array:
        """The error that two independent ones make. `numpy.hypot` would take ten times as long."""
        return np.sqrt(a * a + b * b) if self.probable else a + b


@cache
def arithmetic_for(
    storage: Format,
    levels: frozenset[str],
    exact: bool = False,
    probable: bool = False,
    rescales: bool = False,
    regroups: bool = False,
) -> Arithmetic:
    if unknown := sorted(levels - LEVELS.keys()):
        raise ValueError(f"unknown precision level {unknown[0]!r}; the levels are {', '.join(LEVELS)}")
    wide = storage.wide
    compute = storage if levels & {"stepwise", "narrow"} else wide
    return Arithmetic(
        storage, compute, storage if "narrow" in levels else wide, wide, levels, exact, probable, rescales, regroups
    )


class Mode(NamedTuple):
    """What one pass over a program, forward or backward, assumes of the backend."""

    arithmetic: Arithmetic
    choice: Choice = "first"  # which side of a kink, or which of several tied elements, gets the gradient
    saving: bool = False  # whether backward may read results that forward stored, rounded to the storage dtype
    absorbing: bool = True  # whether a gradient of exactly zero stays zero against a NaN or infinite derivative
