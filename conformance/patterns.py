"""Patterns over case ids."""

import fnmatch


def matches(pattern: str, case_id: str) -> bool:
    """Only `*` and `?` are special, since ids hold brackets. An entry's id matches every point of its sweep."""
    glob = pattern.replace("[", "[[]")
    return fnmatch.fnmatchcase(case_id, glob) or fnmatch.fnmatchcase(case_id, f"{glob}[[]*")


def may_match(pattern: str, entry_id: str) -> bool:
    """Whether the pattern could match a case of that entry, judged by what stands before its first wildcard."""
    start = pattern.replace("?", "*").partition("*")[0]
    return start.startswith(entry_id) or entry_id.startswith(start)
