"""`@opencl:N`: the C kernels, launched through pyopencl."""

import atexit
import contextlib
import math
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from refops.backends.kernels.backend import KernelBackend
from refops.backends.kernels.launcher import Kernel
from refops.backends.kernels.layout import Layout, Shape, packed_layout
from refops.backends.kernels.source import Program
from refops.backends.opencl_runtime import import_pyopencl, list_devices
from refops.device import Device, DeviceArray, DeviceUnavailable
from refops.protocol import Backend


class OpenCLArray(DeviceArray):
    """A strided view of an OpenCL buffer."""

    def __init__(self, buffer: Any, layout: Layout, dtype: np.dtype, device: Device) -> None:
        self.buffer, self.layout, self.shape, self.dtype, self.device = buffer, layout, layout.shape, dtype, device

    def buffer_on(self, device: Device) -> Any:
        if device != self.device:  # a runtime may accept another context's buffer, and read garbage
            raise ValueError(f"{device} cannot use an array that is on {self.device}")
        return self.buffer


class _Kernel:
    def __init__(self, kernel: Any, queue: Any, device: Device) -> None:
        self._kernel, self._queue, self._device = kernel, queue, device
        self._lock = threading.Lock()  # a kernel object holds its arguments until it is enqueued
        self._has_run = False
        required_size = import_pyopencl().kernel_work_group_info.COMPILE_WORK_GROUP_SIZE
        self._group = kernel.get_work_group_info(required_size, queue.device)[0]

    def __call__(self, groups: int, arguments: Sequence[Any]) -> None:
        values = [x.buffer_on(self._device) if isinstance(x, OpenCLArray) else x for x in arguments]
        with self._lock:
            if not self._has_run:  # guessing an argument's type costs pyopencl more than a small kernel does
                self._kernel.set_scalar_arg_dtypes([_scalar_dtype(x) for x in arguments])
            event = self._kernel(self._queue, (groups * self._group,), (self._group,), *values)
            if not self._has_run:  # PoCL links on the first launch, and reports a failure only through the event
                event.wait()
                self._has_run = True


def _scalar_dtype(argument: Any) -> np.dtype | None:
    if isinstance(argument, OpenCLArray):
        return None
    return argument.dtype if isinstance(argument, np.ndarray) else np.dtype(np.int64)


class OpenCLLauncher:
    """Each device has a context of its own, and one queue that runs its commands in order."""

    def __init__(self, device: Device, hardware: Any) -> None:
        self.device, self._hardware, self._cl = device, hardware, import_pyopencl()
        self._context = self._cl.Context([hardware])
        self._queue = self._cl.CommandQueue(self._context)
        self._largest_buffer = hardware.max_mem_alloc_size
        self._lanes = _cpu_lanes(hardware)
        self.is_cpu = self._lanes is not None
        atexit.register(self._queue.finish)  # PoCL's threads may still be compiling when its compiler is unloaded

    def versions(self) -> dict[str, str]:
        return {
            "pyopencl": self._cl.VERSION_TEXT,
            "runtime": " ".join(self._hardware.platform.version.split()),
            "driver": self._hardware.driver_version,
            "device": self._hardware.name.strip(),
        }

    def activate(self) -> AbstractContextManager[Any]:
        return contextlib.nullcontext()

    def compile(self, program: Program) -> Callable[[str], Kernel]:
        can_round = self._hardware.single_fp_config & self._cl.device_fp_config.CORRECTLY_ROUNDED_DIVIDE_SQRT
        options = ["-w", "-cl-fp32-correctly-rounded-divide-sqrt"] if can_round else ["-w"]
        text = program.text("opencl") + (program.cpu_text(self._lanes) if self._lanes else "")
        built = self._cl.Program(self._context, text).build(options)
        return lambda name: _Kernel(self._cl.Kernel(built, name), self._queue, self.device)

    def empty(self, shape: Shape, dtype: np.dtype) -> OpenCLArray:
        size = max(math.prod(shape), 1) * dtype.itemsize  # OpenCL has no empty buffers
        return OpenCLArray(self._allocate(size), packed_layout(shape), dtype, self.device)

    def _allocate(self, size: int, host: np.ndarray | None = None) -> Any:
        flags = self._cl.mem_flags.READ_WRITE | (0 if host is None else self._cl.mem_flags.COPY_HOST_PTR)
        if size > self._largest_buffer:
            raise MemoryError(f"{self.device} allows {self._largest_buffer:,} bytes in one array, not {size:,}")
        return self._cl.Buffer(self._context, flags, size, host)

    def layout(self, x: OpenCLArray) -> Layout:
        return x.layout

    def view(self, x: OpenCLArray, layout: Layout) -> OpenCLArray:
        return OpenCLArray(x.buffer, layout, x.dtype, x.device)

    def may_overlap(self, a: OpenCLArray, b: OpenCLArray) -> bool:
        return a.buffer is b.buffer

    def upload(self, host: np.ndarray) -> OpenCLArray:
        if host.size == 0:
            return self.empty(host.shape, host.dtype)
        buffer = self._allocate(host.nbytes, _bytes(host))
        return OpenCLArray(buffer, packed_layout(host.shape), host.dtype, self.device)

    def download(self, x: OpenCLArray) -> np.ndarray:
        host = np.empty(x.shape, x.dtype)
        if host.size:
            self._cl.enqueue_copy(self._queue, _bytes(host), x.buffer_on(self.device))
        return host

    def receive(self, x: OpenCLArray, source: "OpenCLLauncher") -> OpenCLArray:
        return self.upload(source.download(x))  # contexts share no memory

    def vendor_matmul(self, dtype: np.dtype) -> None:
        return None


def _cpu_lanes(hardware: Any) -> int | None:
    """How many floats a vector holds in the variants for CPUs, or None for a device that runs the shared kernels."""
    cl = import_pyopencl()
    keeps_subnormals = hardware.single_fp_config & cl.device_fp_config.DENORM  # the variants rely on it
    if not (hardware.type & cl.device_type.CPU and keeps_subnormals):
        return None
    return hardware.native_vector_width_float if hardware.native_vector_width_float in (8, 16) else 4


def _bytes(host: np.ndarray) -> np.ndarray:
    """A view of bytes, since the buffer protocol does not support bfloat16."""
    return host.reshape(-1).view(np.uint8)


def device_count() -> int:
    return len(list_devices())


def open_backend(device: Device) -> Backend:
    assert device.index is not None
    devices = list_devices()
    if device.index >= len(devices):
        present = ", ".join(f"@opencl:{index} ({hardware.name.strip()})" for index, hardware in enumerate(devices))
        raise DeviceUnavailable(f"there is no {device}: this machine has {present}")
    hardware = devices[device.index]
    if "cl_khr_fp64" not in hardware.extensions.split():
        raise DeviceUnavailable(
            f"{device} ({hardware.name.strip()}) has no float64, in which the kernels add up; "
            "use another device, such as PoCL's on the CPU"
        )
    try:
        backend = KernelBackend(OpenCLLauncher(device, hardware))
    except import_pyopencl().Error as error:
        raise DeviceUnavailable(f"{device} cannot be opened ({error}); check its driver") from error
    backend.self_test("check the OpenCL runtime (PoCL needs a linker: install binutils)")
    return backend
