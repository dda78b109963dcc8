"""The points that `full` adds to a crossed entry: all axes in pairs, ignoring `forward_only` and `full_only`."""

import itertools
from collections.abc import Iterator, Sequence

from conformance.inputs.layouts import LAYOUTS, OFFSET_LAYOUTS
from conformance.inputs.regimes import REGIMES, is_storable
from conformance.suite.covering import pairwise
from conformance.suite.quick import HISTORIES, STRIDED, THRESHOLDS, Point, merged
from conformance.suite.space import Space

_TAILS = (1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 129)
_SMALL, _LONG, _LONGEST = 10_000, 150_000, 1_100_000  # budgets, in elements


def full_points(space: Space) -> Iterator[tuple[Point, int]]:
    """Each point, with the order of the highest derivative to check there."""
    for block, highest in ((_pairs, 2), (_tails, 2), (_aligned, 1), (_thresholds, 1)):
        for point in block(space):
            if is_storable(regime := point.get("values", "normal"), point.get("dtype", space.dtype)):
                yield point, highest if REGIMES[regime].kind == "plain" else 1


def attribute_axes(space: Space) -> dict[str, list[Point]]:
    axes = {name: [{}, *({name: value} for value in values)] for name, values in space.attrs.items()}
    return axes | {f"without {name}": [{}, {f"without {name}": True}] for name in space.optional}


def layout_axes(space: Space, layouts: Sequence[str]) -> dict[str, list[Point]]:
    keys = {array: f"layout.{array}" for array in space.ranks}
    return {key: [{key: layout} for layout in space.layouts(array, layouts)] or [{}] for array, key in keys.items()}


def joined(point: Point) -> Point:
    """Merge the partial points that `pairwise` chose into one."""
    whole = merged(*point.values())
    absent = [key.removeprefix("without ") for key in list(whole) if key.startswith("without ") and whole.pop(key)]
    return {**whole, "without": absent} if absent else whole


def _pairs(space: Space) -> Iterator[Point]:
    """Regimes, dtypes, each array's layout, attributes, optional inputs and earlier calls, in pairs."""
    axes: dict[str, list[Point]] = {
        "values": [placement for regime in space.regimes() for placement in space.placements(regime)],
        "dtype": [{"dtype": dtype} for dtype in space.dtypes],
        "sizes": [space.sizes(fixed) for fixed in ({}, {space.main: 19}, {space.main: 67})],
        "after": [{}, *({"after": history} for history in HISTORIES)],
    }
    axes |= layout_axes(space, [layout for layout in LAYOUTS if layout not in OFFSET_LAYOUTS])
    return map(joined, pairwise(axes | attribute_axes(space)))


def _tails(space: Space) -> Iterator[Point]:
    """Each size on each axis: alone, and with dtypes and attributes unless their window may then not fit."""
    sizes = [(symbol, size) for symbol in space.usual for size in _TAILS if size >= space.least[symbol]]
    settings = list(map(joined, pairwise({"dtype": [{"dtype": d} for d in space.dtypes], **attribute_axes(space)})))
    yield from space.corners(35, 131, 10 * _SMALL) + space.corners(259, 67, 10 * _SMALL)
    for turn, (symbol, size) in enumerate(sizes):
        yield space.sizes({symbol: size})
        if size >= space.usual[symbol] or space.least[symbol] <= 1:
            layout = STRIDED[turn % len(STRIDED)]
            yield {**space.sizes({symbol: size}), **settings[turn % len(settings)], "layout": layout}


def _aligned(space: Space) -> Iterator[Point]:
    """Every regime in every dtype at aligned sizes, and in every layout that all arrays share."""
    aligned = space.sizes({}, _SMALL, aligned=True)
    for turn, regime in enumerate(space.regimes()):
        placements = space.placements(regime)
        for at, dtype in enumerate(space.dtypes):
            yield {**aligned, **placements[(turn + at) % len(placements)], "dtype": dtype}
        for layout in space.layouts(next(iter(space.ranks)), STRIDED[:3]):
            yield {**space.sizes({}), **placements[0], "layout": layout}


def _thresholds(space: Space) -> Iterator[Point]:
    """Every threshold on every axis, summed along or not, and the special values in a long row."""
    for symbol, length in itertools.product(space.usual, THRESHOLDS):
        summed, longest = symbol in space.long, length == THRESHOLDS[-1]
        for turn, dtype in enumerate(space.dtypes if summed else [space.dtype]):
            sizes = space.with_long_axis(symbol, length, _LONG)
            if space.elements(sizes) <= _LONGEST and not (longest and dtype not in (space.dtype, "float16")):
                without = space.optional_choices[turn % len(space.optional_choices)] if length == THRESHOLDS[1] else {}
                yield {**sizes, **without, "dtype": dtype, "values": "ones" if summed and longest else "positive"}
        if summed and space.elements(sizes := space.with_long_axis(symbol, length + 3, 0)) <= _LONGEST:
            yield {**sizes, "values": "integers"}
    if space.long and space.elements(sizes := space.with_long_axis(space.main, THRESHOLDS[-1], _LONGEST)) <= _LONGEST:
        yield {**sizes, "dtype": space.dtypes[0], "values": "positive"}
    for regime in space.regimes("special", "mask", "extreme"):
        yield {**space.with_long_axis(space.main, 4096, 10_000), **space.placements(regime)[0]}
