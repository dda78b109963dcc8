"""Ops that scale by statistics of their input."""

import math
from typing import Any

from refops.dispatch import composite
from refops.impl import reduction
from refops.impl.elementwise import binade, maximum, sqrt, where
from refops.impl.reduction import detached_max, half_deviation, mean
from refops.impl.shape import per_channel, reshape
from refops.impl.windows import unfold
from refops.validation import Shape, axis_index, flags, has_axes, has_shape, integer, real, reals
from refops.variable import Tensor
from refops.window import Window

__all__ = ["batch_normalization", "fixed_batch_normalization", "local_response_normalization"]
__all__ += ["add_rms_normalization", "group_normalization", "layer_normalization", "rms_normalization"]

_AFFINE = ["gamma", "beta"]
_SAFE_TO_SQUARE = 2.0**20


def _unit_rms(x: Tensor, axes: Shape, eps: float) -> Tensor:
    """`x / sqrt(mean(x * x) + eps)`, rescaled first so that the squares neither overflow nor underflow."""
    unit = binade(maximum(detached_max(abs(x), axes), math.sqrt(eps)))
    scaled = x / unit
    squares = reduction.sum(scaled * scaled, axis=axes, keepdims=True)
    return scaled / sqrt(squares / math.prod(x.shape[axis] for axis in axes) + eps / unit / unit)


def _standardized(x: Tensor, axes: Shape, eps: float) -> Tensor:
    return _unit_rms(half_deviation(x, axes), axes, eps / 4)


def _affine(y: Tensor, gamma: Tensor | None, beta: Tensor | None) -> Tensor:
    y = y if gamma is None else y * gamma
    return y if beta is None else y + beta


def _channel_affine(y: Tensor, gamma: Tensor | None, beta: Tensor | None) -> Tensor:
    return _affine(y, *(vector if vector is None else per_channel(vector, y) for vector in (gamma, beta)))


def _check_channels(x: Tensor, *vectors: Tensor | None, eps: float, return_statistics: bool = False) -> None:
    has_axes("x", x, 2, math.inf)
    named = dict(zip(["gamma", "beta", "mean", "var"], vectors, strict=False))
    has_shape(x.shape[1:2], "one for each channel of x", **named)
    real("eps", eps, 0)
    flags(return_statistics=return_statistics)


@composite(check=_check_channels, parameters=_AFFINE)
def batch_normalization(
    x: Tensor, gamma: Tensor, beta: Tensor, *, eps: float = 1e-5, return_statistics: bool = False
) -> Any:
    """Standardize each channel by the batch's mean and biased variance, and on request return those as constants."""
    axes = (0, *range(2, x.ndim))
    y = _channel_affine(_standardized(x, axes, eps), gamma, beta)
    return (y, mean(x.detach(), axis=axes), reduction.var(x.detach(), axis=axes)) if return_statistics else y


@composite(check=_check_channels, parameters=[*_AFFINE, "mean", "var"])
def fixed_batch_normalization(
    x: Tensor, gamma: Tensor, beta: Tensor, mean: Tensor, var: Tensor, *, eps: float = 1e-5
) -> Tensor:
    """Standardize each channel by the given mean and variance."""
    return _channel_affine((x - per_channel(mean, x)) / per_channel(sqrt(var + eps), x), gamma, beta)


def _trailing_axes(x: Tensor, axis: int) -> Shape:
    return tuple(range(axis_index(axis, x.shape), x.ndim))


def _check_trailing(x: Tensor, gamma: Tensor | None, beta: Tensor | None = None, *, axis: int, eps: float) -> None:
    has_shape(x.shape[axis_index(axis, x.shape) :], f"that of x from axis {axis} on", gamma=gamma, beta=beta)
    real("eps", eps, 0)


@composite(check=_check_trailing, parameters=_AFFINE)
def layer_normalization(
    x: Tensor, gamma: Tensor | None = None, beta: Tensor | None = None, *, axis: int = -1, eps: float = 1e-5
) -> Tensor:
    """Standardize `x` over `axis` and all later axes."""
    return _affine(_standardized(x, _trailing_axes(x, axis), eps), gamma, beta)


@composite(check=_check_trailing, parameters=_AFFINE)
def rms_normalization(x: Tensor, gamma: Tensor | None = None, *, axis: int = -1, eps: float = 1e-5) -> Tensor:
    """Scale `x` to unit root mean square over `axis` and all later axes."""
    return _affine(_unit_rms(x, _trailing_axes(x, axis), eps), gamma, None)


def _check_residual(x: Tensor, residual: Tensor, gamma: Tensor, *, eps: float) -> None:
    has_axes("x", x, 1, math.inf)
    has_shape(x.shape, "that of x", residual=residual)
    _check_trailing(x, gamma, axis=-1, eps=eps)


@composite(check=_check_residual, parameters=_AFFINE)
def add_rms_normalization(x: Tensor, residual: Tensor, gamma: Tensor, *, eps: float = 1e-5) -> tuple[Tensor, Tensor]:
    """The RMS norm of `x + residual` over the last axis, and that sum."""
    total = x + residual
    return rms_normalization(total, gamma, eps=eps), total


def _check_groups(x: Tensor, gamma: Tensor | None, beta: Tensor | None, *, groups: int, eps: float) -> None:
    _check_channels(x, gamma, beta, eps=eps)
    if x.shape[1] % integer("groups", groups, 1):
        raise ValueError(f"groups={groups} does not divide the {x.shape[1]} channels of x (shape {x.shape})")


@composite(check=_check_groups, parameters=_AFFINE)
def group_normalization(
    x: Tensor, gamma: Tensor | None = None, beta: Tensor | None = None, *, groups: int, eps: float = 1e-5
) -> Tensor:
    """Standardize each group of consecutive channels in each sample."""
    grouped = reshape(x, shape=(len(x), groups, math.prod(x.shape[1:]) // groups))
    return _channel_affine(reshape(_standardized(grouped, (2,), eps), shape=x.shape), gamma, beta)


def _check_response(x: Tensor, *, n: int, **numbers: float) -> None:
    has_axes("x", x, 2, math.inf)
    integer("n", n, 1)
    reals(**numbers)


@composite(check=_check_response)
def local_response_normalization(
    x: Tensor, *, n: int = 5, k: float = 2.0, alpha: float = 1e-4, beta: float = 0.75
) -> Tensor:
    """`x * (k + alpha * s) ** -beta`, where `s` sums the squares of the channels within `n // 2`."""
    size, reach = (x.shape[1], math.prod(x.shape[2:])), (n // 2, 0)
    window = Window(size, (2 * reach[0] + 1, 1), (1, 1), (1, 1), reach, reach, size)
    planes = reshape(x, shape=(len(x), 1, 1, 1, *size))
    neighbours = unfold(planes[:, :, 0, 0], window=window)
    greatest = detached_max(abs(neighbours), 2)
    unit = where(greatest * math.sqrt(abs(alpha)) > _SAFE_TO_SQUARE, binade(greatest), 1)
    scaled, shrink = neighbours / unit, unit**-beta
    energy = k / unit / unit + reduction.sum(alpha * scaled * scaled, axis=2, keepdims=True)
    return reshape(planes * shrink * energy**-beta * shrink, shape=x.shape)
