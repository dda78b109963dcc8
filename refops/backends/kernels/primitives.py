"""The primitives of a device that has a launcher."""

from functools import partial

from refops.backends.kernels import elementwise, matmul, reduction, windows
from refops.backends.kernels.launcher import Launcher
from refops.backends.kernels.layout import Shape, packed_layout
from refops.protocol import Array


class KernelPrimitives:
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
