"""Recognizing PyTorch code that was given in place of a formula in NumPy."""

import contextlib
import re
import sys
import traceback
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import Any

from conformance.oracle.program import Unbounded
from conformance.specs import Spec

# In the errors that come of a tensor, `dim=`, `x.view(-1)` and `x.size(0)`.
_TORCH_WORDS = re.compile(r"\bTensor\b|'(dim|keepdim)'|ndarray\.view|'int' object is not callable")


@contextlib.contextmanager
def naming_from_torch(spec: Spec) -> Iterator[None]:
    """Where a formula fails because it is PyTorch code, the error says what to do."""
    try:
        yield
    except (TypeError, AttributeError, ValueError, RuntimeError) as error:
        if "torch" not in sys.modules or not _is_torch_code(spec.forward_expected, error):
            raise
        kind = Unbounded if isinstance(error, Unbounded) else TypeError
        advice = "a plain function is a formula in NumPy: if this is PyTorch code, wrap it in conformance.from_torch"
        raise kind(f"{error}; {advice}") from error


def _is_torch_code(formula: Any, error: Exception) -> bool:
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if any(frame.f_globals.get("__name__", "").startswith("conformance.pytorch.") for frame in frames):
        return False  # it has been through `from_torch`
    if isinstance(error, AttributeError):
        missing = re.search(r"has no attribute '(\w+)'", str(error))
        if missing and hasattr(sys.modules["torch"].Tensor, missing[1]):
            return True
    has_torch_words = _TORCH_WORDS.search(str(error))
    return bool(has_torch_words) or _is_of_torch(formula) or any(map(_names_torch, frames))


def _names_torch(frame: FrameType) -> bool:
    named = [frame.f_globals.get(name) for name in frame.f_code.co_names]
    return any(map(_is_of_torch, [*named, *frame.f_locals.values()]))


def _is_of_torch(item: Any) -> bool:
    """Whether it is one of torch's modules, functions, Modules or tensors."""
    torch = sys.modules["torch"]
    home = item.__name__ if isinstance(item, ModuleType) else getattr(item, "__module__", None)
    return isinstance(item, torch.nn.Module | torch.Tensor) or str(home).partition(".")[0] == "torch"
