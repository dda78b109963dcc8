"""One point of a sweep: everything about a check but its data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.specs import Operand, Spec

CHAIN = "chain"  # as an op: several, one after another
HERE = "here"  # as a device: the backend under test
OTHER = "other"  # each device of the run in turn


@dataclass(frozen=True)
class Source:
    """Where an array's values come from, and how they lie in memory."""

    values: str = "normal"
    layout: str = "contiguous"
    data: Any = None  # literal values, which replace the regime


@dataclass(frozen=True)
class Input:
    name: str
    operand: Operand
    shape: tuple[int, ...]
    dtype: str
    source: Source
    range: tuple[int, int] | None = None  # of an index input, without its upper end
    period: int | None = None  # if its rows repeat: after how many


@dataclass(frozen=True)
class Step:
    """One op of a chain. Its inputs and outputs are names; None is an absent optional input."""

    op: str
    inputs: tuple[str | None, ...]
    outputs: tuple[str, ...]
    attrs: Mapping[str, Any]
    device: str

    def placed(self, device: str) -> "Step":
        return replace(self, device=device)


def run_steps(steps: Sequence[Step], values: dict[str, Any], run: Callable[[Step, list[Any]], Any]) -> tuple[Any, ...]:
    """The last step's outputs, given the chain's inputs by name and a way to run one step."""
    values = dict(values)
    for step in steps:
        outputs = run(step, [None if name is None else values[name] for name in step.inputs])
        outputs = outputs if isinstance(outputs, tuple) else (outputs,)
        values.update(zip(step.outputs, outputs, strict=False))
    return outputs


@dataclass(frozen=True)
class Case:
    id: str
    op: str
    spec: Spec
    dtype: str
    point: Mapping[str, Any]  # its value of each swept key
    inputs: tuple[Input | None, ...]  # in the op's order, with variadic ones flattened
    attrs: Mapping[str, Any]
    grads: tuple[Source | None, ...]  # for each output, or one for all; None where there is no upstream gradient
    checks: tuple[str, ...]
    raises: str | None = None
    expected: Any = None  # literal outputs
    steps: tuple[Step, ...] = ()  # if it is a chain
    file: str | None = None  # unless it is built in
    earlier: "Case | None" = None  # a call that the backend gets first, and whose results are not judged
    large: bool = False  # whether it belongs to the suite `large`

    def has_layout(self, layout: str) -> bool:
        """Whether an input or an upstream gradient has it."""
        return any(x.source.layout == layout for x in self.inputs if x) or any(
            source.layout == layout for source in self.grads if source
        )
