"""Sizes that are written with symbols, as in `4*N+1`."""

import math
import re
from collections.abc import Mapping
from typing import Any

Point = Mapping[str, Any]

SYMBOL = re.compile(r"[A-Z][A-Z0-9_]*")


def size_at(size: int | str, point: Point) -> int:
    """A size: a number, or a sum of products of numbers and symbols."""
    if isinstance(size, int):
        return size
    if type(point.get(size)) is int and SYMBOL.fullmatch(size):
        return point[size]
    terms = size.replace(" ", "").replace("-", "+-1*").removeprefix("+").split("+")
    return sum(math.prod(_factor(factor, size, point) for factor in term.split("*")) for term in terms)


def with_sizes(value: Any, point: Point) -> Any:
    """An attribute, with each size symbol in it replaced by its size."""
    if isinstance(value, list):
        return [with_sizes(item, point) for item in value]
    return point.get(value, value) if isinstance(value, str) and SYMBOL.fullmatch(value) else value


def _factor(text: str, size: str, point: Point) -> int:
    if re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text)
    if not SYMBOL.fullmatch(text):
        raise ValueError(f"a size is a whole number, or upper-case symbols as in N or 4*N+1, not {size!r}")
    if text not in point:
        raise ValueError(f"the size symbol {text} has no values; give them under sweep")
    if type(point[text]) is not int:
        raise ValueError(f"the size {text} must be a whole number, not {point[text]!r}")
    return point[text]
