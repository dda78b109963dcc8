"""`assert_conforms` and `judge`: the oracle's verdict on one result, for use in any test."""

import inspect
import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from conformance.adapters.arrays import to_host
from conformance.adapters.kernel_api import Unsupported
from conformance.adapters.protocol import as_python
from conformance.checks.diagnosis import Levels
from conformance.checks.in_place import overwrites
from conformance.checks.verdict import reach_verdict
from conformance.dtypes import tensor_dtype
from conformance.errors import unknown
from conformance.oracle import Evaluation, Expected, Judgement, Program, record
from conformance.reporting.slow_check import progress_if_slow
from conformance.results.failures import Failed, Failure
from conformance.specs import SPECS, Spec, spec_of


@dataclass(frozen=True)
class Finding:
    """The verdict on one result. It is true only if that is `pass`."""

    verdict: Literal["pass", "fail", "inconclusive", "unsupported"]
    score: float  # the worst error over its allowed error, so above 1 in a failure. NaN if nothing was judged
    reason: str | None = None
    judged: float = 1.0  # the share of the elements that a sample took in

    def __bool__(self) -> bool:
        return self.verdict == "pass"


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

    `op` is an op's name, a formula in plain NumPy, or one from `from_torch`. Arrays may come from NumPy, torch, jax,
    CuPy or refops, and several results are a tuple. With `grad_outputs`, `result` holds a gradient for each
    differentiable input.
    `precision` is a level or a tuple of them, and `attrs` holds attributes that have the name of one of these options.
    `sample=0.1` judges only that share of a big tensor, and warns of it, unless the formula has a `sample` of its own.

    Raises `AssertionError` if the result is wrong, and also if the bound is too wide to call it right. Raises
    `ValueError` if a result shares memory with an input, and is no view that the formula gives.
    """
    __tracebackhide__ = True
    subject, found = _verdict(op, result, inputs, grad_outputs, precision, {**(attrs or {})}, attributes)
    if found.verdict != "pass":
        problem = "does not conform" if found.verdict == "fail" else f"is {found.verdict}"
        raise AssertionError(f"{subject} {problem}: {found.reason}")
    if found.judged < 1:
        warnings.warn(f"{subject} conforms in a sample: {found.judged:.1%} of its elements", stacklevel=2)


def judge(
    op: str | Callable[..., Any],
    result: Any,
    /,
    *inputs: Any,
    grad_outputs: Any = None,
    precision: str | Sequence[str] = "fused",
    attrs: Mapping[str, Any] | None = None,
    **attributes: Any,
) -> Finding:
    """`assert_conforms`, with the verdict returned and not raised."""
    return _verdict(op, result, inputs, grad_outputs, precision, {**(attrs or {})}, attributes)[1]


def _verdict(
    op: Any,
    result: Any,
    inputs: Sequence[Any],
    grad_outputs: Any,
    precision: str | Sequence[str],
    attrs: dict[str, Any],
    attributes: dict[str, Any],
) -> tuple[str, Finding]:
    """What was judged, in words, and the verdict on it."""
    __tracebackhide__ = True
    if hasattr(op, "beside"):  # it comes from `from_torch`
        op, inputs = op.beside(inputs)
    op_spec = spec_of(op)
    sample = 1.0 if "sample" not in attributes or _takes(op_spec, "sample") else _share(attributes.pop("sample"))
    originals, given = _arguments(op_spec, inputs, attrs | attributes)
    gys = None if grad_outputs is None else list(_several(grad_outputs))
    declared = (precision,) if isinstance(precision, str) else tuple(precision)
    subject = _subject(op_spec, gys)
    try:
        with progress_if_slow(subject):
            found = _judge(op_spec, list(_several(result)), originals, gys, given, declared, sample)
    except Failed as error:
        return subject, Finding("fail", math.inf, str(error))
    except Unsupported as error:
        return subject, Finding("unsupported", math.nan, str(error))
    return subject, Finding(found.verdict, float(found.score), found.reason or found.remark, found.judged)


def _judge(
    op_spec: Spec,
    results: list[Any],
    originals: list[Any],
    gys: list[Any] | None,
    attrs: Mapping[str, Any],
    declared: Levels,
    sample: float,
) -> Judgement:
    __tracebackhide__ = True
    arrays = list(map(_host, originals))
    program = record(op_spec, arrays, attrs)
    evaluation = Evaluation(program, arrays, declared, sample)
    upstream = None if gys is None else _for_each_output(list(map(_host, gys)), program)

    def expected_of(evaluation: Evaluation) -> Expected:
        return evaluation.forward() if upstream is None else evaluation.backward(upstream)

    def expect(probes: list[Any]) -> Expected:
        xs = probes[: len(arrays)]
        probed = record(op_spec, xs, attrs)
        evaluation = Evaluation(probed, xs)
        return evaluation.backward(_for_each_output(probes[len(xs) :], probed)) if gys else evaluation.forward()

    expected = expected_of(evaluation)
    results = results if upstream is None else _in_input_order(results, expected, arrays)
    if overwrites(results, [*originals, *(gys or ())], expect):
        raise ValueError(
            f"the result of {_subject(op_spec, gys)} shares memory with an input, so the kernel may have overwritten "
            "the values that it is judged by; keep a copy of the input before the call, and pass that"
        )

    def expected_at(levels: Levels) -> Expected:
        return expected if levels == declared else expected_of(Evaluation(program, arrays, levels, sample))

    outputs = [y if type(y) is float else _host(y) for y in results]
    return reach_verdict(expected_at, outputs, declared, arrays, _advice)


def _subject(op_spec: Spec, gys: list[Any] | None) -> str:
    return op_spec.name if gys is None else f"the gradient of {op_spec.name}"


def _takes(op_spec: Spec, name: str) -> bool:
    """Whether the formula has a parameter of that name, or takes any."""
    try:
        inspect.signature(op_spec.forward_expected).bind_partial(**{name: None})
    except (TypeError, ValueError):
        return False
    return True


def _share(sample: Any) -> float:
    if not isinstance(sample, int | float | np.floating) or sample is True or not 0 < sample <= 1:
        raise ValueError(f"sample is the share to judge, above 0 and at most 1, not {sample!r}")
    return float(sample)


def _advice(levels: Levels | None) -> str | None:
    return f"if that is intended, pass precision={as_python(levels)}" if levels else None


def _arguments(op_spec: Spec, inputs: Sequence[Any], named: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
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
    return arrays, named


def _for_each_output(upstream: list[np.ndarray | None], program: Program) -> list[np.ndarray | None]:
    """Outputs that have no gradient come last, and need no entry."""
    outputs = [port.step for port in program.outputs]
    if not any(y.varies for y in outputs[len(upstream) :]):
        upstream = upstream + [None] * (len(outputs) - len(upstream))
    if not any(y.varies and gy is not None for y, gy in zip(outputs, upstream, strict=False)):
        raise ValueError("grad_outputs reaches no output that has a gradient, so there is nothing to check")
    return upstream


def _in_input_order(results: list[Any], expected: Expected, inputs: list[np.ndarray | None]) -> list[Any]:
    """A gradient or None for each input. In `results`, that of an absent input may be None, or left out."""
    present = [i for i, tensor in enumerate(expected.tensors) if tensor]
    while len(results) > max(len(present), len(inputs)) and results[-1] is None:
        results = results[:-1]
    with_absent = [i for i, x in enumerate(inputs) if x is None or i in present]
    for positions in (present, with_absent, range(len(inputs))):
        if len(positions) == len(results):
            placed = dict(zip(positions, results, strict=True))
            if all(gx is None for i, gx in placed.items() if i not in present):
                return [placed.get(i) for i in range(len(expected.tensors))]
    names = ", ".join(tensor.name for tensor in expected.tensors if tensor)
    raise Failed(Failure("count", names, seen=len(results), expected=len(present)))


def _several(items: Any) -> Sequence[Any]:
    return items if isinstance(items, tuple | list) else [items]


def _host(array: Any) -> np.ndarray | None:
    return None if array is None else to_host(array)
