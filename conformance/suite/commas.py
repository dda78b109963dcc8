"""Refusing a list without its commas. YAML reads `[8 16 4]` as one string, which must not pass for one value."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from conformance.suite.document import Document, Place

_NUMBER = re.compile(r"[-+]?(\.?(inf|nan)|[0-9_.]+(e[-+]?[0-9]+)?)", re.IGNORECASE)
_GAP = re.compile(r"(?<=[\w.\]])\s+(?=[\w.@])")  # not beside an operator, as in `4 * N + 1`


def check_commas(document: Document, may_hold_spaces: Callable[[Place, str], bool]) -> None:
    """`may_hold_spaces` says whether the text at a place is one value, such as a name or a path."""
    for place, text in _strings(document.data, ()):
        items = text.split() if is_numbers(text) else _GAP.split(text)
        if len(items) > 1 and not may_hold_spaces(place, text):
            raise document.error(place, f"a comma is missing in {text[:80]!r}; write [{', '.join(items)[:120]}]")


def is_numbers(text: str) -> bool:
    return all(map(_NUMBER.fullmatch, text.split()))


def _strings(data: Any, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(data, str):
        yield place, data
    elif isinstance(data, dict | list):
        for step, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _strings(item, (*place, step))
