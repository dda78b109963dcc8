"""Telling whether two failures, or two explanations, are alike."""

import re
from collections.abc import Iterable
from dataclasses import replace

from conformance.results.model import Condition, Explanation, Result

VALUES, IMPRECISE, SHAPE = "wrong values", "imprecise values", "wrong shape"
HANG, GIVEN_UP = "timed out", "not run"  # how these symptoms begin

_NUMBERS = re.compile(r"[(\[][-\d, ]*[)\]]|0x[0-9a-f]+|(?<![A-Za-z_:\d])-?\d+(\.\d+)?(e[-+]?\d+)?")
_PLACE = re.compile(r"(\w+): .* \(at (.+?:\d+)", re.DOTALL)


def symptom(result: Result) -> str:
    """How a check failed, without what varies from case to case."""
    reason = (result.reason or "").removeprefix("in the generic body: ")
    if result.verdict == "crash":
        return _NUMBERS.sub("#", re.split(r" in " if reason.startswith(HANG) else ", after printing", reason)[0])
    if result.error_map is not None or re.match(r"[^\s:]+ = ", reason):
        return IMPRECISE if "; behaves like " in reason else VALUES
    if wrong := re.match(r"[^\s:]+ has (shape|dtype) ", reason):
        return f"wrong {wrong[1]}"
    if raised := _PLACE.match(reason):
        return f"{raised[1]} at {raised[2]}"
    return _NUMBERS.sub("#", reason)[:200]


def fold(explanations: Iterable[Explanation]) -> tuple[Explanation, ...]:
    """Unites those that name one cause, as the shards of a run do. The first keeps its example and its file."""
    folded: list[Explanation] = []
    for explanation in explanations:
        for at, earlier in enumerate(folded):
            if _are_alike(earlier, explanation):
                folded[at] = _united(earlier, explanation)
                break
        else:
            folded.append(explanation)
    return tuple(folded)


def in_order(values: Iterable[str]) -> tuple[str, ...]:
    """Numbers by size, and then the rest by name."""
    return tuple(sorted(values, key=lambda value: (not value.isdecimal(), len(value) * value.isdecimal(), value)))


def _are_alike(a: Explanation, b: Explanation) -> bool:
    """They must depend on the same settings, and fail at some same value of everything on which both depend."""
    if (a.backend, a.op, a.symptom) != (b.backend, b.op, b.symptom):
        return False
    if not a.conditions and not b.conditions:
        return a.members[0][1] == b.members[0][1] and bool(a.exceptions) == bool(b.exceptions)
    settings = [{condition.name for condition in found.conditions if not condition.is_size} for found in (a, b)]
    shared = _shared(a, b)
    return settings[0] == settings[1] and bool(shared) and all(set(x.fails) & set(y.fails) for x, y in shared)


def _united(a: Explanation, b: Explanation) -> Explanation:
    conditions = []
    for x, y in _shared(a, b):
        fails = {*x.fails, *y.fails}
        if (passes := {*x.passes, *y.passes} - fails) or not x.passes:
            conditions.append(replace(x, fails=in_order(fails), passes=in_order(passes)))
    return replace(
        a,
        members=tuple(dict.fromkeys(a.members + b.members)),
        conditions=tuple(conditions),
        indifferent=tuple(name for name in a.indifferent if name in b.indifferent),
        exceptions=0 if a.exceptions == b.exceptions == 0 and len(conditions) == len(a.conditions) else None,
        only_in=tuple(sorted({*a.only_in, *b.only_in})) if a.only_in and b.only_in else (),
    )


def _shared(a: Explanation, b: Explanation) -> list[tuple[Condition, Condition]]:
    return [(x, y) for x in a.conditions for y in b.conditions if x.name == y.name]
