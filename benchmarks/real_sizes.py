"""Time `assert_conforms` at real sizes, beside a plain float64 NumPy evaluation of the same formula."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import conformance


def convolution(x: np.ndarray, W: np.ndarray) -> np.ndarray:
    windows = sliding_window_view(np.pad(x, [(0, 0), (0, 0), (1, 1), (1, 1)]), W.shape[2:], (2, 3))
    return np.stack([np.tensordot(W, image, ((1, 2, 3), (0, 3, 4))) for image in windows])


def attention(q: np.ndarray, k: np.ndarray, v: np.ndarray) -> np.ndarray:
    scores = q @ k.mT * q.shape[-1] ** -0.5
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True) @ v


WORKLOADS: dict[str, tuple[Callable[..., np.ndarray], list[tuple[int, ...]], dict[str, Any]]] = {
    "linear": (lambda x, W: x @ W.T, [(4096, 4096)] * 2, {}),
    "convolution_2d": (convolution, [(32, 64, 56, 56), (64, 64, 3, 3)], {"pad": 1}),
    "attention": (attention, [(1, 8, 2048, 64)] * 3, {}),
}


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(op: str) -> None:
    formula, shapes, attrs = WORKLOADS[op]
    rng = np.random.default_rng(0)
    inputs = [rng.standard_normal(shape, np.float32) for shape in shapes]
    y = formula(*inputs)
    contestants = (
        lambda: conformance.assert_conforms(op, y, *inputs, **attrs),
        lambda: formula(*(x.astype(np.float64) for x in inputs)),
    )
    ours, plain = np.min([[_seconds(work) for work in contestants] for _ in range(3)], axis=0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    print(f"{op:16}{ours:6.2f} s, plain {plain:5.2f} s, ratio {ours / plain:5.1f}, peak {peak:.1f} GB")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(sys.argv[1])
    else:
        for name in WORKLOADS:  # a process each, for its own peak of memory
            subprocess.run([sys.executable, __file__, name], check=True)
