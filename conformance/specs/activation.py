"""Activations, and dropout."""

import math

import numpy as np

from conformance.specs.contract import Array, Generator, Mask, spec
from conformance.specs.notation import difference, erfc, logistic, may_round, or_nan


@spec
def relu(x: Array) -> Array:
    """NaN propagates. At 0, any gradient from 0 to 1 is valid."""
    return np.maximum(x, 0)


@spec
def leaky_relu(x: Array, *, slope: float = 0.2) -> Array:
    """The slope may be negative. At 0, any gradient between the slope and 1 is valid."""
    return np.where(x > 0, x, slope * x)


@spec
def elu(x: Array, *, alpha: float = 1.0) -> Array:
    """At 0, any gradient between alpha and 1 is valid, and so is either side's second derivative."""
    return np.where(x > 0, x, alpha * np.expm1(x))


@spec
def tanh(x: Array) -> Array:
    """The hyperbolic tangent, to a relative error near 0 as well."""
    return np.tanh(x)


@spec
def sigmoid(x: Array) -> Array:
    """`1 / (1 + exp(-x))`, to a relative error in the negative tail as well."""
    return logistic(x)


@spec
def softplus(x: Array) -> Array:
    """`log(1 + exp(x))`, without overflow and with no threshold."""
    return np.logaddexp(x, 0)


@spec(also_called=("swish",))
def silu(x: Array) -> Array:
    """At -inf, 0 and NaN are both valid."""
    return _gated(x, logistic(x))


@spec(added=True, also_called=("silu_and_mul", "silu_mul"))
def swiglu(gate: Array, up: Array) -> Array:
    """`silu(gate) * up`, of two arrays of one shape. Where gate is -inf, NaN is valid too.

    `silu(gate)` may be rounded to their dtype before the product, as it is when these are two kernels.
    """
    return or_nan(may_round(_gated(gate, logistic(gate)), gate.dtype) * up, np.isneginf(gate))


@spec
def gelu(x: Array, *, approximate: bool = False) -> Array:
    """x times the normal distribution function, or its tanh form if `approximate`. At -inf, 0 and NaN are valid."""
    if approximate:
        return _gated(x, 0.5 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))))
    return _gated(x, 0.5 * erfc(-x * math.sqrt(0.5)))


@spec
def dropout(x: Array, mask: Mask | None = None, *, ratio: float = 0.5, rng: Generator = None) -> Array:
    """The mask is boolean and unscaled, and 0 <= ratio < 1. Only a given mask has an expected value: rng is ignored."""
    if mask is None:
        raise ValueError("dropout: a drawn mask has no expected value; supply the mask")
    return x * mask / difference(1, ratio)


def _gated(x: Array, gate: Array) -> Array:
    """`x * gate`, where the gate tends to 0 so fast that the product's limit at -inf is 0."""
    return or_nan(np.where(np.isneginf(x), 0, x * gate), np.isneginf(x))
