"""The state of a recording: what is needed when a formula reads a mask or an index in Python, as in `if mask.any()`."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conformance.dtypes import Format
from conformance.oracle.interpreter import plain_value
from conformance.oracle.program import Array, Guard, Step, steps_for
from conformance.oracle.rules.matching import without_moves


@dataclass
class Recording:
    storage: Format
    inputs: dict[Step, Array]
    # Whether sorts of integer inputs, and floats that are made of them, are recorded. If not, they are left to NumPy.
    lifts_sorts: bool
    lifts_floats: bool
    lifted: set[Step] = field(default_factory=set)  # the constants that stand for such inputs
    guards: list[Guard] = field(default_factory=list)
    levels: set[str] = field(default_factory=set)  # as in `Program`
    gradient_levels: set[str] = field(default_factory=set)
    other_storage: list[Format] = field(default_factory=list)  # formats that the formula says it stores values in
    regroups: bool = False
    has_rounded: bool = False  # in a format that has no error bound
    _values: dict[Step, Array] = field(default_factory=dict)

    def dtype_of(self, step: Step) -> np.dtype[Any]:
        """That of the input or conversion whose elements it holds. What is computed has the storage dtype."""
        source = without_moves(step)
        return step.dtype or source.dtype or self.inputs.get(source, self.storage).dtype

    def value(self, step: Step) -> Array:
        """The plain value of a step. Only these calls make a recording compute anything."""
        for needed in steps_for([step], self._values.__contains__):
            if needed in self.inputs:
                self._values[needed] = self.inputs[needed].astype(np.float64)
        return plain_value(step, self._values)

    def can_read(self, step: Step) -> bool:
        """Whether it depends on the inputs only through masks and integers, so that it has no error bound to lose."""
        return self.inputs.keys().isdisjoint(steps_for([step], lambda behind: behind.is_discrete))

    def read(self, step: Step, use: str) -> Array:
        """A step that `can_read`, as a plain array. Guards record the masks and integers that it rests on."""
        floats = steps_for([step], lambda behind: behind.is_discrete)
        sources = [step, *(operand for each in floats for operand in each.operands)]
        self.guards += [Guard(source, use) for source in sources if source.is_discrete]
        return np.array(self.value(step)).astype(step.dtype or np.float64)


RECORDING: ContextVar[Recording] = ContextVar("recording")
