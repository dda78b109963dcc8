"""What the words of the specs' notation mean to the oracle."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.oracle import algebra, branches, movement, products
from conformance.oracle.bounds import Array, Bounded
from conformance.oracle.graph import Node, Operand, lift
from conformance.oracle.traced import unwrap, wrap
from conformance.specs import notation, sliding
from conformance.specs.sliding import Convolution, Shape, Window


@contextmanager
def bounded_notation() -> Iterator[None]:
    token = notation.MEANINGS.set(_MEANINGS)
    try:
        yield
    finally:
        notation.MEANINGS.reset(token)


def _shift(x: Operand, axis: Any) -> Node:
    x = lift(x)
    largest = inspect.unwrap(notation.shift)(x.value, axis)
    return Node(Bounded(largest), note=algebra.Maximum(x.value.size // max(largest.size, 1)))


def _unspecified(y: Operand, where: Operand) -> Operand:
    where = _possibly(where)
    if not where.any():
        return y
    y = _result(y)
    return replace(y, validity=replace(y.validity, free=y.validity.free | where))


def _or_nan(y: Operand, where: Operand) -> Operand:
    where = _possibly(where)
    if not where.any():
        return y
    y = _result(y)
    return replace(y, validity=replace(y.validity, nan=y.validity.nan | where))


def _correlate(x: Operand, W: Operand, window: Window, groups: int) -> Node:
    return products.convolved(lift(x), lift(W), Convolution(window, groups))


def _spread(x: Operand, W: Operand, window: Window, groups: int, size: Shape) -> Node:
    return products.deconvolved(lift(x), lift(W), Convolution(window, groups), size)


def _possibly(condition: Operand) -> Array:
    if isinstance(condition, Node):
        return (condition.value != 0) | (condition.bounded.bound > 0)
    return np.asarray(condition, bool)


def _result(y: Operand) -> Node:
    if isinstance(y, Node):
        return algebra.widen(y, 0.0) if y.kind == "input" else y  # a copy of an input would not get its gradient
    return Node(Bounded(np.asarray(y, np.float64)), dtype=np.asarray(y).dtype)


def _on_nodes(meaning: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *args, **kwargs: wrap(meaning(*unwrap(args), **{name: unwrap(kwargs[name]) for name in kwargs}))


_ON_NODES: dict[Callable[..., Any], Callable[..., Any]] = {
    notation.shift: _shift,
    notation.constant: lambda x: Node(lift(x).bounded),
    notation.difference: algebra.difference,
    notation.any_argmax: lambda scores, labels: branches.any_argmax(lift(scores), labels),
    notation.unspecified: _unspecified,
    notation.or_nan: _or_nan,
    sliding.windows: lambda x, window: movement.windows(lift(x), window),
    sliding.correlate: _correlate,
    sliding.spread: _spread,
}
_MEANINGS = {word: _on_nodes(meaning) for word, meaning in _ON_NODES.items()}
