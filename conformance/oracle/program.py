"""A formula as plain data: a list of steps, each with a primitive's name, its operands and its parameters."""

import itertools
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import Any

import numpy as np

from conformance.dtypes import Format

Array = Any  # an ndarray, or the scalar that NumPy returns in place of a 0-d one
Shape = tuple[int, ...]

_next_order = itertools.count().__next__


class Unbounded(TypeError):
    """A formula does something for which the oracle has no error bound."""


@dataclass(eq=False, slots=True)
class Step:
    """One application of a primitive. It holds no result, and is never changed once it is made."""

    primitive: str  # its row in the tables of `rules/`
    operands: tuple["Step", ...]
    params: tuple[Any, ...]
    shape: Shape
    dtype: np.dtype[Any] | None = None  # None for floats, unless the step converts them
    varies: bool = False  # whether a gradient flows through it to an input
    order: int = field(default_factory=_next_order)  # steps run in the order in which they were made

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_discrete(self) -> bool:
        """Whether it holds booleans or integers."""
        return self.dtype is not None and self.dtype.kind in "biu"

    def __repr__(self) -> str:
        return f"<{self.primitive} {self.shape}>"


@dataclass(frozen=True)
class Port:
    """A float input or an output. An output may be anything where an `unspecified` mask holds, and NaN where an
    `or_nan` mask does. It may also have one of the `other_dtypes`, and is then judged in that."""

    name: str
    step: Step
    dtype: np.dtype[Any]
    unspecified: tuple[Step, ...] = ()
    or_nan: tuple[Step, ...] = ()
    other_dtypes: tuple[np.dtype[Any], ...] = ()
    is_copy: bool = False  # whether its elements are an input's, so that nothing converts them


@dataclass(frozen=True)
class Guard:
    """A mask or an index whose values the formula read in Python. The program holds only if rounding leaves them so."""

    step: Step
    use: str  # what read them, for the error message


@dataclass(frozen=True, eq=False)
class Program:
    inputs: tuple[Port | None, ...]  # None where an input is absent, or is no float array and so became a constant
    outputs: tuple[Port, ...]
    storage: Format  # the narrowest format among the inputs, apart from the small floats
    guards: tuple[Guard, ...] = ()
    levels: frozenset[str] = frozenset()  # the precision levels that the formula itself allows
    gradient_levels: frozenset[str] = frozenset()  # those that it allows only in its gradients
    regroups: bool = False  # whether a kernel may regroup its sums and multiply them out, as in `x / 6 + 3 / 6`
    attends: bool = False  # whether it multiplies softmax weights by a matrix
    normalizes: bool = False  # whether it divides by a root, so that its gradients shrink as its inputs grow

    @cached_property
    def steps(self) -> list[Step]:
        """Every step that an output or a guard needs, each after its operands."""
        needed = [step for port in self.outputs for step in (port.step, *port.unspecified, *port.or_nan)]
        return steps_for([*needed, *(guard.step for guard in self.guards)])

    @cached_property
    def primitives(self) -> frozenset[str]:
        return frozenset([step.primitive for step in self.steps])

    @cached_property
    def sizes(self) -> list[int]:
        """The number of elements of each step."""
        return [math.prod(step.shape) for step in self.steps]

    def rewritten(self, rewrite: Callable[[Step], Step]) -> "Program":
        """The program with `rewrite(step)` in place of each step. It sees each step after its operands have changed."""
        new: dict[Step, Step] = {}

        def renewed(steps: Iterable[Step]) -> tuple[Step, ...]:
            return tuple([new.get(step, step) for step in steps])

        for step in self.steps:
            is_affected = not new.keys().isdisjoint(step.operands)
            rebuilt = replace(step, operands=renewed(step.operands), order=_next_order()) if is_affected else step
            if (result := rewrite(rebuilt)) is not step:
                new[step] = result
        if not new:
            return self
        outputs = tuple(
            replace(y, step=new.get(y.step, y.step), unspecified=renewed(y.unspecified), or_nan=renewed(y.or_nan))
            for y in self.outputs
        )
        guards = tuple(Guard(new.get(guard.step, guard.step), guard.use) for guard in self.guards)
        return replace(self, outputs=outputs, guards=guards)


def steps_for(results: Iterable[Step], stop_at: Callable[[Step], bool] | None = None) -> list[Step]:
    """The steps that compute `results`, in order. One that `stop_at` accepts is left out, with all behind it."""
    found: set[Step] = set()
    pending = list(results)
    while pending:
        if (step := pending.pop()) not in found and not (stop_at and stop_at(step)):
            found.add(step)
            pending += step.operands
    return sorted(found, key=attrgetter("order"))
