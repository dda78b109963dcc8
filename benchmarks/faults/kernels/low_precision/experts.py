"""Correct top-k, routing, and linear map with packed weights."""

import numpy as np

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, load, store, summed_to

__all__ = ["DTYPES", "EXCLUDE"]


def _largest(v: Array, k: int) -> Array:
    """The indices of the k largest, with NaN first."""
    return np.argsort(v, -1, kind="stable")[..., ::-1][..., :k].copy()


def top_k(x: Array, *, k: int) -> Array:
    v = load(x)
    indices = _largest(v, k)
    return store(np.take_along_axis(v, indices, -1), x), indices


def route_experts(logits: Array, *, k: int, renormalize: bool) -> Array:
    v = load(logits)
    exponentials = np.exp(v - v.max(-1, keepdims=True))
    p = exponentials / exponentials.sum(-1, keepdims=True)
    experts = _largest(p, k)
    weights = np.take_along_axis(p, experts, -1)
    return store(weights / weights.sum(-1, keepdims=True) if renormalize else weights, logits), experts


def _weights(W: Array, scales: Array, zeros: Array, group: int, bits: int) -> Array:
    column = np.arange(W.shape[1] * 8 // bits)
    levels = W[:, column * bits // 8] >> (column * bits % 8) & (2**bits - 1)
    its_group = column // group
    middle = 2 ** (bits - 1) if zeros is None else load(zeros)[:, its_group]
    return (load(levels) - middle) * load(scales)[:, its_group]


def quantized_linear(x: Array, W: Array, scales: Array, zeros: Array, b: Array, *, group: int, bits: int) -> Array:
    return store(load(x) @ _weights(W, scales, zeros, group, bits).T + load(b), x)


def quantized_linear_backward(
    gy: Array, x: Array, W: Array, scales: Array, zeros: Array, b: Array, *, group: int, bits: int
) -> Array:
    return store(load(gy) @ _weights(W, scales, zeros, group, bits), x), summed_to(load(gy), b)
