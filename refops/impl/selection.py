"""Picking the largest elements of each row."""

import math

import numpy as np

from refops.dispatch import composite
from refops.impl.elementwise import equal, where
from refops.impl.indexing import gather
from refops.impl.reduction import argmax
from refops.impl.shape import broadcast_to, concat, constant_like
from refops.impl.softmax import softmax
from refops.validation import flags, has_axes, integer
from refops.variable import Tensor

__all__ = ["route_experts", "top_k"]


def _check_k(name: str, x: Tensor, k: int) -> None:
    has_axes(name, x, 1, math.inf)
    if integer("k", k, 1) > x.shape[-1]:
        raise ValueError(f"k is {k}, but the last axis of {name} has {x.shape[-1]} elements (shape {x.shape})")


@composite(check=lambda x, *, k: _check_k("x", x, k))
def top_k(x: Tensor, *, k: int) -> tuple[Tensor, Tensor]:
    """The `k` largest values on the last axis, largest first, and their indices. NaN is largest; the first tie wins."""
    positions = constant_like(np.arange(x.shape[-1]), x, np.int64)
    rest, is_free = x.detach(), broadcast_to(constant_like(1, x), shape=x.shape)
    picks = []
    for _ in range(k):
        best = argmax(rest)[..., None]
        # What is taken becomes -inf. So where only -inf is left, the first maximum may have been taken already.
        picks.append(where(equal(gather(rest, best), -math.inf), argmax(is_free)[..., None], best))
        taken = equal(positions, picks[-1])
        rest, is_free = where(taken, -math.inf, rest), where(taken, 0, is_free)
    indices = concat(*picks, axis=-1)
    return gather(x, indices), indices


def _check_routing(logits: Tensor, *, k: int, renormalize: bool) -> None:
    _check_k("logits", logits, k)
    flags(renormalize=renormalize)


@composite(check=_check_routing)
def route_experts(logits: Tensor, *, k: int, renormalize: bool = True) -> tuple[Tensor, Tensor]:
    """`top_k` of the softmax: the weights and the experts. With `renormalize`, each row's weights sum to 1."""
    chosen, experts = top_k(logits, k=k)  # probabilities that underflow would tie where the logits do not
    return softmax(chosen) if renormalize else gather(softmax(logits), experts), experts
