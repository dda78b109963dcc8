"""A supervised process that calls functions, and that never outlives this one."""

import contextlib
import math
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from multiprocessing import connection
from pathlib import Path
from typing import Any, TypeVar

from conformance.isolation import channel
from conformance.isolation.memory import Watch
from conformance.results.failures import Failed, Failure

T = TypeVar("T")

CAN_ISOLATE = os.name == "posix"

# -P keeps the current folder off the path. The supervisor's path comes last, so that it hides none of our imports.
_SERVER = """
import sys
descriptor, root, *path = sys.argv[1:]
del sys.argv[1:]
sys.path[:] = [root, *dict.fromkeys([*sys.path, *path])]
import conformance, refops
del sys.path[0]
from conformance.isolation.server import serve
serve(int(descriptor))
"""
# A worker that spins in C cannot notice that its supervisor is gone, so a process of its own waits for that.
_GUARD = "import os, sys; sys.stdin.read(); os.killpg(int(sys.argv[1]), 9)"

_ROOT = Path(__file__).resolve().parents[2]
_GRACE = 2  # seconds for a worker to exit by itself
_POLL = 0.2  # seconds between looks at a worker, whose channel a child of its own may hold open
_WATCHED_POLL = 0.03  # in which a kernel can touch a few hundred megabytes
_KEPT = 1 << 14  # bytes of what it printed last
_LAST_WORDS = 200  # characters


class WorkerDied(Failed):
    """Its failure is a crash or a timeout."""


class Worker:
    """The process starts on the first call, and again on the first after it has ended."""

    def __init__(self) -> None:
        self._folder = os.getcwd()
        self._process: _Process | None = None
        self._begun: tuple[Any, ...] | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(self) -> None:
        self._process = self._process or _Process(self._folder)

    def begin(self, function: Callable[..., Any], *arguments: Any) -> None:
        """Let a running worker start on the `call` that comes next, which must pass these very objects."""
        if self._process is not None and self._begun is None:
            self._begun = (function, *arguments)
            self._process.send((function, arguments))

    def call(self, function: Callable[..., T], *arguments: Any, timeout: float = math.inf, watched: bool = False) -> T:
        """`function(*arguments)` in the worker. All of them, and the result, must be fit to pickle.

        If it is `watched`, the worker is stopped before it takes more memory than is free, with `OutOfMemory`.
        """
        self.start()
        assert self._process
        begun, self._begun = self._begun, None
        try:
            watch = Watch(self._process.pid) if watched else None
            if begun is None or list(map(id, begun)) != list(map(id, (function, *arguments))):
                if begun is not None:
                    self._process.receive(timeout)  # whoever began that call has given it up
                self._process.send((function, arguments))
            result, error = self._process.receive(timeout, watch)
        except BaseException:
            self.close(grace=0)
            raise
        if error is not None:
            raise error
        return result

    def close(self, grace: float = _GRACE) -> None:
        process, is_busy, self._process, self._begun = self._process, self._begun is not None, None, None
        if process is not None:
            process.end(0 if is_busy else grace)


class _Process:
    def __init__(self, folder: str) -> None:
        self._printed = b""
        self._channel, theirs = connection.Pipe()
        with theirs:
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
        self._watched: list[Any] = [self._channel, self._output]

    def send(self, request: Any) -> None:
        self._printed = b""
        with contextlib.suppress(OSError):  # `receive` tells how it died
            channel.send(self._channel, request)

    def receive(self, timeout: float, watch: Watch | None = None) -> tuple[Any, Exception | None]:
        deadline, poll = time.monotonic() + timeout, _WATCHED_POLL if watch else _POLL
        with contextlib.suppress(EOFError, OSError):
            while self._child.poll() is None:
                ready = connection.wait(self._watched, min(max(deadline - time.monotonic(), 0), poll))
                if self._output in ready:
                    self._read_output()
                if self._channel in ready:
                    return channel.receive(self._channel)
                if watch:
                    watch.check()
                if time.monotonic() > deadline:
                    raise self._death(Failure("timeout", expected=timeout))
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
            self._printed = (self._printed + chunk)[-_KEPT:]
            if not chunk:
                self._watched = [self._channel]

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
