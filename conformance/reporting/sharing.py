"""Letting the renderings of one report share what each would work out from all of its results."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from conformance.results.model import Report

T = TypeVar("T")


def once_per_report(function: Callable[[Report], T]) -> Callable[[Report], T]:
    """The answer is kept for as long as the report lives, so a caller must not change it."""
    answers: dict[int, T] = {}

    @wraps(function)
    def shared(report: Report) -> T:
        if id(report) not in answers:
            answers[id(report)] = function(report)
            weakref.finalize(report, answers.pop, id(report))
        return answers[id(report)]

    return shared
