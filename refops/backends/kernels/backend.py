"""The backend for CuPy and OpenCL alike. A `Launcher` hides the difference."""

from dataclasses import replace
from functools import partial

import numpy as np

from refops.backends.kernels import depthwise, elementwise, matmul, normalization, recurrent, reduction, windows
from refops.backends.kernels.elementwise import assign, cast, packed
from refops.backends.kernels.launcher import Launcher
from refops.backends.kernels.layout import Layout, Shape, packed_layout
from refops.backends.strided import span_of
from refops.device import DeviceUnavailable, backend_of, device_of
from refops.dtypes import SMALL_FLOATS
from refops.protocol import Array, Native

# Each `forward` takes a launcher before the op's arguments. A backend binds its own.
_NATIVES = {
    "lstm": Native(recurrent.lstm),
    "slstm": Native(recurrent.slstm),
    "max_pooling_2d": Native(windows.max_pooling_2d, differentiable=1),
    "average_pooling_2d": Native(windows.average_pooling_2d),
    "convolution_2d": Native(depthwise.convolution_2d, depthwise.refuse),
    "batch_normalization": Native(normalization.batch_normalization, normalization.refuse, differentiable=1),
    "local_response_normalization": Native(normalization.local_response_normalization, normalization.refuse),
}


class KernelPrimitives:
    unconverted = SMALL_FLOATS

    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        self.elementwise = partial(elementwise.elementwise, launcher)
        self.cast = partial(elementwise.cast, launcher)
        self.gather = partial(elementwise.gather, launcher)
        self.zeros = partial(elementwise.zeros, launcher)
        self.reduce = partial(reduction.reduce, launcher)
        self.argmax = partial(reduction.argmax, launcher)
        self.cumsum = partial(reduction.cumsum, launcher)
        self.scatter_add = partial(reduction.scatter_add, launcher)
        self.matmul = partial(matmul.matmul, launcher)
        self.unfold = partial(windows.unfold, launcher)
        self.fold = partial(windows.fold, launcher)

    def reshape(self, x: Array, shape: Shape) -> Array:
        if layout := self._launcher.layout(x).reshaped(shape):
            return self._launcher.view(x, layout)
        return self._launcher.view(self.cast(x, x.dtype), packed_layout(shape))

    def transpose(self, x: Array, axes: Shape) -> Array:
        return self._launcher.view(x, self._launcher.layout(x).take(axes))

    def broadcast_to(self, x: Array, shape: Shape) -> Array:
        return self._launcher.view(x, self._launcher.layout(x).broadcast(shape))

    def slice(self, x: Array, slices: tuple[slice, ...]) -> Array:
        return self._launcher.view(x, self._launcher.layout(x).sliced(slices))


class KernelBackend:
    def __init__(self, launcher: Launcher) -> None:
        self.launcher = launcher
        self.versions, self.activate = launcher.versions, launcher.activate
        self.primitives = KernelPrimitives(launcher)
        self.natives = {name: replace(k, forward=partial(k.forward, launcher)) for name, k in _NATIVES.items()}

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
        source = backend_of(device_of(array))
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
            if 0 in (strides := self.launcher.layout(dst).strides):  # dst is broadcast: write only the last value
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
