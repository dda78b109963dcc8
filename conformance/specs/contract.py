"""What a spec is: a formula, and what its signature says about its operands and attributes."""

import inspect
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from types import MappingProxyType
from typing import Annotated, Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

Formula = Callable[..., Any]


@dataclass(frozen=True)
class Operand:
    """An array argument. A `parameter` may be float32 beside half-precision data; a `positive` one must be > 0."""

    name: str = ""
    kind: Literal["float", "index", "mask"] = "float"
    optional: bool = False
    variadic: bool = False
    parameter: bool = False
    differentiable: bool = True
    positive: bool = False


Array = Annotated[NDArray[Any], Operand()]
Positive = Annotated[NDArray[Any], Operand(positive=True)]
Parameter = Annotated[NDArray[Any], Operand(parameter=True)]
PositiveParameter = Annotated[NDArray[Any], Operand(parameter=True, positive=True)]
Constant = Annotated[NDArray[Any], Operand(differentiable=False)]
Index = Annotated[NDArray[Any], Operand(kind="index", differentiable=False)]
Mask = Annotated[NDArray[Any], Operand(kind="mask", differentiable=False)]

PerAxis = int | tuple[int, ...]
Axes = int | tuple[int, ...] | None


@dataclass(frozen=True, eq=False)
class Spec:
    """An op's contract. `attributes` maps each name to its default, or to `inspect.Parameter.empty` if it has none."""

    name: str
    forward_expected: Formula
    operands: tuple[Operand, ...]
    attributes: Mapping[str, Any]
    moves_data: bool = False
    differentiable: bool = True


@overload
def spec(formula: Formula, /, *, moves_data: bool = False, differentiable: bool = True) -> Spec: ...
@overload
def spec(*, moves_data: bool = False, differentiable: bool = True) -> Callable[[Formula], Spec]: ...
def spec(formula: Formula | None = None, /, *, moves_data: bool = False, differentiable: bool = True) -> Any:
    """Make a `Spec` of a NumPy formula.

    Positional parameters are differentiable float operands, unless an alias of this module says otherwise.
    Keyword-only parameters are attributes, and so are those with a scalar type or a default other than None.
    """
    if formula is None:
        return partial(spec, moves_data=moves_data, differentiable=differentiable)
    operands, attributes = [], {}
    for parameter in _parameters(formula):
        if _is_attribute(parameter):
            attributes[parameter.name] = parameter.default
        elif parameter.kind is not parameter.VAR_KEYWORD:
            operand = _operand(parameter)
            operands.append(operand if differentiable else replace(operand, differentiable=False))
    name = getattr(formula, "__name__", "formula").strip("<>")
    return Spec(name, formula, tuple(operands), MappingProxyType(attributes), moves_data, differentiable)


def _parameters(formula: Formula) -> list[inspect.Parameter]:
    if isinstance(formula, np.ufunc):
        names = "x" if formula.nin == 1 else "abcd"[: formula.nin]
        return [inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY) for name in names]
    try:
        signature = inspect.signature(formula, eval_str=True)
    except NameError:  # annotations that name what is imported only for type checking
        signature = inspect.signature(formula)
    return list(signature.parameters.values())


def _is_attribute(parameter: inspect.Parameter) -> bool:
    has_value = parameter.default is not None and parameter.default is not parameter.empty
    return parameter.kind is parameter.KEYWORD_ONLY or has_value or parameter.annotation in (bool, int, float, str)


def _operand(parameter: inspect.Parameter) -> Operand:
    alternatives = (parameter.annotation, *typing.get_args(parameter.annotation))
    notes = (note for annotation in alternatives for note in getattr(annotation, "__metadata__", ()))
    return replace(
        next((note for note in notes if isinstance(note, Operand)), Operand()),
        name=parameter.name,
        optional=parameter.default is None,
        variadic=parameter.kind is parameter.VAR_POSITIONAL,
    )
