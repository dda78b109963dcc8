"""The cases of a crossed entry: one with a `cross` key, which gives axes along which each suite chooses points."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from conformance.case import Case
from conformance.case_ids import label
from conformance.dtypes import FLOATS, SMALL_FLOATS
from conformance.errors import unknown
from conformance.suite.brief import brief_full_points, brief_quick_points
from conformance.suite.expansion import Expansion, misses_regime
from conformance.suite.full import full_points
from conformance.suite.quick import Point, quick_points
from conformance.suite.schema import DIRECTIONS, Cross
from conformance.suite.space import GRAD, LANES, Space
from conformance.suite.wide import wide_full_points, wide_quick_points

_PLAIN = {"layout": "contiguous", "values": "normal"}
_CHOOSERS = {  # of points, by `cover` and by suite
    "standard": {"quick": [quick_points], "full": [full_points]},
    "wide": {"quick": [quick_points, wide_quick_points], "full": [full_points, wide_full_points]},
    "brief": {"quick": [brief_quick_points], "full": [brief_full_points]},
}


def read_space(expansion: Expansion, cross: Cross) -> Space:
    """Check the names that a crossed entry uses, and return its axes."""
    entry, operands = expansion.entry, {operand.name: operand for operand in expansion.spec.operands}
    for key in ("sweep", "sizes", "layout", "values", "expected", "raises", "chain"):
        if getattr(entry, key):
            raise expansion.error((key,), f"a crossed entry chooses its own points, so it takes no {key!r}")
    expansion.check_names({**cross.sizes, **{name: None for name in cross.attrs if name not in entry.attrs}})
    named: list[tuple[str, Iterable[str], str, Iterable[str]]] = [
        ("sizes", cross.sizes, "size symbol", expansion.symbols()),
        ("least", cross.least, "size symbol", cross.sizes),
        ("long", cross.long, "size symbol", cross.sizes),
        ("short", cross.short, "size symbol", cross.sizes),
        ("attrs", cross.attrs, "attribute", expansion.spec.attributes),
        ("masks", filter(None, [cross.masks]), "input", entry.inputs),
        ("optional", cross.optional, "optional input", [name for name in entry.inputs if operands[name].optional]),
    ]
    for key, names, what, choices in named:
        if stray := next((name for name in names if name not in choices), None):
            raise expansion.error(("cross", key), unknown(what, stray, choices))
    if missing := sorted(expansion.symbols() - set(cross.sizes)):
        raise expansion.error(("cross", "sizes"), f"the size symbol {missing[0]} needs its usual size here")
    if small := next((symbol for symbol, size in cross.least.items() if size > cross.sizes[symbol]), None):
        raise expansion.error(("cross", "least"), f"the least size of {small} is above its usual one")
    dtypes = entry.dtype or expansion.file_dtypes or ["float32"]
    inputs = [x for x in expansion.case({**cross.sizes, "dtype": dtypes[0]}, _PLAIN).inputs if x]
    ranks = {x.name: len(x.shape) for x in inputs}
    may_be_float = any(dtype.startswith(FLOATS) for dtype in dtypes) or any(x.dtype in FLOATS for x in inputs)
    has_gradient = may_be_float and any(x.operand.differentiable for x in inputs)
    data = [x for x in inputs if x.dtype in FLOATS + SMALL_FLOATS or (x.takes_regime and not x.has_own_dtype)]

    def elements(sizes: Mapping[str, Any]) -> int:
        return sum(map(math.prod, expansion.shapes(sizes)))

    return Space(
        cover=cross.cover,
        dtypes=dtypes,
        usual=cross.sizes,
        least=dict.fromkeys(cross.sizes, 1) | cross.least,
        long=cross.long,
        unbounded=[symbol for symbol in cross.sizes if symbol not in cross.short],
        elements=elements,
        ranks=ranks | ({GRAD: max(ranks.values())} if has_gradient else {}),
        data=[x.name for x in data if not x.operand.parameter and x.source.data is None],
        masks=cross.masks,
        optional=cross.optional,
        bare=[x.name for x in inputs if x.name in cross.optional or (x.operand.optional and x.operand.parameter)],
        takes_indices=any(x.range for x in inputs),
        attrs=cross.attrs,
        forward_only=cross.forward_only,
        full_only=cross.full_only,
    )


def crossed_cases(expansion: Expansion, space: Space, suite: str, name: str) -> Iterator[Case]:
    """The cases of one suite. A case's `point` holds every axis; its id leaves out those at their defaults."""
    defaults = {key: expansion.entry.attrs.get(key, expansion.spec.attributes[key]) for key in space.attrs}
    usual: dict[str, Any] = {f"layout.{array}": "contiguous" for array in space.ranks} | defaults | {"after": None}
    usual |= {"without": []} if space.bare else {}
    usual |= {"into": None} if len(space.data) > 1 else {}
    seen = set()
    for chosen, order in (found for choose in _CHOOSERS[space.cover][suite] for found in choose(space)):
        point = {"dtype": space.dtype, "values": "normal", **chosen}
        if point.get("into") in point.get("without", ()):
            del point["without"]
        point = {key: value for key, value in point.items() if value != "contiguous"}
        checks = tuple(check for check in DIRECTIONS[: order + 1] if check in expansion.entry.checks)
        if not checks or (case_id := f"{name}[{label(point)}]") in seen:
            continue
        seen.add(case_id)
        shared = {f"layout.{array}": point["layout"] for array in space.ranks} if "layout" in point else {}
        whole = usual | shared | {key: value for key, value in point.items() if key != "layout"}
        case = replace(expansion.case(point, _PLAIN), id=case_id, point=dict(sorted(whole.items())), checks=checks)
        if not misses_regime(case, point):
            yield replace(case, earlier=_earlier(expansion, space, case, point)) if "after" in point else case


def _earlier(expansion: Expansion, space: Space, case: Case, point: Point) -> Case:
    """The call that runs before the case, to expose stale state in a kernel. Its own id gives it other data."""
    if point["after"] == "itself":
        return case
    larger = {space.main: point[space.main] + LANES} if point["after"] == "other_shape" else {}
    return replace(expansion.case(point | larger, _PLAIN), id=f"{case.id} earlier", checks=case.checks)
