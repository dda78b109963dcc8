"""A chain of ops, as one formula."""

import inspect
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from conformance.case import CHAIN, Step, run_steps
from conformance.dtypes import FLOATS, HALVES, is_float
from conformance.errors import unknown
from conformance.specs import SPECS, Operand, Spec
from conformance.suite.attributes import attribute_values
from conformance.suite.expansion import ErrorAt
from conformance.suite.schema import Entry

# A step's own `device` says where it runs, so no step may name a device in an attribute.
_CHAINABLE = {op for op, spec in SPECS.items() if not spec.attributes_of("device")}


def read_chain(entry: Entry, error: ErrorAt) -> tuple[Spec, tuple[Step, ...]]:
    """The spec of the whole chain, which runs the steps' formulas in turn, and the steps."""
    if entry.chain is None:
        raise error((), "the key 'chain' is missing: in a file of chains, each case lists its steps")
    steps: list[Step] = []
    operands: dict[str, Operand] = {}
    results: set[str] = set()
    for index, written in enumerate(entry.chain):
        place = ("chain", index)
        if written.op not in _CHAINABLE:
            raise error((*place, "op"), unknown("op", written.op, _CHAINABLE, " in a chain"))
        spec = SPECS[written.op]
        names = written.inputs or (steps[-1].outputs[:1] if steps else list(entry.inputs)[:1])
        roles = spec.operands * len(names) if spec.operands[0].variadic else spec.operands
        names = [*names, *[None] * (len(roles) - len(names))]
        if len(names) > len(roles) or any(not n and not role.optional for n, role in zip(names, roles, strict=False)):
            raise error(place, f"{written.op} takes the inputs {', '.join(role.name for role in spec.operands)}")
        for name, role in zip(names, roles, strict=True):
            if name is not None and name not in results:
                if name not in entry.inputs:
                    raise error((*place, "inputs"), unknown("input", name, [*entry.inputs, *sorted(results)]))
                operands.setdefault(name, replace(role, name=name, optional=False, variadic=False))
        for name in written.attrs:
            if name not in spec.attributes:
                raise error((*place, "attrs", name), unknown("attribute", name, spec.attributes, f" for {written.op}"))
        for name, default in spec.attributes.items():
            if default is inspect.Parameter.empty and name not in written.attrs:
                raise error(place, f"the attribute {name!r} of {written.op} is missing")
        try:
            attrs = attribute_values(spec, written.attrs)
        except ValueError as problem:
            raise error((*place, "attrs"), str(problem)) from None
        steps.append(Step(written.op, tuple(names), tuple(written.outputs), attrs, written.device))
        results.update(written.outputs)

    def forward_expected(*inputs: Any) -> Any:
        outputs = run_steps(steps, dict(zip(operands, inputs, strict=True)), partial(_run_spec, steps))
        return outputs if len(outputs) > 1 else outputs[0]

    return Spec(CHAIN, forward_expected, tuple(operands.values()), {}), tuple(steps)


def _run_spec(steps: Sequence[Step], step: Step, inputs: list[Any]) -> Any:
    """A step's outputs as they are stored. `astype` is bounded as a rounding of the value and of its gradient."""
    spec, at = SPECS[step.op], next(at for at, other in enumerate(steps) if other is step)
    uses = _uses(steps)
    for position, name in enumerate(step.inputs):
        # Each use of an array has a stored gradient, and these are added up one at a time, in any order.
        for _ in range(uses[_origin(steps, at, name)] - 1 if name else 0):
            inputs[position] = _stored(inputs[position], inputs[position].dtype)
    outputs = spec.forward_expected(*inputs, **step.attrs)
    dtype = next((x.dtype for x in inputs if x is not None and x.dtype.name in FLOATS), None)
    if step is steps[-1] or dtype is None or spec.attributes_of("dtype"):
        return outputs
    return tuple(_stored(y, dtype) for y in outputs) if isinstance(outputs, tuple) else _stored(outputs, dtype)


def _stored(array: Any, dtype: Any) -> Any:
    return array.astype(dtype) if dtype.name in HALVES and is_float(array.dtype) else array


def _uses(steps: Sequence[Step]) -> Counter[tuple[int, str]]:
    return Counter(_origin(steps, at, name) for at, step in enumerate(steps) for name in step.inputs if name)


def _origin(steps: Sequence[Step], at: int, name: str) -> tuple[int, str]:
    """The array that a name means to the step `at`: the last step that gave it, or -1 for an input of the chain."""
    return max((index for index, step in enumerate(steps[:at]) if name in step.outputs), default=-1), name
