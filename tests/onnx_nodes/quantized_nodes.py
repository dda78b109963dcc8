"""Translations of ONNX's quantisation nodes and of TopK. Unlike the others, they take data that are not floats."""

import ml_dtypes
import numpy as np

from tests.onnx_nodes.translating import refuse

ONE = np.ones((1, 1), np.float32)


def _is_integer(dtype):
    return "int" in dtype.name


def _as_matrices(x, scale, zero, axis, block_size):
    """x with `axis` last, a scale and a zero point for each group of its columns, and the way back to x's shape."""
    axis %= x.ndim
    moved = np.moveaxis(x, axis, -1)
    matrix = moved.reshape(-1, moved.shape[-1])

    def for_each_group(values):
        if block_size:
            return np.moveaxis(values, axis, -1).reshape(len(matrix), -1)
        return np.broadcast_to(values.ravel(), (len(matrix), scale.size))

    zero = np.zeros(scale.shape) if zero is None else zero.astype(np.float64)
    return matrix, for_each_group(scale), for_each_group(zero), lambda y: np.moveaxis(y.reshape(moved.shape), -1, axis)


def _weights(W, zero):
    """Integers as `quantized_linear` takes them, unsigned and packed, with their zero points and their width."""
    limits = ml_dtypes.iinfo(W.dtype)
    refuse(limits.bits > 8, "integers of more than 8 bits")
    levels = np.pad(W.astype(int) - limits.min, [(0, 0), (0, -W.shape[1] % (8 // limits.bits))])
    packed = (levels.reshape(len(W), -1, 8 // limits.bits) << np.arange(0, 8, limits.bits)).sum(-1)
    return packed.astype(np.uint8), (zero.astype(int) - limits.min).astype(np.uint8), limits.bits


def _dequantize(ops, x, scale, zero=None, *, axis=1, block_size=0):
    """A product with the identity."""
    x, scale, zero, restored = _as_matrices(x, scale, zero, axis, block_size)
    width, group = x.shape[1], x.shape[1] // scale.shape[1]
    if not _is_integer(x.dtype):
        identity = np.eye(width, dtype=np.int8)
        return restored(ops.scaled_matmul(x, identity, scale, ONE, block_a=(1, group), to=scale.dtype.name))
    W, zero, bits = _weights(x, zero)
    padded = W.shape[1] * 8 // bits  # only the tests with one scale fill no whole byte
    identity = np.eye(width, padded, dtype=scale.dtype)
    return restored(ops.quantized_linear(identity, W, scale, zero, group=padded // scale.shape[1], bits=bits).T)


def _quantize(ops, x, scale, zero=None, *, axis=1, block_size=0, output_dtype=None):
    """`quantize` chooses its own scale. So x is saturated, and each block gains the peak that leads to ONNX's scale."""
    refuse(zero is None or zero.itemsize > 1, "integers of more than 8 bits")
    dtype = zero.dtype
    to, limits = ("int8", ml_dtypes.iinfo(dtype)) if _is_integer(dtype) else (dtype.name, ml_dtypes.finfo(dtype))
    largest = 127 if to == "int8" else float(limits.max)
    x, scale, zero, restored = _as_matrices(x, scale, zero, axis, block_size)
    scale, zero = scale[..., None], zero[..., None]
    groups = x.reshape(*scale.shape[:2], -1).clip(
        (float(limits.min) - zero) * scale, (float(limits.max) - zero) * scale
    )
    refuse((np.abs(groups) > largest * scale).any(), "levels further than 127 from the zero point")
    blocks = np.concatenate([groups, largest * scale], -1).astype(x.dtype)
    q, found = ops.quantize(blocks.reshape(len(x), -1), to=to, block=(1, blocks.shape[2]))
    np.testing.assert_allclose(found, scale[..., 0], rtol=2e-7)
    return restored((q.reshape(blocks.shape)[..., :-1].astype(np.float64) + zero).astype(dtype))


def _matmul_integer(ops, a, b, zero_a, zero_b):
    a, b = ((x.astype(int) - zero).astype(np.int8) for x, zero in ((a, zero_a), (b, zero_b)))
    return ops.scaled_matmul(a, b.T, ONE, ONE, to="float32").astype(np.int32)


def _qlinear_matmul(ops, a, scale_a, zero_a, b, scale_b, zero_b, scale_y, zero_y):
    if a.ndim == 3:
        pairs = zip(a, b, strict=True)
        return np.stack(
            [_qlinear_matmul(ops, x, scale_a, zero_a, W, scale_b, zero_b, scale_y, zero_y) for x, W in pairs]
        )
    x = _dequantize(ops, a, scale_a.astype(np.float32), zero_a)
    W, zeros, _ = _weights(b.T, np.broadcast_to(zero_b, (b.shape[1], 1)))
    y = ops.quantized_linear(x, W, np.full(zeros.shape, scale_b, np.float32), zeros, group=len(b), bits=8)
    limits = np.iinfo(zero_y.dtype)
    return (np.rint(y / scale_y) + zero_y).clip(limits.min, limits.max).astype(zero_y.dtype)


def _top_k(ops, x, k, *, axis=-1, largest=1, sorted=1):
    sign = 1 if largest else -1
    values, indices = ops.top_k(np.moveaxis(x, axis, -1).astype(np.float64) * sign, k=k.item())
    return np.moveaxis(values * sign, -1, axis).astype(x.dtype), np.moveaxis(indices, -1, axis)


QUANTIZED_NODES = {
    "DequantizeLinear": _dequantize,
    "QuantizeLinear": _quantize,
    "MatMulInteger": _matmul_integer,
    "QLinearMatMul": _qlinear_matmul,
    "TopK": _top_k,
}
