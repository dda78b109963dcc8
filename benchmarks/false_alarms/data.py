"""Kinds of data on which rounding errors may fail to cancel. Patterns run along the last axis."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

Shape = tuple[int, ...]


def _per_row(rng: Generator, shape: Shape) -> np.ndarray:
    return rng.uniform(0.5, 1.5, (*shape[:-1], 1))


def _periodic(period: int) -> Callable[[Generator, Shape], np.ndarray]:
    return lambda rng, shape: rng.normal(size=(*shape[:-1], period))[..., np.arange(shape[-1]) % period]


def _sink(rng: Generator, shape: Shape) -> np.ndarray:
    """The first element dwarfs the others, as a massive activation does."""
    x = rng.normal(size=shape)
    x[..., 0] = 1000
    return x


def _low_rank(rng: Generator, shape: Shape) -> np.ndarray:
    return rng.normal(size=(*shape[:-1], 2)) @ rng.normal(size=(2, shape[-1]))


DATA: dict[str, Callable[[Generator, Shape], np.ndarray]] = {
    "normal": lambda rng, shape: rng.normal(size=shape),
    "uniform": lambda rng, shape: rng.random(shape),
    "relu": lambda rng, shape: np.maximum(rng.normal(size=shape), 0),
    "constant": lambda rng, shape: np.full(shape, 0.1),
    "constant_rows": lambda rng, shape: _per_row(rng, shape) * np.ones(shape),
    "two_values": lambda rng, shape: rng.choice([-0.3, 0.7], shape),
    "signs": lambda rng, shape: rng.choice([-1, 1], shape) * _per_row(rng, shape),
    "period_3": _periodic(3),
    "period_7": _periodic(7),
    "sorted": lambda rng, shape: np.sort(rng.normal(size=shape)),
    "ramp": lambda rng, shape: np.linspace(-1, 1, shape[-1]) * _per_row(rng, shape),
    "sinusoid": lambda rng, shape: np.sin(np.linspace(0, 20, shape[-1]) * _per_row(rng, shape)),
    "one_hot": lambda rng, shape: np.arange(shape[-1]) == rng.integers(shape[-1], size=(*shape[:-1], 1)),
    "sparse": lambda rng, shape: rng.normal(size=shape) * (rng.random(shape) < 0.03),
    "heavy_tails": lambda rng, shape: rng.standard_t(2, shape),
    "outlier_channels": lambda rng, shape: rng.normal(size=shape) * np.where(np.arange(shape[-1]) % 97 == 5, 60, 1),
    "sink": _sink,
    "offset": lambda rng, shape: rng.normal(30, 1, shape),
    "tiny": lambda rng, shape: rng.normal(0, 1e-12, shape),
    "huge": lambda rng, shape: rng.normal(0, 1e6, shape),
    "low_rank": _low_rank,
    "duplicated_rows": lambda rng, shape: rng.normal(size=shape[-1]) * np.ones(shape),
    "int4_grid": lambda rng, shape: np.clip(np.rint(rng.normal(0, 3, shape)), -8, 7) * 0.137,
    "pixels": lambda rng, shape: rng.integers(256, size=shape) / 255,
}
FLOAT32_ONLY = {"tiny", "huge"}
