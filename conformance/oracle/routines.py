"""NumPy's array functions as steps. Each takes the arguments of the function that it stands for."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import Any

import numpy as np

from conformance.oracle import algebra, functions, movement, products
from conformance.oracle.bounds import Array
from conformance.oracle.branches import absolute, arg_extreme, certain, extreme, extremum, select
from conformance.oracle.graph import Node, Operand, Unbounded, lift, tape
from conformance.oracle.movement import get_item, reshape


def plain_index(index: Any) -> Any:
    if isinstance(index, tuple):
        return tuple(plain_index(part) for part in index)
    return certain(index, "indexing") if isinstance(index, Node) else index


def assigned(a: Node, index: Any, values: Operand) -> Node:
    """`a` after `a[index] = values`."""
    values = lift(values)
    sources = np.arange(a.value.size).reshape(a.shape)
    sources[plain_index(index)] = a.value.size + np.arange(values.value.size).reshape(values.shape)
    return get_item(_concatenate([a, values], None), sources)


def _sum(a: Node, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Node:
    return movement.total(a, axis, keepdims)


def _mean(a: Node, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Node:
    return algebra.mean(a, axis, keepdims)


def _var(a: Node, axis: Any = None, dtype: Any = None, *, ddof: float = 0, keepdims: bool = False) -> Node:
    return algebra.variance(a, axis, ddof, keepdims)


def _std(a: Node, axis: Any = None, dtype: Any = None, *, ddof: float = 0, keepdims: bool = False) -> Node:
    return functions.sqrt(algebra.variance(a, axis, ddof, keepdims))


def _prod(a: Node, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Node:
    axes = movement.reduced_axes(a, axis)
    kept, others = movement.kept_shape(a, axes), [axis for axis in range(a.ndim) if axis not in axes]
    rest = [a.shape[axis] for axis in others]
    factors = reshape(movement.transpose(a, (*axes, *others)), (np.prod([a.shape[i] for i in axes], dtype=int), *rest))
    while factors.shape[0] != 1:
        odd = factors.shape[0] % 2 if factors.shape[0] else 2
        factors = _concatenate([factors, np.ones((odd, *rest))])
        factors = algebra.multiply(get_item(factors, np.s_[::2]), get_item(factors, np.s_[1::2]))
    return reshape(factors, kept if keepdims else rest)


def _extreme(sign: int, a: Node, axis: Any = None, *, keepdims: bool = False, initial: float | None = None) -> Node:
    if initial is None:
        return extreme(sign, a, axis, keepdims)
    if a.value.size == 0:
        return lift(np.max(a.value, axis, keepdims=keepdims, initial=initial))
    return extremum(sign, extreme(sign, a, axis, keepdims), initial)


def _cumsum(a: Node, axis: int | None = None, dtype: Any = None) -> Node:
    return movement.cumulative_sum(reshape(a, -1) if axis is None or a.ndim == 0 else a, axis or 0)


def _diff(a: Node, n: int = 1, axis: int = -1) -> Node:
    before = [slice(None)] * (axis % a.ndim)
    for _ in range(n):
        a = algebra.subtract(get_item(a, (*before, slice(1, None))), get_item(a, (*before, slice(-1))))
    return a


def _norm(x: Node, ord: float | None = None, axis: Any = None, keepdims: bool = False) -> Node:
    if ord is not None and len(movement.reduced_axes(x, axis)) != 1:
        raise Unbounded(f"cannot bound numpy.linalg.norm of a matrix with ord={ord}")
    if ord is None or ord == 2:
        return functions.sqrt(movement.total(algebra.multiply(x, x), axis, keepdims))
    if np.isinf(ord):
        return extreme(int(np.sign(ord)), absolute(x), axis, keepdims)
    return functions.power(movement.total(functions.power(absolute(x), ord), axis, keepdims), 1 / ord)


def _clip(a: Operand, a_min: Operand = None, a_max: Operand = None, *, min: Operand = None, max: Operand = None) -> Any:
    limits = [(sign, limit) for sign, limit in ((1, a_min), (1, min), (-1, a_max), (-1, max)) if limit is not None]
    return reduce(lambda x, limit: extremum(limit[0], x, limit[1]), limits, a)


def _concatenate(arrays: Sequence[Operand], axis: int | None = 0) -> Node:
    parts = [lift(array) if axis is not None else reshape(lift(array), -1) for array in arrays]
    return movement.concatenate(parts, axis or 0)


def _stack(arrays: Sequence[Operand], axis: int = 0) -> Node:
    return movement.stack([lift(array) for array in arrays], axis)


def _hstack(tup: Sequence[Operand]) -> Node:
    parts = [_reshaping(np.atleast_1d)(lift(array)) for array in tup]
    return _concatenate(parts, min(parts[0].ndim - 1, 1))


def _splitting(split: Callable[..., list[Array]]) -> Callable[..., list[Node]]:
    def pieces(ary: Node, indices_or_sections: Any, axis: int = 0) -> list[Node]:
        before = [slice(None)] * (axis % ary.ndim)
        runs = split(np.arange(ary.shape[axis]), indices_or_sections)
        return [get_item(ary, (*before, slice(run[0], run[-1] + 1) if len(run) else slice(0))) for run in runs]

    return pieces


def _pad(array: Node, pad_width: Any, mode: str = "constant", *, constant_values: float = 0) -> Node:
    if mode in ("edge", "reflect", "symmetric", "wrap"):
        return _gathering(np.pad)(array, pad_width, mode)
    if mode != "constant" or np.ndim(constant_values) or isinstance(constant_values, Node):
        raise Unbounded(f"cannot bound numpy.pad with mode={mode!r} and constant_values={constant_values!r}")
    before, after = np.broadcast_to(pad_width, (array.ndim, 2)).T
    if not (before.any() or after.any()):
        return array
    index = tuple(map(slice, before, before + array.shape))
    return movement.embed(array, tuple(before + array.shape + after), index, constant_values)


def _broadcast_arrays(*args: Operand) -> tuple[Node, ...]:
    nodes = [lift(array) for array in args]
    return tuple(movement.broadcast_to(node, np.broadcast_shapes(*(node.shape for node in nodes))) for node in nodes)


def _reshaping(function: Callable[..., Array]) -> Callable[..., Node]:
    return lambda a, *args, **kwargs: reshape(a, function(a.value, *args, **kwargs).shape)


def _transposing(function: Callable[..., Array]) -> Callable[..., Node]:
    """Find the order of the axes from what `function` does to an empty array whose axis i has the size i."""
    return lambda a, *args, **kwargs: movement.transpose(a, function(np.empty(range(a.ndim)), *args, **kwargs).shape)


def _gathering(function: Callable[..., Array]) -> Callable[..., Node]:
    def gathered(a: Operand, *args: Any, **kwargs: Any) -> Node:
        args, kwargs = plain_index(args), {name: plain_index(value) for name, value in kwargs.items()}
        return movement.gather(lift(a), lambda x: function(x, *args, **kwargs))

    return gathered


def _triangle(function: Callable[..., Array]) -> Callable[..., Node]:
    return lambda m, k=0: select(function(np.ones(m.shape[-2:], bool), k), m, 0)


def _full_like(a: Node, fill_value: Operand, dtype: Any = None, *, shape: Any = None) -> Node | Array:
    shape = a.shape if shape is None else shape
    if dtype is not None and np.dtype(dtype).kind in "biu":
        return np.full(shape, fill_value, dtype)
    return movement.broadcast_to(lift(fill_value), shape)


def _of_value(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda a, *args, **kwargs: function(a.value, *args, **kwargs)


def _of_mask(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda a, *args, **kwargs: function(certain(a, f"numpy.{function.__name__}"), *args, **kwargs)


def _round(a: Node, decimals: int = 0) -> Node:
    if decimals == 0:
        return functions.stepped(np.rint, a)
    return algebra.divide(_round(algebra.multiply(a, 10.0**decimals)), 10.0**decimals)


def _result_type(*arguments: Any) -> np.dtype[Any]:
    data = tape().arithmetic.storage.dtype
    return np.result_type(*((data if x.dtype is None else x.dtype) if isinstance(x, Node) else x for x in arguments))


_GATHERS = (np.take, np.take_along_axis, np.repeat, np.tile, np.roll, np.flip, np.fliplr, np.flipud, np.diagonal)

ROUTINES: Mapping[Callable[..., Any], Callable[..., Any]] = {
    np.sum: _sum,
    np.mean: _mean,
    np.var: _var,
    np.std: _std,
    np.prod: _prod,
    np.cumsum: _cumsum,
    np.diff: _diff,
    np.linalg.norm: _norm,
    np.trace: lambda a, *args, **kwargs: movement.total(_gathering(np.diagonal)(a, *args, **kwargs), -1),
    **dict.fromkeys((np.max, np.amax), partial(_extreme, 1)),
    **dict.fromkeys((np.min, np.amin), partial(_extreme, -1)),
    np.argmax: partial(arg_extreme, 1),
    np.argmin: partial(arg_extreme, -1),
    np.where: select,
    np.clip: _clip,
    **dict.fromkeys((np.round, np.around), _round),
    np.dot: products.dot,
    np.inner: lambda a, b: products.tensordot(a, b, (-1, -1)),
    np.outer: lambda a, b: algebra.multiply(reshape(lift(a), (-1, 1)), reshape(lift(b), -1)),
    np.tensordot: products.tensordot,
    np.einsum: products.einsum,
    np.reshape: reshape,
    np.ravel: lambda a: reshape(a, -1),
    np.transpose: movement.transpose,
    np.matrix_transpose: products.matrix_transpose,
    np.broadcast_to: movement.broadcast_to,
    np.broadcast_arrays: _broadcast_arrays,
    np.concatenate: _concatenate,
    np.stack: _stack,
    np.hstack: _hstack,
    np.vstack: lambda tup: _concatenate([_reshaping(np.atleast_2d)(lift(array)) for array in tup]),
    np.pad: _pad,
    np.copy: lambda a: a,
    np.astype: lambda x, dtype, copy=True: functions.cast(x, dtype),
    np.full_like: _full_like,
    **dict.fromkeys((np.zeros_like, np.empty_like), lambda a, *args, **kwargs: _full_like(a, 0, *args, **kwargs)),
    np.ones_like: lambda a, *args, **kwargs: _full_like(a, 1, *args, **kwargs),
    np.result_type: _result_type,
    **{f: _splitting(f) for f in (np.split, np.array_split)},
    **{f: _reshaping(f) for f in (np.squeeze, np.expand_dims, np.atleast_1d, np.atleast_2d)},
    **{f: _transposing(f) for f in (np.swapaxes, np.moveaxis)},
    **{f: _gathering(f) for f in (*_GATHERS, np.lib.stride_tricks.sliding_window_view)},
    **{f: _triangle(f) for f in (np.tril, np.triu)},
    **{f: _of_value(f) for f in (np.shape, np.ndim, np.size, np.isneginf, np.isposinf)},
    **{f: _of_mask(f) for f in (np.any, np.all, np.nonzero, np.count_nonzero)},
}
