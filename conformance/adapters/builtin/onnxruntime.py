"""ONNX Runtime's operators, forward only. The suffix names an execution provider, as in `onnxruntime:cuda`."""

from collections.abc import Callable
from typing import Any

import numpy as np
import onnx
import onnxruntime

from conformance import Unsupported
from conformance.adapters.builtin._onnx_node import run_node

Array = np.ndarray
Sizes = tuple[int, ...]
Axes = int | Sizes | None

VARIANT: str = globals()["VARIANT"]  # what follows the colon, from the loader
VERSIONS = {"onnxruntime": onnxruntime.__version__}
DTYPES = ["float16", "float32", "float64"]  # its Python interface has no bfloat16 arrays
LAYOUTS = ["contiguous"]
PRECISION = {
    **dict.fromkeys(("attention", "group_normalization", "softmax_cross_entropy"), "stepwise"),
    **dict.fromkeys(("elu", "sigmoid", "silu"), "absolute"),
}

_PROVIDERS = {name.removesuffix("ExecutionProvider").lower(): name for name in onnxruntime.get_available_providers()}
if (VARIANT or "cpu") not in _PROVIDERS:
    raise Unsupported(f"this build of ONNX Runtime has the providers {', '.join(_PROVIDERS)}")
_PROVIDER = _PROVIDERS[VARIANT or "cpu"]


def _node(op: str, *inputs: Array | None, **attrs: Any) -> Array:
    return run_node(_PROVIDER, op, inputs, 1, attrs)[0]


def _need(condition: object, lack: str) -> None:
    if not condition:
        raise Unsupported(f"ONNX Runtime {lack}")


def _integers(values: Any) -> Array:
    return np.array(values, np.int64, ndmin=1)


def _real(x: Array, value: float) -> float:
    _need(x.dtype != np.float64 or float(np.float32(value)) == value, "holds attributes in float32")
    return float(value)


def _plain(op: str) -> Callable[..., Array]:
    return lambda *inputs: _node(op, *inputs)


def _reduction(op: str) -> Callable[..., Array]:
    def function(x: Array, *, axis: Axes, keepdims: bool) -> Array:
        axes = None if axis is None else _integers(axis)
        return _node(op, x, axes, keepdims=keepdims, noop_with_empty_axes=axis == ())

    return function


def _along_axis(op: str) -> Callable[..., Array]:
    return lambda x, *, axis: _node(op, x, axis=axis)


subtract, multiply, divide, power, maximum, where = map(_plain, ("Sub", "Mul", "Div", "Pow", "Max", "Where"))
negative, absolute, exp, log, sqrt, matmul = map(_plain, ("Neg", "Abs", "Exp", "Log", "Sqrt", "MatMul"))
relu, tanh, sigmoid, silu, softplus, embedding = map(_plain, ("Relu", "Tanh", "Sigmoid", "Swish", "Softplus", "Gather"))
sum, mean, max, logsumexp = map(_reduction, ("ReduceSum", "ReduceMean", "ReduceMax", "ReduceLogSumExp"))
softmax, log_softmax = map(_along_axis, ("Softmax", "LogSoftmax"))


def add(*xs: Array) -> Array:
    return _node("Add" if len(xs) == 2 else "Sum", *xs)


def argmax(x: Array, *, axis: int) -> Array:
    return _node("ArgMax", x, axis=axis, keepdims=False)


def cumsum(x: Array, *, axis: int) -> Array:
    return _node("CumSum", x, np.array(axis, np.int64))


def concat(*xs: Array, axis: int) -> Array:
    return _node("Concat", *xs, axis=axis)


def split_axis(x: Array, *, sections: int | Sizes, axis: int) -> tuple[Array, ...]:
    sizes = [len(part) for part in np.split(np.arange(x.shape[axis]), sections)]
    _need(np.sum(sizes) == x.shape[axis], "has no overlapping parts")
    return tuple(run_node(_PROVIDER, "Split", [x, _integers(sizes)], len(sizes), {"axis": axis}))


