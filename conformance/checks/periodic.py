"""Periodic cases: their inputs repeat every few rows, so the oracle need work on only one period."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from conformance.adapters.protocol import Periods
from conformance.case import Case
from conformance.dtypes import is_float
from conformance.inputs.data import Data
from conformance.oracle import Expected, Judgement

Outputs = Sequence[np.ndarray | None]


def one_period(case: Case) -> Case:
    inputs = (replace(x, shape=(x.period, *x.shape[1:]), period=None) if x and x.period else x for x in case.inputs)
    return replace(case, inputs=tuple(inputs))


def results_repeat(case: Case, inputs: Sequence[Data | None]) -> bool:
    """Whether the formula, given two periods and a row, gives two periods and a row. A sum over the rows does not."""
    length = next(len(x.values) for x in inputs if x and x.rows)
    rows = np.arange(2 * length + 1) % length
    arrays = [
        None if x is None else x.values.astype(float if is_float(x.values.dtype) else x.values.dtype) for x in inputs
    ]
    longer = [a[rows] if a is not None and x and x.rows else a for a, x in zip(arrays, inputs, strict=True)]
    try:
        with np.errstate(all="ignore"):
            short, long = (case.spec.forward_expected(*given, **case.attrs) for given in (arrays, longer))
            pairs = zip(short, long, strict=True) if isinstance(short, tuple) else [(short, long)]
            return all(
                np.shape(a)[:1] == (length,) and np.shape(b) == a[rows].shape and _are_close(a[rows], b)
                for a, b in pairs
            )
    except (ValueError, IndexError):
        return False


def _are_close(a: np.ndarray, b: np.ndarray) -> bool:
    a, b = np.asarray(a, float), np.asarray(b, float)
    return np.allclose(a, b, rtol=1e-6, atol=1e-9 * np.abs(a[np.isfinite(a)]).max(initial=0), equal_nan=True)


def judge_periods(
    expected: Expected, first: Outputs, periods: Periods, judge: Callable[[Outputs], Judgement]
) -> Judgement:
    """`judge` of the first period that fails, with the element's true index, or else of the worst period."""
    worst, score = first, -1.0
    for start, outputs in {0: first, **periods.others}.items():
        judgement = expected.judge(outputs)
        if judgement.failure:
            judgement = judge(outputs)
            if (failure := judgement.failure) and failure.index:
                row, *rest = failure.index
                return replace(judgement, failure=replace(failure, index=(start + row, *rest)))
            return judgement
        if judgement.score > score:
            worst, score = outputs, judgement.score
    return judge(worst)
