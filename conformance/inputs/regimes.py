"""Value regimes: the kinds of data that a case can ask for by name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from conformance.errors import one_of

Shape = tuple[int, ...]
Draw = Callable[[np.random.Generator, Shape], np.ndarray]
Place = Callable[[np.random.Generator, Shape], int]  # an offset into the flattened array

_LANE_EDGES = (7, 8, 15, 16, 31, 32, 63, 64)


@dataclass(frozen=True)
class Regime:
    """`kind` tells a crossed entry where the regime belongs. An adapter that excludes its `family` excludes it too."""

    draw: Draw
    about: str
    for_parameters: bool = False  # whether a case's `values` gives it to weights and biases too
    for_gradients: bool = True  # whether the upstream gradient follows the parameters
    kind: Literal["plain", "extreme", "special", "mask"] = "plain"
    family: str | None = None
    in_float16: Draw | None = None  # where `draw` would overflow it


def _normal(scale: float = 1, offset: float = 0) -> Draw:
    return lambda rng, shape: offset + scale * rng.standard_normal(shape)


def _uniform(low: float, high: float) -> Draw:
    return lambda rng, shape: rng.uniform(low, high, shape)


def _among(*values: float) -> Draw:
    return lambda rng, shape: rng.choice(np.array(values, np.float64), shape)


def _constant(rng: np.random.Generator, shape: Shape) -> np.ndarray:
    return np.full(shape, rng.choice([-1, 1]) * rng.uniform(0.5, 1.5))


def _sparse(rng: np.random.Generator, shape: Shape) -> np.ndarray:
    return np.where(rng.random(shape) < 0.5, 0, rng.standard_normal(shape))


def _planted(*values: float) -> Draw:
    """Normal data, with each of `values` at one random place."""

    def draw(rng: np.random.Generator, shape: Shape) -> np.ndarray:
        data = np.array(rng.standard_normal(shape))
        places = rng.choice(data.size, min(len(values), data.size), replace=False)
        data.flat[places] = values[: len(places)]
        return data

    return draw


def _placed(value: float, place: Place) -> Draw:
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
    """In the first row, on either side of a vector's edge; in a short row, its middle."""
    width = shape[-1] if shape else 1
    return int(rng.choice([edge for edge in _LANE_EDGES if edge < width - 1] or [width // 2]))


def _masking(value: float, hide: Draw, rest: Draw) -> Draw:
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


def _special(family: str, value: float, place: Place, about: str) -> Regime:
    return Regime(_placed(value, place), f"normal, with {about}", kind="special", family=family)


def _mask(draw: Draw, about: str, in_float16: Draw | None = None) -> Regime:
    return Regime(draw, about, kind="mask", family="masked", in_float16=in_float16)


REGIMES = {
    "normal": Regime(_normal(), "standard normal", True),
    "positive": Regime(_uniform(0.5, 1.5), "uniform in [0.5, 1.5]: sums never cancel", True),
    "integers": Regime(_among(-3, -2, -1, 1, 2, 3), "±1, ±2 and ±3: sums of products are exact", True),
    "ones": Regime(_among(1), "all 1", True),
    "ties": Regime(_among(-1, 0, 1), "-1, 0 and 1: ties and kinks"),
    "small": Regime(_normal(1e-3), "normal times 0.001, where eps matters and zeros look close"),
    "sparse": Regime(_sparse, "normal, half of it 0: pruned weights, dead channels", True, for_gradients=False),
    "constant": Regime(_constant, "one value near ±1, repeated"),
    "saturated": Regime(_normal(30), "normal times 30: the tails of sigmoids and exponentials", kind="extreme"),
    "large": Regime(_normal(300), "normal times 300, whose square overflows float16", kind="extreme"),
    "negative": Regime(_uniform(-300, -200), "uniform in [-300, -200], whose exponential is 0", kind="extreme"),
    "tiny": Regime(_normal(1e-7), "normal times 1e-7, which no threshold may take for 0", kind="extreme"),
    "offset": Regime(_normal(offset=1e3), "unit noise on 1,000", kind="extreme"),
    "far_offset": Regime(_normal(offset=1e4), "unit noise on 10,000", kind="extreme", family="offset"),
    "outlier": Regime(_placed(3e4, _first), "normal, but the first element is 30,000", kind="extreme"),
    "huge": Regime(_normal(1e20), "normal times 1e20, whose square overflows float32", kind="extreme"),
    "nan": Regime(_planted(np.nan), "normal, with one NaN", kind="special"),
    "nan_first": _special("nan", np.nan, _first, "NaN first"),
    "nan_last": _special("nan", np.nan, _last, "NaN last"),
    "nan_lane": _special("nan", -np.nan, _lane, "a negative NaN, as 0 / 0 gives on x86, at the edge of a vector"),
    "infinite": Regime(_planted(-np.inf, np.inf), "normal, with one infinity of each sign", kind="special"),
    "infinite_first": _special("infinite", -np.inf, _first, "-inf first"),
    "infinite_last": _special("infinite", np.inf, _last, "inf last"),
    "infinite_lane": _special("infinite", np.inf, _lane, "inf at the edge of a vector"),
    "masked": Regime(_masking(-np.inf, _a_third, _normal()), "normal, a third of it -inf", kind="mask"),
    "masked_start": _mask(_masking(-np.inf, _row_starts, _normal()), "the first three quarters of each row are -inf"),
    "masked_negative": _mask(_masking(-np.inf, _row_starts, _uniform(-300, -200)), "the same start, then `negative`"),
    "masked_row": _mask(_masking(-np.inf, _first_row, _normal()), "the first row is all -inf"),
    "masked_finite": _mask(
        _masking(-1e9, _a_third, _normal()),
        "normal, a third of it -1e9 (-10,000 in float16)",
        _masking(-1e4, _a_third, _normal()),
    ),
}
check_values = one_of("values", REGIMES)


def family_of(name: str) -> str:
    return REGIMES[name].family or name


def is_storable(name: str, dtype: str) -> bool:
    """In float16, `huge` is only infinities, and `tiny` little but zeros."""
    return not (name in ("huge", "tiny") and dtype.startswith("float16"))


def draw(name: str, rng: np.random.Generator, shape: Shape, dtype: np.dtype) -> np.ndarray:
    """Float64 values of a regime, to be stored as `dtype`."""
    regime = REGIMES[name]
    return np.asarray(((dtype == np.float16 and regime.in_float16) or regime.draw)(rng, shape))
