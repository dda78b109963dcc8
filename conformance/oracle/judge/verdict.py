"""The verdict rule: whether returned arrays are ones that rounding can explain."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any, Literal

import numpy as np

from conformance.dtypes import Format, format_of, is_float
from conformance.oracle.boxes import CHUNK, Box, chunks, index_of, whole
from conformance.oracle.judge import rankings
from conformance.oracle.program import Array
from conformance.oracle.rules.bounds import Validity, all_finite, some, stretched
from conformance.results.failures import Bound, Failure, element_name, storable

_JUST_ABOVE_ONE = float(np.nextafter(1, 2))
_EXPONENT = np.float64(np.inf).view(np.int64)


@dataclass(eq=False, slots=True)
class ExpectedTensor:
    """An element is right if some real within `allowance` of `value` rounds to it, or if `validity` lets it be.

    `scale` is the magnitude that the case's data would give such a tensor. A bound far below it counts as sharp, even
    where the value cancels to zero. `probable` says that the allowance is the probable bound, and not the proven one.
    """

    name: str
    value: Array
    allowance: Array
    dtype: np.dtype[Any]
    differentiable: bool = False
    validity: Validity = field(default_factory=Validity)
    scale: float = 1.0
    probable: bool = False
    is_copy: bool = False  # of an input's elements, so that nothing in it can saturate
    other_dtypes: tuple[np.dtype[Any], ...] = ()  # which it may have too, and is then judged in

    @property
    def shape(self) -> tuple[int, ...]:
        return self.value.shape

    @property
    def free(self) -> Array:
        """Where any value is valid."""
        return np.broadcast_to(self.validity.free, self.shape)

    @property
    def checked(self) -> int:
        """How many elements are not free."""
        return self.value.size - (np.count_nonzero(self.free) if some(self.validity.free) else 0)

    def part(self, box: Box) -> "ExpectedTensor":
        index, validity = index_of(box), self.validity
        free, nan = (x if x is False else stretched(x, self.shape)[index] for x in (validity.free, validity.nan))
        validity = Validity(free, nan, None if validity.options is None else validity.options[index])
        return replace(self, value=self.value[index], allowance=self.allowance[index], validity=validity)


@dataclass(frozen=True)
class Judgement:
    verdict: Literal["pass", "fail", "inconclusive"]
    score: float  # the worst element's error over its allowed error
    failure: Failure | None = None
    doubt: str | None = None  # why it is inconclusive
    remark: str | None = None  # what a reader should know, though nothing failed
    judged: float = 1.0  # the share of the elements that a sample took in
    is_clear: bool = False  # whether it is so far within the probable bound that it is within the proven one too

    @property
    def reason(self) -> str | None:
        return self.failure.message if self.failure else self.doubt


Tensors = tuple[ExpectedTensor | None, ...]
Observed = Sequence[Array | None]


def mismatch(tensors: Tensors, observed: Observed) -> Failure | None:
    """What is wrong with the count, the shapes or the dtypes, if anything."""
    if len(observed) != len(tensors):
        return Failure("count", seen=len(observed), expected=len(tensors))
    for tensor, array in zip(tensors, observed, strict=True):
        if tensor is None or array is None:
            continue
        if np.shape(array) != tensor.shape:
            return Failure("shape", tensor.name, seen=np.shape(array), expected=tensor.shape)
        dtype = as_array(tensor, array).dtype
        if dtype not in (tensor.dtype, *tensor.other_dtypes) and not (tensor.dtype == np.int64 and dtype.kind in "iu"):
            return Failure("dtype", tensor.name, seen=str(dtype), expected=str(tensor.dtype))
    return None


def as_array(tensor: ExpectedTensor, observed: Array | None) -> Array:
    """None stands for zeros, and a Python float, which has no dtype, for its nearest value in the right one."""
    if observed is None:
        return np.zeros(tensor.shape, tensor.dtype)
    return np.asarray(observed, tensor.dtype if type(observed) is float and is_float(tensor.dtype) else None)


def judge_values(tensors: Tensors, observed: Observed) -> Judgement:
    """The verdict on arrays of the right shapes and dtypes."""
    pairs = [(t, as_array(t, array)) for t, array in zip(tensors, observed, strict=True) if t and t.value.size]
    if not pairs:
        return Judgement("pass", 0.0)
    worst = (_worst_element(t, array, *part) for t, array in pairs for part in in_parts(t, array))
    score, failure = max(worst, key=itemgetter(0))
    if score > 1:
        return Judgement("fail", score, failure())
    if not any(tensor.checked for tensor, _ in pairs):
        return Judgement(
            "inconclusive", score, doubt="every element is unspecified for these inputs, so nothing was checked"
        )
    doubt = next(filter(None, (_vacuity(tensor) for tensor, _ in pairs)), None)
    return Judgement("inconclusive" if doubt else "pass", score, doubt=doubt)


def in_parts(tensor: ExpectedTensor, observed: Array) -> Iterable[tuple[Box, ExpectedTensor, Array]]:
    """A tensor and what was seen, in parts that are small enough to take little memory and to stay in the cache."""
    if tensor.value.size <= CHUNK or tensor.validity.ranking:
        return [(whole(tensor.shape), tensor, observed)]
    return ((box, tensor.part(box), observed[index_of(box)]) for box in chunks(tensor.shape))


def _worst_element(
    tensor: ExpectedTensor, observed: Array, box: Box, part: ExpectedTensor, seen: Array
) -> tuple[float, Callable[[], Failure]]:
    each = _scores(part, seen)
    at, shape = int(each.argmax()), each.shape
    score = each.item(at)

    def failure() -> Failure:
        index = tuple(int(start + i) for (start, _), i in zip(box, np.unravel_index(at, shape), strict=True))
        return wrong_element(tensor, observed, index, score)

    return score, failure


def scores(tensor: ExpectedTensor, observed: Array) -> Array:
    """Each element's error over its allowed error."""
    result = np.empty(tensor.shape)
    for box, part, seen in in_parts(tensor, observed):
        result[index_of(box)] = _scores(part, seen)
    return result


