"""`summary.md`: the run in GitHub's Markdown. Whatever a user wrote stands in code, where nothing is markup."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from conformance.reporting.blocks import report_blocks, run_problems
from conformance.reporting.coverage import coverage_notes
from conformance.reporting.headline import headline
from conformance.reporting.listings import USERS_COLUMNS, listings
from conformance.reporting.provenance import origin_line
from conformance.reporting.quoting import printable
from conformance.reporting.rerun import rerun_folder
from conformance.reporting.thoroughness import thoroughness_notes
from conformance.results.model import VERDICTS, Report, Verdict

_SECTION_BYTES = 110_000  # all the sections together stay below the 1 MiB that GitHub allows a step's summary
_LONGEST_LINE = 2_000
_MOST_CALLS, _MOST_ROWS = 25, 200


def report_markdown(report: Report) -> str:
    sections = [
        _headline(report),
        [line for note in thoroughness_notes(report, _code) for line in (note, "")],
        _section("Problems", (f"- {_code(problem)}" for problem in run_problems(report))),
        _section("Results", _listings(report)),
        _section("Candidates" if report.kind == "check" else "Backends", _backends(report)),
        _section("Failures", _failures(report)),
        _section("Ops", () if report.kind == "check" else _ops(report), folded=True),
        _section("Pairs", _pairs(report), folded=True),
        _section("Transfers", _transfers(report), folded=True),
        _section("Unchecked", _unchecked(report), folded=True)
        if report.kind == "run"
        else _section("Notes", _notes(report)),
        _section("Runs", (f"- {_code(origin_line(origin))}" for origin in report.origins)),
    ]
    return "\n".join(line for section in sections for line in section)


def _headline(report: Report) -> list[str]:
    verdict = headline(report, _code)
    counts = [_counts(report.counts())] if report.results or not verdict.remarks else []
    return [f"## refops: {verdict.word}", "", "; ".join([*counts, *verdict.remarks]), ""]


def _listings(report: Report) -> Iterator[str]:
    for listing in listings(report, _MOST_CALLS, _MOST_ROWS):
        quoted = [name in USERS_COLUMNS for name in listing.header]
        rows = [[_cell(x) if x and quote else x for x, quote in zip(row, quoted, strict=True)] for row in listing.rows]
        title = _code(listing.title) if report.kind == "check" else f"{listing.title.capitalize()}:"
        yield from (title, "", *_table(list(listing.header), rows), "")
        yield from (listing.rest, "") if listing.rest else ()


def _failures(report: Report) -> Iterator[str]:
    if (blocks := report_blocks(report)) and (folder := rerun_folder(report)):
        yield from (_code(folder), "")
    yield from (_fenced(block.lines) for block in blocks)


def _section(title: str, items: Iterable[str], *, folded: bool = False) -> list[str]:
    """As many whole items as fit."""
    kept, size = [], 0
    for item in items:
        size += len(item.encode()) + 1
        if size > _SECTION_BYTES:
            kept += ["", "The rest is in report.html."]
            break
        kept.append(item)
    if not kept:
        return []
    if folded:
        return [f"<details><summary>{title}</summary>", "", *kept, "", "</details>", ""]
    return [f"### {title}", "", *kept, ""]


def _backends(report: Report) -> Iterator[str]:
    rows = []
    for backend in report.backends:
        versions = ", ".join(_cell(f"{name} {version}") for name, version in backend.versions.items())
        rows.append([_cell(backend.name), _counts(report.counts(backend.name)), versions])
    return _table(["candidate" if report.kind == "check" else "backend", "results", "versions"], rows)


def _ops(report: Report) -> Iterator[str]:
    cells: dict[str, dict[str, Counter[Verdict]]] = defaultdict(lambda: defaultdict(Counter))
    for result in report.results:
        cells[result.op][result.backend][result.verdict] += 1
    names = [backend.name for backend in report.backends]
    rows = [[_cell(op), *(_counts(row[name]) for name in names)] for op, row in sorted(cells.items())]
    return _table(["op", *map(_cell, names)], rows)


def _pairs(report: Report) -> Iterator[str]:
    totals: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for pair in report.pairs:
        totals[pair.backends].update(compared=pair.compared, equal=pair.bitwise_equal, failed=pair.failed)
    rows = [[", ".join(map(_cell, names)), *(f"{n:,}" for n in total.values())] for names, total in totals.items()]
    return _table(["backends", "compared", "equal bit for bit", "failed"], rows)


def _transfers(report: Report) -> Iterator[str]:
    rows = [[_cell(r.source), _cell(r.target), f"{r.checked:,}", f"{r.failed:,}"] for r in report.transfers]
    return _table(["from", "to", "checked", "failed"], rows)


def _notes(report: Report) -> Iterator[str]:
    if notes := [printable(note) for note in coverage_notes(report)]:
        yield from (_fenced(notes), "")


def _unchecked(report: Report) -> Iterator[str]:
    yield from _notes(report)
    doubts = (r for r in report.results if r.verdict not in ("pass", "fail", "crash"))
    # An inconclusive result's reason quotes its own numbers, so no two are alike.
    reasons = Counter((r.backend, r.verdict, r.op if r.verdict == "inconclusive" else str(r.reason)) for r in doubts)
    rows = [[_cell(name), "not run", "", _cell(reason)] for name, reason in report.unavailable.items()]
    rows += [[_cell(name), verdict, f"{n:,}", _cell(reason)] for (name, verdict, reason), n in reasons.most_common()]
    yield from _table(["backend", "verdict", "checks", "why"], rows)


def _counts(counts: Counter[Verdict]) -> str:
    parts = ((f"{counts[verdict]:,} {verdict}", verdict) for verdict in VERDICTS if counts[verdict])
    return ", ".join(f"**{text}**" if verdict in ("fail", "crash") else text for text, verdict in parts) or "nothing"


def _table(header: list[str], rows: list[list[str]]) -> Iterator[str]:
    for cells in [header, ["---"] * len(header), *rows] if rows else ():
        yield f"| {' | '.join(cells)} |"


def _cell(text: str) -> str:
    return _code(text).replace("|", r"\|")


def _code(text: str) -> str:
    text = _clipped(printable(text))
    ticks, padding = _more_ticks(text), " " * ("`" in text or not text)
    return f"{ticks}{padding}{text}{padding}{ticks}"


def _fenced(lines: list[str]) -> str:
    text = "\n".join(map(_clipped, lines))
    fence = _more_ticks(text).ljust(3, "`")
    return f"{fence}text\n{text}\n{fence}"


def _more_ticks(text: str) -> str:
    return max(re.findall("`+", text), key=len, default="") + "`"


def _clipped(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]} ..."
