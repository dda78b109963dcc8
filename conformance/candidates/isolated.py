"""A candidate file in a worker, so that a crash or a hang is a verdict."""

import importlib
from typing import TYPE_CHECKING, Any

from conformance.adapters.protocol import Observation
from conformance.candidates.calling import Caller, Rules, Seen, telling_part
from conformance.candidates.examples import Examples, parameter_names
from conformance.candidates.matching import Fingerprint
from conformance.candidates.variations import Sample
from conformance.errors import UsageError
from conformance.isolation.worker import Worker, WorkerDied
from conformance.results.failures import Failure

if TYPE_CHECKING:
    from conformance.candidates.problems import Problem

_callers: list[Caller] = []  # in the worker: that of the candidate which was built last


class _ThisProcess:
    """Stands in for a worker."""

    is_running = True

    def call(self, function: Any, *arguments: Any, timeout: float = 0) -> Any:
        return function(*arguments)

    def close(self) -> None:
        _callers.clear()


def open_worker(*, in_process: bool) -> Any:
    """A worker starts to import torch at once, so that it does so while this process does."""
    if in_process:
        return _ThisProcess()
    worker = Worker()
    worker.start()
    worker.begin(_import_torch, [()])
    return worker


class CandidateFile:
    """It is built on first use, and again after a crash. `timeout` holds for that, and for each call."""

    def __init__(self, worker: Any, file: str, problem: "Problem", timeout: float) -> None:
        self._worker, self._file, self._problem, self._timeout = worker, file, problem, timeout
        self._state: dict[str, Fingerprint] | None = None
        self._failure: Failure | None = None  # why it cannot be built

    def fingerprints(self) -> dict[str, Fingerprint]:
        if self._failure is None and (self._state is None or not self._worker.is_running):
            try:
                self._worker.call(_import_torch)
                self._state = self._worker.call(_build, self._file, self._problem, timeout=self._timeout)
            except WorkerDied as death:
                self._failure = death.failure
            except UsageError as error:
                self._failure = Failure("unbuilt", self._file, detail=telling_part(str(error)))
        return self._state or {}

    def observe(self, sample: Sample, rules: Rules) -> Seen:
        self.fingerprints()
        try:
            if not (failure := self._failure):
                seen: Seen = self._worker.call(_observe, sample, rules, timeout=self._timeout)
                if any("AcceleratorError" in each.error_types for each in seen.values()):
                    self._worker.close()  # after an illegal address, every call into CUDA raises
                return seen
        except WorkerDied as death:
            failure = death.failure
        return {"forward": Observation(failure=failure)}


def _import_torch() -> None:
    importlib.import_module("conformance.candidates.problems")


def _build(file: str, problem: "Problem") -> dict[str, Fingerprint]:
    model, inputs = problem.build(file)
    _callers[:] = [Caller(model, Examples.of(inputs, {}, parameter_names(model)))]
    return _callers[0].fingerprints()


def _observe(sample: Sample, rules: Rules) -> Seen:
    return _callers[0].observe(sample, rules)
