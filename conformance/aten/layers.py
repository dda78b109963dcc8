"""Matrix products, normalization and the LSTM layer."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.aten.elementwise import scaled
from conformance.aten.rounding import (
    Stored,
    rounding_of,
    sum_of_rows,
    unrounded,
    with_gradient_roundings,
    with_roundings,
)
from conformance.aten.table import computes
from conformance.specs import Array, normalization, recurrent
from conformance.specs.notation import constant

Sizes = Sequence[int]

computes("mm", "bmm", "mv", "dot")(lambda a, b, *_: a @ b)


@computes("addmm", "baddbmm", "addmv")
def add_product(bias: Array, a: Array, b: Array, *, beta: float = 1, alpha: float = 1) -> Array:
    """With a beta of 0 the bias is not read, even if it is NaN."""
    product = scaled(a @ b, alpha)
    return product + scaled(bias, beta) if beta else product


# Normalization. Each op also returns the mean and the reciprocal deviation, which its backward pass reads.


def _statistics(x: Array, axes: tuple[int, ...], eps: float, *, keepdims: bool = False) -> tuple[Array, Array]:
    return constant(x.mean(axes, keepdims=keepdims)), constant(1 / np.sqrt(x.var(axes, keepdims=keepdims) + eps))


@computes("native_batch_norm", "_native_batch_norm_legit.default", updates=(3, 4))
def batch_norm(
    x: Array,
    gamma: Array | None,
    beta: Array | None,
    mean: Array | None,
    var: Array | None,
    training: bool,
    momentum: float,
    eps: float,
    *,
    stored: Stored,
    is_generic: bool,
) -> tuple[Array | None, ...]:
    """In training it moves the running mean and variance toward the batch's, of which the variance is unbiased.

    In half precision it reads the batch's statistics as they were stored, and the generic kernel rounds every step. But
    for that of the mean, each of those roundings errs as one of gamma would. Deviations from the stored mean add the
    square of its error to the variance.
    """
    gamma = np.ones(x.shape[1]) if gamma is None else gamma
    gamma = with_roundings(gamma, 5.5 if is_generic else 1.5 * training, stored)
    beta = np.zeros(x.shape[1]) if beta is None else beta
    fixed = partial(normalization.fixed_batch_normalization.forward_expected, x, gamma, beta, eps=eps)
    if not training:
        return (fixed(mean, var),)
    axes = (0, *range(2, x.ndim))
    variance, unbiased = x.var(axes), x.var(axes, ddof=1)
    if stored is unrounded:
        y = normalization.batch_normalization.forward_expected(x, gamma, beta, eps=eps)
    else:
        count, excess = x.size // x.shape[1], np.square(rounding_of(x.mean(axes), stored))
        variance, unbiased = variance + excess, unbiased + excess * (count / max(count - 1, 1))
        y = fixed(stored(x.mean(axes)), variance)
    updated = (
        _moved(mean, x.mean(axes), momentum, stored, rounds_product=True),
        _moved(var, unbiased, momentum, stored, rounds_product=False),
    )
    return y, constant(x.mean(axes)), constant(1 / np.sqrt(stored(variance) + eps)), *updated


def _moved(old: Array | None, new: Array, momentum: float, stored: Stored, *, rounds_product: bool) -> Array | None:
    """A running statistic. The CPU kernel converts the momentum to the statistic's dtype and computes in that, except
    that the batch's variance is in float32 by the time it is multiplied."""
    if old is None:
        return None
    step = unrounded if old.dtype == np.float32 else stored
    weight = step(momentum)
    added = weight * stored(new)
    return constant(step(step(1 - weight) * old) + (step(added) if rounds_product else added))


@computes("native_layer_norm")
def layer_norm(
    x: Array, shape: Sizes, gamma: Array | None, beta: Array | None, eps: float, *, stored: Stored
) -> tuple[Array, ...]:
    """The gradients of gamma and beta are added up row by row, in their dtype."""
    rows = math.prod(x.shape[: -len(shape)])
    gamma, beta = (
        p
        if p is None or stored is unrounded
        else with_gradient_roundings(np.broadcast_to(p, x.shape), rows**0.5, stored)
        for p in (gamma, beta)
    )
    y = normalization.layer_normalization.forward_expected(x, gamma, beta, axis=-len(shape), eps=eps)
    return y, *_statistics(x, tuple(range(-len(shape), 0)), eps, keepdims=True)


@computes("native_layer_norm_backward")
def layer_norm_backward(
    g: Array,
    x: Array,
    shape: Sizes,
    mean: Array,
    scale: Array,
    gamma: Array | None,
    beta: Array | None,
    wanted: Sequence[bool],
    *,
    stored: Stored,
) -> tuple[Array | None, ...]:
    """`scale` is the reciprocal deviation. The kernel never forms `x - mean`, but subtracts after it has multiplied."""
    rows, width = mean.size, math.prod(shape)
    g, flat, mean, scale = g.reshape(rows, width), x.reshape(rows, width), mean.reshape(rows, 1), scale.reshape(rows, 1)
    h = g if gamma is None else g * gamma.reshape(width)
    average = h.mean(1, keepdims=True)
    slope = (average * mean - (h * flat).mean(1, keepdims=True)) * scale * scale * scale
    return (
        (scale * h + slope * flat - (slope * mean + average * scale)).reshape(x.shape) if wanted[0] else None,
        sum_of_rows(g * (scale * flat - scale * mean), stored).reshape(shape) if wanted[1] else None,
        sum_of_rows(g, stored).reshape(shape) if wanted[2] else None,
    )


@computes("native_group_norm")
def group_norm(
    x: Array, gamma: Array | None, beta: Array | None, batch: int, channels: int, plane: int, groups: int, eps: float
) -> tuple[Array, ...]:
    y = normalization.group_normalization.forward_expected(x, gamma, beta, groups=groups, eps=eps)
    return y, *_statistics(x.reshape(batch, groups, math.prod(x.shape[1:]) // groups), (2,), eps)


@computes("mkldnn_rnn_layer")
def lstm_layer(
    x: Array,
    W: Array,
    U: Array,
    b: Array,
    c_bias: Array,
    h: Array,
    c: Array,
    reverse: bool,
    *options: Any,
    stored: Stored,
) -> tuple[Array, ...]:
    """One direction of an LSTM over `(time, batch, width)`. torch's gates are i, f, a, o, each in one run of rows."""
    units, has_biases = h.shape[-1], options[4]
    side_by_side = (np.array([2, 0, 1, 3]) * units + np.arange(units)[:, None]).ravel()
    W, U = W[side_by_side], U[side_by_side]
    from_x = x @ W.T + stored(b + c_bias)[side_by_side] if has_biases else x @ W.T
    states, order = [], slice(None, None, -1 if reverse else 1)
    for time in range(len(x))[order]:
        c, h = recurrent.lstm.forward_expected(stored(c), from_x[time] + stored(h) @ U.T)
        states.append(h)
    return np.stack(states[order]), h, c
