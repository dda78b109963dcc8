"""What `refops audit` runs: a Python script, or one call that an audit saved."""

import contextlib
import importlib
import sys
import traceback
import types
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from conformance.adapters.protocol import FUSED
from conformance.auditing import promises, saved_calls
from conformance.auditing.judging import Outcome
from conformance.auditing.ledger import Ledger
from conformance.auditing.places import Place
from conformance.auditing.session import Audit, Settings, recording
from conformance.auditing.special_values import Special, worst_of
from conformance.errors import UsageError
from conformance.reporting.quoting import shell_line
from conformance.results.model import Findings, Report, Selection

NOT_REPRODUCED = (
    "the failure did not reproduce, and the output is not the one that failed. Another kernel may have run: "
    "if a module or a file registers yours, name it with --import"
)


def audit_script(script: Path, arguments: Sequence[str], settings: Settings) -> Report:
    """Run it as Python would. If it raises or exits with an error, that is printed, and the report is incomplete."""
    if not script.is_file():
        raise UsageError(f"cannot read {script}: there is no such file")
    _import_backends(settings.imports)
    file = script.absolute()  # the script may change the working directory
    audit, old = Audit(None, None, settings), (sys.argv, sys.path.copy())
    sys.argv = [str(script), *arguments]
    sys.path.insert(0, str(script.resolve().parent))
    has_begun = has_ended = False
    try:
        with audit:
            has_begun = True
            _run_as_main(file)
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
        while frames and frames.tb_frame.f_code.co_filename != str(file):
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
    finally:
        sys.argv, sys.path[:] = old
    return audit.report


def _run_as_main(file: Path) -> None:
    """`runpy` would give `sys.argv[0]` and `__file__` one value, where Python makes only the second absolute."""
    module, old = types.ModuleType("__main__"), sys.modules["__main__"]
    module.__file__, sys.modules["__main__"] = str(file), module
    try:
        exec(compile(file.read_bytes(), str(file), "exec", dont_inherit=True), vars(module))
    finally:
        sys.modules["__main__"] = old


def _import_backends(names: Sequence[str]) -> None:
    """A file is imported under its own name, so that a script which imports it too does not run it again."""
    for name in names:
        file = Path(name).absolute() if name.endswith(".py") else None
        if file and not file.is_file():
            raise UsageError(f"cannot import {name}: there is no such file")
        sys.path.insert(0, folder := str(file.parent if file else Path.cwd()))
        try:
            module = importlib.import_module(file.stem if file else name)
        except Exception as error:
            raise UsageError(f"cannot import {name}: {type(error).__name__}: {error}") from None
        finally:
            sys.path.remove(folder)
        if file and not file.samefile(getattr(module, "__file__", None) or file.parent):
            raise UsageError(f"cannot import {name}: another module is named {file.stem}; rename the file")


def audit_saved_call(file: Path, settings: Settings) -> Report:
    """Run the op again on the saved inputs, under the flags and at the precision of the audit that saved it.

    Other bits that pass show a mended kernel only if the user has said which kernel to load.
    """
    _import_backends(settings.imports)
    call, facts = saved_calls.load(file)
    if settings.precision == FUSED:
        settings = replace(settings, precision=tuple(facts.get("precision", FUSED)))
    place = Place(str(facts.get("module", "")), "backward" if facts.get("check") == "backward" else "forward", 0)
    reports: list[Report] = []
    with saved_calls.flags_as_saved(facts), contextlib.ExitStack() as stack:
        inputs, sample = call.preserved(), promises.sample_of(call)
        try:
            outputs = call.outputs(call.run())
        except RuntimeError as error:
            raise UsageError(f"torch cannot run the call in {file}: {error}") from None
        emit = stack.enter_context(recording(settings, reports.append, Selection(cases=(str(file),))))

        def with_rerun(findings: Findings) -> None:
            results = (replace(r, rerun=shell_line(settings.command)) if r.failure else r for r in findings.results)
            emit(replace(findings, results=tuple(results)))

        inputs.resize_outs(call)
        ledger, given = Ledger(settings.precision, None, with_rerun), inputs.worst_input()
        blank = ledger.blank(call, outputs, place, 1, given, worst_of(outputs))
        outcome = Outcome(outputs, call.overwritten_names(), promises.changed_input(call, sample))
        verdict = ledger.judge(blank, inputs, outcome, is_finite=given == Special.NONE)
        if verdict == "pass" and not settings.imports and saved_calls.digest_of(outputs) != facts.get("digest"):
            ledger.miss(blank.op, NOT_REPRODUCED)
        ledger.flush()
    return reports[0]
