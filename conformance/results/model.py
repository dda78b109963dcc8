"""What a run found. `Report` is `report.json`, field for field."""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal, get_args

from conformance.case_ids import TRANSFER_OP
from conformance.options import LARGE_TIMEOUT, Options
from conformance.results.failures import Failure

FORMAT = 2

Verdict = Literal["pass", "fail", "crash", "fallback", "unsupported", "inconclusive", "known"]
Check = Literal["forward", "backward", "double_backward", "raises"]
Needs = Literal["op", "run"]
Kind = Literal["run", "check", "audit"]
KINDS: dict[Kind, str] = {"run": "a run of cases", "check": "a check against a reference", "audit": "an audit"}
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
CHECKS: tuple[Check, ...] = get_args(Check)

_VERDICT = attrgetter("verdict")


def failing_verdicts(strict: bool) -> tuple[Verdict, ...]:
    """Those that fail a run, the worst first."""
    return ("crash", "fail", "inconclusive", "fallback") if strict else ("crash", "fail")


def percent(share: float) -> str:
    """A share below 1 never reads as 100%."""
    return f"{min(100 * share, 99):.2g}%"


@dataclass(frozen=True)
class BackendInfo:
    name: str
    versions: dict[str, str]
    requested: bool = True  # False if it was in the run only because it was available
    missing_ops: tuple[str, ...] = ()  # the built-in ops that it does not define
    unnamed_attributes: dict[str, tuple[str, ...]] = field(default_factory=dict)  # checked only at their defaults
    hints: dict[str, str] = field(default_factory=dict)  # by name, what is nearly an op or a setting


@dataclass(frozen=True)
class ErrorMap:
    """Where a tensor's wrong elements lie, over at most two `axes`: the last runs along each of the `rows`.

    A digit stands for a run of indices on each: 0 if none of its elements is wrong, 9 if all are, and else in eighths.
    """

    tensor: str
    shape: tuple[int, ...]
    wrong: int
    axes: tuple[int, ...]
    rows: tuple[str, ...]


@dataclass(frozen=True)
class Call:
    """Where in an audited model a result's op was called."""

    module: str  # its dotted path. The model itself, and code outside it, have the empty one
    order: int  # among all the calls of the audit
    shapes: tuple[tuple[int, ...], ...]  # of its input tensors
    makes_non_finite: bool = False  # whether it made a NaN or an infinity of finite inputs
    makes_nan: bool = False  # whether it made a NaN of inputs that held none, though perhaps infinities


@dataclass(frozen=True)
class Unjudged:
    """The calls of one op that an audit did not judge, for one reason, even those that have an `unsupported` result."""

    op: str
    reason: str
    count: int
    counts: bool = True  # whether they lower the share that was judged: calls on integers alone do not, for example
    essential: bool = False  # whether the audit cannot pass without them. `op` may then be a module or a pattern


@dataclass(frozen=True)
class Result:
    """One check of one case on one backend. `score` is error over allowed error, or None if that is not finite.

    `reason` is for people. Code that decides anything reads the other fields.
    """

    case: str
    op: str
    dtype: str
    check: Check
    backend: str
    verdict: Verdict
    score: float | None = None
    reason: str | None = None
    precision: str = "fused"
    kernels: tuple[str, ...] = ()
    file: str | None = None  # where the case is written, unless it is built in
    error_map: ErrorMap | None = None  # only if values are wrong
    attempted: bool = True  # False if what the backend declares rules the check out, so that it cannot fail
    empty: bool = False  # whether it ran on an input with no elements
    failure: Failure | None = None  # if the verdict is fail, crash or known
    gradientless: tuple[str, ...] = ()  # the inputs that autograd gave no gradient, which made the check unsupported
    judged: float = 1.0  # the share of the elements that were judged
    same_bits: bool | None = None  # whether a second run gave the same bits; only large cases have one
    excused: bool = False  # whether it is unsupported because the reference itself fails on its data
    rerun: str | None = None  # how to see a failure again, unless `refops run` does that
    call: Call | None = None  # in an audit

    @property
    def symptom(self) -> str:
        return self.failure.symptom if self.failure else ""


@dataclass(frozen=True)
class Pair:
    """How two backends' own kernels compared, over the cases of one op, dtype and check."""

    backends: tuple[str, str]
    op: str
    dtype: str
    check: Check
    compared: int
    bitwise_equal: int
    failed: int
    worst_score: float | None
    failures: tuple[str, ...] = ()  # the ids of the cases

    def plus(self, other: Pair) -> Pair:
        first, second = self.worst_score, other.worst_score
        return dataclasses.replace(
            self,
            compared=self.compared + other.compared,
            bitwise_equal=self.bitwise_equal + other.bitwise_equal,
            failed=self.failed + other.failed,
            worst_score=None if first is None or second is None else max(first, second),
            failures=tuple(sorted(self.failures + other.failures)),
        )


