"""Moving arrays between NumPy and the libraries that kernels are written for."""

import contextlib
import importlib
import os
import sys
from typing import Any

import ml_dtypes
import numpy as np

import refops
from conformance.errors import UsageError, unknown
from conformance.inputs.data import PIECE
from conformance.inputs.layouts import buffer_offset, poisoned
from refops.device import array_device

_EXTRAS = {"cupy": "cuda13"}


def require(module: str) -> Any:
    """An optional library, or an error that says how to get it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise UsageError(f"{error}; {install_advice(module)}") from None


def install_advice(module: str) -> str:
    return f"install it with: pip install 'refops[{_EXTRAS.get(module, module)}]'"


def to_host(array: Any) -> np.ndarray:
    """A NumPy copy of a number, or of an array of NumPy, torch, jax, CuPy or refops."""
    torch = sys.modules.get("torch")
    if torch is not None and isinstance(array, torch.Tensor):
        tensor = array.detach().resolve_neg().cpu().clone()  # a gradient of zeros may have no storage
        if lacking := getattr(ml_dtypes, str(tensor.dtype).removeprefix("torch."), None):  # NumPy has no such dtype
            return np.array(tensor.view(getattr(torch, f"int{8 * tensor.element_size()}")).numpy()).view(lacking)
        return np.array(tensor.numpy())
    if isinstance(array, refops.Variable) or array_device(array) is not None:
        array = array if isinstance(array, np.ndarray | np.generic) else refops.to_numpy(array)
    host = np.array(array)
    if host.dtype.kind in "OSU":
        raise TypeError(f"expected an array, but got {'None' if array is None else type(array).__name__}")
    return host


def on_host(array: Any) -> np.ndarray:
    """Like `to_host`, for values that are read at once: a NumPy array is not copied."""
    return array if type(array) is np.ndarray and array.dtype.kind not in "OSU" else to_host(array)


class NumpyArrays:
    """NumPy's arrays. The subclasses for other libraries override what differs."""

    name = "numpy"

    def __init__(self) -> None:
        self.module = require(self.name)

    def upload(self, memory: np.ndarray) -> Any:
        return memory

    def view(self, memory: Any, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]) -> Any:
        """An array inside a vector. The offset and the strides count elements."""
        return np.lib.stride_tricks.as_strided(memory[offset:], shape, [s * memory.itemsize for s in strides])

    def place(self, host: np.ndarray) -> Any:
        """The library's array with the values of `host` and, as far as it can, its strides and its offset."""
        return host

    def place_far(self, host: np.ndarray) -> Any:
        """Like `place`, for the layout `far`: it leaves the memory between the rows untouched."""
        return self.place(host)

    def with_possible_strides(self, host: np.ndarray) -> np.ndarray:
        """`host`, or a contiguous copy if the library's arrays cannot have its strides."""
        return host

    def copy(self, array: Any) -> Any:
        return array.copy(order="C")

    def contiguous(self, array: Any) -> Any:
        return self.copy(array)

    def allowing(self, *, float64: bool) -> contextlib.AbstractContextManager[Any]:
        """The settings under which a case can run."""
        return contextlib.nullcontext()

    def _rebuild(self, host: np.ndarray) -> Any:
        strides, (offset, length) = strides_of(host), extent(host)
        if (
            host.size > PIECE and not offset and host.flags.c_contiguous
        ):  # it fills its buffer, so that need not be rebuilt
            return self.view(self.upload(host.reshape(-1)), 0, host.shape, strides)
        memory = poisoned(length, host.dtype)
        NumpyArrays.view(self, memory, offset, host.shape, strides)[...] = host
        return self.view(self.upload(memory), offset, host.shape, strides)

    def _spread(self, host: np.ndarray, memory: Any) -> Any:
        """Copy only the elements of `host` into `memory`, a vector on the device that is as long as its buffer."""
        array = self.view(memory, buffer_offset(host), host.shape, strides_of(host))
        array[...] = self.upload(np.ascontiguousarray(host))
        return array


