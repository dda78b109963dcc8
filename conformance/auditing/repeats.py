"""The limit on how often one call site is judged."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from typing import Any

import torch

MOST_SHAPES = 8  # for one site. A cache that grows gives a new shape at every step


class Repeats:
    """A kernel may be wrong only at some sizes, so each of a site's first input shapes has the limit to itself."""

    def __init__(self, limit: int | None) -> None:
        self._limit = limit
        self._visits: dict[Hashable, Counter[Hashable]] = defaultdict(Counter)

    def admits(self, site: Hashable, arguments: Iterable[Any]) -> bool:
        """Count a call, and say whether it is to be judged."""
        if self._limit is None:
            return True
        visits = self._visits[site]
        shapes = tuple(x.shape for x in arguments if isinstance(x, torch.Tensor) and not x.is_nested)
        if shapes not in visits and len(visits) == MOST_SHAPES:
            return False
        visits[shapes] += 1
        return visits[shapes] <= self._limit
