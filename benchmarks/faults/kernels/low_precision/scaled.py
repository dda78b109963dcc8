"""Correct quantisation, and product of quantised matrices."""

import ml_dtypes
import numpy as np

from benchmarks.faults.kernels.storage import EXCLUDE, Array, load

__all__ = ["DTYPES", "EXCLUDE"]

DTYPES = ["float8_e4m3fn", "float8_e5m2", "float8_e4m3fnuz", "float8_e5m2fnuz", "float4_e2m1fn", "int8"]


def _blocks(length: int, size: Array) -> Array:
    """The block of each position along an axis."""
    return np.arange(length) // (size or max(length, 1))


def _expanded(scale: Array, block: Array, shape: Array) -> Array:
    return load(scale)[np.ix_(_blocks(shape[0], block[0]), _blocks(shape[1], block[1]))]


def quantize(x: Array, *, to: str, block: Array, power_of_two: bool) -> Array:
    v, limit = load(x), 127 if to == "int8" else float(ml_dtypes.finfo(to).max)
    counts = [-(-length // size) if size else 1 for length, size in zip(x.shape, block, strict=True)]
    peak = np.zeros(counts, np.float32)
    np.maximum.at(peak, np.ix_(*map(_blocks, x.shape, block)), np.abs(v))
    scale = peak / limit
    if power_of_two:
        scale = np.exp2(np.ceil(np.log2(scale)))
    q = np.clip(v / _expanded(np.where(peak == 0, 1, scale), block, x.shape), -limit, limit)
    return (np.rint(q) if to == "int8" else q).astype(to), scale


def scaled_matmul(
    a: Array, b: Array, scale_a: Array, scale_b: Array, bias: Array, *, block_a: Array, block_b: Array, to: str
) -> Array:
    depth, y = a.shape[1], np.zeros((len(a), len(b)), np.float32)
    left, right = _expanded(scale_a, block_a, a.shape), _expanded(scale_b, block_b, b.shape)
    starts = sorted({k for size in (128, block_a[1], block_b[1]) if size for k in range(0, depth, size)})
    for start, end in zip(starts, [*starts[1:], depth], strict=False):
        partial = load(a[:, start:end]) @ load(b[:, start:end]).T
        y += partial * left[:, start, None] * right[:, start]
    return (y + load(bias)).astype(to)
