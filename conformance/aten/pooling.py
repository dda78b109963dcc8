"""Pooling and its gradients. An input may lack the batch axis, and `rank` is the number of its spatial axes."""

import itertools
import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from conformance.aten.indexing import summed_along, summed_at
from conformance.aten.rounding import Stored, with_gradient_roundings, with_roundings
from conformance.aten.table import computes, selects
from conformance.specs import Array, pooling
from conformance.specs.notation import any_argmax
from conformance.specs.sliding import Shape, Window, per_axis

Sizes = Any  # a list of one number for each spatial axis, or of one for all
Members = list[Array]  # for each spatial axis, the mask `[i, j]` of whether window i has element j


def _in_batch(rank: int, formula: Callable[..., Any], x: Array, *arguments: Any, stored: Stored) -> Any:
    if x.ndim == rank + 2:
        return formula(stored, x, *arguments)
    results = formula(stored, x[None], *arguments)
    return tuple(y[0] for y in results) if isinstance(results, tuple) else results[0]


def _between(starts: Array, ends: Array, size: int) -> Array:
    return (starts[:, None] <= np.arange(size)) & (np.arange(size) < ends[:, None])


def _sliding(size: Shape, counts: Shape, ksize: Sizes, stride: Sizes, pad: Any, count_pad: bool) -> tuple[Members, Any]:
    """The windows, of which there are `counts` along the axes, and the number of elements that each counts."""
    members, lengths = [], []
    geometry = (per_axis(each, len(size)) for each in (ksize, stride or ksize, pad))
    for n, count, taps, step, margin in zip(size, counts, *geometry, strict=True):
        starts = np.arange(count) * step - margin
        members.append(_between(starts, starts + taps, n))
        lengths.append(np.minimum(taps, n + margin - starts) if count_pad else members[-1].sum(1))
    return members, math.prod(np.ix_(*lengths))


