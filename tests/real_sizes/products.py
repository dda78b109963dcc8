"""Long matrix products, right and wrong, and the four places where a model has one.

A product takes `a` of shape (M, K) and `b` of shape (K, N), and returns float32. `problem` wraps it into an op.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np
from ml_dtypes import bfloat16
from numpy.lib.stride_tricks import sliding_window_view

LENGTHS = (1024, 4096, 16384)
ROWS = 32


def through(dtype, a):
    """`a` rounded to `dtype`, in float32."""
    return a.astype(dtype).astype(np.float32)


def to_tf32(a, *, truncate=False):
    """Keep 10 bits of the fraction. A tie goes away from zero, as in CUDA's conversion."""
    bits = np.ascontiguousarray(a, np.float32).view(np.uint32)
    return ((bits if truncate else bits + 0x1000) & 0xFFFFE000).view(np.float32)


def toward_zero(exact):
    nearest = exact.astype(np.float32)
    return np.where(abs(nearest) > abs(exact), np.nextafter(nearest, np.float32(0)), nearest)


def blas(a, b):
    return a @ b


def in_lanes(a, b, lanes=8):
    """Term k goes to accumulator `k % lanes`, as in a SIMD loop."""
    totals = np.zeros((lanes, len(a), b.shape[1]), np.float32)
    for left, right in zip(a.T.reshape(-1, lanes, len(a), 1), b.reshape(-1, lanes, 1, b.shape[1]), strict=True):
        totals += left * right
    return totals.sum(0)


def one_at_a_time(a, b):
    return in_lanes(a, b, 1)


def matrix_unit(a, b, depth):
    """Add `depth` products to the total in float64, which stands for exactly, then truncate the total to float32."""
    a, b = a.astype(np.float64), b.astype(np.float64)
    total = np.zeros((len(a), b.shape[1]), np.float32)
    for k in range(0, len(b), depth):
        total = toward_zero(total + a[:, k : k + depth] @ b[k : k + depth])
    return total


def tf32(a, b, *, truncate=False, product=blas):
    return product(to_tf32(a, truncate=truncate), to_tf32(b, truncate=truncate))


def bfloat16_operands(a, b):
    return through(bfloat16, a) @ through(bfloat16, b)


def lost_term(a, b):
    return a[:, :-1] @ b[:-1]


def slightly_high(a, b):
    return a @ b * np.float32(1.001)


def split_k_through_float16(a, b, splits=4):
    parts = zip(np.split(a, splits, 1), np.split(b, splits), strict=True)
    return sum(through(np.float16, left @ right) for left, right in parts)


@dataclass(frozen=True)
class Kernel:
    """A product, the precision that it declares, and the dtype of its tensors."""

    product: Callable
    precision: str = "fused"
    dtype: type = np.float32


PLAIN = {"blas": Kernel(blas), "one_at_a_time": Kernel(one_at_a_time), "in_lanes": Kernel(in_lanes)}

RIGHT = PLAIN | {"tf32_rounded": Kernel(tf32, "tf32"), "tf32_truncated": Kernel(partial(tf32, truncate=True), "tf32")}
for depth in (8, 16):
    unit = partial(matrix_unit, depth=depth)
    RIGHT |= {
        f"truncating_{depth}_float32": Kernel(unit),
        f"truncating_{depth}_tf32": Kernel(partial(tf32, product=unit), "tf32"),
        f"truncating_{depth}_float16": Kernel(unit, dtype=np.float16),
        f"truncating_{depth}_bfloat16": Kernel(unit, dtype=bfloat16),
    }

WRONG = {
    "undeclared_tf32": Kernel(tf32),
    "bfloat16_operands": Kernel(bfloat16_operands),
    "bfloat16_for_tf32": Kernel(bfloat16_operands, "tf32"),
    "lost_term": Kernel(lost_term),
    "slightly_high": Kernel(slightly_high),
    "split_k_through_float16": Kernel(split_k_through_float16),
}


def _normal(rng, shape):
    return rng.standard_normal(shape)


