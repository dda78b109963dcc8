"""NumPy's and SciPy's elementwise functions, by name, as steps."""

import math
from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from conformance.oracle import build
from conformance.oracle.build import BOOL, Operand, add, divide, function, multiply, negative, select, subtract
from conformance.oracle.program import Step
from conformance.oracle.rules.matching import constant_of
from conformance.oracle.rules.values import FUNCTIONS


def absolute(a: Step) -> Step:
    return select(build.compare("greater_equal", a, 0), a, negative(a))


def extremum(sign: int, a: Operand, b: Operand) -> Step:
    """`numpy.maximum` if `sign` is 1, and `numpy.minimum` if it is -1."""
    a, b = build.numbers(a, b)
    if a.varies and b.varies:
        shape = np.broadcast_shapes(a.shape, b.shape)
        pair = build.concatenate([build.reshape(build.broadcast_to(x, shape), (1, *shape)) for x in (a, b)], 0)
        return build.reduction("extreme", (pair,), 0, False, sign)
    return select(build.flat_step("beats", (a, b), sign, dtype=BOOL), a, b)


def power(a: Operand, b: Operand) -> Step:
    if not isinstance(b, Step) and np.ndim(b) == 0 and b in (1, 2):
        return build.numbers(a)[0] if b == 1 else multiply(a, a)
    return build.power(a, b)


def predicate(name: str, a: Step) -> Step:
    return build.flat_step("predicate", (build.number(a),), name, dtype=BOOL)


def _staircase(name: str, a: Step) -> Step:
    (a,) = build.numbers(a)
    return build.flat_step("staircase", (a,), name, dtype=a.dtype if a.is_discrete else None)


def _logaddexp(a: Operand, b: Operand) -> Step:
    a, b = build.number(a), build.number(b)
    for x, other in ((a, b), (b, a)):
        if constant_of(other) == 0:
            return build.broadcast_to(function("softplus", x), np.broadcast_shapes(a.shape, b.shape))
    first = build.flat_step("predicate", (a, b), "greater_equal", dtype=BOOL)  # either branch is right near a = b
    larger, smaller = select(first, a, b), select(first, b, a)
    return add(larger, function("softplus", select(predicate("isinf", larger), -np.inf, subtract(smaller, larger))))


def _erfc(a: Step) -> Step:
    a = build.number(a)
    return build.restated(subtract(1, function("erf", a)), "erfc", a)


_COMPARISONS = ("less", "less_equal", "greater", "greater_equal", "equal", "not_equal")
# On masks these are logic, and on integers bit operations.
ON_MASKS = {
    "bitwise_and": "logical_and",
    "bitwise_or": "logical_or",
    "bitwise_xor": "logical_xor",
    "invert": "logical_not",
}

UFUNCS: Mapping[str, Callable[..., Step]] = {
    **{name: partial(function, name) for name in FUNCTIONS},
    "add": add,
    "subtract": subtract,
    "multiply": multiply,
    "divide": divide,
    "negative": negative,
    "positive": lambda a: a,
    "conjugate": lambda a: a,
    "reciprocal": partial(divide, 1),
    "square": lambda a: multiply(a, a),
    "power": power,
    "float_power": power,
    "matmul": build.matmul,
    "vecdot": lambda a, b: build.total(multiply(a, b), -1),
    "absolute": absolute,
    "fabs": absolute,
    "maximum": partial(extremum, 1),
    "minimum": partial(extremum, -1),
    "hypot": lambda a, b: function("sqrt", add(multiply(a, a), multiply(b, b))),
    "exp2": partial(build.power, 2),
    "log2": lambda a: divide(function("log", a), math.log(2)),
    "log10": lambda a: divide(function("log", a), math.log(10)),
    "logaddexp": _logaddexp,
    "tan": lambda a: divide(function("sin", a), function("cos", a)),
    "erfc": _erfc,
    "ndtr": lambda a: multiply(0.5, _erfc(multiply(a, -math.sqrt(0.5)))),
    "expit": partial(function, "sigmoid"),
    "log_expit": lambda a: negative(function("softplus", negative(a))),
    **{name: partial(_staircase, name) for name in ("sign", "floor", "ceil", "trunc", "rint")},
    **{name: partial(build.compare, name) for name in _COMPARISONS},
    **{name: partial(build.logical, name) for name in ON_MASKS.values()},
    **{name: partial(predicate, name) for name in ("isnan", "isinf", "isfinite", "signbit")},
}
