"""Kernels with two planted faults. docs/reports.md has the command that makes the sample report from them."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

DTYPES = ["float16", "float32"]

Sizes = tuple[int, int]


def relu(x: np.ndarray) -> np.ndarray:
    return np.maximum(x, 0)


def softmax(x: np.ndarray) -> np.ndarray:
    wide = x.astype(np.float32)
    weights = np.exp(wide - wide.max(-1, keepdims=True, initial=-np.inf))
    return (weights / weights.sum(-1, keepdims=True)).astype(x.dtype)


def linear(x: np.ndarray, W: np.ndarray, b: np.ndarray | None) -> np.ndarray:
    y = x.astype(np.float32) @ W.T.astype(np.float32)
    if b is not None:
        whole = len(b) // 4 * 4
        y[..., :whole] += b[:whole]  # the fault: the last, partial block gets no bias
    return y.astype(x.dtype)


def average_pooling_2d(x: np.ndarray, *, ksize: Sizes, stride: Sizes | None, pad: Sizes, count_pad: bool) -> np.ndarray:
    down, across = stride or ksize
    padded = np.pad(x.astype(np.float32), [(0, 0), (0, 0), *((size, size) for size in pad)])
    windows = sliding_window_view(padded, ksize, axis=(2, 3))[:, :, ::down, ::across]
    return windows.mean((4, 5)).astype(x.dtype)  # the fault: padding counts, whatever count_pad says