@dataclass(frozen=True)
class Route:
    """The transfers from one device to another."""

    source: str
    target: str
    checked: int
    failed: int
    failures: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return f"transfers/{self.source}->{self.target}"


@dataclass(frozen=True)
class Condition:
    """The values of one size or setting at which a cause shows, and those at which it does not."""

    name: str
    fails: tuple[str, ...]
    passes: tuple[str, ...]
    is_size: bool = False
    meaning: str | None = None


@dataclass(frozen=True)
class Explanation:
    """One cause of failure. `members` are the case and check of each result that it spoils, the example first."""

    backend: str
    op: str
    symptom: str
    members: tuple[tuple[str, Check], ...]
    conditions: tuple[Condition, ...] = ()
    indifferent: tuple[str, ...] = ()  # the settings that make no difference
    exceptions: int | None = None  # how many cases meet the conditions and yet pass, if that is known
    only_in: tuple[str, ...] = ()  # `huge` or `nan`, if it was seen with no other values
    smallest: str | None = None
    file: str | None = None  # of the smallest case
    note: str | None = None  # why there is none
    needs: Needs | None = None  # if it does not show by itself: the earlier cases of its op, or of the whole run


@dataclass(frozen=True)
class Findings:
    """What a part of a run found."""

    results: tuple[Result, ...] = ()
    pairs: tuple[Pair, ...] = ()
    transfers: tuple[Route, ...] = ()
    unjudged: tuple[Unjudged, ...] = ()

    def failed_results(self, strict: bool) -> list[Result]:
        failing = failing_verdicts(strict)
        return [result for result in self.results if result.verdict in failing]

    def has_failure(self, strict: bool) -> bool:
        return (
            not set(failing_verdicts(strict)).isdisjoint(map(_VERDICT, self.results))
            or any(pair.failed for pair in self.pairs)
            or any(route.failed for route in self.transfers)
        )


def combine(parts: Iterable[Findings]) -> Findings:
    """All the parts in one, in an order that does not depend on theirs."""
    parts = list(parts)
    pairs: dict[tuple[object, ...], Pair] = {}
    for pair in (pair for part in parts for pair in part.pairs):
        key = (pair.backends, pair.op, pair.dtype, CHECKS.index(pair.check))
        pairs[key] = pairs[key].plus(pair) if key in pairs else pair
    results = (result for part in parts for result in part.results)
    routes = (route for part in parts for route in part.transfers)
    unjudged: Counter[tuple[str, str, bool, bool]] = Counter()
    for calls in (calls for part in parts for calls in part.unjudged):
        unjudged[calls.op, calls.reason, calls.counts, calls.essential] += calls.count
    return Findings(
        tuple(sorted(results, key=lambda result: (result.case, result.backend, CHECKS.index(result.check)))),
        tuple(pairs[key] for key in sorted(pairs)),
        tuple(sorted(routes, key=lambda route: (route.source, route.target))),
        tuple(Unjudged(op, reason, count, *flags) for (op, reason, *flags), count in sorted(unjudged.items())),
    )


@dataclass(frozen=True)
class Shard:
    """The part of a run that one machine took. A run that is not divided is shard 1 of 1."""

    index: int
    count: int
    selection: str  # a fingerprint of the cases that were divided
    backends: tuple[str, ...]
    complete: bool
    left_out: tuple[str, ...] = ()  # the ids of its entries and routes that pytest deselected, as for `-k`


@dataclass(frozen=True)
class Selection:
    """What a run was asked for by name, as in `Options`. A merged report has all that any of its runs was asked for."""

    cases: tuple[str, ...] = ()
    ops: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    case: tuple[str, ...] = ()


@dataclass(frozen=True)
class Origin:
    """When and how a run was made."""

    date: str  # of its start, in UTC and ISO 8601
    command: tuple[str, ...]
    folder: str  # the name of the working directory, without its path
    version: str  # of refops
    adapters: dict[str, str]  # the SHA-256 of each adapter file
    seconds: dict[str, float] = field(default_factory=dict)  # by entry or route, on all backends together


@dataclass(frozen=True)
class Claim:
    """All that a known issue matches, so that a report can tell whether it is stale with no other file at hand."""

    entry: str  # a fingerprint, the same on every machine
    where: str
    reason: str
    named: tuple[str, ...]  # the backends that it names, present or not
    backends: tuple[str, ...]  # those of the run to which it applies
    checks: tuple[Check, ...]
    cases: tuple[str, ...]