def reshape(x: Array, *, shape: int | Sizes) -> Array:
    return _node("Reshape", x, _integers(shape), allowzero=True)


def transpose(x: Array, *, axes: Sizes | None) -> Array:
    return _node("Transpose", x, perm=[axis % x.ndim for axis in axes] if axes else None)


def broadcast_to(x: Array, *, shape: int | Sizes) -> Array:
    return _node("Expand", x, _integers(shape))


def cast(x: Array, *, to: str) -> Array:
    _need(to != "bfloat16", "has no bfloat16 arrays in Python")
    return _node("Cast", x, to=onnx.helper.np_dtype_to_tensor_dtype(np.dtype(to)))


def get_item(x: Array, *, index: Any) -> Array:
    _need(isinstance(index, int | slice), "has no general indexing: only a slice or an int is converted")
    if isinstance(index, int):
        return _node("Gather", x, np.array(index, np.int64))
    start, stop, step = index.indices(len(x))
    return _node("Slice", x, *map(_integers, (start, stop if stop >= 0 else -len(x) - 1, 0, step)))


def leaky_relu(x: Array, *, slope: float) -> Array:
    return _node("LeakyRelu", x, alpha=_real(x, slope))


def elu(x: Array, *, alpha: float) -> Array:
    return _node("Elu", x, alpha=_real(x, alpha))


def gelu(x: Array, *, approximate: bool) -> Array:
    return _node("Gelu", x, approximate="tanh" if approximate else "none")


def softmax_cross_entropy(x: Array, labels: Array, *, ignore_label: int, reduction: str) -> Array:
    return _node("SoftmaxCrossEntropyLoss", x, labels, ignore_index=ignore_label, reduction=reduction)


def linear(x: Array, W: Array, b: Array | None) -> Array:
    rows = x.reshape(np.prod(x.shape[:-1], dtype=int), x.shape[-1])
    return _node("Gemm", rows, W, b, transB=True).reshape(*x.shape[:-1], len(W))


def convolution_nd(
    x: Array, W: Array, b: Array | None, *, stride: Sizes, pad: Sizes, pad_end: Sizes | None, dilate: Sizes, groups: int
) -> Array:
    return _node("Conv", x, W, b, strides=stride, pads=pad + (pad_end or pad), dilations=dilate, group=groups)


def deconvolution_nd(
    x: Array, W: Array, b: Array | None, *, stride: Sizes, pad: Sizes, dilate: Sizes, groups: int, outsize: Sizes | None
) -> Array:
    reached = np.multiply(stride, np.subtract(x.shape[2:], 1)) + np.multiply(dilate, np.subtract(W.shape[2:], 1)) + 1
    cut = _integers(pad) if outsize is None else reached - pad - outsize
    geometry = {"pads": [*pad, *cut.clip(0).tolist()], "output_padding": (-cut).clip(0).tolist()}
    return _node("ConvTranspose", x, W, b, strides=stride, dilations=dilate, group=groups, **geometry)


convolution_2d, deconvolution_2d = convolution_nd, deconvolution_nd


def _window(ksize: Sizes, stride: Sizes | None, pad: Sizes, pad_end: Sizes | None, ceil_mode: bool) -> dict[str, Any]:
    pads = pad + (pad_end or pad)
    _need(np.less(pads, ksize + ksize).all(), "pads by less than a pooling window")
    return {"kernel_shape": ksize, "strides": stride or ksize, "pads": pads, "ceil_mode": ceil_mode}


def max_pooling_2d(
    x: Array,
    *,
    ksize: Sizes,
    stride: Sizes | None,
    pad: Sizes,
    pad_end: Sizes | None,
    dilate: Sizes,
    ceil_mode: bool,
    return_indices: bool,
) -> Array | tuple[Array, Array]:
    """ONNX's indices are offsets into the whole tensor."""
    attrs = _window(ksize, stride, pad, pad_end, ceil_mode) | {"dilations": dilate}
    y, *indices = run_node(_PROVIDER, "MaxPool", [x], 1 + return_indices, attrs)
    return (y, indices[0] % (x.shape[2] * x.shape[3])) if indices else y


