"""Numbers that a case file writes out."""

from typing import Any

import numpy as np


def literal(data: Any) -> np.ndarray:
    """Numbers as they are written in a case file. `nan`, `inf` and `-inf` need no dot."""
    try:
        values = np.array(data, np.float64)
    except (ValueError, TypeError, OverflowError):
        raise ValueError("literal data must be numbers, in lists of equal length") from None
    if np.equal(np.array(data, object), None).any():  # type: ignore[call-overload]
        raise ValueError("literal data has an empty place; write nan for NaN")
    return values
