"""The four operations of arithmetic, and the products that derivative rules are written in."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.oracle import bounds
from conformance.oracle.bounds import Array, Bounded
from conformance.oracle.graph import Kind, Node, Operand, Rule, lift, step, tape
from conformance.oracle.movement import broadcast_to, kept_shape, reduced_axes, reshape, sum_to, total
from conformance.oracle.precision import FLOAT64, Format


@dataclass(frozen=True)
class Maximum:
    """The note of a maximum over `count` elements."""

    count: int


@dataclass(frozen=True)
class Shifted:
    """The note of `x - max`. A logarithm of probability that a library saves in its place is at most `size`."""

    size: Array


def pointwise(bounded: Bounded, *edges: tuple[Node, Rule], kind: Kind = "pointwise", note: object = None) -> Node:
    """A step on operands that broadcast: each rule's result is summed back to its operand's shape."""
    if not tape().recording:
        return Node(bounded, kind, (), note)
    shape = bounded.value.shape
    varying = [edge if edge[0].shape == shape else _summing(*edge) for edge in edges if edge[0].varies]
    return Node(bounded, kind, tuple(varying), note)


def _summing(operand: Node, rule: Rule) -> tuple[Node, Rule]:
    return operand, lambda g, y: sum_to(rule(g, y), operand.shape)


def unchanged(g: Node, _: Node) -> Node:
    return g


def negative(a: Node) -> Node:
    return step(bounds.negative(a.bounded), "pointwise", (a, lambda g, _: negative(g)))


def add(a: Operand, b: Operand) -> Node:
    a, b = lift(a), lift(b)
    return pointwise(bounds.add(a.bounded, b.bounded, tape().arithmetic), (a, unchanged), (b, unchanged))


def subtract(a: Operand, b: Operand) -> Node:
    a, b = lift(a), lift(b)
    arithmetic, note = tape().arithmetic, None
    result = bounds.add(a.bounded, bounds.negative(b.bounded), arithmetic)
    if isinstance(b.note, Maximum):
        unshifted = np.abs(a.value) + np.abs(b.value) if "unshifted" in arithmetic.levels else None
        if unshifted is not None:
            result = bounds.widened(result, arithmetic.compute.unit * unshifted)
        if arithmetic.storage.is_half:
            note = Shifted(math.log(max(b.note.count, 1)) + (np.abs(result.value) if unshifted is None else unshifted))
    return pointwise(result, (a, unchanged), (b, lambda g, _: negative(g)), note=note)


def difference(a: Operand, b: Operand) -> Node:
    """`a - b`, where each side may be rounded first. A constant is, if the compute dtype cannot hold it."""
    return subtract(*(distributed(x) if isinstance(x, Node) else x for x in (a, b)))


def distributed(term: Node) -> Node:
    """A term of a sum that later factors multiply: a kernel may multiply, and round, each term before they cancel."""
    return widen(term, 2 * tape().arithmetic.compute.unit * np.abs(term.value))


def multiply(a: Operand, b: Operand) -> Node:
    a, b = lift(a), lift(b)
    current = tape()
    result = bounds.multiply(a.bounded, b.bounded, current.arithmetic)
    overflow = current.arithmetic.storage is FLOAT64 and bounds.some(np.isinf(result.value))
    if overflow and (np.isinf(result.value) & np.isfinite(a.value) & np.isfinite(b.value)).any():
        current.used.add("overflow")
    return pointwise(result, (a, lambda g, _: chain(g, b)), (b, lambda g, _: chain(g, a)))


def divide(a: Operand, b: Operand) -> Node:
    a, b = lift(a), lift(b)
    tape().used.add("divide")
    return _quotient(bounds.divide(a.bounded, b.bounded, tape().arithmetic), a, b)


def mean(a: Node, axis: Any = None, keepdims: bool = False) -> Node:
    """Its gradient is spread out before it is divided, so a second derivative may round each term before the sum."""
    count = lift(_count(a, axis))

    def rule(g: Node, _: Node) -> Node:
        return chain_over(broadcast_to(reshape(g, kept_shape(a, reduced_axes(a, axis))), a.shape), count)

    return step(divide(total(a, axis, keepdims), count).bounded, "other", (a, rule))


def variance(a: Node, axis: Any = None, ddof: float = 0, keepdims: bool = False) -> Node:
    """Its derivative is `2 (x - mean) / n`: the path through the mean cancels, and would only add to the bound."""
    deviation = subtract(a, mean(a, axis, keepdims=True))
    degrees = max(_count(a, axis) - ddof, 0)
    result = divide(total(multiply(deviation, deviation), axis, keepdims), degrees)

    def rule(g: Node, _: Node) -> Node:
        halved = chain_over(reshape(g, kept_shape(a, reduced_axes(a, axis))), lift(degrees / 2))
        return chain(broadcast_to(halved, a.shape), deviation)

    return step(result.bounded, "other", (a, rule))


def widen(a: Node, extra: Array) -> Node:
    return step(bounds.widened(a.bounded, extra), "pointwise", (a, unchanged))


def stored(a: Node, number: Format) -> Node:
    """`a` after a trip through a narrower dtype, which its gradient makes too."""
    size = np.abs(a.value)
    result = bounds.widened(a.bounded, number.unit * size + (size > 0) * number.underflow)
    return step(result, "pointwise", (a, lambda g, _: stored(g, number)))


def saved(a: Node) -> Node:
    """`a` as a backward pass may find it: a library can have kept a function's result in the storage dtype."""
    return stored(a, tape().arithmetic.storage) if a.kind == "function" and tape().saving else a


