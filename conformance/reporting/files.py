"""Writing a report to its folder."""

import contextlib
import dataclasses
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from conformance.errors import UsageError
from conformance.reporting.html import report_html
from conformance.reporting.junit import report_junit
from conformance.reporting.markdown import report_markdown
from conformance.reporting.quoting import shell_line
from conformance.results.journal import encode
from conformance.results.model import Report

_RENDERINGS = {"summary.md": report_markdown, "junit.xml": report_junit, "report.html": report_html}
FILES = (*_RENDERINGS, "report.json")
_HEAD = (
    "format", "seed", "complete", "suite", "native", "strict", "timeout", "large_timeout", "sample", "in_process",
    "selection", "backends", "unavailable", "stale", "missing",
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
        rows = isinstance(value, tuple) and value and "[\n" + ",\n".join(f"  {encode(row)}" for row in value) + "\n ]"
        members.append(f' "{name}": {rows or encode(value)}')
    return "{\n" + ",\n".join(members) + "\n}\n"


def write_report(report: Report, folder: Path) -> Path:
    """Write the four files, each in one step, so that a reader never sees half of one.

    The old renderings go first: if the writing stops, they must not be taken for those of the new `report.json`.
    """
    prepare_folder(folder)
    remove_report(folder, _RENDERINGS)
    _replace(folder / "report.json", report_json(report))
    for name, render in _RENDERINGS.items():
        _replace(folder / name, render(report))
    return folder / "report.json"


def remove_report(folder: Path, names: Iterable[str] = FILES) -> None:
    for path in (folder / name for name in names):
        try:
            if not path.is_dir():  # writing there will fail in its turn
                path.unlink(missing_ok=True)
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from None


@contextlib.contextmanager
def recoverable(folder: Path) -> Iterator[None]:
    """Around the writing of a report whose results are on disk already, to say how it can be finished."""
    advice = f"the results are kept, and {shell_line(['refops', 'render', str(folder)])} writes the report from them"
    try:
        yield
    except UsageError as error:
        raise UsageError(f"{error}; {advice}") from None
    except KeyboardInterrupt:
        print(f"refops: interrupted; {advice}", file=sys.stderr)
        raise


def _replace(path: Path, text: str) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        partial.write_bytes(text.encode())
        partial.replace(path)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)
