"""LSTM cells. A unit's gates a, i, f and o lie side by side in the input."""

import math

from refops.dispatch import composite
from refops.impl.elementwise import sigmoid, tanh
from refops.impl.shape import concat, sliced, slices_along
from refops.validation import has_axes, has_shape
from refops.variable import Tensor

__all__ = ["lstm", "slstm"]


def _gates(x: Tensor) -> list[Tensor]:
    return [sliced(x, slices=slices_along(1, slice(gate, None, 4), x.ndim)) for gate in range(4)]


def _gate_shape(rows: int, c: Tensor) -> tuple[int, ...]:
    return (rows, 4 * c.shape[1], *c.shape[2:])


def _check_lstm(c_prev: Tensor, x: Tensor) -> None:
    has_axes("c_prev", c_prev, 2, math.inf)
    has_axes("x", x, c_prev.ndim)
    has_shape(_gate_shape(len(x), c_prev), "four gates for each unit of c_prev", x=x)
    if len(x) > len(c_prev):
        raise ValueError(f"x may have at most the {len(c_prev)} rows of c_prev, but has {len(x)}")


@composite(check=_check_lstm)
def lstm(c_prev: Tensor, x: Tensor) -> tuple[Tensor, Tensor]:
    """The next cell state and the output, `(c, h)`. Rows of `c_prev` beyond those of `x` pass through."""
    (a, i, f, o), is_whole = _gates(x), len(x) == len(c_prev)
    c = tanh(a) * sigmoid(i) + (c_prev if is_whole else c_prev[: len(x)]) * sigmoid(f)
    return c if is_whole else concat(c, c_prev[len(x) :]), tanh(c) * sigmoid(o)


def _check_slstm(c_prev1: Tensor, c_prev2: Tensor, x1: Tensor, x2: Tensor) -> None:
    has_axes("c_prev1", c_prev1, 2, math.inf)
    has_shape(c_prev1.shape, "that of c_prev1", c_prev2=c_prev2)
    has_shape(_gate_shape(len(c_prev1), c_prev1), "four gates for each unit of c_prev1", x1=x1, x2=x2)


@composite(check=_check_slstm)
def slstm(c_prev1: Tensor, c_prev2: Tensor, x1: Tensor, x2: Tensor) -> tuple[Tensor, Tensor]:
    """The cell state and the output, `(c, h)`, of a tree node with two children."""
    (a1, i1, f1, o1), (a2, i2, f2, o2) = _gates(x1), _gates(x2)
    c = tanh(a1) * sigmoid(i1) + tanh(a2) * sigmoid(i2) + c_prev1 * sigmoid(f1) + c_prev2 * sigmoid(f2)
    return c, tanh(c) * sigmoid(o1 + o2)
