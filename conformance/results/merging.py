"""One report from several: the shards of a run, or runs on machines with different devices."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, replace

from conformance.errors import UsageError
from conformance.results.failures import counted
from conformance.results.model import (
    KINDS,
    BackendInfo,
    Claim,
    Findings,
    Pair,
    Report,
    Result,
    Route,
    Selection,
    Shard,
    combine,
)
from conformance.results.origins import mismatches
from conformance.results.same_cause import fold
from conformance.results.staleness import stale_issues

_BEST_FIRST = ("unsupported", "pass", "fallback", "inconclusive", "known", "fail", "crash")
_MOST_LISTED = 20


def merge(reports: Mapping[str, Report]) -> Report:
    """The whole that the named reports are parts of.

    It is complete if every backend has been through all of every shard, with the same adapter file.
    """
    _refuse_unrelated(reports)
    for setting, what in (("seed", "seeds"), ("native", "native policies")):
        examples = {getattr(report, setting): name for name, report in reports.items()}
        if len(examples) > 1:
            found = ", ".join(f"{name} has {value}" for value, name in examples.items())
            raise UsageError(f"cannot merge reports with different {what}: {found}; run them with one --{setting}")
    report = unite([replace(report, shards=report.shards or (_whole(report),)) for report in reports.values()])
    missing = (*_missing(report.shards), *_narrowed(report), *mismatches(report))
    report = replace(report, complete=not missing, missing=missing)
    return replace(report, stale=stale_issues(report))


def _refuse_unrelated(reports: Mapping[str, Report]) -> None:
    """The ids of a check or an audit name no data, so two of one name would be taken for the same result."""
    kinds = {report.kind: name for name, report in reports.items()}
    if len(kinds) > 1:
        found = ", ".join(f"{name} is {KINDS[kind]}" for kind, name in kinds.items())
        raise UsageError(f"cannot merge reports of different kinds: {found}")
    if "audit" in kinds:
        raise UsageError(f"cannot merge {kinds['audit']}: an audit has no parts; to compare two, use refops diff")
    owners: dict[str, tuple[str, list[Result]]] = {}
    for name, report in reports.items() if "check" in kinds else ():
        for candidate in (backend.name for backend in report.backends):
            results = [result for result in report.results if result.backend == candidate]
            other, earlier = owners.setdefault(candidate, (name, results))
            if earlier != results:
                raise UsageError(
                    f"cannot merge {other} and {name}: both check {candidate}; to compare them, use refops diff"
                )


def unite(reports: Sequence[Report]) -> Report:
    """The reports' findings and backends together. A check that several made counts once, by its worst result."""
    backends = _backends(backend for report in reports for backend in report.backends)
    results: dict[tuple[str, str, str], Result] = {}
    for result in sorted((result for report in reports for result in report.results), key=_badness):
        results[result.case, result.backend, result.check] = result
    routes: dict[tuple[str, str], Route] = {}
    for route in sorted((route for report in reports for route in report.transfers), key=lambda route: route.failed):
        routes[route.source, route.target] = route
    pairs = tuple(_pairs(reports, list(backends)))
    skipped = sorted((calls for report in reports for calls in report.unjudged), key=lambda calls: calls.count)
    unjudged = {(calls.op, calls.reason, calls.counts): calls for calls in skipped}
    findings = combine([Findings(tuple(results.values()), pairs, tuple(routes.values()), tuple(unjudged.values()))])
    origins = {repr(origin): origin for report in reports for origin in report.origins}
    return replace(
        reports[0],
        **vars(findings),
        suite=_suite(reports),
        strict=any(report.strict for report in reports),
        timeout=min(report.timeout for report in reports),
        large_timeout=min(report.large_timeout for report in reports),
        sample=min(report.sample for report in reports),
        in_process=all(report.in_process for report in reports),
        selection=_selection([report.selection for report in reports]),
        origins=tuple(sorted(origins.values(), key=lambda origin: origin.date)),
        backends=tuple(backends.values()),
        unavailable={name: why for r in reports for name, why in r.unavailable.items() if name not in backends},
        shards=tuple(dict.fromkeys(shard for report in reports for shard in report.shards)),
        claims=_claims(claim for report in reports for claim in report.claims),
        explanations=fold(explanation for report in reports for explanation in report.explanations),
    )


def _suite(reports: Sequence[Report]) -> str:
    """`quick` is a part of `full`, and `large` of neither: so there is also `quick+large` and `full+large`."""
    suites = {suite for report in reports for suite in report.suite.split("+")}
    return "+".join(sorted(suites - {"full"} if "quick" in suites else suites, key=lambda suite: suite == "large"))


