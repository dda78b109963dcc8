"""`assert_conforms`: the oracle's verdict on one result, for use in any test."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from conformance.adapters.arrays import to_host
from conformance.adapters.protocol import written
from conformance.checks.diagnosis import Levels, diagnose
from conformance.dtypes import tensor_dtype
from conformance.errors import unknown
from conformance.oracle import Evaluation, Expected, Judgement, evaluate
from conformance.specs import SPECS, Spec, spec


def assert_conforms(
    op: str | Callable[..., Any],
    result: Any,
    /,
    *inputs: Any,
    grad_outputs: Any = None,
    precision: str | Sequence[str] = "fused",
    attrs: Mapping[str, Any] | None = None,
    **attributes: Any,
) -> None:
    """Assert that `result` is `op(*inputs, **attributes)`, to within what rounding can explain.

    `op` is an op's name, or a formula in plain NumPy. Arrays may come from NumPy, torch, jax, CuPy or refops, and
    several results are a tuple. With `grad_outputs`, `result` holds a gradient for each differentiable input.
    `precision` is a level or a tuple of them, and `attrs` holds attributes that have the name of one of these options.

    Raises `AssertionError` if the result is wrong, and also if the bound is too wide to call it right.
    """
    __tracebackhide__ = True
    op_spec = _spec(op)
    arrays, given = _arguments(op_spec, inputs, {**(attrs or {}), **attributes})
    declared = (precision,) if isinstance(precision, str) else tuple(precision)
    results = [y if y is None or type(y) is float else to_host(y) for y in _several(result)]
    upstream = None if grad_outputs is None else [_host(gy) for gy in _several(grad_outputs)]

    def judge(levels: Levels) -> Judgement:
        evaluation = evaluate(op_spec, arrays, given, levels)
        if upstream is None:
            return evaluation.forward().judge(results)
        return _judge_gradients(_backward(evaluation, upstream), results, arrays)

    judgement = judge(declared)
    if judgement.verdict == "pass":
        return
    subject = op_spec.name if upstream is None else f"the gradient of {op_spec.name}"
    if judgement.verdict == "inconclusive":
        raise AssertionError(f"{subject} is inconclusive: {judgement.reason}")
    message = f"{subject} does not conform: {judgement.reason}"
    if diagnosis := diagnose(judgement, judge, declared, arrays):
        message += f"; {diagnosis.finding}"
        message += f"; if that is intended, pass precision={written(diagnosis.levels)}" if diagnosis.levels else ""
    raise AssertionError(message)


def _spec(op: Any) -> Spec:
    if isinstance(op, str):
        if op not in SPECS:
            raise ValueError(unknown("op", op, SPECS))
        return SPECS[op]
    if not callable(op):
        raise TypeError(f"the first argument is an op's name or a NumPy formula, not {type(op).__name__}")
    return spec(op)


def _arguments(
    op_spec: Spec, inputs: Sequence[Any], named: dict[str, Any]
) -> tuple[list[np.ndarray | None], dict[str, Any]]:
    """The inputs, with those that were given by name in their places, and the attributes."""
    arrays = list(inputs)
    is_variadic = any(operand.variadic for operand in op_spec.operands)
    if is_variadic and len(arrays) == 1 and isinstance(arrays[0], tuple | list):
        raise TypeError(f"{op_spec.name} takes its inputs one by one, not as a list: pass *inputs")
    for position, operand in enumerate(op_spec.operands):
        if position >= len(arrays) and hasattr(named.get(operand.name), "shape"):
            arrays += [*[None] * (position - len(arrays)), named.pop(operand.name)]
    if SPECS.get(op_spec.name) is op_spec:
        names = [*op_spec.attributes, *(operand.name for operand in op_spec.operands)]
        if strange := next((name for name in named if name not in names), None):
            raise TypeError(unknown("attribute", strange, op_spec.attributes, f" for {op_spec.name}"))
        for name in named.keys() & op_spec.attributes_of("dtype"):
            named[name] = tensor_dtype(getattr(named[name], "__name__", named[name]))
    return [_host(array) for array in arrays], named


def _backward(evaluation: Evaluation, upstream: list[np.ndarray | None]) -> Expected:
    """Outputs that have no gradient come last, and need no entry."""
    outputs = evaluation.forward().tensors
    if not any(y and y.differentiable for y in outputs[len(upstream) :]):
        upstream = upstream + [None] * (len(outputs) - len(upstream))
    if not any(y and y.differentiable and gy is not None for y, gy in zip(outputs, upstream, strict=False)):
        raise ValueError("grad_outputs reaches no output that has a gradient, so there is nothing to check")
    return evaluation.backward(upstream)


def _judge_gradients(expected: Expected, results: list[Any], inputs: list[np.ndarray | None]) -> Judgement:
    """An absent input's gradient may be None, or left out."""
    present = [i for i, tensor in enumerate(expected.tensors) if tensor]
    while len(results) > max(len(present), len(inputs)) and results[-1] is None:
        results = results[:-1]
    with_absent = [i for i, x in enumerate(inputs) if x is None or i in present]
    for positions in (present, with_absent, range(len(inputs))):
        if len(positions) == len(results):
            placed = dict(zip(positions, results, strict=True))
            if all(gx is None for i, gx in placed.items() if i not in present):
                return expected.judge([placed.get(i) for i in range(len(expected.tensors))])
    names = ", ".join(tensor.name for tensor in expected.tensors if tensor)
    return Judgement("fail", np.inf, f"expected the gradients ({names}), but got {len(results)}")


def _several(items: Any) -> Sequence[Any]:
    return items if isinstance(items, tuple | list) else [items]


def _host(array: Any) -> np.ndarray | None:
    return None if array is None else to_host(array)
