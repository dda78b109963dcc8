"""Competitive learning, weight masks and optimizer steps."""

import math

import numpy as np

from conformance.specs.contract import Array, Parameter, PositiveParameter, spec
from conformance.specs.notation import any_argmax, difference, or_nan, unspecified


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


@spec(added=True, differentiable=False, also_called=("fused_adamw", "adamw_step"))
def adamw(
    p: Array,
    g: Array,
    m: Parameter,
    v: PositiveParameter,
    *,
    step: int,
    lr: float,
    betas: tuple[float, float] = (0.9, 0.999),
    eps: float = 1e-8,
    weight_decay: float = 0.01,
) -> tuple[Array, Array, Array]:
    """One step of torch's AdamW, for the parameter p with the gradient g. Returns the new `(p, m, v)`.

    The first step is 1. eps is added to the root after the bias correction, and the decay acts on the old p.
    The moments m and v keep their dtype, which may be float32 beside a half-precision p.
    A kernel may round the betas before it takes their powers. A moment that is infinite may be NaN.
    """
    beta1, beta2 = (difference(beta, 0) for beta in betas)
    mean = beta1 * m + (1 - beta1) * g
    square = beta2 * v + (1 - beta2) * (g * g)
    update = mean / (1 - beta1**step) / (np.sqrt(square / (1 - beta2**step)) + eps)
    p = p * difference(1, lr * weight_decay) - lr * update
    return p, or_nan(mean.astype(m.dtype), np.isinf(mean)), or_nan(square.astype(v.dtype), np.isinf(square))
