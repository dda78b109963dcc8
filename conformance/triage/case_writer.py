"""A case as the text of a case file."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import yaml

from conformance.case import HERE, Case, Input, Source, Step
from conformance.checks.reference import Reference
from conformance.dtypes import FLOATS, numpy_dtype
from conformance.inputs.literals import literal
from conformance.suite.space import GRAD
from conformance.triage.edits import sources, usual_dtype, written_out

_PLAIN = re.compile(r"(?!(true|false|null)$)[a-z_][a-z0-9_/-]*", re.IGNORECASE)


def case_text(case: Case, name: str, formula: str | None) -> str:
    """A file with this one case, under this name."""
    head = {"op": case.op, "formula": formula}
    lines = [f"{key}: {flow(value)}" for key, value in head.items() if value]
    lines += ["cases:", f"  - name: {flow(name)}", f"    dtype: {case.dtype}", f"    checks: {case.checks[0]}"]
    lines += ["    suite: large"] if case.large else []
    lines += ["    inputs:", *(f"      {flow(key)}: {flow(value)}" for key, value in _inputs(case).items())]
    lines += [f"    attrs: {flow(dict(case.attrs))}"] if case.attrs else []
    grads = [source and _drawn(source, getattr(source.data, "dtype", np.dtype(float))) for source in case.grads]
    if GRAD in sources(case) and grads != [{}]:
        lines.append(f"    grad: {flow(grads if len(grads) > 1 else grads[0])}")
    lines += ["    chain:", *(f"      - {flow(_step(step))}" for step in case.steps)] if case.steps else []
    return "\n".join(lines) + "\n"


def with_literal_data(case: Case, seed: int) -> Case:
    """The case with every value that it would draw written out, those of its upstream gradients too."""
    drawn = Reference(case, seed).trial().grad_outputs
    grads = tuple(Source(layout=data.layout, data=data.values) if data else None for data in drawn)
    return replace(written_out(case, seed), grads=grads or case.grads)


def outline(case: Case) -> str:
    """The case's shapes, and each setting that is not the default."""
    parts = []
    shapes = {x.name: f"({','.join(map(str, x.shape))})" for x in case.inputs if x}
    for name, source in sources(case).items():
        notes = [
            note for note in (source.layout, source.values) if note not in ("contiguous", "normal", "ones", "integers")
        ]
        if name in shapes or notes:
            parts.append(" ".join(filter(None, [name, shapes.get(name), *notes])))
    return ", ".join([*parts, *(f"{key}={flow(value)}" for key, value in case.attrs.items()), case.dtype])


def flow(value: Any) -> str:
    """A value on one line of YAML."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{flow(key)}: {flow(item)}' for key, item in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, slice):
        return flow(":".join("" if end is None else str(end) for end in (value.start, value.stop, value.step)))
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int | float):
        sign = "-" if math.copysign(1, value) < 0 else ""  # of NaN too, which repr leaves out
        return repr(value) if math.isfinite(value) else f"{sign}.{abs(value)}"
    text = "..." if value is Ellipsis else str(value)
    return text if _PLAIN.fullmatch(text) else yaml.dump(text, default_style='"', width=math.inf).strip()


def _inputs(case: Case) -> dict[str, Any]:
    written: dict[str, Any] = {}
    for x in filter(None, case.inputs):
        if x.operand.variadic:
            written.setdefault(x.operand.name, []).append({"shape": x.shape} | _tensor(x, case))
        else:
            written[x.name] = {"shape": x.shape} | details if (details := _tensor(x, case)) else x.shape
    return written


def _tensor(x: Input, case: Case) -> dict[str, Any]:
    details = {
        "dtype": x.dtype if x.dtype != usual_dtype(x, case.dtype) else None,
        "range": x.range,
        "period": x.period,
    }
    source = x.source if x.dtype in FLOATS else replace(x.source, values="normal")
    return {key: value for key, value in details.items() if value} | _drawn(source, numpy_dtype(x.dtype))


def _drawn(source: Source, dtype: np.dtype) -> dict[str, Any]:
    details: dict[str, Any] = {"layout": source.layout} if source.layout != "contiguous" else {}
    if source.data is None:
        return details | ({"values": source.values} if source.values != "normal" else {})
    numbers = list(_numbers(literal(source.data), dtype))
    return details | {"data": numbers[0] if len(set(map(flow, numbers))) == 1 else numbers}


def _numbers(values: np.ndarray, dtype: np.dtype) -> Iterator[float]:
    """The values as text, each with the fewest digits that read back as the same bits."""
    with np.errstate(over="ignore"):
        for value in map(float, values.flat):
            if value.is_integer() and abs(value) < 1e9 and repr(value) != "-0.0":
                yield int(value)
                continue
            shorter = (float(f"{value:.{digits}g}") for digits in range(1, 10))
            yield next((short for short in shorter if float(np.array(short).astype(dtype)) == value), value)


def _step(step: Step) -> dict[str, Any]:
    written = {"op": step.op, "inputs": step.inputs, "outputs": step.outputs, "attrs": dict(step.attrs)}
    return {key: value for key, value in written.items() if value} | (
        {"device": step.device} if step.device != HERE else {}
    )
