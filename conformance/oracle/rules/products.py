"""The error of matrix products and convolutions, whose dot products are added in any order."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from conformance.dtypes import FLOAT64
from conformance.oracle.precision import Arithmetic, Mode
from conformance.oracle.program import Array
from conformance.oracle.rules.bounds import Bounded, fits, rounded, settled, some, stored, unless_zero
from conformance.oracle.rules.sharing import with_shared
from conformance.oracle.rules.sums import LONGEST_CHAIN, drift, exact_total
from conformance.oracle.rules.values import PRODUCTS

Product = Callable[[Array, Array], Array]  # a bilinear map

TF32_BITS = 11
MATRIX_UNIT_DEPTH = 16  # a matrix unit adds so many products exactly, and may then truncate its accumulator
_TRUNCATION = 2.5 * 2.0**-TF32_BITS  # the relative error of a product whose operands are both cut toward zero
# A float8 matrix unit truncates each term to 13 bits of fraction. Careful kernels move its total to float32 in runs.
_FLOAT8_UNIT, _FLOAT8_RUN, _FLOAT8_DEPTH = 2.0**-13, 128, 32
_WORTH_FLOAT32 = 2**14  # elements

# The length of the dot products, from the second operand's shape and the step's parameters.
COUNTS: dict[str, Callable[..., int]] = {
    "matmul": lambda b, *_: b[-2],
    "convolve": lambda W, convolution: math.prod(W[1:]),
    "deconvolve": lambda W, convolution, size: W[0] // convolution.groups * math.prod(W[2:]),
    "convolve_weights": lambda y, convolution: y[0] * math.prod(y[2:]),
}


@dataclass(eq=False)
class _Factor:
    """An operand as the multiplier gets it, with the arrays that bounds derive from it."""

    value: Array
    error: Array  # or None
    arithmetic: Arithmetic
    offset: float
    is_shortened: bool  # to tf32
    known_sizes: Array | None  # in float32

    @cached_property
    def is_signed(self) -> bool:
        return not self.value.min(initial=0) >= 0

    @cached_property
    def size(self) -> Array:
        return np.abs(self.value) if self.is_signed else self.value

    @cached_property
    def square(self) -> Array:
        return self.value * self.value

    @cached_property
    def in_float32(self) -> tuple[Array, Array] | None:
        """Its sizes and squares, if it is big, and small enough in value that an underflow beside it stays small."""
        if self.value.size < _WORTH_FLOAT32:
            return None
        size = (
            np.abs(self.value, dtype=np.float32, casting="same_kind") if self.known_sizes is None else self.known_sizes
        )
        return (size, size * size) if size.max() <= 2**10 else None

    @cached_property
    def variance(self) -> Array:
        return np.square(self.error)

    @cached_property
    def outward(self) -> Array:
        """Its errors, if all go away from zero."""
        return np.copysign(self.error, self.value) if self.is_signed else self.error


def _factor(a: Bounded, arithmetic: Arithmetic) -> _Factor:
    if a.factor is None or a.factor.arithmetic is not arithmetic:
        taken, is_shortened = a, False
        if rounds_operands(arithmetic) and a.error is not None:
            taken = stored(taken, arithmetic.storage, arithmetic, where=a.error > 0)
        if takes_tf32(arithmetic) and some(changed := _exceeds_tf32(a.value) | (a.bound > 0)):
            error = arithmetic.combined(taken.bound, changed * np.abs(a.value) * 2.0**-TF32_BITS)
            taken, is_shortened = settled(a.value, error), True
        a.factor = _Factor(a.value, taken.error, arithmetic, a.offset, is_shortened, a.sizes)
    return a.factor


def rounds_operands(arithmetic: Arithmetic) -> bool:
    """A step that computes in the storage dtype has rounded its result already."""
    return "operands" in arithmetic.levels and arithmetic.compute is not arithmetic.storage


def takes_tf32(arithmetic: Arithmetic) -> bool:
    return "tf32" in arithmetic.levels and arithmetic.storage != FLOAT64


def _exceeds_tf32(x: Array) -> Array:
    return x.view(np.uint64) << np.uint64(64 - FLOAT64.bits + TF32_BITS) != 0


def _dot_products(
    product: Product, count: int, arithmetic: Arithmetic, value: Array, x: Bounded, y: Bounded
) -> Bounded:
    a, b, terms = _factor(x, arithmetic), _factor(y, arithmetic), count + 1
    if arithmetic.exact and a.error is None and b.error is None:
        magnitude = product(a.size, b.size)
        if fits(magnitude, arithmetic.accumulate.bits):
            return exact_total(value, magnitude, arithmetic, terms)
    error, roundings = (_probable_error if arithmetic.probable else _worst_error)(product, terms, value, a, b)
    error += unless_zero(error, terms * arithmetic.accumulate.underflow)
    return rounded(value, error, arithmetic, roundings)


def _worst_error(product: Product, terms: int, value: Array, a: _Factor, b: _Factor) -> tuple[Array, float]:
    growth = terms * a.arithmetic.accumulate.unit
    if a.error is None and b.error is None:
        error = product(a.size, b.size)
        error *= growth
    elif a.error is None:
        error = product(a.size, growth * b.size + b.error)
    else:
        error = product(growth * a.size + a.error, b.size)
        if b.error is not None:
            error += product(a.size + a.error, b.error)
    return error, terms


def _probable_error(product: Product, terms: int, value: Array, a: _Factor, b: _Factor) -> tuple[Array, float]:
    """The error, and the number of roundings that a bias among the terms would probably show."""
    arithmetic, count = a.arithmetic, min(terms, LONGEST_CHAIN)
    magnitude, squares = _magnitudes(product, a, b)
    steady = drift(count, value, magnitude)
    # A bias is whole from the first addition on, where the sum is on average half.
    roundings = math.sqrt(count + (2 * np.fmax.reduce(steady, axis=None, initial=0)) ** 2)
    truncations = count / MATRIX_UNIT_DEPTH if arithmetic.storage.is_half or takes_tf32(arithmetic) else 0
    steady *= value
    variance = np.square(steady, out=steady)
    variance += np.multiply(squares, count + truncations**2, dtype=np.float64)
    variance *= arithmetic.accumulate.unit**2
    if a.error is not None:
        variance += _carried(product, a, b.square if b.error is None else b.square + b.variance, b.value)
    if b.error is not None:
        variance += _carried(lambda mine, other: product(other, mine), b, a.square, a.value)
    if a.is_shortened or b.is_shortened:
        variance += np.square(_TRUNCATION * value)
    return np.sqrt(variance, out=variance), roundings


def _carried(product: Product, a: _Factor, other_square: Array, other: Array) -> Array:
    """The variance that the errors of one operand cause, whether they are independent or shared."""
    upward = a.offset * product(a.error, other) if a.is_signed and a.offset else 0.0
    return with_shared(product(a.variance, other_square), product(a.outward, other), upward)


def _magnitudes(product: Product, a: _Factor, b: _Factor) -> tuple[Array, Array]:
    """The sums of the terms' sizes and of their squares. A bound needs few digits, so float32 does where it can."""
    if a.error is None and b.error is None and a.in_float32 and b.in_float32:
        magnitude, squares = map(product, a.in_float32, b.in_float32)
        if squares.min(initial=1) > 2.0**-80:
            return magnitude, squares
    return product(a.size, b.size), product(a.square, b.square)


