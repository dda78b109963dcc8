"""An adapter that lives in a worker, and the rules for whom to blame when that dies."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from conformance.adapters.catalog import open_in_process
from conformance.adapters.protocol import Adapter, Observation, Terms, Trial, out_of_memory
from conformance.errors import UsageError
from conformance.isolation.memory import OutOfMemory
from conformance.isolation.worker import CAN_ISOLATE, Worker, WorkerDied
from conformance.options import Options
from conformance.results.failures import Failure

Seen = dict[str, Observation]

# A function that has never returned is given up on when it has died on this many different shapes.
_MOST_CRASHES, _MOST_HANGS = 5, 3
_MOST_BLIND_RESTARTS = 6
# Exceptions that Python itself raises, unlike those of a device's runtime, leave the process in working order.
_HARMLESS = {"ValueError", "TypeError", "LookupError", "AttributeError", "NameError", "ImportError", "AssertionError"}

_opened: list[Adapter] = []  # in the worker


def open_adapter(specifier: str, options: Options) -> Adapter:
    """The backend of that name, in a worker unless the options or the platform rule that out."""
    opener = functools.partial(open_in_process, specifier, options.native)
    if options.in_process or not CAN_ISOLATE:
        return opener()
    return IsolatedAdapter(specifier, opener, options.timeout, options.large_timeout)


@dataclass
class _Record:
    """The crashes and timeouts that one check of one op has had so far."""

    has_returned: bool = False
    crashes: set[object] = field(default_factory=set)  # the shapes
    hangs: set[object] = field(default_factory=set)
    verdict: Observation | None = None  # once it is given up on

    def note(self, trial: Trial, seen: Observation) -> None:
        shapes = tuple(x.shape for x in trial.inputs if x)
        if not seen.crashed:
            self.has_returned |= seen.declined is None and _has_work(trial)
            return
        (self.hangs if seen.failure and seen.failure.kind == "timeout" else self.crashes).add(shapes)
        if not self.has_returned and (len(self.crashes) >= _MOST_CRASHES or len(self.hangs) >= _MOST_HANGS):
            self.verdict = Observation(failure=Failure("given_up", seen=len(self.crashes | self.hangs)))


class IsolatedAdapter:
    """`opener` makes the adapter itself, in each new worker. It is not timed."""

    def __init__(self, name: str, opener: Callable[[], Adapter], timeout: float, large_timeout: float) -> None:
        self.name, self._opener, self._timeout, self._large_timeout = name, opener, timeout, large_timeout
        self._worker = Worker()
        self._records: dict[tuple[str, str], _Record] = defaultdict(_Record)
        self._witness: Trial | None = None  # a trial that ran well, to run again as a test of the worker
        self._blind_restarts = 0
        self._is_fresh = True  # whether the worker has run no case yet
        self.name, self.terms = self._start()

    def close(self) -> None:
        self._worker.close()

    def begin(self, trials: Iterable[Trial]) -> None:
        """Start on the trials that are observed next, so that the oracle can work meanwhile.

        The worker stops at an exception that may have broken it, since it is tested before it gets another trial.
        """
        runnable = itertools.takewhile(lambda t: not any(r.verdict for r in self._records_of(t).values()), trials)
        self._worker.begin(_observe, [(trial,) for trial in runnable], until=_may_have_harmed)

    @property
    def has_answer(self) -> bool:
        """Whether the worker has finished the next of the trials that it began."""
        return self._worker.has_answer

    def observe(self, trial: Trial) -> Seen:
        records = self._records_of(trial)
        alive = tuple(check for check, record in records.items() if record.verdict is None)
        seen = self._observe_fairly(trial if alive == trial.checks else replace(trial, checks=alive)) if alive else {}
        answers = {check: record.verdict or seen[check] for check, record in records.items()}
        for check in alive:
            records[check].note(trial, seen[check])
        return answers

    def _records_of(self, trial: Trial) -> dict[str, _Record]:
        op = " ".join(step.op for step in trial.steps) or trial.op
        return {check: self._records[op, check] for check in trial.checks}

    def _start(self) -> tuple[str, Terms]:
        self._is_fresh = True
        try:
            return self._worker.call(_open, self._opener)
        except WorkerDied as death:
            raise UsageError(f"{self.name} could not be loaded: {death}") from None
        except BaseException:
            self._worker.close()
            raise

    def _observe_fairly(self, trial: Trial) -> Seen:
        """Repeat a crash in a new worker before blaming the case, since an earlier case may have corrupted memory."""
        was_fresh = self._is_fresh or not self._worker.is_running
        seen = self._attempt(trial)
        if self._worker.is_running or all(found.declined for found in seen.values()):
            return seen
        crash = _first_crash(seen.values())
        if was_fresh and (crash is None or len(trial.checks) == 1):
            return seen
        again = self._attempt(trial) if crash is None else self._check_by_check(trial)
        if not self._worker.is_running:
            return again
        if was_fresh:
            return seen
        problem = next(found.failure.message for found in ([crash] if crash else seen.values()) if found.failure)
        remark = f"ran only in a fresh worker, so an earlier case may have done damage; at first: {problem}"
        return {check: replace(found, remark=remark) for check, found in again.items()}

    def _check_by_check(self, trial: Trial) -> Seen:
        """Run each check alone, so that a crash in the backward pass is not reported for the forward pass too."""
        seen: Seen = {}
        for check in trial.checks:
            seen[check] = _first_crash(seen.values()) or self._attempt(replace(trial, checks=(check,)))[check]
        return seen

    def _attempt(self, trial: Trial) -> Seen:
        """Run a trial, and stop the worker if the trial has broken it."""
        if not self._worker.is_running:
            self._start()
        seen = self._ask(trial)
        self._is_fresh = False
        if _may_have_harmed(seen) and (_first_crash(seen.values()) or not self._is_sound()):
            self._worker.close(grace=0)
        elif _has_work(trial) and not trial.large and seen[trial.checks[0]].outputs is not None:
            self._witness = trial
        return seen

    def _ask(self, trial: Trial) -> Seen:
        timeout = self._large_timeout if trial.large else self._timeout
        try:
            return self._worker.call(_observe, trial, timeout=timeout, watched=trial.large)
        except OutOfMemory as error:
            return dict.fromkeys(trial.checks, out_of_memory(str(error)))
        except WorkerDied as death:
            if trial.large and death.failure.subject == "SIGKILL":
                return dict.fromkeys(trial.checks, out_of_memory("killed by SIGKILL, as the system does then"))
            return dict.fromkeys(trial.checks, Observation(failure=death.failure))

    def _is_sound(self) -> bool:
        """Whether a trial that ran well before still does. After an illegal address, every call into CUDA raises."""
        if self._witness is None:
            self._blind_restarts += 1
            return self._blind_restarts > _MOST_BLIND_RESTARTS
        seen = self._ask(replace(self._witness, checks=self._witness.checks[:1]))
        return all(found.outputs is not None for found in seen.values())


def _may_have_harmed(seen: Seen) -> bool:
    return any(each.crashed or (each.error_types and _HARMLESS.isdisjoint(each.error_types)) for each in seen.values())


def _first_crash(observations: Iterable[Observation]) -> Observation | None:
    return next((seen for seen in observations if seen.crashed), None)


def _has_work(trial: Trial) -> bool:
    return all(x.values.size for x in trial.inputs if x)


def _open(opener: Callable[[], Adapter]) -> tuple[str, Terms]:
    _opened.append(opener())
    return _opened[0].name, _opened[0].terms


def _observe(trial: Trial) -> Seen:
    return _opened[0].observe(trial)
