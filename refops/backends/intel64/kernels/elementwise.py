"""Activations, dropout and arithmetic."""

import math
from typing import Any

from refops.backends.intel64.arrays import Intel64Array, plain, run, shaped
from refops.backends.intel64.client import Step
from refops.backends.intel64.kernels.guards import native, refuse_data
from refops.protocol import Native, Result
from refops.validation import Shape, axis_indices


def _as_2d_or_4d(x: Intel64Array) -> Intel64Array:
    """`x` with 2 or 4 axes, which is all that iDeep takes."""
    return x if x.ndim in (2, 4) else plain(x, (1, x.size))


def _activation(family: str, x: Intel64Array, *attributes: float) -> Result:
    def backward(gys: Any, needed: Any) -> list[Intel64Array]:
        return [shaped(run(f"{family}.Backward", _as_2d_or_4d(x), _as_2d_or_4d(gys[0]), *attributes), x.shape)]

    return shaped(run(f"{family}.Forward", _as_2d_or_4d(x), *attributes), x.shape), backward


def relu(x: Intel64Array, *, slope: float = 0) -> Result:
    return _activation("relu", x, float(slope))


def tanh(x: Intel64Array) -> Result:
    return _activation("_ideep4py.tanh", x)  # ideep4py.tanh is a wrapper that may call NumPy


def _run_flat(kernel: str, a: Intel64Array, b: Intel64Array) -> Intel64Array:
    """Run a kernel on flattened arrays. It pairs elements by address, and so would scramble a blocked layout."""
    return shaped(run(kernel, plain(a, (1, a.size)), plain(b, (1, b.size))), a.shape)


def dropout(x: Intel64Array, mask: Intel64Array, *, ratio: float) -> Result:
    """dropout.Forward ignores seeds and repeats its masks, so both directions apply ours with dropout.Backward."""
    factors = Intel64Array(mask.evaluate("select", mask, 1 / (1 - float(ratio))))

    def backward(gys: Any, needed: Any) -> list[Intel64Array | None]:
        return [_run_flat("dropout.Backward", factors, gys[0]), None]

    return _run_flat("dropout.Backward", factors, x), backward


def refuse_broadcast(*xs: Intel64Array) -> str | None:
    return "iDeep does not broadcast" if len({x.shape for x in xs}) > 1 else None


def _total(*xs: Intel64Array) -> Intel64Array:
    return shaped(run("multi_add", [_as_2d_or_4d(x) for x in xs]), xs[0].shape)


def add(*xs: Intel64Array) -> Result:
    return _total(*xs), lambda gys, needed: [_total(gys[0]) if need else None for need in needed]


def multiply(a: Intel64Array, b: Intel64Array) -> Result:
    def backward(gys: Any, needed: Any) -> list[Intel64Array | None]:
        pairs = zip((b, a), needed, strict=True)
        return [_run_flat("mdarray.__mul__", gys[0], other) if need else None for other, need in pairs]

    return _run_flat("mdarray.__mul__", a, b), backward


def divide(a: Intel64Array, b: Intel64Array) -> Result:
    return _run_flat("mdarray.__truediv__", a, b), None


def sum_over(x: Intel64Array, axes: Shape) -> Intel64Array:
    """The sums, as a vector. mdarray.sum aborts or calls NumPy for some axes, so it gets only a matrix's rows."""
    kept = tuple(axis for axis in range(x.ndim) if axis not in axes)
    rows = math.prod(x.shape[axis] for axis in kept)
    return run("mdarray.sum", Step("plain", Step("transpose", x, (*kept, *axes)), (rows, x.size // rows)), (1,))


def refuse_long_sum(x: Intel64Array, *, axis: Any, keepdims: bool) -> str | None:
    if math.prod(x.shape[index] for index in axis_indices(axis, x.shape)) > 2**20:
        return "iDeep adds one term at a time, so a very long sum drifts and then stalls"
    return None


def reduce_sum(x: Intel64Array, *, axis: Any, keepdims: bool) -> Result:
    axes = axis_indices(axis, x.shape)
    shape = tuple(1 if index in axes else size for index, size in enumerate(x.shape) if keepdims or index not in axes)
    return shaped(sum_over(x, axes), shape), None


NATIVES = {
    "relu": native(relu),
    "leaky_relu": native(relu),
    "tanh": native(tanh),
    "dropout": Native(dropout, lambda x, mask, *, ratio: refuse_data(x)),
    "add": native(add, refuse_broadcast),
    "multiply": native(multiply, refuse_broadcast),
    "divide": native(divide, refuse_broadcast),
    "sum": native(reduce_sum, refuse_long_sum),
}
