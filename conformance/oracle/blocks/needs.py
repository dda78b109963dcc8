"""For each primitive, which boxes of its operands one box of its result needs."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from conformance.oracle.boxes import Box, aligned, index_of, shape_of, whole
from conformance.oracle.program import Shape, Step
from conformance.oracle.rules.values import MOVES, PRODUCTS, REDUCTIONS, SORTS, SUMS


class Need(NamedTuple):
    """The step's own rule, on these boxes of its operands and with these parameters, gives `box` of its result."""

    box: Box
    operands: tuple[Box, ...]
    params: tuple[Any, ...]


def need(step: Step, box: Box) -> Need:
    """How to compute `box`. The answer's own box is larger where the step cannot be cut along an axis."""
    if not step.size or not all(operand.size for operand in step.operands):
        return _everything(step, box)
    return _NEEDS.get(step.primitive, _elementwise)(step, box)


def _everything(step: Step, box: Box) -> Need:
    return Need(whole(step.shape), tuple([whole(operand.shape) for operand in step.operands]), step.params)


def _elementwise(step: Step, box: Box) -> Need:
    return Need(box, tuple([aligned(box, operand.shape) for operand in step.operands]), step.params)


def _constant(step: Step, box: Box) -> Need:
    return Need(box, (), (step.params[0][index_of(box)],))


def _widened(box: Box, shape: Shape, axes: Any) -> Box:
    return tuple([(0, shape[axis]) if axis in axes else span for axis, span in enumerate(box)])


def _reduction(step: Step, box: Box) -> Need:
    shape, axes = step.operands[0].shape, step.params[0]
    kept = iter([span for axis, span in enumerate(box) if len(box) < len(shape) or axis not in axes])
    source = tuple([(0, size) if axis in axes else next(kept) for axis, size in enumerate(shape)])
    return Need(box, tuple([source if operand.ndim else () for operand in step.operands]), step.params)


def _along_an_axis(step: Step, box: Box) -> Need:
    """A cumulative sum or a concatenation."""
    boxes = [_widened(box, each.shape, step.params) for each in (step, *step.operands)]
    return Need(boxes[0], tuple(boxes[1:]), step.params)


def _extreme_share(step: Step, box: Box) -> Need:
    (axes,), extreme = step.params, step.operands[1]
    box = _widened(box, step.shape, axes)
    reduced = tuple([span for axis, span in enumerate(box) if extreme.ndim == step.ndim or axis not in axes])
    return Need(box, (box, aligned(reduced, extreme.shape)), step.params)


def _matmul(step: Step, box: Box) -> Need:
    (a, b), (*batch, rows, columns) = step.operands, box
    inner = (0, a.shape[-1])
    left, right = aligned(tuple(batch), a.shape[:-2]), aligned(tuple(batch), b.shape[:-2])
    return Need(box, ((*left, rows, inner), (*right, inner, columns)), step.params)


def _leading(count: int) -> Callable[[Step, Box], Need]:
    """A step on images, which can be cut along the first `count` axes of its result and of its first operand."""

    def rule(step: Step, box: Box) -> Need:
        result, (data, *others), params = _everything(step, box)
        return Need(box[:count] + result[count:], (box[:count] + data[count:], *others), params)

    return rule


def _convolve(step: Step, box: Box) -> Need:
    result, (x, W), (convolution,) = _everything(step, box)
    axes = zip(box[2:], convolution.window.stride, convolution.window.span, strict=True)
    seen = [(start * stride, (stop - 1) * stride + span) for (start, stop), stride, span in axes]
    return Need((box[0], result[1], *box[2:]), ((box[0], x[1], *seen), W), step.params)


def _convolve_weights(step: Step, box: Box) -> Need:
    result, (x, y), params = _everything(step, box)
    if params[0].groups > 1:
        return Need(result, (x, y), params)
    return Need(box[:2] + result[2:], ((x[0], box[1], *x[2:]), (y[0], box[0], *y[2:])), params)


def _transpose(step: Step, box: Box) -> Need:
    (order,) = step.params
    return Need(box, (tuple([box[order.index(axis)] for axis in range(step.ndim)]),), step.params)


def _gather(step: Step, box: Box) -> Need:
    (a,), (indices, axis) = step.operands, step.params
    if axis is None:
        return Need(box, (whole(a.shape),), (np.asarray(indices)[index_of(box)], None))
    after = axis + np.ndim(indices)
    indices = np.asarray(indices)[index_of(box[axis:after])] % a.shape[axis]
    first, last = int(indices.min()), int(indices.max())
    return Need(box, ((*box[:axis], (first, last + 1), *box[after:]),), (indices - first, axis))


