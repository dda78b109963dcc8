"""One point of a sweep: everything about a check but its data."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from conformance.dtypes import FLOATS, FORMATS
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
    has_own_dtype: bool = False  # one that does not follow the case's

    @property
    def takes_regime(self) -> bool:
        """Whether its values are data, which any regime may replace. Those of an index or a mask are not."""
        kind = FORMATS[self.dtype].kind
        if kind in ("float", "small"):
            return True
        is_drawn = self.operand.kind == "float" and self.range is None and self.source.data is None
        return is_drawn and not (kind == "bool" and self.has_own_dtype)

    @property
    def has_gradient(self) -> bool:
        return self.operand.differentiable and self.dtype in FLOATS


@dataclass(frozen=True)
class Maker:
    """The function under an entry's `make`, which returns some of the inputs."""

    file: Path
    line: int
    name: str
    function: Callable[..., Any]
    names: Mapping[str, bool]  # of its parameters after the generator, and whether each is required
    takes_all_sizes: bool  # as `**sizes`
    values: str = "normal"  # the case's regime

    @classmethod
    def of(cls, file: Path, name: str, function: Any) -> "Maker":
        """It raises `TypeError` unless the function takes a generator, and all else by name."""
        try:
            first, *others = inspect.signature(function).parameters.values()
        except (TypeError, ValueError):
            first, others = None, []
        if not first or first.kind > first.POSITIONAL_OR_KEYWORD or any(p.kind is p.POSITIONAL_ONLY for p in others):
            raise TypeError(f"{name} must take a random generator, and then all else by name, as in {name}(rng, N)")
        names = {p.name: p.default is p.empty for p in others if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)}
        code = getattr(function, "__code__", None)
        line = code.co_firstlineno if code and code.co_filename == str(file) else 1
        return cls(file, line, name, function, names, any(p.kind is p.VAR_KEYWORD for p in others))


@dataclass(frozen=True)
class Sizing:
    """A case's size symbols, and what its entry wrote with them. Ranges and shapes are by the input's name."""

    sizes: Mapping[str, int]
    shapes: Mapping[str, Sequence[int | str]]
    ranges: Mapping[str, Sequence[int | str]]
    attrs: Mapping[str, Any]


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
    maker: Maker | None = None
    sizing: Sizing | None = None  # if the shapes alone do not tell the sizes: with a maker, or with a floor division

    def has_layout(self, layout: str) -> bool:
        """Whether an input or an upstream gradient has it."""
        return any(x.source.layout == layout for x in self.inputs if x) or any(
            source.layout == layout for source in self.grads if source
        )
