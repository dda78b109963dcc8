"""For each op that torch has: a function of torch tensors with the op's own signature, and inputs to try it on.

`PEERS[op].function(*tensors, **sample.attrs)` takes the inputs in operand order, with None for an absent one.
Float inputs are float64 and have no ties or kinks. Where torch lacks an attribute, the function pads or reshapes
around torch's own op. `NO_PEER` lists the released ops that torch does not have.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn import functional as F


@dataclass(frozen=True)
class Sample:
    inputs: tuple[np.ndarray | None, ...]
    attrs: dict[str, Any]


@dataclass(frozen=True)
class Peer:
    function: Callable[..., Any]
    samples: tuple[Sample, ...]


_RANDOM = np.random.default_rng(0)


def normal(*shape):
    return _RANDOM.standard_normal(shape)


def positive(*shape):
    return _RANDOM.uniform(0.5, 2, shape)


def on(*inputs, **attrs):
    """A sample. A tuple stands for normal noise of that shape."""
    return Sample(tuple(normal(*x) if isinstance(x, tuple) else x for x in inputs), attrs)


def peer(function, *samples):
    return Peer(function, samples)


def _padded(x, before, after, value=0.0):
    rank = x.ndim - 2
    pairs = zip(np.broadcast_to(before, rank)[::-1], np.broadcast_to(after, rank)[::-1], strict=True)
    return F.pad(x, [int(width) for pair in pairs for width in pair], value=value)


def _convolution(x, W, b=None, *, stride=1, pad=0, pad_end=None, dilate=1, groups=1, cover_all=False):
    if pad_end is not None or cover_all:
        x, pad = _padded(x, pad, np.add(pad if pad_end is None else pad_end, cover_all * np.subtract(stride, 1))), 0
    return (F.conv1d, F.conv2d, F.conv3d)[x.ndim - 3](x, W, b, stride, pad, dilate, groups)


def _deconvolution(x, W, b=None, *, stride=1, pad=0, dilate=1, groups=1, outsize=None):
    size = np.multiply(stride, np.subtract(x.shape[2:], 1)) + np.multiply(dilate, np.subtract(W.shape[2:], 1)) + 1
    extra = 0 if outsize is None else (np.add(outsize, np.multiply(pad, 2)) - size).tolist()
    transposed = (F.conv_transpose1d, F.conv_transpose2d, F.conv_transpose3d)[x.ndim - 3]
    return transposed(x, W, b, stride, pad, extra, groups, dilate)


def _max_pooling(x, *, ksize, stride=None, pad=0, dilate=1, ceil_mode=False, return_indices=False):
    return F.max_pool2d(x, ksize, stride, pad, dilate, ceil_mode=ceil_mode, return_indices=return_indices)


def _average_pooling(x, *, ksize, stride=None, pad=0, ceil_mode=False, count_pad=True):
    return F.avg_pool2d(x, ksize, stride, pad, ceil_mode, count_pad)


def _batch_normalization(x, gamma, beta, *, eps=1e-5, return_statistics=False):
    y = F.batch_norm(x, None, None, gamma, beta, training=True, eps=eps)
    var, mean = torch.var_mean(x.detach(), [0, *range(2, x.ndim)], correction=0)
    return (y, mean, var) if return_statistics else y


def _fixed_batch_normalization(x, gamma, beta, mean, var, *, eps=1e-5):
    """torch does not differentiate by the statistics, so they are folded into the scale and the offset."""
    scale = gamma * torch.rsqrt(var + eps)
    return F.batch_norm(x, torch.zeros_like(mean), torch.ones_like(var) / 2, scale, beta - mean * scale, eps=0.5)


def _lstm(c_prev, x):
    """torch's cell orders its gates i, f, a, o in four blocks, and an identity matrix hands them through."""
    gates = torch.cat([x[:, k::4] for k in (1, 2, 0, 3)], 1)
    weights = torch.eye(x.shape[1], dtype=x.dtype), torch.zeros(x.shape[1], c_prev.shape[1], dtype=x.dtype)
    h, c = torch.lstm_cell(gates, (torch.zeros_like(c_prev[: len(x)]), c_prev[: len(x)]), *weights)
    return torch.cat([c, c_prev[len(x) :]]), h


