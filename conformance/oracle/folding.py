"""Constant folding, so that how a formula spells its constants changes no verdict."""

import functools

import numpy as np

from conformance.dtypes import FLOATS, format_of, numpy_dtype
from conformance.oracle import build
from conformance.oracle.program import Program, Step
from conformance.oracle.rules.matching import constant_of, identity_of, without_moves
from conformance.oracle.rules.values import FUNCTIONS, VALUES

_ARITHMETIC = ("negative", "add", "subtract", "multiply", "divide")


def fold(program: Program) -> Program:
    """Replace arithmetic on constants with its result, and drop the steps that do nothing."""

    def folded(step: Step) -> Step:
        if not step.operands or step.is_discrete:
            return step
        first = step.operands[0]
        if not step.varies and (value := _folded_value(step)) is not None:
            return build.broadcast_to(build.number(value), step.shape)
        if step.primitive == "cast" and format_of(step.params[0]).bits >= program.storage.wide.bits:
            return first
        if step.primitive == "reshape" and step.shape == first.shape:
            return first
        if step.primitive == first.primitive == "negative":
            return first.operands[0]
        # A computed value keeps the rounding of `* 1`: the 1 may be an attribute, which a kernel applies elsewhere.
        same = identity_of(step)
        return same if same and without_moves(same).primitive == "input" else step

    return program.rewritten(folded)


def _folded_value(step: Step) -> float | None:
    """A result that some format would round is left to the interpreter, which counts its roundings."""
    if step.primitive not in (*_ARITHMETIC, "cast") and step.primitive not in FUNCTIONS:
        return None
    operands = [constant_of(operand) for operand in step.operands]
    if None in operands:
        return None
    value = float(VALUES[step.primitive](*map(np.float64, operands), *step.params))
    return value if _is_exact_everywhere(value) else None


@functools.lru_cache(1024)
def _is_exact_everywhere(value: float) -> bool:
    return all(float(np.asarray(value).astype(numpy_dtype(name))) == value for name in FLOATS)
