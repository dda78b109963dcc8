"""`junit.xml`: a suite for each backend, then the pairs, the transfers and the run as a whole."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from xml.etree import ElementTree

from conformance.reporting.blocks import Block, report_blocks, run_problems
from conformance.reporting.calls import ranked, reason_lines
from conformance.reporting.coverage import coverage_notes
from conformance.reporting.headline import headline
from conformance.reporting.listings import listings
from conformance.reporting.quoting import printable
from conformance.reporting.rerun import rerun_cause
from conformance.reporting.thoroughness import thoroughness_notes
from conformance.results.failures import counted
from conformance.results.model import Pair, Report, Result, Route

MOST_CHARACTERS = 10_000_000  # a third of the 30 MB that GitLab takes, which leaves room for escapes and UTF-8
_MARKUP = 90  # characters around the texts of one test
_MOST_CALLS, _MOST_ROWS = 25, 200
_TOTALS = {"failures": "failure", "errors": "error", "skipped": "skipped"}

_Lines = dict[Result | Pair | Route, list[str]]


@dataclass(slots=True)
class _Test:
    suite: str
    classname: str
    name: str
    mark: str | None = None  # failure, error or skipped; a pass has none
    message: str = ""
    lines: Sequence[str] = ()
    seconds: float | None = None
    group: str = ""  # the name that it shares with its like, if the file is too large for a test each

    @property
    def size(self) -> int:
        return _MARKUP + sum(map(len, (self.classname, self.name, self.message, *self.lines)))


def report_junit(report: Report) -> str:
    blocks = report_blocks(report)
    seconds: dict[str, float] = {}
    for origin in report.origins:
        seconds |= {task: seconds.get(task, 0) + taken for task, taken in origin.seconds.items()}
    lines = {block.subject: block.lines for block in blocks}
    tests = _fitted(list(_results(report, blocks, _shares(report.results, seconds))))
    tests += [*_unjudged(report), *_pairs(report, lines), *_transfers(report, lines, seconds), *_run(report)]
    suites = defaultdict(list)
    for test in tests:
        suites[test.suite].append(test)
    root = ElementTree.Element("testsuites", _totals("refops", tests))
    del root.attrib["skipped"]  # the junit-10 schema allows it only on each suite
    for name, members in suites.items():
        ElementTree.SubElement(root, "testsuite", _totals(name, members)).extend(map(_element, members))
    if report.kind != "run" and len(root):
        ElementTree.SubElement(root[0], "system-out").text = "\n".join(map(printable, _overview(report)))
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _shares(results: Sequence[Result], seconds: dict[str, float]) -> dict[str, float]:
    """By case, the seconds of each of its checks. An entry is timed as a whole, so they share its time evenly."""
    entries = {}
    for case in {result.case for result in results}:
        starts = itertools.accumulate(case.split("["), "{}[{}".format)
        entries[case] = case if case in seconds else next(filter(seconds.__contains__, starts), None)
    checks = Counter(entries[result.case] for result in results)
    return {case: seconds[entry] / checks[entry] for case, entry in entries.items() if entry}


def _results(report: Report, blocks: Sequence[Block], seconds: dict[str, float]) -> Iterator[_Test]:
    causes = {id(result): block for block in blocks for result in block.members}
    for result in ranked(report.results) if report.kind == "audit" else report.results:
        mark, lines = None if result.verdict == "pass" else "skipped", []
        reason, *rest = reason_lines(report, result)
        message = "" if not mark else reason if result.excused else f"{result.verdict}: {reason}"
        if block := causes.get(id(result)):
            mark = "error" if result.verdict == "crash" else "failure"
            rerun = block.rerun if block.needs_earlier_calls else rerun_cause(report, result, None)
            lines = block.lines if result is block.subject else [message, *rest, f"rerun: {rerun}"]
        names = (result.backend, f"{result.backend}.{result.op}", f"{result.case} {result.check}")
        group = f"{result.op} {result.check} {result.dtype} {result.verdict}"
        yield _Test(*names, mark, message, lines, seconds.get(result.case), group)


def _fitted(tests: list[_Test]) -> list[_Test]:
    """While there are too many, the tests of each group become one: first passes, then skips, then failures."""
    for marks in ((None,), ("skipped",), ("failure", "error")):
        if sum(test.size for test in tests) <= MOST_CHARACTERS:
            break
        groups = defaultdict(list)
        for at, test in enumerate(tests):
            groups[(test.suite, test.group) if test.mark in marks else at].append(test)
        tests = [_as_one(members) if members[0].mark in marks else members[0] for members in groups.values()]
    return tests


def _as_one(tests: list[_Test]) -> _Test:
    first = max(tests, key=lambda test: len(test.lines))
    message = f"{counted(len(tests), 'check')}, such as {first.name}: {first.message}" if first.mark else ""
    return replace(first, name=first.group, message=message, seconds=_seconds(tests))


def _unjudged(report: Report) -> Iterator[_Test]:
    for calls in report.unjudged:
        message = f"{counted(calls.count, 'call')}: {calls.op} {calls.reason}"
        yield _Test("not judged", f"not judged.{calls.op}", f"{calls.op}: {calls.reason}", "skipped", message)


def _overview(report: Report) -> Iterator[str]:
    """What a list of tests cannot say of a check or an audit: its scores, and the notes."""
    yield from (*headline(report).remarks, *thoroughness_notes(report), *coverage_notes(report))
    for listing in listings(report, _MOST_CALLS, _MOST_ROWS):
        yield from ("", listing.title, *("  ".join(row) for row in (listing.header, *listing.rows)), listing.rest)


def _pairs(report: Report, blocks: _Lines) -> Iterator[_Test]:
    for pair in report.pairs:
        names = ("pairs", f"pairs.{' and '.join(pair.backends)}", f"{pair.op} {pair.check} {pair.dtype}")
        message = f"{pair.failed} of {pair.compared} comparisons failed"
        yield _Test(*names, "failure" if pair.failed else None, message, blocks.get(pair, pair.failures[:3]))


def _transfers(report: Report, blocks: _Lines, seconds: dict[str, float]) -> Iterator[_Test]:
    for route in report.transfers:
        mark = "failure" if route.failed else None if route.checked else "skipped"
        names = ("transfers", "transfers", f"{route.source} to {route.target}")
        message = f"{route.failed} of {route.checked} checks failed"
        yield _Test(*names, mark, message, blocks.get(route, ()), seconds.get(route.id))


def _run(report: Report) -> Iterator[_Test]:
    yield from (_Test("run", "run", problem, "failure", problem, [problem]) for problem in run_problems(report))
    if (verdict := headline(report)).tone not in ("pass", "fail"):
        yield _Test("run", "run", verdict.word, "skipped", "; ".join(verdict.remarks))


def _seconds(tests: Iterable[_Test]) -> float | None:
    known = [test.seconds for test in tests if test.seconds is not None]
    return sum(known) if known else None


def _time(seconds: float | None) -> dict[str, str]:
    return {} if seconds is None else {"time": f"{seconds:.3f}"}


def _totals(name: str, tests: list[_Test]) -> dict[str, str]:
    marks = Counter(test.mark for test in tests)
    counts = {total: str(marks[mark]) for total, mark in _TOTALS.items()}
    return {"name": printable(name), "tests": str(len(tests)), **counts, **_time(_seconds(tests))}


def _element(test: _Test) -> ElementTree.Element:
    names = {"classname": printable(test.classname), "name": printable(test.name)}
    element = ElementTree.Element("testcase", names | _time(test.seconds))
    if test.mark:
        mark = ElementTree.SubElement(element, test.mark, message=printable(test.message))
        mark.text = "\n".join(map(printable, test.lines))
    return element
