"""Picking the largest elements of the last axis. k is from 1 to that axis's size."""

import numpy as np

from conformance.specs import notation
from conformance.specs.contract import Array, spec
from conformance.specs.notation import shift, unspecified


@spec(added=True, also_called=("topk",))
def top_k(x: Array, *, k: int) -> tuple[Array, Array]:
    """`(values, indices)`, largest first. NaN is larger than any number. Among ties, any distinct indices are right."""
    return notation.top_k(x, k)


@spec(added=True, also_called=("topk_softmax",))
def route_experts(logits: Array, *, k: int, renormalize: bool = True) -> tuple[Array, Array]:
    """`(weights, experts)`: the top k of the softmax. With `renormalize`, each row's weights are scaled to sum to 1.

    The weights have the logits' dtype. Among probabilities that tie within rounding, any distinct experts are right.
    A row that holds NaN, or nothing but -inf, has NaN weights, and still distinct experts. One with inf is unspecified.
    """
    exponentials = np.exp(logits - shift(logits, -1))
    weights, experts = notation.top_k(exponentials / exponentials.sum(-1, keepdims=True), k)
    if renormalize:
        weights = weights / weights.sum(-1, keepdims=True)
    undefined = np.isposinf(logits).any(-1, keepdims=True)
    return unspecified(weights, undefined), unspecified(experts, undefined)
