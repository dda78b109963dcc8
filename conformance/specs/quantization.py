"""Quantising to 8 or 4 bits, and products of quantised matrices.

A matrix is cut into blocks of `(rows, columns)`, and a 2-D scale has an element for each block. None is the whole axis,
and the last block may be smaller than the others. So `(1, None)` is per row, `(128, 128)` block-wise and `(1, 32)` MX.
"""

import math
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes import FLOAT32, FORMATS, numpy_dtype
from conformance.specs.contract import Array, Constant, DType, Index, Operand, Parameter, spec
from conformance.specs.notation import difference, may_round, returned, unspecified

Block = tuple[int | None, int | None]
Scale = Annotated[NDArray[Any], Operand(parameter=True, differentiable=False)]


def block_counts(block: Block, shape: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(-(-length // size) if size else 1 for size, length in zip(block, shape, strict=True))


def for_each_element(per_block: Array, block: Block, shape: tuple[int, ...]) -> Array:
    """A matrix of `shape`, in which each element has its block's value."""
    if per_block.shape != (wanted := block_counts(block, shape)):
        raise ValueError(f"a matrix {shape} in blocks of {tuple(block)} needs a scale {wanted}, not {per_block.shape}")
    for axis, (size, length) in enumerate(zip(block, shape, strict=True)):
        per_block = np.take(per_block, np.arange(length) // (size or length or 1), axis)
    return per_block


def block_peaks(x: Array, block: Block) -> Array:
    """The largest magnitude in each block, or 0 in an empty one."""
    down, across = block_counts(block, x.shape)
    rows, columns = (max(min(size or length, length), 1) for size, length in zip(block, x.shape, strict=True))
    padded = np.pad(np.abs(x), [(0, down * rows - x.shape[0]), (0, across * columns - x.shape[1])])
    return padded.reshape(down, rows, across, columns).max((1, 3))


@spec(differentiable=False, added=True, dtype_attribute="to")
def quantize(x: Array, *, to: DType, block: Block = (None, None), power_of_two: bool = False) -> tuple[Array, Array]:
    """`(q, scale)`, where `to` is a float8, float4 or int8, and the scale is float32.

    A block's scale is its largest magnitude over the largest value of `to`, raised to a power of two if asked. Within
    2^-16 of one, where a rounded logarithm may fall on either side, that power and the next are both right.
    q is `x / scale` rounded to nearest, and is judged against the scale that was returned. A block of zeros gives q = 0
    and any finite scale from 0 up. q is unspecified where the scale is NaN, inf, or too small for a normal float32.
    """
    if to != "int8" and FORMATS[to].kind != "small":
        raise ValueError(f"to must be a float8, a float4 or int8, but is {to}")
    peak = block_peaks(x, block)
    scale = peak / (127 if to == "int8" else FORMATS[to].largest)
    undefined = (peak != 0) & ~(np.isfinite(scale) & (scale >= FLOAT32.min_normal))
    if power_of_two:
        lower, upper = (np.exp2(np.ceil(np.log2(scale * nudge))) for nudge in (1 - 2.0**-16, 1 + 2.0**-16))
        scale = np.where(returned(1, lower) > lower * 2**0.5, upper, lower)
    used = returned(1, scale)
    scale = np.where((peak == 0) & (used >= 0) & np.isfinite(used), used, scale)
    q = x / for_each_element(np.where(peak == 0, 1, used), block, x.shape)
    q = (np.rint(q) if to == "int8" else q).astype(numpy_dtype(to))
    return unspecified(q, for_each_element(undefined, block, x.shape)), scale.astype(np.float32)


@spec(differentiable=False, added=True, also_called=("scaled_mm",), largest_array=lambda a, b, *_, **__: a[0] * b[0])
def scaled_matmul(
    a: Array,
    b: Array,
    scale_a: Constant,
    scale_b: Constant,
    bias: Constant | None = None,
    *,
    block_a: Block = (None, None),
    block_b: Block = (None, None),
    to: DType = "bfloat16",
) -> Array:
    """`(a * scale_a) @ (b * scale_b).T + bias`, rounded to the dtype `to`.

    a is `(M, K)` and b is `(N, K)`, each in a float8, float4 or int8. The scales may have any float dtype, such as
    float8_e8m0fnu for MX. The bias is `(N,)` and is not scaled. Each 128 float8 products may be summed in 13 bits.
    """
    y = (a * for_each_element(scale_a, block_a, a.shape)) @ (b * for_each_element(scale_b, block_b, b.shape)).T
    return (y if bias is None else y + bias).astype(numpy_dtype(to))


@spec(
    added=True,
    index_range=lambda x: (0, 256),
    largest_array=lambda x, W, *_, **__: W[0] * max(x[-1], math.prod(x[:-1])),
)
def quantized_linear(
    x: Array,
    W: Index,
    scales: Scale,
    zeros: Index | None = None,
    b: Parameter | None = None,
    *,
    group: int,
    bits: int = 4,
) -> Array:
    """`x @ ((W - zeros) * scales).T + b`, where `bits` is 2, 4 or 8.

    W is uint8 `(out, in * bits / 8)`, and each byte holds its first weight in its lowest bits. scales and zeros are
    `(out, in / group)`. zeros is not packed, is uint8 in the built-in cases, and defaults to `2 ** (bits - 1)`.
    The weights may be rounded to x's dtype. Only x and b have gradients.
    """
    levels = np.stack([(W >> low) & (2**bits - 1) for low in range(0, 8, bits)], -1).reshape(*scales.shape, group)
    weights = difference(levels, 2 ** (bits - 1) if zeros is None else zeros[..., None]) * scales[..., None]
    y = x @ may_round(weights.reshape(len(W), x.shape[-1]), x.dtype).T
    return y if b is None else y + b
