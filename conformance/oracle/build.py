"""Making steps. Front ends, rewrites and derivative rules all write programs with these functions.

They work out shapes and dtypes, and compute no values. An operand may be a step, a number or a plain array.
"""

import functools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from conformance.dtypes import format_of, is_float
from conformance.oracle.program import Array, Shape, Step, Unbounded
from conformance.specs.sliding import Convolution, Window

Operand = Step | Array

BOOL, INT64 = np.dtype(bool), np.dtype(np.int64)
_NO_BYTES = np.dtype([])

_broadcast = functools.lru_cache(1024)(np.broadcast_shapes)


def stand_in(shape: Shape) -> Array:
    """An array that takes no memory, on which NumPy can check arguments and work out a shape."""
    return np.empty(shape, _NO_BYTES)


def literal(x: Array) -> Step:
    """Booleans or integers, exactly as they are."""
    array = np.array(x)
    return Step("literal", (), (array,), array.shape, array.dtype)


def number(x: Operand, dtype: np.dtype[Any] | None = None) -> Step:
    """`x` as an operand of arithmetic: on floats, or on integers if `dtype` says so."""
    if type(x) is Step:
        return Step("number", (x,), (), x.shape, dtype) if x.dtype is not None and x.is_discrete else x
    array = np.asarray(x)
    if array.dtype.kind not in "biufV":
        raise Unbounded(f"cannot bound arithmetic on {array.dtype} values")
    if dtype is not None and np.abs(array.astype(np.float64)).max(initial=0) >= 2.0**53:
        raise Unbounded("cannot hold an integer of 2^53 or more beside a value that depends on a float")
    return Step("constant", (), (array.astype(np.float64),), array.shape, dtype)


def numbers(*operands: Operand) -> tuple[Step, ...]:
    """The operands as integers if each is a mask or an integer, and otherwise as floats."""
    steps = [x for x in operands if type(x) is Step]
    is_integer = steps and steps[0].dtype is not None and all(map(_is_discrete, operands))
    return tuple([number(x, INT64 if is_integer else None) for x in operands])


def _is_discrete(x: Operand) -> bool:
    return x.is_discrete if type(x) is Step else np.asarray(x).dtype.kind in "biu"


def mask(x: Operand) -> Step:
    if type(x) is not Step:
        return literal(np.asarray(x, bool))
    return x if x.dtype == BOOL else compare("not_equal", x, 0)


def step(primitive: str, operands: tuple[Step, ...], *params: Any, shape: Shape | None = None) -> Step:
    """A differentiable step. It holds integers if its last operand does, and by default has the broadcast shape."""
    last = operands[-1]
    dtype = last.dtype if last.dtype is not None and last.is_discrete else None
    varies = last.varies or any(operand.varies for operand in operands)
    return Step(primitive, operands, params, _common_shape(operands) if shape is None else shape, dtype, varies)


def flat_step(primitive: str, operands: tuple[Step, ...], *params: Any, dtype: np.dtype[Any] | None = None) -> Step:
    """An elementwise step that has no gradient."""
    return Step(primitive, operands, params, _common_shape(operands), dtype)


def _common_shape(operands: tuple[Step, ...]) -> Shape:
    shape = operands[0].shape
    for operand in operands:
        if operand.shape and operand.shape != shape:
            shape = _broadcast(shape, operand.shape)
    return shape


# Arithmetic


def negative(a: Operand) -> Step:
    return step("negative", numbers(a))


def add(a: Operand, b: Operand) -> Step:
    return step("add", numbers(a, b))


def subtract(a: Operand, b: Operand) -> Step:
    return step("subtract", numbers(a, b))


def multiply(a: Operand, b: Operand) -> Step:
    return step("multiply", numbers(a, b))


def divide(a: Operand, b: Operand) -> Step:
    return step("divide", (number(a), number(b)))


def power(a: Operand, b: Operand) -> Step:
    return step("power", (number(a), number(b)))


def function(name: str, a: Operand) -> Step:
    """A library function, such as exp or tanh."""
    return step(name, (number(a),))


def restated(cancelling: Step, name: str, x: Step) -> Step:
    """The bound and derivative of a form that cancels, as libraries use, with the accurate value `name(x)`."""
    return step("restated", (cancelling, x), name)


def cast(a: Step, dtype: np.dtype[Any]) -> Step:
    if dtype == BOOL:
        return mask(a)
    if dtype.kind in "iu":
        return flat_step("staircase", numbers(a), "trunc", dtype=dtype)
    if not is_float(dtype):
        raise Unbounded(f"cannot bound a conversion to {dtype}")
    primitive = "quantized" if format_of(dtype).kind == "small" else "cast"
    return Step(primitive, (number(a),), (dtype,), a.shape, dtype, a.varies)


# Choices


def compare(relation: str, a: Operand, b: Operand) -> Step:
    return flat_step("compare", numbers(a, b), relation, dtype=BOOL)


def logical(connective: str, *conditions: Operand) -> Step:
    return flat_step("logical", tuple(map(mask, conditions)), connective, dtype=BOOL)


def select(condition: Operand, a: Operand, b: Operand) -> Step:
    dtype = INT64 if _is_discrete(a) and _is_discrete(b) else None
    return step("select", (mask(condition), number(a, dtype), number(b, dtype)))


def reduction(primitive: str, operands: tuple[Step, ...], axis: Any, keepdims: bool, *params: Any) -> Step:
    """A step that reduces its first operand. Its parameters begin with the axes and `keepdims`."""
    shape, axes = operands[0].shape, reduced_axes(operands[0], axis)
    shape = kept_shape(shape, axes) if keepdims else tuple([n for at, n in enumerate(shape) if at not in axes])
    return step(primitive, operands, axes, bool(keepdims), *params, shape=shape)


