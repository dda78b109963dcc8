"""What a backend is expected to return, and how two backends' answers compare."""

from dataclasses import dataclass

import numpy as np

from conformance.dtypes import is_float
from conformance.oracle.judge import verdict
from conformance.oracle.judge.alternatives import Gradients
from conformance.oracle.judge.verdict import ExpectedTensor, Judgement, Observed, Tensors
from conformance.oracle.program import Array
from conformance.results.failures import Failure


@dataclass(frozen=True, eq=False)
class Expected:
    """One valid answer, in `tensors`, and the means to judge any other. A `caveat` says why it cannot be trusted."""

    tensors: Tensors
    alternatives: Gradients | None = None
    caveat: str | None = None

    def judge(self, observed: Observed) -> Judgement:
        """An observed None stands for a gradient of zeros. What stands where no tensor is expected is ignored."""
        with np.errstate(all="ignore"):
            if problem := self._mismatch(observed):
                return Judgement("fail", np.inf, problem)
            if self.caveat:
                return Judgement("inconclusive", 0.0, doubt=self.caveat)
            if self.alternatives is None:
                return verdict.judge_values(self.tensors, observed)
            return self.alternatives.judge(observed)

    def _mismatch(self, observed: Observed) -> Failure | None:
        if problem := verdict.mismatch(self.tensors, observed):
            return problem
        if self.alternatives is not None:
            return None
        absent = (tensor for tensor, array in zip(self.tensors, observed, strict=True) if tensor and array is None)
        return next((Failure("missing", tensor.name, expected=tensor.shape) for tensor in absent), None)


def pair_score(expected_a: Expected, observed_a: Observed, expected_b: Expected, observed_b: Observed) -> float:
    """The worst difference between two answers, over the sum of both allowances and both final roundings."""
    with np.errstate(all="ignore"):
        if verdict.mismatch(expected_a.tensors, observed_a) or verdict.mismatch(expected_b.tensors, observed_b):
            return np.inf
        if expected_a.caveat or expected_b.caveat:
            return 0.0
        score = _worst(expected_a.tensors, observed_a, expected_b.tensors, observed_b)
        if score <= 1 or expected_a.alternatives is None or expected_b.alternatives is None:
            return score
        return _worst(expected_a.alternatives.enclosure(), observed_a, expected_b.alternatives.enclosure(), observed_b)


def _worst(tensors_a: Tensors, observed_a: Observed, tensors_b: Tensors, observed_b: Observed) -> float:
    sides = zip(tensors_a, observed_a, tensors_b, observed_b, strict=True)
    each = (_differences(s, verdict.as_array(s, a), t, verdict.as_array(t, b)) for s, a, t, b in sides if s and t)
    return float(max((scores.max(initial=0) for scores in each), default=0))


def _differences(tensor_a: ExpectedTensor, a: Array, tensor_b: ExpectedTensor, b: Array) -> Array:
    """Indices, infinities and NaN have no distance: they must be the same, or both valid."""
    x, y = a.astype(np.float64), b.astype(np.float64)
    same = (x == y) | (np.isnan(x) & np.isnan(y)) | tensor_a.free | tensor_b.free
    measurable = np.isfinite(x) & np.isfinite(y) & is_float(tensor_a.dtype)
    if not (same | measurable).all():
        same |= ~measurable & (verdict.scores(tensor_a, a) <= 1) & (verdict.scores(tensor_b, b) <= 1)
    if (same | ~measurable).all():
        return np.where(same, 0.0, np.inf)
    roundings = verdict.half_gap(x, y, tensor_a.dtype) + verdict.half_gap(y, x, tensor_b.dtype)
    ratio = np.abs(x - y) / (tensor_a.allowance + tensor_b.allowance + roundings)
    return np.where(same, 0.0, np.where(measurable, ratio, np.inf))
