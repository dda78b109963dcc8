"""Devices and their memory."""

import functools
import threading
import types

import numpy as np
import pyopencl as cl

from cupy.cuda import pinned_memory, runtime
from refops.backends.opencl_runtime import list_devices


class _Stack(threading.local):
    def __init__(self):
        self.ids = [0]


_current = _Stack()


class Hardware:
    """Kernels take pointers into an allocation, which OpenCL has only as shared virtual memory."""

    def __init__(self):
        self.context = cl.Context(list_devices()[:1])
        self.queue = cl.CommandQueue(self.context)
        self.is_busy = False  # as a GPU would be, from a launch until something waits for it
        self.arriving = []  # copies from the other device, which land only when something waits for them
        self.uploading = []  # copies from pinned memory, which read it as late as the stream's order allows

    def finish_stream(self):
        self.is_busy = False
        while self.uploading:
            target, source = self.uploading.pop(0)
            target[...] = source


@functools.cache
def hardware(device_id):
    return Hardware()


class Device:
    """Like CuPy's, it validates nothing until it is used."""

    def __init__(self, device=None):
        self.id = _current.ids[-1] if device is None else int(device)

    def __enter__(self):
        if not 0 <= self.id < runtime.getDeviceCount():
            raise runtime.CUDARuntimeError("cudaErrorInvalidDevice: invalid device ordinal")
        _current.ids.append(self.id)
        return self

    def __exit__(self, *exception):
        _current.ids.pop()

    def __eq__(self, other):
        return isinstance(other, Device) and other.id == self.id

    def __hash__(self):
        return self.id

    def synchronize(self):
        own = hardware(self.id)
        own.finish_stream()
        while own.arriving:
            target, source = own.arriving.pop(0)
            target[...] = source


def get_current_stream():
    return types.SimpleNamespace(synchronize=hardware(Device().id).finish_stream)


alloc_pinned_memory = pinned_memory.alloc_pinned_memory


def UnownedMemory(ptr, size, owner):
    """A part of another array's memory, as DLPack and `__cuda_array_interface__` give."""
    return (owner.data + (ptr - owner.data.ptr)).bytes(size)


class MemoryPointer:
    def __init__(self, mem, offset, device_id=None):
        self.mem, self.offset, self.device_id = mem, offset, Device(device_id).id
        self.ptr = mem.ctypes.data + offset

    def __add__(self, offset):
        return MemoryPointer(self.mem, self.offset + offset, self.device_id)

    def bytes(self, size):
        if not 0 <= self.offset <= self.offset + size <= self.mem.size:
            raise runtime.CUDARuntimeError("cudaErrorIllegalAddress: an illegal memory access was encountered")
        return self.mem[self.offset : self.offset + size]

    def copy_from_device(self, src, size):
        if src.device_id == self.device_id:
            self.bytes(size)[...] = src.bytes(size)
        elif hardware(src.device_id).is_busy:
            raise RuntimeError("a peer copy does not wait for the kernels that write its source")
        else:
            hardware(self.device_id).arriving.append((self.bytes(size), src.bytes(size)))


def alloc(size):
    """Memory on the current device. CuPy's pool hands out whatever was there before: here, NaN."""
    device_id = Device().id
    mem = cl.fsvm_empty(hardware(device_id).context, max(size, 1), np.uint8, alignment=64)
    mem[...] = 255
    return MemoryPointer(mem, 0, device_id)
