"""The points of a crossed entry in `quick`: what a real model can produce, one or two things at a time."""

import itertools
from collections.abc import Iterator
from typing import Any

from conformance.dtypes import HALVES, MIXED
from conformance.inputs.regimes import REGIMES, family_of, is_storable
from conformance.suite.covering import pairwise
from conformance.suite.space import GRAD, Space

Point = dict[str, Any]

STRIDED = ("channels_last", "transposed", "sliced", "stepped", "reversed", "unaligned")
HISTORIES = ("itself", "other_data", "other_shape")
THRESHOLDS = (320, 2112, 4160, 65600)  # multiples of 64, just past 256, 2,048, 4,096 and 65,504

_TAILS = (0, 1, 7, 9, 17, 67)
_UNREAL = ("huge", "far_offset")
_SMALL, _MEDIUM, _LONG, _LONGEST = 1_700, 12_000, 70_000, 200_000  # budgets, in elements


def quick_points(space: Space) -> Iterator[tuple[Point, int]]:
    """Each point, with the order of the highest derivative to check there."""
    yield from ((point, 2) for point in _second_order(space))
    blocks = (_regimes, _layouts, _tails, _attributes, _histories)
    first_order = ((point, True) for block in blocks for point in block(space))
    for point, wanted in itertools.chain(first_order, _every_dtype(space), _thresholds(space)):
        yield point, int(wanted and _has_sharp_gradient(space, point.get("values", "normal")))


def _has_sharp_gradient(space: Space, regime: str) -> bool:
    is_undefined = REGIMES[regime].kind == "special" or regime == "masked_row"
    return not (is_undefined or space.is_limited(regime, space.forward_only))


def _is_common(dtype: str) -> bool:
    return dtype != "float64" and dtype not in MIXED


def _real(space: Space, *kinds: str) -> list[str]:
    return [r for r in space.regimes(*kinds) if r not in _UNREAL and not space.is_limited(r, space.full_only)]


def _second_order(space: Space) -> Iterator[Point]:
    usual = space.sizes({})
    yield from ({**usual, "dtype": dtype} for dtype in space.dtypes if dtype not in MIXED)
    yield from ({**usual, name: value} for name, values in space.attrs.items() for value in values)
    yield from ({**usual, "without": [name]} for name in space.optional)
    yield {**usual, "layout": "stepped"}


