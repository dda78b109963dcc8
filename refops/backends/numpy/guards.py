"""The inputs that all native kernels refuse, and so leave to the generic bodies."""

import functools
import math
from typing import Any

import numpy as np

from refops.dtypes import HALVES
from refops.protocol import guarded

LARGE = 2.0**40  # three such factors still fit in float32


def _refuse_data(*arrays: Any) -> str | None:
    if arrays[0].dtype in HALVES:
        return "half precision is widened first"  # dispatch then offers the float32 arrays to the same kernel
    return None if all(x is None or x.size for x in arrays) else "an array is empty"


native = functools.partial(guarded, _refuse_data)


def norm(x: np.ndarray) -> float:
    """A bound on every |element| from one quick pass. It is NaN or infinite if an element or its square is."""
    flat = x.ravel("K")
    with np.errstate(all="ignore"):
        return math.sqrt(flat.dot(flat))


def refuse_large(x: np.ndarray) -> str | None:
    return None if norm(x) < LARGE else "the data is huge or not finite"
