"""PyTorch's own ops. The suffix names a device (`torch:cuda`), asks for `torch.compile` (`torch:compiled`), or both."""

import operator
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from conformance import Unsupported, ran

Sizes = tuple[int, ...]
Axes = int | Sizes | None

VARIANT: str = globals()["VARIANT"]  # what follows the colon, from the loader
_WORDS = VARIANT.split(":")
_COMPILED = "compiled" in _WORDS
_DEVICE = ":".join(word for word in _WORDS if word != "compiled") or "cpu"

ARRAYS = f"torch:{_DEVICE}"
DTYPES = ["float16", "bfloat16", "float32", "float16/float32", "bfloat16/float32", *["float64"] * (_DEVICE != "mps")]
if _DEVICE == "cpu":
    DTYPES += ["float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz", "int8"]

# In half precision these are made of several kernels, or keep an intermediate result in the storage dtype.
_STEPWISE = """
    average_pooling_2d_backward batch_normalization batch_normalization_backward convolution_2d_backward
    convolution_nd_backward deconvolution_2d deconvolution_2d_backward deconvolution_nd deconvolution_nd_backward
    divide_backward dropout_backward embedding_backward fixed_batch_normalization get_item_backward
    group_normalization_backward layer_normalization_backward local_response_normalization
    local_response_normalization_backward logsumexp lstm lstm_backward matmul_backward max_pooling_2d_backward
    multiply_backward power_backward softmax var_backward
"""
_ROUNDED_LOG_SUM = dict.fromkeys(("float16", "bfloat16"), ("stepwise", "unshifted"))
PRECISION: dict[str, Any] = {
    **dict.fromkeys(_STEPWISE.split(), "stepwise"),
    "log_softmax": _ROUNDED_LOG_SUM,
    "softmax_cross_entropy": _ROUNDED_LOG_SUM,
    "logsumexp_backward": "unshifted",
}
if _DEVICE.startswith("cuda"):
    # The products of cuDNN, and some of cuBLAS, are rounded before the bias is added. tanh's gradient rounds y * y.
    PRECISION |= dict.fromkeys(("convolution_2d", "convolution_nd", "linear", "tanh_backward"), "stepwise")
if _DEVICE != "cpu":
    # Only the CPU's kernels are known to round no more than their operands.
    PRECISION |= dict.fromkeys(("attention", "varlen_attention"), "stepwise")

# On a GPU, torch by default trades these for speed. Declaring that would only widen the bounds.
torch.backends.cudnn.allow_tf32 = False
torch.backends.cuda.matmul.allow_fp16_reduced_precision_reduction = False
torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction = False


