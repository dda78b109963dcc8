"""Normalizations. Variances are biased, and eps stands inside the root.

If an input is infinite, a kernel that rescales, folds its coefficients or keeps a running mean gets NaN where the
formula gets 0 or an infinity. Both are valid.
"""

import math

import numpy as np

from conformance.specs.contract import Array, Image, Parameter, PositiveParameter, spec
from conformance.specs.notation import constant, difference, may_round, or_nan, unspecified


@spec
def batch_normalization(
    x: Image, gamma: Parameter, beta: Parameter, *, eps: float = 1e-5, return_statistics: bool = False
) -> Array | tuple[Array, Array, Array]:
    """Per channel (axis 1), with the biased variance. `return_statistics` adds mean and var, without gradients."""
    _check_eps(eps)
    axes = (0, *range(2, x.ndim))
    mean, var = x.mean(axes), x.var(axes)
    normal = (x - _per_channel(mean, x)) / np.sqrt(_per_channel(var, x) + eps)
    y = _affine(normal, _per_channel(gamma, x), _per_channel(beta, x), singular=_is_flat(x, axes, eps))
    if not return_statistics:
        return y
    return y, unspecified(or_nan(constant(mean), np.isinf(mean)), x.size == 0), unspecified(constant(var), x.size == 0)


@spec
def fixed_batch_normalization(
    x: Image, gamma: Parameter, beta: Parameter, mean: Parameter, var: PositiveParameter, *, eps: float = 1e-5
) -> Array:
    """Per channel (axis 1), with given statistics. A kernel may fold them into one scale and one offset."""
    _check_eps(eps)
    gamma, beta, mean, var = (_per_channel(parameter, x) for parameter in (gamma, beta, mean, var))
    return _affine(difference(x, mean) / np.sqrt(var + eps), gamma, beta, singular=_vanishes(var, eps))


@spec
def layer_normalization(
    x: Array, gamma: Parameter | None = None, beta: Parameter | None = None, *, axis: int = -1, eps: float = 1e-5
) -> Array:
    """Over `axis` and all later axes, with the biased variance. gamma and beta have the shape `x.shape[axis:]`."""
    axes = tuple(range(x.ndim)[axis:])
    mean, var = x.mean(axes, keepdims=True), x.var(axes, keepdims=True)
    return _affine((x - mean) / np.sqrt(var + eps), gamma, beta, singular=_is_flat(x, axes, eps))


@spec
def rms_normalization(x: Array, gamma: Parameter | None = None, *, axis: int = -1, eps: float = 1e-5) -> Array:
    """Over `axis` and all later axes. gamma has the shape `x.shape[axis:]`."""
    mean_square = np.mean(x * x, tuple(range(x.ndim)[axis:]), keepdims=True)
    y = x / np.sqrt(mean_square + eps)
    return or_nan(y if gamma is None else y * gamma, np.isinf(mean_square))


@spec(added=True, also_called=("fused_add_rms_norm", "add_rms_norm"))
def add_rms_normalization(x: Array, residual: Array, gamma: Parameter, *, eps: float = 1e-5) -> tuple[Array, Array]:
    """Returns the RMS norm of `x + residual` over the last axis, and that sum, which is the next layer's residual.

    x and residual have one shape. The norm may read the sum as it was stored, in the residual's dtype.
    """
    total = x + residual
    return rms_normalization.forward_expected(may_round(total, residual.dtype), gamma, eps=eps), total.astype(
        residual.dtype
    )


@spec
def group_normalization(
    x: Image, gamma: Parameter | None = None, beta: Parameter | None = None, *, groups: int, eps: float = 1e-5
) -> Array:
    """Per sample, over each group of consecutive channels and all later axes. gamma and beta are per channel."""
    grouped = x.reshape(len(x), groups, math.prod(x.shape[1:]) // groups)
    mean, var = grouped.mean(-1, keepdims=True), grouped.var(-1, keepdims=True)
    normal = ((grouped - mean) / np.sqrt(var + eps)).reshape(x.shape)
    gamma, beta = (None if parameter is None else _per_channel(parameter, x) for parameter in (gamma, beta))
    return _affine(
        normal, gamma, beta, singular=np.broadcast_to(_is_flat(grouped, (2,), eps), grouped.shape).reshape(x.shape)
    )


@spec(largest_array=lambda x, n, **_: math.prod(x) * int(n), also_called=("lrn",))
def local_response_normalization(
    x: Image, *, n: int = 5, k: float = 2.0, alpha: float = 1e-4, beta: float = 0.75
) -> Array:
    """The sum of squares runs over channels `c - n // 2` to `c + n // 2`. alpha is not divided by n."""
    squares = np.pad(x * x, [(0, 0), (n // 2, n // 2), *[(0, 0)] * (x.ndim - 2)])
    s = np.stack([squares[:, start : start + x.shape[1]] for start in range(n // 2 * 2 + 1)]).sum(0)
    return or_nan(x * (k + alpha * s) ** -beta, np.isinf(s))


def _check_eps(eps: float) -> None:
    if eps < 0:
        raise ValueError(f"eps must not be negative, but is {eps}")


def _per_channel(values: Array, x: Array) -> Array:
    return values.reshape(len(values), *[1] * (x.ndim - 2))


def _vanishes(var: Array, eps: float) -> Array:
    """Where the formula divides by zero. A kernel divides by its rounding error there, so any result is valid."""
    return np.isinf(1 / (var + eps))


def _is_flat(x: Array, axes: tuple[int, ...], eps: float) -> Array | bool:
    """Where all elements are equal and eps is 0. The variance may not be 0 there, since the mean is rounded."""
    return eps == 0 and x.size > 0 and x.max(axes, keepdims=True) == x.min(axes, keepdims=True)


def _affine(normal: Array, gamma: Array | None, beta: Array | None, *, singular: Array | bool) -> Array:
    y = normal if gamma is None else normal * gamma
    y = y if beta is None else y + beta
    return unspecified(or_nan(y, gamma is not None and np.isinf(gamma)), singular)
