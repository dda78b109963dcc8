"""Checking many cases, so that the backends' workers and the oracle do not wait for each other.

Small cases go in batches: the workers run one batch while this process judges the last and prepares the next. Doing one
kind of work on many cases in a row also keeps its code in the processor's caches. A backend gets its calls in the order
of the cases, whatever the batches are.
"""

import gc
import itertools
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from conformance.adapters.protocol import Adapter, Observation
from conformance.case import Case
from conformance.checks.cases import CaseCheck, Excuse, unchecked
from conformance.errors import UsageError
from conformance.isolation.adapter import IsolatedAdapter
from conformance.results.model import Findings

Timed = tuple[Findings, float]  # of one case, and the seconds that it took

_MOST_CASES = 32  # in a batch
_MOST_ELEMENTS = 2**20  # that the oracle holds for a batch, beyond those of its last case


@dataclass
class _Pending:
    """A case between its preparation and its verdict."""

    check: CaseCheck
    seconds: float  # spent on it so far
    seen: list[dict[str, Observation]] = field(default_factory=list)

    @property
    def is_answered(self) -> bool:
        return all(isinstance(adapter, IsolatedAdapter) and adapter.has_answer for adapter in self.check.trials)

    def observe(self) -> None:
        start = time.monotonic()
        self.seen = self.check.observe()
        self.seconds += time.monotonic() - start

    def judge(self, excuse: Excuse) -> Timed:
        start = time.monotonic()
        return self.check.judge(self.seen, excuse), self.seconds + time.monotonic() - start


_Batch = deque[_Pending]


def check_case(
    case: Case, adapters: Sequence[Adapter], seed: int, excuse: Excuse = lambda result, _: result
) -> Findings:
    ((findings, _),) = check_cases([case], adapters, seed, excuse)
    return findings


def check_cases(
    cases: Iterable[Case], adapters: Sequence[Adapter], seed: int, excuse: Excuse, sample: float = 1
) -> Iterator[Timed]:
    """The findings of each case, in order. A large case has the memory to itself."""
    prepare = partial(CaseCheck, adapters=adapters, seed=seed, sample=sample)
    for large, alike in itertools.groupby(cases, key=lambda case: case.large):
        if not large:
            yield from _overlapping(_batches(alike, prepare), adapters, excuse)
            continue
        for case in alike:
            start = time.monotonic()
            yield _check_large(case, prepare, adapters, excuse), time.monotonic() - start
            gc.collect()  # the next case needs the room of any array that an exception's traceback holds


def _check_large(
    case: Case, prepare: Callable[[Case], CaseCheck], adapters: Sequence[Adapter], excuse: Excuse
) -> Findings:
    try:
        check = prepare(case)
        return check.judge(check.observe(), excuse)
    except MemoryError as error:
        return unchecked(case, adapters, f"the harness ran out of memory: {error}")


def _batches(cases: Iterable[Case], prepare: Callable[[Case], CaseCheck]) -> Iterator[_Batch]:
    """The first are short, so that the workers start early. A case that cannot be prepared raises after its batch."""
    batch: _Batch = deque()
    length, elements = 1, 0
    for case in cases:
        start = time.monotonic()
        try:
            check = prepare(case)
        except UsageError:
            yield batch
            raise
        batch.append(_Pending(check, time.monotonic() - start))
        elements += check.elements
        if len(batch) == length or elements > _MOST_ELEMENTS:
            yield batch
            batch, length, elements = deque(), min(2 * length, _MOST_CASES), 0
    yield batch


def _overlapping(batches: Iterator[_Batch], adapters: Sequence[Adapter], excuse: Excuse) -> Iterator[Timed]:
    """Each batch is prepared while the one before it runs."""
    running: _Batch = deque()
    while True:
        try:
            following = next(batches)
        except StopIteration:
            break
        except UsageError:
            yield from _finish(running, deque(), adapters, excuse)
            raise
        yield from _finish(running, following, adapters, excuse)
        running = following
    yield from _finish(running, deque(), adapters, excuse)


def _finish(running: _Batch, following: _Batch, adapters: Sequence[Adapter], excuse: Excuse) -> Iterator[Timed]:
    """Collect the answers to one batch, start the workers on the next, and judge the answers.

    While an answer is not there yet, it judges earlier ones. That also records them before a case that hangs.
    """
    observed: _Batch = deque()
    while running:
        if observed and not running[0].is_answered:
            yield observed.popleft().judge(excuse)
        else:
            running[0].observe()
            observed.append(running.popleft())
    for adapter in adapters:
        if isinstance(adapter, IsolatedAdapter):
            adapter.begin(trial for each in following for trial in each.check.trials.get(adapter, ()))
    while observed:
        yield observed.popleft().judge(excuse)
