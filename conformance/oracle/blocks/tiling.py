"""Choosing how to cut a result into blocks: small enough for the cache, with as little as possible computed twice."""

import math
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from conformance.oracle.blocks.needs import Need, need
from conformance.oracle.boxes import CHUNK, Box, shape_of, size_of, tiles, whole
from conformance.oracle.build import count_along
from conformance.oracle.program import Shape, Step, steps_for
from conformance.oracle.rules.values import MOVES, PRODUCTS

Key = tuple[Step, Box]

BIG = 2**19  # elements: a program with a larger step is interpreted in blocks
_MOST_HELD = (
    2**24
)  # elements of a result that is held whole only to save time, and terms of a sum that is taken at once
_DEEP = 48  # steps in a row
_MOST_WHOLE = 2**27  # elements: a deep program is interpreted whole, unless it has a larger step
# Costs are in the time that a rule takes for one element in the cache.
_STEP_COST, _ROW_COST = 4000, 4


def is_deep(steps: Sequence[Step]) -> bool:
    """Whether they are a network of many layers, and not an op or a few. Planning its blocks would take too long."""
    depths: dict[Step, int] = {}
    for step in steps if len(steps) > _DEEP else ():
        depths[step] = 1 + max([depths[operand] for operand in step.operands], default=0)
    return max(depths.values(), default=0) > _DEEP and max(step.size for step in steps) <= _MOST_WHOLE


class Task(NamedTuple):
    """One box of a step to compute, from the boxes that `sources` name."""

    step: Step
    need: Need
    sources: list[Key]


@dataclass(frozen=True)
class Tiling:
    """A way to compute `targets` together, in blocks of the shape `tile` of the first. `first` must be held by then."""

    targets: tuple[Step, ...]
    tile: Shape
    first: frozenset[Step]
    cost: float

    @property
    def count(self) -> int:
        return _count(self.targets[0].shape, self.tile)

    def blocks(self) -> Iterator[list[Key]]:
        return (_keys(self.targets, box) for box in tiles(self.targets[0].shape, self.tile))


def tasks_for(wanted: Sequence[Key], is_held: Callable[[Step, Box], bool], ready: Container[Key] = ()) -> list[Task]:
    """What to compute, in order, for the boxes `wanted`. It stops at what is held whole or is `ready`."""
    tasks: dict[Key, Task] = {}
    pending: list[Task] = []

    def source(step: Step, box: Box) -> Key:
        if is_held(step, box):
            return step, box
        needed = need(step, box)
        if (key := (step, needed.box)) not in tasks and key not in ready:
            tasks[key] = Task(step, needed, [])
            pending.append(tasks[key])
        return key

    for key in wanted:
        source(*key)
    while pending:
        task = pending.pop()
        task.sources.extend(map(source, task.step.operands, task.need.operands))
    return sorted(tasks.values(), key=attrgetter("step.order"))


def is_summed_in_parts(step: Step) -> bool:
    return step.primitive in ("sum", "mean", "variance") and count_along(step.operands[0], step.params[0]) > _MOST_HELD


