"""Half-precision flash attention on matrix units, which take operands of the storage dtype only.

The weights and the scores' gradient are therefore rounded before their products. The backward pass reads the output as
it was stored, and a logsumexp in float32.
"""

import numpy as np

DTYPES = ["float16", "bfloat16"]

TILE = 32
LOG2_E = np.float32(1.4426950408889634)


def _product(a, b):
    """`a` is rounded to the dtype of `b`, and the sums are in float32."""
    return a.astype(b.dtype).astype(np.float32) @ b.astype(np.float32)


def _for_each_query_head(q, shared):
    return np.repeat(shared, q.shape[1] // shared.shape[1], axis=1)


def _scale(q, scale):
    return np.float32(q.shape[-1] ** -0.5 if scale is None else scale)


def _tiles(q, k, mask, scale, causal, align_end, window, softcap):
    """Each tile of keys with its scores, and the slope of their cap."""
    queries, keys = q.shape[2], k.shape[2]
    last_seen = np.arange(queries)[:, None] + (keys - queries if align_end else 0)
    for start in range(0, keys, TILE):
        tile = slice(start, start + TILE)
        scores = _product(q, k[:, :, tile].mT) * _scale(q, scale)
        slope = np.float32(1)
        if softcap is not None:
            capped = np.tanh(scores * np.float32(1 / softcap))
            scores, slope = capped * np.float32(softcap), 1 - capped * capped
        if window is not None:
            scores = np.where(np.arange(keys)[tile] > last_seen - window, scores, -np.inf)
        if mask is not None:
            scores = scores + np.broadcast_to(mask, (*q.shape[:3], keys))[..., tile].astype(np.float32)
        yield tile, np.where(np.arange(keys)[tile] <= last_seen, scores, -np.inf) if causal else scores, slope


def _exp(x):
    return np.exp2(x * LOG2_E)


def _forward(q, v, tiles):
    peak = np.full((*q.shape[:3], 1), -np.inf, np.float32)
    total = shift = np.zeros_like(peak)
    y = np.zeros((*q.shape[:3], v.shape[-1]), np.float32)
    for tile, scores, _ in tiles:
        raised = np.maximum(peak, scores.max(-1, keepdims=True))
        shift = np.where(raised == -np.inf, 0, raised)
        weights, decay = _exp(scores - shift), _exp(peak - shift)
        total = total * decay + weights.sum(-1, keepdims=True)
        y = y * decay + _product(weights, v[:, :, tile])
        peak = raised
    total = np.where(total == 0, 1, total)
    return (y * (1 / total)).astype(q.dtype), shift + np.log(total)


def attention(q, k, v, mask, *, scale, causal, align_end, window=None, softcap=None):
    K, V = _for_each_query_head(q, k), _for_each_query_head(q, v)
    return _forward(q, V, _tiles(q, K, mask, scale, causal, align_end, window, softcap))[0]


def attention_backward(gy, q, k, v, mask, *, scale, causal, align_end, window=None, softcap=None):
    K, V = _for_each_query_head(q, k), _for_each_query_head(q, v)
    y, logsumexp = _forward(q, V, _tiles(q, K, mask, scale, causal, align_end, window, softcap))
    delta = (gy.astype(np.float32) * y.astype(np.float32)).sum(-1, keepdims=True)
    gq, gk, gv = (np.zeros(a.shape, np.float32) for a in (q, K, V))
    for tile, scores, slope in _tiles(q, K, mask, scale, causal, align_end, window, softcap):
        weights = _exp(scores - logsumexp)
        gs = weights * (_product(gy, V[:, :, tile].mT) - delta) * slope
        gq += _product(gs, K[:, :, tile])
        gk[:, :, tile] = _product(gs.mT, q)
        gv[:, :, tile] = _product(weights.mT, gy)
    served, scale = q.shape[1] // k.shape[1], _scale(q, scale)
    gk, gv = (a.reshape(*k.shape[:2], served, *a.shape[2:]).sum(2) for a in (gk * scale, gv))
    return (gq * scale).astype(q.dtype), gk.astype(k.dtype), gv.astype(v.dtype)
