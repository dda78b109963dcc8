"""The kernels behind `scaled_dot_product_attention`. A call with dropout is random, and never reaches them."""

from functools import partial
from typing import Any

import numpy as np

from conformance.aten.rounding import Stored, rounding_of, running_total, unrounded
from conformance.aten.table import computes
from conformance.specs import Array, reduction, transformer
from conformance.specs.notation import constant, later, may_round


def scores_of(q: Array, k: Array, mask: Array | None, causal: bool, scale: float | None) -> Array:
    """What the softmax takes. k may have fewer heads than q."""
    scores = q @ np.repeat(k, q.shape[1] // k.shape[1], 1).mT * (q.shape[-1] ** -0.5 if scale is None else scale)
    scores = scores if mask is None else scores + mask
    return np.where(later(q.shape[2], k.shape[2], 0), -np.inf, scores) if causal else scores


def _attention(q: Array, k: Array, v: Array, mask: Array | None, causal: bool, scale: float | None) -> Array:
    """A query that sees no key gives zeros, unless they are multiplied by NaN or an infinity."""
    y = transformer.attention.forward_expected(q, k, v, mask, scale=scale, causal=causal)
    if mask is None:
        return y
    hidden = np.isneginf(mask) | later(q.shape[2], k.shape[2], 0) if causal else np.isneginf(mask)
    is_finite: Any = np.isfinite(q).all(-1, keepdims=True)
    for x in (k, v):
        is_finite = is_finite & np.isfinite(x).all((1, 2, 3), keepdims=True)
    return np.where(hidden.all(-1, keepdims=True) & is_finite, 0, y)


@computes("_scaled_dot_product_flash_attention_for_cpu")
def flash_on_cpu(
    q: Array,
    k: Array,
    v: Array,
    dropout: float = 0,
    causal: bool = False,
    *,
    attn_mask: Array | None = None,
    scale: float | None = None,
    stored: Stored,
) -> tuple[Array, Array]:
    """It also returns each row's logsumexp, for its backward pass. In half precision its exp is good to 13 bits."""
    total = reduction.logsumexp.forward_expected(scores_of(q, k, attn_mask, causal, scale), axis=-1)
    if stored is not unrounded:
        total = total + rounding_of(0.25, partial(may_round, dtype=np.float16))
    return _attention(q, k, v, attn_mask, causal, scale), constant(np.where(np.isneginf(total), 0, total))


@computes("_scaled_dot_product_flash_attention_for_cpu_backward")
def flash_backward_on_cpu(
    g: Array,
    q: Array,
    k: Array,
    v: Array,
    y: Array,
    total: Array,
    dropout: float,
    causal: bool,
    *,
    attn_mask: Array | None = None,
    scale: float | None = None,
    stored: Stored,
) -> tuple[Array, Array, Array]:
    """From the saved result y and logsumexp. The weights and their gradient are rounded before they are multiplied,
    and each block of queries or keys adds to a result in its dtype."""
    sharing, queries, keys = q.shape[1] // k.shape[1], q.shape[2], k.shape[2]
    weights = np.exp(scores_of(q, k, attn_mask, causal, scale) - total[..., None])
    by_scores = stored(weights * (g @ np.repeat(v, sharing, 1).mT - (g * y).sum(-1, keepdims=True)))
    factor, height = (
        q.shape[-1] ** -0.5 if scale is None else scale,
        32 if queries < 192 else 64 if queries < 768 else 256,
    )
    rows = [np.s_[:, head::sharing, at : at + height] for head in range(sharing) for at in range(0, queries, height)]
    columns, k, weights = (
        [np.s_[at : at + 512] for at in range(0, keys, 512)],
        np.repeat(k, sharing, 1),
        stored(weights),
    )
    return (
        running_total([by_scores[..., block] @ k[:, :, block] * factor for block in columns], stored),
        running_total([by_scores[block].mT @ q[block] * factor for block in rows], stored),
        running_total([weights[block].mT @ g[block] for block in rows], stored),
    )


@computes("_scaled_dot_product_flash_attention")
def flash(
    q: Array, k: Array, v: Array, dropout: float = 0, causal: bool = False, *_: Any, scale: float | None = None
) -> tuple[Array]:
    return (_attention(q, k, v, None, causal, scale),)


@computes("_scaled_dot_product_efficient_attention", "_scaled_dot_product_cudnn_attention")
def with_bias(
    q: Array,
    k: Array,
    v: Array,
    mask: Array | None,
    keeps_total: bool,
    dropout: float = 0,
    causal: bool = False,
    *_: Any,
    scale: float | None = None,
) -> tuple[Array]:
    return (_attention(q, k, v, mask, causal, scale),)
