"""What a run left unchecked, in a few lines, so that a pass is not taken for more than it is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from conformance.case import CHAIN
from conformance.reporting.sharing import once_per_report
from conformance.results.model import CHECKS, BackendInfo, Report, Result

_MOST_NAMES = 6


@once_per_report
def coverage_notes(report: Report) -> tuple[str, ...]:
    """For each backend: the ops, dtypes, attributes and directions that went unchecked, and any hints."""
    return tuple(_notes(report))


def _notes(report: Report) -> Iterator[str]:
    for backend in report.backends:
        results = [result for result in report.results if result.backend == backend.name]
        if report.kind != "run":  # it promises no ops, and its tables show what was not judged
            yield from (f"note: {hint}" for hint in backend.hints.values())
            if report.kind == "audit":
                yield from (f"note: {remark}" for remark in _remarks(results))
            else:
                yield from (f"warning: {backend.name}: {warning}" for warning in _warnings(results))
            continue
        if gaps := {what: names for what, names in _gaps(backend, results).items() if names}:
            yield f"unchecked on {backend.name}:"
            yield from (f"  {what + ':':<12}{_listed(names)}" for what, names in gaps.items())
        ops = {result.op for result in results if result.attempted}
        yield from (
            f"hint: {hint}" for name, hint in backend.hints.items() if name.removesuffix("_backward") not in ops
        )
        yield from (f"warning: {backend.name}: {warning}" for warning in _warnings(results))
        telling = {r.op for r in results if r.verdict not in ("unsupported", "known") and r.check != "raises"}
        offered = {r.op for r in results if r.check != "raises"} - {*backend.missing_ops, CHAIN}
        if unproven := sorted(offered - telling):
            yield f"warning: {backend.name}: no check of {_listed(unproven)} passed: each was unsupported or known"


def _warnings(results: Sequence[Result]) -> Iterator[str]:
    """Warnings of missing gradients, which cases without that input would hide, and of passes that came with a
    remark."""
    gradientless = defaultdict(list)
    for result in results:
        if result.check == "backward" and result.gradientless:
            gradientless[result.op, result.gradientless].append(result)
    for alike in gradientless.values():
        yield f"{_first_of(alike)}, so backward did not pass; unless that is intended, the kernel has forgotten it"
    remarks = defaultdict(list)
    for result in results:
        if result.verdict == "pass" and result.reason:
            remarks[result.same_bits is False, result.judged < 1].append(result)
    yield from map(_first_of, remarks.values())


def _remarks(results: Sequence[Result]) -> Iterator[str]:
    """The commonest remarks that came with a pass."""
    remarks = defaultdict(list)
    for result in results:
        if result.verdict == "pass" and result.reason:
            remarks[result.reason].append(result)
    yield from map(_first_of, sorted(remarks.values(), key=len, reverse=True)[:_MOST_NAMES])
    if len(remarks) > _MOST_NAMES:
        yield f"report.html has {len(remarks) - _MOST_NAMES:,} more remarks on calls that passed"


def _first_of(results: Sequence[Result]) -> str:
    first, others = results[0], len({result.case for result in results}) - 1
    return f"{first.case}{f' and {others} more' if others else ''}: {first.reason}"


def _gaps(backend: BackendInfo, results: Sequence[Result]) -> dict[str, list[str]]:
    valid = [result for result in results if result.check != "raises"]
    checked = [result for result in valid if result.verdict != "unsupported"]
    ops = {result.op for result in checked}
    offered = [result for result in valid if result.op in ops]
    attributes = backend.unnamed_attributes
    return {
        "ops": sorted({*backend.missing_ops, *(result.op for result in valid)} - ops),
        "dtypes": _by_op(sorted(_missed("dtype", offered, checked)), ops),
        "attributes": [f"{op}({', '.join(attributes[op])})" for op in sorted(ops & attributes.keys())],
        "directions": _by_op(sorted(_missed("check", offered, checked), key=lambda p: CHECKS.index(p[0])), ops),
    }


def _missed(field: str, offered: Iterable[Result], checked: Iterable[Result]) -> set[tuple[str, str]]:
    key = attrgetter(field, "op")
    return set(map(key, offered)) - set(map(key, checked))


def _by_op(missed: Iterable[tuple[str, str]], ops: set[str]) -> list[str]:
    """Each value, with the ops for which it went unchecked unless that is all of them."""
    grouped = defaultdict(list)
    for value, op in missed:
        grouped[value].append(op)
    return [
        value if len(some) == len(ops) else f"{value} of {some[0] if len(some) == 1 else f'{len(some)} ops'}"
        for value, some in grouped.items()
    ]


def _listed(names: list[str]) -> str:
    rest = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {rest} more" if rest > 0 else "")
