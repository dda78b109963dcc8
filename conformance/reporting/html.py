"""`report.html`: one file that works offline. The template lays out what is fixed, and its scripts what is filtered."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from conformance.reporting.blocks import Block, report_blocks, run_problems
from conformance.reporting.calls import (
    first_non_finite,
    module_of,
    order_of,
    ranked,
    reason_lines,
    score_of,
    shapes_of,
    verdict_of,
)
from conformance.reporting.coverage import coverage_notes
from conformance.reporting.headline import headline
from conformance.reporting.listings import undecided_calls
from conformance.reporting.provenance import origin_line
from conformance.reporting.quoting import printable
from conformance.reporting.rerun import is_command, rerun_folder
from conformance.reporting.thoroughness import thoroughness_notes
from conformance.results.failures import counted
from conformance.results.model import CHECKS, VERDICTS, Pair, Report, Result, Route, failing_verdicts
from conformance.results.origins import when

_PAGE = Path(__file__).with_name("page")
_STYLES = ("page.css", "figures.css", "narrow.css", "depth.css")
_SCRIPTS = (
    "elements.js",
    "matching.js",
    "matrices.js",
    "allowance.js",
    "depth.js",
    "failures.js",
    "lists.js",
    "filters.js",
)
_TEXT_COLUMNS = ("case", "op", "dtype", "check", "backend", "verdict", "file")
_MOST_ROWS = 1000
# For each kind of report: its sections in their order, with their names in the toolbar.
_SECTIONS = {
    "run": {
        "matrix": "Ops", "between": "Pairs and transfers", "allowance": "Allowance", "failures": "Failures",
        "unchecked": "Unchecked", "results": "Every check", "setup": "Setup",
    },
    "check": {"failures": "Failures", "results": "Every check", "setup": "Setup"},
    "audit": {
        "depth": "Depth", "failures": "Failures", "results": "Every call", "unjudged": "Not judged", "matrix": "Ops",
        "setup": "Setup",
    },
}  # fmt: skip


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PAGE),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {"printable": printable, "counted": counted, "when": when}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    return environment.get_template("report.html")


def report_html(report: Report) -> str:
    counts = report.counts()
    return _template().render(
        report=report,
        sections=_SECTIONS[report.kind],
        undecided=list(undecided_calls(report, _MOST_ROWS)) if report.kind == "audit" else [],
        headline=headline(report),
        problems=list(run_problems(report)),
        thoroughness=list(thoroughness_notes(report)),
        counts={verdict: counts[verdict] for verdict in VERDICTS if counts[verdict]},
        notes=list(coverage_notes(report)),
        levels=_levels(report),
        folder=rerun_folder(report),
        origins=list(map(origin_line, report.origins)),
        hashes={backend.name: _hashes(report, backend.name) for backend in report.backends},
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


def _hashes(report: Report, backend: str) -> list[str]:
    return sorted({origin.adapters[backend] for origin in report.origins if backend in origin.adapters})


def _data(report: Report) -> dict[str, Any]:
    results, blocks = ranked(report.results) if report.kind == "audit" else report.results, report_blocks(report)
    places = {id(result): place for place, block in enumerate(blocks) for result in block.members}
    columns = {name: _column(getattr(result, name) or "" for result in results) for name in _TEXT_COLUMNS}
    columns["reason"] = _column(tuple(reason_lines(report, result)) if result.reason else "" for result in results)
    columns["label"] = _column(map(verdict_of, results))
    if report.kind == "audit":
        columns["module"], columns["shapes"] = _column(map(module_of, results)), _column(map(shapes_of, results))
    columns["kernels"] = _column(", ".join(result.kernels) for result in results)
    columns["block"] = _column(places.get(id(result)) for result in results)
    columns["score"] = _column(map(_score, results))
    failing = {result.backend for result in report.failed_results(report.strict)}
    backends = sorted((backend.name for backend in report.backends), key=lambda name: name not in failing)
    non_finite = first_non_finite(report)
    return {
        "kind": report.kind,
        "orders": list(map(order_of, results)) if report.kind == "audit" else [],
        "nonFinite": non_finite and order_of(non_finite),
        "verdicts": VERDICTS,
        "checks": CHECKS,
        "failing": failing_verdicts(report.strict),
        "complete": report.complete,
        "backends": list(map(printable, backends)),
        "results": columns,
        "pairs": [
            _scope(pair) | {"equal": pair.bitwise_equal, "cases": list(map(printable, pair.failures))}
            for pair in report.pairs
        ],
        "transfers": [_scope(route) | {"lines": list(map(printable, route.failures))} for route in report.transfers],
        "blocks": [_block(block) for block in blocks],
    }


def _score(result: Result) -> float | str | None:
    score = score_of(result)
    return score if score is None else "inf" if score == math.inf else float(f"{score:.3g}")


def _column(values: Iterable[Hashable]) -> dict[str, list[Any]]:
    """Each distinct value once, and for each result its place among them."""
    places: dict[Hashable, int] = {}
    codes = [places.setdefault(value, len(places)) for value in values]
    return {"values": list(map(_shown, places)), "codes": codes}


def _shown(value: Hashable) -> Hashable:
    """A tuple is the lines of one text."""
    if isinstance(value, tuple):
        return "\n".join(map(printable, value))
    return printable(value) if isinstance(value, str) else value


def _scope(subject: Pair | Route) -> dict[str, Any]:
    """What the page's filters know a pair or a route by."""
    if isinstance(subject, Route):
        backends, checked = (subject.source, subject.target), subject.checked
        names = {"between": f"transfers from {subject.source} to {subject.target}"}
    else:
        backends, checked = subject.backends, subject.compared
        names = {"op": subject.op, "dtype": subject.dtype, "check": subject.check}
        names["between"] = f"where {' and '.join(sorted(backends))} differ"
    texts = {key: printable(name) for key, name in names.items()}
    return {"backends": list(map(printable, backends)), "checked": checked, "failed": subject.failed, **texts}


def _block(block: Block) -> dict[str, Any]:
    subject = block.subject
    texts = {"label": block.label, "title": block.title, "rerun": block.rerun, "file": block.file or ""}
    words: dict[str, Any] = {key: printable(text) for key, text in texts.items()} | {
        "details": list(map(printable, block.details))
    }
    words["isCommand"] = is_command(block.rerun)
    if not isinstance(subject, Result):
        return words | {"scope": _scope(subject)}
    found = subject.error_map
    picture = found and vars(found) | {"tensor": printable(found.tensor), "case": printable(subject.case)}
    return words | {"map": picture}
