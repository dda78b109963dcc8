"""A case's sizes: which axes must change together, what they are called, and changing them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from conformance.case import Case, Input
from conformance.inputs.literals import literal

Slot = tuple[int, int]  # an input's position and an axis, counted from the end so that it holds across ranks

_IMAGE_AXES = {0: "the batch size", 1: "the channel count"}


@dataclass(frozen=True)
class Dimension:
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


def elements(case: Case) -> int:
    return sum(math.prod(x.shape) for x in case.inputs if x)


def dimensions(case: Case, peers: Sequence[Case]) -> list[Dimension]:
    """Group the case's axes. Two belong together if their ratio is the same in most of `peers`, the op's cases."""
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
    return [Dimension(tuple(group)) for group in sorted(found)]


def title(dimension: Dimension, case: Case, peers: Sequence[Case]) -> tuple[str, str | None]:
    """A name and its meaning, such as `("C", "the channel count, x.shape[1]")`. Without a symbol, the axis names it."""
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
