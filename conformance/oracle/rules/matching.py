"""Looking through the steps that only spell a constant, move elements or change nothing, to match what lies behind."""

import numpy as np

from conformance.oracle.program import Array, Step
from conformance.oracle.rules.values import MOVES

_NEUTRAL = {"add": 0, "subtract": 0, "multiply": 1, "divide": 1}


def constant_of(step: Step) -> float | None:
    """The one number that fills a constant, if the step is such a constant."""
    step = without_moves(step)
    if step.primitive != "constant" or not (array := step.params[0]).size:
        return None
    first = array.item(0)
    return first if array.size == 1 or (array.item(-1) == first and (array == first).all()) else None


def without_moves(step: Step) -> Step:
    """What a step only rearranges."""
    while step.primitive in MOVES and step.primitive not in ("embed", "concatenate"):
        (step,) = step.operands
    return step


def without_identities(step: Step) -> Step:
    """What is left once steps such as `* 1` and `+ 0` are looked through."""
    while same := identity_of(step):
        step = same
    return step


def identity_of(step: Step) -> Step | None:
    """The operand whose value the step returns unchanged, if there is one."""
    if step.primitive == "rounds_gradient":
        return step.operands[0]
    if step.primitive in _NEUTRAL:
        orders = [step.operands, step.operands[::-1]] if step.primitive in ("add", "multiply") else [step.operands]
        for x, other in orders:
            if not other.varies and x.shape == step.shape and constant_of(other) == _NEUTRAL[step.primitive]:
                return x
    return None


def places_in(source: Step, step: Step) -> Array:
    """For a step that only moves and converts the elements of `source`: the flat position that each came from."""
    if step is source:
        return np.arange(step.size).reshape(step.shape)
    places = places_in(source, step.operands[0])
    return MOVES[step.primitive](places, *step.params) if step.primitive in MOVES else places


def sort_behind(step: Step) -> Step | None:
    """The `argsort` whose indices a step only moves, or converts to another integer dtype."""
    while step.is_discrete and ((step := without_moves(step)).primitive == "number" or _is_conversion(step)):
        (step,) = step.operands
    return step if step.primitive == "argsort" else None


def _is_conversion(step: Step) -> bool:
    return step.primitive == "staircase" and step.params[0] == "trunc"
