"""What a device library must do for the kernels, and the cache of compiled kernels."""

import functools
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

import numpy as np

from refops.backends.kernels.layout import Layout, Shape
from refops.backends.kernels.source import GROUP, Program, program_with
from refops.backends.kernels.walk import walks_over
from refops.device import Device
from refops.protocol import Array

# Takes the number of work groups, and the arguments: device arrays, ints (as 64 bits) and structs from `struct_of`.
Kernel = Callable[[int, Sequence[Any]], None]


class Launcher(Hashable, Protocol):
    """One device's memory and compiler. All but `activate` and `versions` run inside `activate()`."""

    device: Device
    is_cpu: bool  # if so, `compile` must add `Program.cpu_text`

    def versions(self) -> dict[str, str]: ...

    def activate(self) -> AbstractContextManager[Any]: ...

    def compile(self, program: Program) -> Callable[[str], Kernel]:
        """A function that finds the program's kernels by name."""

    def empty(self, shape: Shape, dtype: np.dtype) -> Array:
        """A new packed (C-contiguous) array."""

    def layout(self, x: Array) -> Layout: ...

    def view(self, x: Array, layout: Layout) -> Array:
        """A view of the memory of `x`, in a layout that was derived from `layout(x)`."""

    def may_overlap(self, a: Array, b: Array) -> bool: ...

    def upload(self, host: np.ndarray) -> Array:
        """A packed array, from a C-contiguous one."""

    def download(self, x: Array) -> np.ndarray:
        """A host array, from a packed one."""

    def receive(self, x: Array, source: Any) -> Array:
        """A copy of a packed array that another launcher of this class holds."""

    def vendor_matmul(self, dtype: np.dtype) -> Callable[[Array, Array], Array] | None:
        """A library's product in full float32 or float64, for operands that are packed or transposed, and not empty."""


@functools.cache
def _compiled(launcher: Launcher, program: Program) -> Callable[[str], Kernel]:
    return launcher.compile(program)


@functools.cache
def _kernel(launcher: Launcher, name: str, dtype: np.dtype | None, on_cpu: bool) -> Kernel:
    program = program_with(name, dtype)
    return _compiled(launcher, program)(f"cpu_{name}" if on_cpu and name in program.cpu_kernels else name)


def clear_kernel_cache() -> None:
    """Forget the kernels that this process has compiled. CuPy's and the OpenCL runtime's caches on disk remain."""
    _kernel.cache_clear()
    _compiled.cache_clear()


def launch(
    launcher: Launcher, kernel: str, dtype: np.dtype | None, threads: int, *arguments: Any, shared: bool = False
) -> None:
    """Run a kernel on at least that many threads. The kernels of movement.c have no dtype.

    A CPU runs its own variant of the kernel if there is one, unless `shared` is set.
    """
    if threads:
        _kernel(launcher, kernel, dtype, launcher.is_cpu and not shared)(-(-threads // GROUP), arguments)


def launch_over(
    launcher: Launcher, kernel: str, dtype: np.dtype | None, layouts: Sequence[Layout], *arguments: Any, lanes: int = 1
) -> None:
    """Run a kernel whose first argument is a `Walk`, with `lanes` threads for each element of the first layout."""
    for walk in walks_over(layouts[0].shape, *layouts):
        launch(launcher, kernel, dtype, walk.places * lanes, walk.struct, *arguments)
