"""A case as the text of a case file."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import yaml

from conformance.case import HERE, Case, Input, Source, Step
from conformance.checks.reference import Reference
from conformance.dtypes import numpy_dtype
from conformance.inputs.literals import literal
from conformance.suite.expansion import usual_dtype
from conformance.suite.space import GRAD
from conformance.suite.symbols import SYMBOL
from conformance.triage.edits import sources, written_out

_PLAIN = re.compile(r"(?!(true|false|null)$)[a-z_][a-z0-9_/-]*", re.IGNORECASE)


def case_text(case: Case, name: str, formula: str | None, make: str | None = None) -> str:
    """A file with this one case, under this name. `formula` and `make` name its functions as that file must."""
    head = {"op": case.op, "formula": formula}
    lines = [f"{key}: {flow(value)}" for key, value in head.items() if value]
    lines += ["cases:", f"  - name: {flow(name)}", f"    dtype: {case.dtype}", f"    checks: {case.checks[0]}"]
    lines += ["    suite: large"] if case.large else []
    if case.maker:
        lines += [
            f"    make: {flow(make)}",
            f"    sizes: {flow(_used_sizes(case))}",
            f"    values: {case.maker.values}",
        ]
    lines += ["    inputs:", *(f"      {flow(key)}: {flow(value)}" for key, value in _inputs(case).items())]
    lines += [f"    attrs: {flow(_attrs(case))}"] if _attrs(case) else []
    grads = [source and _drawn(source, getattr(source.data, "dtype", np.dtype(float)), case) for source in case.grads]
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
    return ", ".join([*parts, *(f"{key}={flow(value)}" for key, value in _attrs(case).items()), case.dtype])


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


def _attrs(case: Case) -> dict[str, Any]:
    return {name: value for name, value in case.attrs.items() if name != case.spec.dtype_attribute}


def _symbolic(case: Case, x: Input) -> tuple[Sequence[int | str], Sequence[int | str] | None]:
    """Its shape and range. A maker gets the sizes, so beside one they keep their symbols."""
    if not (case.maker and case.sizing):
        return x.shape, x.range
    return case.sizing.shapes.get(x.name, x.shape), case.sizing.ranges.get(x.name, x.range)


def _used_sizes(case: Case) -> dict[str, int]:
    if not (case.maker and case.sizing):
        return {}
    written = [size for x in case.inputs if x for sizes in _symbolic(case, x) for size in sizes or ()]
    used = {*SYMBOL.findall(str(written)), *case.maker.names}
    return {name: size for name, size in case.sizing.sizes.items() if name in used or case.maker.takes_all_sizes}


def _inputs(case: Case) -> dict[str, Any]:
    written: dict[str, Any] = {}
    for x in filter(None, case.inputs):
        shape, _ = _symbolic(case, x)
        if x.operand.variadic:
            written.setdefault(x.operand.name, []).append({"shape": shape} | _tensor(x, case))
        else:
            written[x.name] = {"shape": shape} | details if (details := _tensor(x, case)) else shape
    return written


def _tensor(x: Input, case: Case) -> dict[str, Any]:
    details = {
        "dtype": x.dtype if x.dtype != usual_dtype(case.spec, x.operand, case.dtype) else None,
        "range": _symbolic(case, x)[1],
        "period": x.period,
    }
    source = x.source if x.takes_regime or x.source.values == "ascending" else replace(x.source, values="normal")
    return {key: value for key, value in details.items() if value} | _drawn(source, numpy_dtype(x.dtype), case)


def _drawn(source: Source, dtype: np.dtype, case: Case) -> dict[str, Any]:
    details: dict[str, Any] = {"layout": source.layout} if source.layout != "contiguous" else {}
    if source.data is None:
        is_implied = source.values == "normal" and (not case.maker or case.maker.values == "normal")
        return details if is_implied else details | {"values": source.values}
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
