"""LSTM cells. x is `(batch, 4 * units)`, with each unit's gates a, i, f, o side by side: gate k is `x[:, k::4]`."""

import numpy as np

from conformance.specs.contract import Array, spec
from conformance.specs.notation import logistic


@spec
def lstm(c_prev: Array, x: Array) -> tuple[Array, Array]:
    """Returns `(c, h)`. Gate k of a, i, f, o is `x[:, k::4]`.

    x may have fewer rows than c_prev: the other rows of c pass through, and h has x's rows.
    """
    a, i, f, o = _gates(x)
    c = np.tanh(a) * logistic(i) + c_prev[: len(x)] * logistic(f)
    return np.concatenate([c, c_prev[len(x) :]]), np.tanh(c) * logistic(o)


@spec
def slstm(c_prev1: Array, c_prev2: Array, x1: Array, x2: Array) -> tuple[Array, Array]:
    """The cell of a binary tree: returns `(c, h)` from two children. Gate k of a, i, f, o is `x[:, k::4]`."""
    a1, i1, f1, o1 = _gates(x1)
    a2, i2, f2, o2 = _gates(x2)
    c = np.tanh(a1) * logistic(i1) + np.tanh(a2) * logistic(i2) + c_prev1 * logistic(f1) + c_prev2 * logistic(f2)
    return c, np.tanh(c) * logistic(o1 + o2)


def _gates(x: Array) -> list[Array]:
    return [x[:, k::4] for k in range(4)]
