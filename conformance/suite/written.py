"""Values as they are written: in a case file, and in a case's id."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.specs import Spec
from conformance.suite.dtypes import tensor_dtype
from conformance.suite.symbols import Point

_SLICE = re.compile(r"\s*(-?[0-9]+)?\s*:\s*(-?[0-9]+)?\s*(?::\s*(-?[0-9]+)?\s*)?")


def label(point: Point) -> str:
    """A point as it stands in a case's id."""
    return ",".join(f"{key}={id_text(point[key])}" for key in sorted(point))


def id_text(value: Any) -> str:
    """A value as it stands in a case's id."""
    if isinstance(value, list):
        return f"[{','.join(map(id_text, value))}]"
    if value is None or value == "None":
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value)


def literal(data: Any) -> np.ndarray:
    """Numbers as they are written in a case file. `nan`, `inf` and `-inf` need no dot."""
    try:
        values = np.array(data, np.float64)
    except (ValueError, TypeError, OverflowError):
        raise ValueError("literal data must be numbers, in lists of equal length") from None
    if np.equal(np.array(data, object), None).any():  # type: ignore[call-overload]
        raise ValueError("literal data has an empty place; write nan for NaN")
    return values


def attribute_values(spec: Spec, given: Mapping[str, Any]) -> dict[str, Any]:
    """The attributes as the op takes them."""
    values = {name: _tuples(value) for name, value in given.items()}
    if spec.name == "get_item" and "index" in given:
        items = given["index"]
        values["index"] = tuple(map(_index_item, items)) if isinstance(items, list) else _index_item(items)
    if spec.name == "cast" and "to" in given:
        values["to"] = tensor_dtype(given["to"])
    return values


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
