"""Attention and rotary embedding, on `(batch, heads, length, width)` arrays."""

import numpy as np

from conformance.specs.contract import Array, Constant, Parameter, spec
from conformance.specs.notation import later, or_nan, shift, unspecified


@spec(also_called=("rope",))
def rotary_embedding(x: Array, cos: Parameter, sin: Parameter, *, interleaved: bool = False) -> Array:
    """cos and sin are `(length, width / 2)`. The pairs (a, b) are x's two halves, or neighbours if `interleaved`."""
    a, b = (x[..., 0::2], x[..., 1::2]) if interleaved else np.split(x, 2, -1)
    rotated = [a * cos - b * sin, a * sin + b * cos]
    return np.stack(rotated, -1 if interleaved else -2).reshape(x.shape)


@spec(
    largest_array=lambda q, k, v, mask, **_: q[0] * q[1] * max(q[2] * k[2], max(q[2], k[2]) * max(k[3], v[3])),
    means_default={"scale": lambda q, *_, scale, **__: q[-1] > 0 and scale == q[-1] ** -0.5},
    also_called=("flash_attention", "scaled_dot_product_attention", "sdpa"),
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
) -> Array:
    """`softmax(scale * q @ k.T + mask) @ v`, where scale defaults to `width ** -0.5`.

    k and v may have fewer heads than q, each serving consecutive query heads. The mask is additive, broadcasts and
    gets no gradient. If `causal`, query i sees keys 0 to i or, with `align_end`, to i + keys - queries.
    A row that sees no key is unspecified, and so is one from which a NaN or infinite key, value or mask is hidden.
    """
    (heads, queries, width), keys = q.shape[1:], k.shape[2]
    k, v = (np.repeat(shared, heads // max(shared.shape[1], 1), axis=1) for shared in (k, v))
    scores = q @ k.mT * (max(width, 1) ** -0.5 if scale is None else scale)
    hidden = np.zeros(keys, bool)
    if mask is not None:
        scores, hidden = scores + mask, hidden | np.isneginf(mask)
    if causal:
        future = later(queries, keys, keys - queries if align_end else 0)
        scores, hidden = scores + np.where(future, -np.inf, 0), hidden | future
    weights = np.exp(scores - shift(scores, -1))
    y = weights / weights.sum(-1, keepdims=True) @ v

    broken = ~np.expand_dims(np.isfinite(k).all(-1) & np.isfinite(v).all(-1), -2)
    if mask is not None:
        broken = broken | np.isnan(mask) | np.isposinf(mask)
    undefined = (hidden | np.isneginf(scores)).all(-1, keepdims=True) | (hidden & broken).any(-1, keepdims=True)
    return unspecified(or_nan(y, np.isinf(y)), undefined)
