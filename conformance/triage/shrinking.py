"""Making a failing case plainer and smaller, for as long as it still fails."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.case import Case
from conformance.dtypes import FLOATS
from conformance.triage import edits
from conformance.triage.sizes import Dimension, dimensions, elements

Fails = Callable[[Case], bool | None]
Edit = Callable[[Case], Case]

# Kernels switch code paths at powers of 2, so the smallest failing size is most often one of these.
_LIKELY_SIZES = sorted({3, 7, *(2**power + extra for power in range(28) for extra in (0, 1))})
_CROP_LIMIT = 20_000  # elements; a larger case is not written out to be cropped


def simplify(case: Case, fails: Fails) -> Case:
    """At the same sizes: float32, normal values, plain layouts, default attributes and no optional inputs."""
    return _apply(case, _simplifications(case), fails)


def shrink(case: Case, peers: Sequence[Case], seed: int, fails: Fails) -> Case:
    """The smallest sizes that still fail, and then the simplest values."""
    found = dimensions(case, peers)
    while elements(smaller := _shrink_each(case, found, fails)) < elements(case):
        case = smaller
    floats = [
        name for name, source in edits.sources(case).items() if source.data is not None or source.values == "normal"
    ]
    for regime in ("ones", "integers") if floats else ():
        if fails(plain := edits.with_values(case, regime, floats)):
            return _shrink_each(plain, found, fails)
    is_croppable = elements(case) <= _CROP_LIMIT and not case.maker  # a part of a page table need not be a valid one
    return _crop(case, found, seed, fails) if is_croppable else case


def _simplifications(case: Case) -> Iterator[Edit]:
    yield partial(edits.with_dtype, dtype="float32")
    arrays = list(edits.sources(case))
    for chosen in (arrays, *([name] for name in reversed(arrays))):
        yield partial(edits.with_values, regime="normal", arrays=chosen)
        yield partial(edits.with_layout, layout="contiguous", arrays=chosen)
    for name in (name for name in case.attrs if name != case.spec.dtype_attribute):
        if (default := case.spec.attributes[name]) is not inspect.Parameter.empty:
            yield partial(edits.with_attribute, name=name, value=default)
    for position, x in enumerate(case.inputs):
        if x and x.operand.optional:
            yield partial(edits.with_input, position=position, x=None)


def _apply(case: Case, changes: Iterable[Edit], fails: Fails) -> Case:
    for change in changes:
        if fails(changed := change(case)):
            case = changed
    return case


def _shrink_each(case: Case, found: Sequence[Dimension], fails: Fails) -> Case:
    for dimension in sorted(found, key=lambda dimension: -dimension.sizes(case)[0]):
        case = _smallest(case, dimension, fails)
    return case


def _smallest(case: Case, dimension: Dimension, fails: Fails) -> Case:
    """The first likely size that fails, and then a bisection of the gap below it."""
    size = dimension.sizes(case)[0]

    def attempt(smaller: int) -> Case | None:
        resized = dimension.resized(case, smaller)
        return next(filter(fails, (resized, _with_sizes_in_attributes(resized, size, smaller))), None)

    best, low, high = case, 0, size
    for likely in (likely for likely in _LIKELY_SIZES if likely < size):
        if found := attempt(likely):
            best, high = found, likely
            break
        low = likely
    while high - low > 1:
        middle = (low + high) // 2
        if found := attempt(middle):
            best, high = found, middle
        else:
            low = middle
    return best


def _with_sizes_in_attributes(case: Case, old: int, new: int) -> Case:
    """For attributes that repeat a size, as `groups` and `shape` can."""

    def renewed(value: object) -> object:
        return tuple(map(renewed, value)) if isinstance(value, tuple) else new if repr(value) == repr(old) else value

    return replace(case, attrs={name: renewed(value) for name, value in case.attrs.items()})


def _crop(case: Case, found: Sequence[Dimension], seed: int, fails: Fails) -> Case:
    """For a failure that needs particular values, which a new shape would redraw: fix them, halve, then round."""
    case = edits.written_out(case, seed)
    for dimension in found:
        while (size := dimension.sizes(case)[0]) > 1:
            halves = (dimension.resized(case, (size + 1) // 2, keep_end=end) for end in (False, True))
            if (half := next(filter(fails, halves), None)) is None:
                break
            case = half
    return _apply(case, (partial(_rounded, position=position) for position in range(len(case.inputs))), fails)


def _rounded(case: Case, position: int) -> Case:
    x = case.inputs[position]
    if x is None or x.dtype not in FLOATS or x.operand.positive:
        return case
    return edits.with_input(case, position, replace(x, source=replace(x.source, data=np.round(x.source.data) + 0.0)))
