"""Matrix products: by the device's library where it has one, or else by text/matmul.c."""

import numpy as np

from refops.backends.kernels.elementwise import cast, zeros
from refops.backends.kernels.launcher import Launcher, launch_over
from refops.backends.kernels.source import BLOCK_COLUMNS, BLOCK_ROWS, GROUP, TILE
from refops.dtypes import compute_dtype
from refops.protocol import Array


def matmul(launcher: Launcher, a: Array, b: Array) -> Array:
    (rows, terms), columns = a.shape[-2:], b.shape[-1]
    shape = (*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), rows, columns)
    if a.size == 0 or b.size == 0:
        return zeros(launcher, shape, a.dtype)
    if product := launcher.vendor_matmul(compute_dtype(a.dtype)):
        y = product(_for_vendor(launcher, a), _for_vendor(launcher, b))
        return y if y.dtype == a.dtype else cast(launcher, y, a.dtype)
    y = launcher.empty(shape, a.dtype)
    layouts = [launcher.layout(x) for x in (y, a, b)]
    stacks, steps = [layout.leading(2) for layout in layouts], (*layouts[1].strides[-2:], *layouts[2].strides[-2:])
    height, width = (BLOCK_ROWS, BLOCK_COLUMNS) if launcher.is_cpu else (TILE, TILE)
    tiles = -(-rows // height) * -(-columns // width)
    launch_over(launcher, "matmul", a.dtype, stacks, y, a, b, rows, terms, columns, *steps, lanes=tiles * GROUP)
    return y


def _for_vendor(launcher: Launcher, x: Array) -> Array:
    layout, dtype = launcher.layout(x), compute_dtype(x.dtype)
    is_dense = layout.is_packed or (x.ndim == 2 and layout.take((1, 0)).is_packed)
    return x if is_dense and x.dtype == dtype else cast(launcher, x, dtype)
