"""What a backend is expected to return, and how two backends' answers compare."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from conformance.dtypes import format_of, is_float
from conformance.oracle.judge import probable, verdict
from conformance.oracle.judge.alternatives import Gradients
from conformance.oracle.judge.verdict import ExpectedTensor, Judgement, Observed, Tensors
from conformance.oracle.program import Array
from conformance.oracle.rules.bounds import stretched
from conformance.results.failures import Failure


@dataclass(eq=False, slots=True)
class Expected:
    """One valid answer, in `tensors`, and the means to judge any other. A `caveat` says why it cannot be trusted."""

    tensors: Tensors
    alternatives: Gradients | None = None
    caveat: str | None = None
    # If the tensors have the probable bound: the same by the proven one, and what correct kernels would return.
    proven: Callable[[], "Expected"] | None = None
    opinions: probable.Opinions | None = None
    may_be_looser: bool = False  # whether the probable error can exceed the worst case
    floor: float = 0.0  # of the probable error, as a share of a tensor's root mean square
    strict: Callable[[], "Expected"] | None = None  # the same without a level that it has by default
    # If the formula reads an output as it was returned: what is expected, given the outputs.
    given: Callable[[Observed], "Expected"] | None = None
    looser: frozenset[str] = frozenset()  # the precision levels that could widen its bounds

    @property
    def worst_case(self) -> "Expected":
        return self.proven() if self.proven else self

    @property
    def enclosure(self) -> Tensors:
        """Bounds that hold every valid answer."""
        return self.alternatives.enclosure() if self.alternatives else self.tensors

    def after(self, observed: Observed) -> "Expected":
        """What is expected of this answer in particular."""
        return self.given(observed) if self.given and not self._mismatch(observed) else self

    def judge(self, observed: Observed) -> Judgement:
        """An observed None stands for a gradient of zeros. What stands where no tensor is expected is ignored."""
        with np.errstate(all="ignore"):
            if problem := self._mismatch(observed):
                return Judgement("fail", np.inf, problem)
            if self.given:
                return self.given(observed).judge(observed)
            judgement = self._judge_values(observed)
            if self.proven and (self.may_be_looser or not judgement.is_clear or judgement.verdict != "pass"):
                judgement = self._reconciled(judgement, self.proven().judge(observed), observed)
        # An answer that needs no excuse is right, however wide the excuse would be.
        if (
            judgement.verdict == "inconclusive"
            and self.strict
            and (own := self.strict().judge(observed)).verdict == "pass"
        ):
            return own
        return self._with_sample(judgement)

    def _judge_values(self, observed: Observed) -> Judgement:
        if self.caveat:
            return Judgement("inconclusive", 0.0, doubt=self.caveat)
        return self.alternatives.judge(observed) if self.alternatives else probable.judge_values(self.tensors, observed)

    def _reconciled(self, likely: Judgement, proven: Judgement, observed: Observed) -> Judgement:
        """An answer must keep both bounds, unless the data defy the probable one. It passes if either is sharp."""
        if proven.failure:
            return proven
        enclosure = self.enclosure if likely.failure else ()
        if enclosure:
            likely = probable.judge_values(tuple(t and probable.with_floor(t, self.floor) for t in enclosure), observed)
        if not (failure := likely.failure):
            sharper = proven if proven.verdict == "pass" else likely
            return replace(sharper, score=max(likely.score, proven.score))
        if not (failure.bound and self.opinions):  # only the worst case can say which infinity or index is possible
            return proven
        pairs = zip(enclosure, observed, strict=True)
        tensor, array = next((tensor, array) for tensor, array in pairs if tensor and tensor.name == failure.subject)
        if not probable.blames_data(tensor, verdict.as_array(tensor, array), failure.index, self.opinions):
            return likely
        remark = f"rounding errors do not cancel on these data, so only the proven bound applies to {tensor.name}"
        given = zip(self.tensors, observed, strict=True)
        others = self.only([each is not None and y is not None and each.name != tensor.name for each, y in given])
        judgement = others.judge(observed) if any(others.tensors) else proven
        return judgement if judgement.failure else replace(proven, remark=remark)

    def only(self, kept: Sequence[bool]) -> "Expected":
        """What is expected of some of the tensors. They do not show how a tie was shared, so any share passes."""

        def chosen(tensors: Tensors) -> Tensors:
            return tuple(tensor if is_kept else None for tensor, is_kept in zip(tensors, kept, strict=True))

        proven = (lambda: self.worst_case.only(kept)) if self.proven else None
        return replace(self, tensors=chosen(self.enclosure), alternatives=None, proven=proven, strict=None)

    def _with_sample(self, judgement: Judgement) -> Judgement:
        tensors = [tensor for tensor in self.tensors if tensor]
        if all(tensor.validity.skipped is False for tensor in tensors):
            return judgement
        skipped = sum(np.count_nonzero(stretched(tensor.validity.skipped, tensor.shape)) for tensor in tensors)
        return replace(judgement, judged=1 - int(skipped) / sum(tensor.value.size for tensor in tensors))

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
        if expected_a.caveat or expected_b.caveat or expected_a.given:  # then each answer sets its own standard
            return 0.0
        score = _worst(expected_a.tensors, observed_a, expected_b.tensors, observed_b)
        if score <= 1:
            return score
        if expected_a.proven or expected_b.proven:  # each answer has met the probable bound, or is excused, by itself
            return pair_score(expected_a.worst_case, observed_a, expected_b.worst_case, observed_b)
        return _worst(expected_a.enclosure, observed_a, expected_b.enclosure, observed_b)


def _worst(tensors_a: Tensors, observed_a: Observed, tensors_b: Tensors, observed_b: Observed) -> float:
    sides = zip(tensors_a, observed_a, tensors_b, observed_b, strict=True)
    worst = 0.0
    for s, a, t, b in ((s, a, t, b) for s, a, t, b in sides if s and t):
        parts = zip(
            verdict.in_parts(s, verdict.as_array(s, a)), verdict.in_parts(t, verdict.as_array(t, b)), strict=True
        )
        worst = max(worst, *(float(_differences(*one[1:], *other[1:]).max(initial=0)) for one, other in parts))
    return worst


def _differences(tensor_a: ExpectedTensor, a: Array, tensor_b: ExpectedTensor, b: Array) -> Array:
    """Indices, infinities and NaN have no distance: they must be the same, or both valid."""
    x, y = a.astype(np.float64), b.astype(np.float64)
    same = (x == y) | (np.isnan(x) & np.isnan(y)) | tensor_a.free | tensor_b.free
    measurable = np.isfinite(x) & np.isfinite(y) & is_float(tensor_a.dtype)
    if format_of(a.dtype).kind == "small":  # one may saturate where the other does not
        measurable &= np.abs(tensor_a.value) < format_of(a.dtype).largest
    if not (same | measurable).all():
        same |= ~measurable & (verdict.scores(tensor_a, a) <= 1) & (verdict.scores(tensor_b, b) <= 1)
    if (same | ~measurable).all():
        return np.where(same, 0.0, np.inf)
    roundings = verdict.half_gap(x, y, a.dtype) + verdict.half_gap(y, x, b.dtype)
    ratio = np.abs(x - y) / (tensor_a.allowance + tensor_b.allowance + roundings)
    return np.where(same, 0.0, np.where(measurable, ratio, np.inf))
