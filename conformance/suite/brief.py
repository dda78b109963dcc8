"""The few points of an entry with `cover: brief`: a special shape or setting of an op that another entry covers."""

import itertools
from collections.abc import Iterator

from conformance.dtypes import HALVES
from conformance.suite.covering import pairwise
from conformance.suite.full import attribute_axes, joined, layout_axes
from conformance.suite.quick import Point
from conformance.suite.space import MAIN_VIEWS, VIEWS, Space
from conformance.suite.wide import PAST_8_BITS, PAST_16_BITS, long_axis, quick_order


def brief_quick_points(space: Space) -> Iterator[tuple[Point, int]]:
    """The main layouts, each attribute, size of 1 and half-precision dtype alone, and all attributes together."""
    usual = space.sizes({})
    bare = usual | space.bare_choices[-1]
    points = [usual, usual | space.all_attributes]
    points += [{**bare, "layout": layout} for layout in space.shared_layouts(MAIN_VIEWS)]
    points += [{**bare, name: value} for name, values in space.attrs.items() for value in values]
    points += [bare | sizes for sizes in space.with_ones(1)]
    points += [{**usual, "dtype": dtype} for dtype in space.dtypes if dtype in HALVES]
    return ((point, quick_order(space, point)) for point in points)


def brief_full_points(space: Space) -> Iterator[tuple[Point, int]]:
    """Sizes, dtypes, each array's layout, attributes and optional inputs, in pairs; and each axis long."""
    axes: dict[str, list[Point]] = {
        "sizes": [space.sizes({}), space.sizes({space.main: 67}), *space.with_ones(1)],
        "dtype": [{"dtype": dtype} for dtype in space.dtypes],
    }
    yield from (({**space.sizes({}), "layout": layout}, 1) for layout in space.shared_layouts(VIEWS[len(MAIN_VIEWS) :]))
    axes |= layout_axes(space, ("contiguous", *VIEWS[:3])) | attribute_axes(space)
    yield from ((joined(point), 1) for point in pairwise(axes))
    for symbol, length in itertools.product(space.unbounded, (PAST_8_BITS, PAST_16_BITS)):
        yield long_axis(space, symbol, length), 1