def _every_dtype(space: Space) -> Iterator[tuple[Point, bool]]:
    """Every family of regimes and every layout, for a kernel of one dtype, default attributes and aligned sizes.

    Backward costs most, so it is left to `_regimes` in float32, and goes by turns in the rarer settings.
    """
    sizes = space.sizes({}, _SMALL, aligned=True)
    spared = ("ones", "positive") if space.long else ("ones",)  # the long sums bring these
    regimes = [r for r in _real(space, "plain", "extreme", "special", "mask") if r not in spared]
    families = [list(members) for _, members in itertools.groupby(regimes, family_of)]
    for turn, (dtype, presence) in enumerate(itertools.product(space.dtypes, space.presences)):
        if presence and not _is_common(dtype):
            continue
        for at, members in enumerate(f for f in families if is_storable(f[0], dtype)):
            targets = [target for regime in members for target in space.targets(regime)]
            layouts = ("broadcast", *STRIDED[turn % len(STRIDED) :], *STRIDED[: turn % len(STRIDED)])
            point = {**sizes, **presence, **targets[turn % len(targets)], "dtype": dtype}
            if at < len(layouts):
                yield {**point, "layout": layouts[at]}, (_is_common(dtype) and not presence) or at % 3 == turn % 3
            else:
                yield point, dtype in HALVES and (turn // 2 + turn + at) % len(space.presences) == 0


def _regimes(space: Space) -> Iterator[Point]:
    """Every regime at sizes that fill no vector, and the special ones in a short row and past a vector's end."""
    usual, short, ragged = (space.sizes(fixed) for fixed in ({}, {space.main: 5}, {space.main: 67}))
    for regime in _real(space, "plain", "extreme"):
        yield {**(ragged if regime == "constant" else usual), "values": regime}
    for regime in _real(space, "special", "mask"):
        if regime not in ("nan", "infinite", "infinite_lane"):
            targets = space.targets(regime)
            for target in targets if regime == "nan_first" else targets[:1]:
                yield from ({**short, **target, **presence} for presence in space.presences)
            yield {**ragged, **targets[-1]}
    for regime in (r for r in _real(space, "extreme", "special") if r in ("offset", "nan_last")):
        for layout in space.layouts(next(iter(space.ranks)), STRIDED[:2]):
            yield {**usual, **space.targets(regime)[0], "layout": layout}


def _layouts(space: Space) -> Iterator[Point]:
    """One array at a time, since a kernel may look at one's strides and assume the others'."""
    usual = space.sizes({})
    for turn, array in enumerate(space.ranks):
        layouts = space.layouts(array, ("channels_last", "sliced", "transposed", "stepped", "broadcast"))
        yield from ({**usual, f"layout.{array}": x} for x in (layouts if turn == 0 or array == GRAD else layouts[:3]))


def _tails(space: Space) -> Iterator[Point]:
    """One axis at a time. One size stands beside aligned axes, for a kernel that takes no others."""
    for turn, symbol in enumerate(space.usual):
        for at, size in enumerate(_TAILS):
            if size >= space.least[symbol]:
                presence = space.presences[-1] if at % 3 == 0 else {}
                yield space.sizes({symbol: size}, 2 * _SMALL, aligned=size == 17) | presence
        for at, dtype in enumerate(space.dtypes):
            if dtype != space.dtype and (_is_common(dtype) or symbol == space.main):
                size = (67, 35, 19)[(turn + at) % 3]
                yield {**space.sizes({symbol: size}, 2 * _SMALL, aligned=True), "dtype": dtype}
    yield from (sizes for sizes in space.corners(131, 35, _MEDIUM) if len(sizes) < 4 or sizes[space.main] >= 35)


def _thresholds(space: Space) -> Iterator[tuple[Point, bool]]:
    """Same-sign data stalls a narrow accumulator, ones overflow it, and integers show a single lost term."""
    usable = [r for r in _real(space, "plain") if _has_sharp_gradient(space, r)]
    ones, integers = (regime if regime in usable else "positive" for regime in ("ones", "integers"))
    short, middle, long, longest = THRESHOLDS
    for symbol, dtype in itertools.product(space.long, space.dtypes):
        is_main, is_half = symbol == space.main, dtype in HALVES + MIXED
        base = {"dtype": dtype, "values": "positive"}
        if is_half:
            yield {**space.stretched(symbol, short, _MEDIUM), **base}, True
        if is_main or dtype in (space.dtype, "float16"):
            regime = "positive" if is_half else integers
            yield (
                {
                    **space.stretched(symbol, long, _LONG if is_main and _is_common(dtype) else _MEDIUM),
                    **base,
                    "values": regime,
                },
                _is_common(dtype),
            )
        if is_main and space.elements(sizes := space.stretched(symbol, longest, _LONG)) <= _LONGEST:
            yield {**sizes, **base, "values": ones}, ones == "ones" and dtype == "float16"
        if space.optional and _is_common(dtype) and is_main:
            sizes = space.stretched(symbol, middle if dtype == "float16" else short, 3 * _MEDIUM)
            yield {**sizes, **space.presences[-1], **base}, True
        for name, values in space.attrs.items() if dtype == "bfloat16" else ():
            yield {**space.sizes({symbol: short + 3}), name: values[0], **base}, True
    yield from ((point, True) for point in _long_rows(space))


def _long_rows(space: Space) -> Iterator[Point]:
    """Past a block of 1,024, and special values where a library turns to another kernel."""
    for symbol in space.long:
        yield space.stretched(symbol, 1031, 3 * _SMALL)
    for regime in ("nan_first", "nan_last", "masked_start") if space.long else ():
        if regime in _real(space, "special", "mask"):
            yield {**space.stretched(space.main, THRESHOLDS[2], _MEDIUM), **space.targets(regime)[0]}
    if not space.long:
        yield from ({**space.stretched(space.main, THRESHOLDS[2], 0), "dtype": dtype} for dtype in space.dtypes)
        yield {**space.stretched(space.main, THRESHOLDS[3] + 3, 0), "values": "positive"}


def _attributes(space: Space) -> Iterator[Point]:
    """Each attribute alone, for a kernel that names no other; then in pairs, and beside the regimes."""
    aligned, usual = space.sizes({}, _SMALL, aligned=True), space.sizes({})
    regimes = [r for r in ("ties", "small", "saturated") if r in _real(space, "plain", "extreme")]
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
