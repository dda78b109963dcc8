"""Tracing a chain's failure to one of its steps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.case import HERE, Case, Input, Source, Step, run_steps
from conformance.dtypes import HALVES
from conformance.inputs.data import make_inputs
from conformance.specs import SPECS, Operand
from conformance.triage.experiments import Cause, FailedCase
from conformance.triage.probing import Bench, Budget, Probe


def blame_step(failure: FailedCase, causes: Sequence[Cause], bench: Bench, budget: Budget) -> Cause | None:
    """The cause, if any, for which a step fails by itself on the values that it should get in the chain."""
    for case in _steps_alone(failure.case, bench.seed):
        alone = replace(failure, case=case)
        for cause in (cause for cause in causes if cause.example.case.op == case.op and cause.may_explain(alone)):
            if Probe(bench, budget, cause.example.result.check, cause.example.symptom).fails(case):
                return cause
    return None


def _steps_alone(chain: Case, seed: int) -> list[Case]:
    cases = []

    def run(step: Step, arrays: list[Any]) -> Any:
        spec = SPECS[step.op]
        if step.device == HERE and not spec.operands[0].variadic:
            inputs = tuple(
                None
                if array is None
                else Input(role.name, role, array.shape, _dtype(array, role, chain), Source(data=array))
                for role, array in zip(spec.operands, arrays, strict=True)
            )
            alone = replace(chain, op=step.op, spec=spec, inputs=inputs, attrs=step.attrs, steps=())
            cases.append(replace(alone, grads=(Source(),), expected=None))
        return spec.forward_expected(*arrays, **step.attrs)

    values = {
        x.name: _widened(data.values)
        for x, data in zip(chain.inputs, make_inputs(chain, seed), strict=True)
        if x and data
    }
    with np.errstate(all="ignore"):
        run_steps(chain.steps, values, run)
    return cases


def _widened(values: np.ndarray) -> np.ndarray:
    return values.astype(np.float32) if values.dtype.name in HALVES else values


def _dtype(array: np.ndarray, role: Operand, chain: Case) -> str:
    return role.dtype_in(chain.dtype) if array.dtype.kind == "f" else array.dtype.name
