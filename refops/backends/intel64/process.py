"""Starting a worker, and exchanging bytes with it."""

import contextlib
import os
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from refops.backends.intel64.processor import cpu_info, mkl_settings

_SCRIPT = Path(__file__).with_name("worker.py")
_OUTPUT_TAIL = 2000  # bytes of its output that an error shows
_GRACE = 5  # seconds for a worker that has hung up to exit by itself


class Process:
    """A worker process. It is killed when the thread that made this object ends, however that happens."""

    def __init__(self, python: Path, staging: int) -> None:
        """`staging`: the descriptor of the shared memory."""
        self._output = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115  (closed with the process)
        self._channel, theirs = socket.socketpair()
        with theirs:
            self._channel.setblocking(True)
            theirs.setblocking(True)
            self._child = subprocess.Popen(
                [python, "-I", _SCRIPT, str(theirs.fileno()), str(staging), str(os.getpid())],
                stdin=subprocess.DEVNULL,
                stdout=self._output,
                stderr=self._output,
                pass_fds=[theirs.fileno(), staging],
                env=mkl_settings(cpu_info()) | dict(os.environ),
                start_new_session=True,  # out of reach of the terminal's Ctrl-C
            )
        self.pid = self._child.pid

    @property
    def has_exited(self) -> bool:
        return self._child.poll() is not None

    def exchange(self, message: bytes) -> bytearray:
        """The worker's reply. Raises `ConnectionError` if it has hung up."""
        self._channel.sendall(len(message).to_bytes(8, "little") + message, socket.MSG_NOSIGNAL)
        return self._receive(int.from_bytes(self._receive(8), "little"))

    def _receive(self, size: int) -> bytearray:
        data = bytearray(size)
        rest = memoryview(data)
        while rest:
            if not (count := self._channel.recv_into(rest)):
                raise ConnectionError("the worker hung up")
            rest = rest[count:]
        return data

    def close(self) -> str:
        """End the process, and say how it ended and what it printed last."""
        self._channel.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(_GRACE)
        self._child.kill()
        status = self._child.wait()
        with self._output as output:
            output.seek(max(0, output.seek(0, os.SEEK_END) - _OUTPUT_TAIL))
            words = output.read().decode(errors="replace").strip()
        return _describe_exit(status) + (f", after printing:\n{words}" if words else "")


def _describe_exit(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    names = {number.value: number.name for number in signal.Signals}
    return f"was killed by {names.get(-status, f'signal {-status}')}"
