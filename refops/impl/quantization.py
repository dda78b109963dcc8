"""Quantising to 8 or 4 bits, and products of quantised matrices.

A matrix is cut into blocks of `(rows, columns)`, each with one scale. None is the whole axis, and the last block may be
ragged, that is, smaller than the others.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from refops.dispatch import composite
from refops.dtypes import (
    BFLOAT16,
    FLOATS,
    INTEGERS,
    QUANTIZED,
    SMALL_FLOATS,
    Dtypes,
    compute_dtype,
    float32,
    largest,
    supported_dtype,
)
from refops.impl.elementwise import binade, maximum, smallest_normal, where
from refops.impl.linear import linear
from refops.impl.reduction import detached_max
from refops.impl.shape import broadcast_to, cast, constant_like, reshape, unslice
from refops.validation import Shape, flags, has_axes, has_shape, integer
from refops.variable import Tensor

__all__ = ["quantize", "quantized_linear", "scaled_matmul"]

Block = tuple[int | None, int | None]

_SCALES = Dtypes(*FLOATS.names, *SMALL_FLOATS.names)


class _Grid(NamedTuple):
    """The blocks of a matrix: `down` by `across` of them, each of `rows` by `columns`."""

    down: int
    rows: int
    across: int
    columns: int

    @property
    def counts(self) -> Shape:
        return self.down, self.across

    @property
    def padded(self) -> Shape:
        """The matrix's shape, were no block ragged."""
        return self.down * self.rows, self.across * self.columns


