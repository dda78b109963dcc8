"""Ops that move or convert data, and compute nothing."""

from typing import Any

import ml_dtypes
import numpy as np

from conformance.specs.contract import Array, Mask, spec
from conformance.specs.notation import unspecified


@spec(moves_data=True)
def copy(x: Array, dst: str) -> Array:
    """The same values on the device `dst`. The gradient returns to the source device."""
    return x.copy()


@spec(moves_data=True)
def concat(*xs: Array, axis: int = 0) -> Array:
    """The operands, one after another along `axis`."""
    return np.concatenate(xs, axis)


@spec(moves_data=True)
def split_axis(x: Array, *, sections: int | tuple[int, ...], axis: int = 0) -> tuple[Array, ...]:
    """`sections` is a count of equal parts or a list of cut points. The result is always a tuple."""
    return tuple(np.split(x, sections, axis))


@spec(moves_data=True)
def reshape(x: Array, *, shape: int | tuple[int, ...]) -> Array:
    """In row-major order, whatever the strides of x. One size may be -1."""
    return x.reshape(shape)


@spec(moves_data=True)
def transpose(x: Array, *, axes: tuple[int, ...] | None = None) -> Array:
    """Axis i of the result is axis `axes[i]` of x. By default the axes are reversed."""
    return np.transpose(x, axes)


@spec(moves_data=True)
def broadcast_to(x: Array, *, shape: int | tuple[int, ...]) -> Array:
    """By NumPy's rules. The gradient is summed back."""
    return np.broadcast_to(x, shape)


@spec(moves_data=True)
def get_item(x: Array, *, index: Any) -> Array:
    """By NumPy's rules. The gradients of an element that is taken several times add up."""
    return x[index]


@spec(moves_data=True)
def where(condition: Mask, a: Array, b: Array) -> Array:
    """All three broadcast. What is not chosen has no effect, even if it is NaN."""
    return np.where(condition, a, b)


@spec
def cast(x: Array, *, to: Any) -> Array:
    """To a float dtype, rounds to nearest even. To an integer dtype, truncates toward zero and has no gradient.

    The integer made of a NaN, or of a value out of its range, is unspecified.
    """
    dtype = np.dtype(ml_dtypes.bfloat16 if isinstance(to, str) and to == "bfloat16" else to)
    if dtype.kind not in "iu":
        return x.astype(dtype)
    fits = (np.trunc(x) >= float(np.iinfo(dtype).min)) & (x < float(np.iinfo(dtype).max + 1))
    return unspecified(x.astype(dtype), ~fits)
