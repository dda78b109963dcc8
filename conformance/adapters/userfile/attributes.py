"""A case's attributes as a user's function gets them, and which of them have their defaults."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any

from conformance.adapters.protocol import Interface
from conformance.case import HERE
from conformance.specs import Spec
from conformance.specs.shapes import axes_named

Shapes = Sequence[tuple[int, ...] | None]  # of each input, or None where it is absent


def attribute_values(interface: Interface, given: Mapping[str, Any], shapes: Shapes) -> dict[str, Any]:
    """Every attribute of the op, with per-axis ones as tuples."""
    values = {**interface.attributes, **given}
    if interface.spec and shapes[0] is not None:
        rank = len(shapes[0]) - 2
        per_axis = interface.spec.attributes_of("per_axis")
        values |= {name: (values[name],) * rank for name in per_axis if isinstance(values[name], int)}
    return values


def changed_attributes(interface: Interface, given: Mapping[str, Any], shapes: Shapes) -> list[str]:
    """The attributes whose values mean something other than their defaults."""
    values, defaults = attribute_values(interface, given, shapes), attribute_values(interface, {}, shapes)
    changed = [name for name in given if values[name] != defaults[name]]
    if interface.spec is None:
        return changed
    return [name for name in changed if not _means_default(interface.spec, name, values, shapes)]


def _means_default(spec: Spec, name: str, values: Mapping[str, Any], shapes: Shapes) -> bool:
    """Whether a value is the default spelt another way, as `axis=1` is `axis=-1` for a matrix."""
    value, default, x = values[name], spec.attributes[name], shapes[0] or ()
    if name in spec.attributes_of("device"):
        return bool(value == HERE)
    if value is None or default is inspect.Parameter.empty:
        return False
    if name == "axis":
        return sorted(axes_named(value, x)) == sorted(axes_named(default, x))
    return name in spec.means_default and spec.means_default[name](*shapes, **values)
