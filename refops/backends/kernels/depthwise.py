"""A fused depthwise convolution. The generic body would need thousands of tiny matrix products."""

import math
from collections.abc import Sequence
from typing import Any

from refops.backends.kernels.elementwise import cast, packed, zeros
from refops.backends.kernels.launcher import Launcher, launch
from refops.backends.kernels.layout import Layout, packed_layout
from refops.backends.kernels.reduction import reduce
from refops.backends.kernels.windows import window_struct
from refops.dtypes import float64
from refops.protocol import Array, Result
from refops.tracing import record_kernel
from refops.window import sliding_window


def refuse(x: Array, W: Array, b: Array | None, *, groups: int, **geometry: Any) -> str | None:
    return None if 1 < groups == x.shape[1] == W.shape[0] else "only depthwise convolution has a fused kernel"


def convolution_2d(launcher: Launcher, x: Array, W: Array, b: Array | None, *, groups: int, **geometry: Any) -> Result:
    window = sliding_window(x.shape[2:], W.shape[2:], **geometry)
    struct, taps = window_struct(window), math.prod(window.ksize)
    x, filters = packed(launcher, x), cast(launcher, W, float64)
    # A CPU's vector holds neighbouring windows. It needs two to be quicker, or three if they are strided.
    is_narrow = window.out[1] <= (1 if window.stride[1] == 1 else 2)

    def run(kernel: str, result: Array, *arguments: Any) -> None:
        launch(launcher, kernel, x.dtype, result.size, result, *arguments, shared=is_narrow)

    def backward(upstream: Sequence[Array], needed: Sequence[bool]) -> list[Array | None]:
        record_kernel(f"{launcher.device.kind}.fused_depthwise_backward")
        gy, gx = packed(launcher, upstream[0]), launcher.empty(x.shape, x.dtype)
        run("depthwise_backward", gx, gy, filters, gx.size, groups, struct)
        shares = launcher.empty((*x.shape[:2], taps + 1, window.out[1]), float64)
        run("depthwise_shares", shares, x, gy, shares.size, struct)
        totals = reduce(launcher, "sum", shares, (0, 3))
        gW = launcher.view(totals, Layout(W.shape, (taps + 1, *packed_layout(W.shape).strides[1:])))
        gb = launcher.view(totals, Layout((groups,), (taps + 1,), taps))
        return [gx, cast(launcher, gW, W.dtype), None if b is None else cast(launcher, gb, b.dtype)]

    record_kernel(f"{launcher.device.kind}.fused_depthwise")
    biases = zeros(launcher, (groups,), float64) if b is None else cast(launcher, b, float64)
    y = launcher.empty((*x.shape[:2], *window.out), x.dtype)
    run("depthwise", y, x, filters, biases, y.size, groups, struct)
    return y, backward
