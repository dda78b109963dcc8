"""Competitive learning, weight masks and the optimizer step."""

import math

import numpy as np

from conformance.specs.contract import Array, spec
from conformance.specs.notation import any_argmax, difference, unspecified


@spec(differentiable=False, largest_array=lambda x, W: math.prod(x) * W[0])
def nearest_prototype(x: Array, W: Array) -> Array:
    """For each row of x, the index of the nearest row of W (Euclidean). Any within rounding of the nearest is valid.

    It is unspecified for a row that has a NaN distance.
    """
    distances = np.square(x[:, None] - W).sum(-1)
    return unspecified(any_argmax(-distances, np.arange(len(W))), np.isnan(distances).any(-1))


@spec
def mask_groups(W: Array, *, grouping: int) -> Array:
    """With W seen as `(rows, rest)`, zero where row and column agree modulo `grouping`, which divides rest."""
    row, column = np.ogrid[: len(W), : math.prod(W.shape[1:])]
    return W * (row % grouping != column % grouping).reshape(W.shape)


@spec(differentiable=False)
def weight_update(
    W: Array,
    grad: Array,
    velocity: Array,
    total: Array,
    *,
    lr: float,
    momentum: float = 0,
    decay: float = 0,
    l1_ratio: float = 0,
    ortho: float = 0,
    total_gain: float = 0,
    total_keep: float = 0,
    step_gain: float = 1,
    total_mix: float = 0,
) -> tuple[Array, ...]:
    """One step of descent with momentum, weight decay and a running total. Returns the new `(W, velocity, total)`.

    Where the formula gives NaN the result is unspecified, since a kernel may skip a term whose coefficient is 0.
    """
    penalty = decay * (difference(1, l1_ratio) * W + l1_ratio / 2 * np.sign(W))
    step = -lr * (grad + penalty + ortho / max(len(W), 1) * (W.sum(0) - W))
    total = total_keep * total + total_gain * step
    velocity = momentum * velocity + step_gain * step + total_mix * total
    return tuple(unspecified(result, np.isnan(result)) for result in (W + velocity, velocity, total))
