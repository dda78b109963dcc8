"""Failures as text: one block for each backend, op, check and dtype. Every rendering takes its words from here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from conformance.reporting.model import Findings, Pair, Report, Result, Route
from conformance.reporting.quoting import case_pattern, printable, shell_line


@dataclass(frozen=True)
class Block:
    """One cause of failure. `subject` is the result that it describes, or the pair or the route."""

    label: str  # FAIL, CRASH, DISAGREE or, under --strict, FALLBACK or INCONCLUSIVE
    title: str
    details: tuple[str, ...]
    rerun: str
    subject: Result | Pair | Route

    @property
    def lines(self) -> list[str]:
        lines = [f"{self.label} {self.title}", *(f"  {line}" for line in self.details), f"  rerun: {self.rerun}"]
        return [printable(line) for line in lines]


def failure_blocks(findings: Findings, *, strict: bool, seed: int, native: str) -> list[Block]:
    failed = findings.failed_results(strict)
    groups: dict[tuple[str, ...], list[Result]] = defaultdict(list)
    for result in failed:
        groups[result.verdict, result.backend, result.op, result.check, result.dtype].append(result)
    blocks = [_result_block(groups[key], seed, native) for key in sorted(groups)]
    blamed = {(result.case, result.check, result.backend) for result in failed}
    files = {result.case: result.file for result in findings.results}
    for pair in findings.pairs:
        # A backend that is wrong also disagrees with the others, and has its block already.
        if cases := [c for c in pair.failures if not any((c, pair.check, name) in blamed for name in pair.backends)]:
            title = f"{'  '.join([*pair.backends, pair.op, pair.check, pair.dtype])}   {counted(len(cases), 'case')}"
            rerun = rerun_command(cases[0], pair.backends, seed, native, files.get(cases[0]))
            blocks.append(Block("DISAGREE", title, (), rerun, pair))
    return blocks + [_route_block(route, seed) for route in findings.transfers if route.failed]


def report_blocks(report: Report) -> list[Block]:
    return failure_blocks(report, strict=report.strict, seed=report.seed, native=report.native)


def _result_block(results: list[Result], seed: int, native: str) -> Block:
    first = results[0]
    return Block(
        label=first.verdict.upper(),
        title=f"{'  '.join([first.backend, first.op, first.check, first.dtype])}   {counted(len(results), 'case')}",
        details=(str(first.reason),),
        rerun=rerun_command(first.case, [first.backend], seed, native, first.file),
        subject=first,
    )


def _route_block(route: Route, seed: int) -> Block:
    ends = dict.fromkeys([route.source, route.target])
    return Block(
        label="FAIL",
        title=f"transfers from {route.source} to {route.target}   {route.failed} of {route.checked} checks",
        details=route.failures[:3],
        rerun=rerun_command(f"transfers/{route.source}->{route.target}", ends, seed, "auto"),
        subject=route,
    )


def rerun_command(case: str, backends: Iterable[str], seed: int, native: str, file: str | None = None) -> str:
    words = ["refops", "run"]
    words += [f"./{file}" if file.startswith("-") else file] if file else []
    words += ["--case", case_pattern(case)]
    words += [word for backend in backends for word in ("-b", backend.removeprefix("@"))]
    words += ["--seed", str(seed)] if seed else []
    words += ["--native", native] if native != "auto" else []
    return shell_line(words)


def run_problems(report: Report) -> Iterator[str]:
    """What fails a run although no check failed."""
    yield from (f"stale known issue: {line}" for line in report.stale)
    if not report.complete:
        yield from report.missing or ["the run did not finish"]
    else:
        yield from (f"{name} checked nothing: no check of its own passed or failed" for name in report.idle_backends())


def outcome(report: Report) -> str:
    """The run's verdict in one word."""
    return ("PASSED", "FAILED", "UNCHECKED")[report.exit_status]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
