"""Running a large case twice, to see whether a backend gives the same bits."""

from dataclasses import replace
from typing import Any

import numpy as np

from conformance.adapters.protocol import Adapter, Observation, Trial, out_of_memory
from conformance.inputs.data import PIECE, bits


def observe_twice(adapter: Adapter, trial: Trial) -> dict[str, Observation]:
    """Each check that returns runs again. The second observation is kept only if it is not the same."""
    first = {check: _short_of_memory(seen) for check, seen in adapter.observe(trial).items()}
    returned = tuple(check for check, seen in first.items() if seen.outputs is not None and check != "raises")
    second = adapter.observe(replace(trial, checks=returned, is_repeat=True)) if returned else {}
    for check, again in second.items():
        seen, again = first[check], _short_of_memory(again)
        if again.declined:
            first[check] = replace(seen, remark=f"it ran only once; the second time, {again.declined}")
        else:
            same = _is_same(seen, again)
            first[check] = replace(seen, same_bits=same, second=None if same else again)
    return first


def _short_of_memory(seen: Observation) -> Observation:
    if seen.failure and "MemoryError" in seen.error_types:
        return out_of_memory(seen.failure.detail.partition("\n")[0][:200] or seen.failure.subject)
    return replace(seen, generic=None) if seen.generic and "MemoryError" in seen.generic.error_types else seen


def _is_same(a: Observation, b: Observation) -> bool:
    if a.outputs is None or b.outputs is None or len(a.outputs) != len(b.outputs):
        return False
    return all(map(same_bits, a.outputs, b.outputs)) and (a.periods and a.periods.digest) == (
        b.periods and b.periods.digest
    )


def same_bits(a: Any, b: Any) -> bool:
    if a is None or b is None:
        return a is b
    return (a.shape, a.dtype) == (b.shape, b.dtype) and (
        a.tobytes() == b.tobytes() if a.size <= PIECE else np.array_equal(bits(a), bits(b))
    )
