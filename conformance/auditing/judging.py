"""The verdict on one aten call."""

import math
from collections import Counter
from dataclasses import replace
from functools import cache

import torch

from conformance.auditing.calls import OpCall
from conformance.auditing.formulas import Formulas, array_of
from conformance.checks.diagnosis import Levels
from conformance.checks.filling import precision_text, with_verdict
from conformance.oracle import Evaluation, Expected, Unbounded
from conformance.results.model import Result

_MOST_DIAGNOSED = 3  # failures of one op in one dtype. A diagnosis takes several times as long as a verdict


class Judge:
    def __init__(self, precision: Levels) -> None:
        self.precision, self._formulas = precision, Formulas()
        self._failures: Counter[tuple[str, str]] = Counter()

    def result(
        self, blank: Result, call: OpCall, outputs: list[torch.Tensor], *, is_finite: bool
    ) -> tuple[Result, OpCall]:
        """`blank` with the verdict on the worst part of the call, and that part. It may raise `Unsupported`."""
        parts = ((self._judged(blank, part, made, is_finite), part) for part, made in call.parts(outputs))
        return max(parts, key=lambda pair: _badness(pair[0]))

    def _judged(self, blank: Result, call: OpCall, outputs: list[torch.Tensor], is_finite: bool) -> Result:
        inputs = [array_of(x) for x in call.tensors]
        try:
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
        others = [
            at for at, y in enumerate(outputs) if at not in formula.positions and y.is_floating_point() and y.numel()
        ]
        remark = f"its result {others[0]} has no formula, and was not judged" if others else None
        return replace(judged, reason=judged.reason or remark)


def _badness(result: Result) -> tuple[int, float]:
    return ("pass", "inconclusive", "fail").index(result.verdict), math.inf if result.score is None else result.score