def _scores(tensor: ExpectedTensor, observed: Array) -> Array:
    validity = tensor.validity
    if not is_float(tensor.dtype):
        if validity.ranking:
            right = rankings.are_right(validity.ranking, observed)
        elif validity.options is not None:
            right = (validity.options == observed[..., None]).any(-1)
        else:
            seen, value = observed.astype(np.complex128), tensor.value.astype(np.complex128)
            right = (
                (observed == tensor.value)
                | (np.abs(seen - value) < tensor.allowance)
                | np.isnan(seen) & np.isnan(value)
            )
        return np.where(right | validity.free, 0.0, np.inf)
    seen, number = observed.astype(np.float64), format_of(observed.dtype)
    error, allowed = np.abs(seen - tensor.value), tensor.allowance + half_gap(seen, tensor.value, observed.dtype)
    result = error / allowed
    if not (some(~(result < 1)) or some(validity.free)):
        return result
    result = _ratio(error, allowed)
    if not all_finite(result):
        overflow = np.maximum(number.overflow - np.sign(seen) * tensor.value, 0)
        result = np.where(np.isinf(seen), _ratio(overflow, tensor.allowance), result)
        same_kind = (seen == tensor.value) | (np.isnan(seen) & (np.isnan(tensor.value) | validity.nan))
        result = np.where(same_kind, 0.0, np.where(np.isfinite(tensor.value) & ~np.isnan(result), result, np.inf))
    if number.bits > 1 and (halfway := result == 1).any():  # a value halfway between two floats rounds to the even one
        odd = np.array(observed).view(f"u{observed.itemsize}") % 2 == 1
        result = np.where(halfway & odd, _JUST_ABOVE_ONE, result)
    if number.kind == "small" and not tensor.is_copy:
        result = np.where(_is_out_of_range(tensor, seen, number), 0.0, result)
    return np.where(validity.free, 0.0, result) if np.any(validity.free) else result


