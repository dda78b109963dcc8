"""Inputs with structure, such as offsets and page tables, which the function under an entry's `make` returns."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.case import Case, Maker
from conformance.dtypes import format_of
from conformance.errors import UsageError, raised_in, unknown
from conformance.inputs.regimes import within_range


def made_values(
    case: Case, maker: Maker, drawn: Mapping[str, np.ndarray], rng: np.random.Generator
) -> dict[str, np.ndarray]:
    """By name, the values that replace those in `drawn`. Each has the right shape, and its dtype can hold it."""
    try:
        returned = maker.function(rng, **_arguments(case, maker, drawn))
    except Exception as error:
        if case.large and isinstance(error, MemoryError):
            raise
        raise UsageError(f"{raised_in(maker.file, error, maker.line)} (in making the inputs of {case.id})") from error
    try:
        if not isinstance(returned, Mapping):
            raise ValueError(f"it must return a dict of inputs by name, not {type(returned).__name__}")
        absent = [operand.name for operand in case.spec.operands if operand.optional]
        if stray := [name for name in returned if name not in drawn and name not in absent]:
            raise ValueError(f"it returned an {unknown('input', stray[0], drawn)}")
        return {name: _fitted(name, values, drawn[name]) for name, values in returned.items() if name in drawn}
    except ValueError as error:
        raise UsageError(f"{maker.file}:{maker.line}: {maker.name} cannot make {case.id}: {error}") from None


def _arguments(case: Case, maker: Maker, drawn: Mapping[str, np.ndarray]) -> dict[str, Any]:
    sizes = dict(case.sizing.sizes) if case.sizing else {}
    inputs: dict[str, Any] = {operand.name: None for operand in case.spec.operands}
    inputs |= {name: np.array(values) for name, values in drawn.items() if name in maker.names}
    known = {"values": maker.values, "dtype": case.dtype, **case.spec.attributes, **case.attrs, **inputs, **sizes}
    return {name: known[name] for name in maker.names if name in known} | (sizes if maker.takes_all_sizes else {})


def _fitted(name: str, returned: Any, drawn: np.ndarray) -> np.ndarray:
    try:
        values = np.asarray(returned)
        kind = format_of(values.dtype).kind
    except (ValueError, TypeError):
        kind = "unbounded"
    if kind == "unbounded":
        raise ValueError(f"it returned {repr(returned)[:40]} for {name}, which is not an array of real numbers")
    if values.shape != drawn.shape:
        raise ValueError(f"it returned shape {values.shape} for {name}, but the entry gives it {drawn.shape}")
    storage = format_of(drawn.dtype)
    if values.dtype == drawn.dtype or storage.kind == "float":
        return values
    if storage.kind == "small":
        values = within_range(values.astype(np.float64), storage)
    with np.errstate(all="ignore"):
        stored = values.astype(drawn.dtype)
    lost = np.isnan(stored) != np.isnan(values) if storage.kind == "small" else stored != values
    if np.any(lost):
        raise ValueError(f"it returned {values[lost].flat[0]} in {name}, which {storage.name} cannot hold")
    return stored
