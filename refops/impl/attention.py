"""Attention and its position encoding, on `(batch, heads, length, width)`."""

import math

import numpy as np

from refops.dispatch import composite
from refops.impl import reduction
from refops.impl.elementwise import equal, exp, where
from refops.impl.linear import matrix_product, matrix_transpose
from refops.impl.shape import concat, constant_like, reshape
from refops.validation import broadcast_shape, flags, has_axes, has_shape, real
from refops.variable import Tensor

__all__ = ["attention", "rotary_embedding"]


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


def _check_attention(
    q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None, *, scale: float | None, **switches: bool
) -> None:
    for name, x in (("q", q), ("k", k), ("v", v)):
        has_axes(name, x, 4)
    batch, heads, queries, width = q.shape
    has_shape((batch, *k.shape[1:3], width), "the batch and width of q", k=k)
    has_shape((*k.shape[:3], v.shape[3]), "the batch, heads and length of k", v=v)
    if not k.shape[1] or heads % k.shape[1]:
        raise ValueError(f"the {k.shape[1]} heads of k and v must divide the {heads} heads of q")
    scores = (batch, heads, queries, k.shape[2])
    if mask is not None and broadcast_shape(mask.shape, scores) != scores:
        raise ValueError(f"mask must broadcast to the scores' shape {scores}, but has {mask.shape}")
    if scale is not None:
        real("scale", scale)
    flags(**switches)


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
) -> Tensor:
    """`softmax(scale * q @ k.T + mask) @ v`. A query that sees no key gives zeros."""
    batch, heads, queries, width = q.shape
    shared, keys = k.shape[1:3]
    rows = heads // shared * queries  # the queries of consecutive heads, which share a head of k and v
    scale = max(width, 1) ** -0.5 if scale is None else scale
    shrinks = abs(scale) < 1  # if so, scale before the product, which then overflows only if the score does
    grouped = reshape(q * scale if shrinks else q, shape=(batch, shared, rows, width))
    scores = matrix_product(grouped, matrix_transpose(k))
    scores = reshape(scores if shrinks else scores * scale, shape=(batch, heads, queries, keys))
    if mask is not None:
        scores = scores + mask.detach()
    if causal:
        visible = np.tri(queries, keys, keys - queries if align_end else 0, np.bool_)
        scores = where(constant_like(visible, q, np.bool_), scores, -math.inf)
    weights = exp(scores - reduction.shift(scores, -1))
    total = reduction.sum(weights, axis=-1, keepdims=True)
    weights = reshape(weights / where(equal(total, 0), 1, total), shape=(batch, shared, rows, keys))
    return reshape(matrix_product(weights, v), shape=(batch, heads, queries, v.shape[3]))