def chain(g: Node, derivative: Operand, *, mutual: bool = False) -> Node:
    """`g * derivative`, and zero wherever g is exactly zero (or either is, if `mutual`), even against NaN."""
    d = saved(lift(derivative))
    result = _absorbed(bounds.multiply(g.bounded, d.bounded, tape().arithmetic), (g, d) if mutual else (g,))
    return pointwise(result, (g, lambda h, _: chain(h, d, mutual=True)), (d, lambda h, _: chain(h, g, mutual=True)))


def chain_over(g: Node, divisor: Node) -> Node:
    """`g / divisor`, and zero wherever g is exactly zero. It is undefined if an input made the divisor infinite."""
    d = saved(divisor)
    result = _absorbed(bounds.divide(g.bounded, d.bounded, tape().arithmetic), (g,))
    if not tape().absorbing:
        result = Bounded(np.where(np.isinf(d.value), np.nan, result.value), result.error)
    return _quotient(result, g, d, kind="pointwise")


def apportion(g: Node, share: Bounded, *, mutual: bool = False) -> Node:
    """`g * share`, for a constant share. A NaN in g spreads to shares of zero, as it may in a kernel."""
    result = _absorbed(bounds.portion(g.bounded, share), (g, Node(share)) if mutual else (g,))
    return pointwise(result, (g, lambda h, _: apportion(h, share, mutual=True)))


def _quotient(result: Bounded, a: Node, b: Node, kind: Kind = "function") -> Node:
    def divisor_rule(g: Node, y: Node) -> Node:
        return negative(chain_over(sum_to(chain(g, y, mutual=kind == "pointwise"), b.shape), b))

    edges = (a, lambda g, _: sum_to(chain_over(g, b), a.shape)), (b, divisor_rule)
    return step(result, kind if b.varies else "pointwise", *edges)


def _absorbed(result: Bounded, factors: tuple[Node, ...]) -> Bounded:
    if not bounds.all_finite(result.value + result.bound) and tape().absorbing:
        for factor in factors:
            result = bounds.zeroed(result, factor.bounded.is_zero)
    return result


def _count(a: Node, axis: Any) -> int:
    return math.prod(a.shape[axis] for axis in reduced_axes(a, axis))
