"""What changed between two reports."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from conformance.errors import UsageError
from conformance.reporting.calls import reason_lines
from conformance.reporting.provenance import differences
from conformance.reporting.quoting import printable
from conformance.results.failures import counted
from conformance.results.model import KINDS, Check, Report

GROWTH_FACTOR, GROWTH_STEP = 1.5, 0.05  # a score has grown when it has risen by both
_MOST_EXAMPLES = 3
_FAILING = ("fail", "crash")
_WRONG = (*_FAILING, "known")


class Kind(Enum):
    NEW_FAILURE = "new failures"
    LOST = "lost coverage"
    GREW = "scores that grew"
    HIDDEN = "failures no longer checked"
    FIX = "fixes"


@dataclass(frozen=True)
class State:
    """How one check ended in one report."""

    verdict: str
    score: float | None = None
    reason: str | None = None


@dataclass(frozen=True)
class Change:
    kind: Kind
    group: str  # the backend and the op, the pair and the op, or the transfers
    name: str
    old: State
    new: State


_ABSENT = State("absent")
_States = dict[tuple[str, str], State]


def compare(old: Report, new: Report) -> list[Change]:
    if old.kind != new.kind:
        raise UsageError(f"cannot compare {KINDS[old.kind]} with {KINDS[new.kind]}")
    if _is_renamed(old, new):
        old = replace(old, results=tuple(replace(result, backend=new.backends[0].name) for result in old.results))
    before, after = _states(old), _states(new)
    changes = []
    for key in sorted(before.keys() | after.keys()):
        states = before.get(key, _ABSENT), after.get(key, _ABSENT)
        if kind := _kind(*states):
            changes.append(Change(kind, *key, *states))
    return [*changes, *_pair_changes(old, new)]


def _is_renamed(old: Report, new: Report) -> bool:
    """Two candidates for one reference are compared whatever their names."""
    are_single = old.kind == "check" and len(old.backends) == len(new.backends) == 1
    return are_single and old.backends[0].name != new.backends[0].name


def regressed(changes: list[Change]) -> bool:
    return any(change.kind in (Kind.NEW_FAILURE, Kind.LOST) for change in changes)


def _kind(old: State, new: State) -> Kind | None:
    if (new.verdict in _FAILING and old.verdict not in _FAILING) or (old.verdict, new.verdict) == ("pass", "known"):
        return Kind.NEW_FAILURE
    if old.verdict in _WRONG and new.verdict not in _WRONG:
        return Kind.FIX if new.verdict == "pass" else Kind.HIDDEN
    if old.verdict != "pass":
        return None
    if new.verdict != "pass":
        return Kind.LOST
    if old.score is None or new.score is None:
        return None
    return Kind.GREW if new.score >= max(old.score * GROWTH_FACTOR, old.score + GROWTH_STEP) else None


def _states(report: Report) -> _States:
    states = {}
    for result in report.results:
        state = State(result.verdict, result.score, result.reason and reason_lines(report, result)[0])
        states[f"{result.backend}  {result.op}", f"{result.case} {result.check}"] = state
    for route in report.transfers:
        state = State("fail" if route.failed else "pass", reason=next(iter(route.failures), None))
        states["transfers", f"{route.source} to {route.target}"] = state
    return states


def _pair_changes(old: Report, new: Report) -> Iterator[Change]:
    """Changes in how pairs agree, leaving out cases that are already listed for one of the two backends."""
    before, after = _disagreements(old), _disagreements(new)
    answered = {(r.backend, r.case, r.check) for r in new.results if r.verdict in ("pass", "inconclusive")}
    blamed = {(r.backend, r.case, r.check) for r in old.results if r.verdict in _WRONG}
    for key in sorted(before ^ after):
        backends, op, case, check = key
        sides = {(name, case, check) for name in backends}
        names = f"{' and '.join(backends)}  {op}", f"{case} {check}"
        if sides <= answered and key in after:
            yield Change(Kind.NEW_FAILURE, *names, State("no disagreement"), State("disagree"))
        elif sides <= answered and not sides & blamed:
            yield Change(Kind.FIX, *names, State("disagree"), State("agree"))


def _disagreements(report: Report) -> set[tuple[tuple[str, ...], str, str, Check]]:
    return {(tuple(sorted(p.backends)), p.op, case, p.check) for p in report.pairs for case in p.failures}


def diff_lines(old: Report, new: Report, changes: list[Change]) -> Iterator[str]:
    """Each kind of change by backend and op, with a few examples of each, and then the verdict."""
    totals = []
    for kind in Kind:
        if found := [change for change in changes if change.kind is kind]:
            totals.append(f"{kind.value} {len(found):,}")
            yield from (f"{kind.value}: {len(found):,}", *map(printable, _grouped(found)), "")
    yield from (printable(f"note: {note}") for note in _notes(old, new))
    yield f"{'REGRESSION' if regressed(changes) else 'NO REGRESSION'}: {', '.join(totals) or 'nothing changed'}"


def _grouped(changes: list[Change]) -> Iterator[str]:
    groups = defaultdict(list)
    for change in changes:
        groups[f"{change.group}  {change.old.verdict} -> {change.new.verdict}"].append(change)
    for title, members in groups.items():
        yield f"  {title}   {counted(len(members), 'check')}"
        for change in sorted(members, key=lambda change: -(change.new.score or 0))[:_MOST_EXAMPLES]:
            grew = change.kind is Kind.GREW
            detail = f"{change.old.score:.2g} -> {change.new.score:.2g}" if grew else change.new.reason
            yield f"    {change.name}: {detail}" if detail else f"    {change.name}"
        if len(members) > _MOST_EXAMPLES:
            yield f"    and {len(members) - _MOST_EXAMPLES:,} more"


def _notes(old: Report, new: Report) -> Iterator[str]:
    for setting in ("seed", "suite", "native"):
        if (before := getattr(old, setting)) != (after := getattr(new, setting)):
            yield f"{setting} was {before} and is {after}"
    for age, report, other in (("old", old, new), ("new", new, old)):
        if not report.complete:
            yield f"the {age} run did not finish"
        others = {backend.name for backend in other.backends}
        if not _is_renamed(old, new):
            yield from (f"only the {age} run has {b.name}" for b in report.backends if b.name not in others)
    if _is_renamed(old, new):
        yield f"the old check is of {old.backends[0].name}, and the new one of {new.backends[0].name}"
    if old.kind != "run":
        then, now = _circumstances(old), _circumstances(new)
        yield from (f"{name} was {then[name]} and is {now[name]}" for name in then if then[name] != now[name])
    yield from differences(old, new)
    versions = {backend.name: backend.versions for backend in old.backends}
    for backend in new.backends:
        for name, version in backend.versions.items():
            if (before := versions.get(backend.name, {}).get(name, version)) != version:
                yield f"{backend.name}: {name} was {before} and is {version}"


def _circumstances(report: Report) -> dict[str, str]:
    """What may differ between two checks or audits whose ids are the same."""
    judged = [result for result in report.results if result.verdict != "unsupported"]
    return {
        "dtype": ", ".join(sorted({result.dtype for result in report.results})) or "none",
        "precision": ", ".join(sorted({result.precision for result in judged})) or "none",
        "the number of calls not judged": f"{sum(each.count for each in report.unjudged if each.counts):,}",
        "the selection": ", ".join((*report.selection.cases, *report.selection.case)) or "everything",
    }
