"""Reading and writing by index tensors."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conformance.aten.rounding import Stored, unrounded, with_gradient_of, with_gradient_roundings, with_roundings
from conformance.aten.table import computes, moves, selects
from conformance.specs import Array, connection
from conformance.specs.notation import constant

Indices = Sequence[Array | None]  # one for each leading axis, where None takes the whole axis

_REDUCTIONS: dict[str, tuple[Any, float]] = {"amax": (np.max, -np.inf), "amin": (np.min, np.inf), "prod": (np.prod, 1)}


def _subscript(indices: Indices) -> tuple[Any, ...]:
    return tuple(slice(None) if each is None else np.asarray(each) for each in indices)


def summed_at(terms: Array, positions: Array, shape: Sequence[int], stored: Stored) -> Array:
    """Zeros, to which each term is added in place at its flat position."""
    terms = with_roundings(terms, np.bincount(positions.ravel())[positions] - 1, stored)
    return np.bincount(positions.ravel(), terms.ravel(), math.prod(shape)).reshape(shape)


def summed_along(terms: Array, axis: int, positions: Array, size: int) -> Array:
    """The transpose of `numpy.take`."""
    total = np.zeros_like(terms, shape=(*terms.shape[:axis], size, *terms.shape[axis + 1 :]))
    np.add.at(total, _subscript([*[None] * axis, positions]), terms)
    return total


def _read(pick: Callable[[Array], Array], x: Array, used: Sequence[int], stored: Stored) -> Array:
    """`pick(x)`, which indexes along the `used` axes. The gradients of an element's copies are added in place."""
    if stored is unrounded or not x.size:
        return pick(x)
    shape = [size if axis in used else 1 for axis, size in enumerate(x.shape)]
    sources = pick(np.arange(math.prod(shape)).reshape(shape))
    return with_gradient_roundings(pick(x), np.bincount(sources.ravel())[sources] - 1, stored)


@moves("index", "_unsafe_index")
def index(x: Array, indices: Indices, *, stored: Stored) -> Array:
    subscript = _subscript(indices)
    *leading, last = subscript
    if all(type(each) is slice for each in leading) and last.dtype.kind in "iu":
        return _read(lambda x: np.take(x, last, len(leading)), x, [len(leading)], stored)
    return _read(lambda x: x[subscript], x, range(x.ndim), stored)


@moves("index_select")
def index_select(x: Array, dim: int, indices: Array, *, stored: Stored) -> Array:
    return index(x, [*[None] * (dim % x.ndim), np.asarray(indices).ravel()], stored=stored) if x.ndim else x


@moves("embedding")
def embedding(
    W: Array, ids: Array, padding_index: int = -1, scale_by_count: bool = False, sparse: bool = False, *, stored: Stored
) -> Array:
    """The row at `padding_index` is read like any other, but gets no gradient."""
    ids = np.asarray(ids)
    rows = _read(lambda W: connection.embedding.forward_expected(W, ids), W, [0], stored)
    if scale_by_count:
        rows = with_gradient_of(rows / np.bincount(ids.ravel())[ids][..., None], rows)
    return np.where((ids == padding_index)[..., None], constant(rows), rows) if padding_index in ids else rows


@computes("embedding_dense_backward")
def embedding_backward(
    g: Array, ids: Array, rows: int, padding_index: int, scale_by_count: bool, *, stored: Stored
) -> Array:
    """Only the rows that are used are summed, and a last row of zeros stands for all the others."""
    ids, width = np.asarray(ids).ravel(), g.shape[-1]
    (kept,) = np.nonzero(ids != padding_index)
    used, places, counts = np.unique(ids[kept], return_inverse=True, return_counts=True)
    terms = np.take(g.reshape(len(ids), width), kept, 0)
    if scale_by_count:
        terms = stored(terms * stored(1 / counts[places, None]))
    totals = summed_at(terms, places[:, None] * width + np.arange(width), (len(used) + 1, width), stored)
    sources = np.full(rows, len(used))
    sources[used] = np.arange(len(used))
    return np.take(totals, sources, 0)


