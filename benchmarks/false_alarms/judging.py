"""Run a problem's kernels on one kind of data, and sort their verdicts."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from benchmarks.false_alarms.problems import F32, Kernel, Problem, Source
from conformance.oracle import Expected, Judgement, evaluate


@dataclass(frozen=True)
class Check:
    name: str
    dtype: str
    outcome: str  # pass, inconclusive, excused, fails both bounds or false alarm
    judgement: Judgement
    seconds: float


class Trial:
    """One problem's inputs, with one evaluation for each precision that its kernels declare."""

    def __init__(self, problem: Problem, kind: str, n: int, dtype: str) -> None:
        self.problem, self.dtype, self.name = problem, dtype, f"{problem.name}/{kind}/{n}/{dtype}"
        source = Source(kind, self.name)
        self.inputs = [np.asarray(x).astype(dtype, order="C") for x in problem.inputs(source, n)]
        self.upstream = []
        if problem.order:
            shape = evaluate(problem.spec, self.inputs, problem.attrs).forward().tensors[0].shape
            self.upstream += [source.weights(*shape).astype(dtype)]
        if problem.order == 2:
            self.upstream += [source.normal(*x.shape).astype(dtype) for x in self.inputs]
        self.expected = cache(self._expected)

    def _expected(self, precision: tuple[str, ...]) -> Expected:
        evaluation = evaluate(self.problem.spec, self.inputs, self.problem.attrs, precision)
        if self.problem.order == 2:
            return evaluation.double_backward(self.upstream[:1], self.upstream[1:])
        return evaluation.backward(self.upstream) if self.problem.order else evaluation.forward()

    def answer(self, kernel: Kernel) -> list[np.ndarray]:
        arrays = [x if kernel.takes_stored else x.astype(F32) for x in (*self.upstream, *self.inputs)]
        with np.errstate(all="ignore"):
            results = kernel.run(*arrays)
            results = results if isinstance(results, list) else [results]
            if any(y.dtype != F32 for y in results):
                raise TypeError(f"{self.name}/{kernel.name} does not compute in float32")
            return [y.astype(self.dtype) for y in results]

    def checks(self) -> Iterator[Check]:
        for kernel in self.problem.kernels:
            answer, start = self.answer(kernel), time.process_time()
            judgement = self.expected(kernel.precision).judge(answer)
            outcome, seconds = "excused" if judgement.remark else judgement.verdict, time.process_time() - start
            if judgement.failure:
                proven = self.expected((*kernel.precision, "worst_case")).judge(answer)
                outcome = "fails both bounds" if proven.failure else "false alarm"
            yield Check(f"{self.name}/{kernel.name}", self.dtype, outcome, judgement, seconds)


def verify(problem: Problem) -> None:
    """Compare each kernel with the float64 values on normal data, so that a bug in it is not taken for an alarm."""
    trial = Trial(problem, "normal", problem.lengths[0], "float32")
    for kernel in problem.kernels:
        for y, tensor in zip(trial.answer(kernel), trial.expected(kernel.precision).tensors, strict=False):
            tolerance = 1e-4 * np.abs(tensor.value).max()
            np.testing.assert_allclose(y, tensor.value, 0, tolerance, err_msg=f"{trial.name}/{kernel.name}")
