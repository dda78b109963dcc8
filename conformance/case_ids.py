"""Case ids, such as `softmax/axes[N=7,axis=0]`: how they are spelt, and the patterns that match them."""

import fnmatch
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)

TRANSFER_OP = "copy"  # the transfer routes are selected with this op


def label(point: Mapping[str, Any]) -> str:
    """A point as it stands in a case's id."""
    return ",".join(f"{key}={id_text(point[key])}" for key in sorted(point))


def id_text(value: Any) -> str:
    """A value as it stands in a case's id."""
    if isinstance(value, list):
        return f"[{','.join(map(id_text, value))}]"
    if value is None or value == "None":
        return "null"
    return str(value).lower() if isinstance(value, bool) else str(value)


def matches(pattern: str, case_id: str) -> bool:
    """Only `*` and `?` are special, since ids hold brackets. An entry's id matches every point of its sweep."""
    if _fixed_start(pattern) == pattern:  # fnmatch would compile a regular expression for each
        return case_id == pattern or case_id.startswith(f"{pattern}[")
    glob = pattern.replace("[", "[[]")
    return fnmatch.fnmatchcase(case_id, glob) or fnmatch.fnmatchcase(case_id, f"{glob}[[]*")


def may_match(pattern: str, entry_id: str) -> bool:
    """Whether the pattern could match a case of that entry, judged by what stands before its first wildcard."""
    start = _fixed_start(pattern)
    return start.startswith(entry_id) or entry_id.startswith(start)


def spells_out(pattern: str, entry_id: str) -> bool:
    """Whether the pattern has the entry's whole id, and so cannot have matched it by chance."""
    return pattern == entry_id or pattern.startswith(f"{entry_id}[")


class PatternIndex(Generic[Item]):
    """Items that are listed under patterns. An id is tried only against the patterns that begin as it does."""

    def __init__(self, listed: Iterable[tuple[str, Item]]) -> None:
        self._by_start: dict[str, list[tuple[str, Item]]] = defaultdict(list)
        for pattern, item in listed:
            self._by_start[_fixed_start(pattern)].append((pattern, item))
        self._lengths = set(map(len, self._by_start))

    def find(self, case_id: str) -> set[Item]:
        starts = {case_id[:length] for length in self._lengths} & self._by_start.keys()
        return {item for start in starts for pattern, item in self._by_start[start] if matches(pattern, case_id)}


def _fixed_start(pattern: str) -> str:
    return pattern.replace("?", "*").partition("*")[0]
