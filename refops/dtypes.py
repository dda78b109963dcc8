"""The element types that refops knows."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

float32 = np.dtype(np.float32)


@functools.cache
def _named(name: str) -> np.dtype:
    if name == "bfloat16":
        import ml_dtypes  # some releases take ten times as long to import as NumPy, so only its users pay

        return np.dtype(ml_dtypes.bfloat16)
    return np.dtype(name)


class Dtypes(Sequence[np.dtype]):
    """Some dtypes, by name. Asking whether one is among them imports nothing."""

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


HALVES = Dtypes("float16", "bfloat16")
FLOATS = Dtypes(*HALVES.names, "float32", "float64")
INTEGERS = Dtypes(*(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)))
SUPPORTED = Dtypes(*FLOATS.names, *INTEGERS.names, "bool")


def compute_dtype(dtype: np.dtype) -> np.dtype:
    """The dtype that arithmetic on `dtype` runs in: half precision is only a way to store."""
    return float32 if dtype in HALVES else dtype


def supported_dtype(dtype: Any) -> np.dtype:
    """`dtype` as a NumPy dtype, or a `TypeError` if no device holds it."""
    found = _named(dtype) if isinstance(dtype, str) else np.dtype(dtype)
    if dtype is None or found not in SUPPORTED:
        raise TypeError(f"unsupported dtype {dtype}; expected one of {SUPPORTED}")
    return found
