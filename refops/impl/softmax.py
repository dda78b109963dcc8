"""Softmax, and the loss that is built on it."""

import math

import numpy as np

from refops.dispatch import composite, derivative
from refops.impl import reduction
from refops.impl.elementwise import equal, exp, expm1, maximum, where
from refops.impl.indexing import check_range, gather
from refops.impl.reduction import check_axis, log_of_exp_sum, shift
from refops.impl.shape import cast, transpose
from refops.validation import has_axes, has_shape, integer
from refops.variable import Tensor, to_numpy

__all__ = ["log_softmax", "softmax", "softmax_cross_entropy"]

_sum = reduction.sum  # the loss has an attribute named `reduction`


@composite(check=check_axis)
def softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    """`exp(x)`, scaled to sum to 1 along `axis`."""
    weights = exp(x - shift(x, axis))
    return weights / _sum(weights, axis=axis, keepdims=True)


@composite(check=check_axis)
def log_softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    """The logarithm of `softmax`, without its underflow."""
    shifted = x - shift(x, axis)
    return shifted - log_of_exp_sum(shifted, axis)


def _log_softmax_gradient(g: Tensor, y: Tensor, x: Tensor, *, axis: int) -> Tensor:
    """`g - p * sum(g)`, arranged so that `1 - p` does not cancel to 0 for a class whose probability is near 1."""
    p, total = softmax(x, axis=axis), _sum(g, axis=axis, keepdims=True)
    return where(p > 0.9, -expm1(y) * g - p * (total - g), g - p * total)


derivative(softmax, lambda g, y, x, *, axis: y * (g - _sum(g * y, axis=axis, keepdims=True)))
derivative(log_softmax, _log_softmax_gradient)


def _check_loss(x: Tensor, labels: Tensor, *, ignore_label: int, reduction: str) -> None:
    has_axes("x", x, 2, math.inf)
    if not x.shape[1]:
        raise ValueError(f"x must have at least one class on axis 1, but has shape {x.shape}")
    has_shape((x.shape[0], *x.shape[2:]), "that of x without the classes on axis 1", labels=labels)
    if reduction not in ("mean", "sum", "none"):
        raise ValueError(f"reduction must be 'mean', 'sum' or 'none', not {reduction!r}")
    given = to_numpy(labels)
    check_range("labels", given[given != integer("ignore_label", ignore_label)], x.shape[1], "classes")


@composite(check=_check_loss, indices=["labels"])
def softmax_cross_entropy(x: Tensor, labels: Tensor, *, ignore_label: int = -1, reduction: str = "mean") -> Tensor:
    """Minus the log-probability of each label, with classes on axis 1. The mean is over the labels not ignored."""
    labels = cast(labels, to=np.int64)[..., None]
    ignored = equal(labels, ignore_label)
    logits = where(ignored, 0, transpose(x, axes=(0, *range(2, x.ndim), 1)))  # an ignored row may hold anything
    losses = where(ignored, 0, -gather(log_softmax(logits), where(ignored, 0, labels)))[..., 0]
    if reduction == "none":
        return losses
    counted = _sum(1 - cast(ignored, to=x.dtype))
    return _sum(losses) if reduction == "sum" else _sum(losses / maximum(counted, 1))
