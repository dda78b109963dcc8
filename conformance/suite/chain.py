"""A chain of ops, as one formula."""

import inspect
from dataclasses import replace
from typing import Any

from conformance.case import CHAIN, Step, run_steps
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
        outputs = run_steps(steps, dict(zip(operands, inputs, strict=True)), _run_spec)
        return outputs if len(outputs) > 1 else outputs[0]

    return Spec(CHAIN, forward_expected, tuple(operands.values()), {}), tuple(steps)


def _run_spec(step: Step, inputs: list[Any]) -> Any:
    return SPECS[step.op].forward_expected(*inputs, **step.attrs)
