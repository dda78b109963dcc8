"""Nonlinearities that are built from the elementwise ops."""

import math

from refops.dispatch import composite
from refops.impl.elementwise import erfc, expm1, sigmoid, sign, where
from refops.validation import flags, has_shape, reals
from refops.variable import Tensor

__all__ = ["elu", "gelu", "leaky_relu", "relu", "silu", "swiglu"]

_SATURATED = 30  # beyond this |x|, the sigmoid in gelu's tanh form is 0 or 1, even in float64


@composite(exact=True)
def relu(x: Tensor) -> Tensor:
    """`max(x, 0)`. NaN propagates, and the gradient at 0 is 0."""
    return where(x <= 0, 0, x)


@composite(check=reals)
def leaky_relu(x: Tensor, *, slope: float = 0.2) -> Tensor:
    """`x` where it is positive, and `slope * x` elsewhere."""
    return where(x > 0, x, slope * x)


@composite(check=reals)
def elu(x: Tensor, *, alpha: float = 1.0) -> Tensor:
    """`x` where it is positive, and `alpha * (exp(x) - 1)` elsewhere."""
    positive = x > 0
    return where(positive, x, alpha * expm1(where(positive, 0, x)))  # exp(100) would make the gradient 0 * inf


@composite()
def silu(x: Tensor) -> Tensor:
    """`x * sigmoid(x)`."""
    return x * sigmoid(x)


@composite(check=lambda gate, up: has_shape(gate.shape, "that of gate", up=up))
def swiglu(gate: Tensor, up: Tensor) -> Tensor:
    """`silu(gate) * up`."""
    return silu(gate) * up


@composite(check=lambda x, **attributes: flags(**attributes))
def gelu(x: Tensor, *, approximate: bool = False) -> Tensor:
    """`x` times the normal distribution function of `x` or, with `approximate`, of its tanh form."""
    if not approximate:
        return x * (0.5 * erfc(x * -math.sqrt(0.5)))
    z = where(abs(x) > _SATURATED, _SATURATED * sign(x), x)  # so that the cube cannot overflow
    return x * sigmoid(math.sqrt(8 / math.pi) * (z + 0.044715 * z * z * z))  # (1 + tanh(u)) / 2 = sigmoid(2u)
