"""iDeep: ideep4py, in a Python 3.7 worker process that also holds the arrays."""

import contextlib
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from refops.backends.intel64.arrays import Intel64Array, rearranged
from refops.backends.intel64.client import Step, living_worker
from refops.backends.intel64.kernels import NATIVES
from refops.backends.intel64.provision import check_interpreter, find_interpreter
from refops.device import Device
from refops.dtypes import float32
from refops.protocol import Backend


@dataclass(frozen=True)
class Intel64Backend:
    python: Path
    primitives = None
    natives = NATIVES

    def versions(self) -> dict[str, str]:
        return living_worker(self.python).evaluate(Step("versions"))

    def activate(self) -> AbstractContextManager[Any]:
        return contextlib.nullcontext()

    def upload(self, host: np.ndarray) -> Intel64Array:
        stored_as = "float32" if host.dtype == float32 else f"u{host.itemsize}"
        handle = living_worker(self.python).evaluate(Step("upload", host.shape, stored_as), send=host)
        return Intel64Array(handle, host.dtype)

    upload_strided = upload  # iDeep has no strides

    def download(self, array: Intel64Array) -> np.ndarray:
        host = np.empty(array.shape, array.dtype)
        array.handle.worker.evaluate(Step("download", array), receive=host)
        return host

    def duplicate(self, array: Intel64Array) -> Intel64Array:
        return rearranged("duplicate", array)

    def overwrite(self, dst: Intel64Array, src: Intel64Array) -> None:
        dst.evaluate("overwrite", dst.handle.key, src)


def device_count() -> int:
    check_interpreter(find_interpreter())
    return 1


def open_backend(device: Device) -> Backend:
    python = find_interpreter()
    check_interpreter(python)
    return Intel64Backend(python)
