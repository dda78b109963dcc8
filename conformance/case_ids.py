"""Case ids, such as `softmax/axes[N=7,axis=0]`: how they are spelt, and the patterns that match them."""

import fnmatch
from collections.abc import Mapping
from typing import Any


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
    glob = pattern.replace("[", "[[]")
    return fnmatch.fnmatchcase(case_id, glob) or fnmatch.fnmatchcase(case_id, f"{glob}[[]*")


def may_match(pattern: str, entry_id: str) -> bool:
    """Whether the pattern could match a case of that entry, judged by what stands before its first wildcard."""
    start = pattern.replace("?", "*").partition("*")[0]
    return start.startswith(entry_id) or entry_id.startswith(start)
