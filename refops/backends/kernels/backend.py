"""A whole backend, from a launcher."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

import numpy as np

from refops.backends.kernels import depthwise, normalization, recurrent, windows
from refops.backends.kernels.elementwise import assign, cast, packed
from refops.backends.kernels.launcher import Launcher
from refops.backends.kernels.layout import Layout
from refops.backends.kernels.primitives import KernelPrimitives
from refops.backends.strided import span_of
from refops.device import DeviceUnavailable, array_device, backend_of
from refops.protocol import Array, Native


class KernelBackend:
    def __init__(self, launcher: Launcher) -> None:
        self.launcher = launcher
        self.primitives = KernelPrimitives(launcher)
        self.natives: Mapping[str, Native] = {
            "lstm": Native(partial(recurrent.lstm, launcher)),
            "slstm": Native(partial(recurrent.slstm, launcher)),
            "max_pooling_2d": Native(partial(windows.max_pooling_2d, launcher), differentiable=1),
            "average_pooling_2d": Native(partial(windows.average_pooling_2d, launcher)),
            "convolution_2d": Native(partial(depthwise.convolution_2d, launcher), depthwise.refuse),
            "batch_normalization": Native(
                partial(normalization.batch_normalization, launcher), normalization.refuse, differentiable=1
            ),
            "local_response_normalization": Native(
                partial(normalization.local_response_normalization, launcher), normalization.refuse
            ),
        }

    def versions(self) -> dict[str, str]:
        return self.launcher.versions()

    def activate(self) -> AbstractContextManager[Any]:
        return self.launcher.activate()

    def upload(self, host: np.ndarray) -> Array:
        with self.activate():
            return self.launcher.upload(np.asarray(host, order="C"))

    def upload_strided(self, host: np.ndarray) -> Array:
        memory, offset, strides = span_of(host)
        with self.activate():
            return self.launcher.view(self.launcher.upload(memory), Layout(host.shape, strides, offset))

    def download(self, array: Array) -> np.ndarray:
        with self.activate():
            return self.launcher.download(packed(self.launcher, array))

    def duplicate(self, array: Array) -> Array:
        source = backend_of(array_device(array))
        assert isinstance(source, KernelBackend)
        with source.activate():
            if source.launcher.device == self.launcher.device:
                return cast(self.launcher, array, array.dtype)
            array = packed(source.launcher, array)
        with self.activate():
            return self.launcher.receive(array, source.launcher)

    def overwrite(self, dst: Array, src: Array) -> None:
        with self.activate():
            if self.launcher.may_overlap(dst, src):
                src = cast(self.launcher, src, src.dtype)
            if 0 in (strides := self.launcher.layout(dst).strides):  # threads would race: let the last one win
                last = tuple(slice(None) if stride else slice(-1, None) for stride in strides)
                dst, src = self.primitives.slice(dst, last), self.primitives.slice(src, last)
            assign(self.launcher, dst, src)

    def self_test(self, advice: str) -> None:
        """Raise `DeviceUnavailable` unless a kernel compiles, runs and gives the right answer."""
        expected = np.arange(1, 301, dtype=np.float32)[::-1]
        failure = f"{self.launcher.device} failed its self-test"
        try:
            found = self.download(self.upload_strided(expected))
        except Exception as error:  # compilers, drivers and loaders share no narrower class
            raise DeviceUnavailable(f"{failure} with {type(error).__name__}: {error}; {advice}") from error
        if not np.array_equal(found, expected):
            raise DeviceUnavailable(f"{failure}: a kernel returned wrong values; {advice}")
