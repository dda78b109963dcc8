"""Each op's contract: its formula in plain NumPy, stated independently of the library."""

from collections.abc import Mapping
from importlib import import_module
from types import MappingProxyType
from typing import Any

from conformance.errors import unknown
from conformance.specs.contract import Array, Constant, Index, Mask, Operand, Parameter, Positive, Spec, spec

__all__ = ["SPECS", "Array", "Constant", "Index", "Mask", "Operand", "Parameter", "Positive", "Spec", "spec", "spec_of"]

# The modules that hold specs, in the order of docs/ops.md.
_FAMILIES = (
    "movement",
    "arithmetic",
    "reduction",
    "activation",
    "connection",
    "pooling",
    "normalization",
    "recurrent",
    "probability",
    "transformer",
    "selection",
    "quantization",
    "detection",
    "training",
)
_DEFINED = [item for family in _FAMILIES for item in vars(import_module(f"{__name__}.{family}")).values()]

SPECS: Mapping[str, Spec] = MappingProxyType({item.name: item for item in _DEFINED if isinstance(item, Spec)})


def spec_of(op: Any) -> Spec:
    """The spec of an op's name, or of a formula."""
    if isinstance(op, str):
        if op not in SPECS:
            raise ValueError(unknown("op", op, SPECS))
        return SPECS[op]
    if not callable(op):
        raise TypeError(f"the first argument is an op's name or a NumPy formula, not {type(op).__name__}")
    return spec(op)
