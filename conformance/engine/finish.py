"""What every way of making a run does after its last case."""

from pathlib import Path

from conformance.checks.backends import raise_mistakes
from conformance.options import Options
from conformance.reporting.files import recoverable, write_report
from conformance.results.model import Report


def finish(report: Report, options: Options, out: Path | None) -> Report:
    """Raise for mistakes in an adapter file. If the report is in a folder, add explanations of its failures there."""
    raise_mistakes(report.results)
    if out is not None and report.failed_results(strict=False):
        from conformance.triage.causes import explain_failures  # which a run that passes need not wait for

        report = explain_failures(report, options, out)
        if report.explanations:
            with recoverable(out):
                write_report(report, out)
    return report
