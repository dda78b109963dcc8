"""Finding where in a tensor a failure's errors lie."""

import numpy as np

from conformance.oracle import Expected
from conformance.oracle.judge import verdict
from conformance.results.model import ErrorMap

MOST_ROWS, MOST_COLUMNS = 12, 24


def map_errors(expected: Expected, observed: verdict.Observed) -> ErrorMap | None:
    """The map of the worst tensor. None if no single element is wrong, as with a wrong shape or a badly shared tie."""
    if verdict.mismatch(expected.tensors, observed):
        return None
    expected = expected.after(observed)
    with np.errstate(all="ignore"):
        tensors = expected.enclosure
        scored = [
            (tensor.name, verdict.scores(tensor, verdict.as_array(tensor, array)))
            for tensor, array in zip(tensors, observed, strict=True)
            if tensor and tensor.value.size and (array is not None or expected.alternatives is not None)
        ]
    name, scores = max(scored, key=lambda item: item[1].max(), default=("", np.zeros(())))
    if scores.max() > 1:
        return draw(name, np.asarray(scores > 1))
    return map_errors(expected.worst_case, observed) if expected.proven else None


def draw(name: str, wrong: np.ndarray) -> ErrorMap:
    """The share of wrong elements over the two axes along which it varies most."""
    axes = sorted(sorted(range(wrong.ndim), key=lambda axis: _telling(wrong, axis))[-2:])
    shares = np.atleast_2d(_share_along(wrong, *axes))
    for axis, most in enumerate((MOST_ROWS, MOST_COLUMNS)):
        size = shares.shape[axis]
        starts = _starts(size, most)
        shares = np.add.reduceat(shares, starts, axis) / np.expand_dims(np.diff(starts, append=size), 1 - axis)
    digits = np.where(shares == 1, 9, np.ceil(shares * 8)).astype(int)
    rows = tuple("".join(map(str, row)) for row in digits)
    return ErrorMap(name, wrong.shape, int(wrong.sum()), tuple(axes), rows)


def _starts(size: int, most: int) -> np.ndarray:
    """Where each square begins on an axis. Many faults lie at an end, so the first and last index get a square each."""
    if size <= most:
        return np.arange(size)
    return np.append(0, 1 + np.arange(most - 1) * (size - 2) // (most - 2))


def _share_along(wrong: np.ndarray, *axes: int) -> np.ndarray:
    return wrong.mean(tuple(axis for axis in range(wrong.ndim) if axis not in axes))


def _telling(wrong: np.ndarray, axis: int) -> tuple[bool, float, int]:
    """An axis with a wholly wrong end comes first: on a long axis, that end adds little to the variance."""
    shares = _share_along(wrong, axis)
    has_wrong_end = bool(max(shares[0], shares[-1]) == 1 > shares.min())
    return has_wrong_end, round(float(shares.var()), 12), wrong.shape[axis]
