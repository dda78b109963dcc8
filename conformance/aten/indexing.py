"""Reading and writing by index tensors."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from conformance.aten.table import computes, moves, selects
from conformance.specs import Array, connection
from conformance.specs.notation import constant

Indices = Sequence[Array | None]  # one for each leading axis, where None takes the whole axis

_ADDS_IN_PLACE = ("narrow",)  # each term is added to the result itself, in its dtype


def _subscript(indices: Indices) -> tuple[Any, ...]:
    return tuple(slice(None) if each is None else np.asarray(each) for each in indices)


@moves("index", "_unsafe_index")
def index(x: Array, indices: Indices) -> Array:
    subscript = _subscript(indices)
    *leading, last = subscript
    if all(type(each) is slice for each in leading) and last.dtype.kind in "iu":
        return np.take(x, last, len(leading))
    return x[subscript]


@moves("index_select")
def index_select(x: Array, dim: int, indices: Array) -> Array:
    return np.take(x, np.asarray(indices).ravel(), dim) if x.ndim else x


@moves("embedding")
def embedding(W: Array, ids: Array, padding_index: int = -1, scale_by_count: bool = False, sparse: bool = False) -> Any:
    """The row at `padding_index` is read like any other, but gets no gradient."""
    rows = connection.embedding.forward_expected(W, ids := np.asarray(ids))
    return np.where((ids == padding_index)[..., None], constant(rows), rows) if padding_index in ids else rows


@moves("gather")
def gather(x: Array, dim: int, indices: Array, *, sparse_grad: bool = False) -> Array:
    """The indices may be fewer than x's elements along any axis."""
    if not x.ndim:
        return np.broadcast_to(x, indices.shape)
    corner = tuple(slice(None if axis == dim % x.ndim else size) for axis, size in enumerate(indices.shape))
    return np.take_along_axis(x[corner], indices, dim)


@computes("index_put", "_unsafe_index_put", "_index_put_impl", levels=_ADDS_IN_PLACE)
def index_put(x: Array, indices: Indices, values: Any, accumulate: bool = False, unsafe: bool = False) -> Array:
    y = x.copy()
    if accumulate:
        np.add.at(y, _subscript(indices), values)
    else:
        y[_subscript(indices)] = values
    return y


def _scattered(x: Array, dim: int, indices: Array, values: Any, *, accumulate: bool) -> Array:
    places: list[Any] = list(np.indices(indices.shape, sparse=True))
    places[dim] = indices
    corner = values[tuple(map(slice, indices.shape))] if np.ndim(values) else values
    return index_put(x, places, corner, accumulate)


@selects("scatter.src", "scatter.value")
def scatter(x: Array, dim: int, indices: Array, values: Any) -> Array:
    return _scattered(x, dim, indices, values, accumulate=False)


@computes("scatter_add", levels=_ADDS_IN_PLACE)
def scatter_add(x: Array, dim: int, indices: Array, values: Array) -> Array:
    return _scattered(x, dim, indices, values, accumulate=True)