def _is_out_of_range(tensor: ExpectedTensor, seen: Array, number: Format) -> Array:
    """Past a small float's range, libraries saturate or give NaN or an infinity."""
    is_past = np.abs(tensor.value) + tensor.allowance >= number.overflow
    return is_past & ~(seen * np.sign(tensor.value) < number.largest)


def half_gap(seen: Array, toward: Array, dtype: np.dtype[Any]) -> Array:
    """How far from `seen`, on the side of `toward`, a real can lie and still round to it."""
    number, size = format_of(dtype), np.abs(seen)
    # Of two neighbouring floats, the smaller tells the gap. Bits are several times as fast as frexp and ldexp.
    smaller = size.view(np.int64) - (np.abs(toward) < size)
    return np.maximum((smaller & _EXPONENT).view(np.float64), number.min_normal) * number.unit


def root_mean_square(x: Array) -> float:
    """Of the finite elements, and without overflow."""
    if x.size > CHUNK and x.dtype == np.float32 and x.flags.forc:
        in_memory = x.ravel("K")  # weights are many, and a rough size needs no copy of them in float64
        if 1e-20 < (squares := float(np.vdot(in_memory, in_memory))) < math.inf:
            return math.sqrt(squares / x.size)
    if x.size > CHUNK:
        parts = (x[index_of(box)] for box in chunks(x.shape))
        return math.hypot(*(root_mean_square(part) * math.sqrt(part.size / x.size) for part in parts))
    x = x.astype(np.float64, copy=False)
    if x.size and 1e-200 < (squares := float(np.vdot(x, x))) < math.inf:
        return math.sqrt(squares / x.size)
    size = np.abs(x if all_finite(x) else x[np.isfinite(x)]).ravel()
    largest = size.max(initial=0)
    return float(largest * np.sqrt(np.mean(np.square(size / largest)))) if largest else 0.0


def _ratio(error: Array, allowed: Array) -> Array:
    return np.where(error == 0, 0.0, error / allowed)


def _vacuity(tensor: ExpectedTensor) -> str | None:
    """Why a tensor's bound is too wide to call anything right, if it is."""
    if tensor.validity.options is not None or tensor.validity.ranking:
        return None
    wide = np.asarray(tensor.allowance > tensor.scale * 2.0**-10)
    if not some(wide):
        return None
    for box, part, _ in in_parts(tensor, tensor.value):
        wide[index_of(box)] &= part.allowance > np.abs(part.value * 0.25)
    checked = tensor.checked
    if 20 * np.count_nonzero(wide) <= checked:
        return None
    wide &= ~tensor.free & (tensor.allowance > root_mean_square(tensor.value[~tensor.free] * 1.0) / 4)
    if 20 * np.count_nonzero(wide) <= checked:
        return None
    index = worst_index(wide)
    example = f"{element_name(tensor.name, index)} may be {tensor.value[index]:.3g} ± {tensor.allowance[index]:.2g}"
    return f"the bound is too wide for {np.count_nonzero(wide):,} of {checked:,} elements of {tensor.name}: {example}"


def worst_index(scores: Array) -> tuple[int, ...]:
    return tuple(map(int, np.unravel_index(np.argmax(scores), np.shape(scores))))


def wrong_element(tensor: ExpectedTensor, observed: Array, index: tuple[int, ...], score: float) -> Failure:
    value, options = tensor.value[index], tensor.validity.options
    if not is_float(tensor.dtype):
        ranking = tensor.validity.ranking
        choices = (
            rankings.choices(ranking, observed, index) if ranking else value if options is None else options[index]
        )
        valid = tuple(map(storable, np.unique(choices)[:5]))
        return Failure("exact_value", tensor.name, index, storable(observed[index]), valid)
    seen = float(observed[index])
    allowed = tensor.allowance[index] + (half_gap(seen, value, observed.dtype) if np.isfinite(seen) else 0)
    bound: Bound = "" if not math.isfinite(score) else "probable" if tensor.probable else "proven"
    numbers = storable(seen), storable(value), storable(allowed), storable(score)
    return Failure("value", tensor.name, index, *numbers, bound=bound)
