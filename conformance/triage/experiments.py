"""Experiments on one failure, which show its cause and its smallest case."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from conformance.case import Case
from conformance.results.failures import IMPRECISE, SHAPE, VALUES
from conformance.results.model import Result
from conformance.triage import factors
from conformance.triage.evidence import Evidence, survey, telling, tells
from conformance.triage.probing import Bench, Budget, Probe
from conformance.triage.shrinking import Fails, shrink, simplify
from conformance.triage.sizes import dimensions, elements

_LANES = 8
_FEW = 16  # elements


@dataclass(frozen=True)
class FailedCase:
    case: Case  # with the failed check as its only one
    result: Result
    symptom: str

    @classmethod
    def of(cls, case: Case, result: Result) -> "FailedCase":
        return cls(replace(case, checks=(result.check,)), result, result.symptom)

    @property
    def kind(self) -> str | None:
        return self.result.failure.kind if self.result.failure else None


@dataclass(frozen=True, eq=False)
class Cause:
    example: FailedCase
    checks: Collection[str]  # that it can spoil
    conditions: Sequence[Evidence] = ()
    surveyed: Sequence[Evidence] = ()
    smallest: Case | None = None
    note: str | None = None  # why there is no smallest case

    def explains(self, failure: FailedCase) -> bool:
        return self._could_show(failure) and all(found.holds_for(failure.case) for found in self.conditions)

    def may_explain(self, failure: FailedCase) -> bool:
        return self._could_show(failure) and not any(found.rules_out(failure.case) for found in self.conditions)

    def _could_show(self, failure: FailedCase) -> bool:
        """Whether a failure's symptom and check fit this cause.

        One fault can give wrong shapes, wrong values or imprecise ones.
        """
        own, other = self.example.symptom, failure.symptom
        is_kin = own in (SHAPE, VALUES) and other in (SHAPE, VALUES, IMPRECISE)
        is_alike = own == other or (is_kin and (bool(self.conditions) or SHAPE not in (own, other)))
        return is_alike and failure.result.check in self.checks


def investigate(
    failure: FailedCase, peers: Sequence[Case], earlier: Sequence[Cause], bench: Bench, budget: Budget
) -> Cause | None:
    """The cause of a failure, or None if it does not fail again.

    Experiments avoid cases that an `earlier` cause fails.
    """
    probe = Probe(bench, budget, failure.result.check, failure.symptom)
    rivals = [cause for cause in earlier if not cause.may_explain(failure)]

    def fails(case: Case) -> bool | None:
        return None if any(cause.may_explain(replace(failure, case=case)) for cause in rivals) else probe.fails(case)

    case = replace(failure.case, expected=None)
    if not fails(case):
        return None
    plain = simplify(case, fails)
    smallest = shrink(plain, peers, bench.seed, fails)
    checks = sorted({check for peer in peers for check in peer.checks} - {probe.check})
    spoilt = {probe.check, *(check for check in checks if replace(probe, check=check).fails(plain) is not False)}
    # What the case could not do without comes first, in case the budget ends.
    settings = factors.settings(case, peers, bench.adapter.terms.layouts)
    needed = [factor for factor in settings if factor.usual is not None and factor.usual not in factor.read(plain)]
    taken = [peer for peer in peers if not bench.adapter.terms.refusal(peer, probe.check)]
    surveyed = [survey(factor, plain, taken, fails) for factor in needed]
    surveyed += _survey_sizes(plain, smallest, peers, fails)
    if failure.result.verdict == "crash":  # too dear for finding what makes no difference
        return Cause(failure, spoilt, telling(surveyed), surveyed, smallest)
    surveyed += [survey(factor, plain, taken, fails) for factor in settings if factor not in needed]
    if not telling(surveyed):
        # Two faults, each at the end of another axis, keep it failing whichever size changes.
        aligned = _aligned(plain, peers, fails)
        if conditions := telling(_survey_sizes(aligned, smallest, peers, fails)):
            smallest = _shrink_within(conditions, aligned, peers, bench.seed, fails)
            surveyed = _survey_sizes(aligned, smallest, peers, fails)
    return Cause(failure, spoilt, telling(surveyed), surveyed, smallest)


def _survey_sizes(case: Case, smallest: Case, peers: Sequence[Case], fails: Fails) -> list[Evidence]:
    """The evidence for each size, or for the element count if only that matters."""
    pairs = zip(case.inputs, smallest.inputs, strict=True)
    light = replace(case, inputs=tuple(x and y and replace(y, source=x.source) for x, y in pairs))
    is_drawn = not case.sizing and all(x.source.data is None for x in case.inputs if x)
    light = light if is_drawn and fails(light) else case
    steadily = partial(_fails_steadily, fails)
    surveyed = [survey(factor, case, peers, steadily, light) for factor in factors.sizes(case, peers)]
    if any(map(tells, surveyed)) and (counts := factors.element_counts(case, peers)):
        last, first = (survey(factor, case, peers, steadily, light) for factor in counts)
        if tells(last) and last.passes.isdisjoint(first.fails) and first.passes.isdisjoint(last.fails):
            return [last] if first.passes else surveyed
    return surveyed


def _fails_steadily(fails: Fails, case: Case) -> bool | None:
    """A few values can miss a fault by luck, so their pass counts only if other draws pass too."""
    if (answer := fails(case)) is not False or elements(case) > _FEW:
        return answer
    redrawn = (replace(case, id=f"{case.id} {draw}") for draw in range(_FEW // max(elements(case), 2)))
    return None if any(map(fails, redrawn)) else False


def _aligned(case: Case, peers: Sequence[Case], fails: Fails) -> Case:
    """The case with its sizes rounded up to multiples of the vector width, wherever it then still fails."""
    for dimension in dimensions(case, peers):
        size = dimension.sizes(case)[0]
        varies = len({size for peer in peers for size in dimension.sizes(peer)}) > 3
        if varies and size % _LANES and fails(rounded := dimension.resized(case, size + -size % _LANES)):
            case = rounded
    return case


def _shrink_within(conditions: Sequence[Evidence], case: Case, peers: Sequence[Case], seed: int, fails: Fails) -> Case:
    """Shrinks only as far as the case would pass without these conditions, so that it shows no other fault."""

    def shows_only_this(candidate: Case) -> bool | None:
        cured = conditions[0].factor.vary(candidate, max(conditions[0].passes & {"8", "16"} or conditions[0].passes))
        return fails(candidate) and cured is not None and fails(cured) is False

    return shrink(case, peers, seed, shows_only_this)
