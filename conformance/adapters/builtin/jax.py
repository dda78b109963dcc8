"""JAX's own ops and their gradients, each under `jax.jit`. They run on the CPU, or where a suffix says: `jax:gpu`.

Compiling is nearly all of a run's time. Left to autograd, each shape would need about eight programs, most of them
for the second derivative. So this file defines the backward functions, and second derivatives go unchecked.
"""

import functools
import inspect
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from jax import Array, lax
from jax import numpy as jnp

from conformance import Unsupported
from conformance.adapters.arrays import share_gpu_with_jax
from conformance.specs import SPECS

Sizes = tuple[int, ...]
Axes = int | Sizes | None

VARIANT: str = globals()["VARIANT"]  # what follows the colon, from the loader
ARRAYS = "jax"
DTYPES = ["float16", "bfloat16", "float32", "float64"]
LAYOUTS = ["contiguous"]

# In half precision, jax rounds the result of every primitive that an op is made of.
_STEPWISE = """
    add_backward attention broadcast_to_backward convolution_2d convolution_2d_backward convolution_nd
    convolution_nd_backward cumsum cumsum_backward deconvolution_2d deconvolution_2d_backward deconvolution_nd
    deconvolution_nd_backward divide divide_backward elu elu_backward embedding_backward gelu gelu_backward
    get_item_backward layer_normalization layer_normalization_backward leaky_relu leaky_relu_backward linear
    linear_backward log_softmax log_softmax_backward logsumexp max_pooling_2d_backward maximum_backward
    multiply_backward power_backward sigmoid sigmoid_backward silu silu_backward softmax softmax_backward softplus
    softplus_backward subtract_backward tanh_backward where_backward
"""
PRECISION = dict.fromkeys(_STEPWISE.split(), "stepwise")

if VARIANT in ("", "cpu"):  # or else jax would start every accelerator that it finds
    jax.config.update("jax_platforms", "cpu")
share_gpu_with_jax()
_DEVICE = jax.devices(VARIANT or "cpu")[0]

# The latest ones used. Each holds machine code for every shape that it has seen, which adds up to gigabytes.
_programs: dict[tuple[Callable[..., Any], str], Callable[..., Any]] = {}
_PROGRAMS_KEPT = 8


