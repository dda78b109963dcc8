"""The arrays that travel: every dtype in every layout, filled with the bit patterns that are easiest to lose."""

import math
from dataclasses import dataclass

import ml_dtypes
import numpy as np

from conformance.dtypes import FLOATS, OTHERS, numpy_dtype
from conformance.inputs.layouts import LAYOUTS, lay_out

_SHAPE = (2, 8, 3, 5)  # four axes and eight channels, so that iDeep holds it as its own array
_DEGENERATE_SHAPES = ((), (2, 0, 3))
_WRITABLE = tuple(layout for layout in LAYOUTS if layout != "broadcast")


@dataclass(frozen=True)
class Sample:
    values: np.ndarray
    layout: str
    dst_layout: str  # of an array that is overwritten with it
    is_covering: bool  # in the quarter that has every dtype with elements, and every form among its floats alone

    def __str__(self) -> str:
        return f"{self.values.dtype} {self.values.shape} {self.layout}"

    @property
    def is_float(self) -> bool:
        return self.values.dtype.name in FLOATS


def samples(seed: int) -> list[Sample]:
    """Each dtype in each layout, 0-d and empty. Over the dtypes, every layout meets every writable one."""
    rng = np.random.default_rng(seed)
    forms = [(_SHAPE, layout) for layout in LAYOUTS] + [(shape, "stepped") for shape in _DEGENERATE_SHAPES]
    return [
        Sample(
            lay_out(_values(shape, numpy_dtype(name), rng), layout).copy(),
            layout,
            _WRITABLE[(seed + row + column) % len(_WRITABLE)],
            (seed + row + column) % len(FLOATS) == 0,
        )
        for row, name in enumerate(FLOATS + OTHERS)
        for column, (shape, layout) in enumerate(forms)
    ]


def bits(values: np.ndarray) -> np.ndarray:
    """The same memory, as unsigned integers."""
    return values.view(f"u{values.itemsize}")


def inverted(values: np.ndarray) -> np.ndarray:
    """Values that differ from these in every element."""
    return np.asarray(~values if values.dtype == np.bool_ else ~bits(values)).view(values.dtype)


def _values(shape: tuple[int, ...], dtype: np.dtype, rng: np.random.Generator) -> np.ndarray:
    if dtype == np.bool_:
        return rng.integers(0, 2, shape, np.bool_)
    size, fragile = math.prod(shape), _fragile_patterns(dtype)
    patterns = np.frombuffer(rng.bytes(size * dtype.itemsize), f"u{dtype.itemsize}").copy()
    patterns[: len(fragile)] = fragile[:size]
    return patterns.view(dtype).reshape(shape)


def _fragile_patterns(dtype: np.dtype) -> list[int]:
    sign = 1 << (8 * dtype.itemsize - 1)
    extremes = [sign - 1, sign, 2 * sign - 1, sign + 1, 1, 0]  # as floats: full NaNs, zeros and the least subnormals
    if dtype.name not in FLOATS:
        return extremes
    least_normal = 1 << ml_dtypes.finfo(dtype).nmant
    infinity = sign - least_normal
    signalling_nan, quiet_nan = infinity + 1, infinity + least_normal // 2 + 5
    return [signalling_nan, quiet_nan, infinity, sign + infinity, infinity - 1, least_normal - 1, *extremes]