def _attention(q, k, v, mask=None, *, scale=None, causal=False, align_end=False, window=None, softcap=None):
    queries, keys = q.shape[2], k.shape[2]
    if causal and (align_end or mask is not None or window or softcap):
        hidden, last = torch.full((queries, keys), -torch.inf, dtype=q.dtype), align_end * (keys - queries)
        band = hidden.triu(last + 1) + (hidden.tril(last - window) if window else 0)
        mask, causal = band if mask is None else mask + band, False
    if softcap:  # the capped scores go in as the mask, beside queries of 0
        scores = q @ k.repeat_interleave(q.shape[1] // k.shape[1], 1).mT * (scale or q.shape[3] ** -0.5)
        q, mask = torch.zeros_like(q), softcap * torch.tanh(scores / softcap) + (0 if mask is None else mask)
    with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH):  # the only one with a second derivative
        return F.scaled_dot_product_attention(q, k, v, mask, is_causal=causal, scale=scale, enable_gqa=True)


def _varlen_attention(q, k, v, q_offsets, k_offsets, *, causal=False, window=None, **attrs):
    """As one long sequence, with a mask that keeps each query to its own keys."""
    own, other = (torch.repeat_interleave(offsets.diff()) for offsets in (q_offsets, k_offsets))
    age = (torch.arange(len(q)) - q_offsets[own + 1])[:, None] - (torch.arange(len(k)) - k_offsets[other + 1])
    seen = (own[:, None] == other) & ((age >= 0) & (age < (window or len(k))) if causal else True)
    mask = torch.where(seen, 0, -torch.inf).to(q.dtype)
    return _attention(*(x.transpose(0, 1)[None] for x in (q, k, v)), mask, **attrs)[0].transpose(0, 1)


def _paged_attention(q, k_cache, v_cache, tables, lengths, *, window=None, **attrs):
    """As a padded batch, with a mask."""
    k, v = (cache[tables].flatten(1, 2).transpose(1, 2) for cache in (k_cache, v_cache))
    age = lengths[:, None] - 1 - torch.arange(k.shape[2])
    mask = torch.where((age >= 0) & (age < (window or k.shape[2])), 0, -torch.inf).to(q.dtype)
    return _attention(q[:, :, None], k, v, mask[:, None, None], **attrs)[:, :, 0]


def _adamw(p, g, m, v, *, step, **settings):
    p, m, v = p.clone(), m.clone(), v.clone()
    p.grad = g
    optimizer = torch.optim.AdamW([p], **settings)
    optimizer.state[p] = {"step": torch.tensor(step - 1.0), "exp_avg": m, "exp_avg_sq": v}
    optimizer.step()
    return p, m, v


def _rotary_embedding(x, cos, sin, *, interleaved=False):
    """As a product of complex numbers."""
    wide = torch.promote_types(x.dtype, torch.float32)
    a, b = (x[..., 0::2], x[..., 1::2]) if interleaved else x.chunk(2, -1)
    z = torch.complex(a.to(wide), b.to(wide)) * torch.complex(cos.to(wide), sin.to(wide))
    return (torch.view_as_real(z).flatten(-2) if interleaved else torch.cat([z.real, z.imag], -1)).to(x.dtype)


def _route_experts(logits, k, renormalize=True):
    weights, experts = torch.topk(F.softmax(logits, -1), k)
    return F.normalize(weights, 1, -1) if renormalize else weights, experts


def _box_regression_loss(pred, target, labels, *, sigma=1.0):
    loss = F.smooth_l1_loss(pred[labels > 0], target[labels > 0], reduction="sum", beta=sigma**-2)
    return loss / (labels >= 0).sum()


def _reduction(function):
    def reduced(x, *, axis=None, keepdims=False):
        return function(x, tuple(range(x.ndim)) if axis is None else axis, keepdims)

    return peer(reduced, on((3, 5)), on((3, 4, 5), axis=1), on((3, 4, 5), axis=(0, -1), keepdims=True))


def _unary(function, draw=normal):
    return peer(function, on(draw(3, 7)), on(draw()))


def _binary(function, draw=normal):
    return peer(function, on(draw(3, 5), (3, 5)), on(draw(2, 1, 5), (3, 1)), on(draw(), (4,)))


