"""Local response normalization, a few pixels at a time. Images are seen as `(image, channel, pixel)`."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.backends.numpy.blocks import blocks
from refops.backends.numpy.guards import LARGE, native, norm, refuse_large
from refops.protocol import Refused, Result
from refops.tracing import record_kernel

_WIDEST = 255  # channels, which are added in sequence


def _blocks(images: int, channels: int, pixels: int) -> list[tuple[slice, slice, slice]]:
    return list(itertools.product(blocks(images, channels * pixels), [slice(None)], blocks(pixels, channels)))


def _neighbourhood_sums(terms: np.ndarray, n: int) -> np.ndarray:
    sums = terms.copy()
    for distance in range(1, min(n // 2 + 1, terms.shape[1])):
        sums[:, distance:] += terms[:, :-distance]
        sums[:, :-distance] += terms[:, distance:]
    return sums


def _energy(x: np.ndarray, n: int, k: float, alpha: float) -> np.ndarray:
    energy = _neighbourhood_sums(np.square(x), n)
    energy *= alpha
    energy += k
    return energy


def _power(energy: np.ndarray, beta: float) -> np.ndarray:
    if beta != 0.75:
        return energy**beta
    root = np.sqrt(energy)  # two square roots cost a fraction of one power
    root *= np.sqrt(root)
    return root


def _normalization(x: np.ndarray, *, n: int, k: float, alpha: float, beta: float) -> Result:
    record_kernel("numpy.blocked_response_normalization")
    images = x.reshape(*x.shape[:2], -1)
    parts = _blocks(*images.shape)

    def backward(upstream: Sequence[Any], needed: Sequence[bool]) -> list[np.ndarray]:
        gy, gx = upstream[0].reshape(images.shape), np.empty(images.shape, x.dtype)
        for part in parts:
            block = np.ascontiguousarray(images[part])
            energy = _energy(block, n, k, alpha)
            direct = gy[part] / _power(energy, beta)
            terms = np.divide(block, energy, out=energy)
            terms *= direct
            indirect = _neighbourhood_sums(terms, n)
            indirect *= block
            indirect *= -2 * alpha * beta
            direct += indirect
            if refusal := refuse_large(direct):
                raise Refused(refusal)
            gx[part] = direct
        record_kernel("numpy.blocked_response_normalization_backward")
        return [gx.reshape(x.shape)]

    y = np.empty(images.shape, x.dtype)
    for part in parts:
        block = np.ascontiguousarray(images[part])
        divisor = _power(_energy(block, n, k, alpha), beta)
        y[part] = np.divide(block, divisor, out=divisor)
    return y.reshape(x.shape), backward


def _refuse(x: np.ndarray, *, n: int, k: float, alpha: float, beta: float) -> str | None:
    if n > _WIDEST:
        return f"a window has more than {_WIDEST} channels"
    if not (k > 0 and 1 / LARGE < alpha < LARGE and 1 / LARGE < beta < LARGE):
        return "k, alpha or beta is not a moderate positive number"
    if not (bound := norm(x)) < LARGE:
        return "the data is huge or not finite"
    if (beta + 1) * max(-math.log(k), math.log(k + alpha * bound**2)) > 2 * math.log(LARGE):
        return "the divisor might overflow or underflow"
    return None


NATIVES = {"local_response_normalization": native(_normalization, _refuse)}