class Planner:
    """Finds tilings. `held` has the steps whose whole results are at hand, and may grow between calls."""

    def __init__(self, held: Callable[[Step], bool], largest_input: int) -> None:
        self._held = held
        self._affordable = min(max(largest_input, 2 * BIG), _MOST_HELD)
        self._holding_costs: dict[Step, float] = {}

    def best(self, *targets: Step) -> Tiling:
        """Halve the tile along the best axis, for as long as that may still pay."""
        tiling = best = self.tiling(targets, targets[0].shape)
        while tiling.cost <= 1.2 * best.cost and (axes := [at for at, n in enumerate(tiling.tile) if n > 1]):
            halves = [(*tiling.tile[:at], -(-tiling.tile[at] // 2), *tiling.tile[at + 1 :]) for at in axes]
            tiling = min((self.tiling(targets, tile) for tile in halves), key=attrgetter("cost"))
            best = min(best, tiling, key=attrgetter("cost"))
        if best.count > 1 or all(step.size <= BIG for step in steps_for(targets, self._held)):
            return best
        # It cannot be cut, but its operands may be.
        operands = frozenset(operand for target in targets for operand in target.operands)
        return Tiling(targets, best.tile, operands.difference(targets), best.cost)

    def joined(self, tiling: Tiling, other: Tiling) -> Tiling | None:
        """One sweep for both, if they can be cut alike and share much of their work."""
        shape, (target,) = tiling.targets[0].shape, other.targets
        axes = zip(shape, tiling.tile, target.shape, strict=True)
        if tiling.count == 1 or target.ndim != len(shape) or any(n < size != its for size, n, its in axes):
            return None
        both = self.tiling((*tiling.targets, target), tiling.tile)
        return both if all(map(self._held, both.first)) and both.cost < tiling.cost + 0.8 * other.cost else None

    def tiling(self, targets: tuple[Step, ...], tile: Shape, count: int | None = None) -> Tiling:
        """The first block stands for all. What several blocks would compute again is computed first, if it is small."""
        count = count or _count(targets[0].shape, tile)
        first: set[Step] = set()

        def is_held(step: Step, box: Box) -> bool:
            if self._held(step) or step in first:
                return True
            if step in targets:
                return False
            size = size_of(need(step, box).box)
            is_repeated = size * count > 1.5 * step.size and (size == step.size or _footprint(step) <= self._affordable)
            if is_repeated or is_summed_in_parts(step):
                first.add(step)
            return step in first

        tasks = tasks_for(_keys(targets, whole(tile)), is_held)
        cost = count * sum(map(_cost, tasks)) + sum(map(self._cost_of_holding, first))
        return Tiling(targets, tile, frozenset(first), cost)

    def _cost_of_holding(self, step: Step) -> float:
        """A result that is too big to afford costs as much as if all that it needs were whole too."""
        if step not in self._holding_costs:
            sizes = [each.size for each in steps_for([step], self._held)]
            is_big = _footprint(step) > self._affordable
            self._holding_costs[step] = 2 * sum(map(_array_cost, sizes) if is_big else sizes)
        return self._holding_costs[step]


def _footprint(step: Step) -> int:
    """A maximum also holds which of its operand's elements could win."""
    return step.operands[0].size if step.primitive == "extreme" else step.size


def _cost(task: Task) -> float:
    shape, step = shape_of(task.need.box), task.step
    size = math.prod(shape)
    cost = _STEP_COST + (0 if step.primitive in MOVES else _array_cost(size) + _ROW_COST * math.prod(shape[:-1]))
    for read in map(size_of, task.need.operands):
        if step.primitive == "matmul":
            cost += read / 3
        elif step.primitive in PRODUCTS:  # its windows are unfolded
            cost += 4 * _array_cost(read)
        elif read > size and step.primitive not in MOVES:
            cost += _array_cost(read)
    return cost


def _array_cost(size: int) -> float:
    """Arrays that outgrow the cache are slower. The last term keeps blocks small even where that costs time."""
    return size * (1 + 0.15 * math.log2(max(size / CHUNK, 1)) + size / 2**22)


def _count(shape: Shape, tile: Shape) -> int:
    return math.prod([-(-size // n) for size, n in zip(shape, tile, strict=True) if size])


def _keys(targets: Collection[Step], box: Box) -> list[Key]:
    """A box of the first target, and the same box of the others along the axes that they have in common with it."""
    shape = next(iter(targets)).shape

    def matching(step: Step) -> Box:
        axes = zip(box[::-1], shape[::-1], step.shape[::-1], strict=False)
        return tuple([span if size == own else (0, own) for span, size, own in axes])[::-1]

    return [(step, matching(step)) for step in targets]