def _call(op: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    ran(op.__name__)
    try:
        if not _COMPILED:
            return op(*args, **kwargs)
        torch.compiler.reset()
        return torch.compile(lambda: op(*args, **kwargs), fullgraph=True, dynamic=False)()
    except NotImplementedError as error:
        raise Unsupported(str(error).partition("\n")[0]) from None


def _need(condition: object, lack: str) -> None:
    if not condition:
        raise Unsupported(f"torch {lack}")


def _one_dtype(x: Tensor, *parameters: Tensor | None) -> None:
    _need(all(p is None or p.dtype == x.dtype for p in parameters), "needs parameters of the data's dtype here")


def _plain(op: Callable[..., Tensor]) -> Callable[..., Tensor]:
    def function(*inputs: Tensor) -> Tensor:
        return _call(op, *inputs)

    return function


def _reduction(op: Callable[..., Tensor]) -> Callable[..., Tensor]:
    def function(x: Tensor, *, axis: Axes, keepdims: bool) -> Tensor:
        return _call(op, x, _dims(x, axis), keepdims)

    return function


def _dims(x: Tensor, axis: Axes) -> int | Sizes:
    _need(axis != (), "reads an empty list of axes as all of them")
    return (tuple(range(x.ndim)) or 0) if axis is None else axis


subtract, multiply, divide, power = map(_plain, (torch.sub, torch.mul, torch.div, torch.pow))
maximum, where, matmul = map(_plain, (torch.maximum, torch.where, torch.matmul))
negative, absolute, exp, log, sqrt = map(_plain, (torch.neg, torch.abs, torch.exp, torch.log, torch.sqrt))
relu, tanh, sigmoid, silu = map(_plain, (F.relu, torch.tanh, torch.sigmoid, F.silu))
sum, mean, max, logsumexp = map(_reduction, (torch.sum, torch.mean, torch.amax, torch.logsumexp))


def add(*xs: Tensor) -> Tensor:
    _need(len(xs) == 2, "adds two tensors at a time")
    return _call(torch.add, *xs)


def var(x: Tensor, *, axis: Axes, keepdims: bool, ddof: int) -> Tensor:
    return _call(torch.var, x, _dims(x, axis), correction=ddof, keepdim=keepdims)


def argmax(x: Tensor, *, axis: int) -> Tensor:
    return _call(torch.argmax, x, axis)


def cumsum(x: Tensor, *, axis: int) -> Tensor:
    return _call(torch.cumsum, x, axis)


def concat(*xs: Tensor, axis: int) -> Tensor:
    return _call(torch.cat, xs, axis)


def split_axis(x: Tensor, *, sections: int | Sizes, axis: int) -> tuple[Tensor, ...]:
    return tuple(_call(torch.tensor_split, x, sections, axis))


def reshape(x: Tensor, *, shape: int | Sizes) -> Tensor:
    return _call(torch.reshape, x, (shape,) if isinstance(shape, int) else shape)


def transpose(x: Tensor, *, axes: Sizes | None) -> Tensor:
    return _call(torch.permute, x, tuple(range(x.ndim))[::-1] if axes is None else axes)


def broadcast_to(x: Tensor, *, shape: int | Sizes) -> Tensor:
    return _call(torch.broadcast_to, x, (shape,) if isinstance(shape, int) else shape)


def cast(x: Tensor, *, to: str) -> Tensor:
    _need(to != "float64" or to in DTYPES, "has no float64 on this device")
    return _call(Tensor.to, x, getattr(torch, to))


def get_item(x: Tensor, *, index: Any) -> Tensor:
    items = index if isinstance(index, tuple) else (index,)
    _need(not any(isinstance(item, slice) and (item.step or 1) < 0 for item in items), "has no negative steps")
    return _call(operator.getitem, x, items)


def embedding(W: Tensor, ids: Tensor) -> Tensor:
    return _call(F.embedding, ids, W)


def leaky_relu(x: Tensor, *, slope: float) -> Tensor:
    return _call(F.leaky_relu, x, slope)


def elu(x: Tensor, *, alpha: float) -> Tensor:
    return _call(F.elu, x, alpha)


def gelu(x: Tensor, *, approximate: bool) -> Tensor:
    return _call(F.gelu, x, approximate="tanh" if approximate else "none")


def softplus(x: Tensor) -> Tensor:
    """Above the threshold torch returns x. Its default of 20 is exact in float32, but not in float64."""
    return _call(F.softplus, x, threshold=40 if x.dtype == torch.float64 else 20)


def dropout(x: Tensor, mask: Tensor, *, ratio: float) -> Tensor:
    """The only dropout kernel that takes a mask is the backward one."""
    return _call(torch.ops.aten.native_dropout_backward, x, mask, 1 / (1 - ratio))


def softmax(x: Tensor, *, axis: int) -> Tensor:
    return _call(F.softmax, x, axis)


def log_softmax(x: Tensor, *, axis: int) -> Tensor:
    return _call(F.log_softmax, x, axis)


def softmax_cross_entropy(x: Tensor, labels: Tensor, *, ignore_label: int, reduction: str) -> Tensor:
    return _call(F.cross_entropy, x, labels.long(), ignore_index=ignore_label, reduction=reduction)


def linear(x: Tensor, W: Tensor, b: Tensor | None) -> Tensor:
    _one_dtype(x, W, b)
    return _call(F.linear, x, W, b)


def convolution_nd(
    x: Tensor, W: Tensor, b: Tensor | None, *, stride: Sizes, pad: Sizes, dilate: Sizes, groups: int
) -> Tensor:
    _one_dtype(x, W, b)
    return _call((F.conv1d, F.conv2d, F.conv3d)[x.ndim - 3], x, W, b, stride, pad, dilate, groups)


def deconvolution_nd(
    x: Tensor, W: Tensor, b: Tensor | None, *, stride: Sizes, pad: Sizes, dilate: Sizes, groups: int, outsize: Any
) -> Tensor:
    _one_dtype(x, W, b)
    axes = zip(x.shape[2:], W.shape[2:], stride, pad, dilate, strict=True)
    natural = [s * (size - 1) + d * (k - 1) + 1 - 2 * p for size, k, s, p, d in axes]
    extra = [wanted - size for wanted, size in zip(outsize or natural, natural, strict=True)]
    _need(min(extra) >= 0, "cannot shorten a transposed convolution's output")
    op = (F.conv_transpose1d, F.conv_transpose2d, F.conv_transpose3d)[x.ndim - 3]
    return _call(op, x, W, b, stride, pad, extra, groups, dilate)


convolution_2d, deconvolution_2d = convolution_nd, deconvolution_nd


def _pads_at_most_half(ksize: Sizes, pad: Sizes) -> None:
    _need(all(2 * p <= k for p, k in zip(pad, ksize, strict=True)), "pads by at most half a pooling window")


def max_pooling_2d(
    x: Tensor, *, ksize: Sizes, stride: Sizes | None, pad: Sizes, dilate: Sizes, ceil_mode: bool, return_indices: bool
) -> Tensor | tuple[Tensor, Tensor]:
    _pads_at_most_half(ksize, pad)
    return _call(F.max_pool2d, x, ksize, stride or ksize, pad, dilate, ceil_mode, return_indices)


def average_pooling_2d(
    x: Tensor, *, ksize: Sizes, stride: Sizes | None, pad: Sizes, ceil_mode: bool, count_pad: bool
) -> Tensor:
    _pads_at_most_half(ksize, pad)
    return _call(F.avg_pool2d, x, ksize, stride or ksize, pad, ceil_mode, count_pad)


def local_response_normalization(x: Tensor, *, n: int, k: float, alpha: float, beta: float) -> Tensor:
    """torch divides alpha by the window's size, and needs a spatial axis."""
    size = n // 2 * 2 + 1
    return _call(F.local_response_norm, x if x.ndim > 2 else x[..., None], size, alpha * size, beta, k).view(x.shape)


def batch_normalization(x: Tensor, gamma: Tensor, beta: Tensor, *, eps: float) -> Tensor:
    _need(eps > 0, "needs a positive eps")
    _need(x.numel() != x.shape[1], "needs more than one value per channel")
    return _call(F.batch_norm, x, None, None, gamma, beta, training=True, eps=eps)


def fixed_batch_normalization(
    x: Tensor, gamma: Tensor, beta: Tensor, mean: Tensor, var: Tensor, *, eps: float
) -> Tensor:
    _need(eps > 0 or torch.__version__ >= "2.13", "needs a positive eps")
    return _call(F.batch_norm, x, mean.detach(), var.detach(), gamma, beta, eps=eps)


def fixed_batch_normalization_backward(gy: Tensor, *inputs: Tensor, eps: float) -> None:
    raise Unsupported("torch does not differentiate by the running statistics")


def layer_normalization(x: Tensor, gamma: Tensor | None, beta: Tensor | None, *, axis: int, eps: float) -> Tensor:
    if _DEVICE != "cpu":
        _one_dtype(x, gamma, beta)
    return _call(F.layer_norm, x, x.shape[axis:], gamma, beta, eps)


def rms_normalization(x: Tensor, gamma: Tensor | None, *, axis: int, eps: float) -> Tensor:
    return _call(F.rms_norm, x, x.shape[axis:], gamma, eps)


def group_normalization(x: Tensor, gamma: Tensor | None, beta: Tensor | None, *, groups: int, eps: float) -> Tensor:
    if _DEVICE != "cpu":
        _one_dtype(x, gamma, beta)
    _need(x.numel() != groups, "needs more than one value per group")
    return _call(F.group_norm, x, groups, gamma, beta, eps)


def lstm(c_prev: Tensor, x: Tensor) -> tuple[Tensor, Tensor]:
    """torch's cell orders its gates i, f, a, o in four blocks, and an identity matrix hands them through."""
    _need(len(x) == len(c_prev), "needs a row of x for each of c")
    is_finite = x.isfinite().all() and (c_prev.isfinite().all() or not x.requires_grad)  # c_prev reaches x's gradient
    _need(is_finite, "has no cell without weights, whose zeros would spread an infinity or a NaN")
    _need(x.shape[1] <= 1024, "has no cell without weights, which for so many units would be slow")
    gates = torch.cat([x[:, k::4] for k in (1, 2, 0, 3)], 1)
    weights = torch.eye(x.shape[1]).to(x), x.new_zeros(x.shape[1], c_prev.shape[1])
    h, c = _call(torch.lstm_cell, gates, (torch.zeros_like(c_prev), c_prev), *weights)
    return c, h


def attention(
    q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None, *, scale: float | None, causal: bool, window: int | None
) -> Tensor:
    _need(mask is None or not causal, "takes a mask or is causal, but not both")
    mask = None if mask is None else torch.atleast_2d(mask)
    if window is not None:
        _need(causal, "has no window of its own, and so none to refuse")
        mask, causal = _band(q, k, 0, window), False
    shared = k.shape[1] != q.shape[1]
    return _call(F.scaled_dot_product_attention, q, k, v, mask, is_causal=causal, scale=scale, enable_gqa=shared)


def _band(q: Tensor, k: Tensor, offset: int, window: int | None) -> Tensor:
    """The mask in which query i sees the `window` keys that end at i + offset."""
    seen = q.new_ones(q.shape[-2], k.shape[-2], dtype=torch.bool).tril(offset)
    return seen if window is None else seen.triu(offset - window + 1)


def varlen_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    q_offsets: Tensor,
    k_offsets: Tensor,
    *,
    scale: float | None,
    causal: bool,
    window: int | None,
) -> Tensor:
    """One call for each sequence, since torch's own kernel for packed ones needs a GPU."""

    def attend(*sequence: Tensor) -> Tensor:
        q, k, v = (x.transpose(0, 1)[None] for x in sequence)
        mask = _band(q, k, k.shape[2] - q.shape[2], window) if causal else None
        return attention(q, k, v, mask, scale=scale, causal=False, window=None)[0].transpose(0, 1)

    return torch.cat(list(map(attend, _groups(q, q_offsets), _groups(k, k_offsets), _groups(v, k_offsets))))


