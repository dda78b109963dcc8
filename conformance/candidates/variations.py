"""The data that a candidate is tried on: the examples as given, and others of the same shapes."""

import math
import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from conformance.candidates.examples import Example
from conformance.dtypes import is_float
from conformance.inputs.regimes import draw, holds

GIVEN, INFINITE, PARAMETERS = "given", "infinite", "parameters"
# The regime for the first example that is varied and those of its shape, and for the others. With None they keep their
# values, since they may be weights or scales, and a kernel that meets extreme data seldom meets extreme weights too.
_REGIMES: dict[str, tuple[str, str | None]] = {
    "signed": ("normal", "normal"),
    "integers": ("integers", "integers"),
    "large": ("large", None),
    "offset": ("offset", None),
    "nan": ("nan", None),
    INFINITE: ("infinite", None),
    PARAMETERS: ("normal", "normal"),
}
VARIATIONS = (GIVEN, *_REGIMES)
_FEW = 3  # so few elements may hold just two values by chance, and are no mask
MASKED = -1e4  # an additive mask hides a score with this, or with anything below it
SPECIAL = ("nan", INFINITE)
STATISTICS = ("running_mean", "running_var")  # how the names of the buffers that get new values end


@dataclass(frozen=True)
class Sample:
    """The values of one call."""

    name: str  # of its variation
    inputs: tuple[np.ndarray, ...]  # one for each example
    state: Mapping[str, np.ndarray]  # a Module's parameters and buffers
    grad_outputs: tuple[np.ndarray | None, ...] = ()  # if gradients are checked: one for each result


def varied(examples: Sequence[Example], fixed: Collection[int]) -> list[int]:
    """The positions of the examples that get other values. Floats that hold just two values are a mask, or labels."""

    def is_mask(x: np.ndarray) -> bool:
        return x.size > _FEW and bool(x.min() < x.max() and ((x == x.min()) | (x == x.max())).all())

    return [at for at, x in enumerate(examples) if x.is_float and at not in fixed and not is_mask(x.values)]


def applies(name: str, varied: Sequence[Example]) -> bool:
    """Whether the variation would give other data than these examples hold."""
    return name == GIVEN or (bool(varied) and holds(varied[0].values.dtype.name, _REGIMES[name][0]))


def generator(seed: int, *names: str) -> np.random.Generator:
    return np.random.default_rng([seed % 2**64, *(zlib.crc32(name.encode(errors="replace")) for name in names)])


def varied_inputs(
    name: str, examples: Sequence[Example], varied: Sequence[int], positive: Collection[int], seed: int
) -> list[np.ndarray]:
    """`positive` has the positions of those that the formula needs above 0."""
    inputs = [x.values for x in examples]
    for at in varied if name != GIVEN else ():
        given = inputs[at]
        if regime := _REGIMES[name][given.shape != inputs[varied[0]].shape]:
            drawn = draw(regime, generator(seed, name, examples[at].name), given.shape, given.dtype)
            inputs[at] = np.asarray(_like(given, np.abs(drawn) if at in positive else drawn)).astype(given.dtype)
    return inputs


def _like(given: np.ndarray, drawn: np.ndarray) -> np.ndarray:
    """A kernel may rely on what an example plainly is: a triangular or symmetric matrix, or a masked bias."""
    if given.ndim > 1 and given.shape[-1] == given.shape[-2] > 3 and given.size and given.min() < given.max():
        if np.array_equal(given, given.mT):
            drawn = np.where(np.tri(given.shape[-1], dtype=bool), drawn, drawn.mT)
        for triangle in (np.triu, np.tril):
            drawn = triangle(drawn) if np.array_equal(given, triangle(given)) else drawn
    return np.where(given == lowest, given, drawn) if (lowest := given.min(initial=0)) <= MASKED else drawn


def varied_state(state: Mapping[str, np.ndarray], parameters: Collection[str], seed: int) -> dict[str, np.ndarray]:
    """New parameters and running statistics. Other buffers, such as masks and tables, keep their values."""
    return {
        name: _redrawn(x, generator(seed, PARAMETERS, name))
        if is_float(x.dtype) and x.size and (name in parameters or name.endswith(STATISTICS))
        else x
        for name, x in state.items()
    }


def _redrawn(x: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Of about the same size, so that a deep model stays in range. What has one sign, as a variance does, keeps it."""
    if x.min() > 0 or x.max() < 0:
        return np.asarray(x * rng.uniform(0.5, 1.5, x.shape)).astype(x.dtype)
    size = math.sqrt(np.mean(np.square(x, dtype=np.float32))) or 0.5 / math.sqrt(math.prod(x.shape[1:]))
    return np.asarray(size * rng.standard_normal(x.shape, np.float32)).astype(x.dtype)
