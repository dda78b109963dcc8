"""Softmax and what is built on it. A row that holds inf has no distribution: NaN is valid anywhere in it."""

import numpy as np

from conformance.specs.contract import Array, Index, spec
from conformance.specs.notation import or_nan, shift


@spec
def softmax(x: Array, *, axis: int = -1) -> Array:
    """-inf gets the weight 0, and a row of nothing else is NaN. In a row that holds inf, NaN is valid anywhere."""
    weights = np.exp(x - shift(x, axis))
    return or_nan(weights / weights.sum(axis, keepdims=True), np.isposinf(x).any(axis, keepdims=True))


@spec
def log_softmax(x: Array, *, axis: int = -1) -> Array:
    """-inf stays -inf, and a row of nothing else is NaN. In a row that holds inf, NaN is valid anywhere."""
    z = x - shift(x, axis)
    return or_nan(z - np.log(np.exp(z).sum(axis, keepdims=True)), np.isposinf(x).any(axis, keepdims=True))


@spec(index_range=lambda x: (-1, x[1]), also_called=("cross_entropy",))
def softmax_cross_entropy(x: Array, labels: Index, *, ignore_label: int = -1, reduction: str = "mean") -> Array:
    """Classes are on axis 1. `reduction` is "mean", "sum" or "none".

    Ignored labels contribute 0, and the mean divides by the number not ignored (at least 1).
    NaN is valid too for the mean of nothing, and for a loss that takes in a row with inf.
    """
    counted = labels != ignore_label
    z = x - shift(x, 1)
    chosen = np.take_along_axis(z, np.where(counted, labels, 0)[:, None], 1)[:, 0]
    losses = np.where(counted, np.log(np.exp(z).sum(1)) - chosen, 0)
    undefined = counted & np.isposinf(x).any(1)
    match reduction:
        case "none":
            return or_nan(losses, undefined)
        case "sum":
            return or_nan(losses.sum(), undefined.any())
        case "mean":
            return or_nan(losses.sum() / max(counted.sum(), 1), undefined.any() or not counted.any())
    raise ValueError(f"reduction must be 'mean', 'sum' or 'none', but is {reduction!r}")
