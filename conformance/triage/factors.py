"""The ways in which cases differ, such as dtype or a size. They are read from the case, whatever entry it is from."""

import inspect
import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from conformance.case import Case
from conformance.inputs.regimes import REGIMES
from conformance.triage import edits
from conformance.triage.case_writer import flow
from conformance.triage.sizes import Dimension, dimensions, title

VALUES, LITERAL = "values", "as written"
EARLIER_CALL = "the earlier call"
HISTORY = "after"  # the key of a point that names an earlier call


@dataclass(frozen=True, eq=False)
class Factor:
    """`read` gives a case's value as text, or several if its arrays differ. `vary` sets it, or returns None."""

    name: str
    read: Callable[[Case], Collection[str]]
    vary: Callable[[Case, str], Case | None] = lambda case, value: None
    is_size: bool = False
    meaning: str | None = None
    usual: str | None = None  # the value that a plain case has


def settings(case: Case, peers: Sequence[Case], layouts: Collection[str]) -> list[Factor]:
    """All factors except sizes. `layouts` are those that the backend accepts without a copy."""
    optional = [at for at, operand in enumerate(case.spec.operands) if operand.optional and not operand.variadic]
    attributes = case.spec.attributes.items()
    factors = [_attribute(name, default, peers) for name, default in attributes if name != case.spec.dtype_attribute]
    factors += [_presence(position, case) for position in optional]
    factors.append(Factor("dtype", lambda case: [case.dtype], edits.with_dtype, usual="float32"))
    if len(layouts) > 1:
        factors.append(Factor("layout", partial(_layouts, layouts), partial(_with_layout, layouts), usual="contiguous"))
    factors.append(Factor(VALUES, regimes, _with_regime, usual="normal"))
    if case.steps:
        factors.append(Factor("devices", lambda case: [" then ".join(step.device for step in case.steps)]))
    return [*factors, Factor(EARLIER_CALL, lambda case: [case.point.get(HISTORY) or "none"])]


def sizes(case: Case, peers: Sequence[Case]) -> list[Factor]:
    return [_size(dimension, case, peers) for dimension in dimensions(case, peers)]


def element_counts(case: Case, peers: Sequence[Case]) -> list[Factor]:
    """If no input has axes beyond the first input's: its element count, varied by its last axis and by its first."""
    x, found = case.inputs[0], dimensions(case, peers)
    has_axis = "axis" in case.spec.attributes
    if has_axis and edits.attribute(case, "axis") is not None:
        return []
    if x is None or len(found) < 2 or len(found) != len(x.shape) or any(not d.slot or d.slot[0] for d in found):
        return []

    def along(chosen: Dimension, case: Case, value: str) -> Case:
        for dimension in found:
            case = dimension.resized(case, int(value) if dimension is chosen else 1)
        return case

    def count(case: Case) -> list[str]:
        return [str(_size_along_axis(case) if has_axis else _first_input_size(case))]

    return [Factor(f"{x.name}.size", count, partial(along, d), is_size=True) for d in (found[-1], found[0])]


def regimes(case: Case) -> set[str]:
    """The regimes of its float inputs, without `normal` if there is another."""
    found = {x.source.values if x.source.data is None else LITERAL for x in case.inputs if x and x.takes_regime}
    return found - {"normal"} or {"normal"}


def _attribute(name: str, default: Any, peers: Sequence[Case]) -> Factor:
    values = {flow(value): value for value in (edits.attribute(peer, name) for peer in peers)}
    values |= {} if default is inspect.Parameter.empty else {flow(default): default}

    def vary(case: Case, text: str) -> Case | None:
        return edits.with_attribute(case, name, values[text]) if text in values else None

    return Factor(name, lambda case: [flow(edits.attribute(case, name))], vary, usual=flow(default))


def _presence(position: int, original: Case) -> Factor:
    def vary(case: Case, value: str) -> Case | None:
        x = original.inputs[position]
        if value == "absent":
            return edits.with_input(case, position, None)
        return edits.with_input(case, position, edits.in_dtype_of(case, x)) if x else None

    name = original.spec.operands[position].name
    return Factor(name, lambda case: ["given" if case.inputs[position] else "absent"], vary, usual="absent")


def _layouts(taken: Collection[str], case: Case) -> set[str]:
    found = {source.layout for source in edits.sources(case).values() if source.layout in taken}
    return found - {"contiguous"} or {"contiguous"}


def _with_layout(taken: Collection[str], case: Case, layout: str) -> Case | None:
    """None where the layout would be `contiguous` under another name."""
    ranks = [len(x.shape) for x in case.inputs if x]
    is_distinct = max(ranks) >= {"transposed": 2, "channels_last": 3}.get(layout, 0)
    return edits.with_layout(case, layout, edits.sources(case)) if layout in taken and is_distinct else None


def _with_regime(case: Case, regime: str) -> Case | None:
    if regime not in REGIMES:
        return None
    unusual = [name for name, s in edits.sources(case).items() if s.values != "normal" or s.data is not None]
    return edits.with_values(case, regime, unusual) if unusual else None


def _size(dimension: Dimension, case: Case, peers: Sequence[Case]) -> Factor:
    name, meaning = title(dimension, case, peers)
    is_along_axis = [dimension.slot] == [(0, axis) for axis in _axes(case)] and not any(case.inputs[1:])

    def read(case: Case) -> list[str]:
        return [str(size) for size in ([_size_along_axis(case)] if is_along_axis else dimension.sizes(case))]

    if is_along_axis:
        meaning = "the size along axis"
    return Factor(name, read, lambda case, value: dimension.resized(case, int(value)), True, meaning)


def _axes(case: Case) -> Iterator[int]:
    """The axes of the first input that the attribute `axis` names, counted from the end."""
    if "axis" in case.spec.attributes and (x := case.inputs[0]) and x.shape:
        axis = edits.attribute(case, "axis")
        named = range(len(x.shape)) if axis is None else axis if isinstance(axis, tuple) else [axis]
        yield from (at % len(x.shape) - len(x.shape) for at in named if type(at) is int)


def _size_along_axis(case: Case) -> int:
    x = case.inputs[0]
    return math.prod(x.shape[axis] for axis in _axes(case)) if x else 0


def _first_input_size(case: Case) -> int:
    x = case.inputs[0]
    return math.prod(x.shape) if x else 0
