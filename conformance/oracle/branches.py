"""Steps that choose: comparisons, selections and maxima. Each notes where more than one choice is valid."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.oracle import bounds
from conformance.oracle.algebra import Maximum, apportion, negative, pointwise
from conformance.oracle.bounds import Array, Bounded
from conformance.oracle.graph import Node, Operand, Unbounded, Validity, lift, step, tape
from conformance.oracle.movement import broadcast_to, kept_shape, reduced_axes, reshape, stack

BOOL, INT64 = np.dtype(bool), np.dtype(np.int64)


@dataclass(frozen=True)
class Border:
    """The note of a comparison whose two sides are equal, within rounding, at `where`."""

    where: Array


@dataclass(frozen=True)
class Kink:
    """The note of a selection of which, somewhere, either side may get the gradient."""


@dataclass(frozen=True)
class Tie(Maximum):
    """The note of a maximum over the `axes` of `operand` that, somewhere, has several `winners` within rounding."""

    operand: Node
    axes: tuple[int, ...]
    winners: Array


def compare(relation: Callable[[Array, Array], Array], a: Operand, b: Operand) -> Node | Array:
    """A plain mask, or a boolean node where the sides meet. Its error is 1 where rounding can flip it."""
    a, b = lift(a), lift(b)
    holds, reach = relation(a.value, b.value), _reach(a) + _reach(b)
    border = np.abs(a.value - b.value) <= reach
    if not border.any():
        return holds
    return Node(Bounded(holds * 1.0, (border & (reach > 0)) * 1.0), note=Border(border), dtype=BOOL)


def logical(connective: Callable[..., Array], *conditions: Operand) -> Node:
    nodes = [lift(condition) for condition in conditions]
    holds = connective(*(node.value != 0 for node in nodes))
    doubtful, border = np.zeros((2, *holds.shape), bool)
    for node in nodes:
        doubtful, border = doubtful | (node.bounded.bound > 0), border | _border(node)
    return Node(Bounded(holds * 1.0, doubtful * 1.0), note=Border(border), dtype=BOOL)


def certain(a: Node, use: str) -> Array:
    """The plain mask or indices that `a` holds, for a use that cannot carry a bound."""
    if a.dtype is None or a.dtype.kind not in "biu":
        raise Unbounded(f"{use} would drop the error bounds of a float array; keep to NumPy functions of it")
    if np.any(a.bounded.bound > 0):
        raise Unbounded(f"{use} depends on a comparison or an integer that rounding can change; try numpy.where")
    return np.asarray(a.value).astype(a.dtype)


def select(condition: Operand, a: Operand, b: Operand) -> Node:
    """`numpy.where`. On the condition's border, if the branches meet there, the gradient may follow either."""
    condition, a, b = lift(condition), lift(a), lift(b)
    chosen, doubtful = condition.value != 0, condition.bounded.bound > 0
    value, error = np.where(chosen, a.value, b.value), None
    if a.bounded.error is not None or b.bounded.error is not None or np.any(doubtful):
        error = np.broadcast_to(np.where(chosen, a.bounded.bound, b.bounded.bound), np.shape(value))
    kink = np.zeros((), bool)
    if np.any(doubtful | _border(condition)):
        jump = np.abs(a.value - b.value)
        kink = doubtful | (_border(condition) & (jump <= _reach(a) + _reach(b)))
        if error is not None:
            error = np.where(doubtful, np.maximum(a.bounded.bound, b.bounded.bound) + jump, error)
    return pointwise(
        Bounded(value) if error is None else bounds.settled(value, error),
        (a, lambda g, _: apportion(g, _side(chosen, kink))),
        (b, lambda g, _: apportion(g, _side(~chosen, kink))),
        note=Kink() if kink.any() else None,
    )


def absolute(a: Node) -> Node:
    return select(compare(np.greater_equal, a, 0), a, negative(a))


def extremum(sign: int, a: Operand, b: Operand) -> Node:
    """`numpy.maximum` if `sign` is 1, and `numpy.minimum` if it is -1."""
    a, b = lift(a), lift(b)
    if a.varies and b.varies:
        shape = np.broadcast_shapes(a.shape, b.shape)
        return extreme(sign, stack([broadcast_to(a, shape), broadcast_to(b, shape)], 0), 0)
    return select(compare(lambda x, y: (sign * x > sign * y) | np.isnan(y if _ignores_nan() else x), a, b), a, b)


