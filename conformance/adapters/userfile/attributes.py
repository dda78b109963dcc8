"""A case's attributes as a user's function gets them, and which of them have their defaults."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from conformance.adapters.protocol import Interface
from conformance.case import HERE
from conformance.specs import SPECS

Shapes = Sequence[tuple[int, ...] | None]  # of each input, or None where it is absent

_PER_AXIS = ("ksize", "stride", "pad", "pad_end", "dilate", "outsize")


def attribute_values(interface: Interface, given: Mapping[str, Any], shapes: Shapes) -> dict[str, Any]:
    """Every attribute of the op, with per-axis ones as tuples."""
    values = {**interface.attributes, **given}
    if interface.op in SPECS and shapes[0] is not None:
        rank = len(shapes[0]) - 2
        values |= {name: (values[name],) * rank for name in _PER_AXIS if isinstance(values.get(name), int)}
    return values


def changed_attributes(interface: Interface, given: Mapping[str, Any], shapes: Shapes) -> list[str]:
    """The attributes whose values mean something other than their defaults."""
    values, defaults = attribute_values(interface, given, shapes), attribute_values(interface, {}, shapes)
    changed = [name for name in given if values[name] != defaults[name]]
    if interface.op not in SPECS:
        return changed
    return [name for name in changed if not _means_default(name, values, defaults[name], shapes)]


def _means_default(name: str, values: Mapping[str, Any], default: Any, shapes: Shapes) -> bool:
    value, shape = values[name], shapes[0] or ()
    if name == "dst":
        return bool(value == HERE)
    if value is None or default is inspect.Parameter.empty:
        return False
    match name:
        case "axis":
            return sorted(_axes(value, shape)) == sorted(_axes(default, shape))
        case "axes":
            return _axes(value, shape) == _axes(None, shape)[::-1]
        case "pad_end":
            return bool(value == values["pad"])
        case "stride":
            return default is None and value == values["ksize"]
        case "scale":
            return shape[-1] > 0 and value == shape[-1] ** -0.5
        case "outsize":
            axes = zip(
                shape[2:], (shapes[1] or ())[2:], values["stride"], values["dilate"], values["pad"], strict=False
            )
            return bool(value == tuple(s * (n - 1) + d * (k - 1) + 1 - 2 * p for n, k, s, d, p in axes))
    return False


def _axes(axis: Any, shape: tuple[int, ...]) -> list[int]:
    if axis is None:
        return list(range(len(shape)))
    return [item + len(shape) * (item < 0) for item in np.atleast_1d(axis).tolist()]
