"""The one function by which `assert_conforms`, the command and the plugin judge returned arrays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.checks.diagnosis import Diagnosis, Levels, diagnose
from conformance.checks.scatter import WrongElements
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

    `advise` gets those levels if they are the likely cause, or else None, and returns what the user should do.
    """
    expected = expected_at(declared).after(outputs)
    judgement = expected.judge(outputs)
    if judgement.failure is None:
        return judgement

    def judge(levels: Levels) -> Judgement:
        try:
            return expected_at(levels).judge(outputs)
        except (Unbounded, UsageError):  # more rounding could change a branch that the formula took
            return judgement

    failure, arrays = judgement.failure, [x for x in inputs if x is not None]
    errors = WrongElements(expected, outputs, failure)
    bits = errors.bits() if failure.bound else None

    def look_like(levels: Sequence[str]) -> bool:
        """The worst case of tf32 also hides bfloat16 operands, which keep 7 bits."""
        return errors.scatter(arrays) and not ("tf32" in levels and bits and bits <= 7)

    found = diagnose(judgement, judge, declared, expected.looser, arrays, look_like)
    found = found or Diagnosis("", None)
    advice = "; ".join(filter(None, [found.finding, advise(found.levels if found.is_likely else None)]))
    failure = replace(failure, levels=found.levels or (), possible_levels=found.possible, advice=advice)
    return replace(judgement, failure=replace(failure, bits=bits))
