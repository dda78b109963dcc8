"""What a spec is: a formula, and what its signature says about its operands and attributes."""

import inspect
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from types import MappingProxyType
from typing import Annotated, Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from conformance.dtypes import data_and_parameter_dtypes

Formula = Callable[..., Any]
AttributeKind = Literal["per_axis", "dtype", "subscript", "device", "generator"]


@dataclass(frozen=True)
class Operand:
    """An array argument. Specs declare them with the aliases below."""

    name: str = ""
    kind: Literal["float", "index", "mask"] = "float"
    optional: bool = False
    variadic: bool = False
    parameter: bool = False  # a weight or bias, which may be float32 beside half-precision data
    differentiable: bool = True
    positive: bool = False  # the formula needs it above 0
    image: bool = False  # its axes are the batch, the channels, and then any spatial ones

    def dtype_in(self, case_dtype: str) -> str:
        """Its dtype in a case, unless the case gives it one of its own."""
        data, parameters = data_and_parameter_dtypes(case_dtype)
        return {"index": "int64", "mask": "bool", "float": parameters if self.parameter else data}[self.kind]


Array = Annotated[NDArray[Any], Operand()]
Image = Annotated[NDArray[Any], Operand(image=True)]
Positive = Annotated[NDArray[Any], Operand(positive=True)]
Parameter = Annotated[NDArray[Any], Operand(parameter=True)]
PositiveParameter = Annotated[NDArray[Any], Operand(parameter=True, positive=True)]
Constant = Annotated[NDArray[Any], Operand(differentiable=False)]
Index = Annotated[NDArray[Any], Operand(kind="index", differentiable=False)]
Mask = Annotated[NDArray[Any], Operand(kind="mask", differentiable=False)]


@dataclass(frozen=True)
class Attribute:
    """Marks an attribute whose values the harness must treat specially."""

    kind: AttributeKind


PerAxis = Annotated[int | tuple[int, ...], Attribute("per_axis")]  # one int stands for all spatial axes
DType = Annotated[Any, Attribute("dtype")]  # any spelling is accepted, such as fp16
Subscript = Annotated[Any, Attribute("subscript")]  # what stands in the brackets of x[...]
Device = Annotated[str, Attribute("device")]  # where the result goes
Generator = Annotated[Any, Attribute("generator")]  # of random numbers; no case gives one
Axes = int | tuple[int, ...] | None


@dataclass(frozen=True, eq=False)
class Spec:
    """An op's formula, and every other fact that the harness needs about the op.

    The fields from `moves_data` on are the arguments of `@spec(...)`. docs/adding-an-op.md says when to give each.
    """

    name: str
    forward_expected: Formula
    operands: tuple[Operand, ...]
    attributes: Mapping[str, Any]  # each one's default, or `inspect.Parameter.empty` if it has none
    moves_data: bool = False
    differentiable: bool = True
    returns_tuple: bool = False  # even when there is only one output
    also_called: tuple[str, ...] = ()  # in other libraries
    dtype_attribute: str | None = None  # the attribute that a case's dtype sets, in place of the inputs' dtype
    # What came after the first release, and so must not change the verdicts on an adapter that was written before.
    added: bool = False  # a function of this name that does not fit the op is ignored, with a hint
    added_attributes: tuple[str, ...] = ()  # they reach only the functions that name them, not `**kwargs`
    # From the first input's shape: the range of integer inputs, without its upper end.
    index_range: Callable[[tuple[int, ...]], tuple[int, int]] | None = None
    # These two are called like the formula, but with shapes in place of arrays, and with every attribute.
    largest_array: Callable[..., int] | None = None  # in elements, if the formula makes one larger than its inputs
    means_default: Mapping[str, Callable[..., bool]] = field(default_factory=dict)  # by attribute
    attribute_kinds: Mapping[str, AttributeKind] = field(default_factory=dict)  # read from the annotations

    def attributes_of(self, kind: AttributeKind) -> list[str]:
        return [name for name, its_kind in self.attribute_kinds.items() if its_kind == kind]


@overload
def spec(formula: Formula, /, **facts: Any) -> Spec: ...
@overload
def spec(**facts: Any) -> Callable[[Formula], Spec]: ...
def spec(formula: Formula | None = None, /, *, differentiable: bool = True, **facts: Any) -> Any:
    """Make a `Spec` of a NumPy formula. `facts` are fields of `Spec`.

    Positional parameters are differentiable float operands, unless an alias of this module says otherwise.
    Keyword-only parameters are attributes, and so are those with a scalar type or a default other than None.
    """
    if formula is None:
        return partial(spec, differentiable=differentiable, **facts)
    operands, attributes, kinds = [], {}, {}
    for parameter in _parameters(formula):
        if marker := _marker(parameter, Attribute):
            kinds[parameter.name] = marker.kind
        if marker or _is_attribute(parameter):
            attributes[parameter.name] = parameter.default
        elif parameter.kind is not parameter.VAR_KEYWORD:
            operand = _operand(parameter)
            operands.append(operand if differentiable else replace(operand, differentiable=False))
    name = getattr(formula, "__name__", "formula").strip("<>")
    facts |= {"differentiable": differentiable, "attribute_kinds": kinds}
    return Spec(name, formula, tuple(operands), MappingProxyType(attributes), **facts)


def _parameters(formula: Formula) -> list[inspect.Parameter]:
    if isinstance(formula, np.ufunc):
        names = "x" if formula.nin == 1 else "abcd"[: formula.nin]
        return [inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY) for name in names]
    try:
        signature = inspect.signature(formula, eval_str=True)
    except NameError:  # annotations that name what is imported only for type checking
        signature = inspect.signature(formula)
    except ValueError:  # a function in C may have none
        signature = inspect.signature(lambda *inputs, **attributes: None)
    return list(signature.parameters.values())


def _is_attribute(parameter: inspect.Parameter) -> bool:
    has_value = parameter.default is not None and parameter.default is not parameter.empty
    return parameter.kind is parameter.KEYWORD_ONLY or has_value or parameter.annotation in (bool, int, float, str)


def _marker(parameter: inspect.Parameter, marker_type: type) -> Any:
    """The `Operand` or `Attribute` in an annotation such as `Parameter | None`, if there is one."""
    alternatives = (parameter.annotation, *typing.get_args(parameter.annotation))
    markers = (marker for annotation in alternatives for marker in getattr(annotation, "__metadata__", ()))
    return next((marker for marker in markers if isinstance(marker, marker_type)), None)


def _operand(parameter: inspect.Parameter) -> Operand:
    return replace(
        _marker(parameter, Operand) or Operand(),
        name=parameter.name,
        optional=parameter.default is None,
        variadic=parameter.kind is parameter.VAR_POSITIONAL,
    )
