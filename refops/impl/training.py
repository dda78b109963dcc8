"""Ops on weights."""

import math

import numpy as np

from refops.dispatch import composite
from refops.dtypes import compute_dtype
from refops.impl import reduction
from refops.impl.elementwise import binade, maximum, sign, smallest_normal, sqrt
from refops.impl.shape import cast, constant_like
from refops.validation import has_axes, has_shape, integer, real, reals
from refops.variable import Tensor

__all__ = ["adamw", "mask_groups", "nearest_prototype", "weight_update"]


def _check_prototypes(x: Tensor, W: Tensor) -> None:
    has_axes("x", x, 2)
    has_axes("W", W, 2)
    has_shape((max(len(W), 1), x.shape[1]), "at least one row, as wide as those of x", W=W)


@composite(check=_check_prototypes)
def nearest_prototype(x: Tensor, W: Tensor) -> Tensor:
    """For each row of `x`, the index of the nearest row of `W`. The first one wins a tie."""
    difference = x.detach()[:, None] / 2 - W.detach() / 2  # halved, since x - W may overflow
    # Scale by the smallest Chebyshev distance, so that the nearest rows' squares neither overflow nor underflow.
    least = -reduction.detached_max(-reduction.detached_max(abs(difference), 2), 1)
    scaled = difference / binade(maximum(least, smallest_normal(x)))
    return reduction.argmax(-reduction.sum(scaled * scaled, axis=2))


def _check_grouping(W: Tensor, *, grouping: int) -> None:
    has_axes("W", W, 2, math.inf)
    if (rest := math.prod(W.shape[1:])) % integer("grouping", grouping, 2):
        raise ValueError(f"grouping={grouping} does not divide the {rest} elements in a row of W (shape {W.shape})")


@composite(check=_check_grouping)
def mask_groups(W: Tensor, *, grouping: int) -> Tensor:
    """`W`, seen as `(rows, rest)`, times a mask that is 0 where row and column agree modulo `grouping`."""
    rows, columns = np.indices((len(W), math.prod(W.shape[1:])), sparse=True)
    return W * constant_like(((rows - columns) % grouping != 0).reshape(W.shape), W)


def _check_update(W: Tensor, grad: Tensor, velocity: Tensor, total: Tensor, **numbers: float) -> None:
    has_axes("W", W, 1, math.inf)
    has_shape(W.shape, "that of W", grad=grad, velocity=velocity, total=total)
    reals(**numbers)


@composite(check=_check_update)
def weight_update(
    W: Tensor,
    grad: Tensor,
    velocity: Tensor,
    total: Tensor,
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
) -> tuple[Tensor, Tensor, Tensor]:
    """One step of gradient descent with momentum, decay and a running total: the new `(W, velocity, total)`."""
    W, grad, velocity, total = (x.detach() for x in (W, grad, velocity, total))
    penalty = decay * ((1 - l1_ratio) * W + l1_ratio / 2 * sign(W))
    overlap = ortho / max(len(W), 1) * (reduction.sum(W, axis=0) - W)
    step = -lr * (grad + penalty + overlap)
    total = total_keep * total + total_gain * step
    velocity = momentum * velocity + step_gain * step + total_mix * total
    return W + velocity, velocity, total


def _check_adamw(
    p: Tensor, g: Tensor, m: Tensor, v: Tensor, *, step: int, betas: tuple[float, float], **numbers: float
) -> None:
    has_shape(p.shape, "that of p", g=g, m=m, v=v)
    integer("step", step, 1)
    if np.shape(betas) != (2,) or not all(0 <= real("each of betas", beta) < 1 for beta in betas):
        raise ValueError(f"betas must be two numbers, each at least 0 and below 1, not {betas!r}")
    for name, value in numbers.items():
        real(name, value, 0)


@composite(check=_check_adamw, parameters=["m", "v"], exact=True)  # exact: it widens, and each result keeps its dtype
def adamw(
    p: Tensor,
    g: Tensor,
    m: Tensor,
    v: Tensor,
    *,
    step: int,
    lr: float,
    betas: tuple[float, float] = (0.9, 0.999),
    eps: float = 1e-8,
    weight_decay: float = 0.01,
) -> tuple[Tensor, Tensor, Tensor]:
    """Step number `step` of AdamW, counted from 1: the new parameter and moments `(p, m, v)`."""
    weights, g, mean, square = (cast(x.detach(), to=compute_dtype(p.dtype)) for x in (p, g, m, v))
    beta1, beta2 = map(float, betas)
    mean = beta1 * mean + (1 - beta1) * g
    square = beta2 * square + (1 - beta2) * g * g
    root = sqrt(square) / math.sqrt(1 - beta2**step)
    weights = weights * (1 - lr * weight_decay) - lr / (1 - beta1**step) * (mean / (root + eps))
    return cast(weights, to=p.dtype), cast(mean, to=m.dtype), cast(square, to=v.dtype)
