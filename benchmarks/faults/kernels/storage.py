"""What the kernels share: they load half precision as float32, and round once when they store."""

from typing import Any

import numpy as np

Array = Any
Pair = tuple[int, int]

DTYPES = ["float16", "bfloat16", "float32", "float16/float32", "bfloat16/float32"]
EXCLUDE = ["huge"]


def load(x: Array, absent: float = 0) -> Array:
    return np.float32(absent) if x is None else np.asarray(x).astype(np.float32)


def store(y: Array, like: Array) -> Array:
    return None if like is None else np.asarray(y).astype(like.dtype)


def summed_to(g: Array, like: Array) -> Array:
    """The gradient of an operand that was broadcast."""
    if like is None:
        return None
    g = g.sum(tuple(range(g.ndim - like.ndim)))
    return store(g.sum(tuple(axis for axis, size in enumerate(like.shape) if size == 1), keepdims=True), like)


def logistic(x: Array) -> Array:
    decayed = np.exp(-np.abs(x))
    return np.where(x >= 0, 1, decayed) / (1 + decayed)
