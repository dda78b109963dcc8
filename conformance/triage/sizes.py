"""A case's sizes: which axes must change together, what they are called, and changing them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from conformance.case import Case, Input, Sizing
from conformance.inputs.literals import literal
from conformance.suite.attributes import attribute_values
from conformance.suite.expansion import index_range
from conformance.suite.symbols import size_at, with_sizes

Slot = tuple[int, int]  # an input's position and an axis, counted from the end so that it holds across ranks

_IMAGE_AXES = {0: "the batch size", 1: "the channel count"}


@dataclass(frozen=True)
class TiedAxes:
    """Axes that must change together, as U and 4 * U do. `factors` gives each one's multiple; the first is 1."""

    factors: tuple[tuple[Slot, int], ...]

    @property
    def slot(self) -> Slot:
        return self.factors[0][0]

    def sizes(self, case: Case) -> list[int]:
        """The dimension's size according to each of its axes. These can differ, as with grouped channels."""
        return [size // factor for slot, factor in self.factors if (size := _size(case, slot)) is not None]

    def resized(self, case: Case, size: int, *, keep_end: bool = False) -> Case:
        """Literal data are cut or repeated. An index range that ended at the old size ends at the new one."""
        inputs, old = list(case.inputs), self.sizes(case)[0]
        for (position, axis), factor in self.factors:
            if x := inputs[position]:
                inputs[position] = _resized(x, axis, size * factor, keep_end)
        for position, x in enumerate(inputs):
            if x and x.range and x.range[1] == old:
                inputs[position] = replace(x, range=(x.range[0], max(size, x.range[0] + 1)))
        return replace(case, inputs=tuple(inputs))


@dataclass(frozen=True)
class Symbol:
    """A size symbol of a case whose shapes alone do not say what must change together."""

    name: str
    slot = None

    def sizes(self, case: Case) -> list[int]:
        size = (case.sizing.sizes if case.sizing else case.point).get(self.name)
        return [size] if type(size) is int else []

    def resized(self, case: Case, size: int, *, keep_end: bool = False) -> Case:
        """The case as its entry gives it at that size."""
        assert case.sizing is not None
        sizing = replace(case.sizing, sizes={**case.sizing.sizes, self.name: size})
        inputs: list[Input | None] = []
        for x in case.inputs:
            inputs.append(x and _at_sizes(x, sizing, index_range(case.spec, inputs[0] if inputs else None), keep_end))
        attrs = attribute_values(
            case.spec, {key: with_sizes(value, sizing.sizes) for key, value in sizing.attrs.items()}
        )
        return replace(case, inputs=tuple(inputs), attrs={**case.attrs, **attrs}, sizing=sizing)


Dimension = TiedAxes | Symbol


def elements(case: Case) -> int:
    return sum(math.prod(x.shape) for x in case.inputs if x)


def dimensions(case: Case, peers: Sequence[Case]) -> list[Dimension]:
    """Group the case's axes. Two belong together if their ratio is the same in most of `peers`, the op's cases."""
    if case.sizing:
        return [Symbol(name) for name in case.sizing.sizes]
    alike = list({_shapes(peer): peer for peer in [case, *peers] if _has_ranks_of(peer, case)}.values())
    found: list[list[tuple[Slot, int]]] = []
    for slot, size in sorted(_slots(case).items(), key=lambda item: item[1]):
        for group in found:
            unit = _slots(case)[group[0][0]]
            factor = Fraction(size, unit) if unit else Fraction(size == 0)
            if factor.denominator == 1 and factor and _are_tied(group[0][0], slot, int(factor), alike):
                group.append((slot, int(factor)))
                break
        else:
            found.append([(slot, 1)])
    return [TiedAxes(tuple(group)) for group in sorted(found)]


def title(dimension: Dimension, case: Case, peers: Sequence[Case]) -> tuple[str, str | None]:
    """A name and its meaning, such as `("C", "the channel count, x.shape[1]")`. Without a symbol, the axis names it."""
    if isinstance(dimension, Symbol):
        return dimension.name, None
    position, axis = dimension.slot
    x = case.inputs[position]
    assert x is not None
    axis += len(x.shape)
    place = f"{x.name}.shape[{axis}]"
    role = _IMAGE_AXES.get(axis) if x.operand.image and not case.steps else None
    if symbol := _symbol(dimension.slot, [peer for peer in peers if _has_ranks_of(peer, case)]):
        return symbol, f"{role}, {place}" if role else place
    return place, role


def _symbol(slot: Slot, peers: Sequence[Case]) -> str | None:
    """The size symbol that equals the axis's size most often, with at least two more matches than mismatches."""
    seen = {
        (key, value, _size(peer, slot)) for peer in peers for key, value in peer.point.items() if _is_size(key, value)
    }
    votes: Counter[str] = Counter()
    for key, value, size in sorted(seen, key=str):
        votes[key] += 1 if value == size else -1
    return next((key for key, count in votes.most_common(1) if count > 1), None)


def _is_size(key: str, value: object) -> bool:
    return key.isupper() and type(value) is int


def _are_tied(first: Slot, second: Slot, factor: int, cases: Sequence[Case]) -> bool:
    pairs = {
        (a, b) for case in cases if (a := _size(case, first)) is not None and (b := _size(case, second)) is not None
    }
    agreeing = sum(a * factor == b for a, b in pairs)
    return 2 * agreeing > len(pairs) and (agreeing > 1 or factor == 1)


def _at_sizes(x: Input, sizing: Sizing, usual_range: tuple[int, int], keep_end: bool) -> Input:
    def value(size: int | str) -> int:
        try:
            return size_at(size, sizing.sizes)
        except ValueError:  # it divides by zero, and any size gives a case that is invalid or shows something else
            return 0

    for axis, size in enumerate(sizing.shapes.get(x.name, ())):
        x = _resized(x, axis, max(value(size), 0), keep_end)
    if x.range:
        low, high = map(value, sizing.ranges.get(x.name, usual_range))
        x = replace(x, range=(low, max(high, low + 1)))
    return x


def _resized(x: Input, axis: int, size: int, keep_end: bool) -> Input:
    source = x.source
    if source.data is not None and (data := literal(source.data)).ndim:
        places = np.arange(-size, 0) if keep_end else np.arange(size)
        kept = np.take(data.reshape(x.shape), places, axis, mode="wrap") if data.size else None
        source = replace(source, data=kept)
    shape = list(x.shape)
    shape[axis] = size
    return replace(x, shape=tuple(shape), source=source)


def _slots(case: Case) -> dict[Slot, int]:
    shapes = enumerate(_shapes(case))
    return {(at, axis - len(shape)): size for at, shape in shapes if shape for axis, size in enumerate(shape)}


def _size(case: Case, slot: Slot) -> int | None:
    position, axis = slot
    x = case.inputs[position] if position < len(case.inputs) else None
    return x.shape[axis] if x and -axis <= len(x.shape) else None


def _shapes(case: Case) -> tuple[tuple[int, ...] | None, ...]:
    return tuple(x.shape if x else None for x in case.inputs)


def _has_ranks_of(peer: Case, case: Case) -> bool:
    return all(len(a.shape) == len(b.shape) for a, b in zip(peer.inputs, case.inputs, strict=False) if a and b)
