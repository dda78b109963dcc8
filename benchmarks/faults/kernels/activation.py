"""Correct activations."""

import math

import numpy as np
from scipy import special

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, load, logistic, store

__all__ = ["DTYPES", "EXCLUDE"]


def relu(x: Array) -> Array:
    return store(np.maximum(load(x), 0), x)


def relu_backward(gy: Array, x: Array) -> Array:
    return store(np.where(load(x) > 0, load(gy), 0), x)


def leaky_relu(x: Array, *, slope: float) -> Array:
    v = load(x)
    return store(np.where(v > 0, v, slope * v), x)


def leaky_relu_backward(gy: Array, x: Array, *, slope: float) -> Array:
    v = load(x)
    return store(load(gy) * np.where(v > 0, 1, slope), x)


def elu(x: Array, *, alpha: float) -> Array:
    v = load(x)
    return store(np.where(v > 0, v, alpha * np.expm1(v)), x)


def elu_backward(gy: Array, x: Array, *, alpha: float) -> Array:
    v = load(x)
    return store(load(gy) * np.where(v > 0, 1, alpha * np.exp(v)), x)


def sigmoid(x: Array) -> Array:
    v = load(x)
    return store(logistic(v), x)


def sigmoid_backward(gy: Array, x: Array) -> Array:
    v = load(x)
    return store(load(gy) * logistic(v) * logistic(-v), x)


def tanh(x: Array) -> Array:
    v = load(x)
    return store(np.tanh(v), x)


def tanh_backward(gy: Array, x: Array) -> Array:
    y = np.tanh(load(x))
    return store(load(gy) * (1 - y * y), x)


def softplus(x: Array) -> Array:
    v = load(x)
    return store(np.maximum(v, 0) + np.log1p(np.exp(-np.abs(v))), x)


def softplus_backward(gy: Array, x: Array) -> Array:
    v = load(x)
    return store(load(gy) * logistic(v), x)


def silu(x: Array) -> Array:
    v = load(x)
    return store(v * logistic(v), x)


def silu_backward(gy: Array, x: Array) -> Array:
    v = load(x)
    return store(load(gy) * logistic(v) * (1 + v * logistic(-v)), x)


def gelu(x: Array, *, approximate: bool) -> Array:
    v = load(x)
    if approximate:
        return store(0.5 * v * (1 + np.tanh(math.sqrt(2 / math.pi) * (v + 0.044715 * v**3))), x)
    return store(0.5 * v * special.erfc(-v * math.sqrt(0.5)), x)


def gelu_backward(gy: Array, x: Array, *, approximate: bool) -> Array:
    v, root = load(x), math.sqrt(2 / math.pi)
    if approximate:
        t = np.tanh(root * (v + 0.044715 * v**3))
        slope = 0.5 * (1 + t) + 0.5 * v * (1 - t * t) * root * (1 + 3 * 0.044715 * v * v)
    else:
        slope = 0.5 * special.erfc(-v * math.sqrt(0.5)) + 0.5 * root * v * np.exp(-0.5 * v * v)
    return store(load(gy) * slope, x)


def dropout(x: Array, mask: Array, *, ratio: float) -> Array:
    return store(load(x) * mask / (1 - ratio), x)


def dropout_backward(gy: Array, x: Array, mask: Array, *, ratio: float) -> Array:
    return store(load(gy) * mask / (1 - ratio), x)
