"""What the native kernels leave to the generic bodies."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from refops.dtypes import HALVES
from refops.protocol import Native

LARGE = 2.0**40  # three such factors still fit in float32


def native(forward: Callable[..., Any], refuse: Callable[..., str | None], **options: Any) -> Native:
    """A kernel for non-empty float32 and float64, which also refuses what `refuse` does."""

    def refusal(*arrays: np.ndarray | None, **attributes: Any) -> str | None:
        present = [x for x in arrays if x is not None]
        if present[0].dtype in HALVES:
            return "half precision is widened first"  # and then comes back here
        if not all(x.size for x in present):
            return "an array is empty"
        return refuse(*arrays, **attributes)

    return Native(forward, refusal, **options)


def norm(x: np.ndarray) -> float:
    """A bound on every |element| from one quick pass. It is NaN or infinite if an element or its square is."""
    flat = x.ravel("K")
    with np.errstate(all="ignore"):
        return math.sqrt(flat.dot(flat))


def refuse_large(x: np.ndarray) -> str | None:
    return None if norm(x) < LARGE else "the data is huge or not finite"
