"""Requests to a worker, and handles on the arrays that it holds."""

from __future__ import annotations

import io
import os
import pickle
import threading
import weakref
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from refops.backends.intel64.process import Process
from refops.protocol import WorkerDied


@dataclass(frozen=True, eq=False)
class Handle:
    """An array that a worker holds until this object dies."""

    worker: Worker
    key: int
    shape: tuple[int, ...]


class Step:
    """A request to call a function in worker.py's `STEPS`. Its arguments may be arrays and other steps."""

    def __init__(self, name: str, *arguments: Any) -> None:
        self.name, self.arguments = name, arguments


class Worker:
    """The connection to one worker process. It is never restarted: see `living_worker`.

    A dedicated thread sends every request. Callers and finalizers only put into a reentrant queue, so neither a
    KeyboardInterrupt nor a garbage collection can cut a message in two.
    """

    def __init__(self, python: Path) -> None:
        self._owner = os.getpid()
        self._process: Process | None = None
        self._how_it_ended: str | None = None
        self._jobs: SimpleQueue[tuple[bytes, SimpleQueue[Any]] | int] = SimpleQueue()  # a request, or a key to free
        self._queue_lock = threading.RLock()
        threading.Thread(target=self._serve, args=[python], name="refops-intel64", daemon=True).start()

    @property
    def pid(self) -> int | None:
        return None if self._process is None else self._process.pid

    @property
    def is_dead(self) -> bool:
        return self._how_it_ended is not None or (self._process is not None and self._process.has_exited)

    def evaluate(self, step: Step) -> Any:
        """The result of `step`, with a handle in place of each array."""
        if os.getpid() != self._owner:
            raise RuntimeError("an @intel64 array cannot be used after a fork: copy it to the host before forking")
        message = _encode(step, self)
        replies: SimpleQueue[Any] = SimpleQueue()
        with self._queue_lock:
            if self._how_it_ended is not None:
                raise WorkerDied(f"this array was lost when the iDeep worker {self._how_it_ended}")
            self._jobs.put((message, replies))
        outcome = [replies.get()]
        if isinstance(outcome[0], Exception):
            raise outcome.pop()  # in a local it would form a cycle with its traceback, and keep arrays alive
        return outcome[0]

    def adopt(self, key: int, shape: tuple[int, ...]) -> Handle:
        handle = Handle(self, key, shape)
        weakref.finalize(handle, self._jobs.put, key).atexit = False
        return handle

    def _serve(self, python: Path) -> None:
        try:
            self._process = process = Process(python)
        except OSError as error:
            self._fail_all(f"could not start: {error}")
            return
        while self._do_next_job(process):
            pass
        self._fail_all(process.close())

    def _do_next_job(self, process: Process) -> bool:
        """Returns False if the worker has died, and then leaves the job in the queue for `_fail_all`."""
        job = self._jobs.get()
        message, replies = (_encode(Step("free", job), self), None) if isinstance(job, int) else job
        try:
            result, failure = _Reply(io.BytesIO(process.exchange(message)), self).load()
        except Exception:  # whatever broke the exchange, the stream cannot be trusted again
            self._jobs.put(job)
            return False
        if replies is not None:
            replies.put(RuntimeError(f"the iDeep worker raised an error:\n{failure}") if failure else result)
        return True

    def _fail_all(self, ending: str) -> None:
        with self._queue_lock:
            self._how_it_ended = ending
        while not self._jobs.empty():
            if not isinstance(job := self._jobs.get(), int):
                job[1].put(WorkerDied(f"the iDeep worker {ending}"))


def _encode(step: Step, worker: Worker) -> bytes:
    stream = io.BytesIO()
    _Request(stream, worker).dump(step)
    return stream.getvalue()


class _Request(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, worker: Worker) -> None:
        super().__init__(stream, protocol=4)
        self._worker = worker

    def persistent_id(self, thing: Any) -> Any:
        if isinstance(thing, Step):
            return thing.name, thing.arguments
        if (handle := getattr(thing, "handle", None)) is None:  # only an Intel64Array has one
            return None
        if handle.worker is not self._worker:
            raise WorkerDied("this array was lost with an earlier iDeep worker, which died or stayed behind in a fork")
        return handle.key


class _Reply(pickle.Unpickler):
    def __init__(self, stream: io.BytesIO, worker: Worker) -> None:
        super().__init__(stream)
        self._worker = worker

    def persistent_load(self, reference: Any) -> Handle:
        return self._worker.adopt(*reference)


_workers: dict[Path, Worker] = {}
_starting = threading.Lock()


def living_worker(python: Path) -> Worker:
    """This process's worker on the interpreter `python`: a new one if there is none, or it has died."""
    with _starting:
        if python not in _workers or _workers[python].is_dead:
            _workers[python] = Worker(python)
        return _workers[python]


def _forget_workers() -> None:
    global _starting
    _starting = threading.Lock()
    _workers.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_workers)
