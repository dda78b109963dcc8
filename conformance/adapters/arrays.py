"""Moving arrays between NumPy and the libraries that kernels are written for."""

import contextlib
import importlib
import math
import os
import shlex
import sys
from typing import Any

import ml_dtypes
import numpy as np

import refops
from conformance.adapters.kernel_api import Unsupported
from conformance.dtypes import SMALL_FLOATS
from conformance.errors import UsageError, unknown
from conformance.inputs.data import PIECE, bits
from conformance.inputs.layouts import buffer_offset, poisoned
from refops.device import array_device

_PACKAGES = {"cupy": ["cupy-cuda13x"], "onnxruntime": ["onnx", "onnxruntime"]}  # by module, where they differ
_FLOAT4 = np.dtype(ml_dtypes.float4_e2m1fn)
_PACKED = "_x2"  # ends the name of torch's float4, which has two elements to a byte along the last axis


def require(module: str) -> Any:
    """An optional library, or an error that says how to get it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise UsageError(f"{error}; {install_advice(module)}") from None


def install_advice(library: str) -> str:
    """`library` is a module or a requirement. An extra would not do: an index may hold another project named refops."""
    command = [sys.executable, "-m", "pip", "install", *_PACKAGES.get(library, [library])]
    return f"install it with: {shlex.join(command)}"


def to_host(array: Any) -> np.ndarray:
    """A NumPy copy of a number, or of an array of NumPy, torch, jax, CuPy or refops."""
    return _unpacked(_download(array)) if _is_packed(array) else _download(array)


def _download(array: Any) -> np.ndarray:
    torch = sys.modules.get("torch")
    if torch is not None and isinstance(array, torch.Tensor):
        name = str(array.dtype).removeprefix("torch.").removesuffix(_PACKED)
        tensor, lacking = array.detach().resolve_neg(), getattr(ml_dtypes, name, None)  # NumPy has no such dtype
        if tensor.element_size() == 1:  # torch cannot copy each of these formats, and copies a bool as 0 or 1
            tensor, lacking = tensor.view(torch.uint8), lacking or name
        tensor = tensor.cpu().clone()  # a gradient of zeros may have no storage
        if lacking:
            return np.array(tensor.view(getattr(torch, f"int{8 * tensor.element_size()}")).numpy()).view(lacking)
        return np.array(tensor.numpy())
    if isinstance(array, refops.Variable) or array_device(array) is not None:
        array = array if isinstance(array, np.ndarray | np.generic) else refops.to_numpy(array)
    host = np.array(array)
    if host.dtype.kind in "OSU":
        if isinstance(array, np.ndarray):
            raise TypeError(f"expected an array of numbers, but got one of dtype {host.dtype}")
        raise TypeError(f"expected an array, but got {'None' if array is None else type(array).__name__}")
    return host


def on_host(array: Any) -> np.ndarray:
    """Like `to_host`, for values that are read at once: a NumPy array is not copied."""
    return array if type(array) is np.ndarray and array.dtype.kind not in "OSU" else to_host(array)


def as_stored(array: Any) -> np.ndarray:
    """Like `on_host`, for comparing bits: packed elements stay packed."""
    return _download(array) if _is_packed(array) else on_host(array)


def shape_of(array: Any) -> tuple[int, ...]:
    """The shape of `to_host(array)`."""
    shape = tuple(getattr(array, "shape", ()))
    return (*shape[:-1], 2 * math.prod(shape[-1:])) if _is_packed(array) else shape


def _is_packed(array: Any) -> bool:
    return hasattr(array, "data_ptr") and str(array.dtype).endswith(_PACKED)


def _unpacked(packed: np.ndarray) -> np.ndarray:
    pairs = np.atleast_1d(packed).view(np.uint8)
    nibbles = np.stack([pairs & 15, pairs >> 4], -1)
    return nibbles.reshape(*pairs.shape[:-1], 2 * pairs.shape[-1]).view(_FLOAT4)


class NumpyArrays:
    """NumPy's arrays. The subclasses for other libraries override what differs."""

    name = "numpy"

    def __init__(self) -> None:
        self.module = require(self.name)

    def stored_shape(self, shape: tuple[int, ...], dtype: np.dtype) -> tuple[int, ...]:
        """The shape of the library's array for such data. Raises `Unsupported` if it has none."""
        if dtype.name in SMALL_FLOATS:
            try:
                self.place(np.ones(1, dtype))
            except (AttributeError, TypeError, ValueError, RuntimeError) as error:
                reason = str(error).partition("\n")[0]
                raise Unsupported(f"{self.name} cannot hold {dtype} here: {reason}") from None
        return shape

    def pack(self, values: np.ndarray) -> np.ndarray:
        """The values as the library stores them, which is how the methods below take them."""
        return values

    def upload(self, memory: np.ndarray) -> Any:
        return memory

    def view(self, memory: Any, offset: int, shape: tuple[int, ...], strides: tuple[int, ...]) -> Any:
        """An array inside a vector. The offset and the strides count elements."""
        steps = [stride * memory.itemsize for stride in strides]
        # Through its bits, since `as_strided` cannot describe float8_e5m2.
        return np.lib.stride_tricks.as_strided(bits(memory)[offset:], shape, steps).view(memory.dtype)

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

    def allowing(self, *, wide: bool) -> contextlib.AbstractContextManager[Any]:
        """The settings under which a case can run. `wide` says that it needs 64-bit numbers."""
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

    def stored_shape(self, shape: tuple[int, ...], dtype: np.dtype) -> tuple[int, ...]:
        shape = super().stored_shape(shape, dtype)
        if dtype != _FLOAT4:
            return shape
        if not shape or shape[-1] % 2:
            raise Unsupported("torch packs float4 two to a byte, so the last axis must have an even length")
        return (*shape[:-1], shape[-1] // 2)

    def pack(self, values: np.ndarray) -> np.ndarray:
        """Packed bytes keep the dtype float4, so that `upload` knows them. The low nibble comes first."""
        if values.dtype != _FLOAT4:
            return values
        nibbles = values.view(np.uint8)
        return (nibbles[..., 0::2] | nibbles[..., 1::2] << 4).view(_FLOAT4)

    def upload(self, memory: np.ndarray) -> Any:
        torch = self.module
        if hasattr(ml_dtypes, name := memory.dtype.name):  # NumPy has no such dtype, so torch takes only the bits
            dtype = getattr(torch, name + _PACKED * (memory.dtype == _FLOAT4))
            return torch.from_numpy(memory.view(f"i{memory.itemsize}")).to(self._device).view(dtype)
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

    def allowing(self, *, wide: bool) -> contextlib.AbstractContextManager[Any]:
        """Only where it is needed, since it changes the dtype of every constant that a kernel makes."""
        return self.module.enable_x64(True) if wide else contextlib.nullcontext()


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
