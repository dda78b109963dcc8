"""The native batch normalization and local response normalization."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.backends.kernels.elementwise import packed
from refops.backends.kernels.launcher import Launcher, launch
from refops.backends.kernels.source import DTYPE_CODES, GROUP
from refops.backends.kernels.walk import struct_of
from refops.dtypes import float64
from refops.protocol import Array, Result
from refops.tracing import record_kernel

_ENOUGH_GROUPS = 2048  # to fill a large GPU. It is fixed, so that every device adds in the same order
_TERMS_PER_GROUP = 16 * GROUP


def refuse(x: Array, *parameters: Array, **attributes: Any) -> str | None:
    if x.dtype == float64:
        return "no wider dtype holds the squares of float64"
    return "there is nothing to normalize" if x.size == 0 else None


def batch_normalization(
    launcher: Launcher, x: Array, gamma: Array, beta: Array, *, eps: float, return_statistics: bool
) -> Result:
    x, gamma, beta = (packed(launcher, array) for array in (x, gamma, beta))
    channels, area = x.shape[1], math.prod(x.shape[2:])
    parts = max(1, min(x.size // channels // _TERMS_PER_GROUP, _ENOUGH_GROUPS // channels))
    planes = struct_of([x.shape[0], channels, area, parts])
    statistics = launcher.empty((channels, 2), float64)

    def run(kernel: str, threads: int, *arguments: Any) -> None:
        one_pixel = area == 1  # a CPU's vector holds pixels of one plane
        launch(launcher, kernel, x.dtype, threads, *arguments, shared=one_pixel)

    def sums(gy: Array | None) -> Array:
        partial = launcher.empty((channels, parts, 2), float64)
        weights = (x, statistics, planes, 0) if gy is None else (gy, statistics, planes, 1)
        run("channel_sums", channels * parts * GROUP, partial, x, *weights)
        return partial

    def backward(upstream: Sequence[Array], needed: Sequence[bool]) -> list[Array]:
        record_kernel(f"{launcher.device.kind}.fused_batch_norm_backward")
        gy, means = packed(launcher, upstream[0]), launcher.empty((channels, 2), float64)
        gx, ggamma, gbeta = (launcher.empty(array.shape, array.dtype) for array in (x, gamma, beta))
        results = means, *_typed(ggamma), *_typed(gbeta)
        run("batch_norm_parameters", channels, *results, sums(gy), statistics, planes)
        run("batch_norm_backward", x.size, gx, x, gy, statistics, means, *_typed(gamma), planes)
        return [gx, ggamma, gbeta]

    record_kernel(f"{launcher.device.kind}.fused_batch_norm")
    y, mean, var = (launcher.empty(shape, x.dtype) for shape in (x.shape, (channels,), (channels,)))
    run("batch_statistics", channels, statistics, mean, var, sums(None), x, planes, _bits(eps))
    run("batch_norm", x.size, y, x, statistics, *_typed(gamma), *_typed(beta), planes)
    outputs = (y, mean, var) if return_statistics else y
    return outputs, backward


def local_response_normalization(
    launcher: Launcher, x: Array, *, n: int, k: float, alpha: float, beta: float
) -> Result:
    x = packed(launcher, x)
    response = struct_of([x.size, x.shape[1], math.prod(x.shape[2:]), n // 2, _bits(k), _bits(alpha), _bits(beta)])

    def backward(upstream: Sequence[Array], needed: Sequence[bool]) -> list[Array]:
        record_kernel(f"{launcher.device.kind}.fused_response_norm_backward")
        gy, gx = packed(launcher, upstream[0]), launcher.empty(x.shape, x.dtype)
        shares = launcher.empty(x.shape, float64)
        launch(launcher, "response_shares", x.dtype, x.size, shares, x, gy, gains, response)
        launch(launcher, "response_norm_backward", x.dtype, x.size, gx, x, gy, gains, shares, response)
        return [gx]

    record_kernel(f"{launcher.device.kind}.fused_response_norm")
    y, gains = launcher.empty(x.shape, x.dtype), launcher.empty(x.shape, float64)
    launch(launcher, "response_norm", x.dtype, x.size, y, gains, x, response)
    return y, backward


def _typed(parameter: Array) -> tuple[Array, int]:
    """A parameter may be float32 beside half-precision data, so its dtype goes with it."""
    return parameter, DTYPE_CODES[parameter.dtype]


def _bits(number: float) -> int:
    return int(np.float64(number).view(np.int64))
