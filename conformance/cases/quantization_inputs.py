"""Inputs for the cases of `quantize` and `scaled_matmul`."""

from collections.abc import Callable

import numpy as np

from conformance.dtypes import FORMATS
from conformance.specs.quantization import Block, block_peaks, for_each_element

Inputs = dict[str, np.ndarray]


def _finite_values(dtype: np.dtype) -> np.ndarray:
    """Of a format of one byte, in order."""
    every = np.arange(16 if "float4" in dtype.name else 256, dtype=np.uint8).view(dtype).astype(np.float64)
    return np.unique(every[np.isfinite(every)])


def _times_per_block(x: np.ndarray, block: Block, factors: Callable[[tuple[int, ...]], np.ndarray]) -> Inputs:
    """`factors` takes the shape of the scale."""
    return {"x": x * for_each_element(factors(block_peaks(x, block).shape), block, x.shape)}


def uneven_blocks(rng: np.random.Generator, x: np.ndarray, block: Block) -> Inputs:
    """Blocks differ in size, so that even a neighbour's power-of-two scale is wrong."""
    return _times_per_block(x, block, lambda shape: 2 ** rng.uniform(-8, 8, shape))


def zero_blocks(rng: np.random.Generator, x: np.ndarray, block: Block) -> Inputs:
    """Every other block is all zeros, beginning with the first."""
    return _times_per_block(x, block, lambda shape: np.indices(shape).sum(0) % 2)


def whole_range(rng: np.random.Generator, x: np.ndarray, dtype: str) -> Inputs:
    """Magnitudes that become every exponent of the format, its subnormal numbers, and less."""
    storage = FORMATS[dtype]
    span = 256 if storage.kind == "integer" else storage.largest / (storage.min_normal * storage.unit)
    return {"x": np.sign(x) * (4 * span) ** -rng.random(x.shape)}


def boundaries(rng: np.random.Generator, x: np.ndarray, dtype: str) -> Inputs:
    """At a scale of 1: values halfway between two of the format's, and just to either side, where two roundings err."""
    every = _finite_values(FORMATS[dtype].dtype)
    levels = every[every >= 0]
    halfway = rng.choice((levels[1:] + levels[:-1]) / 2, x.shape)
    values = np.sign(x) * halfway * (1 + rng.choice([-1, 0, 1], x.shape) * 2.0**-14)
    values[:, 0] = levels[-1]
    return {"x": values}


def near_powers_of_two(rng: np.random.Generator, x: np.ndarray, dtype: str) -> Inputs:
    """Each row's scale lies a thousandth above or below a power of two, before it is raised."""
    largest = 127 if dtype == "int8" else FORMATS[dtype].largest
    peaks = largest * 2.0 ** rng.integers(-20, 20, (len(x), 1)) * rng.choice([0.999, 1.001], (len(x), 1))
    return {"x": x / np.abs(x).max(1, keepdims=True) * peaks}


def every_value(rng: np.random.Generator, a: np.ndarray, b: np.ndarray) -> Inputs:
    """Each row has one value that is not zero, in the same column. Together the rows have all finite values."""
    made, column = {}, rng.integers(a.shape[1])
    for name, x in ("a", a), ("b", b):
        made[name] = np.zeros(x.shape)
        made[name][:, column] = np.resize(rng.permutation(_finite_values(x.dtype)), len(x))
    return made
