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
    check: CaseCheck
    seconds: float
    seen: list[dict[str, Observation]] = field(default_factory=list)

    def observe(self) -> None:
        start = time.monotonic()
        self.seen = self.check.observe()
        self.seconds += time.monotonic() - start

    def judge(self, excuse: Excuse) -> Timed:
        start = time.monotonic()
        return self.check.judge(self.seen, excuse), self.seconds + time.monotonic() - start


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


def _batches(cases: Iterable[Case], prepare: Callable[[Case], CaseCheck]) -> Iterator[deque[_Pending] | UsageError]:
    """The first batches are short, so that the workers start early. A case that cannot be prepared ends them."""
    batch: deque[_Pending] = deque()
    length, elements = 1, 0
    for case in cases:
        start = time.monotonic()
        try:
            batch.append(_Pending(prepare(case), time.monotonic() - start))
        except UsageError as error:
            yield from (batch, error)
            return
        elements += batch[-1].check.elements
        if len(batch) == length or elements > _MOST_ELEMENTS:
            yield batch
            batch, length, elements = deque(), min(2 * length, _MOST_CASES), 0
    yield batch


def _overlapping(
    batches: Iterable[deque[_Pending] | UsageError], adapters: Sequence[Adapter], excuse: Excuse
) -> Iterator[Timed]:
    isolated = [adapter for adapter in adapters if isinstance(adapter, IsolatedAdapter)]
    running: deque[_Pending] = deque()
    observed: deque[_Pending] = deque()
    for following in itertools.chain(batches, [deque()]):
        while running:
            # Judging rather than waiting also records the earlier cases before one that hangs.
            if observed and not all(isinstance(a, IsolatedAdapter) and a.has_answer for a in running[0].check.trials):
                yield observed.popleft().judge(excuse)
            else:
                running[0].observe()
                observed.append(running.popleft())
        running = deque() if isinstance(following, UsageError) else following
        for adapter in isolated:
            adapter.begin(trial for each in running for trial in each.check.trials.get(adapter, ()))
        while observed:
            yield observed.popleft().judge(excuse)
        if isinstance(following, UsageError):
            raise following
