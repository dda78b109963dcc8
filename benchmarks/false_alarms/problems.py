"""What the benchmark crosses: a formula with its inputs, and the correct kernels that compute it."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from benchmarks.false_alarms.data import DATA
from conformance.specs import SPECS, Spec, spec

F32 = np.float32
HALVES = ("float16", "bfloat16")
EVERY_DTYPE = ("float32", *HALVES)


@dataclass(frozen=True)
class Kernel:
    """`run` takes the inputs in float32, or as they are stored if `takes_stored`. The benchmark rounds its results.

    For a derivative it takes `gy` first, and for a second derivative then the gradients of the gradients.
    """

    name: str
    run: Callable[..., Any]
    precision: tuple[str, ...] = ("fused",)
    takes_stored: bool = False


class Source:
    """Seeded arrays. `data` are of the kind under test, and so are `weights` if the kind ends in `+weights`."""

    def __init__(self, kind: str, seed: str) -> None:
        self.rng = np.random.default_rng(zlib.crc32(seed.encode()))
        self._kind, _, self._also = kind.partition("+")

    def data(self, *shape: int) -> np.ndarray:
        return DATA[self._kind](self.rng, shape).astype(np.float64)

    def weights(self, *shape: int) -> np.ndarray:
        return self.data(*shape) if self._also else self.normal(*shape)

    def matrix(self, rows: int, *rest: int) -> np.ndarray:
        """Weights, scaled by their fan-in."""
        return self.weights(rows, np.prod(rest)).reshape(rows, *rest) / np.sqrt(np.prod(rest))

    def normal(self, *shape: int) -> np.ndarray:
        return self.rng.normal(size=shape)


@dataclass(frozen=True)
class Problem:
    """`inputs` takes a source and a length. `order` is that of the derivative, and 0 for the outputs."""

    name: str
    formula: str | Callable[..., Any]
    inputs: Callable[[Source, int], Sequence[np.ndarray]]
    lengths: tuple[int, ...]
    kernels: Sequence[Kernel]
    dtypes: tuple[str, ...] = ("float32",)
    attrs: dict[str, Any] = field(default_factory=dict)
    order: int = 0
    has_weights: bool = True

    @property
    def spec(self) -> Spec:
        return SPECS[self.formula] if isinstance(self.formula, str) else spec(self.formula)
