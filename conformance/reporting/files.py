"""Writing a report to its folder."""

import dataclasses
import json
import os
from pathlib import Path

from conformance.errors import UsageError
from conformance.reporting.html import report_html
from conformance.reporting.junit import report_junit
from conformance.reporting.markdown import report_markdown
from conformance.results.model import Report

_HEAD = (
    "format", "seed", "complete", "suite", "native", "strict", "timeout", "in_process", "selection",
    "backends", "unavailable", "stale", "missing",
)  # fmt: skip


def prepare_folder(folder: Path) -> None:
    """Fail before a run, not after it, if its report cannot be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write the report to {folder}: {error.strerror}") from None
    if not os.access(folder, os.W_OK):
        raise UsageError(f"cannot write the report to {folder}: permission denied")


def report_json(report: Report) -> str:
    """Strict JSON with a line for each result, so that grep and diff work on it."""
    names = [*_HEAD, *(field.name for field in dataclasses.fields(report) if field.name not in _HEAD)]
    members = []
    for name in names:
        value = getattr(report, name)
        rows = isinstance(value, tuple) and value and "[\n" + ",\n".join(f"  {_json(row)}" for row in value) + "\n ]"
        members.append(f' "{name}": {rows or _json(value)}')
    return "{\n" + ",\n".join(members) + "\n}\n"


def write_report(report: Report, folder: Path) -> Path:
    """Replace each of the folder's four files in one step, so that a reader never sees half of one."""
    prepare_folder(folder)
    _replace(folder / "report.json", report_json(report))
    _replace(folder / "report.html", report_html(report))
    _replace(folder / "junit.xml", report_junit(report))
    _replace(folder / "summary.md", report_markdown(report))
    return folder / "report.json"


def _replace(path: Path, text: str) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        partial.write_bytes(text.encode())
        partial.replace(path)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)


def _json(value: object) -> str:
    return json.dumps(value, default=vars, allow_nan=False)
