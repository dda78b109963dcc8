"""Which values of which traits fail: by experiment on one case, or failing that, by comparing a run's cases."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from conformance.checks.explanations.sizes import elements
from conformance.checks.explanations.traits import LITERAL, VALUES, Trait
from conformance.reporting.causes import in_order
from conformance.reporting.model import Condition
from conformance.suite.case import Case

_ALWAYS_TRIED = ("1", "7", "8", "9", "16", "17")
_LONG = 256
_MOST_ELEMENTS = 12_000  # beyond which a size is tried on the smallest case


@dataclass(frozen=True)
class Evidence:
    trait: Trait
    fails: frozenset[str]
    passes: frozenset[str]

    def holds_for(self, case: Case) -> bool:
        return not self.fails.isdisjoint(self.trait.read(case))

    def is_met_by(self, case: Case) -> bool:
        """Unlike `holds_for`, by all of the case's values."""
        return self.holds_for(case) and self.fails.issuperset(self.trait.read(case))

    def rules_out(self, case: Case) -> bool:
        """By passes, or by sizes below the least that fails."""
        values = set(self.trait.read(case))
        least = min(map(int, self.fails), default=0) if self.trait.is_size and self.passes else 0
        return bool(values) and all(least and int(value) < least for value in values - self.passes)

    def condition(self) -> Condition:
        trait = self.trait
        return Condition(trait.name, in_order(self.fails), in_order(self.passes), trait.is_size, trait.meaning)


def survey(
    trait: Trait, case: Case, peers: Iterable[Case], fails: Callable[[Case], bool | None], light: Case | None = None
) -> Evidence:
    """Give a failing case each value that its peers have, and change nothing else.

    A large size goes to `light`, the same case at its least sizes, provided that it passes where the case does.
    """
    answers: dict[str, bool | None] = dict.fromkeys(trait.read(case), True)
    values = {value for peer in peers for value in trait.read(peer)} | set(_ALWAYS_TRIED if trait.is_size else ())
    values |= {trait.usual} if trait.usual else set()
    if light and (least := max(map(int, trait.read(light)), default=0)) > 2:
        values |= {str(least - 1), str(least)}
    large = []
    for value in in_order(values - set(answers)):
        varied = trait.vary(case, value)
        if varied and light and elements(varied) > _MOST_ELEMENTS:
            large.append(value)
        elif varied:
            answers[value] = fails(varied)

    def lightly(value: str) -> bool | None:
        varied = trait.vary(light, value) if light else None
        return fails(varied) if varied else None

    passed = [value for value in answers if answers[value] is False]
    if large and not any(map(lightly, passed[-1:])):
        answers |= {value: lightly(value) for value in large}
    failing, passing = (frozenset(value for value in answers if answers[value] is wanted) for wanted in (True, False))
    return Evidence(trait, failing, passing)


def telling(surveyed: Sequence[Evidence]) -> list[Evidence]:
    """Those that point at the cause; failing that, the sizes that must be above 1."""
    found = [evidence for evidence in surveyed if tells(evidence)]
    return found or [evidence for evidence in surveyed if evidence.trait.is_size and "1" in evidence.passes]


def separating(traits: Sequence[Trait], failing: Sequence[Case], passing: Sequence[Case]) -> list[Evidence]:
    """The trait with the fewest values that by itself tells all the failing cases from all the passing ones."""
    found = []
    for trait in traits:
        if all(trait.read(case) for case in failing):
            fails, passes = _values(trait, failing), _values(trait, passing)
            if passes and fails.isdisjoint(passes):
                found.append(Evidence(trait, fails, passes))
    return sorted(found, key=lambda evidence: (len(evidence.fails), evidence.trait.is_size))[:1]


def is_indifferent(evidence: Evidence, failing: Sequence[Case], passing: Sequence[Case]) -> bool:
    """Whether several values fail, and none passes: in an experiment, or in all the cases of the run that have it."""
    trait = evidence.trait
    seen = _values(trait, failing)
    return not evidence.passes and len(evidence.fails | seen) > 1 and _values(trait, passing) <= seen


def tells(evidence: Evidence) -> bool:
    """A single row, the wide bound of a long sum, and some data hide faults: to pass only there says little."""
    if evidence.trait.name == VALUES:
        return evidence.fails.isdisjoint(("normal", LITERAL)) or "normal" in evidence.passes
    if evidence.trait.is_size:
        most = max([_LONG, *map(int, evidence.fails)])
        return any(1 < int(size) <= most for size in evidence.passes)
    return bool(evidence.passes - {"broadcast"})


def _values(trait: Trait, cases: Iterable[Case]) -> frozenset[str]:
    return frozenset(value for case in cases for value in trait.read(case))