def reduced_axes(a: Step, axis: Any) -> tuple[int, ...]:
    if axis is None or (a.ndim == 0 and axis in (0, -1)):
        return tuple(range(a.ndim))
    return normalize_axis_tuple(axis, a.ndim)


def kept_shape(shape: Shape, axes: tuple[int, ...]) -> Shape:
    return tuple([1 if axis in axes else size for axis, size in enumerate(shape)])


# Moves, which copy elements, and sums, which are their transposes


def reshape(a: Step, shape: Any) -> Step:
    shape = stand_in(a.shape).reshape(shape).shape
    return step("reshape", (a,), shape, shape=shape)


def transpose(a: Step, axes: Sequence[int] | None = None) -> Step:
    order = tuple(range(a.ndim))[::-1] if axes is None else normalize_axis_tuple(tuple(axes), a.ndim)
    return step("transpose", (a,), order, shape=stand_in(a.shape).transpose(order).shape)


def matrix_transpose(a: Step) -> Step:
    return transpose(a, (*range(a.ndim - 2), a.ndim - 1, a.ndim - 2))


def broadcast_to(a: Step, shape: Shape) -> Step:
    if _broadcast(a.shape, shape) != shape:
        raise ValueError(f"cannot broadcast the shape {a.shape} to {shape}")
    return a if a.shape == shape else step("broadcast", (a,), shape, shape=shape)


def sliced(a: Step, index: Any) -> Step:
    """`a[index]`, for an index of integers, slices, None and `...`."""
    return step("slice", (a,), index, shape=np.shape(stand_in(a.shape)[index]))


def embed(a: Step, shape: Shape, index: Any, fill: float = 0) -> Step:
    """An array of `fill` that has `a` at the slices `index`."""
    return step("embed", numbers(a, fill), shape, index, shape=shape)


def concatenate(parts: Sequence[Operand], axis: int) -> Step:
    steps = numbers(*parts)
    axis = normalize_axis_index(axis, steps[0].ndim)
    return step("concatenate", steps, axis, shape=np.concatenate([stand_in(x.shape) for x in steps], axis).shape)


def gather(a: Step, indices: Array, axis: int | None = None) -> Step:
    """`numpy.take`, of indices that are in range."""
    shape = np.shape(indices) if axis is None else (*a.shape[:axis], *np.shape(indices), *a.shape[axis + 1 :])
    return step("gather", (a,), indices, axis, shape=shape)


def scatter_add(a: Step, positions: Array, shape: Shape) -> Step:
    """An array of zeros, to which each element of `a` is added at its flat position."""
    return step("scatter_add", (broadcast_to(a, np.shape(positions)),), positions, None, shape, shape=shape)


def sorted_by(a: Step, key: Step, *, inverse: bool = False, is_gradient: bool = False) -> Step:
    """`a` in the order that sorts the last axis of `key`, or back from that order."""
    return Step("sorted_by", (a, key), (inverse, is_gradient), a.shape, a.dtype if a.is_discrete else None, a.varies)


def windows(a: Step, window: Window) -> Step:
    return step("windows", (a,), window, shape=(*a.shape[:2], *window.positions(a.shape[2:]), *window.ksize))


def total(a: Step, axis: Any = None, keepdims: bool = False) -> Step:
    return reduction("sum", numbers(a), axis, keepdims)


def sum_to(a: Step, shape: Shape) -> Step:
    """The transpose of broadcasting from `shape`."""
    if a.shape == shape:
        return a
    padded = (1,) * (a.ndim - len(shape)) + shape
    return reshape(total(a, [axis for axis, size in enumerate(padded) if size == 1]), shape)


def count_along(a: Step, axis: Any) -> int:
    return math.prod([a.shape[at] for at in reduced_axes(a, axis)])


# Products


def matmul(a: Operand, b: Operand) -> Step:
    a, b = numbers(a, b)
    if 0 in (a.ndim, b.ndim) or a.shape[-1] != b.shape[max(b.ndim - 2, 0)]:
        raise ValueError(f"matmul: cannot multiply the shapes {a.shape} and {b.shape}")
    if b.ndim == 1:
        y = matmul(a, reshape(b, (*b.shape, 1)))
        return reshape(y, y.shape[:-1])
    if a.ndim != 2 and b.ndim == 2:  # one tall product, so that b's gradient is one too
        rows = reshape(a, (math.prod(a.shape[:-1]), a.shape[-1]))
        return reshape(matmul(rows, b), (*a.shape[:-1], b.shape[1]))
    if a.ndim == 1:
        y = matmul(reshape(a, (1, *a.shape)), b)
        return reshape(y, (*y.shape[:-2], y.shape[-1]))
    return step("matmul", (a, b), shape=(*_broadcast(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1]))


def convolve(x: Step, W: Step, convolution: Convolution) -> Step:
    shape = (x.shape[0], W.shape[0], *convolution.window.positions(x.shape[2:]))
    return step("convolve", (x, W), convolution, shape=shape)


def deconvolve(y: Step, W: Step, convolution: Convolution, size: Shape) -> Step:
    return step("deconvolve", (y, W), convolution, size, shape=(y.shape[0], W.shape[1] * convolution.groups, *size))


def convolve_weights(x: Step, y: Step, convolution: Convolution) -> Step:
    """The gradient of a convolution's weights, given its input `x` and the gradient `y` of its output."""
    shape = (y.shape[1], x.shape[1] // convolution.groups, *convolution.window.ksize)
    return step("convolve_weights", (x, y), convolution, shape=shape)
