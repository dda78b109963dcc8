"""A result in the words of a check or an audit: where it was, how it ended, and how it ranks."""

import math
from collections.abc import Iterable

from conformance.results.model import Report, Result, failing_verdicts

TOP_LEVEL = "(top level)"  # the model itself, and code outside it
_MOST_SHAPES = 5  # an optimiser may take every parameter in one call


def module_of(result: Result) -> str:
    return (result.call and result.call.module) or TOP_LEVEL


def shapes_of(result: Result) -> str:
    shapes = result.call.shapes if result.call else ()
    shown = " ".join(f"({','.join(map(str, shape))})" for shape in shapes[:_MOST_SHAPES])
    return shown + f" and {len(shapes) - _MOST_SHAPES:,} more" * (len(shapes) > _MOST_SHAPES)


def order_of(result: Result) -> int:
    return result.call.order if result.call else 0


def verdict_of(result: Result) -> str:
    return "excused" if result.excused else result.verdict


def score_of(result: Result) -> float | None:
    """A result stores no score for wrong values that are infinitely far off. They are the worst, and not the least."""
    if result.score is not None:
        return math.inf if result.failure and result.failure.seen in ("inf", "-inf") else result.score
    is_off = result.error_map or (result.failure and result.failure.kind in ("value", "exact_value"))
    return math.inf if is_off else None


def score_text(result: Result) -> str:
    score = score_of(result)
    if score is None:
        return ""
    return f"{float(f'{score:.3g}'):,.0f}" if 100 <= score < 1e9 else f"{score:.3g}"


def ranked(results: Iterable[Result]) -> list[Result]:
    """Failures first, and then by score. Of equal ones, the earlier call comes first."""
    failing = failing_verdicts(strict=False)

    def place(result: Result) -> tuple[int, float, int]:
        score = score_of(result)
        group = failing.index(result.verdict) if result.verdict in failing else len(failing)
        return group, 1 if score is None else -score, order_of(result)

    return sorted(results, key=place)


def reason_lines(report: Report, result: Result) -> list[str]:
    """A check or an audit keeps the lines of a message, such as a compiler's."""
    if report.kind == "run":
        return [str(result.reason)]
    return (result.reason or "").expandtabs(4).replace("\r\n", "\n").rstrip("\n").split("\n")


def first_non_finite(report: Report) -> Result | None:
    return next(iter(special_origins(report).values()), None)


def special_origins(report: Report) -> dict[str, Result]:
    """The first call to make a NaN and the first to make an infinity, in their order, by what each made."""
    firsts: dict[bool, Result] = {}
    for result in sorted(report.results, key=order_of):
        if result.call and (result.call.makes_non_finite or result.call.makes_nan):
            firsts.setdefault(result.call.makes_nan, result)
    return {
        ("NaN" if is_nan else "infinity") + " from finite inputs" * bool(r.call and r.call.makes_non_finite): r
        for is_nan, r in firsts.items()
    }
