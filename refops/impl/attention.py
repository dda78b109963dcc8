"""Attention and its position encoding, on `(batch, heads, length, width)` unless an op says otherwise."""

import math
from functools import partial
from typing import Any

import numpy as np

from refops.dispatch import composite
from refops.impl import reduction
from refops.impl.elementwise import equal, exp, tanh, where
from refops.impl.indexing import check_range, embedding, spans
from refops.impl.linear import matrix_product, matrix_transpose
from refops.impl.shape import concat, constant_like, reshape, transpose
from refops.validation import broadcast_shape, flags, has_axes, has_shape, integer, real
from refops.variable import Tensor, to_numpy

__all__ = ["attention", "paged_attention", "rotary_embedding", "varlen_attention"]


def _check_rotary(x: Tensor, cos: Tensor, sin: Tensor, *, interleaved: bool) -> None:
    has_axes("x", x, 4)
    if x.shape[3] % 2:
        raise ValueError(f"the width of x must be even, but its shape is {x.shape}")
    has_shape((x.shape[2], x.shape[3] // 2), "the length of x, and half its width", cos=cos, sin=sin)
    flags(interleaved=interleaved)


@composite(check=_check_rotary, parameters=["cos", "sin"])
def rotary_embedding(x: Tensor, cos: Tensor, sin: Tensor, *, interleaved: bool = False) -> Tensor:
    """Rotate pairs of features: one from each half of the width or, if `interleaved`, neighbours."""
    half = x.shape[3] // 2
    a, b = (x[..., 0::2], x[..., 1::2]) if interleaved else (x[..., :half], x[..., half:])
    first, second = a * cos - b * sin, a * sin + b * cos
    if interleaved:
        return reshape(concat(first[..., None], second[..., None], axis=-1), shape=x.shape)
    return concat(first, second, axis=-1)


def _check_settings(
    heads: int, shared: int, *, scale: float | None, window: int | None, softcap: float | None, **switches: bool
) -> None:
    """What every kind of attention checks. `shared` counts the heads of k and v."""
    if not shared or heads % shared:
        raise ValueError(f"the {shared} heads of k and v must divide the {heads} heads of q")
    if scale is not None:
        real("scale", scale)
    flags(**switches)
    if window is not None and integer("window", window, 1) and not switches["causal"]:
        raise ValueError(f"window={window} needs causal=True")
    if softcap is not None and not 0 < real("softcap", softcap) < math.inf:
        raise ValueError(f"softcap must be positive and finite, or None for no cap, not {softcap}")


def _check_attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None, **settings: Any) -> None:
    for name, x in (("q", q), ("k", k), ("v", v)):
        has_axes(name, x, 4)
    batch, heads, queries, width = q.shape
    has_shape((batch, *k.shape[1:3], width), "the batch and width of q", k=k)
    has_shape((*k.shape[:3], v.shape[3]), "the batch, heads and length of k", v=v)
    _check_settings(heads, k.shape[1], **settings)
    scores = (batch, heads, queries, k.shape[2])
    if mask is not None and broadcast_shape(mask.shape, scores) != scores:
        raise ValueError(f"mask must broadcast to the scores' shape {scores}, but has {mask.shape}")


@composite(check=_check_attention, parameters=["mask"])
def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    mask: Tensor | None = None,
    *,
    scale: float | None = None,
    causal: bool = False,
    align_end: bool = False,
    window: int | None = None,
    softcap: float | None = None,
) -> Tensor:
    """`softmax(scale * q @ k.T + mask) @ v`. A query that sees no key gives zeros.

    A causal query sees at most `window` keys, and `softcap` keeps the scaled scores within that size, by a tanh.
    """
    batch, heads, queries, width = q.shape
    shared, keys = k.shape[1:3]
    rows = heads // shared * queries  # the queries of consecutive heads, which share a head of k and v
    scale = max(width, 1) ** -0.5 if scale is None else scale
    shrinks = abs(scale) < 1  # if so, scale before the product, which then overflows only if the score does
    grouped = reshape(q * scale if shrinks else q, shape=(batch, shared, rows, width))
    scores = matrix_product(grouped, matrix_transpose(k))
    scores = reshape(scores if shrinks else scores * scale, shape=(batch, heads, queries, keys))
    if softcap is not None:
        scores = softcap * tanh(scores / softcap)
    if mask is not None:
        scores = scores + mask.detach()
    if causal:
        offset = keys - queries if align_end else 0
        visible = np.tri(queries, keys, offset, np.bool_)
        if window is not None:
            visible &= ~np.tri(queries, keys, offset - min(window, queries + keys), np.bool_)
        scores = where(constant_like(visible, q, np.bool_), scores, -math.inf)
    weights = exp(scores - reduction.shift(scores, -1))
    total = reduction.sum(weights, axis=-1, keepdims=True)
    weights = reshape(weights / where(equal(total, 0), 1, total), shape=(batch, shared, rows, keys))
    return reshape(matrix_product(weights, v), shape=(batch, heads, queries, v.shape[3]))


