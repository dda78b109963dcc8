"""The tables of a check and of an audit, as plain text. Every rendering takes them from here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.reporting.calls import module_of, ranked, reason_lines, score_text, shapes_of, verdict_of
from conformance.results.model import Report, Result

USERS_COLUMNS = ("module", "op", "dtype", "data", "why")  # their text may be anything
NUMBER_COLUMNS = ("score", "calls")


@dataclass(frozen=True)
class Listing:
    title: str
    header: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    left_out: int = 0

    @property
    def rest(self) -> str:
        return f"and {self.left_out:,} more in report.html" * bool(self.left_out)


def listings(report: Report, most_calls: int, most_rows: int) -> Iterator[Listing]:
    """An audit's worst `most_calls`, and up to `most_rows` of each other table. A run of cases has none."""
    if report.kind == "audit":
        tables = [_worst_calls(report, most_calls), *undecided_calls(report, most_rows)]
        yield from (table for table in tables if table.rows)
    elif report.kind == "check":
        checks = defaultdict(list)
        for result in report.results:
            checks[result.backend, result.op].append(result)
        yield from (_variations(report, results, most_rows) for results in checks.values())


def undecided_calls(report: Report, most: int) -> Iterator[Listing]:
    """By op: the calls of an audit that were not judged, and those that were inconclusive."""
    doubts = defaultdict(list)
    for result in ranked(result for result in report.results if result.verdict == "inconclusive"):
        doubts[result.op].append(result)  # each reason quotes its own numbers, so no two are alike
    tables = {
        "not judged": [(each.op, each.count, each.reason) for each in report.unjudged if each.counts],
        "inconclusive": [
            (op, 1 + len(others), f"{'for one, ' * bool(others)}in {module_of(r)}: {reason_lines(report, r)[0]}")
            for op, (r, *others) in doubts.items()
        ],
        "outside the share judged": [
            (each.op, each.count, each.reason) for each in report.unjudged if not (each.counts or each.essential)
        ],
    }
    for title, found in tables.items():
        if rows := [(op, f"{count:,}", why) for op, count, why in sorted(found, key=lambda row: -row[1])]:
            yield Listing(title, ("op", "calls", "why"), rows[:most], len(rows[most:]))


def _worst_calls(report: Report, most: int) -> Listing:
    results = ranked(result for result in report.results if result.verdict != "unsupported")
    rows = [(r.verdict, score_text(r), module_of(r), r.op, r.check, r.dtype, shapes_of(r)) for r in results[:most]]
    header = ("verdict", "score", "module", "op", "check", "dtype", "shapes")
    return Listing("the worst calls, by error over allowed error", header, rows, len(results[most:]))


def _variations(report: Report, results: list[Result], most: int) -> Listing:
    """A sweep that is too long shows its worst. A failure's reason is left to its block."""
    first = results[0]
    rows = [
        (
            result.case.removeprefix(f"{result.op}/"),
            result.check,
            verdict_of(result),
            score_text(result),
            "" if result.failure else reason_lines(report, result)[0].removeprefix("excused, "),
        )
        for result in (results if len(results) <= most else ranked(results)[:most])
    ]
    header = ("data", "check", "verdict", "score", "why")[: 4 + any(row[4] for row in rows)]
    title = f"{first.backend} against {first.op}, in {first.dtype}"
    return Listing(title, header, [row[: len(header)] for row in rows], len(results[most:]))