def _groups(x: Tensor, offsets: Tensor) -> tuple[Tensor, ...]:
    return x.tensor_split(offsets[1:-1].tolist())


def grouped_matmul(x: Tensor, W: Tensor, offsets: Tensor) -> Tensor:
    _one_dtype(x, W)
    return torch.cat([_call(F.linear, rows, weights) for rows, weights in zip(_groups(x, offsets), W, strict=True)])


def swiglu(gate: Tensor, up: Tensor) -> Tensor:
    _need(gate.shape == up.shape, "would broadcast")
    return _call(F.silu, gate) * up


def add_rms_normalization(x: Tensor, residual: Tensor, gamma: Tensor, *, eps: float) -> tuple[Tensor, Tensor]:
    _need(x.shape == residual.shape, "would broadcast")
    total = x + residual
    return rms_normalization(total, gamma, axis=-1, eps=eps), total


def adamw(
    p: Tensor,
    g: Tensor,
    m: Tensor,
    v: Tensor,
    *,
    step: int,
    lr: float,
    betas: tuple[float, float],
    eps: float,
    weight_decay: float,
) -> tuple[Tensor, Tensor, Tensor]:
    """The optimizer's fused kernel, on dense copies such as it keeps."""
    _one_dtype(p, m, v)
    p, g, m, v = (x.detach().clone(memory_format=torch.contiguous_format) for x in (p, g, m, v))
    p.grad = g
    first, second = map(float, betas)
    optimizer = torch.optim.AdamW([p], lr, (first, second), eps, weight_decay, fused=True)
    optimizer.state[p] = {"step": torch.tensor(step - 1.0, device=p.device), "exp_avg": m, "exp_avg_sq": v}
    ran("AdamW")
    optimizer.step()
    return p, m, v


