"""Failures as text: one block for each backend, op, check and dtype."""

import shlex
from collections import defaultdict
from collections.abc import Iterable

from conformance.reporting.model import Findings, Result


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that a name or a message cannot drive the terminal."""
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def rerun_command(case: str, backends: Iterable[str], seed: int, native: str, file: str | None = None) -> str:
    words = ["refops", "run", *([file] if file else []), "--case", case]
    words += [word for backend in backends for word in ("-b", backend.removeprefix("@"))]
    words += ["--seed", str(seed)] if seed else []
    words += ["--native", native] if native != "auto" else []
    return shlex.join(words)


def failure_blocks(findings: Findings, *, strict: bool, seed: int, native: str) -> list[list[str]]:
    """The lines of each block."""
    groups: dict[tuple[str, ...], list[Result]] = defaultdict(list)
    failed = findings.failed_results(strict)
    for result in failed:
        groups[result.verdict.upper(), result.backend, result.op, result.check, result.dtype].append(result)
    blocks = []
    for (verdict, *subject), results in sorted(groups.items()):
        first = results[0]
        blocks.append(
            [
                f"{verdict} {'  '.join(subject)}   {_cases(len(results))}",
                f"  {first.reason}",
                f"  rerun: {rerun_command(first.case, [first.backend], seed, native, first.file)}",
            ]
        )
    blamed = {(result.case, result.check, result.backend) for result in failed}
    files = {result.case: result.file for result in findings.results}
    for pair in findings.pairs:
        # A backend that is wrong also disagrees with the others, and has its block already.
        if cases := [c for c in pair.failures if not any((c, pair.check, name) in blamed for name in pair.backends)]:
            blocks.append(
                [
                    f"DISAGREE {'  '.join([*pair.backends, pair.op, pair.check, pair.dtype])}   {_cases(len(cases))}",
                    f"  rerun: {rerun_command(cases[0], pair.backends, seed, native, files.get(cases[0]))}",
                ]
            )
    for route in findings.transfers:
        if route.failed:
            ends = dict.fromkeys([route.source, route.target])
            blocks.append(
                [
                    f"FAIL transfers from {route.source} to {route.target}   {route.failed} of {route.checked} checks",
                    *(f"  {line}" for line in route.failures[:3]),
                    f"  rerun: {rerun_command(f'transfers/{route.source}->{route.target}', ends, seed, 'auto')}",
                ]
            )
    return [[printable(line) for line in block] for block in blocks]


def _cases(count: int) -> str:
    return "1 case" if count == 1 else f"{count:,} cases"
