"""Messages and their replies on one communicator.

A rank that waits, to send or to receive, takes in whatever arrives meanwhile. So two ranks can send to each other at
once, whatever the size. It sleeps between looks, because MPI's own waiting spins and starves ranks that share its core.
"""

import atexit
import itertools
import time
import warnings
import weakref
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from refops.distributed import wire
from refops.distributed.job import mpi
from refops.distributed.wire import Arrays

_LEAST_PAUSE, _LONGEST_PAUSE = 1e-5, 1e-3  # seconds
_PATIENCE = 60.0  # seconds of waiting for a reply before a warning


@dataclass(frozen=True)
class Message:
    serial: int  # among those that its sender has sent on the channel
    is_tuple: bool
    wanted: tuple[bool, ...]  # which of its arrays take a gradient


@dataclass(frozen=True)
class Reply:
    serial: int  # of the message
    declines: bool = False  # the receiver records no graph, so no gradient will ever come


@dataclass(frozen=True)
class Farewell:
    """The sender's program has ended."""


@dataclass(eq=False)
class Receipt:
    """Collects the replies to one message, for as long as the graph that wants them lives."""

    rank: int
    gradients: deque[Arrays] = field(default_factory=deque)
    declined: bool = False


class Channel:
    def __init__(self, comm: Any) -> None:
        self.comm = comm
        self._serials = itertools.count()
        self._inbox: dict[int, deque[tuple[Message, Arrays]]] = defaultdict(deque)
        self._receipts: weakref.WeakValueDictionary[int, Receipt] = weakref.WeakValueDictionary()
        self._departed: set[int] = set()

    def send(self, rank: int, arrays: Arrays, is_tuple: bool, wanted: tuple[bool, ...]) -> Receipt:
        message = Message(next(self._serials), is_tuple, wanted)
        self._receipts[message.serial] = receipt = Receipt(rank)
        self._deliver(rank, message, arrays)
        return receipt

    def receive(self, rank: int) -> tuple[Message, Arrays]:
        self._wait(lambda: self._inbox[rank], rank, "sending the message that this rank waits for")
        return self._inbox[rank].popleft()

    def reply(self, rank: int, message: Message, gradients: Arrays) -> None:
        self._deliver(rank, Reply(message.serial), gradients)

    def decline(self, rank: int, message: Message) -> None:
        self._deliver(rank, Reply(message.serial, declines=True), [])

    def await_reply(self, receipt: Receipt) -> Arrays | None:
        """The gradients for a message, or None if its receiver declined to send any."""
        advice = "its backward() must reach all that it received, so tie what it does not use to its loss"
        self._wait(
            lambda: receipt.gradients or receipt.declined,
            receipt.rank,
            f"returning a gradient; {advice}",
            warning=f"rank {self.comm.rank} is still waiting for a gradient from rank {receipt.rank}; {advice}",
        )
        return None if receipt.declined else receipt.gradients.popleft()

    def take_in(self) -> None:
        """File every parcel that has arrived."""
        while parcel := wire.take(self.comm):
            self._file(*parcel)

    def leave(self) -> None:
        """Tell the other ranks, so that any that waits for this one gets an error and not a hang."""
        self.take_in()
        for rank in set(range(self.comm.size)) - self._departed - {self.comm.rank}:
            mpi().Request.Waitall(wire.post(self.comm, rank, Farewell(), []))

    def _file(self, rank: int, header: Message | Reply | Farewell, arrays: Arrays) -> None:
        if isinstance(header, Message):
            self._inbox[rank].append((header, arrays))
        elif isinstance(header, Farewell):
            self._departed.add(rank)
        elif (receipt := self._receipts.get(header.serial)) is not None:
            receipt.declined = header.declines
            receipt.gradients.append(arrays)

    def _deliver(self, rank: int, header: Message | Reply, arrays: Arrays) -> None:
        if rank == self.comm.rank:
            self._file(rank, header, [None if array is None else array.copy() for array in arrays])
            return
        requests = wire.post(self.comm, rank, header, arrays)
        lack = "receiving this message" if isinstance(header, Message) else "running backward through its send"
        self._wait(lambda: mpi().Request.Testall(requests), rank, lack)

    def _wait(self, is_done: Callable[[], object], rank: int, lack: str, warning: str | None = None) -> None:
        started = time.monotonic()
        while not is_done():
            for channel in _open_channels():
                channel.take_in()
            if is_done():
                return
            if rank in self._departed:
                raise RuntimeError(f"rank {rank} ended without {lack}")
            if rank == self.comm.rank:
                raise RuntimeError(f"rank {rank} waits for itself, without {lack}")
            waited = time.monotonic() - started
            if warning and waited > _PATIENCE:
                warnings.warn(warning, RuntimeWarning, stacklevel=2)
                warning = None
            time.sleep(min(_LEAST_PAUSE + waited / 10, _LONGEST_PAUSE))


_channels: list[Channel] = []


def channel_on(comm: Any) -> Channel:
    """The channel of a communicator, by default that of all ranks."""
    comm = mpi().COMM_WORLD if comm is None else comm
    if not isinstance(comm, mpi().Intracomm) or not comm:
        raise TypeError(f"comm must be an mpi4py intracommunicator that this rank belongs to, not {comm!r}")
    for channel in _open_channels():
        if channel.comm == comm:
            return channel
    _channels.append(Channel(comm))
    return _channels[-1]


def _open_channels() -> list[Channel]:
    _channels[:] = [channel for channel in _channels if channel.comm]  # a communicator is false once it is freed
    return _channels


@atexit.register
def _leave_all() -> None:
    if _channels and not mpi().Is_finalized():
        for channel in _open_channels():
            channel.leave()