def top_k(x: Tensor, *, k: int) -> tuple[Tensor, Tensor]:
    return tuple(_call(torch.topk, x, k))


def _packed(x: Tensor) -> Tensor:
    """Unlike `contiguous`, this also aligns the data, and resets the strides of axes of size 1."""
    return x.clone(memory_format=torch.contiguous_format)


def scaled_matmul(
    a: Tensor, b: Tensor, scale_a: Tensor, scale_b: Tensor, bias: Tensor | None, *, block_a: Any, block_b: Any, to: str
) -> Tensor:
    """`_scaled_mm` for float8. For int8 torch has only the bare product, `_int_mm`, which is scaled here."""
    _need(block_a == block_b and block_a in ((None, None), (1, None)), "scales both tensors, or the rows of both")
    _need(scale_a.dtype == scale_b.dtype == torch.float32, "needs float32 scales")
    _need(a.dtype == b.dtype or ("float8" in str(a.dtype) and "float8" in str(b.dtype)), "mixes only float8 formats")
    if a.dtype == torch.int8:
        y = _call(torch._int_mm, a, b.T) * scale_a * scale_b.T
        return (y if bias is None else y + bias).to(getattr(torch, to))
    return _call(torch._scaled_mm, a, b.T, _packed(scale_a), _packed(scale_b.T), bias, out_dtype=getattr(torch, to))


