"""A `Walk` (see text/indexing.h) maps a thread's index to its offset in each of several strided arrays."""

import functools
import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from refops.backends.kernels.layout import Layout, Shape
from refops.backends.kernels.source import OPERANDS, RANK

_WORDS = 2 + OPERANDS + RANK * (1 + OPERANDS)


class Walk(NamedTuple):
    places: int  # how many indices it visits
    struct: np.ndarray


class _Axis(NamedTuple):
    size: int
    strides: Shape  # one for each operand


def struct_of(words: Sequence[int]) -> np.ndarray:
    """A C struct of 64-bit integers, in the form that both libraries pass by value."""
    return np.array([(words,)], [("words", np.int64, len(words))])


@functools.lru_cache(4096)
def walks_over(shape: Shape, *operands: Layout) -> tuple[Walk, ...]:
    """Walks that together visit each index of `shape` once. The operands broadcast to `shape`.

    There is none for an empty shape, and more than one only where over `RANK` axes remain after merging.
    """
    if 0 in shape:
        return ()
    layouts = [operand.broadcast(shape) for operand in (*operands, *[Layout((), ())] * (OPERANDS - len(operands)))]
    axes = _merged(shape, layouts)
    inner, outer = axes[:RANK], axes[RANK:]
    places = math.prod(axis.size for axis in inner)
    walks = []
    for position in itertools.product(*(range(axis.size) for axis in outer)):
        words = [places, len(inner)]
        for k, layout in enumerate(layouts):
            words.append(layout.start + sum(i * axis.strides[k] for i, axis in zip(position, outer, strict=True)))
        for axis in inner:
            words += [axis.size, *axis.strides]
        walks.append(Walk(places, struct_of(words + [0] * (_WORDS - len(words)))))
    return tuple(walks)


def _merged(shape: Shape, layouts: Sequence[Layout]) -> list[_Axis]:
    """The fewest axes that visit the same places in the same order, last axis first. Each costs a thread a division."""
    axes: list[_Axis] = []
    for index in reversed(range(len(shape))):
        if shape[index] == 1:
            continue
        strides = tuple(layout.strides[index] for layout in layouts)
        if axes and strides == tuple(axes[-1].size * stride for stride in axes[-1].strides):
            axes[-1] = _Axis(axes[-1].size * shape[index], axes[-1].strides)
        else:
            axes.append(_Axis(shape[index], strides))
    return axes or [_Axis(1, (0,) * OPERANDS)]
