"""Reverse-mode differentiation, from the steps of a program to the steps of its gradients."""

from collections.abc import Sequence
from dataclasses import dataclass

from conformance.oracle import build
from conformance.oracle.program import Step, steps_for
from conformance.oracle.rules.derivatives import derivatives_of


@dataclass(frozen=True, eq=False)
class Derivative:
    """A backward pass. Its steps may read the results of those that were differentiated."""

    seeds: list[Step | None]  # its inputs: the gradient of each result
    gradients: list[Step | None]  # of each leaf, or None where no result depends on it
    steps: list[Step]


def differentiate(
    steps: Sequence[Step], results: Sequence[Step | None], leaves: Sequence[Step | None], *, saving: bool = True
) -> Derivative:
    """The gradients of `results` by `leaves`. Unless `saving`, a step that reads back a saved result is passed over."""
    pending: dict[Step, Step] = {}

    def send(step: Step, g: Step) -> None:
        while not saving and step.primitive == "saved":
            (step,) = step.operands
        if step in pending:
            g = build.step("add" if step.primitive == "input" else "accumulate", (pending[step], g))
        pending[step] = g

    seeds = [result and Step("input", (), (), result.shape, varies=True) for result in results]
    for result, seed in zip(results, seeds, strict=True):
        if result and seed:
            send(result, seed)
    for step in reversed(steps):
        if step.operands and (g := pending.pop(step, None)):
            for operand, rule in zip(step.operands, derivatives_of(step), strict=False):
                if rule and operand.varies:
                    send(operand, build.sum_to(rule(g, step, *step.operands, *step.params), operand.shape))
    gradients = [leaf and pending.get(leaf) for leaf in leaves]
    return Derivative(seeds, gradients, steps_for(filter(None, gradients), set(steps).__contains__))
