"""Convolution and its adjoint: a view of the windows and one matrix product."""

import math
from functools import partial
from typing import Any

import numpy as np

from refops.dispatch import composite
from refops.impl.elementwise import maximum
from refops.impl.linear import matrix_product, matrix_transpose
from refops.impl.shape import broadcast_to, constant_like, per_channel, reshape
from refops.impl.windows import fold, unfold
from refops.validation import flags, has_axes, has_shape, integer
from refops.variable import Tensor
from refops.window import deconvolution_window, sliding_window

__all__ = ["convolution_2d", "convolution_nd", "deconvolution_2d", "deconvolution_nd"]


def _check_filters(ranks: tuple[int, ...], x: Tensor, W: Tensor, groups: int) -> None:
    has_axes("x", x, *ranks)
    has_axes("W", W, x.ndim)
    if W.shape[0] % integer("groups", groups, 1):
        raise ValueError(f"groups={groups} does not divide the first axis of W (shape {W.shape})")


def _check_channels(x: Tensor, W: Tensor, b: Tensor | None, groups: int, inputs: int, outputs: int) -> None:
    if x.shape[1] != inputs:
        raise ValueError(
            f"W expects {inputs} input channels (shape {W.shape}, groups={groups}), but x has {x.shape[1]}"
        )
    has_shape((outputs,), "one for each output channel", b=b)


def _check_convolution(
    ranks: tuple[int, ...], x: Tensor, W: Tensor, b: Tensor, *, groups: int, **geometry: Any
) -> None:
    _check_filters(ranks, x, W, groups)
    _check_channels(x, W, b, groups, W.shape[1] * groups, W.shape[0])
    sliding_window(x.shape[2:], W.shape[2:], **geometry)


def _check_deconvolution(
    ranks: tuple[int, ...], x: Tensor, W: Tensor, b: Tensor, *, groups: int, average_overlaps: bool, **geometry: Any
) -> None:
    _check_filters(ranks, x, W, groups)
    _check_channels(x, W, b, groups, W.shape[0], W.shape[1] * groups)
    flags(average_overlaps=average_overlaps)
    deconvolution_window(x.shape[2:], W.shape[2:], **geometry)


def _by_group(W: Tensor, groups: int) -> Tensor:
    return reshape(W, shape=(groups, W.shape[0] // groups, math.prod(W.shape[1:])))


@composite(check=partial(_check_convolution, (3, 5)), parameters=["W", "b"])
def convolution_nd(
    x: Tensor,
    W: Tensor,
    b: Tensor | None = None,
    *,
    stride: Any = 1,
    pad: Any = 0,
    pad_end: Any = None,
    dilate: Any = 1,
    groups: int = 1,
    cover_all: bool = False,
) -> Tensor:
    """Correlate `x` over 1 to 3 spatial axes with the filters `W`, of `(out, in / groups, *ksize)`."""
    window = sliding_window(
        x.shape[2:], W.shape[2:], stride=stride, pad=pad, pad_end=pad_end, dilate=dilate, cover_all=cover_all
    )
    filters = _by_group(W, groups)
    columns = reshape(unfold(x, window=window), shape=(len(x), groups, filters.shape[2], math.prod(window.out)))
    y = reshape(matrix_product(filters, columns), shape=(len(x), len(W), *window.out))
    return y if b is None else y + per_channel(b, y)


@composite(check=partial(_check_convolution, (4,)), parameters=["W", "b"])
def convolution_2d(
    x: Tensor,
    W: Tensor,
    b: Tensor | None = None,
    *,
    stride: Any = 1,
    pad: Any = 0,
    pad_end: Any = None,
    dilate: Any = 1,
    groups: int = 1,
    cover_all: bool = False,
) -> Tensor:
    """Correlate images with the filters `W`, of `(out, in / groups, kh, kw)`."""
    return convolution_nd(
        x, W, b, stride=stride, pad=pad, pad_end=pad_end, dilate=dilate, groups=groups, cover_all=cover_all
    )


@composite(check=partial(_check_deconvolution, (3, 5)), parameters=["W", "b"])
def deconvolution_nd(
    x: Tensor,
    W: Tensor,
    b: Tensor | None = None,
    *,
    stride: Any = 1,
    pad: Any = 0,
    dilate: Any = 1,
    groups: int = 1,
    outsize: Any = None,
    average_overlaps: bool = False,
) -> Tensor:
    """The adjoint of `convolution_nd`, with filters `W` of `(in, out / groups, *ksize)`."""
    window = deconvolution_window(x.shape[2:], W.shape[2:], stride=stride, pad=pad, dilate=dilate, outsize=outsize)
    filters = _by_group(W, groups)
    pixels = reshape(x, shape=(len(x), groups, filters.shape[1], math.prod(window.out)))
    columns = matrix_product(matrix_transpose(filters), pixels)
    y = fold(reshape(columns, shape=(len(x), W.shape[1] * groups, *window.ksize, *window.out)), window=window)
    if average_overlaps:
        taps = broadcast_to(constant_like(np.ones(()), y), shape=(1, 1, *window.ksize, *window.out))
        y = y / maximum(fold(taps, window=window), 1)
    return y if b is None else y + per_channel(b, y)


@composite(check=partial(_check_deconvolution, (4,)), parameters=["W", "b"])
def deconvolution_2d(
    x: Tensor,
    W: Tensor,
    b: Tensor | None = None,
    *,
    stride: Any = 1,
    pad: Any = 0,
    dilate: Any = 1,
    groups: int = 1,
    outsize: Any = None,
    average_overlaps: bool = False,
) -> Tensor:
    """The adjoint of `convolution_2d`, with filters `W` of `(in, out / groups, kh, kw)`."""
    geometry = {"stride": stride, "pad": pad, "dilate": dilate, "outsize": outsize}
    return deconvolution_nd(x, W, b, groups=groups, average_overlaps=average_overlaps, **geometry)
