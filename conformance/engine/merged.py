"""Writing one report of several."""

from collections.abc import Sequence
from pathlib import Path

from conformance.reporting.files import prepare_folder, remove_report, write_report
from conformance.results.journal import JOURNAL
from conformance.results.merging import merge
from conformance.results.model import Report
from conformance.results.reading import read_report
from conformance.triage.gathering import gather


def write_merged(sources: Sequence[Path], out: Path) -> Report:
    """Merge the reports in these folders or files into `out`, with their smallest cases."""
    parts = {source: read_report(source) for source in sources}
    report = merge({str(source): part for source, part in parts.items()})
    prepare_folder(out)
    if not {out.resolve(), (out / "report.json").resolve()} & {source.resolve() for source in sources}:
        remove_report(out)
    report = gather(report, parts, out)
    write_report(report, out)
    (out / JOURNAL).unlink(missing_ok=True)  # a killed run's would be read in place of this report
    return report
