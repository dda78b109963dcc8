"""What every kernel refuses, and the geometry that convolution and pooling share."""

import functools

from refops.backends.intel64.arrays import Intel64Array
from refops.dtypes import float32
from refops.protocol import guarded
from refops.window import Window


def refuse_data(*arrays: Intel64Array | None) -> str | None:
    """Anything but non-empty float32 aborts the worker."""
    present = [x for x in arrays if x is not None]
    if other := [x.dtype.name for x in present if x.dtype != float32]:
        return f"iDeep has no {other[0]} kernels"
    if not all(x.size for x in present):
        return "iDeep takes no empty arrays"
    return None


native = functools.partial(guarded, refuse_data)


def trailing_pad(window: Window) -> tuple[int, ...]:
    """How far the last window reaches past the input."""
    axes = zip(window.out, window.stride, window.ksize, window.dilate, window.size, window.pad, strict=True)
    return tuple(max(0, (o - 1) * s + (k - 1) * d + 1 - n - p) for o, s, k, d, n, p in axes)
