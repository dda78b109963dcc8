"""Recording a formula in plain NumPy, by calling it on arrays that make a step of every function applied to them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.dtypes import FLOAT64, format_of, is_float
from conformance.oracle import build
from conformance.oracle.frontends.numpy.array import Traced
from conformance.oracle.frontends.numpy.exact import ExactArray
from conformance.oracle.frontends.numpy.notation import REPLACEMENTS
from conformance.oracle.frontends.numpy.recording import RECORDING, Recording
from conformance.oracle.idioms import simplify
from conformance.oracle.program import Array, Port, Program, Step
from conformance.oracle.rules.matching import is_rearrangement
from conformance.specs import Operand, Spec, notation


def record(spec: Spec, inputs: Sequence[Array | None], attrs: Mapping[str, Any]) -> Program:
    """The program of a spec for these attributes, and for inputs of these shapes and dtypes.

    Inputs that are no floats become constants of the program, and so do the masks and indices that it has guards for.
    """
    arrays = [None if x is None else np.asarray(x) for x in inputs]
    program = _recorded(spec, arrays, attrs)
    return program if any(program.inputs) or spec.moves_data else _on_floats(spec, arrays, attrs, program) or program


def _on_floats(spec: Spec, arrays: Sequence[Array | None], attrs: Mapping[str, Any], plain: Program) -> Program | None:
    """A formula that makes floats of integer or float8 inputs, recorded on such floats so that its rounding is bounded.

    None if it does something that floats cannot, such as a shift. NumPy's own answer then stands.
    """
    dtype = plain.outputs[0].dtype
    if not is_float(dtype) or any(port.dtype != dtype for port in plain.outputs):
        return None
    wide = format_of(dtype).wide.dtype
    floats = [x if x is None or x.dtype.kind in "bc" else x.astype(wide) for x in arrays]
    try:
        program = _recorded(spec, floats, attrs)
    except (TypeError, ValueError, IndexError):
        return None
    if all(is_rearrangement(port.step) for port in program.outputs):
        return None
    return replace(program, outputs=tuple(replace(port, dtype=dtype) for port in program.outputs))


def _recorded(spec: Spec, arrays: Sequence[Array | None], attrs: Mapping[str, Any]) -> Program:
    named = _named_operands(spec, len(arrays), attrs)
    ports = tuple(_input(name, operand, x) for (name, operand), x in zip(named, arrays, strict=False))
    floats = [(operand, port) for (_, operand), port in zip(named, ports, strict=False) if port]
    data = min(floats, key=lambda item: item[0].parameter)[1].dtype if floats else None
    storage = min((format_of(port.dtype) for _, port in floats), key=lambda number: number.bits, default=FLOAT64)
    recording = Recording(storage, {port.step: x for port, x in zip(ports, arrays, strict=True) if port})
    arguments = [
        Traced(port.step) if port else x.view(ExactArray) if x is not None and operand.kind == "float" else x
        for (_, operand), port, x in zip(named, ports, arrays, strict=False)
    ]
    tokens = RECORDING.set(recording), notation.REPLACEMENTS.set(REPLACEMENTS)
    try:
        with np.errstate(all="ignore"):
            results = spec.forward_expected(*arguments, **attrs)
            if not isinstance(results, tuple | list):
                outputs: tuple[Port, ...] = (_output("y", results, data),)
            elif not (outputs := tuple(_output(f"y[{i}]", result, data) for i, result in enumerate(results))):
                raise ValueError("the formula returns no array, so there is nothing to check")
            return simplify(Program(ports, outputs, storage, tuple(recording.guards)))
    finally:
        RECORDING.reset(tokens[0])
        notation.REPLACEMENTS.reset(tokens[1])


def _named_operands(spec: Spec, count: int, attrs: Mapping[str, Any]) -> list[tuple[str, Operand]]:
    operands = [operand for operand in spec.operands if operand.name not in attrs]
    named = [(operand.name, operand) for operand in operands if not operand.variadic]
    if operands and operands[-1].variadic:
        named += [(f"{operands[-1].name}[{i}]", operands[-1]) for i in range(count - len(named))]
    if count > len(named):
        raise TypeError(f"{spec.name} takes {len(named)} inputs, but got {count}")
    return named


def _input(name: str, operand: Operand, x: Array | None) -> Port | None:
    if x is None or format_of(x.dtype).kind != "float":
        return None
    return Port(name, Step("input", (), (), x.shape, varies=operand.differentiable), x.dtype)


def _output(name: str, result: Any, data: np.dtype[Any] | None) -> Port:
    """Floats have the dtype of the `data`, unless the last step converts them: that is then their final rounding."""
    if result is None:
        raise ValueError(f"the formula returned None for {name}")
    if isinstance(result, Traced):
        step = result.step.operands[0] if result.step.primitive == "cast" else result.step
        return Port(name, step, result.step.dtype or data or FLOAT64.dtype, result.unspecified, result.or_nan)
    array = np.asarray(result)
    if is_float(array.dtype):
        return Port(name, build.number(array), data or array.dtype)
    return Port(name, build.literal(array), format_of(array.dtype).dtype)
