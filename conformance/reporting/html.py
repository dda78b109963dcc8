"""`report.html`: one file that works offline. The template lays out what is fixed, and its scripts what is filtered."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any

import jinja2

from conformance.reporting.blocks import Block, outcome, report_blocks, run_problems
from conformance.reporting.coverage import coverage_notes
from conformance.reporting.quoting import printable
from conformance.results.failures import counted
from conformance.results.model import CHECKS, VERDICTS, Pair, Report, Result, Route

_PAGE = Path(__file__).with_name("page")
_STYLES = ("page.css", "figures.css")
_SCRIPTS = ("elements.js", "matrices.js", "allowance.js", "failures.js", "lists.js", "filters.js")
_TEXT_COLUMNS = ("case", "op", "dtype", "check", "backend", "verdict", "reason")


def report_html(report: Report) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PAGE),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {"printable": printable, "counted": counted}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    counts = report.counts()
    return environment.get_template("report.html").render(
        report=report,
        outcome=outcome(report),
        problems=list(run_problems(report)),
        counts={verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]},
        notes=list(coverage_notes(report)),
        levels=_levels(report),
        data=_data(report),
        style=_joined(_STYLES),
        script=_joined(_SCRIPTS),
    )


def _joined(names: Iterable[str]) -> str:
    return "\n".join((_PAGE / name).read_text(encoding="utf-8") for name in names)


def _levels(report: Report) -> dict[str, dict[str, set[str]]]:
    """For each backend, the ops that were judged at each precision level."""
    levels: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for result in report.results:
        if result.verdict != "unsupported":
            levels[result.backend][result.precision].add(result.op)
    return levels


def _data(report: Report) -> dict[str, Any]:
    results, blocks = report.results, report_blocks(report)
    places = {id(result): place for place, block in enumerate(blocks) for result in block.members}
    columns = {name: _column(getattr(result, name) or "" for result in results) for name in _TEXT_COLUMNS}
    columns["kernels"] = _column(", ".join(result.kernels) for result in results)
    columns["block"] = _column(places.get(id(result)) for result in results)
    columns["score"] = _column(result.score and float(f"{result.score:.3g}") for result in results)
    return {
        "verdicts": VERDICTS,
        "checks": CHECKS,
        "backends": [printable(backend.name) for backend in report.backends],
        "results": columns,
        "pairs": [
            _scope(pair) | {"compared": pair.compared, "equal": pair.bitwise_equal, "failed": pair.failed}
            for pair in report.pairs
        ],
        "transfers": [_scope(route) | {"checked": route.checked, "failed": route.failed} for route in report.transfers],
        "blocks": [_block(block) for block in blocks],
    }


def _column(values: Iterable[Hashable]) -> dict[str, list[Any]]:
    """Each distinct value once, and for each result its place among them."""
    places: dict[Hashable, int] = {}
    codes = [places.setdefault(value, len(places)) for value in values]
    return {"values": [printable(value) if isinstance(value, str) else value for value in places], "codes": codes}


def _scope(subject: Pair | Route) -> dict[str, Any]:
    """What the page's filters know a pair or a route by."""
    if isinstance(subject, Route):
        return {"backends": [printable(subject.source), printable(subject.target)]}
    names = {"op": printable(subject.op), "dtype": printable(subject.dtype), "check": subject.check}
    return {"backends": [printable(name) for name in subject.backends], **names}


def _block(block: Block) -> dict[str, Any]:
    subject = block.subject
    words = {"label": block.label, "title": printable(block.title), "body": "\n".join(block.lines[1:])}
    if not isinstance(subject, Result):
        return words | {"scope": _scope(subject)}
    found = subject.error_map
    picture = found and vars(found) | {"tensor": printable(found.tensor), "case": printable(subject.case)}
    return words | {"map": picture}
