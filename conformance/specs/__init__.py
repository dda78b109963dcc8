"""Each op's contract: its formula in plain NumPy, stated independently of the library."""

from collections.abc import Mapping
from types import MappingProxyType

from conformance.specs import (
    activation,
    arithmetic,
    connection,
    detection,
    movement,
    normalization,
    pooling,
    probability,
    recurrent,
    reduction,
    training,
    transformer,
)
from conformance.specs.contract import Array, Constant, Index, Mask, Operand, Parameter, Positive, Spec, spec

__all__ = ["SPECS", "Array", "Constant", "Index", "Mask", "Operand", "Parameter", "Positive", "Spec", "spec"]

_FAMILIES = (
    movement,
    arithmetic,
    reduction,
    activation,
    connection,
    pooling,
    normalization,
    recurrent,
    probability,
    transformer,
    detection,
    training,
)

SPECS: Mapping[str, Spec] = MappingProxyType(
    {item.name: item for family in _FAMILIES for item in vars(family).values() if isinstance(item, Spec)}
)
