"""The few functions that specs need beyond NumPy's.

Called directly, each computes the value defined here. While the oracle runs a formula, it swaps those marked
`@replaceable` for versions of its own, which also track what they say about rounding, gradients or valid answers.
"""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from conformance.specs.contract import Array, Axes

P = ParamSpec("P")
R = TypeVar("R")

REPLACEMENTS: ContextVar[Mapping[Callable[..., Any], Callable[..., Any]] | None] = ContextVar(
    "replacements", default=None
)


def replaceable(plain: Callable[P, R]) -> Callable[P, R]:
    """Make a function replaceable: while `REPLACEMENTS` is set, calls go to the function that it maps this one to."""

    @wraps(plain)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> R:
        replacements = REPLACEMENTS.get()
        return (plain if replacements is None else replacements[lookup])(*args, **kwargs)

    return lookup


@replaceable
def shift(x: Array, axis: Axes) -> Array:
    """The maximum along `axis`, or 0 if not finite. It cancels out of the result, so it has no error or gradient."""
    largest = np.max(x, axis, keepdims=True, initial=-np.inf)
    return np.where(np.isfinite(largest), largest, 0.0)


@replaceable
def constant(x: Array) -> Array:
    """`x`, without a gradient."""
    return x


@replaceable
def difference(a: Array | float, b: Array | float) -> Array:
    """`a - b`, where a kernel may round, or scale, each side before it subtracts."""
    return np.subtract(a, b)


@replaceable
def any_argmax(scores: Array, labels: Array) -> Array:
    """The label of any score that is within rounding of the largest on the last axis. Negative labels never win."""
    labels = np.broadcast_to(labels, scores.shape)
    best = (scores == scores.max(-1, keepdims=True)) | np.isnan(scores)
    return np.take_along_axis(labels, np.argmax(best & (labels >= 0), -1, keepdims=True), -1)[..., 0]


@replaceable
def later(queries: int, keys: int, offset: int) -> Array:
    """The mask `[i, j] = j > i + offset`. The oracle makes it a block at a time, since it grows with the square."""
    return ~np.tri(queries, keys, offset, bool)


@replaceable
def may_round(x: Array, dtype: Any) -> Array:
    """`x`, which a kernel may round to `dtype`."""
    return x


@replaceable
def allow(*levels: str, only_in_gradients: bool = False, storage: Any = None) -> None:
    """Say that a kernel for this formula has these precision levels without declaring them.

    With `storage`, it stores values in that dtype even if no input is so narrow, as under autocast.
    """


@replaceable
def may_regroup() -> None:
    """Say that a kernel may regroup this formula's sums, and multiply them out."""


@replaceable
def returned(position: int, default: Array) -> Array:
    """The output at `position` as the backend returned it, so that another can be judged against it."""
    return default


@replaceable
def unspecified(y: Array, where: ArrayLike) -> Array:
    """The result `y`, of which any value is valid at `where`."""
    return y


@replaceable
def or_nan(y: Array, where: ArrayLike) -> Array:
    """The result `y`, for which NaN is valid too at `where`."""
    return y


def top_k(x: Array, k: int) -> tuple[Array, Array]:
    """The k largest on the last axis, largest first, and their indices. Any order among ties is right."""
    if not 0 <= k <= x.shape[-1]:
        raise ValueError(f"k must be from 0 to the width, {x.shape[-1]}, but is {k}")
    indices = np.argsort(x)[..., ::-1][..., :k]
    return np.take_along_axis(x, indices, -1), indices


def logistic(x: Array) -> Array:
    """`1 / (1 + exp(-x))`, as one function."""
    from scipy import special

    return special.expit(x)


def erfc(x: Array) -> Array:
    """`1 - erf(x)`, without the cancellation."""
    from scipy import special

    return special.erfc(x)
