"""Attention as a server runs it: over packed sequences, and over a paged cache with the keys split among programs.

Tiles that no query sees are skipped. The weights are rounded to the storage dtype before their product with the values.
"""

from itertools import pairwise

import numpy as np

DTYPES = ["float16", "bfloat16", "float32"]

F32 = np.float32
TILE = 32  # of queries, and of keys
PARTITION = 64  # the keys of one program, when they are split
LOG2_E = F32(1.4426950408889634)


def _product(a, b):
    """`a` is rounded to the dtype of `b`, and the sums are in float32."""
    return a.astype(b.dtype).astype(F32) @ b.astype(F32)


def _scale(q, scale):
    return F32(q.shape[-1] ** -0.5 if scale is None else scale)


def _scores(q, k, scale, softcap):
    """The scores in base 2, and the slope of the cap."""
    scores = _product(q, k.mT)
    if softcap is None:
        return scores * (_scale(q, scale) * LOG2_E), F32(1)
    capped = np.tanh(scores * (_scale(q, scale) / F32(softcap)))
    return capped * (F32(softcap) * LOG2_E), 1 - capped * capped


def _online_softmax(shape, tiles):
    """The output and the base-2 logarithm of its normaliser, from tiles of scores and values."""
    peak = np.full((*shape[:-1], 1), -np.inf, F32)
    y, total = np.zeros(shape, F32), np.zeros_like(peak)
    for scores, values in tiles:
        raised = np.maximum(peak, scores.max(-1, keepdims=True))
        shift = np.where(raised == -np.inf, 0, raised)
        weights, decay = np.exp2(scores - shift), np.exp2(peak - shift)
        total = total * decay + weights.sum(-1, keepdims=True)
        y, peak = y * decay + _product(weights, values), raised
    return y * (1 / np.where(total == 0, 1, total)), np.where(total == 0, np.inf, peak + np.log2(total))


class _Sequence:
    """One sequence, as `(heads, tokens, width)`. `offset` is None, or the last key that the first query sees."""

    def __init__(self, q, k, v, offset, scale, window, softcap):
        self.shared, self.offset, self.scale, self.window, self.softcap = len(k), offset, scale, window, softcap
        self.q, self.k, self.v = q, *(np.repeat(x, len(q) // len(k), axis=0) for x in (k, v))
        self.blocks = [slice(start, min(start + TILE, q.shape[1])) for start in range(0, q.shape[1], TILE)]

    def tiles(self, rows):
        """Each tile of keys that one of these queries sees, with its scores and their slope."""
        keys, positions = self.k.shape[1], np.arange(rows.start, rows.stop)[:, None]
        last = np.full_like(positions, keys - 1) if self.offset is None else positions + self.offset
        first = np.maximum(last - (self.window or np.inf) + 1, 0).astype(int)
        for start in range(first.min() // TILE * TILE, min(last.max() + 1, keys), TILE):
            tile = slice(start, min(start + TILE, keys))
            scores, slope = _scores(self.q[:, rows], self.k[:, tile], self.scale, self.softcap)
            columns = np.arange(tile.start, tile.stop)
            yield tile, np.where((first <= columns) & (columns <= last), scores, -np.inf), slope

    def forward(self):
        y = np.empty((*self.q.shape[:2], self.v.shape[2]), self.q.dtype)
        log_total = np.empty((*y.shape[:2], 1), F32)
        for rows in self.blocks:
            tiles = ((scores, self.v[:, tile]) for tile, scores, _ in self.tiles(rows))
            y[:, rows], log_total[:, rows] = _online_softmax(y[:, rows].shape, tiles)
        return y, log_total

    def backward(self, gy):
        y, log_total = self.forward()
        delta = (gy.astype(F32) * y.astype(F32)).sum(-1, keepdims=True)
        gq, gk, gv = (np.zeros(x.shape, F32) for x in (self.q, self.k, self.v))
        for rows in self.blocks:
            for tile, scores, slope in self.tiles(rows):
                weights = np.exp2(scores - log_total[:, rows])
                gs = weights * (_product(gy[:, rows], self.v[:, tile].mT) - delta[:, rows]) * slope
                gq[:, rows] += _product(gs, self.k[:, tile])
                gk[:, tile] += _product(gs.mT, self.q[:, rows])
                gv[:, tile] += _product(weights.mT, gy[:, rows])
        scale = _scale(self.q, self.scale)
        gk, gv = (g.reshape(self.shared, len(g) // self.shared, *g.shape[1:]).sum(1) for g in (gk * scale, gv))
        return [g.astype(y.dtype) for g in (gq * scale, gk, gv)]


def _unpacked(x, offsets):
    return [x[start:stop].swapaxes(0, 1) for start, stop in pairwise(offsets)]


def _packed(parts):
    return np.concatenate(parts, 1).swapaxes(0, 1)


def _sequences(q, k, v, q_offsets, k_offsets, scale, causal, window, softcap):
    arrays = zip(_unpacked(q, q_offsets), _unpacked(k, k_offsets), _unpacked(v, k_offsets), strict=True)
    return [
        _Sequence(q, k, v, k.shape[1] - q.shape[1] if causal else None, scale, window, softcap) for q, k, v in arrays
    ]


def varlen_attention(q, k, v, q_offsets, k_offsets, *, scale, causal, window, softcap):
    sequences = _sequences(q, k, v, q_offsets, k_offsets, scale, causal, window, softcap)
    return _packed([each.forward()[0] for each in sequences])


def varlen_attention_backward(gy, q, k, v, q_offsets, k_offsets, *, scale, causal, window, softcap):
    sequences = _sequences(q, k, v, q_offsets, k_offsets, scale, causal, window, softcap)
    return tuple(map(_packed, zip(*map(_Sequence.backward, sequences, _unpacked(gy, q_offsets)), strict=True)))


def paged_attention(q, k_cache, v_cache, tables, lengths, *, scale, window, softcap):
    """A tile is loaded whole, across pages, and then masked. A second pass joins the partitions."""
    page_size, shared = k_cache.shape[1:3]
    y = np.zeros((*q.shape[:2], v_cache.shape[3]), q.dtype)

    def tiles(queries, table, first, length, partition):
        for start in range(max(partition, first // TILE * TILE), min(partition + PARTITION, length), TILE):
            keys = np.arange(start, start + TILE)
            slots = table[np.minimum(keys, length - 1) // page_size], keys % page_size
            k, v = (cache[slots].swapaxes(0, 1) for cache in (k_cache, v_cache))
            seen = (first <= keys) & (keys < length)
            scores = np.where(seen, _scores(queries, k, scale, softcap)[0], -np.inf)
            yield scores, np.where(seen[:, None], v, np.zeros_like(v))

    for i in np.flatnonzero(lengths):
        length = int(lengths[i])
        queries, first = q[i].reshape(shared, -1, q.shape[2]), max(length - (window or length), 0)
        parts = [
            _online_softmax((*queries.shape[:2], y.shape[2]), tiles(queries, tables[i], first, length, partition))
            for partition in range(first // PARTITION * PARTITION, length, PARTITION)
        ]
        outputs, log_totals = map(np.stack, zip(*parts, strict=True))
        shares = np.exp2(log_totals - log_totals.max(0))
        y[i] = ((shares * outputs).sum(0) / shares.sum(0)).reshape(y.shape[1:])
    return y
