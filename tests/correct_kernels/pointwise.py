"""Activations and the LSTM cell in the forms that fused kernels use, each derivative from the forward value."""

import numpy as np
from scipy.special import erf

DTYPES = ["float16", "bfloat16", "float32"]

SQRT_HALF, SQRT_2_OVER_PI, NORMAL_PEAK, CUBIC = 0.7071067811865476, 0.7978845608028654, 0.3989422804014327, 0.044715


def _wide(a):
    return a.astype(np.float32)


def _logistic(x):
    return 1 / (1 + np.exp(-x))


def sigmoid(x):
    return _logistic(_wide(x)).astype(x.dtype)


def sigmoid_backward(gy, x):
    y = _logistic(_wide(x))
    return (_wide(gy) * y * (1 - y)).astype(x.dtype)


def tanh(x):
    return np.tanh(_wide(x)).astype(x.dtype)


def tanh_backward(gy, x):
    return (_wide(gy) * (1 - np.tanh(_wide(x)) ** 2)).astype(x.dtype)


def silu(x):
    return (_wide(x) / (1 + np.exp(-_wide(x)))).astype(x.dtype)


def silu_backward(gy, x):
    gate = _logistic(_wide(x))
    return (_wide(gy) * gate * (1 + _wide(x) * (1 - gate))).astype(x.dtype)


def softplus(x):
    return np.where(_wide(x) > 20, _wide(x), np.log1p(np.exp(_wide(x)))).astype(x.dtype)


def elu(x, *, alpha):
    return np.where(_wide(x) > 0, _wide(x), alpha * np.expm1(_wide(x))).astype(x.dtype)


def _gelu_gate(x, approximate):
    return np.tanh(SQRT_2_OVER_PI * x * (1 + CUBIC * x * x)) if approximate else erf(x * SQRT_HALF)


def gelu(x, *, approximate):
    return (0.5 * _wide(x) * (1 + _gelu_gate(_wide(x), approximate))).astype(x.dtype)


def gelu_backward(gy, x, *, approximate):
    z = _wide(x)
    gate = _gelu_gate(z, approximate)
    if approximate:
        square = np.minimum(z * z, 1e4)  # the gate is flat long before, and an infinity would make 0 * inf
        density = 0.5 * (1 - gate * gate) * SQRT_2_OVER_PI * (1 + 3 * CUBIC * square)
    else:
        density = NORMAL_PEAK * np.exp(-0.5 * z * z)
    return (_wide(gy) * (0.5 * (1 + gate) + z * density)).astype(x.dtype)


def lstm(c_prev, x):
    a, i, f, o = (_wide(x)[:, gate::4] for gate in range(4))
    c, live = _wide(c_prev), slice(len(x))
    c[live] = np.tanh(a) * _logistic(i) + c[live] * _logistic(f)
    return c.astype(x.dtype), (np.tanh(c[live]) * _logistic(o)).astype(x.dtype)


def rotary_embedding(x, cos, sin, *, interleaved):
    """x * cos + rotate_half(x) * sin."""
    half = x.shape[-1] // 2
    first, second = (np.s_[..., ::2], np.s_[..., 1::2]) if interleaved else (np.s_[..., :half], np.s_[..., half:])
    rotated = np.empty(x.shape, np.float32)
    rotated[first], rotated[second] = -_wide(x)[second], _wide(x)[first]
    cosines, sines = (np.repeat(_wide(a), 2, -1) if interleaved else np.tile(_wide(a), 2) for a in (cos, sin))
    return (_wide(x) * cosines + rotated * sines).astype(x.dtype)
