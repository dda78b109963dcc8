"""Folding the results of a periodic case, which hold gigabytes, into the few periods that differ.

Its inputs repeat every few rows, so each period of a result has the same expected value. Periods with the same bits
get the same verdict, and only one of them need be judged.
"""

import hashlib
import heapq
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from conformance.adapters.arrays import shape_of
from conformance.adapters.protocol import Observation, Periods, Trial
from conformance.inputs.data import PIECE, bits
from conformance.results.failures import Failed, Failure

_MOST_KEPT = 256

Period = tuple[np.ndarray, ...]  # the same rows of each result


def fold(trial: Trial, results: Sequence[Any], read: Callable[[Any], np.ndarray]) -> Observation:
    """`read` brings some rows of a result to the host.

    If very many periods differ, as they do with atomic additions, those furthest from the first are kept.
    """
    _check_shapes(trial, results)
    rows, length = trial.outputs[0].shape[0], next(len(x.values) for x in trial.inputs if x and x.rows)
    first = tuple(np.array(read(y[:length])) for y in results)
    whole, counts = hashlib.sha256(), dict[bytes, int]()
    kept: list[tuple[float, int, bytes, Period]] = []
    for start, period in _differing(results, first, rows, read):
        digest = hashlib.sha256(b"".join(part.tobytes() for part in period)).digest()
        whole.update(b"%d" % start + digest)
        counts[digest] = counts.get(digest, 0) + 1
        if counts[digest] == 1:
            keep = heapq.heappush if len(kept) < _MOST_KEPT else heapq.heappushpop
            keep(kept, (_distance(period, first), -start, digest, tuple(map(np.array, period))))
    left_out = sum(counts.values()) - sum(counts[digest] for _, _, digest, _ in kept)
    others = {-start: period for _, start, _, period in sorted(kept, key=lambda item: -item[1])}
    return Observation(first, periods=Periods(others, 1 - left_out / -(-rows // length), whole.digest()))


def _check_shapes(trial: Trial, results: Sequence[Any]) -> None:
    if len(results) != len(trial.outputs):
        raise Failed(Failure("count", seen=len(results), expected=len(trial.outputs)))
    for index, (y, form) in enumerate(zip(results, trial.outputs, strict=True)):
        if (shape := shape_of(y)) != form.shape:
            raise Failed(Failure("shape", f"y{index}" if len(results) > 1 else "y", seen=shape, expected=form.shape))


def _differing(
    results: Sequence[Any], first: Period, rows: int, read: Callable[[Any], np.ndarray]
) -> Iterator[tuple[int, Period]]:
    """Each period with other bits than the first, and its first row. The first fills up one that is cut short."""
    length = len(first[0])
    step = length * max(PIECE // max(*(part.size for part in first), 1), 1)
    for start in range(0, rows, step):
        pieces = [read(y[start : start + step]) for y in results]
        if rest := len(pieces[0]) % length:
            pieces = [np.concatenate([piece, part[rest:]]) for piece, part in zip(pieces, first, strict=True)]
        count = len(pieces[0]) // length
        pieces = [piece.reshape(count, *part.shape) for piece, part in zip(pieces, first, strict=True)]
        unequal = [(bits(a) != bits(b)).reshape(count, -1).any(1) for a, b in zip(pieces, first, strict=True)]
        for at in np.flatnonzero(np.any(unequal, 0)).tolist():
            yield start + at * length, tuple(piece[at] for piece in pieces)


def _distance(period: Period, first: Period) -> float:
    """The largest difference. It is infinite where only one of the two is finite."""
    with np.errstate(all="ignore"):
        pairs = zip(period, first, strict=True)
        gaps = np.concatenate([(a.astype(float) - b.astype(float))[bits(a) != bits(b)] for a, b in pairs])
        return float(np.nan_to_num(np.abs(gaps), nan=np.inf).max())
