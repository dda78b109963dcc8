"""The geometry of sliding windows, from an op's attributes."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.validation import Shape, flags, per_axis


@dataclass(frozen=True)
class Window:
    """On each axis, tap (element) `k` of window `o` lies at `o * stride + k * dilate - pad`.

    The input has `size` elements and `out` windows. The last windows may overhang the padding, which ends at
    `size + pad_end`.
    """

    size: Shape
    ksize: Shape
    stride: Shape
    dilate: Shape
    pad: Shape
    pad_end: Shape
    out: Shape

    def positions(self) -> list[np.ndarray]:
        """For each axis, where each tap of each window lies: an array of `(ksize, out)`."""
        axes = zip(self.ksize, self.out, self.stride, self.dilate, self.pad, strict=True)
        return [np.arange(k)[:, None] * d + np.arange(o) * s - p for k, o, s, d, p in axes]

    def tap_counts(self, *, count_pad: bool = False) -> np.ndarray:
        """How many taps of each window lie in the input or, with `count_pad`, in the input and its padding."""
        counts = []
        for at, size, end in zip(self.positions(), self.size, self.pad_end, strict=True):
            counts.append((at < size + end if count_pad else (at >= 0) & (at < size)).sum(0))
        return np.asarray(math.prod(np.ix_(*counts)))

    @property
    def can_lie_in_padding(self) -> bool:
        """Whether some window has no tap in the input."""
        return not self.tap_counts().all()


def sliding_window(
    size: Shape,
    ksize: Any,
    *,
    stride: Any,
    pad: Any,
    pad_end: Any = None,
    dilate: Any = 1,
    cover_all: bool = False,
    ceil_mode: bool = False,
) -> Window:
    """The windows of a convolution or a pooling over spatial axes of `size`."""
    flags(cover_all=cover_all, ceil_mode=ceil_mode)
    rank = len(size)
    ksize, stride = per_axis("the kernel size", ksize, rank, 1), per_axis("stride", stride, rank, 1)
    dilate, pad = per_axis("dilate", dilate, rank, 1), per_axis("pad", pad, rank, 0)
    pad_end = pad if pad_end is None else per_axis("pad_end", pad_end, rank, 0)
    out = []
    for n, k, s, d, before, after in zip(size, ksize, stride, dilate, pad, pad_end, strict=True):
        count = (before + n + after + (s - 1 if cover_all or ceil_mode else 0) - d * (k - 1) - 1) // s + 1
        out.append(count - 1 if ceil_mode and (count - 1) * s >= before + n else count)
    if min(out) < 1:
        raise ValueError(f"no {ksize} window with dilate {dilate} fits an input of {size} padded by {pad}, {pad_end}")
    return Window(size, ksize, stride, dilate, pad, pad_end, tuple(out))


def pooling_window(size: Shape, *, ksize: Any, stride: Any, **attributes: Any) -> Window:
    """`sliding_window`, with a stride that defaults to the window's size."""
    return sliding_window(size, ksize, stride=ksize if stride is None else stride, **attributes)


def deconvolution_window(size: Shape, ksize: Shape, *, stride: Any, pad: Any, dilate: Any, outsize: Any) -> Window:
    """The windows of the convolution that a deconvolution is the adjoint of: it slides over the output."""
    rank = len(size)
    ksize, stride = per_axis("the kernel size", ksize, rank, 1), per_axis("stride", stride, rank, 1)
    dilate, pad = per_axis("dilate", dilate, rank, 1), per_axis("pad", pad, rank, 0)
    axes = zip(size, ksize, stride, dilate, pad, strict=True)
    natural = tuple(s * (n - 1) + d * (k - 1) + 1 - 2 * p for n, k, s, d, p in axes)
    outsize = natural if outsize is None else per_axis("outsize", outsize, rank, 1)
    if min(outsize) < 1:
        raise ValueError(f"pad {pad} leaves no output: its size would be {outsize}")
    if any(abs(asked - n) >= s for asked, n, s in zip(outsize, natural, stride, strict=True)):
        raise ValueError(f"outsize {outsize} must differ from {natural} by less than the stride {stride}")
    pad_end = tuple(p + n - asked for p, n, asked in zip(pad, natural, outsize, strict=True))
    return Window(outsize, ksize, stride, dilate, pad, pad_end, size)
