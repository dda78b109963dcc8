"""Ops that pick elements by position."""

import itertools
from typing import Any

import numpy as np

from refops.dispatch import composite, derivative, kernels, primitive
from refops.impl.shape import REARRANGING, broadcast_to, cast, constant_like, reshape, sliced, transpose, with_shape
from refops.validation import has_axes
from refops.variable import Tensor, is_tensor, to_numpy

__all__ = ["embedding", "get_item"]


@primitive(indices=["index"], **REARRANGING)
def gather(x: Tensor, index: Tensor) -> Tensor:
    """Pick along the last axis: `y[..., m] = x[..., index[..., m]]`."""
    return kernels(x).gather(x, index)


@primitive(indices=["index"])
def scatter_add(values: Tensor, index: Tensor, *, size: int) -> Tensor:
    """The adjoint of `gather`."""
    return kernels(values).scatter_add(values, index, size)


derivative(gather, lambda g, y, x, index: scatter_add(g, index, size=x.shape[-1]))
derivative(scatter_add, lambda g, y, values, index, *, size: gather(g, index))


def check_range(name: str, positions: np.ndarray, count: int, what: str) -> None:
    """Raise unless every position is in `range(count)`: a kernel would read outside its array."""
    outside = positions[(positions < 0) | (positions >= count)]
    if outside.size:
        raise IndexError(f"{name} holds {outside[0]}, but there are {count} {what}")


def spans(op: str, name: str, offsets: Tensor, rows: int) -> list[slice]:
    """The rows of each group of a packed array: `offsets[i]:offsets[i + 1]`."""
    ends = to_numpy(offsets).tolist()
    if ends != sorted(ends) or (ends[0], ends[-1]) != (0, rows):
        raise ValueError(f"{op}: {name} must rise from 0 to the number of rows, {rows}, but is {to_numpy(offsets)}")
    return [slice(*pair) for pair in itertools.pairwise(ends)]


def _host_index(index: Any) -> tuple[Any, ...]:
    items = index if isinstance(index, tuple) else (index,)
    return tuple([to_numpy(item)[()] if type(item) is not slice and is_tensor(item) else item for item in items])


def _selected_shape(x: Tensor, *, index: Any) -> tuple[int, ...]:
    return np.ndarray(x.shape, np.bool_, b"\0", strides=(0,) * x.ndim)[_host_index(index)].shape


def _as_slices(items: tuple[Any, ...], rank: int) -> tuple[slice, ...] | None:
    """One slice for each axis, or None if the index holds arrays."""
    items = tuple(item for item in items if item is not None)
    slices = []
    for item in items:
        if item is Ellipsis:
            slices += [slice(None)] * (rank - len(items) + 1)
        elif isinstance(item, slice):
            slices.append(item)
        elif isinstance(item, int | np.integer) and not isinstance(item, bool):
            slices.append(slice(int(item), int(item) + 1 or None))
        else:
            return None
    return (*slices, *[slice(None)] * (rank - len(slices)))


@composite(check=_selected_shape, **REARRANGING)
def get_item(x: Tensor, *, index: Any) -> Tensor:
    """`x[index]`, by NumPy's rules. The gradients of an element that is picked several times add up."""
    items = _host_index(index)
    if (slices := _as_slices(items, x.ndim)) is not None:
        picked = sliced(x, slices=slices)
    else:
        offsets = np.arange(x.size).reshape(x.shape)[items]
        picked = gather(reshape(x, shape=x.size), constant_like(np.ravel(offsets), x, np.int64))
    return with_shape(picked, _selected_shape(x, index=items))


def _check_embedding(W: Tensor, ids: Tensor) -> None:
    has_axes("W", W, 2)
    check_range("ids", to_numpy(ids), W.shape[0], "rows in W")


@composite(check=_check_embedding, indices=["ids"], exact=True)
def embedding(W: Tensor, ids: Tensor) -> Tensor:
    """The row of `W` for each id. An id out of range, or negative, is an `IndexError`."""
    width = W.shape[1]
    index = broadcast_to(reshape(cast(ids, to=np.int64), shape=ids.size), shape=(width, ids.size))
    return reshape(transpose(gather(transpose(W), index)), shape=(*ids.shape, width))