def strides_of(host: np.ndarray) -> tuple[int, ...]:
    """In elements."""
    return tuple(stride // host.itemsize for stride in host.strides)


def extent(host: np.ndarray) -> tuple[int, int]:
    """The offset of an array from `lay_out` in its buffer, and the length of the buffer up to the array's end."""
    reaches = [stride * (size - 1) for stride, size in zip(strides_of(host), host.shape, strict=True) if host.size]
    behind, ahead = -sum(r for r in reaches if r < 0), sum(r for r in reaches if r > 0)
    offset = max(behind, buffer_offset(host))
    return offset, offset + ahead + 1


def _buffer(host: np.ndarray) -> np.ndarray:
    """The vector that an array from `lay_out` lies in."""
    assert isinstance(host.base, np.ndarray)
    return host.base


class CupyArrays(NumpyArrays):
    name = "cupy"

    def __init__(self) -> None:
        try:
            refops.get_device("cupy:0")
        except refops.DeviceUnavailable as error:
            raise UsageError(str(error)) from None
        super().__init__()

    def upload(self, memory: np.ndarray) -> Any:
        array = self.module.ndarray(memory.shape, memory.dtype)
        array.set(memory)
        return array

    def view(self, memory: Any, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]) -> Any:
        if 0 in shape:
            return self.module.ndarray(shape, memory.dtype)
        size = memory.dtype.itemsize
        return self.module.ndarray(shape, memory.dtype, memory.data + offset * size, tuple(s * size for s in strides))

    def place(self, host: np.ndarray) -> Any:
        return self._rebuild(host)

    def place_far(self, host: np.ndarray) -> Any:
        return self._spread(host, self.module.ndarray(_buffer(host).shape, host.dtype))


class TorchArrays(NumpyArrays):
    name = "torch"

    def __init__(self, device: str) -> None:
        super().__init__()
        self._device = device
        try:
            self.module.zeros(1, device=device).cpu()
        except (RuntimeError, AssertionError, ImportError) as error:
            reason = str(error).partition("\n")[0].partition(". ")[0]
            advice = "it needs that hardware, and a build of torch for it from https://pytorch.org/get-started"
            raise UsageError(f"torch cannot use the device {device!r} ({reason}); {advice}") from None

    def upload(self, memory: np.ndarray) -> Any:
        torch = self.module
        if memory.dtype == ml_dtypes.bfloat16:
            return torch.from_numpy(memory.view(np.int16)).view(torch.bfloat16).to(self._device)
        return torch.from_numpy(memory).to(self._device)

    def view(self, memory: Any, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]) -> Any:
        return memory.as_strided(shape, strides, offset).detach()

    def place(self, host: np.ndarray) -> Any:
        return self._rebuild(self.with_possible_strides(host))

    def with_possible_strides(self, host: np.ndarray) -> np.ndarray:
        """torch has no negative strides."""
        return host if min(host.strides, default=0) >= 0 else host.copy(order="C")

    def place_far(self, host: np.ndarray) -> Any:
        if self._device == "cpu":
            return self.view(self.upload(_buffer(host)), buffer_offset(host), host.shape, strides_of(host))
        return self._spread(host, self.upload(np.empty(0, host.dtype)).new_empty(_buffer(host).shape))

    def copy(self, array: Any) -> Any:
        return array.clone(memory_format=self.module.contiguous_format)

    def contiguous(self, array: Any) -> Any:
        return array.contiguous()


class JaxArrays(NumpyArrays):
    """jax's arrays have no strides, and cannot be written to."""

    name = "jax"

    def __init__(self) -> None:
        share_gpu_with_jax()
        super().__init__()

    def place(self, host: np.ndarray) -> Any:
        return self.module.numpy.array(host)

    def copy(self, array: Any) -> Any:
        return array.copy()

    def contiguous(self, array: Any) -> Any:
        return array

    def allowing(self, *, float64: bool) -> contextlib.AbstractContextManager[Any]:
        """Only where it is needed, since it changes the dtype of every constant that a kernel makes."""
        return self.module.enable_x64(True) if float64 else contextlib.nullcontext()


def share_gpu_with_jax() -> None:
    """jax takes 75% of a GPU's memory when it starts, which leaves too little for other backends and workers."""
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")


def open_arrays(name: Any) -> NumpyArrays:
    """The library that an adapter's ARRAYS names."""
    library, _, device = str(name).partition(":")
    if library == "torch":
        return TorchArrays(device or "cpu")
    others = {"numpy": NumpyArrays, "cupy": CupyArrays, "jax": JaxArrays}
    if not isinstance(name, str) or name not in others:
        raise UsageError(unknown("array library", name, [*others, "torch", "torch:cuda"]))
    return others[name]()
