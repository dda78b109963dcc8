"""Computes test_against_chainer.py's cases with Chainer, on Python 3.7: `run_chainer.py PACKAGES FOLDER`.

Each function here has a refops op's signature, and says how to ask Chainer for the same thing.
"""
# ruff: noqa: B905  (Python 3.7's zip has no `strict`)

import json
import sys
from pathlib import Path

sys.path.insert(0, sys.argv[1])

import chainer
import chainer.functions as F
import numpy as np


def copy(x, dst):
    return F.copy(x, dst)


def add(*xs):
    return F.add(*xs) if len(xs) > 1 else F.identity(*xs)


def linear(x, W, b=None):
    return F.linear(x, W, b, n_batch_axes=x.ndim - 1)


def padded_first(convolution):
    def function(x, *parameters, pad=0, pad_end=None, **attributes):
        if pad_end is not None:
            x, pad = F.pad(x, [(0, 0), (0, 0), *zip(pad, pad_end)], "constant"), 0
        return convolution(x, *parameters, pad=pad, **attributes)

    return function


def deconvolution_2d(x, W, b=None, average_overlaps=False, **attributes):
    if not average_overlaps:
        return F.deconvolution_2d(x, W, b, **attributes)
    taps = F.deconvolution_2d(np.ones((1, 1, *x.shape[2:])), np.ones((1, 1, *W.shape[2:])), **attributes).array
    return F.bias(F.deconvolution_2d(x, W, **attributes) / np.maximum(taps, 1), b)


def max_pooling_2d(x, ksize, cover_all=False, return_indices=False, **attributes):
    y, taps = F.max_pooling_2d(x, ksize, cover_all=cover_all, return_indices=True, **attributes)
    if not return_indices:
        return y
    windows = np.indices(y.shape[2:])
    within = np.unravel_index(taps, ksize)
    row, column = (o * s + k - p for o, s, k, p in zip(windows, attributes["stride"], within, attributes["pad"]))
    return y, chainer.Variable(row * x.shape[3] + column)


def average_pooling_2d(x, count_pad=True, **attributes):
    return F.average_pooling_2d(x, **attributes) if count_pad else F.average_pooling_nd(x, pad_value=None, **attributes)


def batch_normalization(x, gamma, beta, eps=1e-5, return_statistics=False):
    mean, var, count = np.zeros(gamma.shape), np.zeros(gamma.shape), x.size // gamma.size
    y = F.batch_normalization(x, gamma, beta, eps=eps, running_mean=mean, running_var=var, decay=0)
    return (y, chainer.Variable(mean), chainer.Variable(var * (count - 1) / count)) if return_statistics else y


def fixed_batch_normalization(*xs, eps=1e-5):
    return F.fixed_batch_normalization(*xs, eps=eps)


def dropout(x, mask, ratio=0.5):
    return F.dropout(x, ratio, mask=mask.array / (1 - ratio))


def concat(*xs, axis=0):
    return F.concat(xs, axis)


def split_axis(x, sections, axis=0):
    return F.split_axis(x, sections, axis, force_tuple=True)


convolution_2d = padded_first(F.convolution_2d)
convolution_nd = padded_first(F.convolution_nd)


def compute(case, arrays):
    function = globals().get(case["op"]) or getattr(F, case["op"])
    attributes = {name: tuple(value) if isinstance(value, list) else value for name, value in case["attrs"].items()}
    xs = [chainer.Variable(arrays[f"x{i}"]) for i in range(case["inputs"])]
    ys = function(*xs, **attributes)
    ys = ys if isinstance(ys, tuple) else (ys,)
    results = {f"y{i}": y.array for i, y in enumerate(ys)}
    sum(F.sum(y * arrays[f"gy{i}"]) for i, y in enumerate(ys) if f"gy{i}" in arrays).backward()
    results.update({f"gx{i}": x.grad for i, x in enumerate(xs) if x.grad is not None})
    return results


if __name__ == "__main__":
    assert chainer.__version__ == "7.8.1"
    folder = Path(sys.argv[2])
    for number, case in enumerate(json.loads((folder / "cases.json").read_text())):
        np.savez(folder / f"chainer-{number}.npz", **compute(case, np.load(folder / f"given-{number}.npz")))
