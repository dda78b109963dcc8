"""Filling in a `Result` from the oracle's verdict, for checks against a reference and for audits."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.adapters.protocol import FUSED, as_python
from conformance.checks.diagnosis import Levels
from conformance.checks.error_map import map_errors
from conformance.checks.verdict import reach_verdict
from conformance.oracle import Expected
from conformance.results.model import Result


def with_verdict(
    blank: Result,
    expected_at: Callable[[Levels], Expected],
    outputs: Sequence[Any],
    declared: Levels,
    inputs: Sequence[np.ndarray | None],
    *,
    diagnose: bool,
) -> Result:
    """To `diagnose` a failure is to map its errors and to try looser levels. That takes several times as long."""
    if diagnose:
        found = reach_verdict(expected_at, outputs, declared, inputs, _advice)
    else:
        found = expected_at(declared).judge(outputs)
    return replace(
        blank,
        verdict=found.verdict,
        score=float(found.score) if math.isfinite(found.score) else None,
        reason=found.reason or found.remark,
        failure=found.failure,
        error_map=map_errors(expected_at(declared), outputs) if found.failure and diagnose else None,
    )


def precision_text(levels: Iterable[str]) -> str:
    """As in `Result.precision`."""
    return "+".join(sorted({*levels} - {*FUSED}) or FUSED)


def _advice(levels: Levels | None) -> str | None:
    return f"if that is intended, declare the precision {as_python(levels)}" if levels else None
