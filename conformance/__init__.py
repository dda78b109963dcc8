"""A harness that checks kernels against float64 formulas, with tolerances derived from those formulas."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conformance.adapters.kernel_api import Unsupported, ran
    from conformance.api import check, run
    from conformance.assertion import assert_conforms, judge
    from conformance.errors import UsageError
    from conformance.results.model import Report
    from conformance.specs import Index, Mask
    from conformance.torch_api import audit, from_torch

__all__ = [
    "Index",
    "Mask",
    "Report",
    "Unsupported",
    "UsageError",
    "assert_conforms",
    "audit",
    "check",
    "from_torch",
    "judge",
    "ran",
    "run",
]

# Each name is imported on first use, so that a program pays only for the part that it needs.
_HOMES = {
    "Index": "specs",
    "Mask": "specs",
    "Report": "results.model",
    "Unsupported": "adapters.kernel_api",
    "UsageError": "errors",
    "assert_conforms": "assertion",
    "audit": "torch_api",
    "check": "api",
    "from_torch": "torch_api",
    "judge": "assertion",
    "ran": "adapters.kernel_api",
    "run": "api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'conformance' has no attribute {name!r}")
    return getattr(importlib.import_module(f"conformance.{_HOMES[name]}"), name)
