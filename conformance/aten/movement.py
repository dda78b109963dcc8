"""Views, copies, padding, and tensors that are made from numbers."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np

from conformance.aten.rounding import Stored, with_gradient_roundings
from conformance.aten.table import TABLE, computes, moves, selects
from conformance.specs import Array

Sizes = Sequence[int]


def along(x: Array, dim: int, index: Any) -> tuple[Any, ...]:
    """The subscript that applies `index` to one axis."""
    return (*[slice(None)] * (dim % x.ndim), index)


@moves("clone", "alias", "lift_fresh", "lift_fresh_copy")
def same(x: Array, **_: Any) -> Array:
    return x


@computes("copy")
def copy(target: Array, source: Array, non_blocking: bool = False) -> Array:
    return np.broadcast_to(source, target.shape)


@moves("view.default", "_unsafe_view")
def view(x: Array, shape: Sizes) -> Array:
    return x.reshape(shape)


@moves("squeeze")
def squeeze(x: Array, dim: int | Sizes | None = None) -> Array:
    named = range(x.ndim) if dim is None else np.atleast_1d(dim) % max(x.ndim, 1)
    return x.reshape([size for axis, size in enumerate(x.shape) if size != 1 or axis not in named])


moves("unsqueeze")(np.expand_dims)
moves("permute")(np.transpose)
moves("t")(np.transpose)
moves("tril")(np.tril)
moves("triu")(np.triu)
moves("diagonal")(np.diagonal)
selects("stack")(np.stack)


@moves("repeat")
def repeat(x: Array, repeats: Sizes, *, stored: Stored) -> Array:
    """The gradient is summed along one axis after the other."""
    return with_gradient_roundings(np.tile(x, repeats), max(sum(n > 1 for n in repeats) - 1, 0), stored)


@moves("flip")
def flip(x: Array, dims: Sizes) -> Array:
    reversed_axes = [dim % x.ndim for dim in dims] if x.ndim else []
    return x[tuple(slice(None, None, -1 if axis in reversed_axes else 1) for axis in range(x.ndim))]


@moves("transpose")
def transpose(x: Array, first: int, second: int) -> Array:
    return np.swapaxes(x, first, second) if x.ndim else x


@selects("expand")
def expand(x: Array, sizes: Sizes, *, implicit: bool = False) -> Array:
    """It is no move: the copies of a rounded element share its error."""
    return np.broadcast_to(x, [x.shape[at - len(sizes)] if size == -1 else size for at, size in enumerate(sizes)])


@moves("slice")
def sliced(x: Array, dim: int = 0, start: int | None = None, end: int | None = None, step: int = 1) -> Array:
    return x[along(x, dim, slice(*slice(start, end, step).indices(x.shape[dim])))]


@moves("select")
def select(x: Array, dim: int, index: int) -> Array:
    return x[along(x, dim, index)]


@moves("split_with_sizes", "unsafe_split_with_sizes")
def split_with_sizes(x: Array, sizes: Sizes, dim: int = 0) -> list[Array]:
    return [sliced(x, dim, *ends) for ends in itertools.pairwise(itertools.accumulate(sizes, initial=0))]


@moves("split.Tensor", "unsafe_split")
def split(x: Array, size: int, dim: int = 0) -> list[Array]:
    return [sliced(x, dim, start, start + size) for start in range(0, x.shape[dim], size or 1)] or [x]


@moves("unbind")
def unbind(x: Array, dim: int = 0) -> list[Array]:
    return [select(x, dim, index) for index in range(x.shape[dim])]


@selects("cat")
def concatenate(parts: Sequence[Array], dim: int = 0) -> Array:
    """torch passes over an empty vector, whatever the others' shapes."""
    kept = [x for x in parts if x.shape != (0,)]
    return np.concatenate(kept, dim) if kept else parts[0]


@selects("constant_pad_nd")
def pad(x: Array, widths: Sizes, value: float = 0) -> Array:
    """The widths are in pairs, from the last axis on. A negative one cuts."""
    pairs = np.reshape([*widths, *[0] * (2 * x.ndim - len(widths))], (-1, 2))[::-1]
    y = np.pad(x, np.maximum(pairs, 0), constant_values=value)
    cuts = np.maximum(-pairs, 0).tolist()
    return y[tuple(slice(before, size - after) for (before, after), size in zip(cuts, y.shape, strict=True))]


@selects("slice_scatter")
def slice_scatter(
    x: Array, values: Array, dim: int = 0, start: int | None = None, end: int | None = None, step: int = 1
) -> Array:
    sources = np.arange(size := x.shape[dim])
    sources[start:end:step] = size + np.arange(values.shape[dim])
    return np.take(np.concatenate([x, values], dim), sources, dim)


@selects("select_scatter")
def select_scatter(x: Array, values: Array, dim: int, index: int) -> Array:
    start = index % x.shape[dim]
    return slice_scatter(x, np.expand_dims(values, dim), dim, start, start + 1)


@computes("full")
def full(shape: Sizes, value: Any, **_: Any) -> Array:
    return np.broadcast_to(value, shape)


@computes("full_like", "fill")
def full_like(x: Array, value: Any, **_: Any) -> Array:
    return full(x.shape, value)


@computes("new_full")
def new_full(x: Array, shape: Sizes, value: Any, **_: Any) -> Array:
    return full(shape, value)


@computes("scalar_tensor")
def scalar_tensor(value: Any, **_: Any) -> Array:
    return full((), value)


def _add_constants(name: str, value: float) -> None:
    computes(name)(lambda shape, *_, **__: full(shape, value))
    computes(f"{name}_like")(lambda x, **_: full(x.shape, value))
    computes(f"new_{name}")(lambda x, shape, *_, **__: full(shape, value))


_add_constants("zeros", 0.0)
_add_constants("ones", 1.0)
_add_constants("empty", np.nan)  # so that a result which reads it is seen to
TABLE.update(empty_strided=TABLE["empty"], empty_permuted=TABLE["empty"], new_empty_strided=TABLE["new_empty"])
computes("zero")(lambda x: full(x.shape, 0.0))


@computes("arange")
def arange(*ends_and_step: float, **_: Any) -> Array:
    return np.arange(*ends_and_step, dtype=np.float64)
