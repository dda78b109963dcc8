"""The summary that a run prints."""

import io
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from conformance.reporting.blocks import report_blocks, run_problems
from conformance.reporting.coverage import coverage_notes
from conformance.reporting.headline import headline
from conformance.reporting.listings import NUMBER_COLUMNS, Listing, listings
from conformance.reporting.quoting import printable
from conformance.reporting.rerun import rerun_folder
from conformance.reporting.thoroughness import thoroughness_notes
from conformance.results.failures import counted
from conformance.results.model import VERDICTS, Report, Result, Verdict

_LOG_WIDTH = 400
_MOST_REASONS = 5
_MOST_CALLS, _MOST_ROWS = 10, 40
_STYLES = {"pass": "green", "fail": "bold red", "crash": "bold red", "inconclusive": "yellow", "known": "yellow"}


def make_console(file: IO[str] | None = None) -> Console:
    """A console that fits a terminal, and does not wrap the table in a log."""
    console = Console(file=file, highlight=False)
    if not console.is_terminal:
        console.width = _LOG_WIDTH
    return console


def print_summary(report: Report, console: Console) -> None:
    """The tables, what went unchecked and why, each failure, and the verdict."""
    if report.results and report.kind == "run":
        console.print(_table(report))
    for listing in listings(report, _MOST_CALLS, _MOST_ROWS):
        console.print(*_listing_lines(listing, console.width), sep="\n", soft_wrap=True)
    for line in _notes(report):
        console.print(Text(printable(line)), soft_wrap=True)
    blocks = report_blocks(report)
    shown = blocks[:_MOST_CALLS] if report.kind == "audit" else blocks  # one wrong kernel fails in every layer
    for title, *lines in (block.lines for block in shown):
        console.print()
        console.print(Text(title, "bold red"), *map(Text, lines), sep="\n", soft_wrap=True)
    console.print()
    if rest := len(blocks) - len(shown):
        console.print(f"and {counted(rest, 'more failure')} in the report")
    if report.has_failure(report.strict) and (folder := rerun_folder(report)):
        console.print(Text(printable(folder)), soft_wrap=True)
    for line in run_problems(report):
        console.print(Text(printable(line), "bold red"), soft_wrap=True)
    for total in _totals(report):
        console.print(total, soft_wrap=True)


def summary_text(report: Report) -> str:
    """The summary without colours."""
    text = io.StringIO()
    print_summary(report, Console(file=text, width=_LOG_WIDTH, color_system=None, force_jupyter=False, highlight=False))
    return text.getvalue().strip("\n")


def where_written(folder: Path) -> str:
    """The last lines of a summary: the file for people, and the file for programs."""
    return f"page: {printable(str(folder / 'report.html'))}\nreport: {printable(str(folder / 'report.json'))}"


def _listing_lines(listing: Listing, width: int) -> Iterator[Text]:
    """No name is ever broken: if the columns do not fit, those after the module go on a second line."""
    names, rows = listing.header, [tuple(map(printable, row)) for row in (listing.header, *listing.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    cut = names.index("module") + 1 if "module" in names and sum(widths) + 2 * len(names) > width else len(names)
    yield from (Text(), Text(printable(listing.title), "bold"))
    for at, row in enumerate(rows):
        line = Text(style="" if at else "dim")
        for name, cell, size in zip(names[:cut], row, widths, strict=False):
            style = _STYLES.get(cell, "dim") if name == "verdict" else ""
            line.append(f"  {cell:{'>' if name in NUMBER_COLUMNS else '<'}{size}}", style)
        line.rstrip()
        yield line
        if row[cut:]:
            yield Text(" " * (sum(widths[: cut - 1]) + 2 * cut + 2) + "  ".join(row[cut:]), "dim")
    if listing.rest:
        yield Text(f"  {listing.rest}")


def _counts(counts: Counter[Verdict]) -> Text:
    parts = [Text(f"{counts[v]:,} {v}", _STYLES.get(v, "dim")) for v in VERDICTS if counts[v]]
    return Text(", ").join(parts) if parts else Text("nothing", "dim")


def _table(report: Report) -> Table:
    cells: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for result in report.results:
        cells[result.op][result.backend].append(result)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for title in ["op", *(backend.name for backend in report.backends)]:
        table.add_column(Text(printable(title)), overflow="fold")
    for op, row in sorted(cells.items()):
        table.add_row(Text(printable(op)), *(_cell(row[backend.name]) for backend in report.backends))
    return table


def _cell(results: list[Result]) -> Text:
    return _counts(Counter(result.verdict for result in results))


def _notes(report: Report) -> Iterator[str]:
    for name, reason in report.unavailable.items():
        yield f"not run: {name}: {reason}"
    for backend in report.backends if report.kind == "run" else ():
        for verdict in ("fallback", "unsupported", "known"):
            results = [r for r in report.results if r.backend == backend.name and r.verdict == verdict]
            reasons = Counter(result.reason for result in results)
            if reasons:
                yield f"{verdict} on {backend.name}:"
                yield from (f"{count:>8,}  {reason}" for reason, count in reasons.most_common(_MOST_REASONS))
            if len(reasons) > _MOST_REASONS:
                yield f"{'':8}  and {len(reasons) - _MOST_REASONS} more reasons in the report"
    yield from coverage_notes(report)


def _totals(report: Report) -> Iterator[Text]:
    for backend in report.backends if report.kind == "run" or len(report.backends) > 1 else ():
        if report.results or not report.transfers:
            yield Text(f"{printable(backend.name)}: ") + _counts(report.counts(backend.name))
    if pairs := report.pairs:
        compared, equal = sum(pair.compared for pair in pairs), sum(pair.bitwise_equal for pair in pairs)
        yield Text(
            f"backend pairs: {len({pair.backends for pair in pairs})}, with {compared:,} comparisons, "
            f"{equal:,} equal bit for bit, {sum(pair.failed for pair in pairs):,} failed"
        )
    if routes := report.transfers:
        checked, failed = sum(route.checked for route in routes), sum(route.failed for route in routes)
        yield Text(f"transfer routes: {len(routes)}, with {checked:,} checks, {failed:,} failed")
    yield from map(Text, thoroughness_notes(report))
    verdict = headline(report)
    parts = [_counts(report.counts())] if report.results or not verdict.remarks else []
    word = (verdict.word, f"bold {_STYLES.get(verdict.tone, 'yellow')}")
    yield Text.assemble(word, ": ", Text("; ").join([*parts, *map(Text, verdict.remarks)]))
