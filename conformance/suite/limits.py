"""Refusing a file with too many cases, or a case whose small inputs lead to a huge array, before either is made."""

import itertools
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.case import Case, Step, run_steps
from conformance.specs import SPECS
from conformance.suite.document import Document
from conformance.suite.expansion import MAX_ELEMENTS, MAX_POINTS
from conformance.suite.schema import CaseFile

MAX_CASES = 100_000  # in one file
_CROSSED = 1_000  # what a crossed entry counts as: about its cases in both suites

Shape = Sequence[int]
_INVALID = (ValueError, TypeError, LookupError, ArithmeticError)  # such a case has its own message, or means to raise


class _TooLarge(Exception):
    pass


def check_case_count(document: Document, written: CaseFile) -> None:
    total = 0
    for index, entry in enumerate(written.cases):
        dtypes = entry.dtype or (None if entry.raises or "dtype" in entry.sweep else written.dtype)
        axes = [*entry.sweep.values(), dtypes, entry.layout, entry.values]
        points = _CROSSED if entry.cross else math.prod(len(axis) for axis in axes if axis)
        total += min(points, MAX_POINTS)  # a larger sweep has its own message
        if total > MAX_CASES:
            raise document.error(("cases", index), f"here the file passes the limit of {MAX_CASES:,} cases; split it")


def why_too_large(case: Case) -> str | None:
    shapes = [x and x.shape for x in case.inputs]
    try:
        _check(case.op, shapes, case.attrs)
        if case.steps:
            zeros = {x.name: np.broadcast_to(np.zeros((), _stand_in(x.dtype)), x.shape) for x in case.inputs if x}
            with np.errstate(all="ignore"):
                run_steps(case.steps, zeros, partial(_rehearse, case.steps[-1]))
    except _TooLarge as error:
        return f"{error}, above the limit of {MAX_ELEMENTS:,}"
    except _INVALID:
        return None
    return None


def _stand_in(dtype: str) -> str:
    return "float32" if "float" in dtype else dtype


def _rehearse(last: Step, step: Step, inputs: list[Any]) -> Any:
    """Only its formula knows the shapes that a step hands on."""
    _check(step.op, [None if x is None else np.shape(x) for x in inputs], step.attrs)
    return None if step is last else SPECS[step.op].forward_expected(*inputs, **step.attrs)


def _check(op: str, shapes: Sequence[Any], attrs: Any) -> None:
    # An empty axis counts as 1, since reducing it away leaves all the others.
    shapes = [None if shape is None else [max(size, 1) for size in shape] for shape in shapes]
    sizes = [math.prod(shape) for shape in shapes if shape is not None]
    if op in _GROWTH:
        sizes.append(_GROWTH[op](*shapes, **{**SPECS[op].attributes, **attrs}))
    if (largest := max(sizes, default=0)) > MAX_ELEMENTS:
        raise _TooLarge(f"{op} would need an array of {largest:,} elements")


def _integers(value: Any, count: int = 1) -> list[int]:
    values = list(value) if isinstance(value, tuple) else [value]
    return [int(item) for item in values] * (count if len(values) == 1 else 1)


def _broadcast(*shapes: Shape) -> int:
    return math.prod(map(max, itertools.zip_longest(*map(reversed, shapes), fillvalue=1)))


def _matmul(a: Shape, b: Shape) -> int:
    return _broadcast([*a[:-1], 1], [*b[:-2], 1, b[-1] if len(b) > 1 else 1])


def _get_item(x: Shape, *, index: Any) -> int:
    items = index if isinstance(index, tuple) else (index,)
    lists = [np.shape(item) for item in items if isinstance(item, list)]
    taken = [item for item in items if item is not None]
    if Ellipsis in taken:
        at = taken.index(Ellipsis)
        taken[at : at + 1] = [slice(None)] * (len(x) - len(taken) + 1)
    kept = (size for size, item in itertools.zip_longest(x, taken) if not isinstance(item, list | int))
    return _broadcast(*lists) * math.prod(kept)


def _slide(x: Shape, ksize: Any, *, stride: Any, pad: Any, pad_end: Any, dilate: Any = 1, **rest: Any) -> list[int]:
    """The elements of a padded plane, the number of windows on it, and the taps of each."""
    settings = (ksize, ksize if stride is None else stride, pad, pad if pad_end is None else pad_end, dilate)
    rounds_up = bool(rest.get("cover_all") or rest.get("ceil_mode"))
    axes = []
    for size, k, s, before, after, d in zip(x[2:], *(_integers(v, len(x) - 2) for v in settings), strict=True):
        padded = size + before + after + rounds_up * (s - 1)
        axes.append((padded, max((padded - d * (k - 1) - 1) // s + 1, 0), k))
    return [math.prod(counts) for counts in zip(*axes, strict=True)]


def _convolution(x: Shape, W: Shape, *_: Any, **attrs: Any) -> int:
    plane, windows, _taps = _slide(x, tuple(W[2:]), **attrs)
    return x[0] * max(x[1] * plane, W[0] * windows)


def _pooling(x: Shape, **attrs: Any) -> int:
    plane, windows, taps = _slide(x, **attrs)
    return x[0] * x[1] * max(plane, windows * taps)


def _deconvolution(x: Shape, W: Shape, *_: Any, stride: Any, dilate: Any, outsize: Any, groups: int, **__: Any) -> int:
    axes = zip(x[2:], W[2:], *(_integers(v, len(x) - 2) for v in (stride, dilate, outsize or 0)), strict=True)
    return x[0] * W[1] * int(groups) * math.prod(max(s * (n - 1) + d * (k - 1) + 1, out) for n, k, s, d, out in axes)


# The elements of the largest array that an op's formula makes, for the ops where it can be larger than every input.
_GROWTH: dict[str, Callable[..., int]] = {
    **dict.fromkeys(("add", "subtract", "multiply", "divide", "power", "maximum", "where"), _broadcast),
    **dict.fromkeys(("convolution_2d", "convolution_nd"), _convolution),
    **dict.fromkeys(("deconvolution_2d", "deconvolution_nd"), _deconvolution),
    **dict.fromkeys(("max_pooling_2d", "average_pooling_2d"), _pooling),
    **dict.fromkeys(("broadcast_to", "reshape"), lambda x, shape: math.prod(max(n, 1) for n in _integers(shape))),
    "split_axis": lambda x, sections, axis: sections if isinstance(sections, int) else 0,
    "get_item": _get_item,
    "matmul": _matmul,
    "linear": lambda x, W, b: math.prod(x[:-1]) * W[0],
    "embedding": lambda W, ids: math.prod(ids) * math.prod(W[1:]),
    "attention": lambda q, k, v, mask, **_: q[0] * q[1] * max(q[2] * k[2], max(q[2], k[2]) * max(k[3], v[3])),
    "nearest_prototype": lambda x, W: math.prod(x) * W[0],
    "local_response_normalization": lambda x, n, **_: math.prod(x) * int(n),
}