def average_pooling_2d(
    x: Array, *, ksize: Sizes, stride: Sizes | None, pad: Sizes, pad_end: Sizes | None, ceil_mode: bool, count_pad: bool
) -> Array:
    return _node("AveragePool", x, count_include_pad=count_pad, **_window(ksize, stride, pad, pad_end, ceil_mode))


def local_response_normalization(x: Array, *, n: int, k: float, alpha: float, beta: float) -> Array:
    """ONNX divides alpha by the window's size, and ONNX Runtime needs two spatial axes."""
    _need(alpha > 0 and beta > 0, "needs a positive alpha and beta")
    size, images = n // 2 * 2 + 1, x.reshape(*x.shape[:2], np.prod(x.shape[2:], dtype=int), 1)
    attrs = {"bias": _real(x, k), "alpha": _real(x, alpha * size), "beta": _real(x, beta)}
    return _node("LRN", images, size=size, **attrs).reshape(x.shape)


def batch_normalization(x: Array, gamma: Array, beta: Array, *, eps: float, return_statistics: bool) -> Any:
    """With no momentum, the running statistics become the batch's."""
    attrs = {"epsilon": _real(x, eps), "training_mode": True, "momentum": 0.0}
    inputs = [x, gamma, beta, np.zeros_like(gamma), np.zeros_like(gamma)]
    results = run_node(_PROVIDER, "BatchNormalization", inputs, 3, attrs)
    return tuple(results) if return_statistics else results[0]


def fixed_batch_normalization(x: Array, gamma: Array, beta: Array, mean: Array, var: Array, *, eps: float) -> Array:
    return _node("BatchNormalization", x, gamma, beta, mean, var, epsilon=_real(x, eps))


def _or_full(parameter: Array | None, x: Array, shape: Sizes, value: float) -> Array:
    return np.full(shape, value, x.dtype) if parameter is None else parameter


def _statistics(x: Array, eps: float) -> dict[str, Any]:
    """By default the statistics are float32 even for float64 data."""
    wide = onnx.TensorProto.DOUBLE if x.dtype == np.float64 else onnx.TensorProto.FLOAT
    return {"epsilon": _real(x, eps), "stash_type": wide}


def layer_normalization(x: Array, gamma: Array | None, beta: Array | None, *, axis: int, eps: float) -> Array:
    return _node("LayerNormalization", x, _or_full(gamma, x, x.shape[axis:], 1), beta, axis=axis, **_statistics(x, eps))


def rms_normalization(x: Array, gamma: Array | None, *, axis: int, eps: float) -> Array:
    return _node("RMSNormalization", x, _or_full(gamma, x, x.shape[axis:], 1), axis=axis, **_statistics(x, eps))


def group_normalization(x: Array, gamma: Array | None, beta: Array | None, *, groups: int, eps: float) -> Array:
    parameters = _or_full(gamma, x, x.shape[1:2], 1), _or_full(beta, x, x.shape[1:2], 0)
    return _node("GroupNormalization", x, *parameters, num_groups=groups, **_statistics(x, eps))


def rotary_embedding(x: Array, cos: Array, sin: Array, *, interleaved: bool) -> Array:
    _need(x.dtype != np.float64, "has no RotaryEmbedding in float64")
    positions = np.broadcast_to(np.arange(x.shape[2], dtype=np.int64), (len(x), x.shape[2]))
    return _node("RotaryEmbedding", x, cos, sin, positions, interleaved=interleaved)


def attention(q: Array, k: Array, v: Array, mask: Array | None, *, scale: float | None, causal: bool) -> Array:
    """ONNX pads a mask that is shorter than the keys, where NumPy would broadcast it."""
    _need(scale is None or scale > 0, "needs a positive scale")
    if mask is not None:
        mask = np.broadcast_to(mask, (*mask.shape[:-2], q.shape[2], k.shape[2]))
    return _node("Attention", q, k, v, mask, scale=None if scale is None else _real(q, scale), is_causal=causal)
