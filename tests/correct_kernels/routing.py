"""Top-k by repeated argmax, and expert routing on it. The last of tied elements wins, unlike in the library."""

import numpy as np

DTYPES = ["float16", "bfloat16", "float32"]


def _largest(x, k):
    """The indices, by keys that order floats as integers. No float has the key 0, which marks what is taken."""
    bits = x.astype(np.float32).view(np.uint32)
    keys = np.where(np.isnan(x), 0xFFFFFFFF, np.where(bits >> 31, ~bits, bits | 0x80000000))
    indices = np.empty((*x.shape[:-1], k), np.int32)
    for rank in range(k):
        indices[..., rank] = x.shape[-1] - 1 - keys[..., ::-1].argmax(-1)
        np.put_along_axis(keys, indices[..., rank, None], 0, -1)
    return indices


def _scattered(values, indices, shape):
    whole = np.zeros(shape, values.dtype)
    np.put_along_axis(whole, indices, values, -1)
    return whole


def top_k(x, *, k):
    indices = _largest(x, k)
    return np.take_along_axis(x, indices, -1), indices


def top_k_backward(gy, x, *, k):
    return _scattered(gy[0], _largest(x, k), x.shape)


def _routed(logits, k, renormalize):
    """All probabilities, and the weights with their experts, in float32."""
    logits = logits.astype(np.float32)
    exponentials = np.exp(logits - logits.max(-1, keepdims=True))
    probabilities = exponentials * (1 / exponentials.sum(-1, keepdims=True))
    weights, experts = top_k(probabilities, k=k)
    return probabilities, weights * (1 / weights.sum(-1, keepdims=True)) if renormalize else weights, experts


def route_experts(logits, *, k, renormalize):
    _, weights, experts = _routed(logits, k, renormalize)
    return weights.astype(logits.dtype), experts


def route_experts_backward(gy, logits, *, k, renormalize):
    """Renormalized weights are a softmax of the chosen logits alone."""
    probabilities, weights, experts = _routed(logits, k, renormalize)
    products = gy[0].astype(np.float32) * weights
    softmax = _scattered(weights, experts, logits.shape) if renormalize else probabilities
    return (_scattered(products, experts, logits.shape) - softmax * products.sum(-1, keepdims=True)).astype(
        logits.dtype
    )
