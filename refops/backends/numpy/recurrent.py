"""The LSTM cell, a few rows at a time.

Slopes come from exponentials, not from `1 - y`, so that they stay right where a gate saturates.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.backends.numpy.blocks import blocks
from refops.backends.numpy.guards import native
from refops.protocol import Result
from refops.tracing import record_kernel

_LEAST_GATE = -80  # exp(80) fits in float32


@dataclass(frozen=True)
class _Saved:
    """What backward needs of one block. `odds` and `sigmoids` hold the gates i, f and o."""

    odds: np.ndarray  # exp(-gate)
    sigmoids: np.ndarray
    tanh_a: np.ndarray
    tanh_c: np.ndarray


def _gates(x: np.ndarray) -> np.ndarray:
    """A view of `(gate, row, unit, ...)`."""
    return np.moveaxis(x.reshape(len(x), -1, 4, *x.shape[2:]), 2, 0)


def _tanh_slope(x: np.ndarray) -> np.ndarray:
    """`1 / cosh(x) ** 2`: NumPy has vector code for exp, but on most processors none for cosh."""
    rising = np.exp(np.ascontiguousarray(x))
    rising += 1 / rising
    np.divide(2, rising, out=rising)
    return np.square(rising, out=rising)


def _forward(c_prev: np.ndarray, gates: np.ndarray, c: np.ndarray, h: np.ndarray) -> _Saved:
    odds = gates[1:].copy()
    np.exp(np.negative(odds, out=odds), out=odds)
    sigmoids = odds + 1
    i, f, o = np.divide(1, sigmoids, out=sigmoids)
    tanh_a = np.tanh(gates[0].copy())
    np.add(tanh_a * i, c_prev * f, out=c)
    tanh_c = np.tanh(c)
    np.multiply(tanh_c, o, out=h)
    return _Saved(odds, sigmoids, tanh_a, tanh_c)


def _lstm(c_prev: np.ndarray, x: np.ndarray) -> Result:
    record_kernel("numpy.fused_lstm")
    rows, gates = len(x), _gates(x)
    # Each gate is half the usual size, since a block keeps many arrays.
    parts = blocks(rows, x[0].size, capacity=2)

    def backward(upstream: Sequence[Any], needed: Sequence[bool]) -> list[np.ndarray]:
        record_kernel("numpy.fused_lstm_backward")
        gc, gh = upstream
        gc_prev, gx = np.empty(c.shape, x.dtype), np.empty(x.shape, x.dtype)
        gc_prev[rows:] = 0 if gc is None else gc[rows:]
        ga, gi, gf, go = _gates(gx)
        for part, block in zip(parts, saved, strict=True):
            i, f, o = block.sigmoids
            slopes = block.odds * block.sigmoids
            slopes *= block.sigmoids
            if gh is None:
                total, go[part] = gc[part], 0
            else:
                total, go[part] = _tanh_slope(c[part]) * o * gh[part], slopes[2] * block.tanh_c * gh[part]
                if gc is not None:
                    total += gc[part]
            ga[part] = _tanh_slope(gates[0, part]) * i * total
            gi[part] = slopes[0] * block.tanh_a * total
            gf[part] = slopes[1] * c_prev[part] * total
            np.multiply(f, total, out=gc_prev[part])
        return [gc_prev, gx]

    c, h = np.empty(c_prev.shape, x.dtype), np.empty(gates.shape[1:], x.dtype)
    c[rows:] = c_prev[rows:]
    saved = [_forward(c_prev[part], gates[:, part], c[part], h[part]) for part in parts]
    return (c, h), backward


def _refuse(c_prev: np.ndarray, x: np.ndarray) -> str | None:
    return None if x.min() > _LEAST_GATE else f"a gate is NaN or below {_LEAST_GATE}"


NATIVES = {"lstm": native(_lstm, _refuse)}
