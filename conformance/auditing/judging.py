"""The verdict on one aten call."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

import torch

from conformance.adapters.kernel_api import Unsupported
from conformance.auditing.calls import OpCall, array_of
from conformance.auditing.formulas import Formulas
from conformance.auditing.naming import renamed
from conformance.auditing.promises import is_usual, without_aliases, wrong_form
from conformance.checks.diagnosis import Levels
from conformance.checks.filling import precision_text, with_verdict
from conformance.oracle import Evaluation, Expected, Unbounded
from conformance.results.failures import Failure
from conformance.results.model import Result

_MOST_DIAGNOSED = 3  # failures of one op in one dtype. A diagnosis takes several times as long as a verdict


@dataclass(frozen=True)
class Outcome:
    """What running a call did."""

    outputs: list[torch.Tensor]
    overwritten: dict[int, str]  # the names of those that are arguments, by their ids
    changed_input: Failure | None  # if it wrote to an input that it must leave alone


class Judge:
    def __init__(self, precision: Levels) -> None:
        self.precision, self._formulas = precision, Formulas()
        self._failures: Counter[tuple[str, str]] = Counter()

    def result(self, blank: Result, call: OpCall, outcome: Outcome, *, is_finite: bool) -> tuple[Result, OpCall]:
        """`blank` with the verdict on the worst part of the call, and that part. It may raise `Unsupported`."""
        first = outcome.outputs[0]
        failure = outcome.changed_input or (None if is_usual(call, first) else wrong_form(call, first))
        if failure is None:
            parts = call.parts(outcome.outputs)
            judged = ((self._judged(blank, part, made, outcome.overwritten, is_finite), part) for part, made in parts)
            try:
                return max(judged, key=lambda pair: _badness(pair[0]))
            except Unsupported:  # no formula fits a result of the wrong shape
                if (failure := wrong_form(call, first)) is None:
                    raise
        return replace(blank, verdict="fail", reason=failure.message, failure=failure), call

    def _judged(
        self, blank: Result, call: OpCall, outputs: list[torch.Tensor], overwritten: dict[int, str], is_finite: bool
    ) -> Result:
        inputs = call.arrays
        try:
            with without_aliases(call, outputs):
                formula = self._formulas.of(call, inputs, is_finite=is_finite)
            program, seen = formula.program, [array_of(outputs[at]) for at in formula.positions]
            blank = replace(blank, precision=precision_text([*self.precision, *program.levels]))

            @cache
            def as_declared() -> Expected:
                return Evaluation(program, inputs, self.precision).forward()

            def expected_at(levels: Levels) -> Expected:
                return as_declared() if levels == self.precision else Evaluation(program, inputs, levels).forward()

            diagnose = self._failures[blank.op, blank.dtype] < _MOST_DIAGNOSED
            judged = with_verdict(blank, expected_at, seen, self.precision, inputs, diagnose=diagnose)
        except Unbounded as error:
            return replace(blank, verdict="inconclusive", reason=str(error))
        self._failures[blank.op, blank.dtype] += judged.failure is not None
        if overwritten and judged.reason:
            judged = renamed(judged, [overwritten.get(id(outputs[at])) for at in formula.positions])
        others = [
            at for at, y in enumerate(outputs) if at not in formula.positions and y.is_floating_point() and y.numel()
        ]
        remark = f"its result {others[0]} has no formula, and was not judged" if others else None
        return replace(judged, reason=judged.reason or remark)


def _badness(result: Result) -> tuple[int, float]:
    return ("pass", "inconclusive", "fail").index(result.verdict), math.inf if result.score is None else result.score
