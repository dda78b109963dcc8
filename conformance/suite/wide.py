"""The points that `cover: wide` adds to a crossed entry: fast paths, views at an offset, long axes and inner values."""

import itertools
from collections.abc import Iterator

from conformance.dtypes import HALVES
from conformance.inputs.layouts import OFFSET_LAYOUTS
from conformance.suite.covering import pairwise
from conformance.suite.full import attribute_axes, joined, layout_axes
from conformance.suite.quick import THRESHOLDS, Point, checks_gradient, quick_points
from conformance.suite.space import MAIN_VIEWS, VIEWS, Space

PAST_8_BITS, PAST_15_BITS, PAST_16_BITS = 299, 32_999, 65_999

_SMALL, _MEDIUM, _LONGEST = 1_700, 12_000, 500_000  # budgets, in elements


def wide_quick_points(space: Space) -> Iterator[tuple[Point, int]]:
    """Each point, with the order of the highest derivative to check there."""
    for block in (_offsets, _unit_sizes, _trends, _one_extreme_input, _all_attributes):
        yield from ((point, quick_order(space, point)) for point in block(space))
    for symbol in space.usual:  # the standard points take the main axis and the summed ones past 2^8
        if symbol not in (space.main, *space.long):
            yield long_axis(space, symbol, PAST_8_BITS, _SMALL) | space.bare_choices[-1], 1
        if symbol in space.unbounded and (space.long or symbol != space.main):
            yield long_axis(space, symbol, PAST_16_BITS) | space.bare_choices[-1], 0
    yield from _without_optional_inputs(space)


def wide_full_points(space: Space) -> Iterator[tuple[Point, int]]:
    """Each point, with the order of the highest derivative to check there."""
    for block in (_offset_pairs, _unit_pairs, _long_axes, _trend_pairs):
        yield from ((point, 1) for point in block(space))


def quick_order(space: Space, point: Point) -> int:
    """1 if `quick` checks backward at the point. That is slow, so other dtypes and rarer layouts wait for `full`."""
    is_usual = point.get("dtype", space.dtype) == space.dtype and point.get("layout") in (None, "inset", "transposed")
    return int(is_usual and checks_gradient(space, point.get("values", "normal")))


def _offsets(space: Space) -> Iterator[Point]:
    """All arrays together, and then one at a time, since a kernel may use one's offset for another."""
    aligned = space.sizes({}, _SMALL, aligned=True) | space.bare_choices[-1]
    yield from ({**aligned, "layout": layout} for layout in OFFSET_LAYOUTS)
    for layout, dtype in zip(itertools.cycle(OFFSET_LAYOUTS), space.dtypes):
        if dtype in HALVES:
            yield {**aligned, "layout": layout, "dtype": dtype}
    for array, layout in zip(list(space.ranks)[1:-1], itertools.cycle(OFFSET_LAYOUTS)):
        yield {**space.sizes({}), f"layout.{array}": layout}


def _unit_sizes(space: Space) -> Iterator[Point]:
    """One row, one column or one term, which get fast paths: with layouts, each attribute and half precision."""
    bare = space.bare_choices[-1]
    for sizes, half in zip(space.with_ones(1), itertools.cycle(HALVES)):
        layouts = space.shared_layouts(MAIN_VIEWS if space.long or space.attrs else MAIN_VIEWS[:2])
        yield from ({**sizes, **bare, "layout": layout} for layout in layouts)
        yield {**sizes, "layout": layouts[0]}
        yield from (sizes | bare | {name: values[0]} for name, values in space.attrs.items())
        if space.long and half in space.dtypes:
            yield {**sizes, **bare, "dtype": half}


def _all_attributes(space: Space) -> Iterator[Point]:
    return (space.sizes({}) | space.all_attributes | without for without in space.bare_choices)


def _trends(space: Space) -> Iterator[Point]:
    """A long ragged row whose running maximum or mean keeps moving."""
    for regime in ("rising", "falling") if space.long and len(space.data) == 1 else ():
        yield {**space.with_long_axis(space.main, 1031, 0), **space.bare_choices[-1], "values": regime}


