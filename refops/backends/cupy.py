"""`@cupy:N`: the C kernels, launched through CuPy on plain CuPy arrays, in the current stream."""

import functools
import importlib
import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from types import ModuleType
from typing import Any

import numpy as np

from refops.backends.kernels.backend import KernelBackend
from refops.backends.kernels.launcher import Kernel
from refops.backends.kernels.layout import Layout, Shape
from refops.backends.kernels.source import GROUP, Program
from refops.device import Device, DeviceUnavailable
from refops.dtypes import float32
from refops.protocol import Array, Backend

_INSTALL = "install refops with the extra `cuda13` or `cuda12`, whichever matches the driver"
_TF32_SWITCHES = ("CUPY_TF32", "NVIDIA_TF32_OVERRIDE")


class CuPyLauncher:
    """Uses CuPy only for memory, compilation and matrix products, since its own kernels handle bfloat16 poorly."""

    is_cpu = False

    def __init__(self, device: Device) -> None:
        self.device, self._cupy = device, _import_cupy()
        self._may_use_tf32 = any(os.environ.get(name, "0") not in ("", "0") for name in _TF32_SWITCHES)

    def versions(self) -> dict[str, str]:
        runtime = self._cupy.cuda.runtime
        return {
            "cupy": self._cupy.__version__,
            "runtime": _cuda_version(runtime.runtimeGetVersion()),
            "driver": _cuda_version(runtime.driverGetVersion()),
            "device": runtime.getDeviceProperties(self.device.index)["name"].decode(),
        }

    def activate(self) -> AbstractContextManager[Any]:
        return self._cupy.cuda.Device(self.device.index)

    def compile(self, program: Program) -> Callable[[str], Kernel]:
        module = self._cupy.RawModule(code=program.text("cuda"), options=("--std=c++17",))
        return lambda name: functools.partial(self._launch, module.get_function(name))

    def _launch(self, kernel: Any, groups: int, arguments: Sequence[Any]) -> None:
        for argument in arguments:  # CuPy checks nothing here, and one illegal address breaks CUDA for the process
            if isinstance(argument, self._cupy.ndarray) and argument.data.device_id != self.device.index:
                raise ValueError(f"{self.device} cannot use an array that is on @cupy:{argument.data.device_id}")
        kernel((groups,), (GROUP,), tuple(arguments))

    def empty(self, shape: Shape, dtype: np.dtype) -> Array:
        return self._cupy.ndarray(shape, dtype)

    def layout(self, x: Array) -> Layout:
        return _layout(x.shape, x.strides, x.itemsize, x.data.ptr % x.itemsize)

    def view(self, x: Array, layout: Layout) -> Array:
        if 0 in layout.shape:
            return self.empty(layout.shape, x.dtype)
        item = x.dtype.itemsize
        strides = tuple(stride * item for stride in layout.strides)
        return self._cupy.ndarray(layout.shape, x.dtype, x.data + layout.start * item, strides)

    def may_overlap(self, a: Array, b: Array) -> bool:
        """CuPy's `may_share_memory` misses arrays that were imported separately, as by DLPack, from one allocation."""
        (a_start, a_end), (b_start, b_end) = _byte_bounds(a), _byte_bounds(b)
        return a_start < b_end and b_start < a_end

    def upload(self, host: np.ndarray) -> Array:
        array = self.empty(host.shape, host.dtype)
        array.set(host)
        cuda = self._cupy.cuda
        if cuda.pinned_memory.is_memory_pinned(host.ctypes.data):  # the copy has yet to read it, and holds no reference
            cuda.get_current_stream().synchronize()
        return array

    def download(self, x: Array) -> np.ndarray:
        return x.get()

    def receive(self, x: Array, source: "CuPyLauncher") -> Array:
        y = self.empty(x.shape, x.dtype)
        gpus = x.device, y.device
        for gpu in gpus:  # a peer copy is not ordered with any stream, so synchronize before
            gpu.synchronize()
        y.data.copy_from_device(x.data, x.nbytes)
        for gpu in gpus:  # and after
            gpu.synchronize()
        return y

    def vendor_matmul(self, dtype: np.dtype) -> Callable[[Array, Array], Array] | None:
        return None if dtype == float32 and self._may_use_tf32 else self._cupy.matmul


@functools.lru_cache(4096)
def _layout(shape: Shape, strides: Shape, item: int, misalignment: int) -> Layout:
    if misalignment or any(stride % item for stride in strides):
        raise ValueError(f"the address and the strides {strides} of this array must be multiples of {item} bytes")
    return Layout(shape, tuple(stride // item for stride in strides))


def _byte_bounds(x: Array) -> tuple[int, int]:
    reaches = [(size - 1) * stride for size, stride in zip(x.shape, x.strides, strict=True) if size]
    behind, ahead = sum(min(reach, 0) for reach in reaches), sum(max(reach, 0) for reach in reaches)
    return x.data.ptr + behind, x.data.ptr + ahead + x.itemsize


def _cuda_version(number: int) -> str:
    return f"CUDA {number // 1000}.{number % 1000 // 10}"


def _import_cupy() -> ModuleType:
    try:
        cupy = importlib.import_module("cupy")
    except ImportError as error:
        problem = "is not installed" if error.name == "cupy" else f"does not load ({str(error).strip()})"
        raise DeviceUnavailable(f"@cupy needs CuPy, which {problem}; {_INSTALL}") from error
    if int(cupy.__version__.split(".")[0]) < 14:
        raise DeviceUnavailable(f"@cupy needs CuPy 14 or newer, not {cupy.__version__}; {_INSTALL}")
    return cupy


def device_count() -> int:
    runtime = _import_cupy().cuda.runtime
    try:
        return runtime.getDeviceCount()
    except runtime.CUDARuntimeError as error:
        raise DeviceUnavailable(
            f"@cupy needs an NVIDIA GPU and its driver, and CUDA found none ({error}); "
            "check `nvidia-smi` and CUDA_VISIBLE_DEVICES, or run the same kernels on @opencl:0"
        ) from error


def open_backend(device: Device) -> Backend:
    assert device.index is not None
    if device.index >= (count := device_count()):
        present = ", ".join(f"@cupy:{index}" for index in range(count))
        raise DeviceUnavailable(f"there is no {device}: CUDA sees {present}; check CUDA_VISIBLE_DEVICES")
    backend = KernelBackend(CuPyLauncher(device))
    backend.self_test('CuPy needs NVRTC from the CUDA Toolkit, which pip installs as "cupy-cuda13x[ctk]"')
    return backend
