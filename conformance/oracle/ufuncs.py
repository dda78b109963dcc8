"""NumPy's and SciPy's elementwise functions, by name, as steps."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from conformance.oracle import functions
from conformance.oracle.algebra import add, divide, multiply, negative, subtract
from conformance.oracle.branches import BOOL, Border, absolute, compare, extremum, logical, select
from conformance.oracle.graph import Node, Operand, Unbounded, lift
from conformance.oracle.movement import total
from conformance.oracle.products import matmul


@dataclass(frozen=True)
class _Exponential:
    """The note of `offset + exp(exponent)`."""

    exponent: Node
    offset: int = 0


def _exp(a: Node) -> Node:
    return replace(functions.exp(a), note=_Exponential(a))


def _add(a: Operand, b: Operand) -> Node:
    for x, one in ((a, b), (b, a)):
        if isinstance(x, Node) and isinstance(x.note, _Exponential) and _is_number(one, 1):
            return replace(add(a, b), note=replace(x.note, offset=x.note.offset + 1))
    return add(a, b)


def _divide(a: Operand, b: Operand) -> Node:
    """Dividing by `1 + exp(z)` makes a sigmoid, whose slope kernels take as `s * (1 - s)`, although that cancels."""
    if isinstance(b, Node) and isinstance(b.note, _Exponential) and b.note.offset == 1:
        return multiply(a, functions.sigmoid(negative(b.note.exponent)))
    return divide(a, b)


def _is_number(x: Operand, number: int) -> bool:
    return not isinstance(x, Node) and np.ndim(x) == 0 and bool(x == number)


def _multiply(a: Operand, b: Operand) -> Node:
    """A product with a comparison, as in `x * (x > 0)`, has a kink like any other selection."""
    for condition, x in ((a, b), (b, a)):
        if isinstance(condition, Node) and isinstance(condition.note, Border):
            return select(condition, x, multiply(x, 0))
    return multiply(a, b)


def _logaddexp(a: Operand, b: Operand) -> Node:
    for x, zero in ((a, b), (b, a)):
        if _is_number(zero, 0):
            return functions.softplus(lift(x))
    first = lift(a).value >= lift(b).value
    larger, smaller = select(first, a, b), select(first, b, a)
    gap = select(np.isinf(larger.value), -np.inf, subtract(smaller, larger))
    return add(larger, functions.softplus(gap))


def _bitwise(connective: np.ufunc) -> Callable[..., Node]:
    def on_masks(*conditions: Operand) -> Node:
        if any((x.dtype if isinstance(x, Node) else np.asarray(x).dtype) != BOOL for x in conditions):
            raise Unbounded(f"cannot bound numpy.{connective.__name__} of numbers")
        return logical(connective, *conditions)

    return on_masks


def _of_value(predicate: np.ufunc) -> Callable[[Node], Any]:
    return lambda a: predicate(a.value)


_COMPARISONS = (np.less, np.less_equal, np.greater, np.greater_equal, np.equal, np.not_equal)

UFUNCS: Mapping[str, Callable[..., Any]] = {
    "add": _add,
    "subtract": subtract,
    "multiply": _multiply,
    "divide": _divide,
    "negative": negative,
    "positive": lambda a: a,
    "conjugate": lambda a: a,
    "reciprocal": partial(_divide, 1),
    "square": lambda a: multiply(a, a),
    "power": functions.power,
    "float_power": functions.power,
    "matmul": matmul,
    "vecdot": lambda a, b: total(multiply(a, b), -1),
    "absolute": absolute,
    "fabs": absolute,
    "maximum": partial(extremum, 1),
    "minimum": partial(extremum, -1),
    "sqrt": functions.sqrt,
    "hypot": lambda a, b: functions.sqrt(add(multiply(a, a), multiply(b, b))),
    "exp": _exp,
    "exp2": partial(functions.power, 2),
    "expm1": functions.expm1,
    "log": functions.log,
    "log2": lambda a: divide(functions.log(a), math.log(2)),
    "log10": lambda a: divide(functions.log(a), math.log(10)),
    "log1p": functions.log1p,
    "logaddexp": _logaddexp,
    "sin": functions.sin,
    "cos": functions.cos,
    "tan": lambda a: divide(functions.sin(a), functions.cos(a)),
    "arctan": functions.arctan,
    "sinh": functions.sinh,
    "cosh": functions.cosh,
    "tanh": functions.tanh,
    "erf": functions.erf,
    "erfc": functions.erfc,
    "ndtr": lambda a: multiply(0.5, functions.erfc(multiply(a, -math.sqrt(0.5)))),
    "expit": functions.sigmoid,
    "log_expit": lambda a: negative(functions.softplus(negative(a))),
    **{f.__name__: partial(functions.stepped, f) for f in (np.sign, np.floor, np.ceil, np.trunc, np.rint)},
    **{f.__name__: partial(compare, f) for f in _COMPARISONS},
    **{f.__name__: partial(logical, f) for f in (np.logical_and, np.logical_or, np.logical_xor, np.logical_not)},
    **{f.__name__: _bitwise(f) for f in (np.bitwise_and, np.bitwise_or, np.bitwise_xor, np.invert)},
    **{f.__name__: _of_value(f) for f in (np.isnan, np.isinf, np.isfinite, np.signbit)},
}
