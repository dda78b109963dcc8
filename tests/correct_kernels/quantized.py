"""Float8, int8 and int4 kernels, as they are written for GPUs."""

import itertools

import ml_dtypes
import numpy as np

SMALL = ["float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz", "float4_e2m1fn", "int8"]
DTYPES = ["float16", "bfloat16", "float32", "float16/float32", "bfloat16/float32", *SMALL]

STEP = 32  # the products that one instruction of a float8 matrix unit adds
PROMOTE = 128  # after this many, the total moves to float32
FRACTION_BITS = 13


def _dtype(name):
    return np.dtype(getattr(ml_dtypes, name, name))


def _truncated(values, largest):
    """`values`, aligned to the exponent of `largest`, without the bits that the accumulator lacks."""
    quantum = np.ldexp(1.0, np.frexp(largest)[1] - 1 - FRACTION_BITS)
    return np.trunc(values / quantum) * quantum


def _float8_product(a, b):
    a, b = a.astype(np.float64), b.astype(np.float64)
    total = np.zeros((len(a), len(b), 1))
    for start in range(0, a.shape[1], STEP):
        terms = np.concatenate([total, a[:, None, start : start + STEP] * b[:, start : start + STEP]], -1)
        total = _truncated(terms, np.abs(terms).max(-1, keepdims=True)).sum(-1, keepdims=True)
        total = _truncated(total, total)
    return total[..., 0].astype(np.float32)


def _product(a, b):
    if a.dtype.name.startswith("float8"):
        return _float8_product(a, b)
    accumulator = np.int32 if a.dtype == b.dtype == np.int8 else np.float32
    return (a.astype(accumulator) @ b.astype(accumulator).T).astype(np.float32)


def _scales_at(scale, block, rows, column):
    """The scale of each row, in one column."""
    down = np.arange(rows) // block[0] if block[0] else np.zeros(rows, int)
    return scale[down, column // block[1] if block[1] else 0].astype(np.float32)


def scaled_matmul(a, b, scale_a, scale_b, bias, *, block_a, block_b, to):
    depth = a.shape[1]
    steps = block_a[1], block_b[1], None if a.dtype == np.int8 else PROMOTE
    edges = sorted({0, depth}.union(*(range(0, depth, step) for step in steps if step)))
    total = np.zeros((len(a), len(b)), np.float32)
    for start, stop in itertools.pairwise(edges):
        scale = _scales_at(scale_a, block_a, len(a), start)[:, None] * _scales_at(scale_b, block_b, len(b), start)
        total += _product(a[:, start:stop], b[:, start:stop]) * scale
    if bias is not None:
        total += bias.astype(np.float32)
    return total.astype(_dtype(to))


def _next_power_of_two(scale):
    """Any set bit of the fraction carries into the exponent."""
    raised = ((scale.view(np.uint32) + 0x007FFFFF) & 0x7F800000).view(np.float32)
    return np.where(np.isfinite(scale), raised, scale)


def quantize(x, *, to, block, power_of_two):
    largest = np.float32(127 if to == "int8" else ml_dtypes.finfo(_dtype(to)).max)
    x = x.astype(np.float32)
    tiles = [
        [slice(at, at + size) for at in range(0, n, size)] if size else [slice(n)]
        for n, size in zip(x.shape, block, strict=True)
    ]
    q, scales = np.empty(x.shape, _dtype(to)), np.empty([len(along) for along in tiles], np.float32)
    for row, rows in enumerate(tiles[0]):
        peak = np.array([np.abs(x[rows, columns]).max(initial=0) for columns in tiles[1]], np.float32)
        scale = np.maximum(peak * (1 / largest), np.finfo(np.float32).smallest_normal)
        scales[row] = _next_power_of_two(scale) if power_of_two else scale
        inverse = np.repeat(1 / scales[row], block[1] or x.shape[1])[: x.shape[1]]
        scaled = np.clip(x[rows] * inverse, -largest, largest)
        q[rows] = np.rint(scaled) if to == "int8" else scaled
    return q, scales


def _dequantized(W, scales, zeros, group, bits, dtype):
    """The weights, rounded to `dtype` for the matrix unit."""
    feature = np.arange(W.shape[1] * 8 // bits)
    levels = (W[:, feature * bits // 8] >> (feature * bits % 8).astype(np.uint8)) & (2**bits - 1)
    zero = 2 ** (bits - 1) if zeros is None else zeros[:, feature // group].astype(np.float32)
    weights = (levels.astype(np.float32) - zero) * scales[:, feature // group].astype(np.float32)
    return weights.astype(dtype).astype(np.float32)


def quantized_linear(x, W, scales, zeros, b, *, group, bits):
    y = x.astype(np.float32) @ _dequantized(W, scales, zeros, group, bits, x.dtype).T
    return (y if b is None else y + b.astype(np.float32)).astype(x.dtype)


def quantized_linear_backward(gy, x, W, scales, zeros, b, *, group, bits):
    gy = gy.astype(np.float32)
    gx = (gy @ _dequantized(W, scales, zeros, group, bits, x.dtype)).astype(x.dtype)
    return gx, None if b is None else gy.sum(tuple(range(gy.ndim - 1))).astype(b.dtype)
