"""The element types that refops knows."""

from typing import Any

import ml_dtypes
import numpy as np

bfloat16 = np.dtype(ml_dtypes.bfloat16)
float32 = np.dtype(np.float32)

HALVES = (np.dtype(np.float16), bfloat16)
FLOATS = (*HALVES, float32, np.dtype(np.float64))
INTEGERS = tuple(np.dtype(f"{sign}int{bits}") for sign in ("", "u") for bits in (8, 16, 32, 64))
SUPPORTED = (*FLOATS, *INTEGERS, np.dtype(np.bool_))


def compute_dtype(dtype: np.dtype) -> np.dtype:
    """The dtype that arithmetic on `dtype` runs in: half precision is only a way to store."""
    return float32 if dtype in HALVES else dtype


def supported_dtype(dtype: Any) -> np.dtype:
    """`dtype` as a NumPy dtype, or a `TypeError` if no device holds it."""
    if dtype is None or np.dtype(dtype) not in SUPPORTED:
        raise TypeError(f"unsupported dtype {dtype}; expected one of {', '.join(d.name for d in SUPPORTED)}")
    return np.dtype(dtype)
