"""A case's arrays. They depend on its id and the seed alone."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from conformance.case import Case, Input, Source
from conformance.dtypes import FORMATS, numpy_dtype
from conformance.inputs.layouts import lay_out, repeatable
from conformance.inputs.literals import literal
from conformance.inputs.making import made_values
from conformance.inputs.regimes import PIECEWISE, draw

PIECE = 2**22  # elements; a bigger array is drawn and compared in pieces, so that no temporary is as big as it


@dataclass(frozen=True)
class Data:
    """Values, and the layout in which a backend is to get them."""

    values: np.ndarray
    layout: str = "contiguous"
    rows: int | None = None  # if `values` is one period: the length of the first axis, along which it repeats

    @property
    def shape(self) -> tuple[int, ...]:
        return self.values.shape if self.rows is None else (self.rows, *self.values.shape[1:])

    def array(self, layout: str | None = None) -> np.ndarray:
        return lay_out(self.values, layout or self.layout, self.rows)

    def is_in(self, array: Any, read: Callable[[Any], np.ndarray]) -> bool:
        """Whether an array of any library holds these bits. `read` brings it, or some of its rows, to the host."""
        values = self.values
        if tuple(array.shape) != self.shape:
            return False
        if self.rows is None and values.size <= PIECE:
            return read(array).tobytes() == values.tobytes()
        step = max(PIECE * len(values) // max(values.size, 1), 1)
        if self.rows is not None:
            values = np.concatenate([values] * max(step // len(values), 1))
            step = len(values)
        for start in range(0, self.shape[0], step):
            piece = read(array[start : start + step])
            if not np.array_equal(bits(piece), bits(values[start % len(values) :][: len(piece)])):
                return False
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        """One value that stands for a whole array crosses to a worker as one value."""
        if self.values.size > PIECE and not any(self.values.strides):
            return _uniform, (self.values.flat[:1], self.values.shape, self.layout, self.rows)
        return Data, (self.values, self.layout, self.rows)


def _uniform(value: np.ndarray, shape: tuple[int, ...], layout: str, rows: int | None = None) -> Data:
    return Data(np.broadcast_to(value, shape), layout, rows)


def bits(array: np.ndarray) -> np.ndarray:
    """A view in which NaN equals itself, and -0 differs from 0."""
    return array.view(f"{'u' if array.itemsize in (1, 2, 4, 8) else 'V'}{array.itemsize}")


def is_uniform(source: Source) -> bool:
    """Whether all of its values are one number."""
    return source.values == "ones" if source.data is None else not literal(source.data).ndim


def make_inputs(case: Case, seed: int) -> tuple[Data | None, ...]:
    inputs = [_make_input(x, generator(case, seed, x.name)) if x else None for x in case.inputs]
    if case.maker:
        places = {
            x.name: (at, x, data) for at, (x, data) in enumerate(zip(case.inputs, inputs, strict=True)) if x and data
        }
        drawn = {name: data.values for name, (_, _, data) in places.items()}
        for name, values in made_values(case, case.maker, drawn, generator(case, seed, "make:")).items():
            at, x, data = places[name]
            inputs[at] = replace(_stored(values, data.values.dtype, replace(x.source, data=values)), rows=data.rows)
    return tuple(inputs)


def generator(case: Case, seed: int, name: str) -> np.random.Generator:
    """A random stream of its own for each array, so that none depends on which others were drawn."""
    words = np.frombuffer(hashlib.sha256(f"{seed}\n{case.id}\n{name}".encode()).digest(), ">u4")
    return np.random.Generator(np.random.PCG64(words[::-1].astype(np.uint32)))


def make_data(source: Source, shape: tuple[int, ...], dtype: np.dtype, rng: np.random.Generator) -> Data:
    """Float data, rounded to `dtype`."""
    return _drawn(lambda size: _values(source, size, dtype, rng), shape, dtype, source)


def _make_input(x: Input, rng: np.random.Generator) -> Data:
    if x.period:
        block = replace(x, shape=(x.period, *x.shape[1:]), period=None)
        return replace(_make_input(block, rng), rows=x.shape[0])
    dtype, draw_values = numpy_dtype(x.dtype), partial(_input_values, x, rng)
    return (
        _drawn(draw_values, x.shape, dtype, x.source)
        if x.takes_regime
        else _stored(draw_values(x.shape), dtype, x.source)
    )


def _drawn(
    draw_values: Callable[[tuple[int, ...]], np.ndarray], shape: tuple[int, ...], dtype: np.dtype, source: Source
) -> Data:
    """The same values whichever way they are drawn. A big array is spared its copy in float64 where possible."""
    size = math.prod(shape)
    if size > PIECE and is_uniform(source):
        return _uniform(_stored(draw_values((1,)), dtype, source).values, shape, source.layout)
    if size <= PIECE or source.data is not None or source.values not in PIECEWISE or source.layout == "broadcast":
        return _stored(draw_values(shape), dtype, source)
    stored = np.empty(size, dtype)
    for start in range(0, size, PIECE):
        stored[start : start + PIECE] = draw_values((min(PIECE, size - start),))
    stored.flags.writeable = False
    return Data(stored.reshape(shape), source.layout)


def _input_values(x: Input, rng: np.random.Generator, shape: tuple[int, ...]) -> np.ndarray:
    values: np.ndarray
    if x.range is not None and x.source.values == "ascending":
        low, high = x.range
        values = np.linspace(high - 1, low, math.prod(shape))[::-1].round().reshape(shape)
    elif x.range is not None:
        values = rng.integers(*x.range, shape)
    elif not x.takes_regime and x.source.data is None:
        values = np.asarray(rng.random(shape) < 0.5)
    else:
        values = _values(x.source, shape, numpy_dtype(x.dtype), rng)
        if x.operand.positive and x.source.data is None:
            values = _positive(x, values)
    return values


def _positive(x: Input, values: np.ndarray) -> np.ndarray:
    kept_from_zero = x.source.values in (("normal", "ties") if x.operand.parameter else ("normal", "ties", "sparse"))
    storage = FORMATS[x.dtype]
    if storage.kind == "float":
        return np.abs(values) + kept_from_zero / 4
    if storage.kind == "small":
        return np.maximum(np.abs(values), storage.min_normal * kept_from_zero)
    return np.maximum(np.where(values < 0, -1 - values, values), 1)  # -128 has no absolute value in int8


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
        stored = np.asarray(values).astype(dtype, order="C")
    stored.flags.writeable = False
    return Data(stored, layout)