def _jitted(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def call(*inputs: Array | None, **attrs: Any) -> Any:
        key = function, repr(attrs)
        _programs[key] = _programs.pop(key, jax.jit(functools.partial(function, **attrs)))
        if len(_programs) > _PROGRAMS_KEPT:
            del _programs[next(iter(_programs))]
        with jax.default_device(_DEVICE), jax.default_matmul_precision("highest"):  # on a GPU, the default is TF32
            return _programs[key](*inputs)

    return call


def _plain(op: Callable[..., Array]) -> Callable[..., Array]:
    return _jitted(lambda *inputs: op(*inputs))


def _reduction(op: Callable[..., Array]) -> Callable[..., Array]:
    return _jitted(lambda x, *, axis, keepdims: op(x, axis=axis, keepdims=keepdims))


def _along_axis(op: Callable[..., Array]) -> Callable[..., Array]:
    return _jitted(lambda x, *, axis: op(x, axis=axis))


subtract, multiply, divide, power = map(_plain, (jnp.subtract, jnp.multiply, jnp.divide, jnp.power))
maximum, where, matmul = map(_plain, (jnp.maximum, jnp.where, jnp.matmul))
negative, absolute, exp, log, sqrt, tanh = map(_plain, (jnp.negative, jnp.abs, jnp.exp, jnp.log, jnp.sqrt, jnp.tanh))
relu, sigmoid, silu, softplus = map(_plain, (jax.nn.relu, jax.nn.sigmoid, jax.nn.silu, jax.nn.softplus))
sum, mean, max, logsumexp = map(_reduction, (jnp.sum, jnp.mean, jnp.max, jax.nn.logsumexp))
argmax, cumsum, softmax, log_softmax = map(_along_axis, (jnp.argmax, jnp.cumsum, jax.nn.softmax, jax.nn.log_softmax))

var = _jitted(lambda x, *, axis, keepdims, ddof: jnp.var(x, axis, ddof=ddof, keepdims=keepdims))
concat = _jitted(lambda *xs, axis: jnp.concatenate(xs, axis))
reshape = _jitted(lambda x, *, shape: jnp.reshape(x, shape))
transpose = _jitted(lambda x, *, axes: jnp.transpose(x, axes))
broadcast_to = _jitted(lambda x, *, shape: jnp.broadcast_to(x, shape))
cast = _jitted(lambda x, *, to: jnp.astype(x, to))
embedding = _jitted(lambda W, ids: jnp.take(W, ids, axis=0))
leaky_relu = _jitted(lambda x, *, slope: jax.nn.leaky_relu(x, slope))
elu = _jitted(lambda x, *, alpha: jax.nn.elu(x, alpha))
gelu = _jitted(lambda x, *, approximate: jax.nn.gelu(x, approximate))


@_jitted
def add(*xs: Array) -> Array:
    if len(xs) != 2:
        raise Unsupported("jax adds two arrays at a time")
    return jnp.add(*xs)


@_jitted
def split_axis(x: Array, *, sections: int | Sizes, axis: int) -> tuple[Array, ...]:
    if not isinstance(sections, int) and (np.diff([0, *sections, x.shape[axis]]) < 0).any():
        raise Unsupported("jax needs cut points that ascend within the axis")
    return tuple(jnp.split(x, sections, axis))


@_jitted
def get_item(x: Array, *, index: Any) -> Array:
    items = index if isinstance(index, tuple) else (index,)
    return x[tuple(np.array(item, int) if isinstance(item, list | tuple) else item for item in items)]


@_jitted
def layer_normalization(x: Array, *, axis: int, eps: float) -> Array:
    """The default algorithm is documented to cancel."""
    return jax.nn.standardize(x, tuple(range(x.ndim)[axis:]), epsilon=eps, algorithm="stable")


@_jitted
def linear(x: Array, W: Array, b: Array | None) -> Array:
    y = jnp.inner(x, W)
    return y if b is None else y + b


def _biased(y: Array, b: Array | None) -> Array:
    return y if b is None else y + b.reshape(len(b), *[1] * (y.ndim - 2))


@_jitted
def convolution_nd(
    x: Array,
    W: Array,
    b: Array | None,
    *,
    stride: Sizes,
    pad: Sizes,
    pad_end: Sizes | None,
    dilate: Sizes,
    groups: int,
    cover_all: bool,
) -> Array:
    padding = _padding(stride, pad, pad_end, cover_all)
    return _biased(lax.conv_general_dilated(x, W, stride, padding, rhs_dilation=dilate, feature_group_count=groups), b)


@_jitted
def deconvolution_nd(
    x: Array, W: Array, b: Array | None, *, stride: Sizes, pad: Sizes, dilate: Sizes, outsize: Sizes | None
) -> Array:
    """jax pads the input after it has spread it out by the stride."""
    reach = np.multiply(dilate, np.subtract(W.shape[2:], 1))
    before = reach - pad
    after = before if outsize is None else np.add(outsize, pad) - np.multiply(stride, np.subtract(x.shape[2:], 1)) - 1
    padding = list(zip(before.tolist(), after.tolist(), strict=True))
    axes = lax.ConvDimensionNumbers(*[tuple(range(x.ndim))] * 3)
    return _biased(lax.conv_transpose(x, W, stride, padding, dilate, axes, transpose_kernel=True), b)


convolution_2d, deconvolution_2d = convolution_nd, deconvolution_nd


def _padding(stride: Sizes, pad: Sizes, pad_end: Sizes | None, cover_all: bool) -> list[tuple[int, int]]:
    return [(p, end + cover_all * (s - 1)) for s, p, end in zip(stride, pad, pad_end or pad, strict=True)]


@_jitted
def max_pooling_2d(
    x: Array, *, ksize: Sizes, stride: Sizes | None, pad: Sizes, pad_end: Sizes | None, cover_all: bool
) -> Array:
    padding = [(0, 0), (0, 0), *_padding(stride or ksize, pad, pad_end, cover_all)]
    return lax.reduce_window(x, -np.inf, lax.max, (1, 1, *ksize), (1, 1, *(stride or ksize)), padding)


@_jitted
def attention(q: Array, k: Array, v: Array, mask: Array | None, *, scale: float | None, causal: bool) -> Array:
    """jax has the length before the heads."""
    if v.shape != k.shape:
        raise Unsupported("jax needs values as wide as the keys")
    q, k, v = (a.swapaxes(1, 2) for a in (q, k, v))
    return jax.nn.dot_product_attention(q, k, v, mask, scale=scale, is_causal=causal).swapaxes(1, 2)


def _backward(op: str) -> Callable[..., Any]:
    forward, operands = inspect.unwrap(globals()[op]), SPECS[op].operands

    def backward(gy: Any, *inputs: Array | None, **attrs: Any) -> tuple[Array | None, ...]:
        ys, pull = jax.vjp(functools.partial(forward, **attrs), *inputs)
        if isinstance(ys, tuple):
            gy = tuple(jnp.zeros_like(y) if g is None else g for y, g in zip(ys, gy, strict=True))
        return tuple(gx for i, gx in enumerate(pull(gy)) if operands[min(i, len(operands) - 1)].differentiable)

    upstream = inspect.Parameter("gy", inspect.Parameter.POSITIONAL_ONLY)
    vars(backward)["__signature__"] = inspect.Signature([upstream, *inspect.signature(forward).parameters.values()])
    return _jitted(backward)


globals().update({f"{op}_backward": _backward(op) for op in SPECS if op in globals() and SPECS[op].differentiable})
