"""Comparing outputs with the values that a case spells out."""

import functools
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import numpy as np

from conformance.dtypes import format_of
from conformance.inputs.literals import literal
from conformance.oracle import Expected
from conformance.results.failures import Failure, storable


def literal_mismatch(written: Any, expected: Expected, outputs: Sequence[Any]) -> Failure | None:
    """Where the outputs are further from `written` than the bound and its last digit allow."""
    each = [written] if len(outputs) == 1 else written
    if not isinstance(each, list) or len(each) != len(outputs):
        return _bad_case(f"the case must list an expected value, or null, for each of {len(outputs)} outputs")
    for data, tensor, output in zip(each, expected.worst_case.tensors, outputs, strict=True):
        if data is None or tensor is None:
            continue
        try:
            values = literal(data)
        except ValueError as error:
            return _bad_case(f"the case's expected {tensor.name} is unreadable: {error}")
        if values.shape != output.shape:
            return _bad_case(f"{tensor.name} has shape {output.shape}, but the case expects {values.shape}")
        seen = output.astype(np.float64)
        rounding = 0.0 if output.dtype.kind in "iub" else 2 * format_of(output.dtype).unit
        with np.errstate(invalid="ignore"):
            slack = tensor.allowance + rounding * np.abs(values) + _last_digit(np.array(data, object))
            close = np.isfinite(values) & (np.abs(seen - values) <= slack)
        for index in np.argwhere(~(close | (seen == values) | (np.isnan(seen) & np.isnan(values))))[:1]:
            at = tuple(index.tolist())
            return Failure("literal", tensor.name, at, storable(seen[at]), storable(values[at]))
    return None


def _bad_case(detail: str) -> Failure:
    return Failure("bad_case", detail=detail)


@functools.partial(np.vectorize, otypes=[float])
def _last_digit(value: Any) -> float:
    """Half a unit in the last decimal that was typed. A number without decimals is exact."""
    exponent = int(value.as_tuple().exponent) if isinstance(value, Decimal) else 0
    return 0.5 * 10.0**exponent if exponent < 0 else 0.0
