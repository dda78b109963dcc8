"""What the errors of a failed tensor say about their cause: their size, and whether their signs look like rounding's.

Rounding errs up and down at random. A wrong constant or approximation errs to one side, or to a side that follows
from the value or from the input.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from conformance.oracle import Expected
from conformance.oracle.judge import verdict
from conformance.results.failures import Failure

_FEWEST = 12  # wrong elements, below which they tell nothing
_MOST_PREDICTABLE = 0.3  # the share of right guesses at a sign, minus that of wrong ones
_MOST_LOOKED_AT = 2**16
# Operands with p bits of fraction err by about 0.3 * 2^-p of a sum of signed products, and one operand by 0.2 * 2^-p.
_ERROR_PER_BIT = 0.35


@dataclass(frozen=True)
class WrongElements:
    expected: Expected
    outputs: verdict.Observed
    failure: Failure

    def scatter(self, inputs: Sequence[np.ndarray]) -> bool:
        """Whether there are enough to tell, and no simple rule predicts the signs of their errors."""
        tensor, places, error, wrong = self._found
        # Equal values err alike for any cause, so each counts once.
        values, first = np.unique(tensor.value.flat[places[wrong]], return_index=True)
        if len(values) < _FEWEST:
            return False
        signs = np.sign(error[wrong][first])
        keys = [values, *(x.flat[places[wrong][first]].astype(np.float64) for x in inputs if x.shape == tensor.shape)]
        guesses = [np.ones_like(signs), *map(np.sign, keys)]
        agreements = [abs(np.mean(signs * guess)) for guess in guesses]
        for in_order in (signs[np.argsort(key)] for key in keys):
            agreements.append(np.mean(in_order[1:] * in_order[:-1]))  # each sign as a guess at its neighbour's
        return bool(max(agreements) < _MOST_PREDICTABLE)

    def bits(self) -> int | None:
        """How many bits of fraction the kernel seems to keep. None if its errors are gross, or confined to a part."""
        tensor, places, error, wrong = self._found
        values = tensor.value.flat[places]
        counted = np.isfinite(error) & (values != 0) & ~tensor.free.flat[places]
        if wrong.sum() < max(_FEWEST, counted.sum() / 4) or not counted.any():
            return None
        typical = np.median(np.abs(error[counted])) / np.median(np.abs(values[counted]))
        bits = math.floor(math.log2(_ERROR_PER_BIT / typical)) if typical else 0
        return bits if 4 <= bits < verdict.format_of(tensor.dtype).bits - 1 else None

    @cached_property
    def _found(self) -> tuple[verdict.ExpectedTensor, np.ndarray, np.ndarray, np.ndarray]:
        """The tensor, the flat positions that are looked at, the errors there, and which of those are too large."""
        pairs = zip(self.expected.tensors, self.outputs, strict=True)
        tensor, output = next((t, y) for t, y in pairs if t and t.name == self.failure.subject)
        size = tensor.value.size
        places = np.arange(size) if size <= _MOST_LOOKED_AT else np.random.default_rng(0).integers(size, size=2**16)
        # Correct kernels stay within a quarter of the probable bound.
        usual = replace(tensor, allowance=tensor.allowance / 4) if tensor.probable else tensor
        with np.errstate(all="ignore"):
            seen = verdict.as_array(tensor, output)
            error = seen.flat[places].astype(np.float64) - tensor.value.flat[places]
            return tensor, places, error, (verdict.scores(usual, seen).flat[places] > 1) & np.isfinite(error)
