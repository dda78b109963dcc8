"""Changing one thing about a case."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from conformance.case import Case, Input, Source
from conformance.dtypes import FLOATS
from conformance.inputs.data import make_inputs
from conformance.inputs.regimes import holds
from conformance.suite.expansion import usual_dtype
from conformance.suite.space import GRAD


def sources(case: Case) -> dict[str, Source]:
    """By name, the source of each input and, if backward is checked, of the first upstream gradient."""
    found = {x.name: x.source for x in case.inputs if x}
    has_gradient = any(check.endswith("backward") for check in case.checks)
    return found | ({GRAD: next(filter(None, case.grads))} if has_gradient and any(case.grads) else {})


def with_layout(case: Case, layout: str, arrays: Collection[str]) -> Case:
    return _with_sources(case, arrays, lambda source: replace(source, layout=layout))


def with_values(case: Case, regime: str, arrays: Collection[str]) -> Case:
    """Literal indices and masks stay, since drawn ones need not be valid."""
    kept = {x.name for x in case.inputs if x and not _can_take(x, regime)}
    case = _with_sources(case, set(arrays) - kept, lambda source: replace(source, values=regime, data=None))
    if case.maker and all(x.source.values != case.maker.values for x in case.inputs if x and x.name not in kept):
        return replace(case, maker=replace(case.maker, values=regime))
    return case


def with_dtype(case: Case, dtype: str) -> Case:
    """An input that has a dtype of its own keeps it."""
    attrs = {**case.attrs, name: dtype} if (name := case.spec.dtype_attribute) else case.attrs
    case = replace(case, dtype=dtype, attrs=attrs)
    return replace(case, inputs=tuple(x and in_dtype_of(case, x) for x in case.inputs))


def in_dtype_of(case: Case, x: Input) -> Input:
    if x.has_own_dtype:
        return x
    x = replace(x, dtype=usual_dtype(case.spec, x.operand, case.dtype))
    is_lost = x.takes_regime and not _can_take(x, x.source.values)
    return replace(x, source=replace(x.source, values="normal")) if is_lost else x


def with_attribute(case: Case, name: str, value: Any) -> Case:
    """Changing `axis` also swaps the two axes' sizes, so that the length along `axis` stays the same."""
    old, x = attribute(case, name), case.inputs[0]
    if name == "axis" and x and x.source.data is None and not any(case.inputs[1:]) and not case.sizing:
        shape = list(x.shape)
        if all(type(axis) is int and -len(shape) <= axis < len(shape) for axis in (old, value)):
            shape[old], shape[value] = shape[value], shape[old]
            case = with_input(case, 0, replace(x, shape=tuple(shape)))
    attrs = {key: given for key, given in case.attrs.items() if key != name}
    if case.sizing:
        symbolic = {key: written for key, written in case.sizing.attrs.items() if key != name}
        case = replace(case, sizing=replace(case.sizing, attrs=symbolic))
    return replace(case, attrs=attrs if value == case.spec.attributes[name] else attrs | {name: value})


def with_input(case: Case, position: int, x: Input | None) -> Case:
    return replace(case, inputs=(*case.inputs[:position], x, *case.inputs[position + 1 :]))


def written_out(case: Case, seed: int) -> Case:
    """The same inputs as literal data, which depend on neither id nor shape."""
    inputs = (
        replace(x, range=None, source=Source(x.source.values, data.layout, data.values.astype(float)))
        if x and data
        else None
        for x, data in zip(case.inputs, make_inputs(case, seed), strict=True)
    )
    return replace(case, inputs=tuple(inputs), maker=None)


def attribute(case: Case, name: str) -> Any:
    return case.attrs.get(name, case.spec.attributes[name])


def _can_take(x: Input, regime: str) -> bool:
    return x.takes_regime and (x.dtype in FLOATS or holds(x.dtype, regime))


def _with_sources(case: Case, arrays: Collection[str], change: Callable[[Source], Source]) -> Case:
    inputs = (replace(x, source=change(x.source)) if x and x.name in arrays else x for x in case.inputs)
    grads = (change(source) if source and GRAD in arrays else source for source in case.grads)
    return replace(case, inputs=tuple(inputs), grads=tuple(grads))
