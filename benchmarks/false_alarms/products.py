"""Matrix products and convolutions: other orders, split operands, folded constants and fast algorithms."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from benchmarks.false_alarms.problems import F32, Kernel, Problem, Source
from benchmarks.false_alarms.sums import ADDERS, EPS, Array, in_each_order, in_turn, one_pass

# Where Winograd's F(m, 3) evaluates its polynomials, besides infinity.
POINTS = {2: [0, 1, -1], 4: [0, 1, -1, 2, -2], 6: [0, 1, -1, 2, -2, 0.5, -0.5]}


def linear(add: Callable[[Array], Array], x: Array, W: Array, b: Array) -> Array:
    return add(x[:, None] * W) + b


def bias_first(x: Array, W: Array, b: Array, depth: int = 1) -> Array:
    """The accumulator starts at the bias, and takes `depth` products at a time."""
    terms = (x[:, None] * W).reshape(len(x), len(W), -1, depth).sum(-1)
    terms[..., 0] += b
    return in_turn(terms)


def three_tf32(x: Array, W: Array, b: Array) -> Array:
    def shortened(a: Array) -> Array:
        return ((a.view(np.uint32) + 0x1000) & 0xFFFFE000).view(F32)

    x_high, W_high = shortened(x), shortened(W)
    return shortened(x - x_high) @ W_high.T + x_high @ shortened(W - W_high).T + x_high @ W_high.T + b


def strassen(x: Array, W: Array, bias: Array) -> Array:
    (a, b, c, d), (e, f, g, h) = ([q for half in np.vsplit(m, 2) for q in np.hsplit(half, 2)] for m in (x, W.T))
    p, q, r, s = (a + d) @ (e + h), (c + d) @ e, a @ (f - h), d @ (g - e)
    t, u, v = (a + b) @ h, (c - a) @ (e + f), (b - d) @ (g + h)
    return np.block([[p + s - t + v, r + t], [q + s, p - q + r + u]]) + bias


def dequantized(x: Array, codes: Array, zero: Array, scale: Array) -> Array:
    return x @ ((codes - zero[:, None]) * scale[:, None]).T


def zero_point_folded(x: Array, codes: Array, zero: Array, scale: Array) -> Array:
    return (x @ codes.T - x.sum(-1, keepdims=True) * zero) * scale


def normed_linear(x: Array, gamma: Array, W: Array) -> Array:
    return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5) * gamma @ W.T


def norm_folded(x: Array, gamma: Array, W: Array) -> Array:
    return (x @ (W * gamma).T - x.mean(-1)[:, None] * (W @ gamma)) / np.sqrt(x.var(-1) + EPS)[:, None]


def norm_in_prologue(x: Array, gamma: Array, W: Array) -> Array:
    mean, var = one_pass(x)
    return (x - mean[:, None]) @ (W * gamma).T / np.sqrt(var + EPS)[:, None]


def winograd(x: Array, W: Array, m: int) -> Array:
    def powers(count: int) -> Array:
        return np.vstack([np.vander(POINTS[m], count, increasing=True), np.eye(count)[-1]])

    B = np.linalg.inv(powers(m + 2)).T
    factors = np.array([np.prod([p - q for q in POINTS[m] if q != p]) for p in POINTS[m]] + [1])[:, None]
    A, G, B = (a.astype(F32) for a in (powers(m).T, powers(3) / factors, np.round(B * factors, 9)))
    tiles = B @ sliding_window_view(x[0], (m + 2, m + 2), (1, 2))[:, ::m, ::m] @ B.T
    y = A @ np.einsum("cijab,ocab->oijab", tiles, G @ W @ G.T, optimize=True) @ A.T
    return y.swapaxes(2, 3).reshape(1, len(W), x.shape[2] - 2, -1)


def by_fft(x: Array, W: Array) -> Array:
    spectrum = (fft.rfft2(x, (16, 16)) * fft.rfft2(W, (16, 16)).conj()).sum(1)
    return fft.irfft2(spectrum)[None, :, : x.shape[2] - 2, : x.shape[3] - 2]


def channels_last(add: Callable[[Array], Array], x: Array, W: Array) -> Array:
    terms = sliding_window_view(x, (3, 3), (2, 3)) * W[:, :, None, None]
    return add(np.moveaxis(terms, 1, -1).reshape(len(W), *terms.shape[2:4], -1))[None]


def tap_by_tap(x: Array, W: Array) -> Array:
    windows = sliding_window_view(x[0], (3, 3), (1, 2))
    return sum(np.tensordot(W[..., i, j], windows[..., i, j], 1) for i, j in np.ndindex(3, 3))[None]


def layer(source: Source, n: int, rows: int = 8, columns: int = 20, bias: float = 1) -> list[Array]:
    return [source.data(rows, n), source.matrix(columns, n), bias * source.normal(columns)]


def quantized(source: Source, n: int) -> list[Array]:
    codes = np.clip(np.rint(8 + 2.5 * source.normal(64, n)), 0, 15)
    return [source.data(4, n), codes, np.full(64, 8.0), source.rng.uniform(0.01, 0.02, 64)]


def normed(source: Source, n: int) -> list[Array]:
    return [source.data(4, n), 1 + source.normal(n) / 10, source.matrix(64, n)]


def image(source: Source, channels: int) -> list[Array]:
    return [source.data(1, channels, 14 * 14).reshape(1, channels, 14, 14), source.matrix(4, channels, 3, 3)]


_BIASED = [Kernel("bias_first", bias_first), Kernel("bias_first_16_deep", partial(bias_first, depth=16))]
_ORDERED = [*in_each_order(linear), *_BIASED, Kernel("3xtf32", three_tf32)]
_FOLDED = [Kernel("folded", norm_folded), Kernel("prologue", norm_in_prologue)]
_ZERO_POINT = [Kernel("folded", zero_point_folded)]
_CONVOLUTIONS = [
    *(Kernel(f"winograd_{m}", partial(winograd, m=m), ("winograd",)) for m in POINTS),
    *(Kernel(f"winograd_{m}_undeclared", partial(winograd, m=m)) for m in POINTS),
    Kernel("fft", by_fft, ("winograd",)),
    Kernel("tap_by_tap", tap_by_tap),
    Kernel("channels_last", partial(channels_last, in_turn)),
    Kernel("channels_last_4_lanes", partial(channels_last, ADDERS["4_lanes"])),
]

PROBLEMS = [
    Problem("linear", "linear", layer, (32, 336, 4096), [*_ORDERED, Kernel("strassen", strassen)]),
    Problem("dot", "linear", partial(layer, rows=1, columns=1), (64, 2**17), _ORDERED),
    Problem("large_bias", "linear", partial(layer, rows=1, columns=256, bias=1000), (1024,), _BIASED),
    Problem("zero_point", dequantized, quantized, (128, 4096), _ZERO_POINT, has_weights=False),
    Problem("normed_linear", normed_linear, normed, (64, 2048), _FOLDED),
    Problem("convolution", "convolution_2d", image, (4, 64), _CONVOLUTIONS),
]
