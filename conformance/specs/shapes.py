"""Arithmetic on shapes that several specs share. It uses Python's integers, since a case may ask for any size."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

Shape = Sequence[int]


def integers(value: Any, count: int = 1) -> list[int]:
    """An attribute that is an int or a tuple, as a list. A single value is repeated `count` times."""
    values = list(value) if isinstance(value, tuple) else [value]
    return [int(item) for item in values] * (count if len(values) == 1 else 1)


def axes_named(axis: Any, x: Shape) -> list[int]:
    """The axes that an attribute names, counted from the front. None names them all."""
    if axis is None:
        return list(range(len(x)))
    return [item + len(x) * (item < 0) for item in np.atleast_1d(axis).tolist()]


def broadcast_size(*shapes: Shape) -> int:
    return math.prod(map(max, itertools.zip_longest(*map(reversed, shapes), fillvalue=1)))


def window_counts(
    x: Shape, ksize: Any, *, stride: Any, pad: Any, pad_end: Any, dilate: Any = 1, **rest: Any
) -> list[int]:
    """The elements of one padded channel, the number of windows on it, and the elements of a window."""
    settings = (ksize, ksize if stride is None else stride, pad, pad if pad_end is None else pad_end, dilate)
    rounds_up = bool(rest.get("cover_all") or rest.get("ceil_mode"))
    axes = []
    for size, k, s, before, after, d in zip(x[2:], *(integers(v, len(x) - 2) for v in settings), strict=True):
        padded = size + before + after + rounds_up * (s - 1)
        axes.append((padded, max((padded - d * (k - 1) - 1) // s + 1, 0), k))
    return [math.prod(counts) for counts in zip(*axes, strict=True)]


def pads_evenly(*_: Shape, pad: Any, pad_end: Any, **__: Any) -> bool:
    return bool(pad_end == pad)


def spans(name: str, offsets: Any, rows: int) -> list[slice]:
    """The rows of each group of a packed array: `offsets[i]:offsets[i + 1]`."""
    ends = np.asarray(offsets).tolist()
    if ends != sorted(ends) or (ends[0], ends[-1]) != (0, rows):
        raise ValueError(f"{name} must rise from 0 to the number of rows, {rows}, but is {np.asarray(offsets)}")
    return [slice(*pair) for pair in itertools.pairwise(ends)]
