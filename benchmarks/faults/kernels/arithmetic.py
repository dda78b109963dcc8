"""Correct arithmetic, and correct movement of data."""

import numpy as np

from benchmarks.faults.kernels.storage import DTYPES, EXCLUDE, Array, load, store, summed_to

__all__ = ["DTYPES", "EXCLUDE"]


def add(*xs: Array) -> Array:
    return store(sum(load(x) for x in xs), xs[0])


def add_backward(gy: Array, *xs: Array) -> Array:
    return tuple(summed_to(load(gy), x) for x in xs)


def multiply(a: Array, b: Array) -> Array:
    return store(load(a) * load(b), a)


def multiply_backward(gy: Array, a: Array, b: Array) -> Array:
    return summed_to(load(gy) * load(b), a), summed_to(load(gy) * load(a), b)


def divide(a: Array, b: Array) -> Array:
    return store(load(a) / load(b), a)


def divide_backward(gy: Array, a: Array, b: Array) -> Array:
    scaled = load(gy) / load(b)
    return summed_to(scaled, a), summed_to(-scaled * (load(a) / load(b)), b)


def power(a: Array, b: Array) -> Array:
    return store(load(a) ** load(b), a)


def maximum(a: Array, b: Array) -> Array:
    return store(np.maximum(load(a), load(b)), a)


def maximum_backward(gy: Array, a: Array, b: Array) -> Array:
    return summed_to(load(gy) * (a >= b), a), summed_to(load(gy) * (a < b), b)


def exp(x: Array) -> Array:
    return store(np.exp(load(x)), x)


def log(x: Array) -> Array:
    return store(np.log(load(x)), x)


def sqrt(x: Array) -> Array:
    return store(np.sqrt(load(x)), x)


def where(condition: Array, a: Array, b: Array) -> Array:
    return store(np.where(condition, load(a), load(b)), a)


def cast(x: Array, *, to: str) -> Array:
    return load(x).astype(to)


def transpose(x: Array, *, axes: Array) -> Array:
    return np.transpose(x, axes).copy()


def transpose_backward(gy: Array, x: Array, *, axes: Array) -> Array:
    return np.transpose(gy, None if axes is None else np.argsort(np.mod(axes, x.ndim))).copy()


def reshape(x: Array, *, shape: Array) -> Array:
    return x.flatten().reshape(shape)


def concat(*xs: Array, axis: int) -> Array:
    return np.concatenate(xs, axis)


def concat_backward(gy: Array, *xs: Array, axis: int) -> Array:
    return tuple(np.split(gy, np.cumsum([x.shape[axis] for x in xs[:-1]], dtype=int), axis))


def broadcast_to_backward(gy: Array, x: Array, *, shape: Array) -> Array:
    return summed_to(load(gy), x)


def get_item_backward(gy: Array, x: Array, *, index: Array) -> Array:
    gx = np.zeros(x.shape, np.float32)
    np.add.at(gx, index, load(gy))
    return store(gx, x)
