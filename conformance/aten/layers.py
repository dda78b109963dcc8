"""Products, convolutions, pooling, normalization and the LSTM layer."""

import itertools
import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.aten.elementwise import scaled
from conformance.aten.table import computes, selects
from conformance.specs import Array, connection, normalization, pooling, recurrent
from conformance.specs.notation import constant

Sizes = Sequence[int]

_STEPWISE = ("stepwise",)

computes("mm", "bmm", "mv", "dot")(lambda a, b, *_: a @ b)


@computes("addmm", "baddbmm", "addmv")
def add_product(bias: Array, a: Array, b: Array, *, beta: float = 1, alpha: float = 1) -> Array:
    """With a beta of 0 the bias is not read, even if it is NaN."""
    product = scaled(a @ b, alpha)
    return product + scaled(bias, beta) if beta else product


@computes("convolution")
def convolution(
    x: Array,
    W: Array,
    b: Array | None,
    stride: Sizes,
    pad: Sizes,
    dilate: Sizes,
    transposed: bool,
    extra: Sizes,
    groups: int,
) -> Array:
    geometry = {"stride": tuple(stride), "pad": tuple(pad), "dilate": tuple(dilate), "groups": groups}
    if not transposed:
        return connection.convolution_nd.forward_expected(x, W, b, **geometry)
    reached = np.multiply(stride, np.subtract(x.shape[2:], 1)) + np.multiply(dilate, np.subtract(W.shape[2:], 1)) + 1
    return connection.deconvolution_nd.forward_expected(
        x, W, b, **geometry, outsize=reached - np.multiply(2, pad) + extra
    )


# Pooling. Its input may lack the batch axis.


def _in_batch(rank: int, formula: Any, x: Array, *arguments: Any) -> Any:
    if x.ndim == rank + 2:
        return formula(x, *arguments)
    results = formula(x[None], *arguments)
    return tuple(y[0] for y in results) if isinstance(results, tuple) else results[0]


def _max_pool(
    x: Array, ksize: Sizes, stride: Sizes = (), pad: Any = 0, dilate: Any = 1, ceil_mode: bool = False
) -> tuple[Array, Array]:
    geometry = {"ksize": ksize, "stride": stride or None, "pad": pad, "dilate": dilate, "ceil_mode": ceil_mode}
    return pooling.max_pooling_2d.forward_expected(x, **geometry, return_indices=True)


def _average_pool(
    x: Array,
    ksize: Sizes,
    stride: Sizes = (),
    pad: Any = 0,
    ceil_mode: bool = False,
    count_pad: bool = True,
    divisor: int | None = None,
) -> Array:
    mean = partial(pooling.average_pooling_2d.forward_expected, ksize=ksize, stride=stride or None, pad=pad)
    if divisor is None:
        return mean(x, ceil_mode=ceil_mode, count_pad=count_pad)
    raise TypeError("with divisor_override")


def _adaptive_average_pool(x: Array, size: Sizes) -> Array:
    """Along an axis of n, window i of m is `floor(i * n / m):ceil((i + 1) * n / m)`."""
    axes = list(zip(x.shape[2:], size, strict=True))
    if not any(n % m for n, m in axes):
        return _average_pool(x, [n // m for n, m in axes])
    spans = ([slice(i * n // m, -(-(i + 1) * n // m)) for i in range(m)] for n, m in axes)
    means = [x[:, :, *window].mean(tuple(range(2, x.ndim))) for window in itertools.product(*spans)]
    return np.stack(means, -1).reshape(*x.shape[:2], *size)


for _rank in (2, 3):
    selects(f"max_pool{_rank}d_with_indices")(partial(_in_batch, _rank, _max_pool))
    computes(f"avg_pool{_rank}d")(partial(_in_batch, _rank, _average_pool))
    computes(f"_adaptive_avg_pool{_rank}d")(partial(_in_batch, _rank, _adaptive_average_pool))


# Normalization. Each op also returns the mean and the reciprocal deviation, which its backward pass reads.


def _statistics(x: Array, axes: tuple[int, ...], eps: float, *, keepdims: bool = False) -> tuple[Array, Array]:
    return constant(x.mean(axes, keepdims=keepdims)), constant(1 / np.sqrt(x.var(axes, keepdims=keepdims) + eps))


@computes("native_batch_norm", "_native_batch_norm_legit.default", levels=_STEPWISE, updates=(3, 4))
def batch_norm(
    x: Array,
    gamma: Array | None,
    beta: Array | None,
    mean: Array | None,
    var: Array | None,
    training: bool,
    momentum: float,
    eps: float,
) -> tuple[Array | None, ...]:
    """In training it moves the running mean and variance toward the batch's, of which the variance is unbiased."""
    gamma, beta = (
        np.full(x.shape[1], usual) if given is None else given for given, usual in ((gamma, 1.0), (beta, 0.0))
    )
    if not training:
        return (normalization.fixed_batch_normalization.forward_expected(x, gamma, beta, mean, var, eps=eps),)
    axes = (0, *range(2, x.ndim))
    y = normalization.batch_normalization.forward_expected(x, gamma, beta, eps=eps)
    pairs = (mean, x.mean(axes)), (var, x.var(axes, ddof=1))
    updated = [None if old is None else constant((1 - momentum) * old + momentum * new) for old, new in pairs]
    return y, *_statistics(x, axes, eps), *updated


@computes("native_layer_norm")
def layer_norm(x: Array, shape: Sizes, gamma: Array | None, beta: Array | None, eps: float) -> tuple[Array, ...]:
    y = normalization.layer_normalization.forward_expected(x, gamma, beta, axis=-len(shape), eps=eps)
    return y, *_statistics(x, tuple(range(-len(shape), 0)), eps, keepdims=True)


@computes("native_group_norm")
def group_norm(
    x: Array, gamma: Array | None, beta: Array | None, batch: int, channels: int, plane: int, groups: int, eps: float
) -> tuple[Array, ...]:
    y = normalization.group_normalization.forward_expected(x, gamma, beta, groups=groups, eps=eps)
    return y, *_statistics(x.reshape(batch, groups, math.prod(x.shape[1:]) // groups), (2,), eps)


@computes("mkldnn_rnn_layer", levels=_STEPWISE)
def lstm_layer(
    x: Array, W: Array, U: Array, b: Array, c_bias: Array, h: Array, c: Array, reverse: bool, *options: Any
) -> tuple[Array, ...]:
    """One direction of an LSTM over `(time, batch, width)`. torch's gates are i, f, a, o, each in one run of rows."""
    units, has_biases = h.shape[-1], options[4]
    side_by_side = (np.array([2, 0, 1, 3]) * units + np.arange(units)[:, None]).ravel()
    W, U = W[side_by_side], U[side_by_side]
    from_x = x @ W.T + (b + c_bias)[side_by_side] if has_biases else x @ W.T
    states, order = [], slice(None, None, -1 if reverse else 1)
    for time in range(len(x))[order]:
        c, h = recurrent.lstm.forward_expected(c, from_x[time] + h @ U.T)
        states.append(h)
    return np.stack(states[order]), h, c
