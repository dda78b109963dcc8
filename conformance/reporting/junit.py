"""`junit.xml`: a suite for each backend, then the pairs, the transfers and the run as a whole."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

from conformance.reporting.blocks import report_blocks, rerun_command, run_problems
from conformance.reporting.quoting import printable
from conformance.results.model import Pair, Report, Result, Route

_TOTALS = {"failures": "failure", "errors": "error", "skipped": "skipped"}

_Lines = dict[Result | Pair | Route, list[str]]


@dataclass(frozen=True)
class _Test:
    suite: str
    classname: str
    name: str
    mark: str | None = None  # failure, error or skipped; a pass has none
    message: str = ""
    lines: Iterable[str] = ()


def report_junit(report: Report) -> str:
    blocks = {block.subject: block.lines for block in report_blocks(report)}
    tests = [*_results(report, blocks), *_pairs(report, blocks), *_transfers(report, blocks)]
    tests += [_Test("run", "run", problem, "failure", problem, [problem]) for problem in run_problems(report)]
    suites = defaultdict(list)
    for test in tests:
        suites[test.suite].append(test)
    root = ElementTree.Element("testsuites", _totals("refops", tests))
    for name, members in suites.items():
        ElementTree.SubElement(root, "testsuite", _totals(name, members)).extend(map(_element, members))
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _results(report: Report, blocks: _Lines) -> Iterator[_Test]:
    failing = {result.verdict for result in report.failed_results(report.strict)}
    for result in report.results:
        names = (result.backend, f"{result.backend}.{result.op}", f"{result.case} {result.check}")
        message = f"{result.verdict}: {result.reason}"
        if result.verdict in failing:
            rerun = rerun_command(result.case, [result.backend], report.seed, report.native, result.file)
            lines = blocks.get(result, [message, f"rerun: {rerun}"])
            yield _Test(*names, "error" if result.verdict == "crash" else "failure", message, lines)
        else:
            yield _Test(*names, None if result.verdict == "pass" else "skipped", message)


def _pairs(report: Report, blocks: _Lines) -> Iterator[_Test]:
    for pair in report.pairs:
        names = ("pairs", f"pairs.{' and '.join(pair.backends)}", f"{pair.op} {pair.check} {pair.dtype}")
        message = f"{pair.failed} of {pair.compared} comparisons failed"
        yield _Test(*names, "failure" if pair.failed else None, message, blocks.get(pair, pair.failures))


def _transfers(report: Report, blocks: _Lines) -> Iterator[_Test]:
    for route in report.transfers:
        mark = "failure" if route.failed else None if route.checked else "skipped"
        message = f"{route.failed} of {route.checked} checks failed"
        yield _Test("transfers", "transfers", f"{route.source} to {route.target}", mark, message, blocks.get(route, ()))


def _totals(name: str, tests: list[_Test]) -> dict[str, str]:
    marks = Counter(test.mark for test in tests)
    counts = {total: str(marks[mark]) for total, mark in _TOTALS.items()}
    return {"name": printable(name), "tests": str(len(tests)), **counts, "time": "0"}


def _element(test: _Test) -> ElementTree.Element:
    element = ElementTree.Element("testcase", classname=printable(test.classname), name=printable(test.name), time="0")
    if test.mark:
        mark = ElementTree.SubElement(element, test.mark, message=printable(test.message))
        mark.text = "\n".join(map(printable, test.lines))
    return element
