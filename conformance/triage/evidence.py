"""Which values of which factors fail: by experiment on one case, or failing that, by comparing a run's cases."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from conformance.case import Case
from conformance.results.model import Condition
from conformance.results.same_cause import in_order
from conformance.triage.factors import LITERAL, VALUES, Factor
from conformance.triage.sizes import elements

_ALWAYS_TRIED = ("1", "7", "8", "9", "16", "17")
_LONG = 256
_MOST_ELEMENTS = 12_000  # beyond which a size is tried on the smallest case
_LONGEST_TRIED = 10_000  # a longer axis costs many tries, and is tried only for a case that has one


@dataclass(frozen=True)
class Evidence:
    factor: Factor
    fails: frozenset[str]
    passes: frozenset[str]

    def holds_for(self, case: Case) -> bool:
        return not self.fails.isdisjoint(self.factor.read(case))

    def is_met_by(self, case: Case) -> bool:
        """Whether all of the case's values are failing ones. `holds_for` needs only one."""
        return self.holds_for(case) and self.fails.issuperset(self.factor.read(case))

    def rules_out(self, case: Case) -> bool:
        """Whether the case has only values that passed, or sizes below the least that failed."""
        values = set(self.factor.read(case))
        least = min(map(int, self.fails), default=0) if self.factor.is_size and self.passes else 0
        return bool(values) and all(least and int(value) < least for value in values - self.passes)

    def condition(self) -> Condition:
        factor = self.factor
        return Condition(factor.name, in_order(self.fails), in_order(self.passes), factor.is_size, factor.meaning)


def survey(
    factor: Factor, case: Case, peers: Iterable[Case], fails: Callable[[Case], bool | None], light: Case | None = None
) -> Evidence:
    """Give a failing case each value that its peers have, and change nothing else.

    A large size goes to `light`, the same case at its least sizes, provided that it passes where the case does.
    """
    answers: dict[str, bool | None] = dict.fromkeys(factor.read(case), True)
    values = {value for peer in peers for value in factor.read(peer)} | set(_ALWAYS_TRIED if factor.is_size else ())
    values |= {factor.usual} if factor.usual else set()
    if light and (least := max(map(int, factor.read(light)), default=0)) > 2:
        values |= {str(least - 1), str(least)}
    if factor.is_size:
        longest = max([_LONGEST_TRIED, *map(int, answers)])
        values = {value for value in values if int(value) <= longest}
    large = []
    for value in in_order(values - set(answers)):
        varied = factor.vary(case, value)
        if varied and light and elements(varied) > _MOST_ELEMENTS:
            large.append(value)
        elif varied:
            answers[value] = fails(varied)

    def lightly(value: str) -> bool | None:
        varied = factor.vary(light, value) if light else None
        return fails(varied) if varied else None

    passed = [value for value in answers if answers[value] is False]
    if large and not any(map(lightly, passed[-1:])):
        answers |= {value: lightly(value) for value in large}
    failing, passing = (frozenset(value for value in answers if answers[value] is wanted) for wanted in (True, False))
    return Evidence(factor, failing, passing)


def telling(surveyed: Sequence[Evidence]) -> list[Evidence]:
    """The factors that point at the cause or, if none does, the sizes that only have to be above 1."""
    found = [evidence for evidence in surveyed if tells(evidence)]
    return found or [evidence for evidence in surveyed if evidence.factor.is_size and "1" in evidence.passes]


def separating(
    factors: Sequence[Factor], failing: Sequence[Case], passing: Sequence[Case], surveyed: Sequence[Evidence]
) -> list[Evidence]:
    """The factor with the fewest values that by itself tells all the failing cases from all the passing ones.

    A value that failed in an experiment is not among those that pass.
    """
    found, failed = [], {evidence.factor.name: evidence.fails for evidence in surveyed}
    for factor in factors:
        if all(factor.read(case) for case in failing):
            fails, passes = _values(factor, failing), _values(factor, passing)
            if fails.isdisjoint(passes) and (passes := passes - failed.get(factor.name, frozenset())):
                found.append(Evidence(factor, fails, passes))
    return sorted(found, key=lambda evidence: (len(evidence.fails), evidence.factor.is_size))[:1]


def is_indifferent(evidence: Evidence, failing: Sequence[Case], passing: Sequence[Case]) -> bool:
    """Whether several values fail, and none passes: in an experiment, or in all the cases of the run that have it."""
    factor = evidence.factor
    seen = _values(factor, failing)
    return not evidence.passes and len(evidence.fails | seen) > 1 and _values(factor, passing) <= seen


def tells(evidence: Evidence) -> bool:
    """Whether a factor points at the cause.

    A pass only on one row, a long sum or special data does not: those hide faults.
    """
    if evidence.factor.name == VALUES:
        return evidence.fails.isdisjoint(("normal", LITERAL)) or "normal" in evidence.passes
    if evidence.factor.is_size:
        most = max([_LONG, *map(int, evidence.fails)])
        return any(1 < int(size) <= most for size in evidence.passes)
    return bool(evidence.passes - {"broadcast"})


def _values(factor: Factor, cases: Iterable[Case]) -> frozenset[str]:
    return frozenset(value for case in cases for value in factor.read(case))
