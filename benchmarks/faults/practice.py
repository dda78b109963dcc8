"""The usual practice: a few small random shapes, compared with a reference under torch.testing's default tolerances."""

import json
import math
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.faults.catalogue import Fault, correct, planted
from conformance.adapters.protocol import Observation
from conformance.case import Case
from conformance.checks.reference import Reference
from conformance.suite.document import read_document
from conformance.suite.loading import BUILT_IN, load_groups

SHAPES = 5
GROWTH = 16  # each size is drawn from so many, starting at the entry's usual one
TOLERANCES = {"float16": (1e-3, 1e-5), "bfloat16": (1.6e-2, 1e-5), "float32": (1.3e-6, 1e-5)}  # rtol, atol


def caught_in_practice(faults: Sequence[Fault], seed: int) -> set[Fault]:
    """The reference is the unfaulted kernel, so no difference in rounding ever raises a false alarm."""
    control, at_large = correct(faults[0]), {fault: planted(fault) for fault in faults}
    for case in usual_cases(faults[0].op, seed):
        trial = Reference(case, seed).trial()
        trial = replace(trial, checks=tuple(check for check in trial.checks if not control.terms.refusal(case, check)))
        right = control.observe(trial) if trial.checks else {}
        for fault in [fault for fault in at_large if fault.check in right]:
            if not _is_close(at_large[fault].observe(trial)[fault.check], right[fault.check]):
                del at_large[fault]
    return set(faults) - set(at_large)


def usual_cases(op: str, seed: int) -> list[Case]:
    """Contiguous normal data in three dtypes: random shapes, and each attribute that the op's cases ever set."""
    entries = read_document(BUILT_IN / f"{op}.yaml").data["cases"]
    rng = np.random.default_rng(seed)
    plain = [plain for entry in entries if "cross" in entry for plain in _uncrossed(entry, rng)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "usual.yaml")
        path.write_text(json.dumps({"op": op, "dtype": list(TOLERANCES), "cases": plain}))
        cases = [case for group in load_groups(path) for case in group.cases]
    written = {f"{op}/{entry['name']}" for entry in entries if "cross" not in entry}
    groups = (group for group in load_groups(BUILT_IN / f"{op}.yaml") if group.id in written)
    return cases + [case for group in groups for case in group.cases if case.attrs and _is_ordinary(case)]


def _uncrossed(entry: dict[str, Any], rng: np.random.Generator) -> Iterator[dict[str, Any]]:
    cross = entry["cross"]
    listed = {name: values if isinstance(values, list) else [values] for name, values in cross.get("attrs", {}).items()}
    variants: list[dict[str, Any]] = [{}] * SHAPES
    variants += [{name: value} for name, values in listed.items() for value in values]
    for number, variant in enumerate(variants):
        sizes = {symbol: size + int(rng.integers(GROWTH)) for symbol, size in cross["sizes"].items()}
        plain = {"inputs": entry["inputs"], "attrs": entry.get("attrs", {}) | variant}
        if "make" in entry:  # its function is given the sizes by name
            plain |= {"make": f"{BUILT_IN}/{entry['make']}", "sweep": {name: [size] for name, size in sizes.items()}}
        else:
            plain = _sized(plain, sizes)
        yield {"name": f"{entry['name']}-{number}", **plain}


def _sized(data: Any, sizes: dict[str, int]) -> Any:
    """With numbers in place of the size symbols."""
    if isinstance(data, dict):
        return {key: _sized(value, sizes) for key, value in data.items()}
    if isinstance(data, list):
        return [_sized(item, sizes) for item in data]
    if isinstance(data, str) and data.rpartition("*")[2] in sizes:
        return math.prod(sizes.get(factor) or int(factor) for factor in data.split("*"))
    return data


def _is_ordinary(case: Case) -> bool:
    inputs = [x for x in case.inputs if x]
    sources = {(x.source.values, x.source.layout, x.source.data is None) for x in inputs}
    is_small = all(0 < size <= 32 for x in inputs for size in x.shape)
    return sources == {("normal", "contiguous", True)} and is_small and case.dtype in TOLERANCES and not case.raises


def _is_close(seen: Observation, right: Observation) -> bool:
    if seen.outputs is None or right.outputs is None:
        return seen.outputs is right.outputs
    return all(a is b or _arrays_are_close(a, b) for a, b in zip(seen.outputs, right.outputs, strict=True))


def _arrays_are_close(a: Any, b: Any) -> bool:
    if a is None or b is None or (a.shape, a.dtype) != (b.shape, b.dtype):
        return False
    rtol, atol = TOLERANCES.get(a.dtype.name, (0, 0))
    return np.allclose(a.astype(np.float64), b.astype(np.float64), rtol, atol, equal_nan=True)
