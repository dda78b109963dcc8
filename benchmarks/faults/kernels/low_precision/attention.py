"""Correct attention with a window and a soft cap: dense, packed and paged."""

import itertools

import numpy as np

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, load, store

__all__ = ["DTYPES", "EXCLUDE"]


def _shared(a: Array, q: Array) -> Array:
    """A key or value head for each query head, in `(..., heads, length, width)` arrays."""
    return np.repeat(a, q.shape[-3] // a.shape[-3], -3)


def _bias(queries: int, keys: int, causal: bool, align_end: bool, window: Array) -> Array:
    position, key = np.arange(queries)[:, None] + (keys - queries if align_end else 0), np.arange(keys)
    hidden = (key > position) & causal
    if window is not None:
        hidden |= position - key >= window
    return load(np.where(hidden, -np.inf, 0))


def _scores(q: Array, k: Array, scale: Array, softcap: Array) -> Array:
    """The capped scores, and their slope with respect to the bare products."""
    scale = max(q.shape[-1], 1) ** -0.5 if scale is None else scale
    scores = q @ _shared(k, q).mT * scale
    if softcap is None:
        return scores, scale
    squashed = np.tanh(scores / softcap)
    return softcap * squashed, scale * (1 - squashed * squashed)


def _attend(scores: Array, values: Array) -> Array:
    """Splits the keys into partitions, and merges their results."""
    peak = np.full((*scores.shape[:-1], 1), -np.inf, np.float32)
    total, y = np.zeros_like(peak), np.zeros((*scores.shape[:-1], values.shape[-1]), np.float32)
    for start in range(0, scores.shape[-1], 512):
        part, earlier = scores[..., start : start + 512], peak
        peak = np.maximum(peak, part.max(-1, keepdims=True))
        shift = np.where(np.isneginf(peak), 0, peak)
        weights, rescale = np.exp(part - shift), np.exp(earlier - shift)
        total = total * rescale + weights.sum(-1, keepdims=True)
        y = y * rescale + weights @ values[..., start : start + 512, :]
    return y / total


def _gradients(g: Array, q: Array, k: Array, v: Array, bias: Array, scale: Array, softcap: Array) -> Array:
    scores, slope = _scores(q, k, scale, softcap)
    scores = scores + bias
    top = scores.max(-1, keepdims=True, initial=-np.inf)
    p = np.exp(scores - np.where(np.isneginf(top), 0, top))
    p /= np.where(np.isneginf(top), 1, p.sum(-1, keepdims=True))
    gp = g @ _shared(v, q).mT
    gs = p * (gp - np.sum(gp * p, -1, keepdims=True)) * slope
    heads = (*k.shape[:-2], q.shape[-3] // k.shape[-3])
    gk, gv = (a.reshape(*heads, *a.shape[-2:]).sum(-3) for a in (gs.mT @ q, p.mT @ g))
    return gs @ _shared(k, q), gk, gv


def attention(
    q: Array,
    k: Array,
    v: Array,
    mask: Array,
    *,
    scale: Array,
    causal: bool,
    align_end: bool,
    window: Array = None,
    softcap: Array = None,
) -> Array:
    scores = _scores(load(q), load(k), scale, softcap)[0] + load(mask)
    bias = _bias(q.shape[2], k.shape[2], causal, align_end, window)
    return store(_attend(scores + bias, _shared(load(v), q)), q)


def attention_backward(
    gy: Array,
    q: Array,
    k: Array,
    v: Array,
    mask: Array,
    *,
    scale: Array,
    causal: bool,
    align_end: bool,
    window: Array = None,
    softcap: Array = None,
) -> Array:
    bias = load(mask) + _bias(q.shape[2], k.shape[2], causal, align_end, window)
    gq, gk, gv = _gradients(load(gy), load(q), load(k), load(v), bias, scale, softcap)
    return store(gq, q), store(gk, k), store(gv, v)


def _heads_first(tokens: Array) -> Array:
    return load(tokens).swapaxes(0, 1)


def _sequences(*offsets: Array) -> Array:
    """The queries and the keys of each sequence, as slices."""
    return zip(*(itertools.starmap(slice, itertools.pairwise(each.tolist())) for each in offsets), strict=True)


def varlen_attention(
    q: Array,
    k: Array,
    v: Array,
    q_offsets: Array,
    k_offsets: Array,
    *,
    scale: Array,
    causal: bool,
    window: Array,
    softcap: Array,
) -> Array:
    y = np.zeros((*q.shape[:2], v.shape[2]), np.float32)
    for own, seen in _sequences(q_offsets, k_offsets):
        queries, keys, values = (_heads_first(a) for a in (q[own], k[seen], v[seen]))
        scores = _scores(queries, keys, scale, softcap)[0]
        scores += _bias(queries.shape[1], keys.shape[1], causal, True, window)
        y[own] = _attend(scores, _shared(values, queries)).swapaxes(0, 1)
    return store(y, q)


def varlen_attention_backward(
    gy: Array,
    q: Array,
    k: Array,
    v: Array,
    q_offsets: Array,
    k_offsets: Array,
    *,
    scale: Array,
    causal: bool,
    window: Array,
    softcap: Array,
) -> Array:
    gq, gk, gv = (np.zeros(a.shape, np.float32) for a in (q, k, v))
    for own, seen in _sequences(q_offsets, k_offsets):
        g, queries, keys, values = (_heads_first(a) for a in (gy[own], q[own], k[seen], v[seen]))
        bias = _bias(queries.shape[1], keys.shape[1], causal, True, window)
        parts = _gradients(g, queries, keys, values, bias, scale, softcap)
        gq[own], gk[seen], gv[seen] = (part.swapaxes(0, 1) for part in parts)
    return store(gq, q), store(gk, k), store(gv, v)


def paged_attention(
    q: Array,
    k_cache: Array,
    v_cache: Array,
    tables: Array,
    lengths: Array,
    *,
    scale: Array,
    window: Array,
    softcap: Array,
) -> Array:
    y, size = np.zeros((*q.shape[:2], v_cache.shape[3]), np.float32), k_cache.shape[1]
    for i, length in enumerate(lengths.tolist()):
        token = np.arange(0 if window is None else max(length - window, 0), length)
        slots = tables[i, token // size].astype(np.int64) * size + token % size
        keys, values = (_heads_first(cache[slots // size, slots % size]) for cache in (k_cache, v_cache))
        query = load(q[i])[:, None]
        scores = _scores(query, keys, scale, softcap)[0]
        y[i] = _attend(scores, _shared(values, query))[:, 0]
    return store(y, q)