def _in_float8_unit(count: int, arithmetic: Arithmetic, result: Bounded, x: Bounded, y: Bounded) -> Bounded:
    """A product with what a short accumulator adds to its error."""
    run = count if "fast_accumulate" in arithmetic.levels else min(count, _FLOAT8_RUN)
    a, b, value = _factor(x, arithmetic), _factor(y, arithmetic), result.value
    if run <= 1:
        return result
    if arithmetic.probable:
        magnitude, squares = _magnitudes(np.matmul, a, b)
        steady = 2 * drift(run, value, magnitude) * value
        error = _FLOAT8_UNIT * np.sqrt(
            (run + (run / _FLOAT8_DEPTH) ** 2) * squares.astype(np.float64) + steady * steady
        )
    else:
        error = _FLOAT8_UNIT * run * (a.size @ b.size)
    return settled(value, arithmetic.combined(result.bound, error), result.terms)


def _rule(name: str) -> Callable[..., Bounded]:
    def rule(mode: Mode, value: Array, data: Bounded, filters: Bounded, *params: Any) -> Bounded:
        def product(a: Array, b: Array) -> Array:
            return PRODUCTS[name](a, b, *params)

        arithmetic, count = mode.arithmetic, COUNTS[name](filters.value.shape, *params)
        result = _dot_products(product, count, arithmetic, value, data, filters)
        if params == ("float8",):
            return _in_float8_unit(count, arithmetic, result, data, filters)
        if name == "matmul" or "winograd" not in arithmetic.levels:
            return result
        largest = np.abs(data.value).max(initial=0, where=np.isfinite(data.value))
        reach = product(np.full(data.value.shape, largest), np.abs(filters.value))
        return settled(value, result.bound + 4 * count * arithmetic.compute.unit * reach, result.terms)

    return rule


ERRORS: dict[str, Callable[..., Bounded]] = {name: _rule(name) for name in PRODUCTS}
