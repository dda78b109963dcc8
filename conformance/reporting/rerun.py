"""The commands that show a failure again."""

import re
from collections.abc import Iterable

from conformance.case import OTHER
from conformance.case_ids import matches
from conformance.options import LARGE_TIMEOUT, Options
from conformance.reporting.provenance import selection_words
from conformance.reporting.quoting import case_pattern, shell_line
from conformance.results.model import Explanation, Report, Result, Selection

RERUN_FOLDER = "reports/rerun"  # not the default, which holds the report that its reader is working through
_OTHER_DEVICE = re.compile(rf"[\[,]{OTHER}=(@[^,\]]+)")  # in a chain's id; the case exists only in a run with it


def rerun_case(report: Report, case: str, backends: Iterable[str], file: str | None = None) -> str:
    selection = Selection(cases=(file,) if file else (), case=(case_pattern(case),))
    return _command(report, selection_words(selection), [*backends, *_OTHER_DEVICE.findall(case)])


def rerun_cause(report: Report, example: Result, explanation: Explanation | None) -> str:
    """It runs the smallest case if there is one, and else the example with whatever must come before it."""
    if example.rerun or report.kind != "run":
        return example.rerun or f"the same {report.kind}"
    if explanation and explanation.file:
        return _command(report, selection_words(Selection(cases=(explanation.file,))), [example.backend])
    if explanation and explanation.needs:
        return _rerun_sequence(report, example, whole=explanation.needs == "run")
    return rerun_case(report, example.case, [example.backend], example.file)


def is_command(rerun: str) -> bool:
    """What was called from Python may have a sentence in place of one."""
    return rerun.startswith("refops ")


def rerun_folder(report: Report) -> str | None:
    """Where the commands' relative paths start, if there are any commands."""
    if report.kind != "run" and not any(is_command(result.rerun or "") for result in report.results):
        return None
    names = " or ".join(dict.fromkeys(f'"{origin.folder}"' for origin in report.origins))
    return f"run these commands from the folder of this {report.kind}{f' ({names})' * bool(names)}"


def _rerun_sequence(report: Report, example: Result, *, whole: bool) -> str:
    """The cases that the run gave this backend: all of them, or those of the example's op."""
    own = [r for r in report.results if r.backend == example.backend and (whole or r.op == example.op)]
    own = [result for result in own if bool(result.file) == bool(example.file)]  # a command takes only one kind
    ops, asked = {result.op for result in own}, report.selection
    selection = Selection(
        cases=tuple(sorted({result.file for result in own if result.file})),
        ops=tuple(op for op in asked.ops if op in ops) if whole else (example.op,),
        dtypes=asked.dtypes,
        case=tuple(pattern for pattern in asked.case if any(matches(pattern, result.case) for result in own)),
    )
    suite = report.suite.partition("+")[0]  # a large case is never found to need earlier ones
    words = selection_words(selection) + (["--suite", suite] if suite != Options.suite else [])
    if len(report.shards) == 1 and report.shards[0].count > 1:
        words += ["--shard", f"{report.shards[0].index}/{report.shards[0].count}"]
    return _command(report, words, [example.backend, *_OTHER_DEVICE.findall(example.case)])


def _command(report: Report, selection: list[str], backends: Iterable[str]) -> str:
    """It has each of the run's options that can change a verdict, except the known issues."""
    words = ["refops", "run", *selection]
    words += [word for backend in dict.fromkeys(backends) for word in ("-b", backend.removeprefix("@"))]
    words += ["--seed", str(report.seed)] if report.seed else []
    words += ["--native", report.native] if report.native != Options.native else []
    if (report.timeout, report.large_timeout) != (Options.timeout, LARGE_TIMEOUT):
        words += ["--timeout", f"{report.timeout:.10g}"]
    words += ["--sample", repr(report.sample)] if report.sample < 1 else []
    words += ["--strict"] * report.strict + ["--in-process"] * report.in_process
    return shell_line([*words, "--out", RERUN_FOLDER])
