"""Arrays on @intel64, and running a kernel on them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.backends.intel64.client import Handle, Step
from refops.device import Device, DeviceArray, backend_of
from refops.dtypes import float32
from refops.tracing import record_kernel
from refops.validation import Shape


@dataclass(eq=False, repr=False)
class Intel64Array(DeviceArray):
    """An array in the worker: iDeep's mdarray, perhaps in a blocked layout, or raw bits if iDeep cannot hold it."""

    handle: Handle
    dtype: np.dtype = float32
    device = Device("intel64")

    def __post_init__(self) -> None:
        self.shape = self.handle.shape

    def evaluate(self, step: str, *arguments: Any) -> Any:
        """Run a `Step` in the worker that holds this array."""
        return self.handle.worker.evaluate(Step(step, *arguments))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        """Allowed here, unlike on a GPU, since `get_array_module` gives NumPy for these arrays."""
        if copy is False:
            raise ValueError("an array on @intel64 cannot be seen without a copy")
        return np.asarray(backend_of(self.device).download(self), dtype)


def rearranged(name: str, x: Intel64Array, *arguments: Any) -> Intel64Array:
    """Run one of the worker's steps that only move data, such as a reshape, on `x`."""
    return Intel64Array(x.evaluate(name, x, *arguments), x.dtype)


def plain(x: Intel64Array, shape: Shape | None = None) -> Intel64Array:
    """`x` in row-major layout, and on request in another shape."""
    return rearranged("plain", x, x.shape if shape is None else shape)


def shaped(x: Intel64Array, shape: Shape) -> Intel64Array:
    """`x` in `shape`. If it has that shape already, it keeps its layout."""
    return x if x.shape == shape else plain(x, shape)


def run(kernel: str, *arguments: Any) -> Any:
    """Call the function of ideep4py with this dotted name, and note it in the trace. Returns one array or a tuple."""
    result = _arrays_in(arguments)[0].evaluate("kernel", kernel, *arguments)
    record_kernel(f"ideep4py.{kernel}")
    return tuple(map(Intel64Array, result)) if isinstance(result, tuple) else Intel64Array(result)


def _arrays_in(thing: Any) -> list[Intel64Array]:
    if isinstance(thing, Step):
        return _arrays_in(thing.arguments)
    if isinstance(thing, list | tuple):
        return [array for item in thing for array in _arrays_in(item)]
    return [thing] if isinstance(thing, Intel64Array) else []
