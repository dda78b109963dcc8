"""The shared memory through which arrays reach the worker and come back."""

import mmap
import os
import tempfile

import numpy as np


class StagingBuffer:
    """Room for one array. It grows to the largest so far and is reused, since a fresh page costs more than its copy.

    Its file has no name, so the system frees it when both processes have ended, however they end.
    """

    def __init__(self) -> None:
        self.descriptor = _unnamed_file()
        self._memory: mmap.mmap | bytearray = bytearray()

    def like(self, array: np.ndarray) -> np.ndarray:
        """A row-major view of the buffer's start, with the shape and dtype of `array`."""
        if array.nbytes > len(self._memory):
            os.posix_fallocate(self.descriptor, 0, array.nbytes)  # an OSError now, in place of SIGBUS at a write
            self._memory = mmap.mmap(self.descriptor, array.nbytes)
        return np.ndarray(array.shape, array.dtype, self._memory)

    def close(self) -> None:
        self._memory = bytearray()
        os.close(self.descriptor)


def _unnamed_file() -> int:
    if hasattr(os, "memfd_create"):  # a Python that was built for an old glibc lacks it
        return os.memfd_create("refops-intel64")
    with tempfile.TemporaryFile() as file:
        return os.dup(file.fileno())