def extreme(sign: int, a: Node, axis: Any = None, keepdims: bool = False) -> Node:
    """The maximum if `sign` is 1, and the minimum if it is -1. It errs as much as any element that could win."""
    axes = reduced_axes(a, axis)
    scores = _contending(a.value if sign > 0 else -a.value)
    best, error = scores.max(axes, keepdims=True), None
    winners = _winners(scores, _reach(a), axes) & np.isfinite(best)
    if a.bounded.error is not None:
        error = np.where(winners, a.bounded.error, 0.0).max(axes, keepdims=keepdims)
    value = sign * (best if keepdims else best.squeeze(axes))

    def rule(g: Node, _: Node) -> Node:
        share = shares(winners, axes)
        share = Bounded(np.where(np.isfinite(best), share.value, np.nan), share.error)
        return apportion(broadcast_to(reshape(g, kept_shape(a, axes)), a.shape), share)

    count = math.prod(a.shape[axis] for axis in axes)
    note = Tie(count, a, axes, winners) if (winners.sum(axes) > 1).any() else Maximum(count)
    result = step(Bounded(value, error), "other", (a, rule), note=note)
    if _ignores_nan():  # with no number to find, a kernel returns NaN or the infinity that it starts from
        return replace(result, validity=Validity(nan=np.isinf(value) & np.isnan(a.value).any(axes, keepdims=keepdims)))
    return result


def shares(winners: Array, axes: tuple[int, ...]) -> Bounded:
    """What part of the gradient each of the `winners` gets, under the tape's choice."""
    count, choice = winners.sum(axes, keepdims=True), tape().choice
    tied = winners & (count > 1)
    if not tied.any():
        return Bounded(winners * 1.0)
    if choice == "any":
        return Bounded(winners - tied * 0.5, tied * 0.5)
    if choice == "even":
        share = winners / np.maximum(count, 1)
        return Bounded(share, tied * share * (3 * tape().arithmetic.compute.unit))
    last = tuple(range(-len(axes), 0))
    rows = np.moveaxis(winners, axes, last)
    rank = np.cumsum(rows.reshape(*rows.shape[: -len(axes)], -1), -1).reshape(rows.shape)
    return Bounded((winners & (np.moveaxis(rank, last, axes) == (1 if choice == "first" else count))) * 1.0)


def arg_extreme(sign: int, a: Node, axis: int | None = None, keepdims: bool = False) -> Node | Array:
    """`numpy.argmax` or `numpy.argmin`: the first of exact equals wins, and any that rounding can make the best."""
    found = np.argmax(sign * a.value, axis, keepdims=keepdims)
    if a.bounded.error is None:
        return found
    whole = axis is None or a.ndim == 0
    scores, reach = (np.ravel(x) if whole else np.moveaxis(x, axis or 0, -1) for x in (sign * a.value, _reach(a)))
    winners = _winners(scores, reach, (-1,))
    winners &= (winners & (reach > 0)).any(-1, keepdims=True)
    options = np.where(winners, np.arange(scores.shape[-1]), np.reshape(found, (*scores.shape[:-1], 1)))
    return _one_of(found, options.reshape(*np.shape(found), scores.shape[-1]))


def any_argmax(scores: Node, labels: Array) -> Node | Array:
    labels, values = np.broadcast_to(labels, scores.shape), _contending(scores.value)
    winners = (_winners(values, _reach(scores), (-1,)) | np.isnan(values)) & (labels >= 0)
    first = np.argmax(np.where(winners, np.maximum(values, -np.finfo(float).max), -np.inf), -1, keepdims=True)
    found = np.take_along_axis(labels, first, -1)
    return _one_of(found[..., 0], np.where(winners, labels, found), free=~winners.any(-1))


def _one_of(found: Array, options: Array, free: Array = False) -> Node | Array:
    doubtful = (options != np.expand_dims(found, -1)).any(-1) | free
    if not doubtful.any():
        return found
    node = Node(Bounded(np.asarray(found, np.float64), np.where(doubtful, np.inf, 0.0)), dtype=INT64)
    return replace(node, validity=Validity(free=free, options=options))


def _ignores_nan() -> bool:
    return "fmax" in tape().arithmetic.levels


def _contending(scores: Array) -> Array:
    return np.where(np.isnan(scores), -np.inf, scores) if _ignores_nan() else scores


def _winners(scores: Array, reach: Array, axes: tuple[int, ...]) -> Array:
    return scores + reach >= (scores - reach).max(axes, keepdims=True)


def _side(chosen: Array, kink: Array) -> Bounded:
    choice = tape().choice
    if choice == "first" or not kink.any():
        return Bounded(chosen * 1.0)
    if choice == "last":
        return Bounded((chosen ^ kink) * 1.0)
    return Bounded(np.where(kink, 0.5, chosen), kink * (0.5 if choice == "any" else 0.0))


def _reach(a: Node) -> Array:
    return tape().arithmetic.spread * a.bounded.bound


def _border(condition: Node) -> Array:
    return condition.note.where if isinstance(condition.note, Border) else False
