"""Checks on shapes and attributes. Each raises with what was expected and what came."""

import functools
import itertools
import math
import numbers
from typing import Any

import numpy as np

Shape = tuple[int, ...]


def integer(name: str, value: Any, least: int | None = None) -> int:
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, int | np.integer)):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    if least is not None and value < least:
        raise ValueError(f"{name} must be at least {least}, not {value}")
    return int(value)


def integers(name: str, value: Any, least: int | None = None) -> Shape:
    """One integer or a sequence of them, as a tuple."""
    if type(value) is tuple:
        for item in value:
            if type(item) is not int or (least is not None and item < least):
                break
        else:
            return value
    return tuple([integer(name, item, least) for item in (value if _is_sequence(value) else [value])])


def _is_sequence(value: Any) -> bool:
    return type(value) is not int and (isinstance(value, list | tuple | range) or np.ndim(value) == 1)


def per_axis(name: str, value: Any, rank: int, least: int) -> Shape:
    """An integer for each of `rank` axes, from one for all or one for each."""
    values = integers(name, value, least)
    if not _is_sequence(value):
        return values * rank
    if len(values) != rank:
        raise ValueError(f"{name} must be one integer or {rank} of them, not {value!r}")
    return values


def real(name: str, value: Any, least: float | None = None) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if least is not None and (math.isnan(value) or value < least):
        raise ValueError(f"{name} must be at least {least}, not {value}")
    return float(value)


def reals(*operands: Any, **attributes: Any) -> None:
    """The check of an op whose attributes are all numbers."""
    for name, value in attributes.items():
        real(name, value)


def flags(**attributes: Any) -> None:
    for name, value in attributes.items():
        if type(value) is not bool and not (isinstance(value, int | np.bool_) and value in (0, 1)):
            raise TypeError(f"{name} must be True or False, not {value!r}")


def axis_index(axis: Any, shape: Shape) -> int:
    """`axis` as a non-negative number."""
    if not -len(shape) <= integer("axis", axis) < len(shape):
        raise ValueError(f"axis {axis} is out of range for shape {shape}")
    return int(axis) % len(shape)


def axis_indices(axis: Any, shape: Shape) -> Shape:
    """`axis`, which is one axis, several, or None for all, as a tuple of non-negative axes."""
    if axis is None:
        return tuple(range(len(shape)))
    if type(axis) is int:
        return (axis_index(axis, shape),)
    axes = integers("axis", axis)
    if axes and not 0 <= min(axes) <= max(axes) < len(shape):
        axes = tuple([axis_index(item, shape) for item in axes])
    if len(set(axes)) != len(axes):
        raise ValueError(f"axes {axis} name one axis twice")
    return axes


def split_parts(x: Any, *, sections: Any, axis: int) -> list[slice]:
    """The part of the axis that each output of `split_axis` takes."""
    length = x.shape[axis_index(axis, x.shape)]
    if np.ndim(sections) == 0:
        count = integer("sections", sections, 1)
        if length % count:
            raise ValueError(f"axis {axis} of shape {x.shape} does not divide into {count} equal parts")
        sections = [length // count * part for part in range(1, count)]
    return [slice(*ends) for ends in itertools.pairwise([0, *integers("sections", sections), length])]


def has_axes(name: str, x: Any, least: int, most: float | None = None) -> None:
    """`x` has exactly `least` axes or, given `most`, a number in that range."""
    if not least <= x.ndim <= (most or least):
        expected = str(least) if most is None else f"at least {least}" if most == math.inf else f"{least} to {most}"
        raise ValueError(f"{name} must have {expected} axes, but has shape {x.shape}")


def has_shape(expected: Shape, why: str, **operands: Any) -> None:
    """Each operand that is present has the `expected` shape."""
    for name, x in operands.items():
        if x is not None and x.shape != expected:
            raise ValueError(f"{name} must have shape {expected} ({why}), but has {x.shape}")


@functools.lru_cache(256)
def broadcast_shape(*shapes: Shape) -> Shape:
    try:
        return np.broadcast_shapes(*shapes)
    except ValueError:
        raise ValueError(f"shapes {' and '.join(map(str, shapes))} do not broadcast") from None


def broadcastable(*operands: Any) -> None:
    """The check of an elementwise op."""
    first = operands[0].array.shape
    for x in operands:
        if x.array.shape != first:
            broadcast_shape(*[x.array.shape for x in operands])
            return
