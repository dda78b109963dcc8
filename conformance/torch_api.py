"""The functions that need torch. They import it when they are called, and say how to get it if it is missing."""

from collections.abc import Callable
from typing import Any

from conformance.adapters.arrays import require


def from_torch(reference: Callable[..., Any]) -> Callable[..., Any]:
    """A PyTorch function or Module as a formula, for `assert_conforms`, `judge`, `check` and case files.

    torch only tells which ops the reference calls: their values and error bounds come from float64 formulas. A Module's
    parameters are constants of the formula, with the values that they have when it is used.
    """
    require("torch")
    from conformance.pytorch.formula import TorchFormula

    if not callable(reference):
        raise TypeError(f"from_torch takes a function or a Module, not {type(reference).__name__}")
    return TorchFormula(reference)
