"""Names that are one of a few, however they are capitalized. Workers need these, and are spared importing pydantic."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from conformance.errors import unknown
from conformance.suite.layouts import LAYOUTS
from conformance.suite.values import REGIMES

SUITES = ("quick", "full")


def one_of(what: str, choices: Iterable[str]) -> Callable[[Any], str]:
    return partial(_chosen, what, choices=choices)


def _chosen(what: str, name: Any, *, choices: Iterable[str]) -> str:
    for choice in choices:
        if isinstance(name, str) and name.lower() == choice.lower():
            return choice
    raise ValueError(unknown(what, name, choices))


check_layout, check_values = one_of("layout", LAYOUTS), one_of("values", REGIMES)
