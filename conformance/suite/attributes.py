"""From attributes as YAML has them to the values that an op takes."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from conformance.dtypes import tensor_dtype
from conformance.specs import Spec

_SLICE = re.compile(r"\s*(-?[0-9]+)?\s*:\s*(-?[0-9]+)?\s*(?::\s*(-?[0-9]+)?\s*)?")


def attribute_values(spec: Spec, given: Mapping[str, Any]) -> dict[str, Any]:
    readers: dict[str | None, Callable[[Any], Any]] = {"subscript": _subscript, "dtype": tensor_dtype}
    return {name: readers.get(spec.attribute_kinds.get(name), _tuples)(value) for name, value in given.items()}


def _subscript(items: Any) -> Any:
    return tuple(map(_index_item, items)) if isinstance(items, list) else _index_item(items)


def _tuples(value: Any) -> Any:
    return None if value == "None" else tuple(map(_tuples, value)) if isinstance(value, list) else value


def _index_item(item: Any) -> Any:
    if not isinstance(item, str):
        return item
    if item in ("...", "None"):
        return Ellipsis if item == "..." else None
    if match := _SLICE.fullmatch(item):
        return slice(*(end and int(end) for end in match.groups()))
    raise ValueError(f"an index holds integers, slices such as '1:5:2', lists, null and '...', not {item!r}")
