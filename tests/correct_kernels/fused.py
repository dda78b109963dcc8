"""The fused steps of a language model's layer and optimizer. They compute in float32, and write into their inputs."""

from itertools import pairwise

import numpy as np

DTYPES = ["float16", "bfloat16", "float32", "float16/float32", "bfloat16/float32"]
EXCLUDE = ["huge"]  # the norm's squares overflow float32
MUTATES = {
    "swiglu_backward": ["gate", "up"],
    "add_rms_normalization": ["x", "residual"],
    "adamw": ["p", "m", "v"],
}

F32 = np.float32
PROGRAMS = 8  # each sums the gain's gradient over its own rows
TILE_ROWS, TILE_DEPTH = 16, 32


def _sigmoid(x):
    return 1 / (1 + np.exp2(x * F32(-1.4426950408889634)))


def swiglu(gate, up):
    a = gate.astype(F32)
    return (a * _sigmoid(a) * up.astype(F32)).astype(gate.dtype)


def swiglu_backward(gy, gate, up):
    g, a, b = (x.astype(F32) for x in (gy, gate, up))
    s = _sigmoid(a)
    gate[...], up[...] = g * (a * s * (1 - s) + s) * b, g * (a * s)
    return gate, up


def _inverse_rms(h, eps):
    return 1 / np.sqrt((h * h).sum(-1, keepdims=True) / F32(h.shape[-1]) + F32(eps))


def add_rms_normalization(x, residual, gamma, *, eps):
    residual += x
    h = residual.astype(F32)
    x[...] = h * _inverse_rms(h, eps) * gamma.astype(F32)
    return x, residual


def add_rms_normalization_backward(gy, x, residual, gamma, *, eps):
    """From the sum as it was stored."""
    g, through = (np.zeros(x.shape, F32) if each is None else each.astype(F32) for each in gy)
    h = (x + residual).astype(F32)
    inverse, scaled = _inverse_rms(h, eps), g * gamma.astype(F32)
    along = (scaled * h).sum(-1, keepdims=True) / F32(h.shape[-1])
    gx = (inverse * (scaled - inverse * inverse * along * h) + through).astype(x.dtype)
    terms = (g * (h * inverse)).reshape(-1, h.shape[-1])
    return gx, gx.copy(), sum(terms[start::PROGRAMS].sum(0) for start in range(PROGRAMS)).astype(gamma.dtype)


def adamw(p, g, m, v, *, step, lr, betas, eps, weight_decay):
    """Every setting arrives as a float32, and the bias corrections are computed from those."""
    beta1, beta2, step, lr, eps, weight_decay = map(F32, (*betas, step, lr, eps, weight_decay))
    weights, g = p.astype(F32), g.astype(F32)
    mean = beta1 * m.astype(F32) + (1 - beta1) * g
    square = beta2 * v.astype(F32) + (1 - beta2) * g * g
    update = mean / (1 - beta1**step) / (np.sqrt(square / (1 - beta2**step)) + eps)
    p[...], m[...], v[...] = weights - lr * (update + weight_decay * weights), mean, square
    return p, m, v


def _product(a, b):
    """`a @ b`, a tile of the inner axis at a time."""
    total = np.zeros((len(a), b.shape[1]), F32)
    for start in range(0, len(b), TILE_DEPTH):
        total += a[:, start : start + TILE_DEPTH].astype(F32) @ b[start : start + TILE_DEPTH].astype(F32)
    return total


def grouped_matmul(x, W, offsets):
    """Each program finds its expert and its rows from its own number, in a running count of tiles."""
    y = np.empty((len(x), W.shape[1]), x.dtype)
    first_tiles = np.cumsum([0, *-(-np.diff(offsets) // TILE_ROWS)])
    for tile in range(first_tiles[-1]):
        expert = np.searchsorted(first_tiles, tile, "right") - 1
        start = offsets[expert] + (tile - first_tiles[expert]) * TILE_ROWS
        rows = slice(start, min(start + TILE_ROWS, offsets[expert + 1]))
        y[rows] = _product(x[rows], W[expert].T)
    return y


def grouped_matmul_backward(gy, x, W, offsets):
    gW = [_product(gy[start:stop].T, x[start:stop]) for start, stop in pairwise(offsets)]
    return grouped_matmul(gy, W.mT, offsets), np.stack(gW).astype(W.dtype)
