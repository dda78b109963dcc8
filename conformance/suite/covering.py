"""Pairwise covering: few points, in which every value of each axis meets every value of each other."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

_Level = tuple[int, int]  # an axis and one of its values, by position


def pairwise(axes: Mapping[str, Sequence[Any]]) -> Iterator[dict[str, Any]]:
    """Greedy and deterministic: each point starts from an uncovered pair, and covers as many more as it can."""
    names = sorted(axes, key=lambda name: -len(axes[name]))
    levels = [[(axis, at) for at in range(len(axes[name]))] for axis, name in enumerate(names)]
    if len(names) == 1:
        yield from ({names[0]: value} for value in axes[names[0]])
    met: dict[_Level, set[_Level]] = {level: set() for axis in levels for level in axis}
    uses: Counter[_Level] = Counter()
    for one, other in itertools.combinations(levels, 2):
        for a, b in itertools.product(one, other):
            if b in met[a]:
                continue
            chosen = {a, b}
            for axis in levels:
                if axis is not one and axis is not other:
                    chosen.add(min(axis, key=lambda level: (len(met[level] & chosen), uses[level])))
            for level in chosen:
                met[level] |= chosen
            uses.update(chosen)
            yield {names[axis]: axes[names[axis]][at] for axis, at in sorted(chosen)}