def _one_extreme_input(space: Space) -> Iterator[Point]:
    """One saturated input beside normal others, whose products and differences then lie in between."""
    for name in space.data if len(space.data) > 1 and "saturated" not in space.full_only else ():
        yield {**space.sizes({}), **space.bare_choices[-1], "values": "saturated", "into": name}


def _without_optional_inputs(space: Space) -> Iterator[tuple[Point, int]]:
    """The standard points again, for a kernel that has no parameter for the optional inputs.

    Where the entry lists those, the standard points already leave them out in other dtypes and with special values.
    """
    dtypes = (space.dtype,) if space.optional else (space.dtype, *HALVES)
    for point, order in quick_points(space) if space.bare else ():
        is_about_them = point.get("into") in space.bare or any(f"layout.{name}" in point for name in space.bare)
        has_twin = space.optional and not checks_gradient(space, point.get("values", "normal"))
        is_small = space.elements(point) <= 3 * _MEDIUM and point[space.main] < THRESHOLDS[2]
        is_cheap = is_small and len(point.keys() & space.attrs) <= 1
        if point.get("dtype", space.dtype) in dtypes and is_cheap and not (is_about_them or has_twin):
            yield point | space.bare_choices[-1], min(order, quick_order(space, point))


def long_axis(space: Space, symbol: str, length: int, budget: int = 0) -> Point:
    """One long axis, with data that show a wrong index along it."""
    if space.masks if symbol in space.long else space.takes_indices:
        values = "ascending"  # a maximum, or a label, at the far end
    elif space.forward_only:
        values = "normal"  # integers would make some rows constant or saturated, where the bound is too wide
    else:
        values = "counts" if symbol in space.long else "integers"  # even a long sum of these is exact
    return {**space.with_long_axis(symbol, length, budget), "values": values}


def _long_axes(space: Space) -> Iterator[Point]:
    for symbol, layout in zip(space.unbounded, itertools.cycle(VIEWS[:3])):
        yield long_axis(space, symbol, PAST_15_BITS) | space.bare_choices[-1]
        longest = long_axis(space, symbol, PAST_16_BITS)
        yield {**longest, "layout": layout}
        # An attribute may widen a window, which then fits only the usual size of an axis that has a least size.
        roomy = {other: space.usual[other] for other in space.usual if other != symbol and space.least[other] > 1}
        if space.attrs and space.elements(longest | roomy) <= _LONGEST:
            yield longest | roomy | space.all_attributes
        for dtype in filter(HALVES.__contains__, space.dtypes):
            yield long_axis(space, symbol, PAST_8_BITS, _MEDIUM) | {"dtype": dtype}


def _offset_pairs(space: Space) -> Iterator[Point]:
    axes = {"dtype": [{"dtype": dtype} for dtype in space.dtypes], **attribute_axes(space)}
    axes |= layout_axes(space, ("contiguous", *OFFSET_LAYOUTS))
    return (space.sizes({}) | joined(point) for point in pairwise(axes))


def _unit_pairs(space: Space) -> Iterator[Point]:
    """Sizes of 1 with each array's layout alone, and in pairs with shared layouts, dtypes and attributes."""
    for sizes, array in itertools.product(space.with_ones(1), space.ranks):
        yield from ({**sizes, f"layout.{array}": layout} for layout in space.layouts(array, VIEWS[:3]))
    axes: dict[str, list[Point]] = {
        "sizes": [space.sizes({}), *space.with_ones(1), *space.with_ones(2)],
        "layout": [{}, *({"layout": layout} for layout in space.shared_layouts(VIEWS))],
        "dtype": [{"dtype": dtype} for dtype in space.dtypes],
    }
    yield from map(joined, pairwise(axes | attribute_axes(space)))


def _trend_pairs(space: Space) -> Iterator[Point]:
    for point, dtype in itertools.product(_trends(space), space.dtypes):
        yield point | space.sizes({space.main: 131}) | {"dtype": dtype}
