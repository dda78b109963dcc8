"""Uniting explanations that name one cause."""

from collections.abc import Iterable
from dataclasses import replace

from conformance.results.model import Condition, Explanation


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
    """Whether two explanations have one symptom, depend on the same settings, and share a failing value of each
    condition."""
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
