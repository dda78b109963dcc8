"""Elementwise arithmetic, and the matrix product. Operands broadcast, and their gradients are summed back."""

import numpy as np

from conformance.specs.contract import Array, Positive, spec
from conformance.specs.shapes import Shape, broadcast_size


@spec(largest_array=broadcast_size)
def add(*xs: Array) -> Array:
    """The sum of one or more operands, which broadcast. They may be added in any order."""
    return xs[0] + xs[1] if len(xs) == 2 else np.stack(np.broadcast_arrays(*xs)).sum(0)


@spec(largest_array=broadcast_size)
def subtract(a: Array, b: Array) -> Array:
    """The operands broadcast."""
    return a - b


@spec(largest_array=broadcast_size)
def multiply(a: Array, b: Array) -> Array:
    """The operands broadcast."""
    return a * b


@spec(largest_array=broadcast_size)
def divide(a: Array, b: Array) -> Array:
    """The operands broadcast. Multiplying by the rounded reciprocal is a valid division."""
    return a / b


@spec(largest_array=broadcast_size)
def power(a: Positive, b: Array) -> Array:
    """The operands broadcast. The gradient of a is 0 where b = 0, and that of b is 0 where a = 0 and b >= 0."""
    return a**b


@spec(largest_array=broadcast_size)
def maximum(a: Array, b: Array) -> Array:
    """The operands broadcast, and NaN propagates. At a tie they may share the gradient in any way."""
    return np.maximum(a, b)


@spec
def negative(x: Array) -> Array:
    """Exact."""
    return -x


@spec(also_called=("abs",))
def absolute(x: Array) -> Array:
    """At 0, any gradient from -1 to 1 is valid."""
    return np.abs(x)


@spec
def exp(x: Array) -> Array:
    """Overflows to inf, and never saturates."""
    return np.exp(x)


@spec
def log(x: Positive) -> Array:
    """The natural logarithm: -inf at 0, and NaN below."""
    return np.log(x)


@spec
def sqrt(x: Positive) -> Array:
    """NaN below 0."""
    return np.sqrt(x)


def _product_size(a: Shape, b: Shape) -> int:
    return broadcast_size([*a[:-1], 1], [*b[:-2], 1, b[-1] if len(b) > 1 else 1])


@spec(largest_array=_product_size, also_called=("gemm",))
def matmul(a: Array, b: Array) -> Array:
    """By NumPy's rules: leading axes broadcast, and a vector is a row on the left or a column on the right."""
    return a @ b
