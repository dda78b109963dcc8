"""A run's verdict in a few words. Every rendering takes them from here."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from conformance.reporting.provenance import narrowing
from conformance.reporting.quoting import printable
from conformance.reporting.sharing import once_per_report
from conformance.results.failures import counted
from conformance.results.model import CHECKS, Report, percent

Tone = Literal["pass", "fail", "inconclusive", "known", "unsupported"]  # the verdict whose colour a headline takes

_MOST_NAMED = 3
_GIVEN = re.compile(r"/given(\[[^/]*\])?$")  # ends the id of a check's own examples, at any point of a sweep


@dataclass(frozen=True)
class Headline:
    word: str
    tone: Tone
    remarks: tuple[str, ...]  # what the counts of verdicts do not say


def headline(report: Report, quote: Callable[[str], str] = printable) -> Headline:
    """`quote` makes a name that a user chose safe to show."""
    return Headline(*_outcome(report), (*_inconclusive_remark(report, quote), *_remarks(report, quote)))


@once_per_report
def _outcome(report: Report) -> tuple[str, Tone]:
    if report.has_failure(report.strict) or report.stale or (status := report.exit_status) == 1:
        return "FAILED", "fail"
    if status:
        return "UNCHECKED", "fail"
    if _has_passed(report):
        is_partial = _mostly_inconclusive(report) or _inconclusive_on_examples(report)
        return ("PARTLY INCONCLUSIVE", "inconclusive") if is_partial else ("PASSED", "pass")
    return ("ONLY KNOWN FAILURES", "known") if report.counts()["known"] else ("NOTHING CHECKED", "unsupported")


def _has_passed(report: Report) -> bool:
    """Beside known failures, it does not count to have refused bad arguments or to have returned an empty array."""
    passes = (result for result in report.results if result.verdict == "pass")
    if report.counts()["known"]:
        passes = (result for result in passes if result.check != "raises" and not result.empty)
    return any(passes) or any(route.checked for route in report.transfers)


@once_per_report
def _mostly_inconclusive(report: Report) -> list[tuple[str, str, str]]:
    """Each op, dtype and backend with more inconclusive checks than decided ones.

    Only checks of the backend's own values count: not those of bad arguments, empty arrays or a fallback.
    """
    lead: Counter[tuple[str, str, str]] = Counter()
    for result in report.results:
        if result.verdict not in ("unsupported", "fallback") and result.check != "raises" and not result.empty:
            lead[result.op, result.dtype, result.backend] += 1 if result.verdict == "inconclusive" else -1
    return sorted(+lead)


def _inconclusive_on_examples(report: Report) -> list[str]:
    """In a check against a reference: the directions that were inconclusive on the user's own examples."""
    doubts = (result for result in report.results if result.verdict == "inconclusive" and _GIVEN.search(result.case))
    return sorted({result.check for result in doubts}, key=CHECKS.index) if report.kind == "check" else []


def _inconclusive_remark(report: Report, quote: Callable[[str], str]) -> Iterator[str]:
    """A failed audit has none: the modules around a wrong one are inconclusive because of it."""
    if checks := _inconclusive_on_examples(report):
        yield f"the given examples were inconclusive ({' and '.join(checks)})"
    names = [
        f"{quote(op)} in {quote(dtype)}" + f" on {quote(backend)}" * (len(report.backends) > 1)
        for op, dtype, backend in _mostly_inconclusive(report)
    ]
    if names and not (report.kind == "audit" and report.has_failure(report.strict)):
        rest = f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
        yield f"most checks were inconclusive for {', '.join(names[:_MOST_NAMED])}{rest}"


def _remarks(report: Report, quote: Callable[[str], str]) -> Iterator[str]:
    counts = report.counts()
    if report.strict and (doubts := [verdict for verdict in ("fallback", "inconclusive") if counts[verdict]]):
        yield f"--strict fails {' and '.join(doubts)} checks"
    if (failed := sum(pair.failed for pair in report.pairs)) and not counts["fail"]:  # a wrong backend also disagrees
        yield f"{counted(failed, 'pair comparison')} failed"
    if failed := sum(route.failed for route in report.transfers):
        yield f"{counted(failed, 'transfer check')} failed"
    elif report.transfers and not counts["pass"]:
        yield f"{counted(sum(route.checked for route in report.transfers), 'transfer check')} passed"
    if excused := sum(result.excused for result in report.results):
        verb = "is" if excused == 1 else "are"
        yield f"{excused:,} of the unsupported {verb} excused, since the reference itself fails there"
    if report.kind == "audit":
        yield _share_judged(report, quote)
    elif report.kind == "check" and counts["pass"] and all(result.check == "forward" for result in report.results):
        yield "gradients were not checked (they are if an input has requires_grad)"
    if _outcome(report)[1] in ("known", "unsupported"):
        yield f"no check passed{', empty arrays and invalid arguments aside' * bool(counts['pass'])}"
    if len(report.shards) == 1 and report.shards[0].count > 1:
        yield f"this is shard {report.shards[0].index} of {report.shards[0].count}"
    if narrowed := narrowing(report):
        yield narrowed


def _share_judged(report: Report, quote: Callable[[str], str]) -> str:
    judged = sum(result.verdict != "unsupported" for result in report.results)
    calls = judged + sum(each.count for each in report.unjudged if each.counts)
    within = f" in {', '.join(map(quote, report.selection.case))}" * bool(report.selection.case)
    if not calls:
        return f"there was no call to judge{within}"
    share = "100%" if judged == calls else percent(judged / calls)
    return f"judged {judged:,} of {counted(calls, 'call')}{within} ({share})"
