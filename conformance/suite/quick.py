"""The points of a crossed entry in `quick`: inputs that a real model can produce, varied one or two axes at a time.

Released cases keep their ids, and most points here depend on the order of the others. New ones belong in `wide`.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from conformance.dtypes import HALVES, MIXED
from conformance.inputs.regimes import REGIMES, family_of, is_storable
from conformance.suite.covering import pairwise
from conformance.suite.space import GRAD, Space

Point = dict[str, Any]

STRIDED = ("channels_last", "transposed", "sliced", "stepped", "reversed", "unaligned")
HISTORIES = ("itself", "other_data", "other_shape")  # what the kernel is called with just before
THRESHOLDS = (320, 2112, 4160, 65600)  # multiples of 64, just past 256, 2,048, 4,096 and 65,504

_TAILS = (0, 1, 7, 9, 17, 67)  # sizes that fill no whole number of SIMD vectors
_FULL_ONLY = ("huge", "far_offset")  # no real model produces these
_SMALL, _MEDIUM, _LONG, _LONGEST = 1_700, 12_000, 70_000, 200_000  # budgets, in elements


def quick_points(space: Space) -> Iterator[tuple[Point, int]]:
    """Each point, with the order of the highest derivative to check there."""
    yield from ((point, 2) for point in _second_order(space))
    blocks = (_regimes, _layouts, _tails, _attributes, _histories)
    first_order = ((point, True) for block in blocks for point in block(space))
    for point, wanted in itertools.chain(first_order, _every_dtype(space), _thresholds(space)):
        yield point, int(wanted and checks_gradient(space, point.get("values", "normal")))


def checks_gradient(space: Space, regime: str) -> bool:
    is_undefined = REGIMES[regime].kind == "special" or regime == "masked_row"
    return not (is_undefined or _is_listed(regime, space.forward_only))


def _is_listed(regime: str, names: Sequence[str]) -> bool:
    return regime in names or family_of(regime) in names


def _is_common(dtype: str) -> bool:
    return dtype != "float64" and dtype not in MIXED


def _regimes_of(space: Space, *kinds: str) -> list[str]:
    return [r for r in space.regimes(*kinds) if r not in _FULL_ONLY and not _is_listed(r, space.full_only)]


def _second_order(space: Space) -> Iterator[Point]:
    usual = space.sizes({})
    yield from ({**usual, "dtype": dtype} for dtype in space.dtypes if dtype not in MIXED)
    yield from ({**usual, name: value} for name, values in space.attrs.items() for value in values)
    yield from ({**usual, "without": [name]} for name in space.optional)
    yield {**usual, "layout": "stepped"}


def _every_dtype(space: Space) -> Iterator[tuple[Point, bool]]:
    """Every family of regimes and every layout in each dtype, and whether to check backward there.

    Attributes are at their defaults and sizes aligned, so a kernel that supports nothing else still gets them all.
    Backward is slow, so only some of the points check it. `_regimes` checks it for the other regimes in float32.
    """
    sizes = space.sizes({}, _SMALL, aligned=True)
    skipped = ("ones", "positive") if space.long else ("ones",)  # `_thresholds` covers these
    regimes = [r for r in _regimes_of(space) if r not in skipped]
    families = [list(members) for _, members in itertools.groupby(regimes, family_of)]
    for turn, (dtype, without) in enumerate(itertools.product(space.dtypes, space.optional_choices)):
        if without and not _is_common(dtype):
            continue
        for at, members in enumerate(f for f in families if is_storable(f[0], dtype)):
            placements = [placement for regime in members for placement in space.placements(regime)]
            layouts = ("broadcast", *STRIDED[turn % len(STRIDED) :], *STRIDED[: turn % len(STRIDED)])
            point = {**sizes, **without, **placements[turn % len(placements)], "dtype": dtype}
            if at < len(layouts):
                yield {**point, "layout": layouts[at]}, (_is_common(dtype) and not without) or at % 3 == turn % 3
            else:
                yield point, dtype in HALVES and (turn // 2 + turn + at) % len(space.optional_choices) == 0


def _regimes(space: Space) -> Iterator[Point]:
    """Every regime at unaligned sizes. NaN, infinities and masks go in a row of 5 and in a row of 67."""
    usual, short, ragged = (space.sizes(fixed) for fixed in ({}, {space.main: 5}, {space.main: 67}))
    for regime in _regimes_of(space, "plain", "extreme"):
        yield {**(ragged if regime == "constant" else usual), "values": regime}
    for regime in _regimes_of(space, "special", "mask"):
        if regime not in ("nan", "infinite", "infinite_lane"):
            placements = space.placements(regime)
            for placement in placements if regime == "nan_first" else placements[:1]:
                yield from ({**short, **placement, **without} for without in space.optional_choices)
            yield {**ragged, **placements[-1]}
    for regime in (r for r in _regimes_of(space, "extreme", "special") if r in ("offset", "nan_last")):
        for layout in space.layouts(next(iter(space.ranks)), STRIDED[:2]):
            yield {**usual, **space.placements(regime)[0], "layout": layout}


def _layouts(space: Space) -> Iterator[Point]:
    """One array at a time, since a kernel may look at one's strides and assume the others'."""
    usual = space.sizes({})
    for turn, array in enumerate(space.ranks):
        layouts = space.layouts(array, ("channels_last", "sliced", "transposed", "stepped", "broadcast"))
        yield from ({**usual, f"layout.{array}": x} for x in (layouts if turn == 0 or array == GRAD else layouts[:3]))


def _tails(space: Space) -> Iterator[Point]:
    """Unaligned sizes on one axis at a time. With 17 the other axes are aligned, as some kernels require."""
    for turn, symbol in enumerate(space.usual):
        for at, size in enumerate(_TAILS):
            if size >= space.least[symbol]:
                without = space.optional_choices[-1] if at % 3 == 0 else {}
                yield space.sizes({symbol: size}, 2 * _SMALL, aligned=size == 17) | without
        for at, dtype in enumerate(space.dtypes):
            if dtype != space.dtype and (_is_common(dtype) or symbol == space.main):
                size = (67, 35, 19)[(turn + at) % 3]
                yield {**space.sizes({symbol: size}, 2 * _SMALL, aligned=True), "dtype": dtype}
    yield from (sizes for sizes in space.corners(131, 35, _MEDIUM) if len(sizes) < 4 or sizes[space.main] >= 35)


def _thresholds(space: Space) -> Iterator[tuple[Point, bool]]:
    """Long sums. Positive data stalls a narrow accumulator, ones overflow it, and integers reveal one lost term."""
    usable = [r for r in _regimes_of(space, "plain") if checks_gradient(space, r)]
    ones, integers = (regime if regime in usable else "positive" for regime in ("ones", "integers"))
    short, middle, long, longest = THRESHOLDS
    for symbol, dtype in itertools.product(space.long, space.dtypes):
        is_main, is_half = symbol == space.main, dtype in HALVES + MIXED
        base = {"dtype": dtype, "values": "positive"}
        if is_half:
            yield {**space.with_long_axis(symbol, short, _MEDIUM), **base}, True
        if is_main or dtype in (space.dtype, "float16"):
            regime = "positive" if is_half else integers
            sizes = space.with_long_axis(symbol, long, _LONG if is_main and _is_common(dtype) else _MEDIUM)
            yield {**sizes, **base, "values": regime}, _is_common(dtype)
        if is_main and space.elements(sizes := space.with_long_axis(symbol, longest, _LONG)) <= _LONGEST:
            yield {**sizes, **base, "values": ones}, ones == "ones" and dtype == "float16"
        if space.optional and _is_common(dtype) and is_main:
            sizes = space.with_long_axis(symbol, middle if dtype == "float16" else short, 3 * _MEDIUM)
            yield {**sizes, **space.optional_choices[-1], **base}, True
        for name, values in space.attrs.items() if dtype == "bfloat16" else ():
            yield {**space.sizes({symbol: short + 3}), name: values[0], **base}, True
    yield from ((point, True) for point in _long_rows(space))


def _long_rows(space: Space) -> Iterator[Point]:
    """Rows just over a block of 1,024, and special values in rows so long that libraries switch kernels."""
    for symbol in space.long:
        yield space.with_long_axis(symbol, 1031, 3 * _SMALL)
    for regime in ("nan_first", "nan_last", "masked_start") if space.long else ():
        if regime in _regimes_of(space, "special", "mask"):
            yield {**space.with_long_axis(space.main, THRESHOLDS[2], _MEDIUM), **space.placements(regime)[0]}
    if not space.long:
        yield from ({**space.with_long_axis(space.main, THRESHOLDS[2], 0), "dtype": dtype} for dtype in space.dtypes)
        yield {**space.with_long_axis(space.main, THRESHOLDS[3] + 3, 0), "values": "positive"}


def _attributes(space: Space) -> Iterator[Point]:
    """Each attribute alone, for kernels that support only that one, in several dtypes and regimes; then in pairs."""
    aligned, usual = space.sizes({}, _SMALL, aligned=True), space.sizes({})
    regimes = [r for r in ("ties", "small", "saturated") if r in _regimes_of(space, "plain", "extreme")]
    for name, values in space.attrs.items():
        for turn, dtype in enumerate(filter(_is_common, space.dtypes)):
            yield {**aligned, name: values[turn % len(values)], "dtype": dtype}
        for turn, regime in enumerate(regimes):
            yield {**usual, name: values[turn % len(values)], "values": regime}
        yield {**space.sizes({space.main: 67}), name: values[0], "layout": "transposed"}
    if len(space.attrs) > 1:
        axes = {name: [{}, *({name: value} for value in values)] for name, values in space.attrs.items()}
        yield from (merged(usual, *point.values()) for point in pairwise(axes))


def _histories(space: Space) -> Iterator[Point]:
    sizes = space.sizes({}, _SMALL, aligned=True)
    yield from ({**sizes, "after": history} for history in HISTORIES)


def merged(*parts: Point) -> Point:
    return {key: value for part in parts for key, value in part.items()}
