"""The kernels behind `scaled_dot_product_attention`. A call with dropout is random, and never reaches them."""

from typing import Any

import numpy as np

from conformance.aten.table import computes
from conformance.specs import Array, reduction, transformer
from conformance.specs.notation import constant, later


def scores_of(q: Array, k: Array, mask: Array | None, causal: bool, scale: float | None) -> Array:
    """What the softmax takes. k may have fewer heads than q."""
    scores = q @ np.repeat(k, q.shape[1] // k.shape[1], 1).mT * (q.shape[-1] ** -0.5 if scale is None else scale)
    scores = scores if mask is None else scores + mask
    return np.where(later(q.shape[2], k.shape[2], 0), -np.inf, scores) if causal else scores


def _attention(q: Array, k: Array, v: Array, mask: Array | None, causal: bool, scale: float | None) -> Array:
    """A query that sees no key gives zeros."""
    y = transformer.attention.forward_expected(q, k, v, mask, scale=scale, causal=causal)
    if mask is None:
        return y
    hidden = np.isneginf(mask) | later(q.shape[2], k.shape[2], 0) if causal else np.isneginf(mask)
    return np.where(hidden.all(-1, keepdims=True), 0, y)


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
) -> tuple[Array, Array]:
    """It also returns each row's logsumexp, for its backward pass."""
    total = reduction.logsumexp.forward_expected(scores_of(q, k, attn_mask, causal, scale), axis=-1)
    return _attention(q, k, v, attn_mask, causal, scale), constant(np.where(np.isneginf(total), 0, total))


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