PEERS: dict[str, Peer] = {
    "copy": peer(lambda x, dst: x.clone(), on((3, 4), dst="@numpy")),
    "add": peer(lambda *xs: sum(xs[1:], xs[0].clone()), on((3, 4)), on((3, 4), (4,)), on((2, 1, 4), (3, 1), (), (4,))),
    "linear": peer(F.linear, on((3, 7), (5, 7), (5,)), on((2, 3, 7), (5, 7), None), on((7,), (5, 7), (5,))),
    "convolution_2d": peer(
        _convolution,
        on((2, 3, 6, 7), (4, 3, 3, 2), (4,), pad=1),
        on((2, 4, 9, 8), (6, 2, 2, 3), None, stride=(2, 1), pad=(1, 2), dilate=(1, 2), groups=2),
        on((1, 2, 7, 6), (3, 2, 3, 2), (3,), stride=3, pad=(0, 1), pad_end=(2, 0), cover_all=True),
    ),
    "convolution_nd": peer(
        _convolution,
        on((2, 3, 9), (4, 3, 3), (4,), stride=2, pad=1),
        on((1, 2, 4, 5, 6), (4, 1, 2, 3, 2), (4,), stride=(1, 2, 1), pad=(1, 0, 1), dilate=(1, 1, 2), groups=2),
    ),
    "deconvolution_2d": peer(
        _deconvolution,
        on((2, 3, 4, 5), (3, 4, 3, 2), (4,)),
        on((2, 4, 3, 4), (4, 3, 2, 3), None, stride=(2, 1), pad=(1, 2), dilate=(1, 2), groups=2),
        on((1, 2, 3, 4), (2, 3, 3, 2), (3,), stride=3, pad=1, outsize=(9, 10)),
    ),
    "deconvolution_nd": peer(
        _deconvolution,
        on((2, 3, 5), (3, 4, 3), (4,), stride=2, pad=1),
        on((1, 2, 2, 3, 4), (2, 2, 2, 3, 2), (4,), stride=(1, 2, 1), pad=(0, 1, 1), groups=2),
    ),
    "max_pooling_2d": peer(
        _max_pooling,
        on((2, 3, 6, 7), ksize=2),
        on((2, 2, 7, 8), ksize=(3, 2), stride=(2, 1), pad=1, dilate=(1, 2), return_indices=True),
        on((1, 2, 5, 8), ksize=(2, 3), stride=2, pad=1, ceil_mode=True, return_indices=True),
    ),
    "average_pooling_2d": peer(
        _average_pooling,
        on((2, 3, 6, 7), ksize=2),
        on((1, 2, 5, 8), ksize=(2, 3), stride=2, pad=1, ceil_mode=True),
        on((2, 2, 7, 8), ksize=3, stride=(2, 1), pad=1, ceil_mode=True, count_pad=False),
    ),
    "relu": _unary(F.relu),
    "leaky_relu": peer(lambda x, slope=0.2: F.leaky_relu(x, slope), on((3, 7)), on((3, 7), slope=-0.3)),
    "tanh": _unary(torch.tanh),
    "sigmoid": _unary(torch.sigmoid),
    "local_response_normalization": peer(
        lambda x, n=5, k=2.0, alpha=1e-4, beta=0.75: F.local_response_norm(x, n, alpha * n, beta, k),
        on((2, 7, 3, 2), alpha=0.3),
        on((2, 4, 3), n=3, k=1.0, alpha=0.5, beta=0.6),
    ),
    "batch_normalization": peer(
        _batch_normalization, on((9, 3), (3,), (3,)), on((3, 2, 2, 4), (2,), (2,), eps=0.1, return_statistics=True)
    ),
    "fixed_batch_normalization": peer(
        _fixed_batch_normalization, on((3, 4, 2, 5), (4,), (4,), (4,), positive(4), eps=0.1)
    ),
    "dropout": peer(
        lambda x, mask, ratio=0.5: torch.ops.aten.native_dropout_backward(x, mask, 1 / (1 - ratio)),
        on((3, 7), normal(3, 7) > 0, ratio=0.3),
    ),
    "concat": peer(lambda *xs, axis=0: torch.cat(xs, axis), on((2, 3), (1, 3)), on((2, 3), (2, 0), (2, 2), axis=-1)),
    "split_axis": peer(
        lambda x, sections, axis=0: torch.tensor_split(x, sections, axis),
        on((6, 2), sections=3),
        on((2, 7), sections=(2, 2, 5), axis=1),
    ),
    "lstm": peer(_lstm, on((3, 5), (3, 20)), on((4, 2), (2, 8))),
    "subtract": _binary(torch.sub),
    "multiply": _binary(torch.mul),
    "divide": _binary(torch.div),
    "power": _binary(torch.pow, positive),
    "maximum": _binary(torch.maximum),
    "where": peer(torch.where, on(normal(3, 5) > 0, (3, 5), (3, 5)), on(normal(3, 1) > 0, (5,), ())),
    "negative": _unary(torch.neg),
    "absolute": _unary(torch.abs),
    "exp": _unary(torch.exp),
    "log": _unary(torch.log, positive),
    "sqrt": _unary(torch.sqrt, positive),
    "sum": _reduction(torch.sum),
    "mean": _reduction(torch.mean),
    "max": _reduction(torch.amax),
    "logsumexp": _reduction(torch.logsumexp),
    "var": peer(
        lambda x, axis=None, keepdims=False, ddof=0: torch.var(x, axis, correction=ddof, keepdim=keepdims),
        on((3, 5)),
        on((3, 4, 5), axis=(0, 2), keepdims=True, ddof=1),
    ),
    "argmax": peer(lambda x, axis=-1: torch.argmax(x, axis), on((3, 5)), on((3, 4, 5), axis=0)),
    "cumsum": peer(lambda x, axis=-1: torch.cumsum(x, axis), on((3, 5)), on((3, 4, 5), axis=1)),
    "matmul": peer(
        torch.matmul,
        on((3, 4), (4, 5)),
        on((2, 1, 3, 4), (3, 4, 2)),
        on((4,), (2, 4, 3)),
        on((3, 4), (4,)),
        on((4,), (4,)),
    ),
    "reshape": peer(lambda x, shape: x.reshape(shape), on((3, 4), shape=(2, -1, 3))),
    "transpose": peer(
        lambda x, axes=None: x.permute(axes or tuple(range(x.ndim))[::-1]),
        on((2, 3, 4)),
        on((2, 3, 4), axes=(1, -1, 0)),
    ),
    "broadcast_to": peer(lambda x, shape: x.broadcast_to(shape), on((3, 1), shape=(2, 3, 4))),
    "cast": peer(lambda x, to: x.to(getattr(torch, to)), on((3, 4), to="float64"), on(normal(3, 4) * 5, to="int32")),
    "get_item": peer(
        lambda x, index: x[index],
        on((4, 5, 6), index=(1, slice(None, None, 2), None, slice(1, -1))),
        on((4, 5), index=([0, 2, 2, -1], slice(1, 4))),
    ),
    "softmax": peer(lambda x, axis=-1: F.softmax(x, axis), on((3, 7)), on((3, 4, 5), axis=1)),
    "log_softmax": peer(lambda x, axis=-1: F.log_softmax(x, axis), on((3, 7)), on((3, 4, 5), axis=0)),
    "softmax_cross_entropy": peer(
        lambda x, labels, ignore_label=-1, reduction="mean": F.cross_entropy(
            x, labels, ignore_index=ignore_label, reduction=reduction
        ),
        on((4, 5), np.array([0, -1, 4, 2])),
        on((2, 4, 3), np.array([[0, 1, 3], [2, 2, 1]]), ignore_label=2, reduction="none"),
        on((3, 5), np.array([1, 0, 4]), reduction="sum"),
    ),
    "layer_normalization": peer(
        lambda x, gamma=None, beta=None, axis=-1, eps=1e-5: F.layer_norm(x, x.shape[axis:], gamma, beta, eps),
        on((3, 9), (9,), (9,)),
        on((2, 3, 4), None, None, axis=1, eps=0.1),
    ),
    "rms_normalization": peer(
        lambda x, gamma=None, axis=-1, eps=1e-5: F.rms_norm(x, x.shape[axis:], gamma, eps),
        on((3, 9), (9,)),
        on((2, 3, 4), None, axis=1, eps=0.1),
    ),
    "group_normalization": peer(
        lambda x, gamma=None, beta=None, *, groups, eps=1e-5: F.group_norm(x, groups, gamma, beta, eps),
        on((2, 6, 5), (6,), (6,), groups=3),
        on((2, 4, 2, 3), None, None, groups=2, eps=0.1),
    ),
    "gelu": peer(
        lambda x, approximate=False: F.gelu(x, approximate="tanh" if approximate else "none"),
        on((3, 7)),
        on((3, 7), approximate=True),
    ),
    "silu": _unary(F.silu),
    "softplus": _unary(lambda x: F.softplus(x, threshold=40)),
    "elu": peer(lambda x, alpha=1.0: F.elu(x, alpha), on((3, 7)), on((3, 7), alpha=0.4)),
    "embedding": peer(lambda W, ids: F.embedding(ids, W), on((5, 3), np.array([[0, 4, 4], [2, 4, 0]]))),
    "rotary_embedding": peer(
        _rotary_embedding, on((2, 2, 3, 8), (3, 4), (3, 4)), on((1, 2, 3, 4), (3, 2), (3, 2), interleaved=True)
    ),
    "attention": peer(
        _attention,
        on((2, 2, 3, 4), (2, 2, 5, 4), (2, 2, 5, 6), None),
        on((1, 4, 4, 3), (1, 2, 5, 3), (1, 2, 5, 2), None, causal=True, scale=0.7),
        on((2, 2, 3, 4), (2, 1, 5, 4), (2, 1, 5, 4), (2, 1, 3, 5), causal=True, align_end=True),
    ),
    "box_regression_loss": peer(
        _box_regression_loss,
        on((5, 4), (5, 4), np.array([1, 0, -1, 3, 2])),
        on((3, 4), (3, 4), np.array([1, 1, 0]), sigma=1.5),
    ),
    "nearest_prototype": peer(lambda x, W: torch.cdist(x.double(), W.double()).argmin(1), on((6, 3), (5, 3))),
    "swiglu": peer(lambda gate, up: F.silu(gate) * up, on((3, 7), (3, 7)), on((), ())),
    "add_rms_normalization": peer(
        lambda x, residual, gamma, eps=1e-5: (F.rms_norm(x + residual, gamma.shape, gamma, eps), x + residual),
        on((3, 9), (3, 9), (9,)),
        on((2, 3, 4), (2, 3, 4), (4,), eps=0.1),
    ),
    "adamw": peer(
        _adamw,
        on((3, 7), (3, 7), (3, 7), positive(3, 7), step=1, lr=0.1),
        on((5,), (5,), (5,), positive(5), step=7, lr=0.3, betas=(0.8, 0.95), eps=0.1, weight_decay=0.2),
        on((5,), (5,), (5,), positive(5), step=3000, lr=1e-3, weight_decay=0),
    ),
    "grouped_matmul": peer(
        lambda x, W, offsets: torch.einsum("rk,rmk->rm", x, W.repeat_interleave(offsets.diff(), 0)),
        on((6, 5), (4, 3, 5), np.array([0, 2, 2, 5, 6])),
    ),
    "varlen_attention": peer(
        _varlen_attention,
        on((5, 2, 4), (8, 2, 4), (8, 2, 3), np.array([0, 2, 2, 5]), np.array([0, 3, 4, 8])),
        on((5, 4, 3), (9, 2, 3), (9, 2, 3), *np.array([[0, 3, 5], [0, 5, 9]]), causal=True, window=3, softcap=1.5),
    ),
    "paged_attention": peer(
        _paged_attention,
        on((2, 4, 3), (5, 2, 2, 3), (5, 2, 2, 4), np.array([[3, 0, 4], [3, 1, 2]]), np.array([5, 3]), scale=0.7),
        on((2, 2, 3), (4, 3, 1, 3), (4, 3, 1, 3), *(np.array([[2, 0], [1, 3]]), np.array([6, 2])), window=4, softcap=2),
    ),
    "top_k": peer(lambda x, k: tuple(torch.topk(x, k)), on((3, 7), k=3), on((2, 2, 4), k=4)),
    "route_experts": peer(_route_experts, on((5, 8), k=2), on((3, 6), k=3, renormalize=False)),
}
# Drawn last, so that the samples above keep their data.
_BANDED = (
    on((1, 4, 6, 3), (1, 2, 6, 3), (1, 2, 6, 2), None, causal=True, window=2),
    on((2, 2, 3, 4), (2, 1, 7, 4), (2, 1, 7, 4), (3, 7), causal=True, align_end=True, window=3, softcap=1.5),
)
PEERS["attention"] = peer(_attention, *PEERS["attention"].samples, *_BANDED)

NO_PEER = ("slstm", "paste_regions", "decode_centers", "corners_from_centers", "mask_groups", "weight_update")
