"""Errors that many elements share, and that therefore do not cancel when the elements are summed.

A shared error is a factor, such as that of a norm's root or of equal values rounded alike, or an offset, such as that
of a mean that was subtracted. A factor moves every element away from zero, and an offset moves every element up.
"""

import math
from collections.abc import Sequence

import numpy as np

from conformance.oracle.program import Array
from conformance.oracle.rules.bounds import Bounded
from conformance.oracle.rules.values import MOVES, PRODUCTS, SUMS

# A factor is still one after these.
_SCALING = {*MOVES, *SUMS, *PRODUCTS, "constant", "negative", "multiply", "divide", "chain", "chain_over", "cast"}
_SCALING |= {"rounds_gradient", "saved", "saved_as_log", "saved_as_probability", "divided_first"}
_UNEVEN = 4  # one row's offset may be so many times the tensor's


def with_shared(variance: Array, outward: Array, upward: Array) -> Array:
    """The variance of a sum of errors, from what it is if they are independent, and their sums if they are one error.

    Where those sums are no larger than chance makes them, the margin of the probable bound covers them.
    """
    return np.maximum(variance, np.maximum(outward * outward, upward * upward) - 4 * variance)


def offset_share(primitive: str, result: Bounded, operands: Sequence[Bounded]) -> float:
    """How much of a step's error may be an offset."""
    inherited = max((operand.offset for operand in operands), default=0.0)
    if primitive in _SCALING:
        return inherited
    if primitive not in ("add", "subtract", "accumulate"):
        return 0.0 if primitive == "exp" else 1.0  # exp turns an offset into a factor
    # The larger operand's factor is nearly one of the result. The smaller operand, and its error, are the offset.
    (small, error), (large, _) = sorted((_size(x.value), _size(x.bound)) for x in operands)
    share = inherited + _UNEVEN * (small / large + error / whole) if large and (whole := _size(result.bound)) else 1.0
    return share if share < 1 else 1.0


def _size(x: Array) -> float:
    return math.sqrt(np.vdot(x, x) / max(np.size(x), 1))
