"""Telling rounding errors from those of a wrong formula, by their signs.

Rounding errs up and down at random. A wrong constant or approximation errs to one side, or to a side that follows
from the value or from the input.
"""

from collections.abc import Sequence

import numpy as np

from conformance.oracle import Expected
from conformance.oracle.judge import verdict

_FEWEST = 12  # wrong elements, below which their signs tell nothing
_MOST_PREDICTABLE = 0.3  # the share of right guesses at a sign, minus that of wrong ones


def scatters(expected: Expected, outputs: verdict.Observed, inputs: Sequence[np.ndarray], tensor_name: str) -> bool:
    """Whether a tensor has enough wrong elements to tell, and no simple rule predicts the signs of their errors."""
    tensor, output = next((t, y) for t, y in zip(expected.tensors, outputs, strict=True) if t and t.name == tensor_name)
    with np.errstate(all="ignore"):
        seen = verdict.as_array(tensor, output)
        error = seen.astype(np.float64) - tensor.value
        wrong = (verdict.scores(tensor, seen) > 1) & np.isfinite(error)
    # Equal values err alike for any cause, so each counts once.
    values, first = np.unique(tensor.value[wrong], return_index=True)
    if len(values) < _FEWEST:
        return False
    signs = np.sign(error[wrong][first])
    keys = [values, *(x[wrong][first].astype(np.float64) for x in inputs if x.shape == tensor.shape)]
    guesses = [np.ones_like(signs), *map(np.sign, keys)]
    agreements = [abs(np.mean(signs * guess)) for guess in guesses]
    for in_order in (signs[np.argsort(key)] for key in keys):
        agreements.append(np.mean(in_order[1:] * in_order[:-1]))  # each sign as a guess at its neighbour's
    return bool(max(agreements) < _MOST_PREDICTABLE)
