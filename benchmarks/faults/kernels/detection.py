"""Correct kernels for detection and training."""

import numpy as np

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, load, store

__all__ = ["DTYPES", "EXCLUDE"]


def paste_regions(base: Array, patch: Array, boxes: Array) -> Array:
    y = base.copy()
    for n, (top, left, height, width) in enumerate(boxes):
        y[n, :, top : top + height, left : left + width] = patch[n, :, top : top + height, left : left + width]
    return y


def decode_centers(offsets: Array, length: Array, center: Array) -> Array:
    return store(load(offsets) * load(length)[:, None] + load(center)[:, None], offsets)


def decode_centers_backward(gy: Array, offsets: Array, length: Array, center: Array) -> Array:
    g = load(gy)
    return store(g * load(length)[:, None], gy), store(np.sum(g * load(offsets), 1), gy), store(np.sum(g, 1), gy)


def box_regression_loss(pred: Array, target: Array, labels: Array, *, sigma: float) -> Array:
    d = np.abs(load(pred) - load(target))
    losses = np.where(d < 1 / sigma**2, sigma**2 / 2 * d * d, d - 1 / (2 * sigma**2))
    return store(np.sum(losses[labels > 0]) / np.sum(labels >= 0), pred)


def box_regression_loss_backward(gy: Array, pred: Array, target: Array, labels: Array, *, sigma: float) -> Array:
    slope = np.clip(sigma**2 * (load(pred) - load(target)), -1, 1)
    g = load(gy) * slope * (labels > 0)[:, None] / np.sum(labels >= 0)
    return store(g, pred), store(-g, target)


def nearest_prototype(x: Array, W: Array) -> Array:
    v, w = load(x), load(W)
    return np.argmin(np.sum(np.square(v[:, None] - w), -1), -1)


def mask_groups(W: Array, *, grouping: int) -> Array:
    row, column = np.ogrid[: len(W), : W[0].size]
    return store(load(W) * (row % grouping != column % grouping).reshape(W.shape), W)


def weight_update(
    W: Array, grad: Array, velocity: Array, total: Array, *, lr: float, momentum: float, decay: float
) -> Array:
    step = -lr * (load(grad) + decay * load(W))
    moved = momentum * load(velocity) + step
    return store(load(W) + moved, W), store(moved, W), np.zeros_like(total)
