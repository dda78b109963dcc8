"""Giving a formula's results the names by which a user knows them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from conformance.results.model import Result

_RESULT = re.compile(r"\by(\[\d+\])?")


def renamed(result: Result, names: Sequence[str | None]) -> Result:
    """A formula calls its results `y`, or `y[0]`, `y[1]` and so on. Each takes its name, unless that is None."""

    def name_of(match: re.Match[str]) -> str:
        if len(names) == 1:
            return (names[0] or "y") + (match[1] or "")
        return (match[1] and names[int(match[1][1:-1])]) or match[0]

    failure = result.failure and replace(result.failure, subject=_RESULT.sub(name_of, result.failure.subject))
    errors = result.error_map and replace(result.error_map, tensor=_RESULT.sub(name_of, result.error_map.tensor))
    reason = failure.message if failure else result.reason and _RESULT.sub(name_of, result.reason)
    return replace(result, reason=reason, failure=failure, error_map=errors)
