"""Arrays, which have no operators and no indexing."""

import math
import os

import numpy as np

from cupy import cuda


class ndarray:
    def __init__(self, shape, dtype=float, memptr=None, strides=None):
        if strides is not None and memptr is None:
            raise ValueError("strides need a memptr")
        dtype = np.dtype(dtype)
        self.data = cuda.alloc(math.prod(shape) * dtype.itemsize) if memptr is None else memptr
        self._host = np.ndarray(shape, dtype, self.data.mem, self.data.offset, strides)  # checks the bounds
        self.shape, self.strides, self.dtype = self._host.shape, self._host.strides, dtype
        self.ndim, self.size, self.nbytes = self._host.ndim, self._host.size, self._host.nbytes
        self.flags, self.itemsize = self._host.flags, dtype.itemsize

    @property
    def device(self):
        return cuda.Device(self.data.device_id)

    def __array__(self, dtype=None, copy=None):
        raise TypeError("Implicit conversion to a NumPy array is not allowed. Please use `.get()`")

    def get(self):
        if not self.flags.c_contiguous:
            raise RuntimeError("CuPy would first copy this array with a kernel of its own")
        cuda.hardware(self.data.device_id).finish_stream()
        return self._host.copy()

    def set(self, arr):
        if not isinstance(arr, np.ndarray) or arr.dtype != self.dtype:
            raise TypeError(f"only a numpy.ndarray of {self.dtype} can be set")
        if arr.shape != self.shape:
            raise ValueError(f"Shape mismatch. Old shape: {self.shape}, new shape: {arr.shape}")
        if not self.flags.c_contiguous:
            raise RuntimeError("Cannot set to non-contiguous array")
        if cuda.pinned_memory.is_memory_pinned(arr.ctypes.data):
            cuda.hardware(self.data.device_id).uploading.append((self._host, arr))
        else:
            self._host[...] = arr


def asarray(a):
    """Like CuPy's, it keeps Fortran order."""
    if isinstance(a, ndarray):
        check_current(a)
        return a
    host = np.array(a, order="A")
    y = ndarray(host.shape, host.dtype, cuda.alloc(host.nbytes), host.strides)
    y._host[...] = host
    return y


def asnumpy(a):
    return a.get()


def may_share_memory(a, b):
    """Like CuPy's, it is False for allocations that start at different addresses, even if they overlap."""
    return a.data.mem.ctypes.data == b.data.mem.ctypes.data and np.may_share_memory(a._host, b._host)


def check_current(*arrays):
    for x in arrays:
        if x.device != cuda.Device():
            raise ValueError(f"the array is on device {x.device.id}, but the current device is {cuda.Device().id}")


def matmul(a, b):
    check_current(a, b)
    if a.dtype != b.dtype or a.dtype not in (np.float32, np.float64):
        raise TypeError(f"the double vouches only for float32 and float64 products, not {a.dtype} @ {b.dtype}")
    cuda.hardware(a.device.id).finish_stream()
    operands = [a._host, b._host]
    if a.dtype == np.float32 and os.environ.get("CUPY_TF32") == "1":
        operands = [(x.view(np.uint32) & 0xFFFFE000).view(np.float32) for x in operands]
    cuda.hardware(a.device.id).is_busy = True
    with np.errstate(all="ignore"):
        return asarray(np.ascontiguousarray(np.matmul(*operands)))
