"""Failures as text: one block for each cause. Every rendering takes its words from here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from conformance.reporting.calls import module_of, ranked, reason_lines, shapes_of
from conformance.reporting.explanation_text import explanation_lines
from conformance.reporting.quoting import printable
from conformance.reporting.rerun import rerun_case, rerun_cause
from conformance.reporting.sharing import once_per_report
from conformance.results.failures import counted
from conformance.results.model import CHECKS, Explanation, Pair, Report, Result, Route


@dataclass(frozen=True)
class Block:
    """One cause of failure. `subject` is the result that it describes, or the pair or the route."""

    label: str  # FAIL, CRASH, DISAGREE or, under --strict, FALLBACK or INCONCLUSIVE
    title: str
    details: tuple[str, ...]
    rerun: str
    subject: Result | Pair | Route
    members: tuple[Result, ...] = ()  # every result that the cause spoils
    file: str | None = None  # of the smallest case
    needs_earlier_calls: bool = False  # so that no member can be rerun alone

    @property
    def lines(self) -> list[str]:
        lines = [f"{self.label} {self.title}", *(f"  {line}" for line in self.details), f"  rerun: {self.rerun}"]
        return [printable(line) for line in lines]


@once_per_report
def report_blocks(report: Report) -> list[Block]:
    failed = report.failed_results(report.strict)
    if report.kind == "audit":
        return _audit_blocks(report, failed)
    blocks = [_result_block(report, results, found) for results, found in _causes(failed, report.explanations)]
    blocks.sort(key=lambda block: (block.label, block.members[0].backend, block.members[0].op))
    blamed = {(result.case, result.check, result.backend) for result in failed}
    files = {result.case: result.file for result in report.results if result.file}
    for pair in report.pairs:
        # A backend that is wrong also disagrees with the others, and has its block already.
        if cases := [c for c in pair.failures if not any((c, pair.check, name) in blamed for name in pair.backends)]:
            title = f"{'  '.join([*pair.backends, pair.op, pair.check, pair.dtype])}   {counted(len(cases), 'case')}"
            rerun = rerun_case(report, cases[0], pair.backends, files.get(cases[0]))
            blocks.append(Block("DISAGREE", title, (), rerun, pair))
    return blocks + [_route_block(report, route) for route in report.transfers if route.failed]


def _causes(
    failed: Iterable[Result], explanations: Sequence[Explanation]
) -> Iterator[tuple[list[Result], Explanation | None]]:
    """The failures of each explanation, and then the others grouped by symptom."""
    left = {(result.backend, result.case, result.check): result for result in failed}
    for explanation in explanations:
        keys = [(explanation.backend, *member) for member in explanation.members]
        if results := [left.pop(key) for key in keys if key in left]:
            yield results, explanation
    groups: dict[tuple[str, ...], list[Result]] = defaultdict(list)
    for result in sorted(left.values(), key=lambda result: CHECKS.index(result.check)):
        kind = str(result.reason) if result.verdict == "fallback" else result.symptom
        groups[result.verdict, result.backend, result.op, kind].append(result)
    yield from ((results, None) for results in groups.values())


def _result_block(report: Report, results: list[Result], explanation: Explanation | None) -> Block:
    first = results[0]
    checks = ", ".join(check for check in CHECKS if any(result.check == check for result in results))
    dtypes = sorted({result.dtype for result in results})
    scope = [first.backend, first.op, checks, ", ".join(dtypes) if len(dtypes) < 4 else f"{len(dtypes)} dtypes"]
    is_unbuilt = first.failure and first.failure.kind == "unbuilt"  # no data have a part in that
    return Block(
        label=first.verdict.upper(),
        title=f"{'  '.join(scope)}   {counted(len({result.case for result in results}), 'case')}",
        details=(*_message(report, first), *(explanation_lines(explanation) if explanation and not is_unbuilt else ())),
        rerun=rerun_cause(report, first, explanation),
        subject=first,
        members=tuple(results),
        file=explanation.file if explanation else None,
        needs_earlier_calls=bool(explanation and explanation.needs),
    )


def _audit_blocks(report: Report, failed: Iterable[Result]) -> list[Block]:
    """One for each module, op and symptom, the worst first."""
    groups = defaultdict(list)
    for result in ranked(failed):
        groups[result.verdict, module_of(result), result.op, result.check, result.symptom].append(result)
    blocks = []
    for (verdict, module, op, check, _), results in groups.items():
        first = next((result for result in results if result.rerun), results[0])
        dtypes = ", ".join(sorted({result.dtype for result in results}))
        named = f"module {module}" if module[0].isdigit() else module  # "FAIL 2" would read as a count
        title = f"{named}  {op}  {check}  {dtypes}   {counted(len(results), 'call')}"
        details = (*_message(report, first), f"in {first.case}" + f", on {shapes_of(first)}" * bool(shapes_of(first)))
        blocks.append(Block(verdict.upper(), title, details, rerun_cause(report, first, None), first, tuple(results)))
    return blocks


def _message(report: Report, result: Result) -> list[str]:
    first, *rest = reason_lines(report, result)
    return [first, *(f"  {line}" for line in rest)]


def _route_block(report: Report, route: Route) -> Block:
    return Block(
        label="FAIL",
        title=f"transfers from {route.source} to {route.target}   {route.failed} of {route.checked} checks",
        details=route.failures[:3],
        rerun=rerun_case(report, route.id, [route.source, route.target]),
        subject=route,
    )


def run_problems(report: Report) -> Iterator[str]:
    """What fails a run although no check failed."""
    yield from (f"stale known issue: {line}" for line in report.stale)
    if not report.complete:
        yield from report.missing or [f"the {report.kind} did not finish"]
    elif report.kind == "audit":
        yield from ("the audit decided nothing: no call passed or failed" for _ in report.idle_backends())
        yield from (f"{calls.op}: {calls.reason}" for calls in report.unjudged if calls.essential)
    elif report.kind == "check":
        yield from (f"nothing is known of {name}: no check passed or failed" for name in report.idle_backends())
    else:
        for name in report.idle_backends():
            aside = ", except on empty arrays" * any(r.empty and r.backend == name for r in report.results)
            yield f"{name} checked nothing: no check of its own passed or failed{aside}"
        for op in report.unchecked_ops():
            yield f"--op names {op}, but no backend passed or failed a check of it"
