"""Ways to say where a kernel rounds to its op's dtype. None of them changes a value."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from conformance.specs import Array
from conformance.specs.notation import shift

Stored = Callable[[Array], Array]  # marks a value that may be rounded to the op's dtype. In float32 it is `unrounded`


def unrounded(x: Array) -> Array:
    return x


def running_total(terms: Sequence[Array], stored: Stored) -> Array:
    """The sum of `terms`, in their order, with the total stored after each."""
    return reduce(lambda total, term: stored(total) + term, terms)


def with_roundings(x: Array, size: Array, stored: Stored) -> Array:
    """`x`, which may also be off by as much as one rounding of `size` is."""
    if stored is unrounded:
        return x
    exact = shift(np.abs(size)[None], 0)[0]  # the same numbers, without an error or a gradient of their own
    return x + (stored(exact) - exact)


def as_terms(x: Array, count: Array, stored: Stored) -> Array:
    """`x`, as terms of sums that are stored after each of `count` additions, in any order."""
    return with_roundings(x, x * count, stored) if np.any(count) else x


def sum_of_rows(x: Array, stored: Stored) -> Array:
    """The sum over axis 0, where threads take runs of rows, and each stores its total after every row.

    The total of a run is a difference of two prefix sums, so their range bounds it.
    """
    if stored is unrounded or len(x) < 2:
        return x.sum(0)
    prefixes = np.cumsum(x, 0)
    reach = np.maximum(prefixes.max(0, initial=0) - prefixes, prefixes - prefixes.min(0, initial=0))
    return with_roundings(x, reach, stored).sum(0)
