"""torch's CPU ops and autograd, against the specs and against formulas as a user would write them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from benchmarks.false_alarms.problems import EVERY_DTYPE, Kernel, Problem, Source
from benchmarks.false_alarms.sums import Array
from conformance.specs import SPECS


def run(function: Callable[..., Tensor], order: int, *arrays: Array) -> list[Array]:
    tensors = [torch.tensor(a.astype(np.float32)).to(getattr(torch, a.dtype.name)).requires_grad_() for a in arrays]
    xs = tensors[order and 1 + (order - 1) * (len(tensors) // 2) :]
    results = [function(*xs)]
    if order:
        results = torch.autograd.grad(results, xs, tensors[0], create_graph=order == 2)
    if order == 2:
        total = sum((g * gg).sum() for g, gg in zip(results, tensors[1:], strict=False))
        results = torch.autograd.grad(total, [*xs, tensors[0]], materialize_grads=True)
    return [y.detach().float().numpy() for y in results]


def mlp(x: Array, up: Array, down: Array) -> Array:
    return x + np.maximum(x @ up.T, 0) @ down.T


def torch_mlp(x: Tensor, up: Tensor, down: Tensor) -> Tensor:
    return torch.addmm(x, (x @ up.T).relu(), down.T)


def gru(x: Array, h: Array, W: Array, U: Array) -> Array:
    for _ in range(3):
        (xr, xz, xn), (hr, hz, hn) = np.split(x @ W.T, 3, -1), np.split(h @ U.T, 3, -1)
        r, z = 1 / (1 + np.exp(-(xr + hr))), 1 / (1 + np.exp(-(xz + hz)))
        h = (1 - z) * np.tanh(xn + r * hn) + z * h
    return h


def torch_gru(x: Tensor, h: Tensor, W: Tensor, U: Tensor) -> Tensor:
    for _ in range(3):
        h = torch.gru_cell(x, h, W, U)
    return h


def residual_block(x: Array, first: Array, second: Array) -> Array:
    convolve = partial(SPECS["convolution_2d"].forward_expected, pad=1)
    return (x + convolve(np.maximum(convolve(x, first), 0), second)).mean((2, 3))


def torch_residual_block(x: Tensor, first: Tensor, second: Tensor) -> Tensor:
    convolve = partial(functional.conv2d, padding=1)
    return (x + convolve(convolve(x, first).relu(), second)).mean((2, 3))


def squared_error(x: Array, target: Array) -> Array:
    return np.mean((x - target) ** 2)


def cross_entropy(x: Array) -> Array:
    """Row i has the label i."""
    return SPECS["softmax_cross_entropy"].forward_expected(x, np.arange(len(x)))


def torch_cross_entropy(x: Tensor) -> Tensor:
    return functional.cross_entropy(x, torch.arange(len(x)))


def cosine(a: Array, b: Array) -> Array:
    return (a * b).sum(-1) / np.sqrt((a * a).sum(-1) * (b * b).sum(-1) + 1e-16)


def torch_cosine(a: Tensor, b: Tensor) -> Tensor:
    return (a * b).sum(-1) * ((a * a).sum(-1) * (b * b).sum(-1) + 1e-16).rsqrt()


def pooled(x: Array, W: Array) -> Array:
    """Equal rows tie in the maximum."""
    return (x @ W.T).max(0)


def eager_rms_norm(x: Tensor, gamma: Tensor) -> Tensor:
    return x * (x.square().mean(-1, keepdim=True) + 1e-5).rsqrt() * gamma


def eager_softmax(x: Tensor) -> Tensor:
    weights = (x - x.amax(-1, keepdim=True).detach()).exp()
    return weights / weights.sum(-1, keepdim=True)


def row(s: Source, n: int) -> list[Array]:
    return [s.data(1, n)]


def affine(s: Source, n: int, *shape: int) -> list[Array]:
    return [s.data(*shape), 1 + s.normal(n) / 10, s.normal(n) / 10]


def problems(
    name: str, formula: Any, function: Callable[..., Tensor], inputs: Any, n: int, orders: int, **options: Any
) -> list[Problem]:
    """One for the outputs and one for each derivative up to `orders`, at the lengths n and 4n."""
    dtypes, made = options.pop("dtypes", ("float32", "bfloat16")), []
    for order in range(orders + 1):
        # torch rounds to the storage dtype between its kernels.
        kernels = [Kernel("torch", partial(run, function, order), ("stepwise",), takes_stored=True)]
        title = f"torch_{name}{('', '_backward', '_double_backward')[order]}"
        made.append(Problem(title, formula, inputs, (n, 4 * n), kernels, dtypes, order=order, **options))
    return made


_unweighted = partial(problems, has_weights=False)

PROBLEMS = [
    *problems("mlp", mlp, torch_mlp, lambda s, n: [s.data(1, n), s.matrix(2 * n, n), s.matrix(n, 2 * n)], 128, 1),
    *_unweighted(
        "gru", gru, torch_gru, lambda s, n: [s.data(2, n), s.normal(2, n), *s.matrix(6 * n, n).reshape(2, -1, n)], 48, 1
    ),
    *_unweighted(
        "residual_block",
        residual_block,
        torch_residual_block,
        lambda s, n: [s.data(1, n, 12, 12), s.matrix(n, n, 3, 3), s.matrix(n, n, 3, 3)],
        8,
        1,
    ),
    *_unweighted("pooled", pooled, lambda x, W: (x @ W.T).amax(0), lambda s, n: [s.data(6, n), s.matrix(8, n)], 64, 1),
    *problems("loss", squared_error, functional.mse_loss, lambda s, n: [s.data(n), s.weights(n)], 50000, 0),
    *problems("cosine", cosine, torch_cosine, lambda s, n: [s.data(1, n), s.weights(1, n)], 768, 2),
    *_unweighted("softmax", "softmax", eager_softmax, row, 4096, 2, dtypes=EVERY_DTYPE),
    *_unweighted("cross_entropy", cross_entropy, torch_cross_entropy, lambda s, n: [s.data(8, n)], 1000, 1),
    *problems(
        "linear", "linear", functional.linear, lambda s, n: [s.data(16, n).T, s.matrix(12, 16), s.normal(12)], 1024, 1
    ),
    *_unweighted("log_softmax", "log_softmax", lambda x: x.log_softmax(-1), row, 32000, 1),
    *_unweighted("rms_norm", "rms_normalization", eager_rms_norm, lambda s, n: affine(s, n, 1, n)[:2], 4096, 2),
    *_unweighted(
        "layer_norm",
        "layer_normalization",
        lambda x, *parameters: functional.layer_norm(x, x.shape[1:], *parameters),
        lambda s, n: affine(s, n, 4, n),
        1024,
        2,
    ),
    *problems(
        "batch_norm",
        "batch_normalization",
        lambda x, *parameters: functional.batch_norm(x, None, None, *parameters, training=True),
        lambda s, n: affine(s, 3, 4, 3, n),
        784,
        1,
    ),
    *problems(
        "attention",
        "attention",
        functional.scaled_dot_product_attention,
        lambda s, n: [s.normal(1, 1, 40, 32), s.data(1, 1, n, 32), s.weights(1, 1, n, 32)],
        128,
        1,
    ),
]
