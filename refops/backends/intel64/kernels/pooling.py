"""Max and average pooling."""

import math
from typing import Any

from refops.backends.intel64.arrays import Intel64Array, plain, run
from refops.backends.intel64.client import Step
from refops.backends.intel64.kernels.guards import native, trailing_pad
from refops.protocol import Refused, Result
from refops.validation import Shape
from refops.window import Window, pooling_window


def _geometry(window: Window, algorithm: str, result: Shape) -> Step:
    numbers = (*window.ksize, *window.stride, *window.pad, *trailing_pad(window))
    return Step("parameters", "pooling2DParam", result, *numbers, Step("lookup", f"pooling2DParam.{algorithm}"))


def _pool(x: Intel64Array, window: Window, algorithm: str) -> Result:
    if max(window.pad[1], trailing_pad(window)[1]) > 1:  # the kernel for blocked input may then misplace the right edge
        x = plain(x)
    y, *workspace = run("pooling2D.Forward", x, _geometry(window, algorithm, (*x.shape[:2], *window.out)))
    winners = workspace[0] if workspace else None

    def backward(gys: Any, needed: Any) -> list[Intel64Array]:
        if winners is not None and any(window.pad) and y.evaluate("holds_lowest", y):
            raise Refused("a window has no winner, and iDeep may send its gradient out of bounds")
        return [run("pooling2D.Backward", x, gys[0], winners, _geometry(window, algorithm, x.shape))]

    return y, backward


def _refuse_window(window: Window) -> str | None:
    return "a window lies wholly in padding" if window.can_lie_in_padding else None  # backward writes out of bounds


def refuse_max_pooling(x: Intel64Array, *, return_indices: bool, **geometry: Any) -> str | None:
    window = pooling_window(x.shape[2:], **geometry)
    if return_indices:
        return "iDeep returns no pooling indices"
    if window.dilate != (1, 1):
        return "iDeep has no dilated pooling"
    return _refuse_window(window)


def max_pooling(x: Intel64Array, *, return_indices: bool, **geometry: Any) -> Result:
    return _pool(x, pooling_window(x.shape[2:], **geometry), "pooling_max")


def refuse_average_pooling(x: Intel64Array, *, count_pad: bool, **geometry: Any) -> str | None:
    window = pooling_window(x.shape[2:], **geometry)
    if count_pad and window.tap_counts(count_pad=True).min() < math.prod(window.ksize):
        return "iDeep would count the overhang of ceil_mode as padding"
    return _refuse_window(window)


def average_pooling(x: Intel64Array, *, count_pad: bool, **geometry: Any) -> Result:
    algorithm = "pooling_avg_include_padding" if count_pad else "pooling_avg_exclude_padding"
    return _pool(x, pooling_window(x.shape[2:], **geometry), algorithm)


NATIVES = {
    "max_pooling_2d": native(max_pooling, refuse_max_pooling),
    "average_pooling_2d": native(average_pooling, refuse_average_pooling),
}
