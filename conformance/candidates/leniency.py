"""What a reference does not promise on data that we chose, and so is not asked of a candidate."""

from dataclasses import replace

import numpy as np

from conformance.dtypes import is_float
from conformance.oracle import Program, build
from conformance.oracle.program import Port, Step
from conformance.oracle.rules.values import PRODUCTS, REDUCTIONS, SUMS


def free_where_not_finite(program: Program) -> Program:
    """Finite data may leave the reference's domain, or overflow it even in float64. A kernel may do better."""

    def freed(y: Port) -> Port:
        return replace(y, unspecified=(*y.unspecified, build.logical("logical_not", _holds("isfinite", y.step))))

    return replace(program, outputs=tuple(freed(y) if is_float(y.dtype) else y for y in program.outputs))


def nan_where_infinity_reaches(program: Program) -> Program:
    """Once elements are combined, whether an infinity becomes NaN depends on the algebra.

    In a row that holds inf, `exp(x) / sum(exp(x))` gives zeros where a softmax that subtracts the maximum gives NaN.
    """
    if program.primitives.isdisjoint({*SUMS, *PRODUCTS, *REDUCTIONS}) and sum(map(bool, program.inputs)) == 1:
        return program
    twin = program.rewritten(lambda x: build.select(_holds("isinf", x), np.nan, x) if x.primitive == "input" else x)
    pairs = zip(program.outputs, twin.outputs, strict=True)
    outputs = (replace(y, or_nan=(*y.or_nan, _holds("isnan", other.step))) for y, other in pairs)
    return replace(program, outputs=tuple(outputs))


def _holds(predicate: str, x: Step) -> Step:
    return build.flat_step("predicate", (build.number(x),), predicate, dtype=build.BOOL)
