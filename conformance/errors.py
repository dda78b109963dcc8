"""Mistakes in what the user gave the harness."""

import difflib
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any


class UsageError(ValueError):
    """A run cannot be made as asked: a bad option, an invalid file, or a backend that is unavailable."""


def unknown(what: str, name: object, choices: Iterable[str], context: str = "") -> str:
    """The message for a name that is not among the choices, with the nearest one or, failing that, all of them."""
    choices = list(choices)
    by_lower_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(str(name).lower(), by_lower_case, n=1)
    if close:
        advice = f"did you mean {by_lower_case[close[0]]!r}?"
    else:
        advice = f"expected one of {', '.join(choices)}" if choices else "there are none"
    return f"unknown {what} {name!r}{context}; {advice}"


def raised_in(path: Path, error: Exception, line: int = 1) -> str:
    """The message for an exception from a user's Python file, at the last line of it that ran, or else at `line`."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    return f"{path}:{lines[-1] if lines else getattr(error, 'lineno', line)}: {type(error).__name__}: {error}"


def one_of(what: str, choices: Iterable[str]) -> Callable[[Any], str]:
    """A function that returns the choice that a name spells in any case of letters, or raises a `ValueError`."""
    return partial(_chosen, what, choices=choices)


def _chosen(what: str, name: Any, *, choices: Iterable[str]) -> str:
    for choice in choices:
        if isinstance(name, str) and name.lower() == choice.lower():
            return choice
    raise ValueError(unknown(what, name, choices))
