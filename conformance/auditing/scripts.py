"""What `refops audit` runs: a Python script, or one call that an audit saved."""

import contextlib
import runpy
import sys
import traceback
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from conformance.adapters.protocol import FUSED
from conformance.auditing import saved_calls
from conformance.auditing.calls import is_finite
from conformance.auditing.ledger import Ledger
from conformance.auditing.places import Place
from conformance.auditing.session import Audit, Settings, recording
from conformance.errors import UsageError
from conformance.reporting.quoting import shell_line
from conformance.results.model import Findings, Report, Selection


def audit_script(script: Path, arguments: Sequence[str], settings: Settings) -> Report:
    """Run it as Python would. If it raises or exits with an error, that is printed, and the report is incomplete."""
    if not script.is_file():
        raise UsageError(f"cannot read {script}: there is no such file")
    audit, old = Audit(None, None, settings), (sys.argv, sys.path.copy())
    sys.argv = [str(script), *arguments]
    sys.path.insert(0, str(script.resolve().parent))
    has_begun = has_ended = False
    try:
        with audit:
            has_begun = True
            runpy.run_path(str(script), run_name="__main__")
            has_ended = True
    except SystemExit as error:
        if error.code:
            print(f"refops: {script} exited with {error.code}", file=sys.stderr)
    except KeyboardInterrupt:
        if not has_begun:
            raise
    except Exception as error:
        if has_ended or not has_begun:  # then it is the audit's own
            raise
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != str(script):
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
    finally:
        sys.argv, sys.path[:] = old
    return audit.report


def audit_saved_call(file: Path, settings: Settings) -> Report:
    """Run the op again on the saved inputs, under the flags and at the precision of the audit that saved it."""
    call, facts = saved_calls.load(file)
    if settings.precision == FUSED:
        settings = replace(settings, precision=tuple(facts.get("precision", FUSED)))
    place = Place(str(facts.get("module", "")), "backward" if facts.get("check") == "backward" else "forward", 0)
    reports: list[Report] = []
    with saved_calls.flags_as_saved(facts), contextlib.ExitStack() as stack:
        inputs = call.preserved()
        try:
            outputs = call.outputs(call.run())
        except RuntimeError as error:
            raise UsageError(f"torch cannot run the call in {file}: {error}") from None
        emit = stack.enter_context(recording(settings, reports.append, Selection(cases=(str(file),))))

        def with_rerun(findings: Findings) -> None:
            results = (replace(r, rerun=shell_line(settings.command)) if r.failure else r for r in findings.results)
            emit(replace(findings, results=tuple(results)))

        ledger, has_finite_inputs = Ledger(settings.precision, None, with_rerun), inputs.has_finite_inputs()
        blank = ledger.blank(call, outputs, place, 1, has_finite_inputs and not all(map(is_finite, outputs)))
        ledger.judge(blank, inputs, outputs, is_finite=has_finite_inputs)
        ledger.flush()
    return reports[0]