def _check_varlen(q: Tensor, k: Tensor, v: Tensor, q_offsets: Tensor, k_offsets: Tensor, **settings: Any) -> None:
    for name, x in (("q", q), ("k", k), ("v", v)):
        has_axes(name, x, 3)
    has_shape((*k.shape[:2], q.shape[2]), "the width of q", k=k)
    has_shape((*k.shape[:2], v.shape[2]), "the tokens and heads of k", v=v)
    why = "one more than the sequences, of which there is at least one"
    has_shape((max(q_offsets.size, 2),), why, q_offsets=q_offsets, k_offsets=k_offsets)
    _check_settings(q.shape[1], k.shape[1], **settings)


@composite(check=_check_varlen, indices=["q_offsets", "k_offsets"])
def varlen_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    q_offsets: Tensor,
    k_offsets: Tensor,
    *,
    scale: float | None = None,
    causal: bool = False,
    window: int | None = None,
    softcap: float | None = None,
) -> Tensor:
    """`attention` within each of the sequences that are packed into `(tokens, heads, width)`, with ends aligned."""
    queries = spans("varlen_attention", "q_offsets", q_offsets, len(q))
    keys = spans("varlen_attention", "k_offsets", k_offsets, len(k))
    q, k, v = (transpose(x, axes=(1, 0, 2))[None] for x in (q, k, v))
    attend = partial(attention, scale=scale, causal=causal, align_end=True, window=window, softcap=softcap)
    parts = [attend(q[:, :, own], k[:, :, seen], v[:, :, seen]) for own, seen in zip(queries, keys, strict=True)]
    return transpose(concat(*parts, axis=2)[0], axes=(1, 0, 2))


def _check_paged(q: Tensor, k_cache: Tensor, v_cache: Tensor, tables: Tensor, lengths: Tensor, **settings: Any) -> None:
    for name, x, axes in (("q", q, 3), ("k_cache", k_cache, 4), ("v_cache", v_cache, 4), ("tables", tables, 2)):
        has_axes(name, x, axes)
    pages, page_size, shared, _ = k_cache.shape
    has_shape((pages, max(page_size, 1), shared, q.shape[2]), "a slot or more, and the width of q", k_cache=k_cache)
    has_shape((*k_cache.shape[:3], v_cache.shape[3]), "the pages, slots and heads of k_cache", v_cache=v_cache)
    has_shape((len(q), tables.shape[1]), "a row for each sequence in q", tables=tables)
    has_shape((len(q),), "one for each sequence in q", lengths=lengths)
    _check_settings(q.shape[1], shared, causal=True, **settings)
    capacity = tables.shape[1] * page_size
    if wrong := [length for length in to_numpy(lengths).tolist() if not 0 <= length <= capacity]:
        raise IndexError(f"lengths holds {wrong[0]}, but a row of tables has room for 0 to {capacity} keys")
    check_range("tables", _locations(tables, lengths, page_size)[0], pages, "pages")


def _locations(tables: Tensor, lengths: Tensor, page_size: int) -> tuple[np.ndarray, np.ndarray]:
    """The page and the slot of every key, sequence after sequence."""
    sequence, key = np.nonzero(np.arange(tables.shape[1] * page_size) < to_numpy(lengths)[:, None])
    return to_numpy(tables)[sequence, key // page_size].astype(np.int64), key % page_size


@composite(check=_check_paged, indices=["tables", "lengths"], exact=True)  # exact: it widens only the keys in use
def paged_attention(
    q: Tensor,
    k_cache: Tensor,
    v_cache: Tensor,
    tables: Tensor,
    lengths: Tensor,
    *,
    scale: float | None = None,
    window: int | None = None,
    softcap: float | None = None,
) -> Tensor:
    """`attention` of one query `(batch, heads, width)` over the first `lengths[i]` keys in the pages `tables[i]`.

    The caches are `(pages, page_size, kv_heads, width)`. It is for inference, and has no gradient.
    """
    if not len(q):
        return constant_like(np.zeros((*q.shape[:2], v_cache.shape[3])), q)
    pages, page_size, shared, _ = k_cache.shape
    page, slot = _locations(tables, lengths, page_size)
    rows = constant_like(page * page_size + slot, q, np.int64)

    def packed(cache: Tensor) -> Tensor:
        slots = reshape(cache.detach(), shape=(pages * page_size, shared * cache.shape[3]))
        return reshape(embedding(slots, rows), shape=(len(rows), shared, cache.shape[3]))

    offsets = (
        constant_like(ends, q, np.int64) for ends in (range(len(q) + 1), np.cumsum([0, *to_numpy(lengths).tolist()]))
    )
    return varlen_attention(
        q.detach(), packed(k_cache), packed(v_cache), *offsets, scale=scale, causal=True, window=window, softcap=softcap
    )
