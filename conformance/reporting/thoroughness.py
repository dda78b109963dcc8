"""The lines beside the headline that say how a run was judged: on samples, twice, and at which precision."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from conformance.reporting.calls import module_of, order_of, shapes_of, special_origins
from conformance.reporting.quoting import printable
from conformance.results.failures import counted
from conformance.results.model import Report, Result, percent

Quote = Callable[[str], str]

_MOST_NAMED = 4


def thoroughness_notes(report: Report, quote: Quote = printable) -> Iterator[str]:
    """`quote` makes a name that a user chose safe to show."""
    if shares := [result.judged for result in report.results if result.judged < 1]:
        least = f"{'as little as ' * (len(set(shares)) > 1)}{percent(min(shares))}"
        yield f"sampled: {counted(len(shares), 'check')} judged only a part of the elements, {least}"
    if repeats := [result.same_bits for result in report.results if result.same_bits is not None]:
        differing = repeats.count(False)
        outcome = f"{differing:,} gave other bits the second time" if differing else "the bits were the same"
        yield f"repeated: {counted(len(repeats), 'check')} ran twice, and {outcome}"
    if report.kind != "run":
        yield from _precision(report, quote)
    for made, first in special_origins(report).items():
        place = f"{quote(first.op)} in {quote(module_of(first))}"
        facts = filter(None, [f"call {order_of(first):,}", first.check, quote(first.dtype), shapes_of(first)])
        yield f"first {made}: {place}; {', '.join(facts)}"


def _precision(report: Report, quote: Quote) -> Iterator[str]:
    levels: dict[str, list[Result]] = defaultdict(list)
    for result in report.results:
        if result.verdict != "unsupported" and (result.score is not None or result.error_map):
            levels[result.precision].append(result)
    if levels.keys() == {Result.precision}:
        yield f"precision: {Result.precision}, the default"
    elif levels:
        parts = [
            quote(level) + f" for {_scope(report, results, quote)}" * (len(levels) > 1)
            for level, results in sorted(levels.items())
            if level != Result.precision
        ]
        parts += [f"{Result.precision} for the rest"] * (Result.precision in levels)
        has_torch = any("torch" in backend.versions for backend in report.backends)
        source = "as torch's flags and dtypes allow, or as declared" if has_torch else "as declared"
        yield f"precision, {source}: {'; '.join(parts)}"


def _scope(report: Report, results: list[Result], quote: Quote) -> str:
    """An audit's levels differ by op, a check's by direction, and those of merged checks by candidate too."""
    if report.kind == "audit":
        names = sorted({quote(result.op) for result in results})
    else:
        names = sorted({r.check + f" of {quote(r.backend)}" * (len(report.backends) > 1) for r in results})
    return ", ".join(names[:_MOST_NAMED]) + f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
