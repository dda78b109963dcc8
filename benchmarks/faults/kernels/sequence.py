"""Correct attention, rotary embedding and LSTM."""

import numpy as np

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, load, logistic, store

__all__ = ["DTYPES", "EXCLUDE"]


def _shared(a: Array, q: Array) -> Array:
    """A key or value head for each query head."""
    return np.repeat(load(a), q.shape[1] // a.shape[1], 1)


def _scores(q: Array, k: Array, mask: Array, scale: float, causal: bool, align_end: bool) -> Array:
    queries, keys = q.shape[2], k.shape[2]
    scores = load(q) @ _shared(k, q).mT * scale + load(mask)
    last = np.arange(queries)[:, None] + (keys - queries if align_end else 0)
    return scores + load(np.where(np.arange(keys) > last, -np.inf, 0)) if causal else scores


def attention(q: Array, k: Array, v: Array, mask: Array, *, scale: Array, causal: bool, align_end: bool) -> Array:
    scale = q.shape[3] ** -0.5 if scale is None else scale
    scores, values = _scores(q, k, mask, scale, causal, align_end), _shared(v, q)
    peak = np.full((*q.shape[:3], 1), -np.inf, np.float32)
    total, y = np.zeros_like(peak), np.zeros((*q.shape[:3], v.shape[3]), np.float32)
    for start in range(0, k.shape[2], 32):
        tile, earlier = scores[..., start : start + 32], peak
        peak = np.maximum(peak, tile.max(-1, keepdims=True))
        shift = np.where(np.isneginf(peak), 0, peak)
        weights, rescale = np.exp(tile - shift), np.exp(earlier - shift)
        total = total * rescale + weights.sum(-1, keepdims=True)
        y = y * rescale + weights @ values[:, :, start : start + 32]
    return store(y / total, q)


def attention_backward(
    gy: Array, q: Array, k: Array, v: Array, mask: Array, *, scale: Array, causal: bool, align_end: bool
) -> Array:
    scale = q.shape[3] ** -0.5 if scale is None else scale
    scores, g = _scores(q, k, mask, scale, causal, align_end), load(gy)
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    p = weights / weights.sum(-1, keepdims=True)
    gp = g @ _shared(v, q).mT
    gs = p * (gp - np.sum(gp * p, -1, keepdims=True)) * scale
    gk, gv = (a.reshape(*k.shape[:2], -1, *a.shape[2:]).sum(2) for a in (gs.mT @ load(q), p.mT @ g))
    return store(gs @ _shared(k, q), q), store(gk, k), store(gv, v)


def rotary_embedding(x: Array, cos: Array, sin: Array, *, interleaved: bool) -> Array:
    v, c, s, half = load(x), load(cos), load(sin), x.shape[3] // 2
    first, second = (slice(0, None, 2), slice(1, None, 2)) if interleaved else (slice(half), slice(half, None))
    y = v.copy()
    y[..., first] = v[..., first] * c - v[..., second] * s
    y[..., second] = v[..., first] * s + v[..., second] * c
    return store(y, x)


def _gates(x: Array) -> Array:
    a, i, f, o = (load(x)[:, k::4] for k in range(4))
    return np.tanh(a), logistic(i), logistic(f), logistic(o)


def lstm(c_prev: Array, x: Array) -> Array:
    (a, i, f, o), c, rows = _gates(x), load(c_prev), len(x)
    c[:rows] = a * i + c[:rows] * f
    return store(c, c_prev), store(np.tanh(c[:rows]) * o, x)


def lstm_backward(gy: Array, c_prev: Array, x: Array) -> Array:
    (a, i, f, o), old, gh = _gates(x), load(c_prev)[: len(x)], load(gy[1])
    squashed, gc_prev = np.tanh(a * i + old * f), load(gy[0]) + np.zeros(c_prev.shape, np.float32)
    gc = gc_prev[: len(x)] + gh * o * (1 - squashed * squashed)
    gates = [gc * i * (1 - a * a), gc * a * i * (1 - i), gc * old * f * (1 - f), gh * squashed * o * (1 - o)]
    gc_prev[: len(x)] = gc * f
    return store(gc_prev, c_prev), store(np.stack(gates, -1).reshape(x.shape), x)
