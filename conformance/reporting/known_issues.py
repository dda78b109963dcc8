"""A known-issues file to start from: exactly the failures and crashes of one report."""

import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

from conformance.errors import UsageError
from conformance.reporting.blocks import report_blocks
from conformance.reporting.quoting import case_pattern, printable, shell_line
from conformance.results.failures import counted
from conformance.results.model import KINDS, Report, Result
from conformance.suite.document import MAX_BYTES

PLACEHOLDER = "TODO: nobody has said why this failure is accepted"
_HEAD = """\
# Known issues: the failures listed here count as `known` in a run with --known, and every report quotes their reason.
# Replace each TODO with the cause, and where it is tracked. Delete what you mean to mend instead.
# An entry whose checks all pass is stale, and fails the run until it is removed.
"""


def write_starter(report: Report, path: Path) -> int:
    """Write a new file with an entry for each backend, op and check that failed, and return how many there are."""
    if report.kind != "run":
        raise UsageError(
            f"this report is of {KINDS[report.kind]}, and only refops run takes known issues; "
            "to see only new failures, use refops diff"
        )
    groups = defaultdict(list)
    for result in report.failed_results(strict=False):
        groups[result.backend, result.op, result.check].append(result)
    text = "\n".join([_HEAD, *(_entry(groups[key]) for key in sorted(groups))]).encode()
    if len(text) > MAX_BYTES:
        raise UsageError(
            f"the failures do not fit the limit of {MAX_BYTES:,} bytes for a file; run fewer ops at a time"
        )
    try:
        with path.open("xb") as file:
            file.write(text)
    except FileExistsError:
        raise UsageError(f"{path} exists, and its reasons would be lost; name a new file with --out") from None
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    return len(groups)


def starter_notes(report: Report, path: Path, entries: int) -> Iterator[str]:
    """What is left to do, and which failures no such file can list."""
    yield f"wrote {printable(str(path))}, with {counted(entries, 'reason')} for you to write in place of TODO"
    yield f"then run with: {shell_line(['--known', str(path)])}"
    for block in report_blocks(report):
        if not (isinstance(block.subject, Result) and block.subject.verdict in ("fail", "crash")):
            yield f"cannot be listed, and will still fail: {block.lines[0]}"


def _entry(results: list[Result]) -> str:
    first = max(results, key=lambda result: math.inf if result.score is None else result.score)
    names = {"backend": first.backend.removeprefix("@"), "op": first.op, "check": first.check}
    # YAML has no way to write a lone surrogate. Without that key, the cases still narrow the entry.
    keys = {key: name for key, name in names.items() if not any("\ud800" <= char <= "\udfff" for char in name)}
    lines = [f"# worst {first.verdict}: {printable(str(first.reason))[:200]}", f"- reason: {_quoted(PLACEHOLDER)}"]
    lines += [f"  {key}: {_quoted(name)}" for key, name in keys.items()]
    lines += [f"  dtype: [{', '.join(map(_quoted, sorted({result.dtype for result in results})))}]", "  case:"]
    lines += [f"    - {_quoted(case_pattern(result.case))}" for result in results]
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return yaml.dump(text, Dumper=yaml.SafeDumper, default_style='"', width=sys.maxsize).rstrip("\n")
