"""Value regimes: the kinds of data that a case can ask for by name."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

Shape = tuple[int, ...]
Draw = Callable[[np.random.Generator, Shape], np.ndarray]


@dataclass(frozen=True)
class Regime:
    draw: Draw
    about: str
    for_parameters: bool = False  # whether a case's `values` gives it to weights and biases too


def _normal(scale: float = 1, offset: float = 0) -> Draw:
    return lambda rng, shape: offset + scale * rng.standard_normal(shape)


def _among(*values: float) -> Draw:
    return lambda rng, shape: rng.choice(np.array(values, np.float64), shape)


def _planted(*values: float) -> Draw:
    """Normal data, with each of `values` at one random place."""

    def draw(rng: np.random.Generator, shape: Shape) -> np.ndarray:
        data = np.array(rng.standard_normal(shape))
        places = rng.choice(data.size, min(len(values), data.size), replace=False)
        data.flat[places] = values[: len(places)]
        return data

    return draw


def _masking(value: float) -> Draw:
    """Normal data, a third of it replaced by `value`, but never the first element of a row."""

    def draw(rng: np.random.Generator, shape: Shape) -> np.ndarray:
        hidden = np.atleast_1d(rng.random(shape) < 1 / 3)
        hidden[..., :1] = False
        return np.where(hidden.reshape(shape), value, rng.standard_normal(shape))

    return draw


REGIMES = {
    "normal": Regime(_normal(), "standard normal", True),
    "positive": Regime(
        lambda rng, shape: rng.uniform(0.5, 1.5, shape), "uniform in [0.5, 1.5]: sums never cancel", True
    ),
    "integers": Regime(_among(-3, -2, -1, 1, 2, 3), "±1, ±2 and ±3: sums of products are exact", True),
    "ones": Regime(_among(1), "all 1", True),
    "ties": Regime(_among(-1, 0, 1), "-1, 0 and 1: ties and kinks"),
    "offset": Regime(_normal(offset=1e3), "unit noise on 1,000"),
    "saturated": Regime(_normal(30), "normal times 30: the tails of sigmoids and exponentials"),
    "small": Regime(_normal(1e-3), "normal times 0.001, where eps matters and zeros look close"),
    "huge": Regime(_normal(1e20), "normal times 1e20, whose square overflows float32"),
    "masked": Regime(_masking(-np.inf), "normal, a third of it -inf"),
    "infinite": Regime(_planted(-np.inf, np.inf), "normal, with one infinity of each sign"),
    "nan": Regime(_planted(np.nan), "normal, with one NaN"),
}
