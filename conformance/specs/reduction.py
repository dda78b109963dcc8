"""Reductions. `axis=None` means all axes, and NaN propagates."""

import numpy as np

from conformance.specs.contract import Array, Axes, spec
from conformance.specs.notation import shift, unspecified


@spec
def sum(x: Array, *, axis: Axes = None, keepdims: bool = False) -> Array:
    """In any order. The sum of nothing is 0."""
    return x.sum(axis, keepdims=keepdims)


@spec
def mean(x: Array, *, axis: Axes = None, keepdims: bool = False) -> Array:
    """The mean of nothing is unspecified."""
    return unspecified(x.mean(axis, keepdims=keepdims), x.size == 0)


@spec
def var(x: Array, *, axis: Axes = None, keepdims: bool = False, ddof: int = 0) -> Array:
    """`sum((x - mean)**2) / (n - ddof)`, which is unspecified unless n > ddof."""
    y = x.var(axis, ddof=ddof, keepdims=keepdims)
    return unspecified(y, x.size <= ddof * y.size)


@spec
def max(x: Array, *, axis: Axes = None, keepdims: bool = False) -> Array:
    """NaN propagates. Tied elements may share the gradient in any way."""
    return x.max(axis, keepdims=keepdims)


@spec
def logsumexp(x: Array, *, axis: Axes = None, keepdims: bool = False) -> Array:
    """Never overflows. It is -inf where all terms are -inf, and inf where one is inf."""
    largest = shift(x, axis)
    y = largest + np.log(np.exp(x - largest).sum(axis, keepdims=True))
    return y if keepdims else y.squeeze(axis)


@spec(differentiable=False)
def argmax(x: Array, *, axis: int = -1) -> Array:
    """The first maximum wins, and NaN is larger than any number."""
    return np.argmax(x, axis)


@spec
def cumsum(x: Array, *, axis: int = -1) -> Array:
    """Inclusive: element i is the sum of elements 0 to i."""
    return np.cumsum(x, axis)
