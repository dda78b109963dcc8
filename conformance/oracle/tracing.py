"""Running a spec's formula on bounded arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.oracle import bounds
from conformance.oracle.bounds import Array, Bounded
from conformance.oracle.functions import Cast
from conformance.oracle.graph import Node, Tape, is_whole, lift, running
from conformance.oracle.precision import FLOAT64, Arithmetic, arithmetic_for, format_of, is_float
from conformance.oracle.traced import Traced, unwrap
from conformance.oracle.words import bounded_notation
from conformance.specs import Operand, Spec


@dataclass(frozen=True)
class Port:
    """A float input, or an output, of a formula."""

    name: str
    node: Node
    dtype: np.dtype[Any]
    differentiable: bool


@dataclass(frozen=True)
class Trace:
    """`inputs` has None for each that is absent or not a float array. `used` is what the steps said of the formula."""

    inputs: tuple[Port | None, ...]
    outputs: tuple[Port, ...]
    arithmetic: Arithmetic
    used: frozenset[str]


@dataclass(frozen=True)
class _Argument:
    name: str
    operand: Operand
    array: Array | None

    @property
    def is_float(self) -> bool:
        return self.array is not None and is_float(self.array.dtype)


def trace(spec: Spec, inputs: Sequence[Array | None], attrs: Mapping[str, Any], precision: Sequence[str]) -> Trace:
    arguments = _arguments(spec, inputs, attrs)
    floats = [argument for argument in arguments if argument.is_float]
    arrays = [np.asarray(argument.array) for argument in sorted(floats, key=lambda item: item.operand.parameter)]
    storage = min((format_of(array.dtype) for array in arrays), key=lambda number: number.bits, default=FLOAT64)
    levels = frozenset([precision] if isinstance(precision, str) else precision)
    arithmetic, dtype = arithmetic_for(storage, levels), arrays[0].dtype if arrays else FLOAT64.dtype
    with np.errstate(all="ignore"):
        exact = all(is_whole(array) for array in arrays)
    result = _run(spec, arguments, attrs, arithmetic_for(storage, levels, exact), dtype)
    # Only now is it known whether the formula makes fractions, which a kernel may do before it sums.
    return _run(spec, arguments, attrs, arithmetic, dtype) if exact and result.used else result


def _arguments(spec: Spec, inputs: Sequence[Array | None], attrs: Mapping[str, Any]) -> list[_Argument]:
    operands = [operand for operand in spec.operands if operand.name not in attrs]
    named = [(operand.name, operand) for operand in operands if not operand.variadic]
    if operands and operands[-1].variadic:
        named += [(f"{operands[-1].name}[{i}]", operands[-1]) for i in range(len(inputs) - len(named))]
    if len(inputs) > len(named):
        raise TypeError(f"{spec.name} takes {len(named)} inputs, but got {len(inputs)}")
    return [
        _Argument(name, operand, None if array is None else np.asarray(array))
        for (name, operand), array in zip(named, inputs, strict=False)
    ]


def _run(
    spec: Spec, arguments: list[_Argument], attrs: Mapping[str, Any], arithmetic: Arithmetic, dtype: np.dtype[Any]
) -> Trace:
    current = Tape(arithmetic)
    with running(current), bounded_notation():
        ports = tuple(_input(argument, arithmetic) if argument.is_float else None for argument in arguments)
        values = [Traced(port.node) if port else item.array for port, item in zip(ports, arguments, strict=True)]
        results = unwrap(spec.forward_expected(*values, **attrs))
        if isinstance(results, tuple | list):
            outputs = tuple(_output(f"y[{i}]", result, dtype, any(ports)) for i, result in enumerate(results))
        else:
            outputs = (_output("y", results, dtype, any(ports)),)
    if not outputs:
        raise ValueError("the formula returns no array, so there is nothing to check")
    if any(np.isinf(port.node.value).any() for port in outputs if "overflow" in current.used):
        current.used.remove("overflow")  # it reaches the result, so it is the final rounding's
    return Trace(ports, outputs, arithmetic, frozenset(current.used))


def _input(argument: _Argument, arithmetic: Arithmetic) -> Port:
    array, differentiable = np.asarray(argument.array), argument.operand.differentiable
    node = Node(bounds.given(array, arithmetic), "input" if differentiable else "constant")
    return Port(argument.name, node, array.dtype, differentiable)


def _output(name: str, result: Any, dtype: np.dtype[Any], float_inputs: bool) -> Port:
    if result is None:
        raise ValueError(f"the formula returned None for {name}")
    if isinstance(result, Node):
        node = result.note.source if isinstance(result.note, Cast) else result
        return Port(name, node, dtype if result.dtype is None else result.dtype, node.varies)
    array = np.asarray(result)
    if is_float(array.dtype):
        return Port(name, lift(array), dtype if float_inputs else array.dtype, False)
    return Port(name, Node(Bounded(array)), array.dtype, False)
