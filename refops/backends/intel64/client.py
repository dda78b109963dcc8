"""Requests to a worker, and handles on the arrays that it holds."""

from __future__ import annotations

import contextlib
import io
import os
import pickle
import threading
import weakref
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import numpy as np

from refops.backends.intel64.process import Process
from refops.backends.intel64.staging import StagingBuffer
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


@dataclass(frozen=True)
class _Job:
    message: bytes
    replies: SimpleQueue[Any] | None = None
    send: np.ndarray | None = None
    receive: np.ndarray | None = None


class Worker:
    """The connection to one worker process. It is never restarted: see `living_worker`.

    A dedicated thread sends every request. Callers and finalizers only put into a reentrant queue, so neither a
    KeyboardInterrupt nor a garbage collection can cut a message in two, and one array at a time is in the staging
    buffer.
    """

    def __init__(self, python: Path) -> None:
        self._owner = os.getpid()
        self._process: Process | None = None
        self._how_it_ended: str | None = None
        self._jobs: SimpleQueue[_Job | int] = SimpleQueue()  # a request, or a key to free
        self._queue_lock = threading.RLock()
        threading.Thread(target=self._serve, args=[python], name="refops-intel64", daemon=True).start()

    @property
    def pid(self) -> int | None:
        return None if self._process is None else self._process.pid

    @property
    def is_dead(self) -> bool:
        return self._how_it_ended is not None or (self._process is not None and self._process.has_exited)

    def evaluate(self, step: Step, *, send: np.ndarray | None = None, receive: np.ndarray | None = None) -> Any:
        """The result of `step`, with a handle in place of each array.

        `send` is copied into the staging buffer before the step, and `receive` is filled from it afterwards.
        """
        if os.getpid() != self._owner:
            raise RuntimeError("an @intel64 array cannot be used after a fork: copy it to the host before forking")
        message = _encode(step, self)
        replies: SimpleQueue[Any] = SimpleQueue()
        with self._queue_lock:
            if self._how_it_ended is not None:
                raise WorkerDied(f"this array was lost when the iDeep worker {self._how_it_ended}")
            self._jobs.put(_Job(message, replies, send, receive))
        outcome = [replies.get()]
        if isinstance(outcome[0], Exception):
            raise outcome.pop()  # in a local it would form a cycle with its traceback, and keep arrays alive
        return outcome[0]

    def adopt(self, key: int, shape: tuple[int, ...]) -> Handle:
        handle = Handle(self, key, shape)
        weakref.finalize(handle, self._jobs.put, key).atexit = False
        return handle

    def release(self) -> None:
        """Make the thread find out that the worker has died, so that it gives up the shared memory."""
        self._jobs.put(_Job(_encode(Step("versions"), self)))

    def _serve(self, python: Path) -> None:
        with contextlib.ExitStack() as stack:
            try:
                staging = stack.enter_context(contextlib.closing(StagingBuffer()))
                self._process = process = Process(python, staging.descriptor)
            except OSError as error:
                self._fail_all(f"could not start: {error}")
                return
            while self._do_next_job(process, staging):
                pass
        self._fail_all(process.close())

    def _do_next_job(self, process: Process, staging: StagingBuffer) -> bool:
        """Returns False if the worker has died, and then leaves the job in the queue for `_fail_all`."""
        job = self._jobs.get()
        if isinstance(job, int):
            job = _Job(_encode(Step("free", job), self))
        try:
            outcome = self._outcome(job, process, staging)
        except Exception:  # whatever broke the exchange, the stream cannot be trusted again
            self._jobs.put(job)
            return False
        if job.replies is not None:
            job.replies.put(outcome)
        return True

    def _outcome(self, job: _Job, process: Process, staging: StagingBuffer) -> Any:
        """The job's result, or the exception for its caller to raise."""
        try:
            if job.send is not None:
                staging.like(job.send)[...] = job.send
            staged = None if job.receive is None else staging.like(job.receive)
        except OSError as error:
            return MemoryError(f"no shared memory for a copy to or from @intel64: {error}")
        result, failure = _Reply(io.BytesIO(process.exchange(job.message)), self).load()
        if failure:
            return RuntimeError(f"the iDeep worker raised an error:\n{failure}")
        if job.receive is not None:
            job.receive[...] = staged
        return result

    def _fail_all(self, ending: str) -> None:
        with self._queue_lock:
            self._how_it_ended = ending
        while not self._jobs.empty():
            if not isinstance(job := self._jobs.get(), int) and job.replies is not None:
                job.replies.put(WorkerDied(f"the iDeep worker {ending}"))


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
        if python in _workers and _workers[python].is_dead:
            _workers.pop(python).release()
        if python not in _workers:
            _workers[python] = Worker(python)
        return _workers[python]


def _forget_workers() -> None:
    global _starting
    _starting = threading.Lock()
    _workers.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_workers)
