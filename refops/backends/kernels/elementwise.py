"""Launches in which a thread writes one element: copies, casts, gathers and arithmetic."""

import numpy as np

from refops.backends.kernels.launcher import Launcher, launch, launch_over
from refops.backends.kernels.layout import Shape
from refops.backends.kernels.source import BINARY, COMPARISONS, DTYPE_CODES, FUNCTION_CODES
from refops.dtypes import bool_
from refops.protocol import Array


def zeros(launcher: Launcher, shape: Shape, dtype: np.dtype) -> Array:
    y = launcher.empty(shape, dtype)
    launch(launcher, "clear", None, y.size, y, y.size, DTYPE_CODES[dtype])
    return y


def assign(launcher: Launcher, y: Array, x: Array) -> Array:
    """Write `x` into `y`, which does not overlap it. Within one dtype every bit is kept."""
    layouts = launcher.layout(y), launcher.layout(x)
    if x.dtype == y.dtype:
        launch_over(launcher, "copy", None, layouts, y, x, DTYPE_CODES[x.dtype])
    else:
        launch_over(launcher, "convert", None, layouts, y, x, DTYPE_CODES[x.dtype], DTYPE_CODES[y.dtype])
    return y


def cast(launcher: Launcher, x: Array, dtype: np.dtype) -> Array:
    return assign(launcher, launcher.empty(x.shape, dtype), x)


def packed(launcher: Launcher, x: Array) -> Array:
    """`x` itself or a copy, for a kernel that takes no strides."""
    return x if launcher.layout(x).is_packed else cast(launcher, x, x.dtype)


def elementwise(launcher: Launcher, name: str, *xs: Array) -> Array:
    shapes = {x.shape for x in xs} - {()} or {()}
    shape = shapes.pop() if len(shapes) == 1 else np.broadcast_shapes(*shapes)
    dtype = xs[-1].dtype
    y = launcher.empty(shape, bool_ if name in COMPARISONS else dtype)
    layouts = [launcher.layout(x) for x in (y, *xs)]
    if name == "where":
        launch_over(launcher, "where", None, layouts, y, *xs, DTYPE_CODES[dtype])
    else:
        kernel = "binary" if name in BINARY else "compare" if name in COMPARISONS else "unary"
        launch_over(launcher, kernel, dtype, layouts, y, *xs, FUNCTION_CODES[name])
    return y


def gather(launcher: Launcher, x: Array, index: Array) -> Array:
    y, rows = launcher.empty(index.shape, x.dtype), launcher.layout(x)
    layouts = launcher.layout(y), rows._replace(shape=(*x.shape[:-1], 1)), launcher.layout(index)
    launch_over(launcher, "gather", None, layouts, y, x, index, rows.strides[-1], DTYPE_CODES[x.dtype])
    return y
