"""Arrays on @intel64, and running a kernel on them."""

from collections.abc import Sequence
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
    """An array in the worker: an mdarray, perhaps in a blocked layout, where iDeep allows one, and else bare bits."""

    handle: Handle
    dtype: np.dtype = float32
    device = Device("intel64")

    def __post_init__(self) -> None:
        self.shape = self.handle.shape

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        """It is in the host's memory, and `get_array_module` gives NumPy for it."""
        if copy is False:
            raise ValueError("an array on @intel64 cannot be seen without a copy")
        return np.asarray(backend_of(self.device).download(self), dtype)


def step(name: str, *arguments: Any) -> Step:
    """A step for the worker to take on its way to a kernel. It moves data and computes nothing."""
    return Step(name, *map(_for_worker, arguments))


def rearranged(name: str, x: Intel64Array, *arguments: Any) -> Intel64Array:
    """The result of a step on `x`."""
    return Intel64Array(x.handle.worker.evaluate(step(name, x, *arguments)), x.dtype)


def plain(x: Intel64Array, shape: Shape | None = None) -> Intel64Array:
    """`x` in row-major layout, and on request in another shape."""
    return rearranged("plain", x, x.shape if shape is None else shape)


def shaped(x: Intel64Array, shape: Shape) -> Intel64Array:
    """`x` in `shape`. If it has that shape already, it keeps its layout."""
    return x if x.shape == shape else plain(x, shape)


def run(kernel: str, *arguments: Any) -> Any:
    """Call the function of ideep4py with this dotted name, and note it in the trace. Returns one array or a tuple."""
    request = step("kernel", kernel, *arguments)
    result = _handles(request.arguments)[0].worker.evaluate(request)
    record_kernel(f"ideep4py.{kernel}")
    return tuple(map(Intel64Array, result)) if isinstance(result, tuple) else Intel64Array(result)


def _for_worker(thing: Any) -> Any:
    if isinstance(thing, list):
        return [_for_worker(item) for item in thing]
    return thing.handle if isinstance(thing, Intel64Array) else thing


def _handles(thing: Handle | Step | Sequence[Any]) -> list[Handle]:
    if isinstance(thing, Step):
        return _handles(thing.arguments)
    if isinstance(thing, list | tuple):
        return [handle for item in thing for handle in _handles(item)]
    return [thing] if isinstance(thing, Handle) else []