def quantized_linear(x: Tensor, W: Tensor, scales: Tensor, zeros: Tensor | None, *, group: int, bits: int) -> Tensor:
    """The weight-only kernels of the CPU, which have no bias. W is packed again in their own way."""
    _need(_DEVICE == "cpu" and x.dtype != torch.float64, "has these kernels only on the CPU, and not in float64")
    _need(zeros is None, "adds an offset after scaling, in which a zero point would be rounded")
    _one_dtype(x, scales)
    rows = _packed(torch.atleast_2d(x).flatten(0, -2))
    if bits == 8:
        _need(group == x.shape[-1], "has one scale for each row of 8-bit weights")
        _need(group % 16 == 0, "reads 8-bit weights in whole, aligned vectors, and can crash on other widths")
        y = _call(torch._weight_int8pack_mm, rows, (W.int() - 128).char().contiguous(), scales[:, 0].contiguous())
    else:
        _need(hasattr(torch, "_weight_int4pack_mm_for_cpu"), "has no 4-bit kernel for the CPU in this version")
        _need(bits == 4 and group in (32, 64, 128, 256), "has 4-bit weights in groups of 32, 64, 128 or 256")
        _need(len(W) % 16 == 0, "packs 4-bit weights 16 rows at a time")
        packed = torch._convert_weight_to_int4pack_for_cpu(torch.stack([W & 15, W >> 4], -1).flatten(1).int(), 1)
        with_offsets = torch.stack([scales.T, torch.zeros_like(scales.T)], -1).contiguous()
        y = _call(torch._weight_int4pack_mm_for_cpu, rows, packed, group, with_offsets)
    return y.view(*x.shape[:-1], len(W))


def quantized_linear_backward(gy: Tensor, *inputs: Tensor, group: int, bits: int) -> None:
    raise Unsupported("torch does not differentiate its weight-only kernels")
