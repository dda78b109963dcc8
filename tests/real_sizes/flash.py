"""Half-precision flash attention over 8,192 keys, as production kernels do it, and with faults.

Tensors are in the storage dtype. Products take operands of that dtype and accumulate in float32.
"""

import numpy as np

from tests.real_sizes.products import Problem, through

KEYS = 8192
TILE = 64
LOG2_E = np.float32(1.4426950408889634)
FAULTS = ("lost_tile", "half_accumulator", "scale_off")


def _scale(q, fault):
    return np.float32(q.shape[-1] ** -0.5 * (1.02 if fault == "scale_off" else 1))


def _tiles(q, k, causal, fault):
    """Each tile of keys with its scores in base 2. The last query of a causal kernel sees the last key."""
    queries, keys = q.shape[2], k.shape[2]
    last_seen = np.arange(queries)[:, None] + keys - queries
    for start in range(0, keys, TILE):
        if fault == "lost_tile" and start == keys // 2:
            continue
        tile = slice(start, start + TILE)
        scores = q @ k[:, :, tile].mT * (_scale(q, fault) * LOG2_E)
        yield tile, np.where(np.arange(keys)[tile] <= last_seen, scores, -np.inf) if causal else scores


def forward(q, k, v, causal, fault=None):
    """The output in the storage dtype, and each row's logsumexp in float32."""
    dtype = q.dtype
    accumulator = dtype if fault == "half_accumulator" else np.float32
    q, k, v = (a.astype(np.float32) for a in (q, k, v))
    peak = np.full((*q.shape[:3], 1), -np.inf, np.float32)
    total, y = np.zeros_like(peak), np.zeros_like(q)
    for tile, scores in _tiles(q, k, causal, fault):
        raised = np.maximum(peak, scores.max(-1, keepdims=True))
        weights, decay = np.exp2(scores - raised), np.exp2(peak - raised)
        total = total * decay + weights.sum(-1, keepdims=True)
        y = through(accumulator, y * decay + through(dtype, weights) @ v[:, :, tile])
        peak = raised
    return (y * (1 / total)).astype(dtype), peak / LOG2_E + np.log(total)


def backward(gy, q, k, v, y, logsumexp, causal, fault=None):
    """The gradients of q, k and v, from what `forward` returned."""
    dtype = q.dtype
    accumulator = dtype if fault == "half_accumulator" else np.float32
    gy, q, k, v, y = (a.astype(np.float32) for a in (gy, q, k, v, y))
    delta = (gy * y).sum(-1, keepdims=True)
    gq, gk, gv = map(np.zeros_like, (q, k, v))
    for tile, scores in _tiles(q, k, causal, fault):
        weights = np.exp2(scores - logsumexp * LOG2_E)
        gs = through(dtype, weights * (gy @ v[:, :, tile].mT - delta))
        gq = through(accumulator, gq + gs @ k[:, :, tile])
        gk[:, :, tile] = gs.mT @ q
        gv[:, :, tile] = through(dtype, weights).mT @ gy
    return tuple(g.astype(dtype) for g in (gq * _scale(q, fault), gk * _scale(q, fault), gv))


def problem(direction, dtype, causal, fault=None, seed=0, queries=64, heads=1):
    """Attention on normal data, with `fault` in the pass that `direction` names, and in that pass only."""
    rng = np.random.default_rng(seed)
    q, k, v, gy = (rng.standard_normal((1, heads, n, 64)).astype(dtype) for n in (queries, KEYS, KEYS, queries))
    attrs = {"causal": causal, "align_end": causal}
    if direction == "forward":
        return Problem("attention", forward(q, k, v, causal, fault)[0], (q, k, v), attrs)
    gradients = backward(gy, q, k, v, *forward(q, k, v, causal), causal, fault)
    return Problem("attention", gradients, (q, k, v), attrs | {"grad_outputs": gy})
