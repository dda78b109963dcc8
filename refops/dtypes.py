"""The table of number formats. The rest of the package reads it, and refuses any dtype that it lacks."""

import functools
import importlib
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np


class Format(NamedTuple):
    encoding: Literal["ieee", "bfloat", "small", "signed", "unsigned", "bool"]  # how its bits are read
    is_half: bool = False  # only a way to store: arithmetic runs in float32, and its result is rounded once
    package: str = "numpy"  # defines the type. Imported on first use, since ml_dtypes can take ten times NumPy's time


# Floats of one byte. They are moved and converted, but have no arithmetic and no gradients.
_SMALL = ("float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz", "float8_e8m0fnu", "float4_e2m1fn")

FORMATS = {
    "float16": Format("ieee", is_half=True),
    "bfloat16": Format("bfloat", is_half=True, package="ml_dtypes"),
    "float32": Format("ieee"),
    "float64": Format("ieee"),
    "int8": Format("signed"),
    "int16": Format("signed"),
    "int32": Format("signed"),
    "int64": Format("signed"),
    "uint8": Format("unsigned"),
    "uint16": Format("unsigned"),
    "uint32": Format("unsigned"),
    "uint64": Format("unsigned"),
    "bool": Format("bool"),
    **dict.fromkeys(_SMALL, Format("small", package="ml_dtypes")),
}
FITS_ANY_FLOAT = 65504  # none of `FLOATS` overflows up to this magnitude
BFLOAT16 = "bfloat16"  # by name, so that a default argument does not import ml_dtypes

float32, float64, int64, bool_ = map(np.dtype, (np.float32, np.float64, np.int64, np.bool_))


@functools.cache
def _named(name: str) -> np.dtype:
    return np.dtype(getattr(importlib.import_module(FORMATS[name].package), name))


class Dtypes(Sequence[np.dtype]):
    """A selection of formats, by name. `dtype in selection` imports no package; iterating over it does."""

    def __init__(self, *names: str) -> None:
        self.names = names
        self._answers: dict[np.dtype, bool] = {}

    def __contains__(self, dtype: Any) -> bool:
        try:
            return self._answers[dtype]
        except KeyError:
            return self._answers.setdefault(dtype, dtype.isnative and dtype.name in self.names)

    def __getitem__(self, index: Any) -> Any:
        return tuple(map(_named, self.names))[index]

    def __len__(self) -> int:
        return len(self.names)

    def __str__(self) -> str:
        return ", ".join(self.names)


SUPPORTED = Dtypes(*FORMATS)
FLOATS = Dtypes(*(name for name, row in FORMATS.items() if row.encoding in ("ieee", "bfloat")))
HALVES = Dtypes(*(name for name, row in FORMATS.items() if row.is_half))
SMALL_FLOATS = Dtypes(*_SMALL)
QUANTIZED = Dtypes(*(name for name in _SMALL if name != "float8_e8m0fnu"), "int8")  # e8m0 has no sign and no zero
INTEGERS = Dtypes(*(name for name, row in FORMATS.items() if row.encoding in ("signed", "unsigned")))
FROM_ML_DTYPES = Dtypes(*(name for name, row in FORMATS.items() if row.package == "ml_dtypes"))


def compute_dtype(dtype: np.dtype) -> np.dtype:
    """The dtype that arithmetic on `dtype` runs in."""
    return float32 if dtype in HALVES else dtype


def largest(dtype: np.dtype) -> float:
    """The greatest finite value."""
    return float((np.iinfo if dtype in INTEGERS else importlib.import_module("ml_dtypes").finfo)(dtype).max)


def supported_dtype(dtype: Any) -> np.dtype:
    """`dtype` as a NumPy dtype, or a `TypeError` that names it if it is not in the table."""
    try:
        found = _named(dtype) if isinstance(dtype, str) and dtype in FORMATS else np.dtype(dtype)
    except TypeError:  # NumPy does not know it either
        found = None
    if dtype is None or found is None or found not in SUPPORTED:
        raise TypeError(f"unsupported dtype {dtype}; expected one of {SUPPORTED}")
    return found
