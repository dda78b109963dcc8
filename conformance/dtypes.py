"""The harness's one table of number formats, and the names that people give them."""

import math
import sys
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

import ml_dtypes
import numpy as np

from conformance.errors import unknown


@dataclass(frozen=True, eq=False)
class Format:
    """A row of the table.

    A `small` float has 8 bits or fewer: it only stores values, and has no gradient. The oracle has no bound for an
    `unbounded` format, so such an array may be moved or converted, but at most one step may round. `computed_in` names
    the format in which kernels compute.
    """

    name: str
    kind: Literal["float", "small", "integer", "bool", "unbounded"]
    aliases: tuple[str, ...] = ()
    computed_in: str | None = None

    @cached_property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(getattr(ml_dtypes, self.name, self.name))

    @cached_property
    def wide(self) -> "Format":
        """The format in which kernels compute on data of this one."""
        return FORMATS[self.computed_in or self.name]

    @cached_property
    def is_half(self) -> bool:
        return self.kind == "float" and self.wide is not self

    @cached_property
    def bits(self) -> int:
        """A float's significant bits, counting the implicit one."""
        return ml_dtypes.finfo(self.dtype).nmant + 1

    @cached_property
    def min_normal(self) -> float:
        return float(ml_dtypes.finfo(self.dtype).smallest_normal)

    @cached_property
    def largest(self) -> float:
        return float(ml_dtypes.finfo(self.dtype).max)

    @cached_property
    def unit(self) -> float:
        """The unit roundoff: the largest relative error of rounding to nearest."""
        return 2.0**-self.bits

    @cached_property
    def flush(self) -> float:
        """The magnitude below which a value may become zero. Hardware does not flush float16's subnormals."""
        return self.wide.min_normal

    @cached_property
    def underflow(self) -> float:
        """The largest absolute error of rounding, or flushing, a value below the normal range."""
        return max(self.min_normal * self.unit, self.flush)

    @cached_property
    def overflow(self) -> float:
        """The least real that rounds past the largest value. In float64, the largest itself stands in."""
        half_gap = math.ldexp(self.unit, math.frexp(self.largest)[1] - 1)
        return min(self.largest + half_gap, sys.float_info.max)

    def holds(self, value: float) -> bool:
        """Whether a float format has that value. Some small ones lack infinities, NaN, or all but powers of two."""
        with np.errstate(all="ignore"):
            return bool(np.array_equal(np.float32(value).astype(self.dtype).astype(np.float32), value, equal_nan=True))


_UNBOUNDED = """float8_e3m4 float8_e4m3 float8_e4m3b11fnuz float6_e2m3fn float6_e3m2fn int2 int4 uint2 uint4 complex64
complex128"""
_SMALL = {
    "float8_e4m3fn": ("e4m3", "e4m3fn"),
    "float8_e5m2": ("e5m2",),
    "float8_e4m3fnuz": ("e4m3fnuz",),
    "float8_e5m2fnuz": ("e5m2fnuz",),
    "float8_e8m0fnu": ("e8m0",),
    "float4_e2m1fn": ("e2m1", "fp4", "float4_e2m1fn_x2"),
}
_TABLE = (
    Format("float16", "float", ("half", "f16", "fp16"), computed_in="float32"),
    Format("bfloat16", "float", ("bf16",), computed_in="float32"),
    Format("float32", "float", ("single", "f32", "fp32")),
    Format("float64", "float", ("double", "f64", "fp64")),
    *(Format(name, "small", aliases, computed_in="float32") for name, aliases in _SMALL.items()),
    Format("bool", "bool"),
    *(Format(f"{sign}int{bits}", "integer") for sign in ("", "u") for bits in (8, 16, 32, 64)),
    *(Format(name, "unbounded") for name in _UNBOUNDED.split()),
)
FORMATS = {row.name: row for row in _TABLE}
FLOAT32, FLOAT64 = FORMATS["float32"], FORMATS["float64"]

FLOATS = tuple(row.name for row in _TABLE if row.kind == "float")
SMALL_FLOATS = tuple(_SMALL)
HALVES = tuple(row.name for row in _TABLE if row.is_half)
OTHERS = tuple(row.name for row in _TABLE if row.kind in ("bool", "integer"))
MIXED = tuple(f"{name}/{FORMATS[name].wide.name}" for name in HALVES)  # half-precision data beside wider parameters
ALIASES = {alias: row.name for row in _TABLE for alias in row.aliases}


@cache
def format_of(dtype: np.dtype[Any]) -> Format:
    """The row of a NumPy dtype, or a `TypeError` that names it."""
    if dtype.name not in FORMATS:
        raise TypeError(f"cannot judge {dtype} data; the number formats are {', '.join(FORMATS)}")
    return FORMATS[dtype.name]


@cache
def is_float(dtype: np.dtype[Any]) -> bool:
    """Whether it is one of the formats whose rounding the oracle bounds."""
    return dtype.name in FLOATS + SMALL_FLOATS


def numpy_dtype(name: str) -> np.dtype[Any]:
    return FORMATS[name].dtype


def tensor_dtype(name: Any, choices: tuple[str, ...] = FLOATS + SMALL_FLOATS + OTHERS) -> str:
    """The usual name of a dtype, from any that people use: `fp16`, `Float32`, `torch.bfloat16`."""
    text = str(name).strip().lower().rpartition(".")[2]
    if (usual := ALIASES.get(text, text)) not in choices:
        raise ValueError(unknown("dtype", name, choices))
    return usual


def data_and_parameter_dtypes(name: str) -> tuple[str, str]:
    """The two parts of a case's dtype, as in `float16/float32`. They are the same unless it is mixed."""
    data, _, parameters = name.partition("/")
    return data, parameters or data


def case_dtype(name: Any) -> str:
    """A dtype, or one such as `float16/float32` for half-precision data beside float32 parameters."""
    usual = "/".join(map(tensor_dtype, str(name).split("/")))
    if "/" in usual and usual not in MIXED:
        raise ValueError(f"unknown dtype {name!r}; the mixed ones are {' and '.join(MIXED)}")
    return usual
