"""Steps that move elements, and their transposes, which sum them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from conformance.oracle import bounds
from conformance.oracle.bounds import Array, Bounded
from conformance.oracle.graph import Node, Rule, lift, step, tape
from conformance.specs import sliding
from conformance.specs.sliding import Shape, Window


@dataclass(slots=True)
class Move:
    """The note of a node whose elements are copies: `rearrange` makes it of `operands`."""

    rearrange: Callable[..., Array]
    operands: tuple[Node, ...]


def reshape(a: Node, shape: Any) -> Node:
    return _moved(lambda x: x.reshape(shape), (a, lambda g, _: reshape(g, a.shape)))


def transpose(a: Node, axes: Sequence[int] | None = None) -> Node:
    order = range(a.ndim)[::-1] if axes is None else normalize_axis_tuple(tuple(axes), a.ndim)
    return _moved(lambda x: x.transpose(order), (a, lambda g, _: transpose(g, list(map(order.index, range(a.ndim))))))


def broadcast_to(a: Node, shape: Any) -> Node:
    if a.shape == shape:
        return a
    return _moved(lambda x: bounds.stretched(x, shape), (a, lambda g, _: sum_to(g, a.shape)))


def get_item(a: Node, index: Any) -> Node:
    parts = index if isinstance(index, tuple) else (index,)
    if all(part is None or part is ... or type(part) in (int, slice) for part in parts):
        return _moved(lambda x: x[index], (a, lambda g, _: embed(g, a.shape, index)))
    return gather(a, lambda x: x[index])


def embed(a: Node, shape: Shape, index: Any, fill: float = 0) -> Node:
    """An array of `fill` that has `a` at the slices `index`."""

    def rearrange(x: Array, background: Array) -> Array:
        y = np.empty(shape, background.dtype)
        y.fill(background)
        y[index] = x
        return y

    return _moved(rearrange, (a, lambda g, _: get_item(g, index)), constants=(lift(fill),))


def concatenate(parts: Sequence[Node], axis: int) -> Node:
    axis = normalize_axis_index(axis, parts[0].ndim)
    stops = np.cumsum([part.shape[axis] for part in parts]).tolist()

    def piece(start: int, stop: int) -> Rule:
        return lambda g, _: get_item(g, (*[slice(None)] * axis, slice(start, stop)))

    edges = ((part, piece(stop - part.shape[axis], stop)) for part, stop in zip(parts, stops, strict=True))
    return _moved(lambda *xs: np.concatenate(xs, axis), *edges)


def stack(parts: Sequence[Node], axis: int) -> Node:
    return concatenate([reshape(part, np.expand_dims(part.value, axis).shape) for part in parts], axis)


def gather(a: Node, rearrange: Callable[[Array], Array]) -> Node:
    """Any rearrangement of `a`'s elements, with repeats and omissions."""

    def rule(g: Node, _: Node) -> Node:
        return scatter_add(g, rearrange(np.arange(a.value.size).reshape(a.shape)), a.shape)

    return _moved(rearrange, (a, rule))


def scatter_add(a: Node, targets: Array, shape: Shape) -> Node:
    """Add each element of `a` to the flat position `targets` of an array of zeros."""

    def add_up(x: Array) -> Array:
        return np.bincount(np.ravel(targets), np.ravel(x), math.prod(shape)).astype(np.float64).reshape(shape)

    count = add_up(np.ones(a.shape))
    return _summed(add_up, count, a, lambda g, _: gather(g, lambda x: np.take(x, targets)))


def windows(a: Node, window: Window) -> Node:
    return _moved(partial(sliding.window_view, window=window), (a, lambda g, _: overlap_add(g, window, a.shape[2:])))


def overlap_add(a: Node, window: Window, size: Shape) -> Node:
    add_up = partial(sliding.overlap_add, window=window, size=size)
    return _summed(add_up, add_up(np.ones((1, 1, *a.shape[2:]))), a, lambda g, _: windows(g, window))


def reduced_axes(a: Node, axis: Any) -> tuple[int, ...]:
    if axis is None or (a.ndim == 0 and axis in (0, -1)):
        return tuple(range(a.ndim))
    return normalize_axis_tuple(axis, a.ndim)


def kept_shape(a: Node, axes: tuple[int, ...]) -> Shape:
    return tuple(1 if axis in axes else size for axis, size in enumerate(a.shape))


def total(a: Node, axis: Any = None, keepdims: bool = False) -> Node:
    axes = reduced_axes(a, axis)
    count = math.prod(a.shape[axis] for axis in axes)
    add_up = partial(np.add.reduce, axis=axes, keepdims=keepdims)
    return _summed(add_up, count, a, lambda g, _: broadcast_to(reshape(g, kept_shape(a, axes)), a.shape))


def sum_to(a: Node, shape: Shape) -> Node:
    """The transpose of broadcasting from `shape`."""
    if a.shape == shape:
        return a
    padded = (1,) * (a.ndim - len(shape)) + shape
    return reshape(total(a, [axis for axis, size in enumerate(padded) if size == 1]), shape)


def cumulative_sum(a: Node, axis: int) -> Node:
    axis = normalize_axis_index(axis, a.ndim)
    count = np.arange(1, a.shape[axis] + 1).reshape(-1, *[1] * (a.ndim - axis - 1))
    flip = (*[slice(None)] * axis, slice(None, None, -1))
    add_up = partial(np.cumsum, axis=axis)
    return _summed(add_up, count, a, lambda g, _: get_item(cumulative_sum(get_item(g, flip), axis), flip))


def _moved(rearrange: Callable[..., Array], *edges: tuple[Node, Rule], constants: tuple[Node, ...] = ()) -> Node:
    operands = (*[operand for operand, _ in edges], *constants)
    if len(operands) == 1:
        only = operands[0].bounded
        moved = Bounded(rearrange(only.value), None if only.error is None else rearrange(only.error), only.terms)
    else:
        errs = any(operand.bounded.error is not None for operand in operands)
        error = rearrange(*map(_errors, operands)) if errs else None
        terms = max(operand.bounded.terms for operand in operands)
        moved = Bounded(rearrange(*[operand.value for operand in operands]), error, terms)
    return step(moved, "other", *edges, note=Move(rearrange, operands))


def _errors(a: Node) -> Array:
    return np.zeros(a.shape) if a.bounded.error is None else a.bounded.error


def _summed(add_up: Callable[[Array], Array], count: Array, a: Node, rule: Rule) -> Node:
    return step(bounds.summed(add_up, a.bounded, count, tape().arithmetic), "other", (a, rule))
