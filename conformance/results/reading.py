"""Reading a stored report."""

import json
import os
from pathlib import Path

import pydantic

from conformance.errors import UsageError
from conformance.results.format_1 import upgraded
from conformance.results.journal import JOURNAL, read_journal
from conformance.results.model import FORMAT, Report


def read_report(source: Path) -> Report:
    """The report in a file or a folder. A folder's journal comes first: it is there only if a run has not ended."""
    if os.path.exists(source / JOURNAL):
        return read_journal(source / JOURNAL)
    path = source / "report.json" if source.is_dir() else source
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read the report {path}: {error.strerror}") from None
    except ValueError as error:
        raise UsageError(f"{path} is not a refops report: it is not valid JSON ({error})") from None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise UsageError(f"{path} is not a refops report: it has no 'format'")
    if data["format"] > FORMAT:
        raise UsageError(f"{path} has format {data['format']}, and this refops reads format {FORMAT}; upgrade refops")
    try:
        return upgraded(pydantic.TypeAdapter(Report).validate_python(data))
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{path} is damaged: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
