"""Attention and rotary embedding, on `(batch, heads, length, width)` arrays unless an op says otherwise."""

import numpy as np

from conformance.specs.contract import Array, Constant, Index, Parameter, spec
from conformance.specs.notation import later, or_nan, shift, unspecified
from conformance.specs.shapes import Shape, spans


def _is_default_scale(q: Shape, *_: Shape | None, scale: float, **__: object) -> bool:
    return bool(q[-1] > 0 and scale == q[-1] ** -0.5)


@spec(also_called=("rope",))
def rotary_embedding(x: Array, cos: Parameter, sin: Parameter, *, interleaved: bool = False) -> Array:
    """cos and sin are `(length, width / 2)`. The pairs (a, b) are x's two halves, or neighbours if `interleaved`."""
    a, b = (x[..., 0::2], x[..., 1::2]) if interleaved else np.split(x, 2, -1)
    rotated = [a * cos - b * sin, a * sin + b * cos]
    return np.stack(rotated, -1 if interleaved else -2).reshape(x.shape)


@spec(
    largest_array=lambda q, k, v, mask, **_: q[0] * q[1] * max(q[2] * k[2], max(q[2], k[2]) * max(k[3], v[3])),
    means_default={"scale": _is_default_scale},
    also_called=("flash_attention", "scaled_dot_product_attention", "sdpa"),
    added_attributes=("window", "softcap"),
)
def attention(
    q: Array,
    k: Array,
    v: Array,
    mask: Constant | None = None,
    *,
    scale: float | None = None,
    causal: bool = False,
    align_end: bool = False,
    window: int | None = None,
    softcap: float | None = None,
) -> Array:
    """`softmax(scale * q @ k.T + mask) @ v`, where scale defaults to `width ** -0.5`.

    k and v may have fewer heads than q, each serving consecutive query heads. The mask is additive, broadcasts and
    gets no gradient. If `causal`, query i sees keys 0 to i or, with `align_end`, to i + keys - queries.
    A `window` needs `causal`, and leaves a query only the last `window` of those positions, its own included.
    With `softcap`, the scaled scores become `softcap * tanh(scores / softcap)` before any mask.
    A row that sees no key is unspecified, and so is one from which a NaN or infinite key, value or mask is hidden.
    """
    offset = k.shape[2] - q.shape[2] if align_end else 0
    return _marked(*_attend(q, k, v, mask, scale, offset if causal else None, window, softcap))


@spec(
    added=True,
    means_default={"scale": _is_default_scale},
    also_called=("flash_attn_varlen_func", "flash_attn_varlen", "varlen_attn"),
)
def varlen_attention(
    q: Array,
    k: Array,
    v: Array,
    q_offsets: Index,
    k_offsets: Index,
    *,
    scale: float | None = None,
    causal: bool = False,
    window: int | None = None,
    softcap: float | None = None,
) -> Array:
    """`attention` within each of several sequences, which are packed into `(tokens, heads, width)` arrays.

    Sequence i has the queries `q_offsets[i]:q_offsets[i + 1]`, and likewise its keys and values. Offsets rise from 0 to
    the number of tokens, and a sequence may lack queries, keys or both. `causal` aligns the ends, as `align_end` does.
    A row that sees no key is unspecified. Nothing in one sequence affects another, not even a NaN.
    """
    sequences = zip(spans("q_offsets", q_offsets, len(q)), spans("k_offsets", k_offsets, len(k)), strict=True)
    return _attend_each([(q[own], k[seen], v[seen]) for own, seen in sequences], scale, causal, window, softcap)


