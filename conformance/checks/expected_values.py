"""Comparing outputs with the values that a case spells out."""

import functools
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import ml_dtypes
import numpy as np

from conformance.inputs.literals import literal
from conformance.oracle import Expected


def literal_mismatch(written: Any, expected: Expected, outputs: Sequence[Any]) -> str | None:
    """Where the outputs are further from `written` than the bound and its last digit allow."""
    each = [written] if len(outputs) == 1 else written
    if not isinstance(each, list) or len(each) != len(outputs):
        return f"the case must list an expected value, or null, for each of {len(outputs)} outputs"
    for data, tensor, output in zip(each, expected.tensors, outputs, strict=True):
        if data is None or tensor is None:
            continue
        try:
            values = literal(data)
        except ValueError as error:
            return f"the case's expected {tensor.name} is unreadable: {error}"
        if values.shape != output.shape:
            return f"{tensor.name} has shape {output.shape}, but the case expects {values.shape}"
        seen = output.astype(np.float64)
        rounding = 0.0 if output.dtype.kind in "iub" else float(ml_dtypes.finfo(output.dtype).eps)
        with np.errstate(invalid="ignore"):
            slack = tensor.allowance + rounding * np.abs(values) + _last_digit(np.array(data, object))
            close = np.isfinite(values) & (np.abs(seen - values) <= slack)
        for index in np.argwhere(~(close | (seen == values) | (np.isnan(seen) & np.isnan(values))))[:1]:
            place = f"[{','.join(map(str, index))}]" if index.size else ""
            return f"{tensor.name}{place} = {seen[*index]:.7g}, but the case expects {values[*index]:.7g}"
    return None


@functools.partial(np.vectorize, otypes=[float])
def _last_digit(value: Any) -> float:
    """Half a unit in the last decimal that was typed. A number without decimals is exact."""
    exponent = int(value.as_tuple().exponent) if isinstance(value, Decimal) else 0
    return 0.5 * 10.0**exponent if exponent < 0 else 0.0