@dataclass(frozen=True, kw_only=True, repr=False)
class Report(Findings):
    """A whole run."""

    format: int = FORMAT
    seed: int
    complete: bool
    suite: str = "quick"
    native: str = "auto"
    strict: bool = False
    timeout: float = float(Options.timeout)
    large_timeout: float = LARGE_TIMEOUT
    sample: float = Options.sample
    in_process: bool = False  # whether kernels ran without workers, by choice or because the platform has none
    selection: Selection = Selection()
    origins: tuple[Origin, ...] = field(default=(), compare=False)  # one for each run that it holds
    backends: tuple[BackendInfo, ...]
    unavailable: dict[str, str] = field(default_factory=dict)  # devices left out of a run over all, and why
    stale: tuple[str, ...] = ()  # known issues whose checks all pass
    missing: tuple[str, ...] = ()  # why a merged report is not complete
    shards: tuple[Shard, ...] = ()
    claims: tuple[Claim, ...] = ()
    explanations: tuple[Explanation, ...] = ()

    @property
    def kind(self) -> Kind:
        """What made it: `check`, `audit`, or else a run of cases."""
        return "check" if self.suite == "check" else "audit" if self.suite == "audit" else "run"

    def counts(self, backend: str | None = None) -> Counter[Verdict]:
        """How many results have each verdict."""
        results = self.results if backend is None else [each for each in self.results if each.backend == backend]
        return Counter(map(_VERDICT, results))

    def left_out(self) -> dict[tuple[str, int, int], set[str]]:
        """By backend, shard count and shard index: what pytest left out of every run of that shard."""
        parts: dict[tuple[str, int, int, str], set[str]] = {}
        for shard in (shard for shard in self.shards if shard.complete):
            for backend in shard.backends:
                key = (backend, shard.count, shard.index, shard.selection)
                parts.setdefault(key, set(shard.left_out)).intersection_update(shard.left_out)
        return {key[:3]: entries for key, entries in parts.items() if entries}

    def idle_backends(self) -> list[str]:
        """The backends that had to check something, yet neither passed nor failed a check."""
        if self._is_one_shard():
            return []
        busy = {b.name for b in self.backends if any(result.backend == b.name for result in self._decided())}
        if not self.results:
            busy = {name for route in self.transfers for name in (route.source, route.target)}
        return [
            backend.name for backend in self.backends if backend.name not in busy and (backend.requested or not busy)
        ]

    def unchecked_ops(self) -> list[str]:
        """The ops that were asked for by name, and of which no backend passed or failed a check."""
        if self._is_one_shard() or not self.selection.ops:
            return []
        checked = {result.op for result in self._decided()} | ({TRANSFER_OP} if self.transfers else set())
        deselected = {entry.partition("/")[0] for entries in self.left_out().values() for entry in entries}
        return sorted(set(self.selection.ops) - checked - (deselected - {result.op for result in self.results}))

    def _is_one_shard(self) -> bool:
        """What one shard lacks may lie in the others."""
        return len(self.shards) == 1 and self.shards[0].count > 1

    def _decided(self) -> Iterator[Result]:
        """The results that show a kernel to be right or wrong. Most callers need only the first."""
        # Arguments are validated before a backend is reached, so refusing bad ones says nothing about its kernels.
        only_raises = all(result.check == "raises" for result in self.results)
        decided = ("pass", "fail", "crash", "known", *(("fallback", "inconclusive") if self.strict else ()))
        choosy, empty = set(), []
        for result in (result for result in self.results if only_raises or result.check != "raises"):
            if result.verdict == "unsupported" and result.attempted:
                choosy.add(result.backend)
            elif result.verdict == "pass" and result.empty:
                empty.append(result)
            elif result.verdict in decided:
                yield result
        # A kernel that wants a multiple of some size takes a size of 0, and may take nothing else.
        yield from (result for result in empty if result.backend not in choosy)

    @property
    def exit_status(self) -> int:
        """0 if nothing failed, 1 if something did or the run is incomplete, 2 if a backend, an op or an essential part
        of an audit went unchecked."""
        if self.complete and (self.idle_backends() or self.unchecked_ops()):
            return 2
        if self.has_failure(self.strict) or self.stale or not self.complete:
            return 1
        return 2 if any(calls.essential for calls in self.unjudged) else 0

    def summary(self) -> str:
        """What the command prints: a table of verdicts, each failure, and what went unchecked."""
        from conformance.reporting.terminal import summary_text

        return summary_text(self)

    def __repr__(self) -> str:
        counts = ", ".join(f"{count} {verdict}" for verdict, count in self.counts().most_common())
        return f"<Report on {', '.join(backend.name for backend in self.backends)}: {counts}>"
