"""Upgrading a report of format 1, which holds each failure only as a sentence. No other code reads a message."""

import re
from dataclasses import replace

from conformance.results.failures import IMPRECISE, VALUES, Failure
from conformance.results.model import FORMAT, Report, Result

_MISTAKE = re.compile(r"mistake at (.+?): (.*)", re.DOTALL)
_NO_GRADIENT = re.compile(r"autograd gives no gradient for (.+)")
_NUMBERS = re.compile(r"[(\[][-\d, ]*[)\]]|0x[0-9a-f]+|(?<![A-Za-z_:\d])-?\d+(\.\d+)?(e[-+]?\d+)?")
_PLACE = re.compile(r"(\w+): .* \(at (.+?:\d+)", re.DOTALL)


def upgraded(report: Report) -> Report:
    """The report in today's format, with every field that it had."""
    if report.format != 1:
        return report
    return replace(report, format=FORMAT, results=tuple(map(_upgraded, report.results)))


def _upgraded(result: Result) -> Result:
    reason = result.reason or ""
    if result.verdict not in ("fail", "crash"):
        missing = _NO_GRADIENT.match(reason)
        return replace(result, gradientless=tuple(missing[1].split(" and "))) if missing else result
    if mistake := _MISTAKE.match(reason):
        return replace(result, failure=Failure("mistake", place=mistake[1], detail=mistake[2]))
    return replace(result, failure=Failure("format_1", _symptom(result, reason), detail=reason))


def _symptom(result: Result, reason: str) -> str:
    reason = reason.removeprefix("in the generic body: ")
    if result.verdict == "crash":
        return _NUMBERS.sub("#", reason.partition(" in " if reason.startswith("timed out") else ", after printing")[0])
    if result.error_map is not None or re.match(r"[^\s:]+ = ", reason):
        return IMPRECISE if "; behaves like " in reason else VALUES
    if wrong := re.match(r"[^\s:]+ has (shape|dtype) ", reason):
        return f"wrong {wrong[1]}"
    if raised := _PLACE.match(reason):
        return f"{raised[1]} at {raised[2]}"
    return _NUMBERS.sub("#", reason)[:200]
