"""Value regimes: the kinds of data that a case can ask for by name. docs/inputs.md says what each one finds."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import numpy as np

from conformance.dtypes import FLOATS, FORMATS, Format, data_and_parameter_dtypes, format_of
from conformance.errors import one_of

Shape = tuple[int, ...]
Draw = Callable[[np.random.Generator, Shape], np.ndarray]
Place = Callable[[np.random.Generator, Shape], int]  # an offset into the flattened array

_LANE_EDGES = (7, 8, 15, 16, 31, 32, 63, 64)


@dataclass(frozen=True)
class Regime:
    draw: Draw
    kind: Literal["plain", "extreme", "special", "mask", "aimed"] = "plain"  # where a crossed entry uses it
    family: str | None = None  # an adapter that excludes the family excludes this regime too
    for_parameters: bool = False  # whether a case's `values` applies to weights and biases too
    for_gradients: bool = True  # whether it then applies to the upstream gradient as well
    magnitude: float = 1  # given where some format's range does not reach it
    fallback: Draw | None = None  # drawn instead for such a format

    def fits(self, storage: Format) -> bool:
        return storage.min_normal <= self.magnitude <= storage.largest


def _normal(scale: float = 1, offset: float = 0) -> Draw:
    return lambda rng, shape: offset + scale * rng.standard_normal(shape)


_NORMAL = _normal()


def _uniform(low: float, high: float) -> Draw:
    return lambda rng, shape: rng.uniform(low, high, shape)


def _among(*values: float) -> Draw:
    return lambda rng, shape: rng.choice(np.array(values, np.float64), shape)


def _constant(rng: np.random.Generator, shape: Shape) -> np.ndarray:
    return np.full(shape, rng.choice([-1, 1]) * rng.uniform(0.5, 1.5))


def _sparse(rng: np.random.Generator, shape: Shape) -> np.ndarray:
    return np.where(rng.random(shape) < 0.5, 0, rng.standard_normal(shape))


def _ramp(first: float, last: float, noise: float = 0) -> Draw:
    """Evenly spaced in row-major order, and so along every axis."""
    return lambda rng, shape: np.linspace(first, last, math.prod(shape)).reshape(shape) + noise * _NORMAL(rng, shape)


def _at_random_places(*values: float) -> Draw:
    """Normal data, with each of `values` at one random place."""

    def draw(rng: np.random.Generator, shape: Shape) -> np.ndarray:
        data = np.array(rng.standard_normal(shape))
        places = rng.choice(data.size, min(len(values), data.size), replace=False)
        data.flat[places] = values[: len(places)]
        return data

    return draw


def _at_one_place(value: float, place: Place) -> Draw:
    """Normal data, with `value` at one place."""

    def draw(rng: np.random.Generator, shape: Shape) -> np.ndarray:
        data = np.array(rng.standard_normal(shape))
        if data.size:
            data.flat[place(rng, shape)] = value
        return data

    return draw


def _first(rng: np.random.Generator, shape: Shape) -> int:
    return 0


def _last(rng: np.random.Generator, shape: Shape) -> int:
    return -1


def _lane(rng: np.random.Generator, shape: Shape) -> int:
    """The first or last lane of a SIMD vector in the first row, or the middle of a row that is too short for that."""
    width = shape[-1] if shape else 1
    return int(rng.choice([edge for edge in _LANE_EDGES if edge < width - 1] or [width // 2]))


def _masking(hide: Draw, value: float = -np.inf, rest: Draw = _NORMAL) -> Draw:
    """`value` where `hide` draws True, and `rest` elsewhere."""

    def draw(rng: np.random.Generator, shape: Shape) -> np.ndarray:
        return np.where(hide(rng, shape or (1,)).reshape(shape), value, rest(rng, shape))

    return draw


def _a_third(rng: np.random.Generator, shape: Shape) -> np.ndarray:
    """Never the first element of a row."""
    return (rng.random(shape) < 1 / 3) & (np.arange(shape[-1]) > 0)


def _row_starts(rng: np.random.Generator, shape: Shape) -> np.ndarray:
    return np.broadcast_to(np.arange(shape[-1]) < shape[-1] * 3 // 4, shape)


def _first_row(rng: np.random.Generator, shape: Shape) -> np.ndarray:
    return np.arange(np.prod(shape)).reshape(shape) < shape[-1]


REGIMES = {
    "normal": Regime(_NORMAL, for_parameters=True),
    "positive": Regime(_uniform(0.5, 1.5), for_parameters=True),
    "integers": Regime(_among(-3, -2, -1, 1, 2, 3), for_parameters=True),
    "ones": Regime(_among(1), for_parameters=True),
    "ties": Regime(_among(-1, 0, 1)),
    "small": Regime(_normal(1e-3)),
    "sparse": Regime(_sparse, for_parameters=True, for_gradients=False),
    "constant": Regime(_constant),
    "saturated": Regime(_normal(30), "extreme"),
    "large": Regime(_normal(300), "extreme"),
    "negative": Regime(_uniform(-300, -200), "extreme"),
    "tiny": Regime(_normal(1e-7), "extreme", magnitude=1e-7),
    "offset": Regime(_normal(offset=1e3), "extreme"),
    "far_offset": Regime(_normal(offset=1e4), "extreme", family="offset"),
    "outlier": Regime(_at_one_place(3e4, _first), "extreme"),
    "huge": Regime(_normal(1e20), "extreme", magnitude=1e20),
    "nan": Regime(_at_random_places(np.nan), "special"),
    "nan_first": Regime(_at_one_place(np.nan, _first), "special", family="nan"),
    "nan_last": Regime(_at_one_place(np.nan, _last), "special", family="nan"),
    "nan_lane": Regime(_at_one_place(-np.nan, _lane), "special", family="nan"),  # negative, as 0 / 0 is on x86
    "infinite": Regime(_at_random_places(-np.inf, np.inf), "special"),
    "infinite_first": Regime(_at_one_place(-np.inf, _first), "special", family="infinite"),
    "infinite_last": Regime(_at_one_place(np.inf, _last), "special", family="infinite"),
    "infinite_lane": Regime(_at_one_place(np.inf, _lane), "special", family="infinite"),
    "masked": Regime(_masking(_a_third), "mask"),
    "masked_start": Regime(_masking(_row_starts), "mask", family="masked"),
    "masked_negative": Regime(_masking(_row_starts, rest=_uniform(-300, -200)), "mask", family="masked"),
    "masked_row": Regime(_masking(_first_row), "mask", family="masked"),
    "masked_finite": Regime(
        _masking(_a_third, -1e9), "mask", family="masked", magnitude=1e9, fallback=_masking(_a_third, -1e4)
    ),
    "counts": Regime(_among(1, 2, 3), "aimed", family="integers", for_parameters=True),
    "ascending": Regime(_ramp(0.5, 1.5), "aimed", family="positive"),
    "rising": Regime(_ramp(-80, 100, noise=1), "aimed", family="saturated"),
    "falling": Regime(_ramp(100, -80, noise=1), "aimed", family="saturated"),
    "high": Regime(_normal(0.5, offset=6), "aimed", family="saturated"),
    "low": Regime(_normal(0.5, offset=-6), "aimed", family="saturated"),
}
# Each element of these is drawn alone, so an array comes out the same whether it is drawn whole or in pieces.
PIECEWISE = ("normal", "positive", "integers", "counts", "ties", "small", "saturated", "large", "negative", "offset")
check_values = one_of("values", REGIMES)

# How far a format of few bits must reach to hold a regime. What lies beyond its range is clipped.
_REACH = {"large": 200, "negative": 200, "offset": 2e3, "far_offset": 2e4, "huge": 1e20}
_WIDE_INTEGERS = ("large", "outlier", "offset", "far_offset")  # the regimes that go beyond 16 bits


def family_of(name: str) -> str:
    return REGIMES[name].family or name


def is_storable(name: str, case_dtype: str) -> bool:
    """False where the data would be lost: in float16, `huge` is all infinities and `tiny` nearly all zeros."""
    data, _ = data_and_parameter_dtypes(case_dtype)
    return data not in FLOATS or holds(data, name)  # beside the other formats, another input may take the regime


@cache
def holds(dtype: str, name: str) -> bool:
    """Whether an array of that dtype can show what the regime is for."""
    regime, storage = REGIMES[name], FORMATS[dtype]
    if storage.kind == "float":
        return regime.fallback is not None or regime.fits(storage)
    if storage.kind == "bool":
        return name in ("normal", "positive", "ones", "sparse", "constant", "integers", "counts", "ascending")
    if regime.kind == "special" or (regime.kind == "mask" and not regime.fallback):
        return storage.kind == "small" and storage.holds(np.nan if family_of(name) == "nan" else -np.inf)
    is_signed = storage.holds(-1) if storage.kind == "small" else storage.dtype.kind == "i"
    if (regime.kind == "mask" or name in ("negative", "low")) and not is_signed:
        return False
    if storage.kind == "integer":
        spans_its_range = name in ("large", "negative")
        return name not in ("small", "tiny") and (spans_its_range or _REACH.get(name, 0) <= _top(storage))
    if family_of(name) == "offset":  # too few bits for anything but the offset itself
        return False
    return _REACH.get(name, 0) <= storage.largest and (regime.fallback is not None or regime.fits(storage))


def within_range(values: np.ndarray, storage: Format) -> np.ndarray:
    """Values for a small float, with those that would overflow at the ends of its range instead."""
    clipped = np.clip(values, -storage.largest, storage.largest)
    return np.where(np.isinf(values), values, clipped) if storage.holds(np.inf) else clipped


def draw(name: str, rng: np.random.Generator, shape: Shape, dtype: np.dtype) -> np.ndarray:
    """Float64 values of a regime, to be stored as `dtype`."""
    regime, storage = REGIMES[name], format_of(dtype)
    if storage.kind in ("integer", "bool"):
        return np.asarray(_draw_integers(name, rng, shape, storage), np.float64)
    chosen = regime.fallback if regime.fallback and not regime.fits(storage) else regime.draw
    values = np.asarray(chosen(rng, shape))
    return _for_small_float(name, values, storage) if storage.kind == "small" else values


def _for_small_float(name: str, values: np.ndarray, storage: Format) -> np.ndarray:
    if not storage.holds(0):  # it has only positive powers of two
        values = np.exp2(np.log2(np.abs(np.where(values == 0, 1, values))).round())
        values = np.maximum(values, storage.min_normal)
    elif name == "small":
        values = values * max(storage.min_normal / 1e-3, 1)  # subnormal numbers, where it would be all zeros
    elif name in ("normal", "sparse") and storage.largest < 8:
        values = values * 2  # or the largest values would never come up
    return np.asarray(within_range(values, storage))


def _top(storage: Format, bits: int = 32) -> int:
    """The largest integer to draw. It has at most `bits`, so that 64 bits hold the products of such integers."""
    if storage.kind == "bool":
        return 1
    return min(int(np.iinfo(storage.dtype).max), 2 ** (bits - (storage.dtype.kind == "i")) - 1)


def _draw_integers(name: str, rng: np.random.Generator, shape: Shape, storage: Format) -> Any:
    high = _top(storage, 32 if name in _WIDE_INTEGERS else 16)
    low = -high - 1 if storage.dtype.kind == "i" else 0
    match name:
        case "normal" | "large":
            return rng.integers(low, high + 1, shape)
        case "positive":
            return rng.integers(1, high + 1, shape)
        case "negative":
            return rng.integers(low, 0, shape)
        case "sparse":
            return rng.integers(low, high + 1, shape) * (rng.random(shape) < 0.5)
        case "constant":
            return np.full(shape, rng.integers(low, high + 1))
        case "saturated":
            return rng.choice([low, high], shape)
        case "ascending":
            return _ramp(0, high)(rng, shape).round()
    values = np.round((REGIMES[name].fallback or REGIMES[name].draw)(rng, shape))
    return np.clip(values if low else np.abs(values), low, high)