@moves("gather")
def gather(x: Array, dim: int, indices: Array, *, sparse_grad: bool = False, stored: Stored) -> Array:
    """The indices may be fewer than x's elements along any axis."""
    if not (x.ndim and indices.ndim):
        return gather(np.atleast_1d(x), 0, np.atleast_1d(indices), stored=stored).reshape(indices.shape)
    corner = tuple(slice(None if axis == dim % x.ndim else size) for axis, size in enumerate(indices.shape))
    if not isinstance(indices, np.ndarray):  # data decide them, as a sort or a maximum does, which repeats none
        stored = unrounded
    return _read(lambda x: np.take_along_axis(x[corner], indices, dim), x, range(x.ndim), stored)


@computes("index_put", "_unsafe_index_put", "_index_put_impl")
def index_put(
    x: Array, indices: Indices, values: Any, accumulate: bool = False, unsafe: bool = False, *, stored: Stored
) -> Array:
    """To `accumulate`, it adds each value to the result itself, in its dtype."""
    subscript = _subscript(indices)
    if accumulate and stored is not unrounded:
        counts = np.zeros(x.shape, int)
        np.add.at(counts, subscript, 1)
        inner = np.maximum(counts - 1, 0)  # the last rounding is the op's own
        x, values = with_roundings(x, inner, stored), with_roundings(values, inner[subscript], stored)
    y = x.copy()
    if accumulate:
        np.add.at(y, subscript, values)
    else:
        y[subscript] = values
    return y


@selects("masked_scatter")
def masked_scatter(x: Array, mask: Array, values: Array) -> Array:
    mask = np.broadcast_to(np.asarray(mask), x.shape)
    return index_put(x, [mask], values.ravel()[: mask.sum()], stored=unrounded)


def _scattering(x: Array, dim: int, indices: Array, values: Any) -> tuple[Array, Array]:
    """The flat position in x of each value that is scattered, and those values."""
    indices = np.atleast_1d(np.asarray(indices))
    places: list[Any] = list(np.indices(indices.shape, sparse=True))
    places[dim] = indices
    corner = values[tuple(map(slice, indices.shape))] if np.ndim(values) else np.broadcast_to(values, indices.shape)
    return np.ravel_multi_index(places, x.shape or (1,)).ravel(), corner.ravel()


@selects("scatter.src", "scatter.value")
def scatter(x: Array, dim: int, indices: Array, values: Any) -> Array:
    positions, values = _scattering(x, dim, indices, values)
    return index_put(x.ravel(), [positions], values, stored=unrounded).reshape(x.shape)


@computes("scatter_add")
def scatter_add(x: Array, dim: int, indices: Array, values: Array, *, stored: Stored) -> Array:
    positions, values = _scattering(x, dim, indices, values)
    return index_put(x.ravel(), [positions], values, accumulate=True, stored=stored).reshape(x.shape)


@computes("scatter_reduce")
def scatter_reduce(
    x: Array, dim: int, indices: Array, values: Array, reduce: str, *, include_self: bool = True, stored: Stored
) -> Array:
    """Without `include_self`, an element of x counts only if no value goes to its place."""
    positions, values = _scattering(x, dim, indices, values)
    own = np.arange(x.size) if include_self else np.setdiff1d(np.arange(x.size), positions)
    positions, values = np.concatenate([own, positions]), np.concatenate([x.ravel()[own], values])
    counts = np.bincount(positions, minlength=x.size)
    if reduce in ("sum", "mean"):
        total = summed_at(values, positions, (x.size,), stored)
        return (total if reduce == "sum" else np.divide(total, stored(counts))).reshape(x.shape)
    function, neutral = _REDUCTIONS[reduce]
    is_filled = np.arange(counts.max(initial=1)) < counts[:, None]  # a row for each place, with the values for it
    sources = np.zeros(is_filled.shape, int)
    sources[is_filled] = np.argsort(positions, stable=True)
    rows = np.where(is_filled, (stored(values) if reduce == "prod" else values)[sources], neutral)
    return function(rows, 1).reshape(x.shape)