def _positive(rng, shape):
    return rng.uniform(0, 1, shape)


def _full(value):
    return lambda rng, shape: np.full(shape, value)


def _halves(rng, shape):
    return np.broadcast_to(np.repeat([0.1, -0.0999], shape[1] // 2), shape)


def _alternating(rng, shape):
    return np.broadcast_to(np.tile([0.1, -0.0999], shape[1] // 2), shape)


# How to draw `a`, and how to draw the op's input x, from which `b` comes.
DATA = {
    "normal": (_normal, _normal),
    "positive": (_positive, _positive),
    "constant": (_full(0.1), _full(0.7)),
    "constant_on_relu": (_full(0.1), lambda rng, shape: np.maximum(_normal(rng, shape), 0)),
}

# With x all ones, each row of `a` lists the terms of a sum. In these orders, rounding errors do not cancel.
ORDERED = {
    "sorted": (lambda rng, shape: np.sort(_normal(rng, shape)), _full(1.0)),
    "halves": (_halves, _full(1.0)),
    "alternating": (_alternating, _full(1.0)),
}


@dataclass(frozen=True)
class Problem:
    """The arguments of `assert_conforms`."""

    op: str
    result: object
    inputs: tuple
    options: dict = field(default_factory=dict)


def _columns(x, size):
    """im2col: a row for each channel and tap, and a column for each image and position."""
    windows = sliding_window_view(x, (size, size), (2, 3))
    return windows.transpose(1, 4, 5, 0, 2, 3).reshape(x.shape[1] * size * size, -1)


def _linear(product, W, draw_x, draw_weights):
    x = draw_x((48, W.shape[1]))
    return Problem("linear", product(W, x.T).T, (x, W))


def _linear_weight_gradient(product, a, draw_x, draw_weights):
    x, W, gy = draw_x((a.shape[1], 48)), draw_weights((ROWS, 48)), a.T
    gx = (gy.astype(np.float32) @ W.astype(np.float32)).astype(x.dtype)
    return Problem("linear", (gx, product(a, x)), (x, W), {"grad_outputs": gy})


def _convolution(product, a, draw_x, draw_weights):
    W = a.reshape(ROWS, -1, 2, 2)
    x = draw_x((1, W.shape[1], 7, 9))
    return Problem("convolution_2d", product(a, _columns(x, 2)).reshape(1, ROWS, 6, 8), (x, W))


def _convolution_weight_gradient(product, a, draw_x, draw_weights):
    gy = a.reshape(ROWS, -1, 16, 16).swapaxes(0, 1)
    x, W = draw_x((len(gy), 5, 18, 18)), draw_weights((ROWS, 5, 3, 3))
    taps = np.tensordot(gy.astype(np.float32), W.astype(np.float32), (1, 0))
    gx = np.zeros(x.shape, np.float32)
    for i, j in np.ndindex(3, 3):
        gx[:, :, i : i + 16, j : j + 16] += np.moveaxis(taps[..., i, j], 3, 1)
    gW = product(a, _columns(x, 3).T).reshape(W.shape)
    return Problem("convolution_2d", (gx.astype(x.dtype), gW), (x, W), {"grad_outputs": gy})


PLACES = {
    "linear": _linear,
    "linear_weight_gradient": _linear_weight_gradient,
    "convolution": _convolution,
    "convolution_weight_gradient": _convolution_weight_gradient,
}


def problem(place, kernel, length, data="normal", seed=0):
    """An op whose sums of `length` terms come from `kernel`. The short sums of an input's gradient come from BLAS."""
    rng, (draw_a, draw_x) = np.random.default_rng(seed), (DATA | ORDERED)[data]

    def stored(draw, shape):
        return draw(rng, shape).astype(kernel.dtype)

    def product(a, b):
        return kernel.product(a.astype(np.float32), b.astype(np.float32)).astype(kernel.dtype)

    made = PLACES[place](product, stored(draw_a, (ROWS, length)), partial(stored, draw_x), partial(stored, _normal))
    return Problem(made.op, made.result, made.inputs, made.options | {"precision": kernel.precision})
