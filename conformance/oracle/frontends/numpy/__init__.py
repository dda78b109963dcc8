"""Recording a formula in plain NumPy, by calling it on arrays that make a step of every function applied to them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.dtypes import FLOAT64, FLOATS, OTHERS, SMALL_FLOATS, format_of, is_float, numpy_dtype
from conformance.oracle import build
from conformance.oracle.frontends.numpy.array import Traced
from conformance.oracle.frontends.numpy.exact import ExactArray, refuse_decisions
from conformance.oracle.frontends.numpy.mistakes import naming_from_torch
from conformance.oracle.frontends.numpy.notation import REPLACEMENTS
from conformance.oracle.frontends.numpy.recording import RECORDING, Recording
from conformance.oracle.idioms import simplify
from conformance.oracle.program import Array, Port, Program, Step, Unbounded
from conformance.oracle.rules.matching import without_moves
from conformance.specs import SPECS, Operand, Spec, notation


def record(spec: Spec, inputs: Sequence[Array | None], attrs: Mapping[str, Any]) -> Program:
    """The program of a spec for these attributes, and for inputs of these shapes and dtypes.

    Inputs that are no floats become constants of the program, and so do the masks and indices that it has guards for.
    """
    arrays = [None if x is None else np.asarray(x) for x in inputs]
    try:
        program = _recorded(spec, arrays, attrs)
    except Unbounded:
        if all(x is None or x.dtype.name in FLOATS for x in arrays):
            raise
        # NumPy itself can do more with integers and small floats, such as view their bits or make indices of them.
        arrays = [x.view(ExactArray) if x is not None and x.dtype.name in SMALL_FLOATS else x for x in arrays]
        return _recorded(spec, arrays, attrs, lifts=False)
    made = next((port.dtype for port in program.outputs if is_float(port.dtype)), None)
    if made is None or any(program.inputs) or spec.moves_data:
        return program
    # It makes floats of integers alone. Only now is their dtype known, and with it how they round.
    try:
        lifted = _recorded(spec, arrays, attrs, made)
    except (TypeError, ValueError, IndexError):  # it does what has no primitive, and NumPy's own answer stands
        return program
    ports = zip(lifted.outputs, program.outputs, strict=True)
    return replace(lifted, outputs=tuple(replace(port, dtype=plain.dtype) for port, plain in ports))


def _recorded(
    spec: Spec,
    arrays: Sequence[Array | None],
    attrs: Mapping[str, Any],
    made: np.dtype[Any] | None = None,
    *,
    lifts: bool = True,
) -> Program:
    named = _named_operands(spec, len(arrays), attrs)
    ports = tuple(_input(name, operand, x) for (name, operand), x in zip(named, arrays, strict=False))
    floats = [(operand, port.dtype) for (_, operand), port in zip(named, ports, strict=False) if port]
    dtypes = _result_dtypes(spec, floats) if floats else [made] if made else []
    formats = [format_of(dtype) for dtype in [dtype for _, dtype in floats] or dtypes]
    usual = [number for number in formats if number.kind == "float"] or [number.wide for number in formats]
    storage = min(usual, key=lambda number: number.bits, default=FLOAT64)
    given = {port.step: x for port, x in zip(ports, arrays, strict=True) if port}
    recording = Recording(storage, given, lifts_sorts=lifts, lifts_floats=lifts and bool(dtypes))
    arguments = [
        Traced(port.step) if port else x.view(ExactArray) if x is not None and operand.kind == "float" else x
        for (_, operand), port, x in zip(named, ports, arrays, strict=False)
    ]
    tokens = RECORDING.set(recording), notation.REPLACEMENTS.set(REPLACEMENTS)
    try:
        with np.errstate(all="ignore"), naming_from_torch(spec):
            results = spec.forward_expected(*arguments, **attrs)
            if not isinstance(results, tuple | list):
                outputs: tuple[Port, ...] = (_output("y", results, dtypes, spec),)
            elif not (outputs := tuple(_output(f"y[{i}]", y, dtypes, spec) for i, y in enumerate(results))):
                raise ValueError("the formula returns no array, so there is nothing to check")
            levels = frozenset(recording.levels), frozenset(recording.gradient_levels - recording.levels)
            storage = min([storage, *recording.other_storage], key=lambda number: number.bits)
            program = Program(ports, outputs, storage, tuple(recording.guards), *levels, recording.regroups)
            refuse_decisions(program, recording)
            return simplify(program)
    finally:
        RECORDING.reset(tokens[0])
        notation.REPLACEMENTS.reset(tokens[1])


def _result_dtypes(spec: Spec, floats: Sequence[tuple[Operand, np.dtype[Any]]]) -> list[np.dtype[Any]]:
    """The dtypes that a float result may have if the formula names none, the usual one first.

    A built-in op may only widen it to that of other data, and not of weights or masks. What is computed from small
    floats alone may have any.
    """
    first = min(floats, key=lambda item: (_is_small(item[1]), item[0].parameter))[1]
    others = [dtype for operand, dtype in floats if operand.differentiable and not operand.parameter]
    if SPECS.get(spec.name) is spec:
        others = [dtype for dtype in others if dtype.itemsize > first.itemsize]
    others += map(numpy_dtype, FLOATS if _is_small(first) and not spec.moves_data else ())
    return list(dict.fromkeys([first, *others]))


def _is_small(dtype: np.dtype[Any]) -> bool:
    return format_of(dtype).kind == "small"


def _named_operands(spec: Spec, count: int, attrs: Mapping[str, Any]) -> list[tuple[str, Operand]]:
    operands = [operand for operand in spec.operands if operand.name not in attrs]
    named = [(operand.name, operand) for operand in operands if not operand.variadic]
    if operands and operands[-1].variadic:
        named += [(f"{operands[-1].name}[{i}]", operands[-1]) for i in range(count - len(named))]
    if count > len(named):
        raise TypeError(f"{spec.name} takes {len(named)} inputs, but got {count}")
    return named


def _input(name: str, operand: Operand, x: Array | None) -> Port | None:
    if x is None or (kind := format_of(x.dtype).kind) not in ("float", "small") or isinstance(x, ExactArray):
        return None
    return Port(name, Step("input", (), (), x.shape, varies=operand.differentiable and kind == "float"), x.dtype)


def _output(name: str, result: Any, dtypes: Sequence[np.dtype[Any]], spec: Spec) -> Port:
    """Floats have one of the `dtypes`, unless the last step converts them: that is then their final rounding."""
    if result is None:
        raise ValueError(f"the formula returned None for {name}")
    usual, others = next(iter(dtypes), None), dtypes[1:]
    if isinstance(result, Traced):
        step, named = _unconverted(result.step)
        dtype = named or usual or FLOAT64.dtype
        is_copy = not named and without_moves(step).primitive in ("input", "concatenate")
        if _is_small(dtype):
            step = build.flat_step("no_gradient", (step,))
        return Port(name, step, dtype, result.unspecified, result.or_nan, () if named else tuple(others), is_copy)
    array = np.asarray(result)
    if is_float(array.dtype):
        return Port(name, build.number(array.astype(np.float64)), usual or array.dtype, other_dtypes=tuple(others))
    may_widen = array.dtype.kind in "iu" and not spec.moves_data and not spec.attributes_of("dtype")
    least = min(array.itemsize * 2, 4)  # bytes. NumPy sums in 64 bits, where a kernel may do with 32
    wider = tuple(dtype for dtype in map(numpy_dtype, OTHERS) if may_widen and dtype.itemsize >= least)
    return Port(name, build.literal(array), format_of(array.dtype).dtype, other_dtypes=wider)


def _unconverted(step: Step) -> tuple[Step, np.dtype[Any] | None]:
    """A step without its final conversion, and the dtype that it names. Moves may follow one to a small float."""
    if step.primitive in ("cast", "quantized"):
        return step.operands[0], step.dtype
    if without_moves(step).primitive != "quantized":
        return step, step.dtype
    moved, dtype = _unconverted(step.operands[0])
    return build.step(step.primitive, (moved,), *step.params, shape=step.shape), dtype