def _whole(report: Report) -> Shard:
    return Shard(1, 1, "", tuple(backend.name for backend in report.backends), report.complete)


def _selection(selections: Sequence[Selection]) -> Selection:
    fields = zip(*map(astuple, selections), strict=True)
    return Selection(*(tuple(dict.fromkeys(name for names in field for name in names)) for field in fields))


def _badness(result: Result) -> tuple[int, bool, float, float]:
    """Of two passes, one that was judged whole says more than a sampled one."""
    return _BEST_FIRST.index(result.verdict), result.same_bits is False, result.judged, result.score or 0


def _backends(backends: Iterable[BackendInfo]) -> dict[str, BackendInfo]:
    """Where machines differ in a version, all of theirs are listed."""
    united: dict[str, BackendInfo] = {}
    for backend in backends:
        known = united.setdefault(backend.name, backend)
        versions = known.versions | backend.versions
        for name in known.versions.keys() & backend.versions.keys():
            versions[name] = " | ".join(sorted({*known.versions[name].split(" | "), *versions[name].split(" | ")}))
        united[backend.name] = replace(known, versions=versions, requested=known.requested or backend.requested)
    return united


def _pairs(reports: Sequence[Report], order: list[str]) -> Iterator[Pair]:
    """The pairs of all the reports. Comparisons that two reports share count once, and all failures are kept."""
    compared: dict[tuple[object, ...], set[str]] = defaultdict(set)
    failed: dict[tuple[object, ...], set[str]] = defaultdict(set)
    for report in sorted(reports, key=lambda report: -len(report.results)):
        cases: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for result in report.results:
            cases[result.backend, result.op, result.dtype, result.check].add(result.case)
        for pair in report.pairs:
            first, second = sorted(pair.backends, key=order.index)
            subject = (pair.op, pair.dtype, pair.check)
            key, own = (first, second, *subject), cases[first, *subject] & cases[second, *subject]
            repeated = failed[key].intersection(pair.failures)
            failures = tuple(case for case in pair.failures if case not in repeated)
            pair = replace(pair, backends=(first, second), failed=pair.failed - len(repeated), failures=failures)
            yield replace(pair, compared=0, bitwise_equal=0) if own and own <= compared[key] else pair
            compared[key] |= own
            failed[key].update(failures)


def _claims(claims: Iterable[Claim]) -> tuple[Claim, ...]:
    united: dict[str, Claim] = {}
    for claim in claims:
        known = united.setdefault(claim.entry, claim)
        backends, cases = sorted({*known.backends, *claim.backends}), sorted({*known.cases, *claim.cases})
        united[claim.entry] = replace(known, backends=tuple(backends), cases=tuple(cases))
    return tuple(united.values())


def _missing(shards: Sequence[Shard]) -> Iterator[str]:
    """A line for each shard that a backend has not been through."""
    runs: dict[tuple[str, int, str], dict[int, bool]] = defaultdict(dict)
    for shard in sorted(shards, key=lambda shard: shard.complete):
        for backend in shard.backends:
            runs[backend, shard.count, shard.selection][shard.index] = shard.complete
    gaps: dict[tuple[int, int, bool], dict[str, None]] = defaultdict(dict)
    for (backend, count, _), present in runs.items():
        for index in range(1, count + 1):
            if not present.get(index):
                gaps[count, index, index in present][backend] = None
    for (count, index, has_begun), backends in sorted(gaps.items())[:_MOST_LISTED]:
        part = f"shard {index}/{count}" if count > 1 else "the run"
        yield f"{part} {'did not finish' if has_begun else 'is missing'} for {', '.join(backends)}"
    if len(gaps) > _MOST_LISTED:
        yield f"and {len(gaps) - _MOST_LISTED} more shards"
    if gaps and len(runs) > len({backend for backend, _, _ in runs}):
        yield "these shards are not of one run: give each the same N, cases, --op, --dtype, --case and --suite"


def _narrowed(report: Report) -> Iterator[str]:
    """A line for each shard that pytest narrowed. A run that is not divided promises no whole, so it may be narrow."""
    backends: dict[tuple[int, int, int], list[str]] = defaultdict(list)
    for (backend, count, index), entries in report.left_out().items():
        if count > 1:
            backends[count, index, len(entries)].append(backend)
    for (count, index, size), names in sorted(backends.items())[:_MOST_LISTED]:
        yield (
            f"shard {index}/{count} lacks {counted(size, 'item')} that pytest left out for {', '.join(names)}; "
            "narrow shards with --refops-op or --refops-case, not with -k"
        )
