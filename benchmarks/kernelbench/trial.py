"""One problem's reference against itself, and its wrong candidates against it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch

import conformance
from benchmarks.kernelbench.wrong import wrong_candidates
from conformance.candidates.calling import Caller
from conformance.candidates.examination import Examination, Settings
from conformance.candidates.matching import Matching
from conformance.candidates.problems import Problem
from conformance.candidates.references import open_reference
from conformance.results.model import Report

_SAME = 1e-5  # of the largest element. A smaller change, as from a bias before a norm, is only another rounding


@dataclass
class Outcome:
    """`verdict` is that on the given examples, unless some variation failed."""

    verdict: str
    reason: str | None = None
    varied: dict[str, int] = field(default_factory=dict)  # how many variations had each verdict, or were excused
    excuses: list[str] = field(default_factory=list)
    seconds: float = 0


def against_itself(problem: Problem, *, compiled: bool = False) -> Outcome:
    start = time.perf_counter()
    model, inputs = problem.build()
    candidate, _ = problem.build()
    torch.compiler.reset() if compiled else None
    try:
        outcome = _summary(conformance.check(torch.compile(candidate) if compiled else candidate, model, *inputs))
    except conformance.UsageError as error:
        outcome = Outcome("error", str(error))
    outcome.seconds = time.perf_counter() - start
    return outcome


def _summary(report: Report) -> Outcome:
    given = next(result for result in report.results if result.case.endswith("/given"))
    first = next((result for result in report.results if result.failure), given)
    outcome = Outcome(first.verdict, first.reason and f"{first.case.rpartition('/')[2]}: {first.reason}")
    for result in (result for result in report.results if result is not given):
        verdict = "excused" if result.excused else result.verdict
        outcome.varied[verdict] = outcome.varied.get(verdict, 0) + 1
        outcome.excuses += [f"{result.case.rpartition('/')[2]}: {result.reason}"] * result.excused
    return outcome


def wrong_ones(problem: Problem) -> dict[str, dict[str, Any]]:
    """For each wrong candidate that differs from the reference: whether `allclose` notices, and where refops does.

    It is what `conformance.check` does, but for two savings: the candidates share the expected values of a variation,
    and one that has failed is tried no further.
    """
    model, inputs = problem.build()
    reference = open_reference(model, inputs, {})
    settings = Settings(exclude=["buffers"])  # `allclose` sees only what is returned
    examination = Examination(reference, settings, Matching({name: name for name in reference.state}))
    left = {
        kind: Caller(wrong, reference.examples) for kind, wrong in wrong_candidates(model, problem.build()[0]).items()
    }
    found: dict[str, dict[str, Any]] = {kind: {"differs": False, "refops": None} for kind in left}
    for sample in map(examination.sample, examination.variations()):
        right = reference.eager.observe(sample, examination.rules)["forward"].outputs
        seen = {kind: caller.observe(sample, examination.rules)["forward"] for kind, caller in left.items()}
        for kind in [kind for kind in left if sample.name == "given" and seen[kind].outputs is None]:
            del left[kind], found[kind], seen[kind]  # torch cannot run it, so it is no wrong answer
        expectation = None
        for kind, answer in seen.items() if right else ():
            pairs = list(zip(answer.outputs or (), right, strict=False))
            if sample.name == "given":
                found[kind] |= {
                    str(tol): not all(np.allclose(*pair, tol, tol) for pair in pairs) for tol in (1e-2, 1e-4)
                }
            if all(np.array_equal(*pair, equal_nan=True) for pair in pairs):
                continue
            found[kind]["differs"] |= sample.name in ("given", "signed", "parameters") and any(_differences(pairs))
            expectation = expectation or examination.expect(sample)
            if expectation.result(examination.blank(kind, sample.name), answer, diagnose=False).verdict == "fail":
                found[kind] |= {"differs": True, "refops": sample.name}
                del left[kind]
        if not left:
            break
    return found


def _differences(pairs: list[tuple[np.ndarray, np.ndarray]]) -> Iterator[bool]:
    """Where the reference is not finite, the data lie outside its domain."""
    defined = ((y[np.isfinite(right)], right[np.isfinite(right)]) for y, right in pairs)
    return (not np.abs(y - right).max(initial=0) <= _SAME * np.abs(right).max(initial=0) for y, right in defined)
