"""Ways to say where a kernel rounds to its op's dtype, and where its gradient goes. None of them changes a value."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np

from conformance.specs import Array
from conformance.specs.notation import constant, difference, shift

Stored = Callable[[Any], Array]  # marks a value that may be rounded to the op's dtype. In float32 it is `unrounded`


def unrounded(x: Any) -> Array:
    return x


def exactly(x: Any) -> Array:
    """The finite values of `x`, and 0 for the others, without an error or a gradient."""
    return shift(np.expand_dims(x, 0), 0)[0]


def rounding_of(size: Any, stored: Stored = unrounded) -> Array:
    """Zero, with the error of one rounding of `size`.

    Where the level is `stepwise`, the oracle takes `stored` to have happened already, and the last term stands for it.
    """
    whole, quarter = exactly(np.abs(size)), exactly(np.abs(size) * 0.25)
    return stored(whole) - whole + difference(quarter, quarter)


def with_roundings(x: Any, count: Any, stored: Stored) -> Array:
    """`x`, which may have been rounded `count` times. A term of a sum errs so, if the sum is stored so often."""
    return x if stored is unrounded or not np.any(count) else x + rounding_of(x * count, stored)


def with_gradient_roundings(y: Array, count: Any, stored: Stored) -> Array:
    """`y`, whose gradient may be rounded `count` times.

    That counts at the level `stepwise`, which the gradients of half-precision ops have. Where it makes the bound too
    wide to tell, a kernel that does without both can still pass.
    """
    return y if stored is unrounded or not np.any(count) else y + _variation(y) * rounding_of(count)


def with_gradient_of(other: Array, x: Array) -> Array:
    """`x`, whose gradient goes to `other` instead."""
    return constant(x) + _variation(other)


def _variation(x: Array) -> Array:
    """Zero, with the gradient of `x`."""
    return np.where(np.isfinite(x), x - exactly(x), 0)


def running_total(terms: Sequence[Array], stored: Stored) -> Array:
    """The sum of `terms`, in their order, with the total stored after each."""
    return reduce(lambda total, term: stored(total) + term, terms)


def sum_of_rows(x: Array, stored: Stored) -> Array:
    """The sum over axis 0, where threads take runs of rows, and each stores its total after every row.

    The total of a run is a difference of two prefix sums, so their range bounds it. That is already the worst case in
    any order, and the oracle allows two worst cases: so half of it is given.
    """
    if stored is unrounded or len(x) < 2:
        return x.sum(0)
    prefixes = np.cumsum(x, 0)
    reach = np.maximum(prefixes.max(0, initial=0) - prefixes, prefixes - prefixes.min(0, initial=0))
    return (x + rounding_of(reach / 2, stored)).sum(0)
