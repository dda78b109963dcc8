"""Rewrites for the patterns that kernels compute in a way of their own: sigmoid, softmax, norms, masks, float8.

They match the recorded steps after constants are folded, so they do not depend on how a formula spells them.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.dtypes import format_of
from conformance.oracle import build
from conformance.oracle.folding import fold
from conformance.oracle.program import Program, Step, steps_for
from conformance.oracle.rules.matching import constant_of, without_identities, without_moves
from conformance.oracle.rules.values import MOVES


def simplify(program: Program) -> Program:
    """What a front end does with the program that it has recorded."""
    program = fold(program)
    for needs, rewrite in _STEP_REWRITES:
        if not program.primitives.isdisjoint(needs):
            program = program.rewritten(rewrite)
    if "exp" in program.primitives:
        program = _softmax(_saved_weights(program))
    program = _float8_products(program)
    if "power" in program.primitives and len(program.outputs) == 1:
        program = _lone_power(program)
    is_norm = not program.primitives.isdisjoint(("sqrt", "power")) and any(map(_divides_by_root, program.steps))
    program = _overflows(program) if "quantized" in program.primitives else program
    return replace(program, normalizes=True) if is_norm else program


def _masking(step: Step) -> Step:
    """A product with a comparison, as in `x * (x > 0)`, is a selection and has its kinks."""
    for factor, x in (step.operands, step.operands[::-1]) if step.primitive == "multiply" and step.varies else ():
        factor = without_identities(factor)
        if factor.primitive == "number" and factor.operands[0].dtype == build.BOOL:
            return build.select(factor.operands[0], build.multiply(x, 1), build.multiply(x, 0))
    return step


def _sigmoid(step: Step) -> Step:
    """Dividing by `1 + exp(z)` makes a sigmoid, whose slope kernels take as `s * (1 - s)`, although that cancels."""
    if quotient := _as_quotient(step):
        numerator, divisor = quotient
        if (found := _one_plus(divisor, sign=1)) and (z := _exponent(found[1])):
            sigmoid = build.function("sigmoid", build.negative(z))
            numerator = numerator if found[0] == 1 else build.divide(numerator, found[0])
            return build.broadcast_to(build.multiply(numerator, sigmoid), step.shape)
    return step


def _indirect_sigmoid(step: Step) -> Step:
    """`1 - sigmoid(z)` and `exp(-softplus(z))` are `sigmoid(-z)`, and a kernel may compute either form.

    Adding that sigmoid and subtracting it again leaves the value as it is, and adds its bound to the formula's own.
    """
    inner: Step | None
    if step.primitive == "exp" and (negated := without_identities(step.operands[0])).primitive == "negative":
        inner, wanted = without_identities(negated.operands[0]), "softplus"
    else:
        found = _one_plus(step, sign=-1) if step.primitive == "subtract" else None
        inner, wanted = found[1] if found and found[0] == 1 else None, "sigmoid"
    if not inner or inner.primitive != wanted:
        return step
    twice = [build.function("sigmoid", build.negative(inner.operands[0])) for _ in range(2)]
    return build.add(step, build.subtract(*twice))


def _as_quotient(step: Step) -> tuple[Step, ...] | None:
    if step.primitive == "power" and constant_of(step.operands[1]) == -1:
        return build.number(1), step.operands[0]
    return step.operands if step.primitive == "divide" else None


def _one_plus(step: Step, sign: int) -> tuple[float, Step] | None:
    """The constant c and the x of `c * (1 + sign * x)`, also where that is multiplied out."""
    terms = [(factor, term, constant_of(term)) for factor, term in _terms(step, 1)]
    others = [(factor, term) for factor, term, value in terms if value is None]
    offset = sum(factor * value for factor, _, value in terms if value is not None)
    return (offset, others[0][1]) if offset and [factor for factor, _ in others] == [sign * offset] else None


def _terms(step: Step, sign: float, depth: int = 3) -> Iterator[tuple[float, Step]]:
    """The terms of a short sum, each with its constant factor."""
    step = without_identities(step)
    for constant, x in (step.operands, step.operands[::-1]) if step.primitive == "multiply" and depth else ():
        if factor := constant_of(constant):
            yield from _terms(x, sign * factor, depth - 1)
            return
    signs = {"add": (1, 1), "subtract": (1, -1), "negative": (-1,)}.get(step.primitive) if depth else None
    if signs is None:
        yield sign, step
    for factor, operand in zip(signs or (), step.operands, strict=False):
        yield from _terms(operand, sign * factor, depth - 1)


def _exponent(step: Step) -> Step | None:
    """The z of `exp(z)`, which may also be spelt as a power of a constant, or as the reciprocal of one."""
    step = without_identities(step)
    if step.primitive == "exp":
        return step.operands[0]
    if step is not without_moves(step) and (z := _exponent(step.operands[0])):
        return build.step(step.primitive, (z,), *step.params, shape=step.shape)
    if step.primitive == "power" and (base := constant_of(step.operands[0]) or 0) > 0:
        return build.multiply(step.operands[1], math.log(base))
    if (quotient := _as_quotient(step)) and constant_of(quotient[0]) == 1 and (z := _exponent(quotient[1])):
        return build.negative(z)
    return None


def _minus_max(step: Step) -> Step:
    """`x - max(x)`, in which some kernels round each side first."""
    pairs = [step.operands] if step.primitive == "subtract" else []
    for x, other in (step.operands, step.operands[::-1]) if step.primitive == "add" else ():
        pairs += [(x, *other.operands)] if other.primitive == "negative" else []
    for x, largest in pairs:
        if (source := without_moves(without_identities(largest))).primitive in ("extreme", "shift"):
            return build.step("minus_max", (x, largest), source.operands[0].size // max(source.size, 1))
    return step


def _lone_power(program: Program) -> Program:
    """Where a power of an input is the whole formula, a library may take small integer powers by multiplying."""
    last = without_identities(program.outputs[0].step)
    if last.primitive != "power" or without_moves(last.operands[0]).primitive != "input":
        return program
    return program.rewritten(lambda step: build.step("power", step.operands, True) if step is last else step)


def _saved_weights(program: Program) -> Program:
    """In place of `exp(x - max)` a library may save probabilities or, under a logarithm, log-probabilities.

    That changes nothing in float32, and a probability underflows only in float16.
    """
    logged = set(steps_for(step for step in program.steps if step.primitive == "log"))
    underflows = program.storage.underflow > program.storage.flush
    weights = {
        step.operands[0]: "log" if step in logged else "probability"
        for step in program.steps
        if step.primitive == "exp" and (underflows or step in logged)
        if without_identities(step.operands[0]).primitive == "minus_max"
    }

    def marked(step: Step) -> Step:
        saved_as = step.primitive == "exp" and weights.get(step.operands[0])
        return build.step("exp", step.operands, saved_as) if saved_as else step

    return program.rewritten(marked) if weights and program.storage.is_half else program


def _softmax(program: Program) -> Program:
    """Backward through a softmax, or through a scaled log-softmax, may round the upstream gradient to storage.

    A softmax's backward pass computes `sum(gy * y)` from a y that was rounded when it was saved, and rounding gy
    gives the same error. A mean of losses stores `gy / count` in the storage dtype. A softmax that feeds a matrix
    product is an attention.
    """
    exponential: set[Step] = set()  # each set holds the steps that depend on such a step
    logged: set[Step] = set()
    normalized: set[Step] = set()
    weights: set[Step] = set()  # exponentials that no product has taken in yet
    for step in program.steps:
        name, operands = step.primitive, step.operands
        if name == "exp" or not exponential.isdisjoint(operands):
            exponential.add(step)
        if name == "exp" or (name != "matmul" and not weights.isdisjoint(operands)):
            weights.add(step)
        if (name == "log" and step in exponential) or not logged.isdisjoint(operands):
            logged.add(step)
        is_softmax = (quotient := _as_quotient(step)) and quotient[1] in exponential
        is_scaled = name in ("multiply", "divide", "mean") and step in logged
        if is_softmax or is_scaled or not normalized.isdisjoint(operands):
            normalized.add(step)
    outputs = tuple(
        replace(y, step=build.step("rounds_gradient", (y.step,))) if y.step.varies and y.step in normalized else y
        for y in program.outputs
    )
    products = (step for step in program.steps if step.primitive == "matmul")
    is_summed = any(step.primitive == "sum" and step in weights for step in program.steps)
    attends = is_summed and any(not weights.isdisjoint(step.operands) for step in products)
    return replace(program, outputs=outputs, attends=attends) if normalized else program


def _float8_products(program: Program) -> Program:
    """Mark the products of two small floats, scaled or not."""
    small = {port.step for port in program.inputs if port and _is_multiplied_in_float8(port.dtype)}

    def marked(step: Step) -> Step:
        if step.primitive == "quantized":
            if _is_multiplied_in_float8(step.params[0]):
                small.add(step)
        elif step.primitive in (*MOVES, "multiply", "divide", "cast", "negative") and not small.isdisjoint(
            step.operands
        ):
            small.add(step)
        is_float8 = step.primitive == "matmul" and small.issuperset(step.operands)
        return build.step("matmul", step.operands, "float8", shape=step.shape) if is_float8 else step

    return program.rewritten(marked) if small or "quantized" in program.primitives else program


def _overflows(program: Program) -> Program:
    """A conversion past a small float's range may give NaN, and then so may each result that the NaN reaches."""

    def poisoned(step: Step) -> Step:
        if step.primitive != "quantized":
            return step
        (x,), limit = step.operands, format_of(step.params[0]).overflow
        ends = (("greater_equal", limit), ("less_equal", -limit))
        past = [build.flat_step("predicate", (x, build.number(end)), name, dtype=build.BOOL) for name, end in ends]
        return build.select(build.logical("logical_or", *past), np.nan, step)

    pairs = zip(program.outputs, program.rewritten(poisoned).outputs, strict=True)
    masks = ((y, build.flat_step("predicate", (twin.step,), "isnan", dtype=build.BOOL)) for y, twin in pairs)
    return replace(program, outputs=tuple(replace(y, or_nan=(*y.or_nan, mask)) for y, mask in masks))


def _is_multiplied_in_float8(dtype: np.dtype[Any]) -> bool:
    """The format without a fraction holds only scales."""
    return format_of(dtype).kind == "small" and format_of(dtype).bits > 1


def _divides_by_root(step: Step) -> bool:
    if step.primitive == "power" and constant_of(step.operands[1]) == -0.5:
        return step.varies
    quotient = _as_quotient(step)
    return quotient is not None and any(_is_root(divisor) for divisor in steps_for([quotient[1]]))


def _is_root(step: Step) -> bool:
    return step.primitive == "sqrt" or (step.primitive == "power" and constant_of(step.operands[1]) == 0.5)


# Each rewrite of single steps, after the primitives of which a program must have one for it to match.
_STEP_REWRITES: list[tuple[tuple[str, ...], Callable[[Step], Step]]] = [
    (("number",), _masking),
    (("exp", "power"), _sigmoid),
    (("sigmoid", "softplus"), _indirect_sigmoid),
    (("extreme", "shift"), _minus_max),
]
