"""Ops that move or convert data, and compute nothing."""

import itertools
import math
from typing import Any

import numpy as np

from conformance.dtypes import FORMATS
from conformance.specs.contract import Array, Device, DType, Mask, Subscript, spec
from conformance.specs.notation import unspecified
from conformance.specs.shapes import Shape, axes_named, broadcast_size, integers


def _shape_size(x: Shape, *, shape: Any) -> int:
    return math.prod(max(size, 1) for size in integers(shape))


def _selection_size(x: Shape, *, index: Any) -> int:
    items = index if isinstance(index, tuple) else (index,)
    lists = [np.shape(item) for item in items if isinstance(item, list)]
    taken = [item for item in items if item is not None]
    if Ellipsis in taken:
        at = taken.index(Ellipsis)
        taken[at : at + 1] = [slice(None)] * (len(x) - len(taken) + 1)
    kept = (size for size, item in itertools.zip_longest(x, taken) if not isinstance(item, list | int))
    return broadcast_size(*lists) * math.prod(kept)


@spec(moves_data=True)
def copy(x: Array, dst: Device) -> Array:
    """The same values on the device `dst`. The gradient returns to the source device."""
    return x.copy()


@spec(moves_data=True, also_called=("cat",))
def concat(*xs: Array, axis: int = 0) -> Array:
    """The operands, one after another along `axis`."""
    return np.concatenate(xs, axis)


@spec(
    moves_data=True,
    returns_tuple=True,
    largest_array=lambda x, sections, axis: sections if type(sections) is int else 0,
)
def split_axis(x: Array, *, sections: int | tuple[int, ...], axis: int = 0) -> tuple[Array, ...]:
    """`sections` is a count of equal parts or a list of cut points. The result is always a tuple."""
    return tuple(np.split(x, sections, axis))


@spec(moves_data=True, largest_array=_shape_size)
def reshape(x: Array, *, shape: int | tuple[int, ...]) -> Array:
    """In row-major order, whatever the strides of x. One size may be -1."""
    return x.reshape(shape)


@spec(moves_data=True, means_default={"axes": lambda x, axes: axes_named(axes, x) == axes_named(None, x)[::-1]})
def transpose(x: Array, *, axes: tuple[int, ...] | None = None) -> Array:
    """Axis i of the result is axis `axes[i]` of x. By default the axes are reversed."""
    return np.transpose(x, axes)


@spec(moves_data=True, largest_array=_shape_size)
def broadcast_to(x: Array, *, shape: int | tuple[int, ...]) -> Array:
    """By NumPy's rules. The gradient is summed back."""
    return np.broadcast_to(x, shape)


@spec(moves_data=True, largest_array=_selection_size)
def get_item(x: Array, *, index: Subscript) -> Array:
    """By NumPy's rules. The gradients of an element that is taken several times add up."""
    return x[index]


@spec(moves_data=True, largest_array=broadcast_size)
def where(condition: Mask, a: Array, b: Array) -> Array:
    """All three broadcast. What is not chosen has no effect, even if it is NaN."""
    return np.where(condition, a, b)


@spec
def cast(x: Array, *, to: DType) -> Array:
    """To a float dtype, rounds to nearest even. To an integer dtype, truncates toward zero and has no gradient.

    The integer made of a NaN, or of a value out of its range, is unspecified.
    """
    dtype = np.dtype(FORMATS[to].dtype if to in FORMATS else to)
    if dtype.kind not in "iu":
        return x.astype(dtype)
    fits = (np.trunc(x) >= float(np.iinfo(dtype).min)) & (x < float(np.iinfo(dtype).max + 1))
    return unspecified(x.astype(dtype), ~fits)
