"""Experiments on one failure, which show its cause and its smallest case."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from conformance.checks.explanations import traits
from conformance.checks.explanations.evidence import Evidence, survey, telling
from conformance.checks.explanations.probing import Bench, Budget, Probe
from conformance.checks.explanations.shrinking import Fails, shrink, simplify
from conformance.checks.explanations.sizes import dimensions
from conformance.reporting.causes import SHAPE, VALUES, symptom
from conformance.reporting.model import Result
from conformance.suite.case import Case

_LANES = 8


@dataclass(frozen=True)
class Failure:
    case: Case  # with the failed check as its only one
    result: Result
    symptom: str

    @classmethod
    def of(cls, case: Case, result: Result) -> "Failure":
        return cls(replace(case, checks=(result.check,)), result, symptom(result))


@dataclass(frozen=True)
class Cause:
    example: Failure
    checks: Collection[str]  # that it can spoil
    conditions: Sequence[Evidence] = ()
    surveyed: Sequence[Evidence] = ()
    smallest: Case | None = None
    note: str | None = None  # why there is no smallest case

    def explains(self, failure: Failure) -> bool:
        return self._could_show(failure) and all(found.holds_for(failure.case) for found in self.conditions)

    def may_explain(self, failure: Failure) -> bool:
        return self._could_show(failure) and not any(found.rules_out(failure.case) for found in self.conditions)

    def _could_show(self, failure: Failure) -> bool:
        """An attribute that is ignored spoils the shape in one case, and only the values in another."""
        symptoms = {self.example.symptom, failure.symptom}
        is_alike = len(symptoms) == 1 or (symptoms == {SHAPE, VALUES} and bool(self.conditions))
        return is_alike and failure.result.check in self.checks


def investigate(
    failure: Failure, peers: Sequence[Case], earlier: Sequence[Cause], bench: Bench, budget: Budget
) -> Cause | None:
    """None unless it fails again. No experiment strays to where one of the `earlier` causes would make it fail."""
    probe = Probe(bench, budget, failure.result.check, failure.symptom)
    rivals = [cause for cause in earlier if not cause.may_explain(failure)]

    def fails(case: Case) -> bool | None:
        return None if any(cause.may_explain(replace(failure, case=case)) for cause in rivals) else probe.fails(case)

    case = replace(failure.case, expected=None)
    if not fails(case):
        return None
    plain = simplify(case, fails)
    smallest = shrink(plain, peers, bench.seed, fails)
    checks = {check for peer in peers for check in peer.checks}
    spoilt = {
        check for check in checks if check == probe.check or replace(probe, check=check).fails(plain) is not False
    }
    sizes = _survey_sizes(plain, smallest, peers, fails)
    settings = traits.settings(case, peers, bench.adapter.terms.layouts)
    surveyed = [*sizes, *(survey(trait, [plain], peers, fails) for trait in settings)]
    if not telling(surveyed):
        # Two faults, each at the end of another axis, keep it failing whichever size changes.
        aligned = _aligned(plain, peers, fails)
        if conditions := telling(_survey_sizes(aligned, smallest, peers, fails)):
            surveyed, smallest = conditions, _shrink_within(conditions, aligned, peers, bench.seed, fails)
    return Cause(failure, spoilt, telling(surveyed), surveyed, smallest)


def _survey_sizes(case: Case, smallest: Case, peers: Sequence[Case], fails: Fails) -> list[Evidence]:
    """Each size; or the number of elements, if that decides whichever axis holds them."""
    pairs = zip(case.inputs, smallest.inputs, strict=True)
    light = replace(case, inputs=tuple(x and y and replace(x, shape=y.shape) for x, y in pairs))
    is_drawn = all(x.source.data is None for x in case.inputs if x)
    bases = [case, light] if is_drawn and fails(light) else [case]
    surveyed = [survey(trait, bases, peers, fails) for trait in traits.sizes(case, peers)]
    counts = traits.element_counts(case, peers)
    if counts and len(telling(surveyed)) > 1:
        last, first = (survey(trait, [case], peers, fails) for trait in counts)
        if last.passes & first.passes and last.passes.isdisjoint(first.fails) and first.passes.isdisjoint(last.fails):
            return [last]
    return surveyed


def _aligned(case: Case, peers: Sequence[Case], fails: Fails) -> Case:
    """With as many sizes as still fail rounded up to whole vectors."""
    for dimension in dimensions(case, peers):
        size = dimension.sizes(case)[0]
        if size % _LANES and fails(rounded := dimension.resized(case, size + -size % _LANES)):
            case = rounded
    return case


def _shrink_within(conditions: Sequence[Evidence], case: Case, peers: Sequence[Case], seed: int, fails: Fails) -> Case:
    """Shrinks only as far as the case would pass without these conditions, so that it shows no other fault."""

    def shows_only_this(candidate: Case) -> bool | None:
        cured = conditions[0].trait.vary(candidate, max(conditions[0].passes & {"8", "16"} or conditions[0].passes))
        return fails(candidate) and cured is not None and fails(cured) is False

    return shrink(case, peers, seed, shows_only_this)
