"""Concatenation and splitting. Each is the backward pass of the other."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

from refops.backends.intel64.arrays import Intel64Array, plain, run, shaped
from refops.backends.intel64.client import Step
from refops.backends.intel64.kernels.guards import native
from refops.protocol import Result
from refops.validation import Shape, axis_index, split_parts

_BLOCK = 16  # channels, with AVX-512; a multiple of AVX2's 8


def _shape_2d_or_4d(shape: Shape, axis: int) -> tuple[Shape, int]:
    """A shape that iDeep takes, and where `axis` is in it."""
    if len(shape) in (2, 4):
        return shape, axis
    return (math.prod(shape[:axis]), shape[axis], math.prod(shape[axis + 1 :]), 1), 1


def _resized(shape: Shape, axis: int, length: int) -> Shape:
    return (*shape[:axis], length, *shape[axis + 1 :])


def _join(xs: Sequence[Intel64Array], axis: int) -> Intel64Array:
    splits_a_block = axis == 1 and any(x.shape[1] % _BLOCK for x in xs)  # which aborts if a part is blocked
    parts = [(plain if splits_a_block else shaped)(x, _shape_2d_or_4d(x.shape, axis)[0]) for x in xs]
    y = run("concat.Forward", Step("vector", "mdarrayVector", parts), _shape_2d_or_4d(xs[0].shape, axis)[1])
    return shaped(y, _resized(xs[0].shape, axis, sum(x.shape[axis] for x in xs)))


def _split(x: Intel64Array, lengths: Sequence[int], axis: int) -> tuple[Intel64Array, ...]:
    if len(lengths) == 1:  # concat.Backward returns nothing if there is no cut
        return (_join([x], axis),)
    shape, fitted_axis = _shape_2d_or_4d(x.shape, axis)
    cuts = Step("vector", "intVector", list(itertools.accumulate(lengths[:-1])))
    parts = run("concat.Backward", plain(x, shape), cuts, fitted_axis)  # a cut inside a block of channels aborts
    return tuple(shaped(y, _resized(x.shape, axis, length)) for y, length in zip(parts, lengths, strict=True))


def concat(*xs: Intel64Array, axis: int) -> Result:
    axis = axis_index(axis, xs[0].shape)
    lengths = [x.shape[axis] for x in xs]
    return _join(xs, axis), lambda gys, needed: _split(gys[0], lengths, axis)


def _lengths(x: Intel64Array, sections: Any, axis: int) -> list[int]:
    return [len(range(x.shape[axis])[part]) for part in split_parts(x, sections=sections, axis=axis)]


def refuse_split(x: Intel64Array, *, sections: Any, axis: int) -> str | None:
    """This also refuses overlapping parts: they need decreasing cuts, which leave an empty part."""
    return None if all(_lengths(x, sections, axis)) else "iDeep loses the outputs of a split with an empty part"


def split_axis(x: Intel64Array, *, sections: Any, axis: int) -> Result:
    axis = axis_index(axis, x.shape)
    lengths = _lengths(x, sections, axis)

    def zeros(length: int) -> Intel64Array:
        return Intel64Array(x.evaluate("zeros", _resized(x.shape, axis, length)))

    def backward(gys: Any, needed: Any) -> list[Intel64Array]:
        return [_join([zeros(length) if gy is None else gy for gy, length in zip(gys, lengths, strict=True)], axis)]

    return _split(x, lengths, axis), backward


NATIVES = {"concat": native(concat), "split_axis": native(split_axis, refuse_split)}
