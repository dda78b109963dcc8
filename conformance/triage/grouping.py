"""Dividing one op's failures on one backend among their causes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from conformance.case import Case
from conformance.inputs.layouts import LAYOUTS
from conformance.results.failures import IMPRECISE
from conformance.results.model import CHECKS, Explanation, Result
from conformance.triage import edits, factors
from conformance.triage.evidence import Evidence, is_indifferent, separating
from conformance.triage.experiments import Cause, FailedCase, investigate
from conformance.triage.large import investigate_large
from conformance.triage.probing import Bench, Budget
from conformance.triage.sizes import elements

_MOST_INVESTIGATIONS = 8
_LARGE = 5_000  # elements
_UNREAL = ("huge", "nan")
_NO_BUDGET = "the time for shrinking ran out"
_UNREPEATED = "it did not fail again by itself, so it may depend on earlier calls or on chance"


@dataclass(frozen=True)
class Subject:
    """What is known of one op on one backend."""

    results: Sequence[Result]
    cases: Mapping[str, Case]  # all of the op's, whether or not they ran
    layouts: Sequence[str] = LAYOUTS

    @cached_property
    def failures(self) -> list[FailedCase]:
        """The simplest first. A case that was given up on goes with the crashes that led to that."""
        found = [FailedCase.of(self.cases[r.case], r) for r in self.results if r.verdict in ("fail", "crash")]
        crashes = [f.symptom for f in found if f.result.verdict == "crash" and f.kind != "given_up"]
        found = [replace(f, symptom=crashes[0]) if crashes and f.kind == "given_up" else f for f in found]
        ranks = Counter(map(_rank, self.cases.values()))
        return sorted(found, key=lambda failure: _simplicity(failure, ranks))

    @property
    def peers(self) -> list[Case]:
        return [case for case in self.cases.values() if not case.raises]

    def passing(self, check: str) -> list[Case]:
        """The cases that pass, leaving out those with nothing to compute."""
        passed = (self.cases[r.case] for r in self.results if r.verdict == "pass" and r.check == check)
        return [replace(case, checks=(check,)) for case in passed if not _is_empty(case)]


def find_causes(subject: Subject, bench: Bench | None, budget: Budget) -> Iterator[tuple[Cause, Explanation]]:
    """Each cause, and what to report of it. Without a bench, it only compares the run's results."""
    failures, peers = subject.failures, subject.peers
    small_peers = [case for case in peers if not case.large]
    causes: list[Cause] = []
    notes: dict[Result, str | None] = {}
    unrepeated: set[Result] = set()
    investigations = 0
    for failure in failures:
        if bench is None or any(cause.explains(failure) for cause in causes):
            continue
        if elements(failure.case) > _LARGE and any(cause.may_explain(failure) for cause in causes):
            continue  # experiments seldom reach its sizes, so that is no sign of another cause
        if obstacle := _obstacle(failure):
            notes[failure.result] = obstacle
        elif budget.is_spent or investigations == _MOST_INVESTIGATIONS:
            notes[failure.result] = _NO_BUDGET
        else:
            investigations += 1
            share = budget.share(0.7)
            if failure.case.large:
                causes.append(investigate_large(failure, peers, bench, share))
            elif cause := investigate(failure, small_peers, causes, bench, share):
                causes.append(cause)
            elif reason := _why_not_tried(failure, share):
                notes[failure.result] = reason
            else:
                notes[failure.result] = _UNREPEATED
                unrepeated.add(failure.result)
    members: dict[int, list[FailedCase]] = defaultdict(list)
    rest: dict[str, list[FailedCase]] = defaultdict(list)
    for failure in failures:
        index = _best_cause(failure, causes)
        (rest[failure.symptom] if index is None else members[index]).append(failure)
    for index, cause in enumerate(causes):
        yield cause, _explanation(cause, members[index], subject)
    for alike in rest.values():
        cause = Cause(alike[0], CHECKS, note=notes.get(alike[0].result))
        explanation = _explanation(cause, alike, subject)
        yield cause, replace(explanation, needs="run") if alike[0].result in unrepeated else explanation


