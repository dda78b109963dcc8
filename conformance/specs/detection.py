"""Boxes and regions, for object detection."""

import numpy as np

from conformance.specs.contract import Array, Index, spec
from conformance.specs.notation import or_nan, unspecified


@spec(moves_data=True, index_range=lambda base: (0, base[-1]))
def paste_regions(base: Array, patch: Array, boxes: Index) -> Array:
    """Per image, `patch` inside its box and `base` elsewhere; both are `(N, C, H, W)`.

    boxes is `(N, 4)`: top, left, height, width, clipped at the far edges.
    """
    top, left, height, width = boxes.T[:, :, None, None, None]
    row, column = np.ogrid[: base.shape[2], : base.shape[3]]
    inside = (top <= row) & (row - top < height) & (left <= column) & (column - left < width)
    return np.where(inside, patch, base)


@spec
def decode_centers(offsets: Array, length: Array, center: Array) -> Array:
    """offsets is `(N, M)`; length and center are `(N,)`."""
    return offsets * length[:, None] + center[:, None]


@spec
def corners_from_centers(x: Array, y: Array, h: Array, w: Array) -> Array:
    """Four `(N, M)` arrays in and `(N, 4 * M)` out, with each box's four numbers side by side."""
    corners = np.stack([x - w / 2, y - h / 2, x + w / 2, y + h / 2], -1)
    return corners.reshape(len(x), 4 * x.shape[1])


@spec
def box_regression_loss(pred: Array, target: Array, labels: Index, *, sigma: float = 1.0) -> Array:
    """The smooth L1 loss of `(N, 4)` boxes, summed over rows with label > 0, over the count of labels >= 0.

    It is unspecified if that count is 0. NaN is valid too if a row that is left out is not finite.
    """
    d = pred - target
    losses = np.where(np.abs(d) < 1 / sigma**2, sigma**2 / 2 * d * d, np.abs(d) - 1 / (2 * sigma**2))
    count = np.sum(labels >= 0)
    y = losses[labels > 0].sum() / max(count, 1)
    return unspecified(or_nan(y, not np.isfinite(d)[labels <= 0].all()), count == 0)
