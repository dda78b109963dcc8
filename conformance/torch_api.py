"""The functions that need torch. They import it when they are called, and say how to get it if it is missing."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conformance.options import several
from conformance.pytorch.version import require_torch

if TYPE_CHECKING:
    from conformance.auditing.session import Audit

REPEATS = 3  # with a cache of keys, enough for the prompt and two tokens


def from_torch(reference: Callable[..., Any]) -> Callable[..., Any]:
    """A PyTorch function or Module as a formula, for `assert_conforms`, `judge`, `check` and case files.

    torch only tells which ops the reference calls: their values and error bounds come from float64 formulas. A Module's
    parameters are constants of the formula, with the values that they have when it is used.
    """
    require_torch("from_torch")
    from conformance.pytorch.formula import TorchFormula

    if not callable(reference):
        raise TypeError(f"from_torch takes a function or a Module, not {type(reference).__name__}")
    return TorchFormula(reference)


def audit(
    model: Any = None,
    *,
    out: str | os.PathLike[str] | None = None,
    reference: Any = None,
    only: str | Iterable[str] | None = None,
    precision: str | Iterable[str] = "fused",
    repeats: int | None = REPEATS,
) -> "Audit":
    """A context manager that judges each aten call in its block, on the inputs that the call received.

    Afterwards its `report` holds the results, under the paths of the modules of `model`. With `out` the report is
    written there, with each failing call. `only` selects modules by path, where `*` is a wildcard. Each call site is
    judged `repeats` times, or always if that is None. With `reference`, a second model with the same module names,
    each module is judged against its namesake instead.
    """
    require_torch("an audit")
    from conformance.auditing.session import Audit, Settings

    folder = None if out is None else Path(out)
    return Audit(model, reference, Settings(folder, several(only), several(precision) or Settings.precision, repeats))
