"""Finding the calls in which a NaN or an infinity begins."""

import enum
import math
from collections.abc import Iterable

import torch

from conformance.pytorch.numbers import is_finite


class Special(enum.IntEnum):
    """The worst that some values hold. A call whose results rank above its inputs is the origin of that."""

    NONE = 0
    INFINITY = 1
    NAN = 2


def worst_of(values: Iterable[torch.Tensor | float]) -> Special:
    return max(map(_worst, values), default=Special.NONE)


def origin_flags(given: Special, made: Special) -> tuple[bool, bool]:
    """`makes_non_finite` and `makes_nan`, as in a result's `Call`."""
    return made > given == Special.NONE, given < made == Special.NAN


def _worst(x: torch.Tensor | float) -> Special:
    if math.isfinite(x) if isinstance(x, float) else is_finite(x):
        return Special.NONE
    return Special.NAN if (math.isnan(x) if isinstance(x, float) else x.isnan().any()) else Special.INFINITY
