"""What a backend provides.

A backend's module has two functions, and both raise `DeviceUnavailable` with what is missing and how to get it:
`device_count() -> int` and `open_backend(device) -> Backend`. Dispatch has validated shapes, dtypes, devices and
attributes before anything here is called. Arrays may be empty, 0-d, strided, reversed or broadcast.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

import numpy as np

from refops.window import Window

Array: TypeAlias = Any  # a NumPy array, a CuPy array or a DeviceArray

# Takes an array or None for each differentiable output, and which inputs need a gradient.
# Returns an array, in that input's dtype, or None for each input.
Backward = Callable[[Sequence[Array | None], Sequence[bool]], Sequence[Array | None]]
Result = tuple[Any, Backward | None]  # of a native kernel: what the op returns, and its backward kernel
Refusal = Callable[..., str | None]


class Refused(Exception):
    """A native backward kernel declines these upstream gradients, for the reason given."""


class WorkerDied(RuntimeError):
    """The process that held a device's arrays has died, and they are lost. The next upload starts a new one."""


@dataclass(frozen=True)
class Native:
    """A kernel for a whole op. Both functions take the op's arrays by position and all its attributes by keyword.

    `forward` returns what the op returns, and a `Backward` or None. It calls `tracing.record_kernel` with the name of
    each kernel that it runs. `refuse` returns the reason why `forward` must not get these arguments, or None.
    """

    forward: Callable[..., Result]
    refuse: Refusal = lambda *arrays, **attributes: None
    differentiable: int | None = None  # how many leading outputs take a gradient, if not all


def guarded(refuse_arrays: Refusal, forward: Any, refuse: Refusal = Native.refuse, **options: Any) -> Native:
    """A `Native` that first asks `refuse_arrays`, which all kernels of a backend share, and then its own `refuse`."""
    return Native(forward, lambda *xs, **attributes: refuse_arrays(*xs) or refuse(*xs, **attributes), **options)


class Primitives(Protocol):
    """The kernels that every op can be built from. They compute half precision in float32 and round once."""

    @property
    def unconverted(self) -> Sequence[np.dtype]:
        """The formats that `cast` can only copy. The host converts from and to them."""

    def elementwise(self, name: str, *xs: Array) -> Array:
        """Broadcast `xs`, which share a dtype, and apply a function.

        On floats: negative, absolute, sign, exp, expm1, log, sqrt, tanh, sigmoid, softplus, erfc, divide, power,
        maximum (NaN propagates) and binade (the greatest normal power of two not above |x|, else the least one; 1 for
        zero, infinity and NaN). On floats and int64: add, subtract, multiply, and less, less_equal and equal, which
        give bool. On any dtype: where, whose first operand is bool.
        """

    def cast(self, x: Array, dtype: np.dtype) -> Array:
        """A new array of any supported dtype. Floats round to nearest even, and truncate to integers."""

    def reduce(self, name: str, x: Array, axes: tuple[int, ...]) -> Array:
        """The sum or max (NaN propagates) over sorted axes, which stay with size 1. Only a sum may be over nothing."""

    def argmax(self, x: Array, axis: int) -> Array:
        """The int64 position of the first maximum, or of the first NaN. The axis stays with size 1."""

    def cumsum(self, x: Array, axis: int) -> Array: ...

    def matmul(self, a: Array, b: Array) -> Array:
        """Both have two axes or more, and their leading axes broadcast."""

    def gather(self, x: Array, index: Array) -> Array:
        """`y[..., m] = x[..., index[..., m]]` for any dtype. The leading axes are equal, and index is int64."""

    def scatter_add(self, values: Array, index: Array, size: int) -> Array:
        """The adjoint of `gather`: `y[..., index[..., m]] += values[..., m]`, from zeros with a last axis of `size`."""

    def unfold(self, x: Array, window: Window, fill: float) -> Array:
        """`(N, C, *window.size)` to `(N, C, *window.ksize, *window.out)`, with `fill` for taps outside the input."""

    def fold(self, columns: Array, window: Window) -> Array:
        """The adjoint of `unfold`: add each tap to its place, and drop those outside."""

    def zeros(self, shape: tuple[int, ...], dtype: np.dtype) -> Array: ...

    def reshape(self, x: Array, shape: tuple[int, ...]) -> Array:
        """A view where the strides allow one. The shape has no -1."""

    def transpose(self, x: Array, axes: tuple[int, ...]) -> Array:
        """A view."""

    def broadcast_to(self, x: Array, shape: tuple[int, ...]) -> Array:
        """A view."""

    def slice(self, x: Array, slices: tuple[slice, ...]) -> Array:
        """A view, with one slice of any step for each axis."""


class Backend(Protocol):
    """One device. Transfers keep every bit, in every supported dtype."""

    @property
    def primitives(self) -> Primitives | None:
        """None where there are only native kernels: an op that those refuse is handed to the host."""

    @property
    def natives(self) -> Mapping[str, Native]:
        """By the op's name."""

    def versions(self) -> dict[str, str]:
        """The libraries and the hardware, for reports."""

    def activate(self) -> AbstractContextManager[Any]:
        """The context that kernels run in. Transfers need none."""

    def upload(self, host: np.ndarray) -> Array:
        """A new array on this device."""

    def upload_strided(self, host: np.ndarray) -> Array:
        """Like `upload`, but keeps the strides, offset and gap contents of `host` if the device has strides."""

    def download(self, array: Array) -> np.ndarray:
        """A new, writable host array."""

    def duplicate(self, array: Array) -> Array:
        """A new array on this device, from one on any device of the same kind."""

    def overwrite(self, dst: Array, src: Array) -> None:
        """Write into `dst` in place. Both are on this device, with one shape and dtype, and may overlap."""
