"""NumPy's array functions as steps. Each takes the arguments of the function that it stands for."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index
from numpy.lib.stride_tricks import sliding_window_view

from conformance.oracle import build
from conformance.oracle.build import Operand, function, multiply, number, reshape, sliced, stand_in, total
from conformance.oracle.frontends.numpy import contractions
from conformance.oracle.frontends.numpy.recording import RECORDING
from conformance.oracle.frontends.numpy.ufuncs import UFUNCS, absolute, extremum, power, predicate
from conformance.oracle.program import Array, Step, Unbounded
from conformance.oracle.rules.matching import places_in, sort_behind, without_moves


def get_item(a: Step, index: Any) -> Step:
    parts = index if isinstance(index, tuple) else (index,)
    if all(part is None or part is ... or type(part) in (int, slice) for part in parts):
        return sliced(a, index)
    if isinstance(index, np.ndarray) and index.dtype.kind in "iu" and a.ndim:
        return _along_axis(np.take)(a, index, 0)
    return build.gather(a, _positions(a)[index])


def assigned(a: Step, index: Any, values: Operand) -> Step:
    """`a` after `a[index] = values`."""
    a, values = build.numbers(a, values)
    sources = _positions(a)
    sources[index] = a.size + _positions(values)
    return build.gather(_concatenate([a, values], None), sources)


def _positions(a: Step) -> Array:
    return np.arange(a.size).reshape(a.shape)


def _sum(a: Step, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Step:
    return total(a, axis, keepdims)


def _mean(a: Step, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Step:
    return build.reduction("mean", (number(a), number(build.count_along(a, axis))), axis, keepdims)


def _var(a: Step, axis: Any = None, dtype: Any = None, *, ddof: float = 0, keepdims: bool = False) -> Step:
    a = number(a)
    deviation = build.subtract(a, _mean(a, axis, keepdims=True))
    degrees = number(max(build.count_along(a, axis) - ddof, 0))
    return build.reduction("variance", (multiply(deviation, deviation), degrees, a), axis, keepdims)


def _std(a: Step, axis: Any = None, dtype: Any = None, *, ddof: float = 0, keepdims: bool = False) -> Step:
    return function("sqrt", _var(a, axis, ddof=ddof, keepdims=keepdims))


def _prod(a: Step, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Step:
    axes = build.reduced_axes(a, axis)
    others = [axis for axis in range(a.ndim) if axis not in axes]
    rest = [a.shape[axis] for axis in others]
    factors = reshape(build.transpose(a, (*axes, *others)), (build.count_along(a, axes), *rest))
    while factors.shape[0] != 1:
        odd = factors.shape[0] % 2 if factors.shape[0] else 2
        factors = _concatenate([factors, np.ones((odd, *rest), int)])
        factors = multiply(sliced(factors, np.s_[::2]), sliced(factors, np.s_[1::2]))
    return reshape(factors, build.kept_shape(a.shape, axes) if keepdims else rest)


def _extreme(sign: int, a: Step, axis: Any = None, *, keepdims: bool = False, initial: float | None = None) -> Step:
    if initial is not None and a.size == 0:
        return number(np.max(np.empty(a.shape), axis, keepdims=keepdims, initial=initial))
    found = build.reduction("extreme", build.numbers(a), axis, keepdims, sign)
    return found if initial is None else extremum(sign, found, initial)


def _arg_extreme(sign: int, a: Step, axis: int | None = None, *, keepdims: bool = False) -> Step:
    (a,) = build.numbers(a if sign > 0 else build.negative(a))
    axis = None if axis is None or a.ndim == 0 else normalize_axis_index(axis, a.ndim)
    return Step("argmax", (a,), (axis, keepdims), total(a, axis, keepdims).shape, build.INT64)


def _any_or_all(name: str, a: Step, axis: Any = None, *, keepdims: bool = False) -> Step:
    return build.reduction("any_or_all", (build.mask(a),), axis, keepdims, name)


def _along_last(function: Callable[[Step], Step], a: Step, axis: int | None) -> Step:
    (a,) = build.numbers(a)
    if axis is None or normalize_axis_index(axis, a.ndim) == a.ndim - 1:
        return function(reshape(a, -1) if axis is None else a)
    swapped = _transposing(np.swapaxes)
    return swapped(function(swapped(a, axis, -1)), axis, -1)


def _sort(a: Step, axis: int | None = -1, kind: str | None = None, *, stable: bool | None = None) -> Step:
    return _along_last(lambda x: build.sorted_by(x, x), a, axis)


def _argsort(a: Step, axis: int | None = -1, kind: str | None = None, *, stable: bool | None = None) -> Step:
    is_stable = bool(stable) or kind in ("stable", "mergesort")
    return _along_last(lambda x: Step("argsort", (x,), (is_stable,), x.shape, build.INT64), a, axis)


def _take_along_axis(arr: Operand, indices: Any, axis: int = -1) -> Step:
    """By the indices of a sort, it follows the keys' ties. Any other indices must be known."""
    sort = sort_behind(indices) if isinstance(indices, Step) else None
    arr = build.numbers(arr, sort)[0] if sort and not isinstance(arr, Step) else arr
    if sort and not (sort.params[0] and without_moves(sort.operands[0]).primitive == "input"):
        rows, places = _transposing(np.swapaxes)(arr, axis, -1), places_in(sort, indices)
        own_rows = np.arange(sort.size // max(sort.shape[-1], 1)).reshape(*sort.shape[:-1], 1).swapaxes(axis, -1)
        fits = rows.shape == sort.shape and np.swapaxes(places, axis, -1).shape[:-1] == sort.shape[:-1]
        if fits and (places // max(sort.shape[-1], 1) == own_rows).all():
            return build.gather(build.sorted_by(build.numbers(rows)[0], sort.operands[0]), places)
    return _gathering(np.take_along_axis)(arr, indices, axis)


def added_at(a: Step, index: Any, values: Operand) -> Step:
    """`a` after `numpy.add.at(a, index, values)`."""
    a, values = build.numbers(a, values)
    return build.add(a, build.scatter_add(values, _positions(a)[index], a.shape))


def _bincount(x: Array, weights: Step, minlength: int = 0) -> Step:
    if isinstance(x, Step):
        raise TypeError("its indices must be integers")
    return build.scatter_add(number(weights), x, np.bincount(x, minlength=minlength).shape)


def _cumsum(a: Step, axis: int | None = None, dtype: Any = None) -> Step:
    a = reshape(a, -1) if axis is None or a.ndim == 0 else a
    return build.step("cumsum", build.numbers(a), normalize_axis_index(axis or 0, a.ndim))


def _diff(a: Step, n: int = 1, axis: int = -1) -> Step:
    before = [slice(None)] * (axis % a.ndim)
    for _ in range(n):
        a = build.subtract(sliced(a, (*before, slice(1, None))), sliced(a, (*before, slice(-1))))
    return a


def _norm(x: Step, ord: float | None = None, axis: Any = None, keepdims: bool = False) -> Step:
    if ord is not None and len(build.reduced_axes(x, axis)) != 1:
        raise Unbounded(f"cannot bound numpy.linalg.norm of a matrix with ord={ord}")
    if ord is None or ord == 2:
        return function("sqrt", total(multiply(x, x), axis, keepdims))
    if np.isinf(ord):
        return _extreme(int(np.sign(ord)), absolute(x), axis, keepdims=keepdims)
    return power(total(power(absolute(x), ord), axis, keepdims), 1 / ord)


def _clip(a: Operand, a_min: Operand = None, a_max: Operand = None, *, min: Operand = None, max: Operand = None) -> Any:
    limits = [(sign, limit) for sign, limit in ((1, a_min), (1, min), (-1, a_max), (-1, max)) if limit is not None]
    return reduce(lambda x, limit: extremum(limit[0], x, limit[1]), limits, a)


def _round(a: Step, decimals: int = 0) -> Step:
    return build.divide(_round(multiply(a, 10.0**decimals)), 10.0**decimals) if decimals else UFUNCS["rint"](a)


def _concatenate(arrays: Sequence[Operand], axis: int | None = 0) -> Step:
    return build.concatenate([x if axis is not None else reshape(x, -1) for x in build.numbers(*arrays)], axis or 0)


def _stack(arrays: Sequence[Operand], axis: int = 0) -> Step:
    return build.concatenate([_reshaping(np.expand_dims)(x, axis) for x in build.numbers(*arrays)], axis)


def _hstack(tup: Sequence[Operand]) -> Step:
    parts = [_reshaping(np.atleast_1d)(x) for x in build.numbers(*tup)]
    return build.concatenate(parts, min(parts[0].ndim - 1, 1))


def _splitting(split: Callable[..., list[Array]]) -> Callable[..., list[Step]]:
    def pieces(ary: Step, indices_or_sections: Any, axis: int = 0) -> list[Step]:
        before = [slice(None)] * (axis % ary.ndim)
        runs = split(np.arange(ary.shape[axis]), indices_or_sections)
        return [sliced(ary, (*before, slice(run[0], run[-1] + 1) if len(run) else slice(0))) for run in runs]

    return pieces


def _pad(array: Step, pad_width: Any, mode: str = "constant", *, constant_values: float = 0) -> Step:
    if mode in ("edge", "reflect", "symmetric", "wrap"):
        return _gathering(np.pad)(array, pad_width, mode)
    if mode != "constant" or isinstance(constant_values, Step) or np.ndim(constant_values):
        raise Unbounded(f"cannot bound numpy.pad with mode={mode!r} and constant_values={constant_values!r}")
    widths = np.broadcast_to(pad_width, (array.ndim, 2)).tolist()
    if not any(map(any, widths)):
        return array
    index = tuple(slice(before, before + size) for (before, _), size in zip(widths, array.shape, strict=True))
    shape = tuple(sum(width) + size for width, size in zip(widths, array.shape, strict=True))
    return build.embed(array, shape, index, constant_values)


def _broadcast_to(array: Step, shape: Any) -> Step:
    return build.broadcast_to(array, tuple(map(operator.index, shape)) if np.iterable(shape) else (int(shape),))


def _broadcast_arrays(*args: Operand) -> tuple[Operand, ...]:
    shape = np.broadcast_shapes(*(x.shape if isinstance(x, Step) else np.shape(x) for x in args))
    return tuple((build if isinstance(x, Step) else np).broadcast_to(x, shape) for x in args)


def _of_shape(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda a, *args, **kwargs: function(stand_in(a.shape), *args, **kwargs)


def _reshaping(function: Callable[..., Array]) -> Callable[..., Step]:
    return lambda a, *args, **kwargs: reshape(a, _of_shape(function)(a, *args, **kwargs).shape)


def _transposing(function: Callable[..., Array]) -> Callable[..., Step]:
    """Find the order of the axes from what `function` does to an empty array whose axis i has the size i."""
    return lambda a, *args, **kwargs: build.transpose(a, function(np.empty(range(a.ndim)), *args, **kwargs).shape)


def _gathering(function: Callable[..., Array]) -> Callable[..., Step]:
    """Any rearrangement, found by applying it to the elements' positions."""

    def gathered(a: Operand, *args: Any, **kwargs: Any) -> Step:
        if any(isinstance(argument, Step) for argument in (*args, *kwargs.values())):
            raise TypeError("its indices must be integers")
        return build.gather(a, function(_positions(a), *args, **kwargs))

    return gathered


def _along_axis(function: Callable[..., Array]) -> Callable[..., Step]:
    """A rearrangement along one axis, for which the positions along that axis are enough."""

    def gathered(a: Step, *args: Any, **kwargs: Any) -> Step:
        axis = args[1] if len(args) == 2 else kwargs.get("axis")
        if axis is None or len(args) not in (1, 2) or isinstance(args[0], Step) or kwargs.keys() - {"axis"}:
            return _gathering(function)(a, *args, **kwargs)
        axis = normalize_axis_index(axis, a.ndim)
        indices = function(positions := np.arange(a.shape[axis]), args[0])
        return reshape(a, a.shape) if np.array_equal(indices, positions) else build.gather(a, indices, axis)

    return gathered


def _triangle(function: Callable[..., Array]) -> Callable[..., Step]:
    return lambda m, k=0: build.select(function(np.ones(m.shape[-2:], bool), k), m, 0)


def _full_like(a: Step, fill_value: Operand, dtype: Any = None, *, shape: Any = None) -> Operand:
    shape, dtype = a.shape if shape is None else shape, a.dtype if dtype is None and a.is_discrete else dtype
    if dtype is not None and np.dtype(dtype).kind in "biu":
        return np.full(shape, fill_value, dtype)
    return _broadcast_to(number(fill_value), shape)


def _result_type(*arguments: Any) -> np.dtype[Any]:
    return np.result_type(*(RECORDING.get().dtype_of(x) if isinstance(x, Step) else x for x in arguments))


# The functions whose result may share memory with their argument.
VIEWS: Mapping[Callable[..., Any], Callable[..., Any]] = {
    np.reshape: reshape,
    np.ravel: lambda a: reshape(a, -1),
    np.transpose: build.transpose,
    np.matrix_transpose: build.matrix_transpose,
    np.broadcast_to: _broadcast_to,
    **{f: _splitting(f) for f in (np.split, np.array_split)},
    **{f: _reshaping(f) for f in (np.squeeze, np.expand_dims, np.atleast_1d, np.atleast_2d)},
    **{f: _transposing(f) for f in (np.swapaxes, np.moveaxis)},
    **{f: _gathering(f) for f in (np.flip, np.fliplr, np.flipud, np.diagonal, sliding_window_view)},
}

ARRAY_FUNCTIONS: Mapping[Callable[..., Any], Callable[..., Any]] = {
    **VIEWS,
    np.sum: _sum,
    np.mean: _mean,
    np.var: _var,
    np.std: _std,
    np.prod: _prod,
    np.cumsum: _cumsum,
    np.diff: _diff,
    np.linalg.norm: _norm,
    np.trace: lambda a, *args, **kwargs: total(VIEWS[np.diagonal](a, *args, **kwargs), -1),
    **dict.fromkeys((np.max, np.amax), partial(_extreme, 1)),
    **dict.fromkeys((np.min, np.amin), partial(_extreme, -1)),
    np.argmax: partial(_arg_extreme, 1),
    np.argmin: partial(_arg_extreme, -1),
    **{f: partial(_any_or_all, f.__name__) for f in (np.any, np.all)},
    **{f: partial(predicate, f.__name__) for f in (np.isneginf, np.isposinf)},
    np.where: build.select,
    np.clip: _clip,
    **dict.fromkeys((np.round, np.around), _round),
    np.dot: contractions.dot,
    np.inner: lambda a, b: contractions.tensordot(a, b, (-1, -1)),
    np.outer: lambda a, b: multiply(*map(reshape, build.numbers(a, b), [(-1, 1), -1])),
    np.tensordot: contractions.tensordot,
    np.einsum: contractions.einsum,
    np.broadcast_arrays: _broadcast_arrays,
    np.concatenate: _concatenate,
    np.stack: _stack,
    np.hstack: _hstack,
    np.vstack: lambda tup: build.concatenate([_reshaping(np.atleast_2d)(x) for x in build.numbers(*tup)], 0),
    np.pad: _pad,
    np.copy: lambda a: a,
    np.astype: lambda x, dtype, copy=True: build.cast(x, np.dtype(dtype)),
    np.full_like: _full_like,
    **dict.fromkeys((np.zeros_like, np.empty_like), lambda a, *args, **kwargs: _full_like(a, 0, *args, **kwargs)),
    np.ones_like: lambda a, *args, **kwargs: _full_like(a, 1, *args, **kwargs),
    np.result_type: _result_type,
    **{f: _along_axis(f) for f in (np.take, np.repeat)},
    **{f: _gathering(f) for f in (np.tile, np.roll)},
    np.take_along_axis: _take_along_axis,
    np.sort: _sort,
    np.argsort: _argsort,
    np.bincount: _bincount,
    **{f: _triangle(f) for f in (np.tril, np.triu)},
    **{f: _of_shape(f) for f in (np.shape, np.ndim, np.size)},
}
