"""Translations of ONNX's attention and rotary embedding."""

import numpy as np


def _by_head(x, heads):
    return x if x.ndim == 4 else x.reshape(*x.shape[:2], heads, -1).swapaxes(1, 2)


def _like(y, x):
    return y if x.ndim == 4 else y.swapaxes(1, 2).reshape(*x.shape[:2], -1)


def _additive(mask, keys, dtype):
    mask = np.where(mask, 0, -np.inf).astype(dtype) if mask.dtype == bool else mask
    return np.concatenate([mask, np.full((*mask.shape[:-1], keys - mask.shape[-1]), -np.inf, dtype)], -1)


def _attention(
    ops,
    Q,
    K,
    V,
    mask=None,
    past_key=None,
    past_value=None,
    lengths=None,
    *,
    q_num_heads=None,
    kv_num_heads=None,
    scale=None,
    is_causal=0,
    softcap=0,
    left_window_size=-1,
    right_window_size=-1,
    qk_matmul_output_mode=0,
    softmax_precision=None,
):
    q, k, v = _by_head(Q, q_num_heads), _by_head(K, kv_num_heads), _by_head(V, kv_num_heads)
    past = 0 if past_key is None else past_key.shape[2]
    if past_key is not None:
        k, v = ops.concat(past_key, k, axis=2), ops.concat(past_value, v, axis=2)
    queries, keys = q.shape[2], k.shape[2]
    mask = None if mask is None else _additive(mask, keys, q.dtype)

    # Whatever `causal`, `align_end` and `window` cannot say goes into the mask.
    lengths = None if lengths is None else lengths.reshape(-1, 1, 1, 1)
    ahead = np.arange(keys) - np.arange(queries)[:, None] - (past if lengths is None else lengths - queries)
    causal = bool(is_causal) and lengths is None and past in (0, keys - queries)
    hidden = (ahead > 0) & bool(is_causal and not causal)
    window = left_window_size + 1 if causal and left_window_size >= 0 else None
    hidden |= (left_window_size >= 0 and window is None) & (ahead < -left_window_size)
    hidden |= (right_window_size >= 0) & (ahead > right_window_size)
    hidden |= lengths is not None and np.arange(keys) >= lengths
    if hidden.any():
        mask = np.where(hidden, -np.inf, 0 if mask is None else mask).astype(q.dtype)
    y = ops.attention(
        q, k, v, mask, scale=scale, causal=causal, align_end=past > 0, window=window, softcap=softcap or None
    )
    return _like(y, Q), k, v, None


def _rotary(ops, X, cos, sin, positions=None, *, interleaved=0, num_heads=None, rotary_embedding_dim=0):
    x = _by_head(X, num_heads)
    cos, sin = (cos, sin) if positions is None else (cos[positions], sin[positions])
    width = rotary_embedding_dim or x.shape[3]
    samples = zip(x[:, None, ..., :width], cos[..., : width // 2], sin[..., : width // 2], strict=True)
    rotated = np.concatenate([ops.rotary_embedding(*sample, interleaved=bool(interleaved)) for sample in samples])
    return _like(np.concatenate([rotated, x[..., width:]], -1), X)


TRANSFORMER_NODES = {"Attention": _attention, "RotaryEmbedding": _rotary}
