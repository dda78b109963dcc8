"""The results of a program on big tensors. Each is computed when it is asked for, by a sweep over its blocks.

A block pulls from each earlier step just the box that it needs. What is big and needed again, such as the weights of
an attention in its backward pass, is computed again, as a flash kernel does.
"""

import itertools
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from conformance.dtypes import FLOAT64
from conformance.oracle.blocks.assembly import Assembly, cropped
from conformance.oracle.blocks.needs import need
from conformance.oracle.blocks.tiling import BIG, Key, Planner, Task, Tiling, is_summed_in_parts, tasks_for
from conformance.oracle.boxes import Box, aligned, index_of, shape_of, whole
from conformance.oracle.build import count_along, kept_shape
from conformance.oracle.interpreter import apply
from conformance.oracle.precision import Mode
from conformance.oracle.program import Array, Step
from conformance.oracle.rules.bounds import Bounded, fits, given
from conformance.oracle.rules.values import PRODUCTS, REDUCTIONS, SUMS

Apply = Callable[[Step, Sequence[Bounded], tuple[Any, ...], Mode], Bounded]

# After each block, it is called with the number of blocks done and the number in the sweep.
PROGRESS: ContextVar[Callable[[int, int], None]] = ContextVar("progress", default=lambda done, total: None)

_COSTLY = {*PRODUCTS, *SUMS, *REDUCTIONS} - {"extreme"}  # a small result of these is kept when a sweep makes it
_MOST_AT_ONCE = 2**26  # the cost of a box that is computed with no sweep before it


@dataclass(frozen=True)
class _Pass:
    """What the steps of one pass, forward or backward, share."""

    inputs: Mapping[Step, Array]
    mode: Mode
    held: dict[Step, Bounded] = field(default_factory=dict)


