"""The inputs on which a program's bounds do not hold, though it could be recorded."""

import numpy as np

from conformance.dtypes import FLOAT64
from conformance.oracle.blocks.results import BlockResults
from conformance.oracle.interpreter import Results
from conformance.oracle.program import Program, Unbounded
from conformance.oracle.rules.bounds import some


def refuse_unbounded(program: Program, results: Results | BlockResults) -> None:
    """Raise if rounding can change what the formula read in Python, or if one of its integers wraps around."""
    for guard in program.guards:
        if some(results[guard.step].bound > 0):
            problem = "depends on a comparison or an integer that rounding can change; try numpy.where"
            raise Unbounded(f"{guard.use} {problem}")
    outputs = {port.step for port in program.outputs}
    for step in program.steps if "staircase" in program.primitives else ():
        if step.primitive == "staircase" and step.dtype is not None and step.dtype.kind in "iu":
            limits, value = np.iinfo(step.dtype), results[step].value
            may_exceed = step in outputs and not step.operands[0].is_discrete  # a float's conversion as the last step
            if not may_exceed and np.any((value < float(limits.min)) | (value > float(limits.max))):
                raise Unbounded(f"cannot bound a value that wraps around in {step.dtype}; use a wider dtype")


def caveat(program: Program, results: Results | BlockResults) -> str | None:
    """It has one if a product of finite factors is infinite. If an output is too, that is its own final rounding."""
    for step in program.steps if program.storage is FLOAT64 else ():
        for y, a, b in results.blocks(step, *step.operands) if step.primitive == "multiply" else ():
            if some(infinite := np.isinf(y.value)) and some(infinite & np.isfinite(a.value) & np.isfinite(b.value)):
                is_final = any(some(np.isinf(results[port.step].value)) for port in program.outputs)
                return None if is_final else "the formula overflows float64 on these inputs"
    return None
