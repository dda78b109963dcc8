"""Kernels that see each row once, block by block, and rescale what they have when the maximum rises."""

import numpy as np

DTYPES = ["float16", "bfloat16", "float32"]

BLOCK = 16
LOG2_E = np.float32(1.4426950408889634)


def _rows(x, axis):
    return np.moveaxis(x.astype(np.float32), axis, -1)


def _finite(peak):
    return np.where(np.isinf(peak), np.float32(0), peak)


def _peak_and_total(rows):
    """The maximum m of each row, and the sum of exp(row - m)."""
    peak = np.full((*rows.shape[:-1], 1), -np.inf, np.float32)
    total = np.zeros_like(peak)
    for start in range(0, rows.shape[-1], BLOCK):
        block = rows[..., start : start + BLOCK]
        raised = np.maximum(peak, block.max(-1, keepdims=True))
        shift = _finite(raised)
        total = total * np.exp(peak - shift) + np.exp(block - shift).sum(-1, keepdims=True)
        peak = raised
    return _finite(peak), total


def _probabilities(rows):
    peak, total = _peak_and_total(rows)
    return np.exp2((rows - peak) * LOG2_E) * (1 / total)


def softmax(x, *, axis):
    return np.moveaxis(_probabilities(_rows(x, axis)), -1, axis).astype(x.dtype)


def softmax_backward(gy, x, *, axis):
    p, g = _probabilities(_rows(x, axis)), _rows(gy, axis)
    return np.moveaxis(p * (g - (p * g).sum(-1, keepdims=True)), -1, axis).astype(x.dtype)


def log_softmax(x, *, axis):
    rows = _rows(x, axis)
    peak, total = _peak_and_total(rows)
    return np.moveaxis(rows - peak - np.log(total), -1, axis).astype(x.dtype)


def log_softmax_backward(gy, x, *, axis):
    p, g = _probabilities(_rows(x, axis)), _rows(gy, axis)
    return np.moveaxis(g - p * g.sum(-1, keepdims=True), -1, axis).astype(x.dtype)


def logsumexp(x, *, axis, keepdims):
    axes = tuple(range(x.ndim)) if axis is None else tuple(int(a) % x.ndim for a in np.atleast_1d(axis))
    kept = [size for a, size in enumerate(x.shape) if a not in axes]
    rows = np.moveaxis(x.astype(np.float32), axes, range(-len(axes), 0))
    peak, total = _peak_and_total(rows.reshape(*kept, int(np.prod([x.shape[a] for a in axes]))))
    y = (peak + np.log(total)).reshape(kept).astype(x.dtype)
    return np.expand_dims(y, axes) if keepdims else y


def _one_hot(labels, classes, ignore_label):
    return (labels[..., None] == np.arange(classes)) & (labels != ignore_label)[..., None]


def _count(labels, ignore_label, reduction):
    return np.float32(max((labels != ignore_label).sum(), 1) if reduction == "mean" else 1)


def softmax_cross_entropy(x, labels, *, ignore_label, reduction):
    rows = _rows(x, 1)
    peak, total = _peak_and_total(rows)
    picked = np.where(_one_hot(labels, x.shape[1], ignore_label), rows, 0).sum(-1)
    losses = np.where(labels != ignore_label, np.log(total[..., 0]) + (peak[..., 0] - picked), 0)
    if reduction != "none":
        losses = losses.sum() / _count(labels, ignore_label, reduction)
    return losses.astype(x.dtype)


def softmax_cross_entropy_backward(gy, x, labels, *, ignore_label, reduction):
    residual = _probabilities(_rows(x, 1)) - _one_hot(labels, x.shape[1], ignore_label)
    weight = np.asarray(gy, np.float32)[..., None] / _count(labels, ignore_label, reduction)
    return np.moveaxis(np.where((labels != ignore_label)[..., None], residual * weight, 0), -1, 1).astype(x.dtype)