def _adaptive(size: Shape, counts: Sizes) -> tuple[Members, Any]:
    """Along an axis of n, window i of m is `floor(i * n / m):ceil((i + 1) * n / m)`."""
    axes = zip(size, counts, strict=True)
    members = [_between(np.arange(m) * n // m, -(-np.arange(1, m + 1) * n // m), n) for n, m in axes]
    return members, math.prod(np.ix_(*(member.sum(1) for member in members)))


def _overlap(members: Members) -> int:
    """The most windows that have one element. The gradients from all of them are added to it in place."""
    return math.prod(int(member.sum(0).max(initial=0)) for member in members)


def _patches(x: Array, members: Members, fill: float) -> tuple[Array, Array]:
    """Each window's elements on a last axis, and their offsets in the plane. Short windows end in `fill` and -1."""
    rank, offsets, is_inside = len(members), np.zeros((), int), np.ones((), bool)
    for axis, member in enumerate(members):
        taps = np.arange(member.sum(1).max())
        others = [at for at in range(2 * rank) if at not in (axis, rank + axis)]
        offsets = offsets * member.shape[1] + np.expand_dims(member.argmax(1)[:, None] + taps, others)
        is_inside = is_inside & np.expand_dims(taps < member.sum(1, keepdims=True), others)
    offsets = np.where(is_inside, offsets, -1).reshape(*offsets.shape[:rank], -1)
    planes = x.reshape(*x.shape[:2], math.prod(x.shape[2:]))
    return np.where(offsets < 0, fill, np.take(planes, offsets, 2)), offsets


def _max_pool(
    stored: Stored, x: Array, ksize: Sizes, stride: Sizes = (), pad: Any = 0, dilate: Any = 1, ceil_mode: bool = False
) -> tuple[Array, Array]:
    geometry = {"ksize": ksize, "stride": stride or None, "pad": pad, "dilate": dilate, "ceil_mode": ceil_mode}
    y, indices = pooling.max_pooling_2d.forward_expected(x, **geometry, return_indices=True)
    window = Window.over(x, ksize, stride or ksize, dilate)
    overlap = np.minimum(np.ceil(np.divide(window.span, window.stride)), window.ksize).prod()
    return with_gradient_roundings(y, overlap - 1, stored), indices


def _adaptive_max_pool(stored: Stored, x: Array, counts: Sizes) -> tuple[Array, Array]:
    patches, offsets = _patches(x, members := _adaptive(x.shape[2:], counts)[0], -np.inf)
    return with_gradient_roundings(patches.max(-1), _overlap(members) - 1, stored), any_argmax(patches, offsets)


def _average_pool(
    stored: Stored,
    x: Array,
    ksize: Sizes,
    stride: Sizes = (),
    pad: Any = 0,
    ceil_mode: bool = False,
    count_pad: bool = True,
    divisor: int | None = None,
) -> Array:
    geometry = {"ksize": ksize, "stride": stride or None, "pad": pad, "ceil_mode": ceil_mode, "count_pad": count_pad}
    y = pooling.average_pooling_2d.forward_expected(x, **geometry)
    members, sizes = _sliding(x.shape[2:], y.shape[2:], ksize, stride, pad, count_pad)
    return with_gradient_roundings(y if divisor is None else y * sizes / divisor, _overlap(members) - 1, stored)


def _adaptive_average_pool(stored: Stored, x: Array, counts: Sizes) -> Array:
    """Over three axes, the kernel adds in the op's dtype."""
    members, sizes = _adaptive(x.shape[2:], counts)
    x = with_roundings(x, (sizes.max() + 2) * (len(counts) == 3), stored)
    if not np.mod(x.shape[2:], counts).any():
        return _average_pool(stored, x, np.floor_divide(x.shape[2:], counts).tolist())
    return with_gradient_roundings(_patches(x, members, 0)[0].sum(-1) / sizes, _overlap(members) - 1, stored)


def _max_pool_backward(rank: int, g: Array, x: Array, *arguments: Any, stored: Stored) -> Array:
    """The last argument has each winner's offset in its plane."""
    planes = np.arange(math.prod(x.shape[:-rank])).reshape(*x.shape[:-rank], *[1] * rank)
    return summed_at(g, planes * math.prod(x.shape[-rank:]) + np.asarray(arguments[-1]), x.shape, stored)


def _shared_out(shares: Array, members: Members, stored: Stored) -> Array:
    """Each window's share, rounded and added in place to each of its elements."""
    shares = with_roundings(shares, _overlap(members), stored)
    for axis, member in zip(itertools.count(shares.ndim - len(members)), members):
        windows, elements = np.nonzero(member)
        shares = summed_along(np.take(shares, windows, axis), axis, elements, member.shape[1])
    return shares


def _average_pool_backward(rank: int, g: Array, x: Array, *arguments: Any, stored: Stored) -> Array:
    ksize, stride, pad, _, count_pad, divisor = arguments
    members, sizes = _sliding(x.shape[-rank:], g.shape[-rank:], ksize, stride, pad, count_pad)
    return _shared_out(g / (divisor or sizes), members, stored)


def _adaptive_average_pool_backward(rank: int, g: Array, x: Array, *, stored: Stored) -> Array:
    """The kernel divides by a window's length along each axis in turn."""
    members, sizes = _adaptive(x.shape[-rank:], g.shape[-rank:])
    return _shared_out(with_roundings(g / sizes, rank - 1, stored), members, stored)


for _rank in (2, 3):
    selects(f"max_pool{_rank}d_with_indices")(partial(_in_batch, _rank, _max_pool))
    selects(f"adaptive_max_pool{_rank}d")(partial(_in_batch, _rank, _adaptive_max_pool))
    computes(f"avg_pool{_rank}d")(partial(_in_batch, _rank, _average_pool))
    computes(f"_adaptive_avg_pool{_rank}d")(partial(_in_batch, _rank, _adaptive_average_pool))
    computes(f"max_pool{_rank}d_with_indices_backward")(partial(_max_pool_backward, _rank))
    computes(f"adaptive_max_pool{_rank}d_backward")(partial(_max_pool_backward, _rank))
    computes(f"avg_pool{_rank}d_backward")(partial(_average_pool_backward, _rank))
    computes(f"_adaptive_avg_pool{_rank}d_backward")(partial(_adaptive_average_pool_backward, _rank))
