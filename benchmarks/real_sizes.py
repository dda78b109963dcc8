"""The time and memory of `assert_conforms` on float32 results at real sizes.

Time stands beside that of a plain float64 NumPy evaluation of the same formula. Memory is the peak beyond the inputs
and the result, in a process that does nothing but load them and check.
"""

import argparse
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from conformance import assert_conforms

QUERIES_AT_ONCE = 2048


def linear(x: np.ndarray, W: np.ndarray) -> np.ndarray:
    return x @ W.T


def convolution_2d(x: np.ndarray, W: np.ndarray, pad: int) -> np.ndarray:
    windows = sliding_window_view(np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)]), W.shape[2:], (2, 3))
    return np.stack([np.tensordot(W, image, ((1, 2, 3), (0, 3, 4))) for image in windows])


def attention(q: np.ndarray, k: np.ndarray, v: np.ndarray, causal: bool = False) -> np.ndarray:
    parts = []
    for start in range(0, q.shape[2], QUERIES_AT_ONCE):
        scores = q[:, :, start : start + QUERIES_AT_ONCE] @ k.mT * q.shape[-1] ** -0.5
        if causal:
            scores = np.where(np.tri(*scores.shape[2:], start, bool), scores, -np.inf)
        weights = np.exp(scores - scores.max(-1, keepdims=True))
        parts.append(weights / weights.sum(-1, keepdims=True) @ v)
    return np.concatenate(parts, 2)


@dataclass(frozen=True)
class Workload:
    """`formula` has the name of the op that it computes."""

    title: str
    formula: Callable[..., np.ndarray]
    shapes: list[tuple[int, ...]]
    attrs: dict[str, Any] = field(default_factory=dict)

    def check(self, y: np.ndarray, *inputs: np.ndarray) -> None:
        assert_conforms(self.formula.__name__, y, *inputs, **self.attrs)


WORKLOADS = [
    Workload("linear, 4,096 x 4,096 x 4,096", linear, [(4096, 4096)] * 2),
    Workload("convolution 3x3, (32, 64, 56, 56)", convolution_2d, [(32, 64, 56, 56), (64, 64, 3, 3)], {"pad": 1}),
    Workload("attention, 8 heads of length 2,048", attention, [(1, 8, 2048, 64)] * 3),
]
LONG_WORKLOADS = [
    Workload("linear, 40,960 x 4,096 x 4,096", linear, [(40960, 4096), (4096, 4096)]),
    Workload("attention, 8 heads of length 20,480", attention, [(1, 8, 20480, 64)] * 3),
    Workload("attention, the same, causal", attention, [(1, 8, 20480, 64)] * 3, {"causal": True}),
]


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _in_new_process(function: Callable[..., Any], *arguments: Any) -> Any:
    """A child starts with its parent's peak of memory, so the parent must never hold an array."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def _save(workload: Workload, folder: Path) -> None:
    rng = np.random.default_rng(0)
    inputs = [rng.standard_normal(shape, np.float32) for shape in workload.shapes]
    for position, array in enumerate([workload.formula(*inputs, **workload.attrs), *inputs]):
        np.save(folder / f"{position}.npy", array)


def _load(folder: Path) -> list[np.ndarray]:
    """The result, and then the inputs."""
    return [np.load(path) for path in sorted(folder.iterdir())]


def _check_once(workload: Workload, folder: Path) -> tuple[float, int, int]:
    """The seconds, the bytes of the inputs and the result, and the peak of bytes beyond those."""
    arrays = _load(folder)
    before = _peak_bytes()
    seconds = _seconds(lambda: workload.check(*arrays))
    return seconds, sum(array.nbytes for array in arrays), _peak_bytes() - before


def _race(workload: Workload, folder: Path) -> np.ndarray:
    """The seconds of the check and of plain float64: the best of three turns each."""
    y, *inputs = _load(folder)
    contestants = (
        lambda: workload.check(y, *inputs),
        lambda: workload.formula(*(x.astype(np.float64) for x in inputs), **workload.attrs),
    )
    return np.min([[_seconds(work) for work in contestants] for _ in range(3)], axis=0)


def measure(workload: Workload, *, against_plain: bool) -> str:
    """One row of the table."""
    with tempfile.TemporaryDirectory() as name:
        _in_new_process(_save, workload, Path(name))
        seconds, held, beyond = _in_new_process(_check_once, workload, Path(name))
        ratio = ""
        if against_plain:
            seconds, plain = _in_new_process(_race, workload, Path(name))
            ratio = f"{seconds / plain:.1f}"
    return f"| {workload.title} | {seconds:.1f} | {ratio} | {held / 1e6:,.0f} MB | {beyond / 1e6:,.0f} MB |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    ops = [workload.formula.__name__ for workload in WORKLOADS]
    parser.add_argument("op", nargs="?", choices=ops, help="measure only this op")
    parser.add_argument("--long", action="store_true", help="also check ten times the length, once; this is slow")
    options = parser.parse_args()
    print("| workload | seconds | / plain float64 | inputs and result | peak beyond them |\n|---|--:|--:|--:|--:|")
    for workload in WORKLOADS + LONG_WORKLOADS * options.long:
        if options.op in (None, workload.formula.__name__):
            print(measure(workload, against_plain=workload in WORKLOADS), flush=True)


if __name__ == "__main__":
    main()
