"""Patterns over case ids."""

import fnmatch


def matches(pattern: str, case_id: str) -> bool:
    """Only `*` and `?` are special, since ids hold brackets. An entry's id matches every point of its sweep."""
    glob = pattern.replace("[", "[[]")
    return fnmatch.fnmatchcase(case_id, glob) or fnmatch.fnmatchcase(case_id, f"{glob}[[]*")
