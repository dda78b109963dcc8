"""`@numpy`: the host. Its native kernels are faster than the generic bodies, and refuse extreme data."""

from contextlib import AbstractContextManager
from typing import Any

import numpy as np

from refops.backends.numpy import batch_normalization, convolution, pooling, recurrent, response_normalization
from refops.backends.numpy.primitives import NumpyPrimitives
from refops.backends.strided import span_of
from refops.device import Device
from refops.protocol import Backend


class NumpyBackend:
    def __init__(self) -> None:
        self.primitives = NumpyPrimitives()
        modules = batch_normalization, convolution, pooling, recurrent, response_normalization
        self.natives = {name: native for module in modules for name, native in module.NATIVES.items()}

    def versions(self) -> dict[str, str]:
        return {"numpy": np.__version__}

    def activate(self) -> AbstractContextManager[Any]:
        return np.errstate(all="ignore")  # infinities and NaN are values here, as on every other device

    def upload(self, host: np.ndarray) -> np.ndarray:
        return np.array(host, order="C")

    download = duplicate = upload

    def upload_strided(self, host: np.ndarray) -> np.ndarray:
        memory, offset, strides = span_of(host)
        item = host.itemsize
        block = np.empty(memory.nbytes + 64, np.uint8)
        start = -block.ctypes.data % 64
        block[start : start + memory.nbytes] = memory.view(np.uint8)
        return np.ndarray(host.shape, host.dtype, block, start + offset * item, [step * item for step in strides])

    def overwrite(self, dst: np.ndarray, src: np.ndarray) -> None:
        dst[...] = src


def device_count() -> int:
    return 1


def open_backend(device: Device) -> Backend:
    return NumpyBackend()
