"""Running steps: for their plain values, or for their values and error bounds."""

from collections.abc import Container, Mapping, Sequence

from conformance.dtypes import FLOAT64
from conformance.oracle.precision import Mode, arithmetic_for
from conformance.oracle.program import Array, Step, steps_for
from conformance.oracle.rules.bounds import Bounded
from conformance.oracle.rules.errors import ERRORS
from conformance.oracle.rules.values import VALUES

_INTEGERS = Mode(arithmetic_for(FLOAT64, frozenset(), exact=True))


def plain_value(result: Step, known: dict[Step, Array]) -> Array:
    """The float64 value of one step. `known` holds those of the inputs, and gains all that is computed."""
    for step in steps_for([result], known.__contains__):
        known[step] = VALUES[step.primitive](*[known[operand] for operand in step.operands], *step.params)
    return known[result]


def interpret(
    steps: Sequence[Step], known: Mapping[Step, Bounded], mode: Mode, keep: Container[Step | None] | None = None
) -> dict[Step, Bounded]:
    """The results of `steps`, beside those that are `known`. With `keep`, the others are freed after their last use."""
    results = dict(known)
    last_uses = {} if keep is None else {operand: step for step in steps for operand in step.operands}
    for step in steps:
        if step.primitive == "input":
            continue
        operands = [results[operand] for operand in step.operands]
        value = VALUES[step.primitive](*[operand.value for operand in operands], *step.params)
        is_integer = step.dtype is not None and step.is_discrete and all(x.is_discrete for x in step.operands)
        results[step] = ERRORS[step.primitive](_INTEGERS if is_integer else mode, value, *operands, *step.params)
        if keep is not None:
            for operand in step.operands:
                if last_uses[operand] is step and operand not in keep:
                    results.pop(operand, None)
    return results