def _simplicity(failure: FailedCase, ranks: Counter[int]) -> tuple[object, ...]:
    """A sort key. The best example is far off, has plain data and attributes, the usual rank and no empty axis.

    Large cases come last, the smallest of them first.
    """
    case = failure.case
    sources = edits.sources(case).values()
    odd = any(s.values != "normal" for s in sources) + any(s.layout != "contiguous" for s in sources)
    odd += 2 * any(s.data is not None for s in sources) + len(case.attrs) + (case.dtype != "float32")
    ones = sum(x.shape.count(1) for x in case.inputs if x)
    size = elements(case)
    check = CHECKS.index(failure.result.check)
    costly = (failure.kind == "given_up", failure.result.verdict == "crash")
    unfit = (bool(_obstacle(failure)), failure.symptom == IMPRECISE, _is_empty(case), size > _LARGE)
    return size if case.large else -1, costly, check, unfit, odd, -ranks[_rank(case)], ones, size, case.id


def _rank(case: Case) -> int:
    return next((len(x.shape) for x in case.inputs if x), 0)


def _is_empty(case: Case) -> bool:
    return any(0 in x.shape for x in case.inputs if x)


def _obstacle(failure: FailedCase) -> str | None:
    if failure.case.raises:
        return "the case is invalid on purpose"
    if failure.kind == "timeout":
        return "each try would wait for the timeout"
    if failure.kind == "given_up":
        return "the case did not run"
    return "it follows an earlier call" if failure.case.point.get(factors.HISTORY) else None


def _why_not_tried(failure: FailedCase, budget: Budget) -> str | None:
    """Why it tells nothing that the failure did not show again."""
    if budget.is_spent or elements(failure.case) > _LARGE * budget.tries:
        return _NO_BUDGET
    if failure.case.expected is not None:
        return "it fails only against the expected values that are written in it"
    return None


def _best_cause(failure: FailedCase, causes: Sequence[Cause]) -> int | None:
    """The index of the cause that fits a failure best: one seen to fail at its values, then one of the same check."""
    ranks = [
        (
            cause.example is not failure,
            not cause.explains(failure),
            cause.example.symptom != failure.symptom,
            cause.example.result.check != failure.result.check,
            index,
        )
        for index, cause in enumerate(causes)
        if cause.example is failure or cause.may_explain(failure)
    ]
    return min(ranks)[-1] if ranks else None


def _conditions(cause: Cause, failing: Sequence[Case], subject: Subject) -> tuple[Sequence[Evidence], Sequence[Case]]:
    """The conditions that separate failures from passes, and the run's cases that meet them all and yet pass."""
    example, conditions = cause.example.case, cause.conditions
    passing = subject.passing(cause.example.result.check)
    if not conditions and not example.raises:
        candidates = factors.settings(example, subject.peers, subject.layouts) + factors.sizes(example, subject.peers)
        conditions = separating(candidates, failing, passing, cause.surveyed)
    exceptions = [case for case in passing if all(found.is_met_by(case) for found in conditions)]
    for found in (found for found in cause.surveyed if found.factor.is_size and found not in conditions):
        # A size of 1 hides many faults, so it is named only where it accounts for passes of the run.
        if any(map(found.rules_out, exceptions)) and not any(map(found.rules_out, failing)):
            conditions, exceptions = [*conditions, found], [case for case in exceptions if not found.rules_out(case)]
    return conditions, exceptions


def _explanation(cause: Cause, members: Sequence[FailedCase], subject: Subject) -> Explanation:
    example = cause.example
    failing = [member.case for member in members]
    conditions, exceptions = _conditions(cause, failing, subject)
    is_whole = len(exceptions) <= len(failing) // 4  # otherwise the conditions leave much of the cause unsaid
    named = {factors.EARLIER_CALL, *(found.factor.name for found in conditions)}
    settings = [found for found in cause.surveyed if not found.factor.is_size and found.factor.name not in named]
    regimes = {regime for case in failing for regime in factors.regimes(case)}
    regimes = regimes.union(*(found.fails for found in cause.surveyed if found.factor.name == factors.VALUES))
    families = {regime.partition("_")[0] for regime in regimes}
    ordered = [example, *(member for member in members if member is not example)]
    return Explanation(
        backend=example.result.backend,
        op=example.result.op,
        symptom=example.symptom,
        members=tuple((member.result.case, member.result.check) for member in ordered),
        conditions=tuple(evidence.condition() for evidence in conditions),
        indifferent=tuple(
            found.factor.name for found in settings if is_whole and is_indifferent(found, failing, exceptions)
        ),
        exceptions=len(exceptions),
        only_in=tuple(sorted(families)) if families <= set(_UNREAL) else (),
        note=cause.note,
    )
