"""Flash attention: tiles of keys, a running maximum in base 2, and a backward pass that recomputes each tile."""

import numpy as np

DTYPES = ["float16", "bfloat16", "float32"]

TILE = 16
LOG2_E = np.float32(1.4426950408889634)


def _widen(q, k, v):
    """In float32, with a key and value head for each query head."""
    served = q.shape[1] // k.shape[1]
    return q.astype(np.float32), *(np.repeat(a.astype(np.float32), served, axis=1) for a in (k, v))


def _scale(q, scale):
    return np.float32(q.shape[-1] ** -0.5 if scale is None else scale)


def _tiles(q, k, mask, scale, causal, align_end, window, softcap):
    """Each tile of keys with its scores, which are in base 2, and the slope of their cap."""
    queries, keys = q.shape[2], k.shape[2]
    last_seen = np.arange(queries)[:, None] + (keys - queries if align_end else 0)
    for start in range(0, keys, TILE):
        tile = slice(start, start + TILE)
        scores = q @ k[:, :, tile].mT * scale
        slope = np.float32(1)
        if softcap is not None:
            capped = np.tanh(scores * np.float32(1 / softcap))
            scores, slope = capped * np.float32(softcap), 1 - capped * capped
        if window is not None:
            scores = np.where(np.arange(keys)[tile] > last_seen - window, scores, -np.inf)
        if mask is not None:
            scores = scores + np.broadcast_to(mask, (*q.shape[:3], keys))[..., tile].astype(np.float32)
        if causal:
            scores = np.where(np.arange(keys)[tile] <= last_seen, scores, -np.inf)
        yield tile, scores * LOG2_E, slope


def _forward(q, v, tiles):
    """The output, and the base-2 logarithm of each row's normaliser."""
    peak = np.full((*q.shape[:3], 1), -np.inf, np.float32)
    total = shift = np.zeros_like(peak)
    y = np.zeros((*q.shape[:3], v.shape[-1]), np.float32)
    for tile, scores, _ in tiles:
        raised = np.maximum(peak, scores.max(-1, keepdims=True))
        shift = np.where(raised == -np.inf, 0, raised)
        weights, decay = np.exp2(scores - shift), np.exp2(peak - shift)
        total = total * decay + weights.sum(-1, keepdims=True)
        y = y * decay + weights @ v[:, :, tile]
        peak = raised
    total = np.where(total == 0, 1, total)
    return y * (1 / total), shift + np.log2(total)


def attention(q, k, v, mask, *, scale, causal, align_end, window=None, softcap=None):
    Q, K, V = _widen(q, k, v)
    return _forward(Q, V, _tiles(Q, K, mask, _scale(q, scale), causal, align_end, window, softcap))[0].astype(q.dtype)


def attention_backward(gy, q, k, v, mask, *, scale, causal, align_end, window=None, softcap=None):
    Q, K, V = _widen(q, k, v)
    g, scale = gy.astype(np.float32), _scale(q, scale)
    y, log_total = _forward(Q, V, _tiles(Q, K, mask, scale, causal, align_end, window, softcap))
    delta = (g * y).sum(-1, keepdims=True)
    gq, gk, gv = (np.zeros(a.shape, np.float32) for a in (Q, K, V))
    for tile, scores, slope in _tiles(Q, K, mask, scale, causal, align_end, window, softcap):
        p = np.exp2(scores - log_total)
        gs = p * (g @ V[:, :, tile].mT - delta) * slope
        gq += gs @ K[:, :, tile]
        gk[:, :, tile] = gs.mT @ Q
        gv[:, :, tile] = p.mT @ g
    served = q.shape[1] // k.shape[1]
    gk, gv = (a.reshape(*k.shape[:2], served, *a.shape[2:]).sum(2) for a in (gk * scale, gv))
    return (gq * scale).astype(q.dtype), gk.astype(k.dtype), gv.astype(v.dtype)
