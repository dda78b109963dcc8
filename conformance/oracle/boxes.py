"""Boxes: the parts of an array that have one range of indices on each axis."""

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import Any

from conformance.oracle.program import Array, Shape

Box = tuple[tuple[int, int], ...]  # each axis's start and stop

CHUNK = 2**16  # elements: a few float64 arrays of this size stay in the processor's cache


def whole(shape: Shape) -> Box:
    return tuple([(0, size) for size in shape])


def shape_of(box: Box) -> Shape:
    return tuple([stop - start for start, stop in box])


def size_of(box: Box) -> int:
    return math.prod(shape_of(box))


def index_of(box: Box, within: Box | None = None) -> tuple[Any, ...]:
    """The index of `box` in the whole array, or in the array that holds the box `within`."""
    starts = [0] * len(box) if within is None else [start for start, _ in within]
    return (*[slice(start - first, stop - first) for (start, stop), first in zip(box, starts, strict=True)], ...)


def aligned(box: Box, shape: Shape) -> Box:
    """The box of an array of `shape` that broadcasts to `box`."""
    return tuple(
        [(0, 1) if size == 1 else span for span, size in zip(box[len(box) - len(shape) :], shape, strict=True)]
    )


def tiles(shape: Shape, tile: Shape) -> Iterator[Box]:
    """The boxes of the shape `tile`, or smaller at the ends, that make up an array."""
    axes = zip(shape, tile, strict=True)
    return itertools.product(*([(at, min(at + n, size)) for at in range(0, size or 1, n or 1)] for size, n in axes))


def chunks(shape: Shape) -> Iterator[Box]:
    """An array in runs of about `CHUNK` consecutive elements."""
    return tiles(shape, tuple([max(CHUNK // (math.prod(shape[at + 1 :]) or 1), 1) for at in range(len(shape))]))


def in_chunks(x: Array) -> Iterable[Array]:
    return [x] if x.size <= CHUNK else (x[index_of(box)] for box in chunks(x.shape))
