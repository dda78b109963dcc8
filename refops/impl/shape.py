"""Ops that rearrange or convert elements."""

import math
from typing import Any

import numpy as np

from refops.device import backend_of, device_of
from refops.dispatch import cast, composite, derivative, kernels, primitive, variadic_derivative
from refops.dtypes import SUPPORTED
from refops.validation import Shape, axis_index, axis_indices, broadcast_shape, integers, split_parts
from refops.variable import Tensor, constant

__all__ = ["broadcast_to", "cast", "concat", "reshape", "split_axis", "transpose"]

REARRANGING: dict[str, Any] = {"dtypes": SUPPORTED, "exact": True}


def constant_like(values: Any, like: Tensor, dtype: Any = None) -> Tensor:
    """Host `values` as a constant on the device of `like`, by default in its dtype."""
    return constant(backend_of(like.device).upload(np.asarray(values, like.dtype if dtype is None else dtype)))


def with_shape(x: Tensor, shape: Shape) -> Tensor:
    """`reshape`, skipped if `x` has that shape already."""
    return x if x.shape == shape else reshape(x, shape=shape)


def sum_to(g: Tensor, shape: Shape) -> Tensor:
    """Sum `g` over the axes that broadcasting from `shape` added or stretched."""
    return g if g.shape == shape else _sum_to(g, shape=shape)


@primitive(name="sum")
def _sum_to(g: Tensor, *, shape: Shape) -> Tensor:
    added = g.ndim - len(shape)
    axes = [axis for axis in range(g.ndim) if axis < added or shape[axis - added] != g.shape[axis]]
    return kernels(g).reshape(kernels(g).reduce("sum", g, tuple(axes)), shape)


def per_channel(parameter: Tensor, x: Tensor) -> Tensor:
    """A vector, shaped to broadcast along axis 1 of `x`."""
    return with_shape(parameter, (parameter.size, *[1] * (x.ndim - 2)))


def _new_shape(x: Tensor, *, shape: Any) -> Shape:
    sizes = integers("shape", shape, -1)
    if sizes.count(-1) == 1 and (known := -math.prod(sizes)):
        sizes = tuple(x.size // known if size == -1 else size for size in sizes)
    if -1 in sizes or math.prod(sizes) != x.size:
        raise ValueError(f"the {x.size} elements of shape {x.shape} do not fill shape {shape}")
    return sizes


@primitive(check=_new_shape, **REARRANGING)
def reshape(x: Tensor, *, shape: Any) -> Tensor:
    """The same elements in another shape, in which one size may be -1."""
    return kernels(x).reshape(x, _new_shape(x, shape=shape))


derivative(reshape, lambda g, y, x, *, shape: reshape(g, shape=x.shape))


def _permutation(x: Tensor, *, axes: Any) -> Shape:
    order = axis_indices(axes, x.shape)
    if len(order) != x.ndim:
        raise ValueError(f"axes {axes} must name each axis of shape {x.shape} once")
    return order[::-1] if axes is None else order


def _inverse(order: Shape) -> Shape:
    return tuple(map(order.index, range(len(order))))


@primitive(check=_permutation, **REARRANGING)
def transpose(x: Tensor, *, axes: Any = None) -> Tensor:
    """Permute the axes; by default, reverse them."""
    return kernels(x).transpose(x, _permutation(x, axes=axes))


derivative(transpose, lambda g, y, x, *, axes: transpose(g, axes=_inverse(_permutation(x, axes=axes))))


def _stretched_shape(x: Tensor, *, shape: Any) -> Shape:
    sizes = integers("shape", shape, 0)
    if broadcast_shape(x.shape, sizes) != sizes:
        raise ValueError(f"shape {x.shape} does not broadcast to {sizes}")
    return sizes


@primitive(check=_stretched_shape, **REARRANGING)
def broadcast_to(x: Tensor, *, shape: Any) -> Tensor:
    """Repeat along new leading axes and along axes of size 1."""
    return kernels(x).broadcast_to(x, _stretched_shape(x, shape=shape))


derivative(_sum_to, lambda g, y, x, *, shape: broadcast_to(g, shape=x.shape))
derivative(broadcast_to, lambda g, y, x, *, shape: sum_to(g, x.shape))


@primitive(name="slice", **REARRANGING)
def sliced(x: Tensor, *, slices: tuple[slice, ...]) -> Tensor:
    """The part of `x` that one slice for each axis selects."""
    return kernels(x).slice(x, slices)


@primitive(**REARRANGING)
def unslice(part: Tensor, *, slices: tuple[slice, ...], shape: Shape) -> Tensor:
    """Zeros of `shape`, with `part` where the slices select."""
    whole = kernels(part).zeros(shape, part.dtype)
    backend_of(device_of(part)).overwrite(kernels(part).slice(whole, slices), part)
    return whole


derivative(sliced, lambda g, y, x, *, slices: unslice(g, slices=slices, shape=x.shape))
derivative(unslice, lambda g, y, part, *, slices, shape: sliced(g, slices=slices))


def slices_along(axis: int, part: slice, rank: int) -> tuple[slice, ...]:
    """Slices that take `part` of one axis and all of the others."""
    return tuple(part if other == axis % rank else slice(None) for other in range(rank))


def _check_concat(*xs: Tensor, axis: int) -> None:
    axis = axis_index(axis, xs[0].shape)
    for position, x in enumerate(xs):
        if x.ndim != xs[0].ndim or any(x.shape[i] != xs[0].shape[i] for i in range(x.ndim) if i != axis):
            raise ValueError(
                f"shapes may differ only on axis {axis}, but xs[0] is {xs[0].shape} and xs[{position}] is {x.shape}"
            )


def _slices_of_input(position: int, xs: tuple[Tensor, ...], axis: int) -> tuple[slice, ...]:
    start = sum(x.shape[axis] for x in xs[:position])
    return slices_along(axis, slice(start, start + xs[position].shape[axis]), xs[0].ndim)


@primitive(check=_check_concat, **REARRANGING)
def concat(*xs: Tensor, axis: int = 0) -> Tensor:
    """Join the inputs along `axis`."""
    shape = list(xs[0].shape)
    shape[axis] = sum(x.shape[axis] for x in xs)
    y = kernels(xs[0]).zeros(tuple(shape), xs[0].dtype)
    for position, x in enumerate(xs):
        backend_of(device_of(x)).overwrite(kernels(x).slice(y, _slices_of_input(position, xs, axis)), x)
    return y


variadic_derivative(concat, lambda position, g, y, *xs, axis: sliced(g, slices=_slices_of_input(position, xs, axis)))


@composite(check=split_parts, **REARRANGING)
def split_axis(x: Tensor, *, sections: Any, axis: int = 0) -> tuple[Tensor, ...]:
    """Cut `x` along `axis` into a number of equal parts, or at a list of points, as `numpy.split` does."""
    parts = split_parts(x, sections=sections, axis=axis)
    return tuple(sliced(x, slices=slices_along(axis, part, x.ndim)) for part in parts)
