"""Library functions, and conversions between dtypes."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.oracle import bounds
from conformance.oracle.algebra import (
    Shifted,
    add,
    apportion,
    chain,
    chain_over,
    multiply,
    negative,
    pointwise,
    saved,
    stored,
    subtract,
    unchanged,
    widen,
)
from conformance.oracle.bounds import Array, Bounded
from conformance.oracle.graph import Node, Operand, Rule, Unbounded, lift, step, tape
from conformance.oracle.precision import format_of, is_float


@dataclass(frozen=True)
class Cast:
    """The note of a conversion between floats. As a formula's last step it is the final rounding, not one more."""

    source: Node


def exp(a: Node) -> Node:
    def rule(g: Node, y: Node) -> Node:
        current, derivative = tape(), saved(y)
        if current.saving and isinstance(a.note, Shifted) and "log" in current.used:
            derivative = widen(derivative, np.nan_to_num(y.value * a.note.size) * current.arithmetic.storage.unit)
        return chain(g, derivative)

    return _monotonic("exp", np.exp, a, rule)


def expm1(a: Node) -> Node:
    def rule(g: Node, y: Node) -> Node:
        return chain(g, _sharpened(add(saved(y), 1), np.exp(a.value)))

    return _monotonic("expm1", np.expm1, a, rule, floor=_floor())


def log(a: Node) -> Node:
    return _monotonic("log", np.log, a, lambda g, _: chain_over(g, a), lowest=0)


def log1p(a: Node) -> Node:
    return _monotonic("log1p", np.log1p, a, lambda g, _: chain_over(g, add(a, 1)), lowest=-1, floor=_floor())


def sqrt(a: Node) -> Node:
    return _monotonic("sqrt", np.sqrt, a, lambda g, y: chain(chain_over(g, y), 0.5), lowest=0)


def tanh(a: Node) -> Node:
    def rule(g: Node, y: Node) -> Node:
        y = saved(y)
        return chain(g, _sharpened(multiply(add(1, y), subtract(1, y)), np.cosh(a.value) ** -2))

    return _monotonic("tanh", np.tanh, a, rule, floor=_floor())


def sigmoid(a: Node) -> Node:
    from scipy.special import expit

    def rule(g: Node, y: Node) -> Node:
        y = saved(y)
        return chain(g, multiply(y, _sharpened(subtract(1, y), expit(-a.value))))

    return _monotonic("sigmoid", expit, a, rule, floor=_floor())


def softplus(a: Node) -> Node:
    return _monotonic("softplus", lambda x: np.logaddexp(x, 0), a, lambda g, _: chain(g, sigmoid(a)), floor=_floor())


def erf(a: Node) -> Node:
    from scipy import special

    def rule(g: Node, _: Node) -> Node:
        return chain(chain(g, exp(negative(multiply(a, a)))), 2 / math.sqrt(math.pi))

    return _monotonic("erf", special.erf, a, rule, floor=1)


def erfc(a: Node) -> Node:
    from scipy import special

    return _sharpened(subtract(1, erf(a)), special.erfc(a.value))


def arctan(a: Node) -> Node:
    return _monotonic("arctan", np.arctan, a, lambda g, _: chain_over(g, add(1, multiply(a, a))))


def sinh(a: Node) -> Node:
    return _monotonic("sinh", np.sinh, a, lambda g, _: chain(g, cosh(a)))


def cosh(a: Node) -> Node:
    return _monotonic("cosh", np.cosh, a, lambda g, _: chain(g, sinh(a)))


def sin(a: Node) -> Node:
    return _function("sin", np.sin(a.value), a.bounded.bound, 0, (a, lambda g, _: chain(g, cos(a))))


def cos(a: Node) -> Node:
    return _function("cos", np.cos(a.value), a.bounded.bound, 0, (a, lambda g, _: negative(chain(g, sin(a)))))


def power(a: Operand, b: Operand) -> Node:
    if not isinstance(b, Node) and np.ndim(b) == 0 and b in (1, 2):
        return lift(a) if b == 1 else multiply(a, a)
    a, b = lift(a), lift(b)
    value, size = a.value**b.value, np.abs(a.value)
    change = bounds.variation(lambda x: x**b.value, Bounded(size, a.bounded.error), np.abs(value), lowest=0)
    change = change + bounds.variation(lambda x: size**x, b.bounded, np.abs(value))

    def base_rule(g: Node, _: Node) -> Node:
        return chain(g, chain(b, power(a, _decremented(b))))

    def exponent_rule(g: Node, y: Node) -> Node:
        flat = (a.value == 0) & (b.value >= 0)
        if not flat.any():
            return chain(chain(g, y), log(a))
        gradient = chain(chain(g, y), log(add(a, flat)))
        undefined = Bounded(np.where(flat, np.nan, 1.0))  # that gradient of 0 is a convention, and has no derivative
        return step(gradient.bounded, "pointwise", (gradient, lambda h, _: apportion(h, undefined)))

    return _function("power", value, change, 0, (a, base_rule), (b, exponent_rule))


def stepped(function: Callable[[Array], Array], a: Node) -> Node:
    """A monotonic function that is flat between jumps, such as floor or sign."""
    value = function(a.value)
    if a.bounded.error is None:
        return Node(Bounded(value))
    reach = tape().arithmetic.spread * a.bounded.error
    below, above = function(a.value - reach), function(a.value + reach)
    return Node(bounds.settled(value, np.maximum(value - below, above - value)))


def cast(a: Node, dtype: Any) -> Node:
    dtype = np.dtype(dtype)
    if dtype.kind in "iu":
        return replace(stepped(np.trunc, a), dtype=dtype)
    if dtype.kind == "b":
        return replace(stepped(lambda x: np.abs(np.sign(np.nan_to_num(x, nan=1))), a), dtype=dtype)
    if not is_float(dtype):
        raise Unbounded(f"cannot bound a conversion to {dtype}")
    target = format_of(dtype)
    result = stored(a, target) if target.bits < tape().arithmetic.compute.bits else a
    return replace(step(result.bounded, "pointwise", (result, unchanged), note=Cast(a)), dtype=dtype)


def _floor() -> float:
    return float("absolute" in tape().arithmetic.levels)


def _monotonic(
    name: str, function: Callable[[Array], Array], a: Node, rule: Rule, *, lowest: float = -np.inf, floor: float = 0
) -> Node:
    value = function(a.value)
    return _function(name, value, bounds.variation(function, a.bounded, value, lowest), floor, (a, rule))


def _function(name: str, value: Array, change: Array, floor: float, *edges: tuple[Node, Rule]) -> Node:
    tape().used.add(name)
    return pointwise(bounds.evaluated(value, change, floor, tape().arithmetic), *edges, kind="function")


def _sharpened(a: Node, value: Array) -> Node:
    """`a` with the bound of a form that cancels, which libraries use, and the `value` of one that does not."""
    return step(Bounded(value, a.bounded.error), "pointwise", (a, unchanged))


def _decremented(b: Node) -> Node:
    """`b - 1`, with no rounding where it is representable: a negative base has no power but an integer one."""
    lower = bounds.given(np.asarray(b.value - 1), tape().arithmetic)
    inexact = (lower.value + 1 != b.value) * np.abs(lower.value) * tape().arithmetic.compute.unit
    return step(bounds.widened(lower, b.bounded.bound + inexact), "pointwise", (b, unchanged))
