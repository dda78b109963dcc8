"""Cutting work into pieces that stay in the processor's cache."""

import itertools
import math

import numpy as np

ELEMENTS = 2**16  # in one array of a block: a few such arrays fit in L2, and a NumPy call's overhead is small beside it
_SHORTEST_ROW = 2048  # cells of a convolution's matrix: with fewer, BLAS spends its time on packing the filters
_CAPACITY = 8  # that matrix may be this many times the usual size


def blocks(count: int, weight: int, capacity: int = 1) -> list[slice]:
    """Slices of `count` items of `weight` elements. Each has one item, or at most `capacity` times `ELEMENTS`."""
    step = max(1, capacity * ELEMENTS // weight)
    return [slice(start, min(start + step, count)) for start in range(0, count, step)]


def convolution_blocks(x: np.ndarray, copies: int, cells: int) -> list[tuple[slice, slice, slice]]:
    """Indices into `(group, channel, image, ...)`, for a matrix with `copies` of each plane, of `cells` elements."""
    groups, channels, images = x.shape[:3]
    step = min(images, math.ceil(_SHORTEST_ROW / cells))
    of_groups = blocks(groups, channels * copies * step * cells, _CAPACITY)
    of_images = [slice(start, start + step) for start in range(0, images, step)]
    return [(some, slice(None), part) for part, some in itertools.product(of_images, of_groups)]
