"""Reductions. The elements that give one result form a line, and are its terms.

A long line is cut into parts, whose results a second launch combines. `lanes` threads share each part.
"""

import math

from refops.backends.kernels.elementwise import cast, zeros
from refops.backends.kernels.launcher import Launcher, launch_over
from refops.backends.kernels.layout import Layout, Shape
from refops.backends.kernels.source import DTYPE_CODES, FUNCTION_CODES, GROUP
from refops.backends.kernels.walk import walks_over
from refops.dtypes import float64, int64
from refops.protocol import Array

_WARP = 32
_ENOUGH_THREADS = 2**18  # to fill a large GPU. It is fixed, so that every device adds in the same order
_TERMS_PER_THREAD = 32  # a part any shorter is not worth another launch


def reduce(launcher: Launcher, name: str, x: Array, axes: Shape) -> Array:
    shape = tuple(1 if axis in axes else size for axis, size in enumerate(x.shape))
    if x.size == 0:
        return zeros(launcher, shape, x.dtype)
    y = launcher.empty(shape, x.dtype)
    kept = _other_axes(x, axes)
    _reduce_into(launcher, name, y, launcher.layout(y).take(kept), x, kept, axes)
    return y


def _reduce_into(launcher: Launcher, name: str, y: Array, results: Layout, x: Array, kept: Shape, axes: Shape) -> None:
    layout = launcher.layout(x)
    in_memory_order = tuple(sorted(axes, key=lambda axis: -abs(layout.strides[axis])))
    lines, terms = layout.take(kept), layout.take(in_memory_order)._replace(start=0)
    if len(walks_over(terms.shape, terms)) > 1:  # too many axes: copy, so that they merge into one
        x = cast(launcher, launcher.view(x, layout.take(kept + axes)), x.dtype)
        order = tuple(range(x.ndim))
        return _reduce_into(launcher, name, y, results, x, order[: len(kept)], order[len(kept) :])
    count = math.prod(terms.shape)
    lanes = _lanes(lines, terms, _WARP)
    length = _part_length(lines, count, lanes)
    if length == count:
        one_part = Layout((*results.shape, 1), (*results.strides, 0))
        return _reduce_parts(launcher, name, y, one_part, x, lines, terms, length, lanes)
    partial = launcher.empty((*lines.shape, -(-count // length)), float64)
    _reduce_parts(launcher, name, partial, launcher.layout(partial), x, lines, terms, length, lanes)
    return _reduce_into(launcher, name, y, results, partial, tuple(range(len(kept))), (len(kept),))


def _reduce_parts(
    launcher: Launcher,
    name: str,
    y: Array,
    results: Layout,
    x: Array,
    lines: Layout,
    terms: Layout,
    length: int,
    lanes: int,
) -> None:
    """Reduce each `length` terms of each line to one element of `results`, whose last axis counts the parts."""
    (walk,) = walks_over(terms.shape, terms)
    layouts = [_parts_first(results), lines, _first_terms(results, length)]
    codes = FUNCTION_CODES[name], DTYPE_CODES[y.dtype]
    launch_over(launcher, "reduce", x.dtype, layouts, y, x, walk.struct, length, lanes, *codes, lanes=lanes)


def argmax(launcher: Launcher, x: Array, axis: int) -> Array:
    y = launcher.empty((*x.shape[:axis], 1, *x.shape[axis + 1 :]), int64)
    layout, kept = launcher.layout(x), _other_axes(x, (axis,))
    lines = layout.take(kept)
    lanes = _lanes(lines, layout.take((axis,)), GROUP)
    layouts = launcher.layout(y).take(kept), lines
    launch_over(launcher, "argmax", x.dtype, layouts, y, x, x.shape[axis], layout.strides[axis], lanes, lanes=lanes)
    return y


def cumsum(launcher: Launcher, x: Array, axis: int) -> Array:
    y = launcher.empty(x.shape, x.dtype)
    if x.size == 0:
        return y
    source, target, kept = launcher.layout(x), launcher.layout(y), _other_axes(x, (axis,))
    lines, count = source.take(kept), x.shape[axis]
    length = _part_length(lines, count, 1)
    carries = launcher.empty((*lines.shape, -(-count // length)), float64)
    parts = launcher.layout(carries)
    if length < count:
        _reduce_parts(launcher, "sum", carries, parts, x, lines, Layout((count,), (source.strides[axis],)), length, 1)
        carries = cumsum(launcher, carries, len(kept))
    places = _parts_first(parts)
    layouts = target.take(kept).broadcast(places.shape), lines, places, _first_terms(parts, length)
    steps = target.strides[axis], source.strides[axis]
    launch_over(launcher, "cumsum", x.dtype, layouts, y, x, carries, count, length, *steps)
    return y


def scatter_add(launcher: Launcher, values: Array, index: Array, size: int) -> Array:
    totals = zeros(launcher, (*index.shape[:-1], size), float64)
    layouts = [launcher.layout(array) for array in (totals, values, index)]
    rows, steps = [layout.leading(1) for layout in layouts], [layout.strides[-1] for layout in layouts[1:]]
    launch_over(launcher, "scatter_add", values.dtype, rows, totals, values, index, index.shape[-1], *steps)
    return totals if values.dtype == float64 else cast(launcher, totals, values.dtype)


def _other_axes(x: Array, axes: Shape) -> Shape:
    return tuple(axis for axis in range(x.ndim) if axis not in axes)


def _lanes(lines: Layout, terms: Layout, most: int) -> int:
    """How many threads share a line: a power of two, or 1 if lines lie closer in memory than their terms do."""
    if _least_stride(lines) < _least_stride(terms):
        return 1
    return min(most, 1 << (math.prod(terms.shape) // 8).bit_length())


def _least_stride(layout: Layout) -> float:
    axes = zip(layout.shape, layout.strides, strict=True)
    return min((abs(stride) for size, stride in axes if size > 1), default=math.inf)


def _part_length(lines: Layout, count: int, lanes: int) -> int:
    parts = min(count // (lanes * _TERMS_PER_THREAD), _ENOUGH_THREADS // (lanes * math.prod(lines.shape)))
    return -(-count // parts) if parts >= 4 else count


def _parts_first(results: Layout) -> Layout:
    """Move the axis of parts to the front, so that neighbouring threads take neighbouring lines."""
    return results.take((-1, *range(len(results.shape) - 1)))


def _first_terms(results: Layout, length: int) -> Layout:
    """A layout with no array behind it. The kernel reads its offset as the index of each part's first term."""
    others = len(results.shape) - 1
    return Layout((results.shape[-1], *[1] * others), (length, *[0] * others))
