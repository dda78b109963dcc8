"""The names of dtypes in case files and options."""

from typing import Any

import ml_dtypes
import numpy as np

from conformance.errors import unknown

HALVES = ("float16", "bfloat16")
FLOATS = (*HALVES, "float32", "float64")
OTHERS = ("bool", *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)))

ALIASES = {"half": "float16", "single": "float32", "double": "float64", "bf16": "bfloat16"}
ALIASES |= {f"{prefix}{bits}": f"float{bits}" for prefix in ("f", "fp") for bits in (16, 32, 64)}


def tensor_dtype(name: Any, choices: tuple[str, ...] = FLOATS + OTHERS) -> str:
    """The usual name of a dtype, from any that people use: `fp16`, `Float32`, `torch.bfloat16`."""
    text = str(name).strip().lower().rpartition(".")[2]
    if (usual := ALIASES.get(text, text)) not in choices:
        raise ValueError(unknown("dtype", name, choices))
    return usual


def case_dtype(name: Any) -> str:
    """A float dtype, or `half/float32` for half-precision data beside float32 parameters."""
    data, *parameters = (tensor_dtype(part, FLOATS) for part in str(name).split("/"))
    if parameters and (data not in HALVES or parameters != ["float32"]):
        raise ValueError(f"unknown dtype {name!r}; the mixed ones are float16/float32 and bfloat16/float32")
    return "/".join([data, *parameters])


def numpy_dtype(name: str) -> np.dtype:
    return np.dtype(ml_dtypes.bfloat16 if name == "bfloat16" else name)
