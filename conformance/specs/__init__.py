"""Each op's contract: its formula in plain NumPy, stated independently of the library."""

from collections.abc import Mapping
from importlib import import_module
from types import MappingProxyType

from conformance.specs.contract import Array, Constant, Index, Mask, Operand, Parameter, Positive, Spec, spec

__all__ = ["SPECS", "Array", "Constant", "Index", "Mask", "Operand", "Parameter", "Positive", "Spec", "spec"]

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
