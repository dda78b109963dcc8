"""A supervised process that calls functions, and that never outlives this one."""

import contextlib
import math
import os
import re
import select
import signal
import socket
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

from conformance.isolation import channel
from conformance.isolation.memory import Watch
from conformance.results.failures import Failed, Failure

T = TypeVar("T")

CAN_ISOLATE = os.name == "posix"

# -P keeps the current folder off the path. The supervisor's path comes last, so that it hides none of our imports.
# The harness's modules hold no garbage, so the collector is kept away from them.
_SERVER = """
import gc, sys
gc.disable()
descriptor, root, *path = sys.argv[1:]
del sys.argv[1:]
sys.path[:] = [root, *dict.fromkeys([*sys.path, *path])]
import conformance, refops
del sys.path[0]
import conformance.isolation.adapter
from conformance.isolation.server import serve
gc.freeze()
gc.enable()
serve(int(descriptor))
"""
# A worker that spins in C cannot notice that its supervisor is gone, so a process of its own waits for that.
_GUARD = "import os, sys; sys.stdin.read(); os.killpg(int(sys.argv[1]), 9)"

_ROOT = Path(__file__).resolve().parents[2]
_GRACE = 2  # seconds for a worker to exit by itself
_POLL = 0.2  # seconds between looks at a worker, whose channel a child of its own may hold open
_WATCHED_POLL = 0.03  # in which a kernel can touch a few hundred megabytes
_UNREAD = 1 << 21  # bytes of answers that may wait while the worker goes on, if the system allows so many
_KEPT = 1 << 14  # bytes of what it printed last
_LAST_WORDS = 200  # characters

_spares: list["_Process"] = []


class WorkerDied(Failed):
    """Its failure is a crash or a timeout."""


class Worker:
    """The process starts on the first call, and again on the first after it has ended."""

    def __init__(self) -> None:
        self._folder = os.getcwd()
        self._process: _Process | None = None
        self._begun: deque[tuple[Any, ...]] = deque()  # each call's function and arguments, until it is answered
        self._until: Callable[[Any], bool] | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None

    @property
    def has_answer(self) -> bool:
        """Whether the next `call` that was begun has ended already."""
        return bool(self._begun) and self._process is not None and self._process.has_answer()

    def start(self) -> None:
        self._process = self._process or (_spares.pop() if _spares else _Process(self._folder))

    def begin(
        self, function: Callable[..., T], calls: Sequence[tuple[Any, ...]], until: Callable[[T], bool] | None = None
    ) -> None:
        """Let an idle worker start on the next `call`s, which must pass these very arguments, in this order.

        It goes no further than a call that raises, or whose result `until` accepts.
        """
        if self._process is not None and calls and not self._begun:
            self._send(function, calls, until)

    def call(self, function: Callable[..., T], *arguments: Any, timeout: float = math.inf, watched: bool = False) -> T:
        """`function(*arguments)` in the worker. All of them, and the result, must be fit to pickle.

        If it is `watched`, the worker is stopped before it takes more memory than is free, with `OutOfMemory`.
        """
        self.start()
        assert self._process
        try:
            watch = Watch(self._process.pid) if watched else None
            while self._begun and list(map(id, self._begun[0])) != list(map(id, (function, *arguments))):
                self._receive(timeout, None)  # whoever began that call has given it up
            if not self._begun:
                self._send(function, [arguments], None)
            result, error = self._receive(timeout, watch)
        except BaseException:
            self.close(grace=0)
            raise
        if error is not None:
            raise error
        return result

    def close(self, grace: float = _GRACE) -> None:
        process, is_busy, self._process, self._begun = self._process, bool(self._begun), None, deque()
        if process is not None:
            process.end(0 if is_busy else grace)

    def _send(
        self, function: Callable[..., T], calls: Sequence[tuple[Any, ...]], until: Callable[[T], bool] | None
    ) -> None:
        assert self._process
        self._begun, self._until = deque((function, *arguments) for arguments in calls), until
        self._process.send((function, list(calls), until))

    def _receive(self, timeout: float, watch: Watch | None) -> tuple[Any, Exception | None]:
        assert self._process
        result, error, seconds = self._process.receive(timeout, watch)
        if seconds > timeout:  # it began while this process had other work
            raise WorkerDied(Failure("timeout", expected=timeout))
        self._begun.popleft()
        if error is not None or (self._until and self._until(result)):
            self._begun.clear()
        return result, error


