"""What the probable bound adds to the verdict: a test of a tensor's errors together, and a second opinion."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from conformance.oracle.boxes import Box, index_of
from conformance.oracle.judge import verdict
from conformance.oracle.judge.verdict import ExpectedTensor, Judgement, Observed, Tensors
from conformance.oracle.precision import SIGMAS
from conformance.oracle.program import Array, Shape
from conformance.oracle.reordering import Order
from conformance.oracle.rules.bounds import some

Opinions = Callable[[str, Box], Iterator[tuple[Order, Array]]]  # a box of the named tensor, from correct kernels

RMS_LIMIT = 1.25  # for the root mean square of a tensor's errors, in probable errors
_FEWEST = 128  # different values, below which a root mean square may be one error's bad luck
_CLEAR = 2  # probable errors. An error within them is within the proven bound too
_ALIKE = 3  # the factor within which two kernels' errors count as alike
_NEAR = 512  # elements that get a second opinion


@dataclass
class _Errors:
    """A tensor's errors, in probable errors."""

    count: int = 0
    squares: float = 0.0
    worst: float = 0.0
    excess: float = 0.0  # the worst beyond the final rounding

    @property
    def rms(self) -> float:
        return math.sqrt(self.squares / max(self.count, 1))


def judge_values(tensors: Tensors, observed: Observed) -> Judgement:
    """The verdict on each element and, by the probable bound, on each tensor's root mean square error."""
    judgement = verdict.judge_values(tensors, observed)
    if judgement.failure or not any(tensor and tensor.probable for tensor in tensors):
        return judgement
    score, is_clear = judgement.score, True
    for tensor, array in zip(tensors, observed, strict=True):
        if tensor and tensor.value.size:
            errors = _errors(tensor, array := verdict.as_array(tensor, array))
            is_clear &= errors.excess <= _CLEAR
            rms = errors.rms / _rms_limit(tensor) if tensor.probable and errors.count >= _FEWEST else 0
            if rms > score and _is_varied(tensor):
                score = rms
            if score > 1:
                failure = verdict.wrong_element(
                    tensor, array, verdict.worst_index(verdict.scores(tensor, array)), score
                )
                return Judgement("fail", score, replace(failure, bound="probable_rms"))
    return replace(judgement, score=score, is_clear=is_clear)


def with_floor(tensor: ExpectedTensor, floor: float) -> ExpectedTensor:
    """The tensor with a probable error of at least the share `floor` of its root mean square."""
    if not tensor.probable:
        return tensor
    least = SIGMAS * floor * verdict.root_mean_square(tensor.value)
    return replace(tensor, allowance=np.asarray(np.maximum(tensor.allowance, least)))


def blames_data(tensor: ExpectedTensor, observed: Array, index: Shape, opinions: Opinions) -> bool:
    """Whether, near the element at `index`, a correct kernel errs about as much, or defies the probable bound too."""
    box = _around(index, tensor.shape)
    near = tensor.part(box)
    found = _errors(near, observed[index_of(box)])
    for order, value in opinions(tensor.name, box):
        its = _errors(near, np.asarray(value).astype(observed.dtype))
        is_alike = found.worst <= max(_ALIKE * its.worst, SIGMAS) and found.rms <= _ALIKE * its.rms
        defies = its.worst > SIGMAS / 2 or (its.count >= _FEWEST and its.rms > RMS_LIMIT)
        # On any data, an unlucky kernel errs more than a real one, and a truncating one by a few probable errors.
        if (is_alike and not order.unlucky) or (defies and not order.truncates):
            return True
    return False


def _rms_limit(tensor: ExpectedTensor) -> float:
    """A row's elements may share one error, such as their sum's, so few rows get more room."""
    return RMS_LIMIT * (1 + 1 / math.prod(tensor.shape[:-1]))


def _errors(tensor: ExpectedTensor, observed: Array) -> _Errors:
    errors = _Errors()
    for _, part, array in verdict.in_parts(tensor, observed) if verdict.is_float(tensor.dtype) else ():
        seen, sigma = array.astype(np.float64), part.allowance / SIGMAS
        error, gap = np.abs(seen - part.value), verdict.half_gap(seen, part.value, array.dtype)
        ratio, excess = error / np.sqrt(sigma * sigma + gap * gap), (error - gap) / sigma
        is_usual = sigma.min(initial=1) > 0 and sigma.max(initial=0) < np.inf and ratio.max(initial=0) < np.inf
        if not is_usual or some(part.validity.free):
            counted = (sigma > 0) & (ratio < np.inf) & (sigma < np.inf) & ~part.free
            ratio, excess = ratio[counted], excess[counted]
        errors.count += ratio.size
        errors.squares += float(np.vdot(ratio, ratio))
        errors.worst = max(errors.worst, float(ratio.max(initial=0)))
        errors.excess = max(errors.excess, float(excess.max(initial=0)))
    return errors


def _is_varied(tensor: ExpectedTensor) -> bool:
    """Equal values err alike, so they count as one."""
    positions = _sample(tensor.value.size)
    samples = (tensor.value.flat[part].astype(np.float32) for part in (positions[: 2 * _FEWEST], positions))
    return any(len(np.unique(values)) >= _FEWEST * 0.9 for values in samples)  # the first few mostly suffice


@lru_cache(64)
def _sample(size: int) -> Array:
    return np.random.default_rng(0).integers(size, size=32 * _FEWEST)


def _around(index: Shape, shape: Shape) -> Box:
    """A small box that holds `index`, with both rows and columns where there are any."""
    lengths = [1] * len(shape)
    for most in (32, _NEAR):
        for axis in reversed(range(len(shape))):
            lengths[axis] = max(min(shape[axis], most, _NEAR * lengths[axis] // math.prod(lengths)), 1)
    starts = [min(at - at % length, size - length) for at, length, size in zip(index, lengths, shape, strict=True)]
    return tuple((start, start + length) for start, length in zip(starts, lengths, strict=True))
