"""Checking one case: each backend against the oracle, and against each other backend."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

import numpy as np

from conformance.adapters.protocol import Adapter, Observation, Terms, Trial
from conformance.case import Case
from conformance.checks.error_map import map_errors
from conformance.checks.expected_values import literal_mismatch
from conformance.checks.footprint import shortages
from conformance.checks.periodic import judge_periods
from conformance.checks.reference import Reference
from conformance.checks.repeats import observe_twice, same_bits
from conformance.checks.verdict import reach_verdict
from conformance.oracle import Expected, pair_score
from conformance.results.failures import Failure
from conformance.results.model import Check, ErrorMap, Findings, Pair, Result, Verdict, percent

Excuse = Callable[[Result, Sequence[np.ndarray]], Result]  # given the inputs, it marks a listed failure as `known`

_WORST_FIRST = ("crash", "fail", "inconclusive", "fallback", "pass", "unsupported")


@dataclass(slots=True)
class _Outcome:
    verdict: Verdict
    score: float | None = None
    failure: Failure | None = None
    note: str | None = None  # the reason for any other verdict than a failure
    error_map: ErrorMap | None = None
    judged: float = 1.0


@dataclass(frozen=True)
class _Answer:
    """What a backend's own kernels gave, for comparing with another's."""

    backend: str
    expected: Expected
    outputs: tuple[np.ndarray | None, ...]


class CaseCheck:
    """One case on its way through the backends."""

    def __init__(self, case: Case, adapters: Sequence[Adapter], seed: int, sample: float) -> None:
        self._case = case
        self.elements = 0  # about how many the oracle holds for it
        # For each backend that takes the case: the call that it gets first, if there is one, and then the trial.
        self.trials: dict[Adapter, list[Trial]] = {}
        checks = _likely_checks(case)
        refusals = {a.name: {check: a.terms.refusal(case, check) for check in checks} for a in adapters}
        wanted = {name: [check for check in checks if not reasons[check]] for name, reasons in refusals.items()}
        short = shortages(case, wanted) if case.large else {}
        if any(wanted[name] for name in wanted if name not in short):  # else the oracle need not run
            self._reference = Reference(case, seed, sample)
            trial = self._reference.trial()
            checks, self.elements = trial.checks, self._reference.elements
            trials = [Reference(case.earlier, seed).trial(), trial] if case.earlier else [trial]
            for adapter in adapters:
                taken = tuple(check for check in checks if check in wanted[adapter.name])
                if taken and adapter.name not in short:
                    self.trials[adapter] = [t if t.checks == taken else replace(t, checks=taken) for t in trials]
        self._declined = [
            _declined(case, name, check, reasons[check] or short[name], attempted=not reasons[check])
            for name, reasons in refusals.items()
            for check in checks
            if reasons[check] or name in short
        ]

    def observe(self) -> list[dict[str, Observation]]:
        seen = []
        for adapter, (*earlier, trial) in self.trials.items():
            for call in earlier:
                adapter.observe(call)
            seen.append(observe_twice(adapter, trial) if trial.large else adapter.observe(trial))
        return seen

    def judge(self, observations: list[dict[str, Observation]], excuse: Excuse) -> Findings:
        results = list(self._declined)
        answers: dict[str, list[_Answer]] = {check: [] for check in self._case.checks}
        for (adapter, (*_, trial)), each in zip(self.trials.items(), observations, strict=True):
            inputs = [x.values for x in trial.inputs if x]
            for check, seen in each.items():
                result = excuse(_result(self._reference, adapter, trial, check, seen), inputs)
                results.append(result)
                # What fell back is the host's answer, and what is known to be wrong disagrees with everyone.
                if seen.outputs is not None and not seen.fallback and result.verdict != "known" and check != "raises":
                    expected = self._reference.expected(check, adapter.terms.precision(trial, check))
                    answers[check].append(_Answer(adapter.name, expected, seen.outputs))
        pairs = [(check, a, b) for check in answers for a, b in itertools.combinations(answers[check], 2)]
        return Findings(tuple(results), tuple(_compare(self._case, *pair) for pair in pairs))


def why_pointless(case: Case) -> str | None:
    """An error message if a case asks for something that none of its checks would look at."""
    if not _likely_checks(case):
        return f"{case.op} has no gradient, so its checks must include forward"
    if case.expected is not None and "forward" not in case.checks:
        return "only the forward check looks at 'expected', and this case does not run it"
    return None


def unchecked(case: Case, adapters: Sequence[Adapter], reason: str) -> Findings:
    """The findings of a case that the harness could not check."""
    checks = _likely_checks(case)
    return Findings(tuple(_declined(case, a.name, check, reason, attempted=True) for a in adapters for check in checks))


def _likely_checks(case: Case) -> tuple[str, ...]:
    """The checks that apply, judging by the inputs alone. The oracle may yet find that no output has a gradient."""
    is_differentiable = any(x and x.has_gradient for x in case.inputs)
    return tuple(check for check in case.checks if is_differentiable or check in ("forward", "raises"))


def _declined(case: Case, backend: str, check: str, reason: str | None, *, attempted: bool) -> Result:
    subject = (case.id, case.op, case.dtype, cast(Check, check), backend)
    return Result(*subject, "unsupported", reason=reason, file=case.file, attempted=attempted)


def _result(reference: Reference, adapter: Adapter, trial: Trial, check: str, seen: Observation) -> Result:
    case, precision = reference.case, adapter.terms.precision(trial, check)
    outcome, kernels = _judge(reference, adapter.terms, trial, check, seen), seen.kernels
    if seen.generic is not None and seen.generic.kernels != seen.kernels:
        generic = _judge(reference, adapter.terms, trial, check, seen.generic)
        kernels = tuple(dict.fromkeys(kernels + seen.generic.kernels))
        if _WORST_FIRST.index(generic.verdict) < _WORST_FIRST.index(outcome.verdict):
            failure = generic.failure and replace(generic.failure, in_generic_body=True)
            outcome = replace(generic, failure=failure, note=f"in the generic body: {generic.note}")
    if seen.second is not None and not outcome.failure:
        outcome = _with_second(outcome, _judge(reference, adapter.terms, trial, check, seen.second))
    sampled = f"judged on a sample: {percent(outcome.judged)} of the elements" if outcome.judged < 1 else None
    return Result(
        case=case.id,
        op=case.op,
        dtype=case.dtype,
        check=cast(Check, check),
        backend=adapter.name,
        verdict=outcome.verdict,
        score=_finite(outcome.score),
        reason=outcome.failure.message
        if outcome.failure
        else _joined(outcome.note, seen.remark if outcome.verdict == "pass" or not outcome.note else None, sampled),
        precision="+".join(precision),
        kernels=kernels,
        file=case.file,
        error_map=outcome.error_map,
        empty=any(not x.values.size for x in trial.inputs if x),
        failure=outcome.failure,
        gradientless=seen.gradientless if outcome.verdict == "unsupported" else (),
        judged=outcome.judged,
        same_bits=seen.same_bits,
    )


def _with_second(first: _Outcome, second: _Outcome) -> _Outcome:
    """The outcome of two runs that gave different bits. That is no fault if both are within the bound."""
    if second.failure:
        advice = _joined("only the second of two runs failed", second.failure.advice)
        return replace(second, failure=replace(second.failure, advice=advice or ""))
    worse = min(first, second, key=lambda outcome: (_WORST_FIRST.index(outcome.verdict), -(outcome.score or 0)))
    return replace(worse, note=_joined(worse.note, "a second run gave other bits, and both were judged"))


def _joined(*notes: str | None) -> str | None:
    return "; ".join(filter(None, notes)) or None


def _judge(reference: Reference, terms: Terms, trial: Trial, check: str, seen: Observation) -> _Outcome:
    case, precision = reference.case, terms.precision(trial, check)
    if seen.crashed:
        return _Outcome("crash", failure=seen.failure)
    if seen.partial is not None and check == "backward":
        judgement = reference.expected(check, precision).only([y is not None for y in seen.partial]).judge(seen.partial)
        if judgement.failure:
            return _Outcome("fail", judgement.score, judgement.failure)
    if seen.declined is not None:
        return _Outcome("unsupported", note=seen.declined)
    if check == "raises":
        if case.raises in seen.error_types:
            return _Outcome("pass")
        other, detail = (seen.failure.subject, seen.failure.message) if seen.failure else ("", "")
        return _Outcome("fail", failure=Failure("no_exception", other, expected=case.raises, detail=detail))
    if (outputs := seen.outputs) is None:
        return _Outcome("fail", failure=seen.failure)
    again = "double_backward" in trial.checks and terms.precision(trial, "double_backward") == precision
    expected, inputs = reference.expected(check, precision, again=again), [x.values for x in trial.inputs if x]
    advise = partial(terms.advice, trial, check)
    judge = partial(reach_verdict, partial(reference.trying, check), declared=precision, inputs=inputs, advise=advise)
    judgement = judge_periods(expected, outputs, seen.periods, judge) if seen.periods else judge(outputs)
    judged = judgement.judged * (seen.periods.share if seen.periods else 1)
    if judgement.failure:
        error_map = None if seen.periods else map_errors(expected, outputs)
        return _Outcome("fail", judgement.score, judgement.failure, error_map=error_map, judged=judged)
    has_literal = check == "forward" and case.expected is not None
    if has_literal and (mismatch := literal_mismatch(case.expected, expected, outputs)):
        return _Outcome("fail", failure=mismatch)
    if seen.fallback:
        return _Outcome("fallback", judgement.score, note=seen.fallback, judged=judged)
    return _Outcome(judgement.verdict, judgement.score, note=_joined(judgement.doubt, judgement.remark), judged=judged)


def _compare(case: Case, check: str, a: _Answer, b: _Answer) -> Pair:
    equal = len(a.outputs) == len(b.outputs) and all(map(same_bits, a.outputs, b.outputs))
    score = 0.0 if equal else pair_score(a.expected, a.outputs, b.expected, b.outputs)
    failed = not score <= 1 or (case.spec.moves_data and check == "forward" and not equal)
    return Pair(
        backends=(a.backend, b.backend),
        op=case.op,
        dtype=case.dtype,
        check=cast(Check, check),
        compared=1,
        bitwise_equal=int(equal),
        failed=int(failed),
        worst_score=_finite(score),
        failures=(case.id,) if failed else (),
    )


def _finite(score: float | None) -> float | None:
    return float(score) if score is not None and math.isfinite(score) else None
