"""Flash attention in its variants, which differ in what they round and in how they divide the keys."""

from functools import partial

import numpy as np

from benchmarks.false_alarms.problems import EVERY_DTYPE, F32, Kernel, Problem, Source
from benchmarks.false_alarms.sums import Array

WIDTH = 32
SCALE = F32(WIDTH**-0.5 * np.log2(np.e))  # scores are in base 2


def flash(q: Array, k: Array, v: Array, variant: str, splits: int = 1, tile: int = 64) -> Array:
    dtype = q.dtype

    def rounded(a: Array) -> Array:
        return a.astype(dtype).astype(F32)

    q, k, v = (a.astype(F32) for a in (q, k, v))
    scores = rounded(q * SCALE) @ k.mT if variant == "prescaled_q" else q @ k.mT * SCALE
    if variant == "normalized_weights":
        weights = np.exp2(scores - scores.max(-1, keepdims=True))
        return rounded(weights / weights.sum(-1, keepdims=True)) @ v
    parts = []
    for keys in np.array_split(np.arange(k.shape[2]), splits):
        peak, total, y = F32(-np.inf), F32(0), F32(0)
        tiles = np.split(keys, range(tile, len(keys), tile))
        for at in reversed(tiles) if variant == "last_tile_first" else tiles:
            raised = np.maximum(peak, scores[..., at].max(-1, keepdims=True))
            if variant == "lazy_rescaling":
                raised = np.where(raised > peak + 8, raised, peak)
            weights, decay = np.exp2(scores[..., at] - raised), np.exp2(peak - raised)
            summed = rounded(weights) if variant == "sum_of_rounded" else weights
            total = total * decay + summed.sum(-1, keepdims=True)
            peak, y = raised, y * decay + rounded(weights) @ v[:, :, at]
        parts.append((y / total, peak, total))
    ys, peaks, totals = map(np.stack, zip(*parts, strict=True))
    shares = totals * np.exp2(peaks - peaks.max(0))
    return (ys * (shares / shares.sum(0))).sum(0)


def along_keys(source: Source, n: int, queries: int = 8) -> list[Array]:
    """The pattern runs from key to key in the values, and in the keys too where it is given to weights."""
    return [source.normal(1, 1, queries, WIDTH), source.weights(1, 1, WIDTH, n).mT, source.data(1, 1, WIDTH, n).mT]


def along_width(source: Source, n: int) -> list[Array]:
    return [source.data(1, 1, 8, WIDTH), source.data(1, 1, n, WIDTH), source.weights(1, 1, n, WIDTH)]


def with_sink(source: Source, n: int) -> list[Array]:
    """One query, whose first key outscores the others by about 10."""
    q, k, v = along_keys(source, n, queries=1)
    k[:, :, :1] = q * (10 * WIDTH**0.5 / np.sum(q * q))
    return [q, k, v]


_VARIANTS = ("normalized_weights", "sum_of_rounded", "last_tile_first", "lazy_rescaling")
_KERNELS = [Kernel(variant, partial(flash, variant=variant), takes_stored=True) for variant in _VARIANTS]
_KERNELS += [Kernel("split_keys", partial(flash, variant="plain", splits=5), takes_stored=True)]
# Rounding an input after it is scaled is more than `operands` allows: on larger scores it breaks the proven bound too.
_KERNELS += [Kernel("prescaled_q", partial(flash, variant="prescaled_q"), ("stepwise",), takes_stored=True)]

PROBLEMS = [
    Problem("attention_along_keys", "attention", along_keys, (48, 2048), _KERNELS, EVERY_DTYPE),
    Problem("attention_along_width", "attention", along_width, (64, 1024), _KERNELS, EVERY_DTYPE),
    Problem("attention_with_sink", "attention", with_sink, (256, 8192), _KERNELS, EVERY_DTYPE, has_weights=False),
]
