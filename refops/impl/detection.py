"""Boxes and regions."""

import numpy as np

from refops.dispatch import composite
from refops.impl import reduction
from refops.impl.elementwise import logical_and, maximum, where
from refops.impl.shape import cast, concat, constant_like, reshape
from refops.validation import has_axes, has_shape, real
from refops.variable import Tensor

__all__ = ["box_regression_loss", "corners_from_centers", "decode_centers", "paste_regions"]


def _as_int64(integers: Tensor) -> Tensor:
    """Cast to int64. A uint64 that is too large becomes the largest int64."""
    signed = cast(integers, to=np.int64)
    return where(signed < 0, np.iinfo(np.int64).max, signed) if integers.dtype == np.uint64 else signed


def _check_paste(base: Tensor, patch: Tensor, boxes: Tensor) -> None:
    has_axes("base", base, 4)
    has_shape(base.shape, "that of base", patch=patch)
    has_shape((len(base), 4), "top, left, height and width for each image", boxes=boxes)


@composite(check=_check_paste, indices=["boxes"], exact=True)
def paste_regions(base: Tensor, patch: Tensor, boxes: Tensor) -> Tensor:
    """For each image, `patch` inside its box (top, left, height, width) and `base` elsewhere."""
    boxes = _as_int64(boxes)
    top, left, height, width = (boxes[:, field, None, None, None] for field in range(4))
    down = constant_like(np.arange(base.shape[2])[:, None], boxes) - top
    across = constant_like(np.arange(base.shape[3]), boxes) - left
    inside = logical_and(logical_and(down >= 0, down < height), logical_and(across >= 0, across < width))
    return where(inside, patch, base)


def _check_decode(offsets: Tensor, length: Tensor, center: Tensor) -> None:
    has_axes("offsets", offsets, 2)
    has_shape(offsets.shape[:1], "one for each row of offsets", length=length, center=center)


@composite(check=_check_decode)
def decode_centers(offsets: Tensor, length: Tensor, center: Tensor) -> Tensor:
    """Positions, from offsets that are relative to each anchor's center and length."""
    return offsets * length[:, None] + center[:, None]


def _check_corners(x: Tensor, y: Tensor, h: Tensor, w: Tensor) -> None:
    has_axes("x", x, 2)
    has_shape(x.shape, "that of x", y=y, h=h, w=w)


@composite(check=_check_corners)
def corners_from_centers(x: Tensor, y: Tensor, h: Tensor, w: Tensor) -> Tensor:
    """Left, top, right and bottom of each box, side by side: four `(N, M)` give `(N, 4M)`."""
    corners = (x - w / 2, y - h / 2, x + w / 2, y + h / 2)
    return reshape(concat(*(corner[..., None] for corner in corners), axis=-1), shape=(len(x), 4 * x.shape[1]))


def _check_regression(pred: Tensor, target: Tensor, labels: Tensor, *, sigma: float) -> None:
    has_axes("labels", labels, 1)
    has_shape((len(labels), 4), "a box for each label", pred=pred, target=target)
    if not real("sigma", sigma) > 0:
        raise ValueError(f"sigma must be above 0, not {sigma}")


@composite(check=_check_regression, indices=["labels"])
def box_regression_loss(pred: Tensor, target: Tensor, labels: Tensor, *, sigma: float = 1.0) -> Tensor:
    """The smooth L1 distance, summed over rows whose label is above 0, divided by the number of labels >= 0."""
    labels = _as_int64(labels)
    distance = where(labels[:, None] > 0, pred - target, 0)
    is_near = abs(distance) < 1 / sigma**2
    near = where(is_near, distance, 0)  # squaring a large distance could overflow, and make the gradient 0 * inf
    losses = where(is_near, sigma**2 / 2 * near * near, abs(distance) - 0.5 / sigma**2)
    return reduction.sum(losses / maximum(reduction.sum(cast(labels >= 0, to=pred.dtype)), 1))
