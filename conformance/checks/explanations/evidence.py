"""Which values of which traits fail: by experiment on one case, or failing that, by comparing a run's cases."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass

from conformance.checks.explanations.sizes import elements
from conformance.checks.explanations.traits import VALUES, Trait
from conformance.reporting.causes import in_order
from conformance.reporting.model import Condition
from conformance.suite.case import Case

_ALWAYS_TRIED = ("1", "7", "8", "9", "16", "17")
_MOST_ELEMENTS = 12_000  # beyond which a size is tried on the smallest case


@dataclass(frozen=True)
class Evidence:
    trait: Trait
    fails: frozenset[str]
    passes: frozenset[str]

    def holds_for(self, case: Case) -> bool:
        return not self.fails.isdisjoint(self.trait.read(case))

    def rules_out(self, case: Case) -> bool:
        values = self.trait.read(case)
        return bool(values) and self.passes.issuperset(values)

    def condition(self) -> Condition:
        trait = self.trait
        return Condition(trait.name, in_order(self.fails), in_order(self.passes), trait.is_size, trait.meaning)


def survey(
    trait: Trait, bases: Sequence[Case], peers: Iterable[Case], fails: Callable[[Case], bool | None]
) -> Evidence:
    """Give a failing case each value that its peers have, and change nothing else. Large sizes go to the last base."""
    own = set(trait.read(bases[0]))
    values = {value for peer in peers for value in trait.read(peer)} | set(_ALWAYS_TRIED if trait.is_size else ())
    answers: dict[str, bool | None] = dict.fromkeys(own, True)
    for value in in_order(values - own):
        for base in bases:
            varied = trait.vary(base, value)
            if varied and (base is bases[-1] or elements(varied) <= _MOST_ELEMENTS):
                answers[value] = fails(varied)
                break
    failing, passing = (frozenset(value for value in answers if answers[value] is wanted) for wanted in (True, False))
    return Evidence(trait, failing, passing)


def telling(surveyed: Sequence[Evidence]) -> list[Evidence]:
    """Those that point at the cause. An empty or single row hides most faults, and so do some data."""
    found = [
        evidence
        for evidence in surveyed
        if evidence.passes - ({"0", "1"} if evidence.trait.is_size else _hiding(evidence))
    ]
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


def _hiding(evidence: Evidence) -> Set[str]:
    if evidence.trait.name == VALUES and "normal" in evidence.fails:
        return evidence.passes
    return {"broadcast"} if evidence.trait.name == "layout" else set()


def _values(trait: Trait, cases: Iterable[Case]) -> frozenset[str]:
    return frozenset(value for case in cases for value in trait.read(case))
