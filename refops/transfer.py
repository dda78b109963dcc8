"""Moving arrays and Variables between devices."""

from typing import Any

import numpy as np

from refops.device import HOST, array_device, get_device
from refops.dtypes import supported_dtype
from refops.movement import move, moved
from refops.tracing import Call, recording
from refops.variable import Tensor, Variable, constant, kernel_operand


def copy(x: Tensor, dst: Any) -> Tensor:
    """A new array on the device `dst`, also if `x` is there already. The gradient returns to x's device."""
    source, target = _as_variable(x, "copy"), get_device(dst)
    supported_dtype(source.dtype)
    with recording(Call("copy", "forward", target)):
        y = move(source, target, traced=True)
    return y if isinstance(x, Variable) else y.array


def to_numpy(x: Tensor) -> np.ndarray:
    """The value of an array or a Variable as a host array. One that is on the host is not copied."""
    array = kernel_operand(_as_variable(x, "to_numpy"))
    return array if isinstance(array, np.ndarray) else moved(array, HOST)


def _as_variable(x: Tensor, caller: str) -> Variable:
    if isinstance(x, Variable):
        return x
    if array_device(x) is None:
        raise TypeError(f"{caller}: expected an array or a Variable, not a {type(x).__name__}")
    return constant(x)
