"""Running steps: for their plain values, or for their values and error bounds."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from typing import Any

from conformance.dtypes import FLOAT64
from conformance.oracle.precision import Mode, arithmetic_for
from conformance.oracle.program import Array, Step, steps_for
from conformance.oracle.rules.bounds import Bounded, given
from conformance.oracle.rules.errors import ERRORS
from conformance.oracle.rules.sharing import offset_share
from conformance.oracle.rules.values import VALUES

_INTEGERS = Mode(arithmetic_for(FLOAT64, frozenset(), exact=True))


def plain_value(result: Step, known: dict[Step, Array]) -> Array:
    """The float64 value of one step. `known` holds those of the inputs, and gains all that is computed."""
    for step in steps_for([result], known.__contains__):
        known[step] = VALUES[step.primitive](*[known[operand] for operand in step.operands], *step.params)
    return known[result]


def apply(step: Step, operands: Sequence[Bounded], params: tuple[Any, ...], mode: Mode) -> Bounded:
    """The result of one step. `params` are the step's own, or those for a block of it."""
    value = VALUES[step.primitive](*[operand.value for operand in operands], *params)
    is_integer = step.dtype is not None and step.is_discrete and all(x.is_discrete for x in step.operands)
    result = ERRORS[step.primitive](_INTEGERS if is_integer else mode, value, *operands, *params)
    if mode.arithmetic.probable and result.error is not None:
        result.offset = offset_share(step.primitive, result, operands)
    return result


class Results(dict[Step, Bounded]):
    """The result of each step, computed whole and at once. `BlockResults` has the same methods, for big tensors."""

    def extended(
        self,
        steps: Sequence[Step],
        inputs: Mapping[Step, Array],
        mode: Mode,
        keep: Container[Step | None] | None = None,
        rule: Callable[..., Bounded] = apply,
    ) -> "Results":
        """These results and those of `steps`. With `keep`, all others are freed after their last use."""
        results = Results(self)
        results.update({step: given(x, mode.arithmetic) for step, x in inputs.items() if keep is None or step in keep})
        last_uses = {} if keep is None else {operand: step for step in steps for operand in step.operands}
        for step in steps:
            if step.primitive == "input":
                continue
            for operand in step.operands if keep is not None else ():
                if operand not in results:  # an input, which takes no room in float64 until it is needed
                    results[operand] = given(inputs[operand], mode.arithmetic)
            results[step] = rule(step, [results[operand] for operand in step.operands], step.params, mode)
            if keep is not None:
                for operand in step.operands:
                    if last_uses[operand] is step and operand not in keep:
                        results.pop(operand, None)
        return results

    def collect(self, steps: Sequence[Step], sample: float = 1) -> dict[Step, Bounded]:
        """A table that holds the results of `steps`."""
        return self

    def blocks(self, *steps: Step) -> Iterator[list[Bounded]]:
        """The results of a step and of others that broadcast to it, block by block."""
        yield [self[step] for step in steps]
