"""Raw kernels. They see an array as the address of its first element: no shape, no strides."""

import threading

import numpy as np
import pyopencl as cl

from cupy import cuda
from cupy.arrays import check_current, ndarray
from refops.backends.kernels.source import DTYPE_CODES, read_text


class RawModule:
    def __init__(self, *, code, options=()):
        if read_text("cuda.h") not in code:
            raise ValueError("this source is not in the CUDA dialect")
        self._device = cuda.Device()
        text = code.replace(read_text("cuda.h"), read_text("opencl.h"))
        is_float64 = f"#define DTYPE {DTYPE_CODES[np.dtype(np.float64)]}\n" in code
        flush = [] if is_float64 else ["-cl-denorms-are-zero"]  # PoCL flushes doubles as well, and CUDA does not
        self._program = cl.Program(cuda.hardware(self._device.id).context, text).build(["-w", *flush])

    def get_function(self, name):
        return RawKernel(cl.Kernel(self._program, name), self._device)


class RawKernel:
    def __init__(self, kernel, device):
        self._kernel, self._device, self._lock = kernel, device, threading.Lock()

    def __call__(self, grid, block, args):
        if cuda.Device() != self._device:
            raise RuntimeError(f"compiled on device {self._device.id}, but launched on device {cuda.Device().id}")
        if not all(isinstance(x, tuple) for x in (grid, block, args)):
            raise TypeError("grid, block and args must be tuples")
        (groups,), (threads,) = grid, block
        if not (0 < groups < 2**31 and 0 < threads <= 1024):
            raise cuda.runtime.CUDARuntimeError("CUDA_ERROR_INVALID_VALUE: invalid argument")
        if len(args) != self._kernel.num_args:
            raise TypeError(f"the kernel takes {self._kernel.num_args} arguments, not {len(args)}")
        hardware = cuda.hardware(self._device.id)
        hardware.finish_stream()
        with self._lock:
            for position, argument in enumerate(args):
                self._set(position, argument)
            cl.enqueue_nd_range_kernel(hardware.queue, self._kernel, (groups * threads,), block).wait()
        hardware.is_busy = True

    def _set(self, position, argument):
        """OpenCL refuses a value whose size is not its parameter's. The private setters are the quick ones."""
        if isinstance(argument, ndarray):
            check_current(argument)
            self._kernel._set_arg_svm(position, cl.SVM(argument.data.bytes(1)))
        elif type(argument) is int:
            self._kernel._set_arg_buf(position, np.int64(argument))
        elif isinstance(argument, np.ndarray) and argument.size == 1:
            self._kernel._set_arg_buf(position, argument)
        else:
            raise TypeError(f"Unsupported type {type(argument)}")