def _parts(index: Any, ndim: int) -> Iterator[tuple[Any, int, int]]:
    """Each part of an index, with `...` spelt out, its axis in the indexed array and its axis in the result."""
    parts = list(index) if isinstance(index, tuple) else [index]
    parts += [...] * all(part is not ... for part in parts)
    spare = ndim - sum(part is not None and part is not ... for part in parts)
    outer = inner = 0
    for part in (each for given in parts for each in ([slice(None)] * spare if given is ... else [given])):
        yield part, outer, inner
        outer, inner = outer + (part is not None), inner + (part is None or isinstance(part, slice))


def _slice(step: Step, box: Box) -> Need:
    (a,), source = step.operands, []
    index: list[Any] = []
    for part, outer, inner in _parts(step.params[0], a.ndim):
        if isinstance(part, slice):
            taken = range(a.shape[outer])[part][slice(*box[inner])]
            source.append((min(taken[0], taken[-1]), max(taken[0], taken[-1]) + 1))
        elif part is not None:
            source.append((at := part % a.shape[outer], at + 1))
        index.append(slice(None, None, part.step) if isinstance(part, slice) else None if part is None else 0)
    return Need(box, (tuple(source),), ((*index, ...),))


def _embed(step: Step, box: Box) -> Need:
    """It can be cut along the axes that it copies whole."""
    result, source = list(whole(step.shape)), list(whole(step.operands[0].shape))
    index = []
    for part, outer, inner in _parts(step.params[1], step.ndim):
        if is_copied := isinstance(part, slice) and range(size := step.shape[outer])[part] == range(size):
            result[outer] = source[inner] = box[outer]
        index.append(slice(None) if is_copied else part)
    return Need(tuple(result), (tuple(source), ()), (shape_of(tuple(result)), tuple(index)))


def _reshape(step: Step, box: Box) -> Need:
    """In each run of axes that is merged or split, both boxes must hold the same consecutive elements."""
    result: Box = ()
    source: Box = ()
    for mine, theirs in _runs(step.shape, step.operands[0].shape):
        own = box[len(result) : len(result) + len(mine)]
        while True:
            other = _covering(_flat(own, mine), theirs)
            own = _covering(_flat(other, theirs), mine)
            if _flat(own, mine) == _flat(other, theirs):
                break
        result, source = result + own, source + other
    return Need(result, (source,), (shape_of(result),))


def _runs(a: Shape, b: Shape) -> Iterator[tuple[Shape, Shape]]:
    """Two shapes of one size, cut into the shortest runs of axes that have one size too."""
    while a and b:
        i = j = 1
        while (difference := math.prod(a[:i]) - math.prod(b[:j])) != 0:
            i, j = i + (difference < 0), j + (difference > 0)
        yield a[:i], b[:j]
        a, b = a[i:], b[j:]
    yield a, b


def _flat(box: Box, shape: Shape) -> tuple[int, int]:
    """The positions of a box's first and last elements in the flattened array."""
    first = last = 0
    for (start, stop), size in zip(box, shape, strict=True):
        first, last = first * size + start, last * size + stop - 1
    return first, last


def _covering(flat: tuple[int, int], shape: Shape) -> Box:
    """The smallest box of consecutive elements that holds both flat positions."""
    if not shape:
        return ()
    inner = math.prod(shape[1:])
    (start, first), (end, last) = divmod(flat[0], inner), divmod(flat[1], inner)
    return ((start, end + 1), *(_covering((first, last), shape[1:]) if start == end else whole(shape[1:])))


_NEEDS: dict[str, Callable[[Step, Box], Need]] = {
    **dict.fromkeys((*MOVES, *SUMS, *PRODUCTS, *REDUCTIONS), _everything),
    **dict.fromkeys(("constant", "literal"), _constant),
    **dict.fromkeys(("sum", "mean", "variance", "extreme", "shift", "any_or_all"), _reduction),
    **dict.fromkeys(("cumsum", "concatenate"), _along_an_axis),
    "convolve": _convolve,
    "deconvolve": _leading(1),
    **dict.fromkeys(("windows", "overlap_add"), _leading(2)),
    **dict.fromkeys(SORTS, lambda step, box: _elementwise(step, _widened(box, step.shape, [step.ndim - 1]))),
    "extreme_share": _extreme_share,
    "matmul": _matmul,
    "convolve_weights": _convolve_weights,
    "broadcast": lambda step, box: _elementwise(step, box)._replace(params=(shape_of(box),)),
    "transpose": _transpose,
    "gather": _gather,
    "slice": _slice,
    "embed": _embed,
    "reshape": _reshape,
}
