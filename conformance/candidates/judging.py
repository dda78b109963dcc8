"""The verdict on what a candidate returned for one sample."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from conformance.adapters.protocol import Observation
from conformance.candidates.calling import Rules, Seen
from conformance.candidates.leniency import free_where_not_finite, nan_where_infinity_reaches
from conformance.candidates.references import Reference
from conformance.candidates.variations import GIVEN, INFINITE, SPECIAL, Sample
from conformance.checks.diagnosis import Levels
from conformance.checks.filling import precision_text, with_verdict
from conformance.errors import UsageError
from conformance.oracle import Evaluation, Expected, Unbounded
from conformance.results.model import Result


class Expectation:
    """What the reference's formula expects of one sample."""

    def __init__(self, reference: Reference, sample: Sample, rules: Rules, declared: Levels) -> None:
        self._reference, self._rules, self._declared, self.sample = reference, rules, declared, sample
        self.program, self._inputs, self._wanted = reference.record(sample, rules)
        if sample.name not in (GIVEN, *SPECIAL):
            self.program = free_where_not_finite(self.program)
        elif sample.name == INFINITE and reference.eager:
            self.program = nan_where_infinity_reaches(self.program)
        self._expected: dict[str, Expected] = {}

    def result(self, blank: Result, seen: Observation, *, diagnose: bool = True) -> Result:
        """`blank`, with the verdict on `seen`. To `diagnose` a failure takes several times as long as to find it."""
        levels = {*self._declared, *self.program.levels}
        if blank.check != "forward":
            levels |= self.program.gradient_levels
        blank = replace(blank, precision=precision_text(levels), kernels=seen.kernels)
        try:
            found = self._judged(blank, seen, diagnose)
            own = self._eager_failure(blank) if found.failure or self.sample.name == GIVEN else None
        except Unbounded as error:
            return replace(blank, verdict="inconclusive", reason=str(error))
        if own is None:
            return found
        if self.sample.name == GIVEN:
            cause = "so torch or the table of aten ops is wrong, or the reference calls a kernel that torch cannot see"
            raise UsageError(f"{self._reference.name}, run eagerly, fails against its own formula, {cause}: {own}")
        return excused(blank, own)

    def forward(self, levels: Levels) -> Expected:
        return self._expected_at("forward", levels)

    def _judged(self, blank: Result, seen: Observation, diagnose: bool) -> Result:
        if seen.outputs is None:
            return unjudged(blank, seen)
        expected_at, outputs = partial(self._expected_at, blank.check), self._aligned(blank.check, seen.outputs)
        found = with_verdict(blank, expected_at, outputs, self._declared, self._inputs, diagnose=diagnose)
        is_doubted = found.verdict == "inconclusive" and self.sample.name != GIVEN
        if is_doubted and not _has_checked(expected_at(self._declared)):
            return replace(blank, reason="these data leave the whole result undefined")
        is_fallback = seen.fallback and not found.failure
        return replace(found, verdict="fallback", reason=seen.fallback) if is_fallback else found

    def _eager_failure(self, blank: Result) -> str | None:
        if self._eager is None:
            return None
        own = self._judged(blank, self._eager[blank.check], diagnose=False)
        return own.reason if own.failure else None

    @cached_property
    def _eager(self) -> Seen | None:
        eager = self._reference.eager
        return eager.observe(self.sample, replace(self._rules, names={}, buffers=())) if eager else None

    def _expected_at(self, check: str, levels: Levels) -> Expected:
        if levels == self._declared and check in self._expected:
            return self._expected[check]
        evaluation = self._evaluation if levels == self._declared else Evaluation(self.program, self._inputs, levels)
        expected = evaluation.forward() if check == "forward" else evaluation.backward(self.sample.grad_outputs)
        others = [at for at, tensor in enumerate(expected.tensors) if tensor and at not in self._wanted]
        if check == "backward" and others:
            expected = expected.only([at in self._wanted for at in range(len(expected.tensors))])
        return self._expected.setdefault(check, expected) if levels == self._declared else expected

    @cached_property
    def _evaluation(self) -> Evaluation:
        return Evaluation(self.program, self._inputs, self._declared)

    def _aligned(self, check: str, outputs: Sequence[Any]) -> list[Any]:
        """Gradients are expected at the positions of their inputs."""
        placed = dict(zip(self._wanted, outputs, strict=False))
        return list(outputs) if check == "forward" else [placed.get(at) for at in range(len(self._inputs))]


def _has_checked(expected: Expected) -> bool:
    return any(tensor.checked for tensor in expected.tensors if tensor)


def unjudged(blank: Result, seen: Observation) -> Result:
    """The result of a call that returned nothing to judge."""
    if seen.failure is None:
        return replace(blank, verdict="unsupported", reason=seen.declined, gradientless=seen.gradientless)
    return replace(
        blank, verdict="crash" if seen.crashed else "fail", reason=seen.failure.message, failure=seen.failure
    )


def excused(blank: Result, reason: str) -> Result:
    reason = f"excused, since the reference itself fails on these data: {reason}"
    return replace(blank, verdict="unsupported", reason=reason, excused=True)