def _grid(x: Tensor, block: Any, name: str = "block") -> _Grid:
    if not isinstance(block, tuple | list) or len(block) != 2:
        raise ValueError(f"{name} must be (rows, columns), each an integer or None, not {block!r}")
    sizes: list[int] = []
    for length, size in zip(x.shape, block, strict=True):
        sizes += (1, length) if size is None else (-(-length // integer(name, size, 1)), min(size, length))
    return _Grid(*sizes)


def _for_each_element(per_block: Tensor, x: Tensor, block: Block) -> Tensor:
    """An array of the shape of `x`, from one with an element for each of its blocks."""
    grid = _grid(x, block)
    return reshape(broadcast_to(per_block[:, None, :, None], shape=grid), shape=grid.padded)[: len(x), : x.shape[1]]


def _check_to(to: Any, choices: Dtypes) -> None:
    if supported_dtype(to) not in choices:
        raise TypeError(f"to must be one of {choices}, not {to}")


def _check_quantize(x: Tensor, *, to: Any, block: Block, power_of_two: bool) -> None:
    has_axes("x", x, 2)
    _check_to(to, QUANTIZED)
    _grid(x, block)
    flags(power_of_two=power_of_two)


@composite(check=_check_quantize, exact=True)  # exact: the scale must not be rounded to half precision
def quantize(x: Tensor, *, to: Any, block: Block = (None, None), power_of_two: bool = False) -> tuple[Tensor, Tensor]:
    """`(q, scale)`: a float32 scale that brings each block's peak to the largest value of `to`, and `x / scale` in it.

    `power_of_two` raises the scale to one. No scale is below float32's smallest normal number.
    """
    x, to, grid = cast(x.detach(), to=compute_dtype(x.dtype)), supported_dtype(to), _grid(x, block)
    padded = unslice(abs(x), slices=tuple(map(slice, x.shape)), shape=grid.padded)
    peak = reshape(detached_max(reshape(padded, shape=grid), (1, 3)), shape=grid.counts)
    scale = cast(peak / largest(to), to=float32)
    scale = maximum(scale, smallest_normal(scale))
    if power_of_two:
        below = binade(scale)
        scale = where(scale < math.inf, where(below < scale, 2 * below, below), scale)
    q = x / _for_each_element(cast(scale, to=x.dtype), x, block)
    if to in INTEGERS:
        whole = 1.5 / float(np.finfo(x.dtype).eps)  # near it, floats are 1 apart, so the sum rounds to nearest even
        q = (q + whole) - whole
    return cast(q, to=to), scale


def _check_scaled_matmul(
    a: Tensor, b: Tensor, scale_a: Tensor, scale_b: Tensor, bias: Tensor | None, *, to: Any, **blocks: Block
) -> None:
    for name, x, scale in (("a", a, scale_a), ("b", b, scale_b)):
        has_axes(name, x, 2)
        block = blocks[f"block_{name}"]
        why = f"one for each block of {block} in {name}, which has shape {x.shape}"
        has_shape(_grid(x, block, f"block_{name}").counts, why, **{f"scale_{name}": scale})
    if a.shape[1] != b.shape[1]:
        raise ValueError(f"a and b must be (M, K) and (N, K), but have shapes {a.shape} and {b.shape}")
    has_shape(b.shape[:1], "one for each row of b", bias=bias)
    _check_to(to, FLOATS)


@composite(
    check=_check_scaled_matmul,
    own_dtypes={"a": QUANTIZED, "b": QUANTIZED, "scale_a": _SCALES, "scale_b": _SCALES, "bias": FLOATS},
)
def scaled_matmul(
    a: Tensor,
    b: Tensor,
    scale_a: Tensor,
    scale_b: Tensor,
    bias: Tensor | None = None,
    *,
    block_a: Block = (None, None),
    block_b: Block = (None, None),
    to: Any = BFLOAT16,
) -> Tensor:
    """`(a * scale_a) @ (b * scale_b).T + bias` in the dtype `to`, with a scale for each block. It has no gradient."""

    def wide(x: Tensor) -> Tensor:
        return cast(x.detach(), to=compute_dtype(supported_dtype(to)))

    a = wide(a) * _for_each_element(wide(scale_a), a, block_a)
    b = wide(b) * _for_each_element(wide(scale_b), b, block_b)
    return cast(linear(a, b, None if bias is None else wide(bias)), to=to)


def _check_quantized_linear(
    x: Tensor, W: Tensor, scales: Tensor, zeros: Tensor | None, b: Tensor | None, *, group: int, bits: int
) -> None:
    has_axes("x", x, 1, math.inf)
    has_axes("W", W, 2)
    if integer("bits", bits) not in (2, 4, 8):
        raise ValueError(f"bits must be 2, 4 or 8, not {bits}")
    if (features := W.shape[1] * 8 // bits) != x.shape[-1]:
        raise ValueError(
            f"W holds {features} features of {bits} bits (shape {W.shape}), but x has {x.shape[-1]} (shape {x.shape})"
        )
    if features % integer("group", group, 1):
        raise ValueError(f"group={group} does not divide the {features} features")
    has_shape((len(W), features // group), f"one for each group of {group} in W", scales=scales, zeros=zeros)
    has_shape(W.shape[:1], "one for each row of W", b=b)


def _unpacked(W: Tensor, bits: int, dtype: np.dtype) -> Tensor:
    """The fields of each byte, lowest first, as floats on a new last axis."""

    def floor(x: Tensor) -> Tensor:
        return cast(cast(x, to=np.uint8), to=dtype)

    shifted = floor(cast(W, to=dtype)[..., None] / constant_like(2 ** np.arange(0, 8, bits), W, dtype))
    return shifted - floor(shifted / 2**bits) * 2**bits


@composite(
    check=_check_quantized_linear,
    parameters=["scales", "b"],
    own_dtypes={"W": Dtypes("uint8"), "zeros": Dtypes(*INTEGERS.names, *FLOATS.names)},
)
def quantized_linear(
    x: Tensor,
    W: Tensor,
    scales: Tensor,
    zeros: Tensor | None = None,
    b: Tensor | None = None,
    *,
    group: int,
    bits: int = 4,
) -> Tensor:
    """`x @ ((W - zeros) * scales).T + b`, where W packs weights of `bits` bits into bytes, lowest first.

    Each `group` of features has a scale and a zero point, by default `2 ** (bits - 1)`. Only x and b have gradients.
    """
    levels = reshape(_unpacked(W, bits, x.dtype), shape=(*scales.shape, group))
    centered = levels - (2 ** (bits - 1) if zeros is None else cast(zeros.detach(), to=x.dtype)[..., None])
    return linear(x, reshape(centered * scales.detach()[..., None], shape=(len(W), x.shape[-1])), b)
