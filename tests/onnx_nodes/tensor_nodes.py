"""Translations of ONNX's arithmetic, reductions and data movement."""

import functools
import math

import numpy as np
from onnx.helper import tensor_dtype_to_np_dtype

from tests.onnx_nodes.translating import direct, ints, refuse


def _cast(ops, x, *, to, **float8_options):
    return ops.cast(x, to=tensor_dtype_to_np_dtype(to))


def _reduction(op, before=lambda ops, x: x, after=lambda ops, y: y):
    def translation(ops, x, given=None, *, axes=(), keepdims=1, noop_with_empty_axes=0):
        axis = ints(axes if given is None else given) or (() if noop_with_empty_axes else None)
        refuse(op == "max" and x.size == 0, "the maximum of nothing")
        return after(ops, getattr(ops, op)(before(ops, x), axis=axis, keepdims=bool(keepdims)))

    return translation


def _argmax(ops, x, *, axis=0, keepdims=1, select_last_index=0):
    y = ops.argmax(np.flip(x, axis) if select_last_index else x, axis=axis)
    y = x.shape[axis] - 1 - y if select_last_index else y
    return np.expand_dims(y, axis) if keepdims else y


def _cumsum(ops, x, axis, *, exclusive=0, reverse=0):
    axis = int(axis)
    x = np.flip(x, axis) if reverse else x
    if exclusive:
        x = np.insert(np.delete(x, -1, axis), 0, 0, axis)
    y = ops.cumsum(x, axis=axis)
    return np.flip(y, axis) if reverse else y


def _reshape(ops, x, shape, *, allowzero=0):
    return ops.reshape(x, shape=tuple(n if n or allowzero else x.shape[i] for i, n in enumerate(ints(shape))))


def _split(ops, x, sizes=None, *, axis=0, num_outputs):
    sizes = [math.ceil(x.shape[axis] / num_outputs)] * num_outputs if sizes is None else sizes
    return ops.split_axis(x, sections=ints(np.cumsum(sizes)[:-1]), axis=axis)


def _slice(ops, x, starts, ends, axes=None, steps=None):
    index = [slice(None)] * x.ndim
    for i, axis in enumerate(range(len(starts)) if axes is None else axes):
        index[axis] = slice(starts[i], ends[i], 1 if steps is None else steps[i])
    return ops.get_item(x, index=tuple(index))


def _gather(ops, x, indices, *, axis=0):
    if axis == 0 and indices.min() >= 0:
        return ops.embedding(x.reshape(len(x), -1), indices).reshape(*indices.shape, *x.shape[1:])
    return ops.get_item(x, index=(*[slice(None)] * (axis % x.ndim), indices))


def _gather_elements(ops, x, indices, *, axis=0):
    index = list(np.indices(indices.shape, sparse=True))
    index[axis] = indices
    return ops.get_item(x, index=tuple(index))


def _gather_nd(ops, x, indices, *, batch_dims=0):
    batches = np.indices(indices.shape[:-1], sparse=True)[:batch_dims]
    return ops.get_item(x, index=(*batches, *np.moveaxis(indices, -1, 0)))


def _compress(ops, x, condition, *, axis=None):
    x, axis = (x.ravel(), 0) if axis is None else (x, axis % x.ndim)
    return ops.get_item(x, index=(*[slice(None)] * axis, np.pad(condition, (0, x.shape[axis] - len(condition)))))


TENSOR_NODES = {
    "Abs": direct("absolute"),
    "Add": direct("add"),
    "ArgMax": _argmax,
    "ArgMin": lambda ops, x, **attributes: _argmax(ops, ops.negative(x), **attributes),
    "Cast": _cast,
    "CastLike": lambda ops, x, like, **float8_options: ops.cast(x, to=like.dtype),
    "Compress": _compress,
    "Concat": direct("concat"),
    "CumSum": _cumsum,
    "Div": direct("divide"),
    "Exp": direct("exp"),
    "Expand": lambda ops, x, shape: ops.broadcast_to(x, shape=np.broadcast_shapes(x.shape, ints(shape))),
    "Flatten": lambda ops, x, axis=1: ops.reshape(x, shape=(math.prod(x.shape[:axis]), -1)),
    "Gather": _gather,
    "GatherElements": _gather_elements,
    "GatherND": _gather_nd,
    "Identity": direct("copy", dst="@numpy"),
    "Log": direct("log"),
    "MatMul": direct("matmul"),
    "Max": lambda ops, *xs: functools.reduce(ops.maximum, xs, xs[0]),
    "Mean": lambda ops, *xs: ops.mean(np.stack(xs), axis=0),
    "Mul": direct("multiply"),
    "Neg": direct("negative"),
    "Pow": direct("power"),
    "Reciprocal": lambda ops, x: ops.divide(np.ones_like(x), x),
    "ReduceL1": _reduction("sum", before=direct("absolute")),
    "ReduceL2": _reduction("sum", before=lambda ops, x: ops.multiply(x, x), after=direct("sqrt")),
    "ReduceLogSum": _reduction("sum", after=direct("log")),
    "ReduceLogSumExp": _reduction("logsumexp"),
    "ReduceMax": _reduction("max"),
    "ReduceMean": _reduction("mean"),
    "ReduceSum": _reduction("sum"),
    "ReduceSumSquare": _reduction("sum", before=lambda ops, x: ops.multiply(x, x)),
    "Reshape": _reshape,
    "Slice": _slice,
    "Split": _split,
    "Sqrt": direct("sqrt"),
    "Squeeze": lambda ops, x, axes: ops.reshape(x, shape=np.squeeze(x, ints(axes)).shape),
    "Sub": direct("subtract"),
    "Sum": direct("add"),
    "Transpose": lambda ops, x, perm=None: ops.transpose(x, axes=perm),
    "Unsqueeze": lambda ops, x, axes: ops.reshape(x, shape=np.expand_dims(x, ints(axes)).shape),
    "Where": direct("where"),
}