@contextlib.contextmanager
def spare_workers(count: int) -> Iterator[None]:
    """Start processes now for the workers that are made within the block, in this folder and environment."""
    try:
        _spares.extend(_Process(os.getcwd()) for _ in range(count))
        yield
    finally:
        while _spares:
            _spares.pop().end(grace=0)


class _Process:
    def __init__(self, folder: str) -> None:
        self._printed = b""
        ours, theirs = socket.socketpair()
        self._channel = Connection(ours.detach())
        with theirs:
            theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _UNREAD)
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-u", "-c", _SERVER, str(theirs.fileno()), _ROOT, *filter(None, sys.path)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                cwd=folder,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # a group that can be killed whole, out of reach of the terminal's Ctrl-C
            )
        self._guard = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _GUARD, str(self._child.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.pid = self._child.pid
        assert self._child.stdout is not None
        self._output = self._child.stdout
        os.set_blocking(self._output.fileno(), False)
        self._watched = select.poll()
        for stream in (self._channel, self._output):
            self._watched.register(stream, select.POLLIN)

    def send(self, request: Any) -> None:
        with contextlib.suppress(OSError):  # `receive` tells how it died
            channel.send(self._channel, request)

    def has_answer(self, seconds: float = 0) -> bool:
        """Whether the channel can be read, or is closed, within that time."""
        ready = dict(self._watched.poll(1000 * seconds))
        if self._output.fileno() in ready:
            self._read_output()
        return self._channel.fileno() in ready

    def receive(self, timeout: float, watch: Watch | None = None) -> tuple[Any, Exception | None, float]:
        """The next call's result or error, and the seconds that it took."""
        deadline, poll = time.monotonic() + timeout, _WATCHED_POLL if watch else _POLL
        with contextlib.suppress(EOFError, OSError):
            while not self.has_answer(min(max(deadline - time.monotonic(), 0), poll)):
                if self._child.poll() is not None:
                    break
                if watch:
                    watch.check()
                if time.monotonic() > deadline:
                    raise self._death(Failure("timeout", expected=timeout))
            else:
                return channel.receive(self._channel)
            if self.has_answer():  # sent just before it died
                return channel.receive(self._channel)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(_GRACE)
        self._read_output()
        raise self._death(_ending(self._child.returncode))

    def end(self, grace: float) -> None:
        self._channel.close()
        try:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
            with self._child, self._guard:
                self._guard.kill()

    def _read_output(self) -> None:
        with contextlib.suppress(BlockingIOError):
            chunk = os.read(self._output.fileno(), 1 << 20)
            self._printed = (self._printed + chunk).rpartition(channel.NEW_CALL)[2][-_KEPT:]
            if not chunk:
                with contextlib.suppress(KeyError):
                    self._watched.unregister(self._output)

    def _death(self, failure: Failure) -> WorkerDied:
        """Adds where Python was, as `faulthandler` printed it, and the line that was printed before that."""
        words, _, dump = self._printed.decode(errors="replace").partition("Fatal Python error")
        frames = re.findall(r'File "(.+)", line (\d+) in (\S+)', dump)
        own = [frame for frame in frames if frame[0].startswith(os.path.join(os.getcwd(), ""))]
        file, line, function = next(iter([f for f in own if "site-packages" not in f[0]] or frames), ("", "", ""))
        place = f"{function} ({Path(file).name}:{line})" if file else None
        last = words.strip().rpartition("\n")[2][-_LAST_WORDS:]
        return WorkerDied(replace(failure, place=place, detail=last))


def _ending(status: int | None) -> Failure:
    if status is None:
        return Failure("crash", "silence")
    if status >= 0:
        return Failure("crash", "exit", seen=status)
    names = {number.value: number.name for number in signal.Signals}
    return Failure("crash", names.get(-status, f"signal {-status}"))