@spec(
    added=True,
    differentiable=False,
    largest_array=lambda q, k_cache, v_cache, tables, *_, **__: q[1] * q[2] * tables[1] * k_cache[1],
    means_default={"scale": _is_default_scale},
    also_called=("paged_decode", "flash_attn_with_kvcache"),
)
def paged_attention(
    q: Array,
    k_cache: Array,
    v_cache: Array,
    tables: Index,
    lengths: Index,
    *,
    scale: float | None = None,
    window: int | None = None,
    softcap: float | None = None,
) -> Array:
    """`attention` of each sequence's newest token, q `(batch, heads, width)`, over its keys in a paged cache.

    The caches are `(pages, page_size, kv_heads, width)`. Sequence i has `lengths[i]` keys, its newest included, and key
    j is in slot `j % page_size` of page `tables[i, j // page_size]`. Sequences may share pages. A `window` leaves the
    last `window` keys. Slots and table entries past a length never affect the result, whatever they hold.
    The row of a sequence of length 0 is unspecified.
    """
    pages, page_size = k_cache.shape[:2]
    sequences = []
    for i, (table, length) in enumerate(zip(np.asarray(tables), np.asarray(lengths).tolist(), strict=True)):
        used = table[: -(-length // page_size)]
        if not 0 <= length <= len(table) * page_size or ((used < 0) | (used >= pages)).any():
            raise IndexError(f"sequence {i} has {length} keys in the pages {used}, of {pages} with {page_size} slots")
        k, v = (cache[used].reshape(len(used) * page_size, *cache.shape[2:]) for cache in (k_cache, v_cache))
        sequences.append((q[i : i + 1], k[:length], v[:length]))
    if not sequences:
        return np.zeros((*q.shape[:2], v_cache.shape[3]))
    return _attend_each(sequences, scale, window is not None, window, softcap)


def _attend(
    q: Array,
    k: Array,
    v: Array,
    mask: Array | None,
    scale: float | None,
    offset: int | None,
    window: int | None,
    softcap: float | None,
) -> tuple[Array, Array]:
    """The result, and its unspecified rows. Query i sees no key past i + offset, if there is an offset."""
    (heads, queries, width), keys = q.shape[-3:], k.shape[-2]
    k, v = (np.repeat(shared, heads // max(shared.shape[-3], 1), axis=-3) for shared in (k, v))
    scores = q @ k.mT * (max(width, 1) ** -0.5 if scale is None else scale)
    if softcap is not None:
        scores = softcap * np.tanh(scores / softcap)
    hidden = np.zeros(keys, bool)
    if mask is not None:
        scores, hidden = scores + mask, hidden | np.isneginf(mask)
    if offset is not None:
        outside = later(queries, keys, offset)
        if window is not None:
            outside = outside | ~later(queries, keys, offset - min(window, queries + keys))
        scores, hidden = scores + np.where(outside, -np.inf, 0), hidden | outside
    elif window is not None:
        raise ValueError("a window needs causal=True")
    weights = np.exp(scores - shift(scores, -1))
    y = weights / weights.sum(-1, keepdims=True) @ v

    broken = ~np.expand_dims(np.isfinite(k).all(-1) & np.isfinite(v).all(-1), -2)
    if mask is not None:
        broken = broken | np.isnan(mask) | np.isposinf(mask)
    return y, (hidden | np.isneginf(scores)).all(-1, keepdims=True) | (hidden & broken).any(-1, keepdims=True)


def _attend_each(
    sequences: list[tuple[Array, Array, Array]],
    scale: float | None,
    causal: bool,
    window: int | None,
    softcap: float | None,
) -> Array:
    """Attention within each `(q, k, v)` of `(tokens, heads, width)` arrays, with the results packed likewise."""
    results = []
    for sequence in sequences:
        q, k, v = (x.swapaxes(0, 1) for x in sequence)
        results.append(_attend(q, k, v, None, scale, k.shape[1] - q.shape[1] if causal else None, window, softcap))
    return _marked(*(np.concatenate(parts, 1).swapaxes(0, 1) for parts in zip(*results, strict=True)))


def _marked(y: Array, undefined: Array) -> Array:
    return unspecified(or_nan(y, np.isinf(y)), undefined)
