"""An op of your own: refops run examples/kernels/own_op/soft_cap.yaml -b examples/kernels/own_op/kernel.py"""

import numpy as np

DTYPES = ["float16", "float32"]


def soft_cap(x: np.ndarray, *, cap: float) -> np.ndarray:
    e = np.expm1(-2 / cap * np.abs(x, dtype=np.float32))
    return np.copysign(cap * e / (e + 2), x).astype(x.dtype)


def soft_cap_backward(gy: np.ndarray, x: np.ndarray, *, cap: float) -> np.ndarray:
    return (gy / np.cosh(x.astype(np.float32) / cap) ** 2).astype(x.dtype)
