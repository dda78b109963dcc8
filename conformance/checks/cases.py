"""Checking one case: each backend against the oracle, and against each other backend."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

from conformance.adapters.protocol import Adapter, Observation, Trial
from conformance.checks.known import KnownIssues
from conformance.checks.literals import literal_mismatch
from conformance.checks.reference import Reference
from conformance.oracle import Expected, pair_score
from conformance.reporting.model import Check, Findings, Pair, Result, Verdict
from conformance.suite.case import Case

_WORST_FIRST = ("crash", "fail", "inconclusive", "fallback", "pass", "unsupported")


@dataclass(frozen=True)
class _Outcome:
    verdict: Verdict
    score: float | None = None
    reason: str | None = None


@dataclass(frozen=True)
class _Answer:
    """What a backend's own kernels gave, for comparing with another's."""

    backend: str
    expected: Expected
    outputs: tuple[np.ndarray | None, ...]


def check_case(case: Case, adapters: Sequence[Adapter], seed: int, known: KnownIssues) -> Findings:
    reference = Reference(case, seed)
    trial = reference.trial()
    results = []
    answers: dict[str, list[_Answer]] = {check: [] for check in trial.checks}
    for adapter in adapters if trial.checks else ():
        for check, seen in adapter.observe(trial).items():
            result = known.applied(_result(reference, adapter, trial, check, seen))
            results.append(result)
            # What fell back is the host's answer, and what is known to be wrong disagrees with everyone.
            if seen.outputs is not None and not seen.fallback and result.verdict != "known" and check != "raises":
                expected = reference.expected(check, adapter.precision(trial, check))
                answers[check].append(_Answer(adapter.name, expected, seen.outputs))
    pairs = [_compare(case, check, a, b) for check in answers for a, b in itertools.combinations(answers[check], 2)]
    return Findings(tuple(results), tuple(pairs))


def _result(reference: Reference, adapter: Adapter, trial: Trial, check: str, seen: Observation) -> Result:
    case, precision = reference.case, adapter.precision(trial, check)
    outcome, kernels = _judge(reference, check, precision, seen), seen.kernels
    if seen.generic is not None and seen.generic.kernels != seen.kernels:
        generic = _judge(reference, check, precision, seen.generic)
        kernels = tuple(dict.fromkeys(kernels + seen.generic.kernels))
        if _WORST_FIRST.index(generic.verdict) < _WORST_FIRST.index(outcome.verdict):
            outcome = _Outcome(generic.verdict, generic.score, f"in the generic body: {generic.reason}")
    return Result(
        case=case.id,
        op=case.op,
        dtype=case.dtype,
        check=cast(Check, check),
        backend=adapter.name,
        verdict=outcome.verdict,
        score=_finite(outcome.score),
        reason=outcome.reason,
        precision="+".join(precision),
        kernels=kernels,
        file=case.file,
    )


def _judge(reference: Reference, check: str, precision: tuple[str, ...], seen: Observation) -> _Outcome:
    case = reference.case
    if seen.crash is not None:
        return _Outcome("crash", reason=seen.crash)
    if seen.declined is not None:
        return _Outcome("unsupported", reason=seen.declined)
    if check == "raises":
        if case.raises in seen.error_types:
            return _Outcome("pass")
        return _Outcome("fail", reason=f"expected {case.raises}, but got {seen.error or 'no exception'}")
    if seen.outputs is None:
        return _Outcome("fail", reason=seen.error)
    expected = reference.expected(check, precision)
    judgement = expected.judge(seen.outputs)
    has_literal = judgement.verdict != "fail" and check == "forward" and case.expected is not None
    if has_literal and (mismatch := literal_mismatch(case.expected, expected, seen.outputs)):
        return _Outcome("fail", reason=mismatch)
    if seen.fallback and judgement.verdict != "fail":
        return _Outcome("fallback", judgement.score, seen.fallback)
    return _Outcome(judgement.verdict, judgement.score, judgement.reason)


def _compare(case: Case, check: str, a: _Answer, b: _Answer) -> Pair:
    equal = len(a.outputs) == len(b.outputs) and all(map(_same_bits, a.outputs, b.outputs))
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


def _same_bits(a: Any, b: Any) -> bool:
    if a is None or b is None:
        return a is b
    return (a.shape, a.dtype) == (b.shape, b.dtype) and a.tobytes() == b.tobytes()


def _finite(score: float | None) -> float | None:
    return float(score) if score is not None and math.isfinite(score) else None