class BlockResults:
    def __init__(self, rule: Apply = apply, passes: Mapping[Step, _Pass] | None = None) -> None:
        self._rule, self._passes = rule, passes or {}
        self._is_held = partial(_is_held, self._passes)  # a bound method would keep the arrays alive in a cycle
        sizes = [step.size for step in self._passes if step.primitive == "input"]
        self._planner = Planner(self._is_held, max(sizes, default=0))

    def extended(
        self,
        steps: Sequence[Step],
        inputs: Mapping[Step, Array],
        mode: Mode,
        keep: Container[Step | None] | None = None,
    ) -> "BlockResults":
        """These results and those of `steps`. Both share the earlier steps' results, as they are computed."""
        return BlockResults(self._rule, {**self._passes, **dict.fromkeys([*steps, *inputs], _Pass(inputs, mode))})

    def __getitem__(self, step: Step) -> Bounded:
        return self.collect([step])[step]

    def collect(self, steps: Sequence[Step], sample: float = 1) -> dict[Step, Bounded]:
        """The results of `steps`. With a `sample`, only about that share of the blocks of each is computed."""
        tilings: dict[Step, Tiling] = {}
        sampled: dict[Step, Bounded] = {}
        while tiling := self._next_sweep([step for step in steps if step not in sampled], tilings):
            is_final = all(
                step in steps and not any(step in t.first for t in tilings.values()) for step in tiling.targets
            )
            for step, assembly in self._assembled(tiling, sample if is_final else 1).items():
                if assembly.is_complete:
                    self._passes[step].held[step] = assembly.result()
                elif step in tiling.targets:
                    sampled[step] = assembly.result()
        return {step: sampled.get(step) or self._passes[step].held[step] for step in steps}

    def blocks(self, *steps: Step) -> Iterator[list[Bounded]]:
        """The results of a step and of others that broadcast to it, block by block. None is kept."""
        return ([part for _, part in block] for block in self._blocks(steps))

    def part(self, step: Step, box: Box, rule: Apply) -> Bounded:
        """One box of a result, by another rule. That rule also computes all that the box needs, unless this is much."""
        tiling = self._planner.tiling((step,), shape_of(box), count=1)
        if tiling.cost > _MOST_AT_ONCE:
            tiling = self._planner.tiling((step,), shape_of(box))
        self.collect([step] if is_summed_in_parts(step) else list(tiling.first))
        (block,) = self._sweep([[(step, box)]], rule)
        return block[0][1]

    def _next_sweep(self, steps: Sequence[Step], tilings: dict[Step, Tiling]) -> Tiling | None:
        """Of the sweeps that can run, the latest, since it may leave earlier results behind. Others may join it."""
        wanted: set[Step] = set()
        pending = list(steps)
        while pending:
            if (step := pending.pop()) not in wanted and not self._is_held(step):
                wanted.add(step)
                if step not in tilings:
                    is_summed = is_summed_in_parts(step)
                    tilings[step] = (
                        Tiling((step,), step.shape, frozenset(), 0) if is_summed else self._planner.best(step)
                    )
                pending += tilings[step].first
        ready = [tilings[step] for step in wanted if all(map(self._is_held, tilings[step].first))]
        if not ready:
            return None
        tiling, *others = sorted(ready, key=lambda each: (each.targets[0].size, each.targets[0].order), reverse=True)
        for other in others:
            tiling = self._planner.joined(tiling, other) or tiling
        return tiling

    def _assembled(self, tiling: Tiling, sample: float) -> dict[Step, Assembly]:
        """A sweep's targets, and the small results that it makes on the way."""
        assemblies = {step: Assembly(step) for step in tiling.targets}
        if is_summed_in_parts(step := tiling.targets[0]):
            assemblies[step].put(whole(step.shape), self._summed_in_parts(step))
            return assemblies

        def notice(step: Step, box: Box, part: Bounded) -> None:
            if step.primitive in _COSTLY and step.size <= 2 * BIG and step not in tiling.targets:
                (assemblies.get(step) or assemblies.setdefault(step, Assembly(step))).put(box, part)

        chosen = _sampled(list(tiling.blocks()), sample)
        for block in self._sweep(chosen, self._rule, notice):
            for step, (box, part) in zip(tiling.targets, block, strict=True):
                assemblies[step].put(box, part)
        return assemblies

    def _summed_in_parts(self, step: Step) -> Bounded:
        (a, *divisor), axes, mode = step.operands, step.params[0], self._passes[step].mode
        shape, partial_sum = kept_shape(a.shape, axes), Step("partial_sum", (a,), (), (), step.dtype)
        value, error, magnitude = np.zeros((3, *shape))
        is_exact = mode.arithmetic.exact or step.is_discrete
        for ((box, terms),) in self._blocks([a]):
            part, at = (
                self._rule(partial_sum, [terms], (axes, count_along(a, axes)), mode),
                index_of(aligned(box, shape)),
            )
            value[at] += part.value
            error[at] += part.bound
            if is_exact := is_exact and terms.error is None:
                magnitude[at] += np.abs(terms.value).sum(axes, keepdims=True)
        is_exact = is_exact and fits(magnitude, (FLOAT64 if step.is_discrete else mode.arithmetic.compute).bits)
        total = Bounded(value.reshape(step.shape), None if is_exact else error.reshape(step.shape))
        return self._rule(Step("divide", (), (), ()), [total, self[divisor[0]]], (), mode) if divisor else total

    def _blocks(self, steps: Sequence[Step]) -> Iterator[list[tuple[Box, Bounded]]]:
        self.collect([step for step in steps if is_summed_in_parts(step)])
        tiling = self._planner.best(*steps)
        self.collect(list(tiling.first))
        return self._sweep(list(tiling.blocks()), self._rule)

    def _sweep(
        self, blocks: list[list[Key]], rule: Apply, notice: Callable[[Step, Box, Bounded], None] = lambda *_: None
    ) -> Iterator[list[tuple[Box, Bounded]]]:
        """The wanted boxes of each block. A box is freed after its last use, unless the next block needs it too."""
        parts: dict[Key, Bounded] = {}

        def fetch(key: Key, box: Box) -> Bounded:
            step, computed = key
            if key not in parts:
                parts[key] = cropped(step, self._passes[step].held[step], whole(step.shape), computed)
            part, uses[key] = parts[key], uses[key] - 1
            if not uses[key]:
                del parts[key]
            return cropped(step, part, computed, box)

        following, report = tasks_for(blocks[0], self._is_held), PROGRESS.get()
        for done, (wanted, next_wanted) in enumerate(itertools.pairwise([*blocks, []]), 1):
            tasks, keys = following, [self._key(*key) for key in wanted]
            uses = Counter([*keys, *_sources(tasks)])
            following = tasks_for(next_wanted, self._is_held, ready=uses)
            uses.update(key for key in [*_sources(following), *(self._key(*key) for key in next_wanted)] if key in uses)
            for step, (box, boxes, params), sources in tasks:
                each = self._passes[step]
                if step.primitive == "input":
                    parts[step, box] = given(each.inputs[step][index_of(box)], each.mode.arithmetic)
                else:
                    parts[step, box] = rule(step, list(map(fetch, sources, boxes)), params, each.mode)
                notice(step, box, parts[step, box])
            yield [(box, fetch(key, box)) for key, (_, box) in zip(keys, wanted, strict=True)]
            report(done, len(blocks))

    def _key(self, step: Step, box: Box) -> Key:
        return step, box if self._is_held(step) else need(step, box).box


def _is_held(passes: Mapping[Step, _Pass], step: Step, _: Box | None = None) -> bool:
    return step in passes[step].held


def _sources(tasks: Iterable[Task]) -> list[Key]:
    return [key for task in tasks for key in task.sources]


def _sampled(blocks: list[list[Key]], share: float) -> list[list[Key]]:
    """The first and the last block, where faults are likeliest, and others by a draw that is the same every time."""
    inner = np.random.default_rng(len(blocks)).permutation(np.arange(1, len(blocks) - 1))
    chosen = {0, len(blocks) - 1, *inner[: max(round(share * len(blocks)) - 2, 0)].tolist()}
    return [blocks[position] for position in sorted(chosen)]
