"""A case's arrays. They depend on its id and the seed alone."""

import hashlib
import math
from dataclasses import dataclass

import numpy as np

from conformance.case import Case, Input, Source
from conformance.dtypes import FLOATS, numpy_dtype
from conformance.inputs.layouts import lay_out, repeatable
from conformance.inputs.literals import literal
from conformance.inputs.regimes import draw


@dataclass(frozen=True)
class Data:
    """Values, and the layout in which a backend is to get them."""

    values: np.ndarray
    layout: str = "contiguous"

    def array(self) -> np.ndarray:
        return lay_out(self.values, self.layout)


def make_inputs(case: Case, seed: int) -> tuple[Data | None, ...]:
    return tuple(_make_input(x, generator(case, seed, x.name)) if x else None for x in case.inputs)


def generator(case: Case, seed: int, name: str) -> np.random.Generator:
    """A random stream of its own for each array, so that none depends on which others were drawn."""
    words = np.frombuffer(hashlib.sha256(f"{seed}\n{case.id}\n{name}".encode()).digest(), ">u4")
    return np.random.Generator(np.random.PCG64(words[::-1].astype(np.uint32)))


def make_data(source: Source, shape: tuple[int, ...], dtype: np.dtype, rng: np.random.Generator) -> Data:
    """Float data, rounded to `dtype`."""
    return _stored(_values(source, shape, dtype, rng), dtype, source)


def _make_input(x: Input, rng: np.random.Generator) -> Data:
    values: np.ndarray
    if x.range is not None and x.source.values == "ascending":
        low, high = x.range
        values = np.linspace(high - 1, low, math.prod(x.shape))[::-1].round().reshape(x.shape)
    elif x.range is not None:
        values = rng.integers(*x.range, x.shape)
    elif x.dtype not in FLOATS and x.source.data is None:
        values = np.asarray(rng.random(x.shape) < 0.5)
    else:
        values = _values(x.source, x.shape, numpy_dtype(x.dtype), rng)
        if x.operand.positive and x.source.data is None:
            kept_from_zero = ("normal", "ties") if x.operand.parameter else ("normal", "ties", "sparse")
            values = np.abs(values) + (x.source.values in kept_from_zero) / 4
    return _stored(values, numpy_dtype(x.dtype), x.source)


def _values(source: Source, shape: tuple[int, ...], dtype: np.dtype, rng: np.random.Generator) -> np.ndarray:
    if source.data is None:
        return draw(source.values, rng, shape, dtype)
    written = literal(source.data)
    return written.reshape(shape) if written.ndim else np.broadcast_to(written, shape)


def _stored(values: np.ndarray, dtype: np.dtype, source: Source) -> Data:
    layout = source.layout
    if layout == "broadcast" and source.data is None:
        values = repeatable(np.asarray(values))
    elif layout == "broadcast" and not np.array_equal(values, repeatable(values), equal_nan=True):
        layout = "contiguous"  # rows that are written out differently cannot share memory
    with np.errstate(over="ignore", invalid="ignore"):
        stored = np.array(values, order="C").astype(dtype)
    stored.flags.writeable = False
    return Data(stored, layout)
