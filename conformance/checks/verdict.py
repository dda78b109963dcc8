"""The one function by which `assert_conforms`, the command and the plugin judge returned arrays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.checks.diagnosis import Levels, diagnose
from conformance.errors import UsageError
from conformance.oracle import Expected, Judgement, Unbounded


def reach_verdict(
    expected_at: Callable[[Levels], Expected],
    outputs: Sequence[Any],
    declared: Levels,
    inputs: Sequence[np.ndarray | None],
    advise: Callable[[Levels | None], str | None],
) -> Judgement:
    """Judge `outputs` at the declared precision levels. A failure also says which looser levels would let it pass.

    `advise` gets those levels, or None, and returns how the caller's user would declare them.
    """
    judgement = expected_at(declared).judge(outputs)
    if judgement.failure is None:
        return judgement

    def judge(levels: Levels) -> Judgement:
        try:
            return expected_at(levels).judge(outputs)
        except (Unbounded, UsageError):  # more rounding could change a branch that the formula took
            return judgement

    found = diagnose(judgement, judge, declared, inputs)
    levels = found.levels if found else None
    advice = "; ".join(filter(None, [found.finding if found else None, advise(levels)]))
    return replace(judgement, failure=replace(judgement.failure, levels=levels or (), advice=advice))
