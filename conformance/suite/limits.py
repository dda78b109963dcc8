"""Refusing a file with too many cases, or a case whose small inputs lead to a huge array, before either is made."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from conformance.case import Case, Step, run_steps
from conformance.dtypes import FLOATS, SMALL_FLOATS
from conformance.specs import SPECS, Spec
from conformance.suite.document import Document
from conformance.suite.expansion import MAX_POINTS, above_limit
from conformance.suite.schema import CaseFile

MAX_CASES = 100_000  # in one file
_CROSSED = 1_000  # roughly the number of cases that a crossed entry has in both suites


class _TooLarge(Exception):
    pass


def check_case_count(document: Document, written: CaseFile) -> None:
    total = 0
    for index, entry in enumerate(written.cases):
        dtypes = entry.dtype or (None if entry.raises or "dtype" in entry.sweep else written.dtype)
        axes = [*entry.sweep.values(), dtypes, entry.layout, entry.values]
        points = _CROSSED if entry.cross else math.prod(len(axis) for axis in axes if axis)
        total += min(points, MAX_POINTS)  # a larger sweep has its own message
        if total > MAX_CASES:
            raise document.error(("cases", index), f"here the file passes the limit of {MAX_CASES:,} cases; split it")


def why_too_large(case: Case) -> str | None:
    try:
        _check_size(case.op, case.spec, [x and x.shape for x in case.inputs], case.attrs, case.large)
        if case.steps:
            _check_steps(case)
    except _TooLarge as error:
        return str(error)
    except (ValueError, TypeError, LookupError, ArithmeticError):
        pass  # the case is invalid: either it means to raise, or it gets a message of its own later
    return None


def _check_steps(case: Case) -> None:
    """Run a chain on zeros, since only a step's formula knows the shapes that the next step gets."""

    def run(step: Step, inputs: list[Any]) -> Any:
        shapes = [None if x is None else np.shape(x) for x in inputs]
        _check_size(step.op, SPECS[step.op], shapes, step.attrs, case.large)
        return None if step is case.steps[-1] else SPECS[step.op].forward_expected(*inputs, **step.attrs)

    zeros = {
        x.name: np.broadcast_to(np.zeros((), np.float32 if x.dtype in FLOATS + SMALL_FLOATS else x.dtype), x.shape)
        for x in filter(None, case.inputs)
    }
    with np.errstate(all="ignore"):
        run_steps(case.steps, zeros, run)


def _check_size(op: str, spec: Spec, shapes: Sequence[Any], attrs: Mapping[str, Any], large: bool) -> None:
    # An empty axis counts as 1, since reducing it away leaves all the others.
    shapes = [None if shape is None else [max(size, 1) for size in shape] for shape in shapes]
    sizes = [math.prod(shape) for shape in shapes if shape is not None]
    if spec.largest_array:
        sizes.append(spec.largest_array(*shapes, **{**spec.attributes, **attrs}))
    if excess := above_limit(largest := max(sizes, default=0), large=large):
        raise _TooLarge(f"{op} would need an array of {largest:,} elements, {excess}")
