"""The native LSTM cells: one launch forward, and one backward."""

import math
from collections.abc import Sequence

from refops.backends.kernels.elementwise import packed
from refops.backends.kernels.launcher import Launcher, launch
from refops.protocol import Array, Result
from refops.tracing import record_kernel


def lstm(launcher: Launcher, c_prev: Array, x: Array) -> Result:
    return _cell(launcher, "lstm", [c_prev, x], c_prev.size, x.size // 4)


def slstm(launcher: Launcher, *inputs: Array) -> Result:
    return _cell(launcher, "slstm", inputs, inputs[0].size)


def _cell(launcher: Launcher, name: str, inputs: Sequence[Array], *counts: int) -> Result:
    """`inputs` are the cell states followed by the gates. `counts` are the element counts that the kernel takes."""
    inputs = [packed(launcher, x) for x in inputs]
    shape, dtype = inputs[0].shape, inputs[0].dtype

    def run(kernel: str, *arguments: Array | int) -> None:
        record_kernel(f"{launcher.device.kind}.fused_{kernel}")
        launch(launcher, kernel, dtype, counts[0], *arguments, *counts, math.prod(shape[2:]))

    def backward(upstream: Sequence[Array | None], needed: Sequence[bool]) -> list[Array]:
        gradients = [launcher.empty(x.shape, dtype) for x in inputs]
        arrays = [inputs[0] if g is None else packed(launcher, g) for g in upstream]  # a placeholder, never read
        run(f"{name}_backward", *gradients, *inputs, *arrays, *(int(g is not None) for g in upstream))
        return gradients

    c, h = launcher.empty(shape, dtype), launcher.empty((inputs[-1].shape[0], *shape[1:]), dtype)
    run(name, c, h, *inputs)
    return (c, h), backward
