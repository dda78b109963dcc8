"""Correct SwiGLU, residual RMS norm, AdamW and grouped product."""

import itertools

import numpy as np

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, load, logistic, store, summed_to

__all__ = ["DTYPES", "EXCLUDE"]


def swiglu(gate: Array, up: Array) -> Array:
    a = load(gate)
    return store(a * logistic(a) * load(up), gate)


def swiglu_backward(gy: Array, gate: Array, up: Array) -> Array:
    a, g = load(gate), load(gy)
    s = logistic(a)
    return store(g * load(up) * (s * (1 + a * logistic(-a))), gate), store(g * (a * s), up)


def add_rms_normalization(x: Array, residual: Array, gamma: Array, *, eps: float) -> Array:
    total = load(x) + load(residual)
    square = np.sum(total * total, -1, keepdims=True) / x.shape[-1]
    return store(total / np.sqrt(square + eps) * load(gamma), x), store(total, x)


def add_rms_normalization_backward(gy: Array, x: Array, residual: Array, gamma: Array, *, eps: float) -> Array:
    total, g = load(x) + load(residual), load(gy[0]) + np.zeros(x.shape, np.float32)
    scale = 1 / np.sqrt(np.sum(total * total, -1, keepdims=True) / x.shape[-1] + eps)
    unit, weighted = total * scale, g * load(gamma)
    gx = scale * (weighted - unit * (np.sum(weighted * unit, -1, keepdims=True) / x.shape[-1])) + load(gy[1])
    return store(gx, x), store(gx, residual), summed_to(g * unit, gamma)


def adamw(
    p: Array, g: Array, m: Array, v: Array, *, step: int, lr: float, betas: Array, eps: float, weight_decay: float
) -> Array:
    (beta1, beta2), weights, grad = betas, load(p), load(g)
    mean = beta1 * load(m) + (1 - beta1) * grad
    square = beta2 * load(v) + (1 - beta2) * (grad * grad)
    first, second = (1 - beta**step for beta in betas)
    update = mean / first / (np.sqrt(square / second) + eps)
    return store(weights * (1 - lr * weight_decay) - lr * update, p), store(mean, m), store(square, v)


def _groups(offsets: Array) -> list[slice]:
    return [slice(start, end) for start, end in itertools.pairwise(offsets.tolist())]


def grouped_matmul(x: Array, W: Array, offsets: Array) -> Array:
    y = np.zeros((len(x), W.shape[1]), np.float32)
    for expert, rows in enumerate(_groups(offsets)):
        for k in range(0, x.shape[1], 64):
            y[rows] += load(x[rows, k : k + 64]) @ load(W[expert, :, k : k + 64]).T
    return store(y, x)


def grouped_matmul_backward(gy: Array, x: Array, W: Array, offsets: Array) -> Array:
    g, gx, gW = load(gy), np.zeros(x.shape, np.float32), np.zeros(W.shape, np.float32)
    for expert, rows in enumerate(_groups(offsets)):
        gx[rows] = g[rows] @ load(W[expert])
        gW[expert] = g[rows].T @ load(x[rows])
    return store(gx, x), store(gW, W)
