"""Messages and their replies on one communicator.

While a rank waits to send or to receive, it also receives whatever else arrives. So two ranks can send to each other at
once, whatever the size. It sleeps between polls, because MPI's own waiting spins and starves ranks that share its core.

A rank that exits sends its peers a `Farewell`, so that one that waits for it gets an error and does not hang.
MPI_Finalize fails if any message is left unreceived. So only ranks that are known to use the channel get a farewell,
and the exiting rank waits for theirs. That wait has a timeout, because a peer may be blocked on this rank in the user's
own MPI call, which only this rank's exit can abort.
"""

import atexit
import functools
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
_STAY, _FINAL_STAY = 3.0, 0.5  # seconds to wait for farewells; then, for those still in transit
_POLLS = 10  # that it may take to see a message that has long arrived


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
class Greeting:
    """Sent by a rank that waits for its first message, so that it gets a `Farewell` if its peer exits instead."""


@dataclass(frozen=True)
class Farewell:
    """The sender's program has ended."""

    is_final: bool = False  # it no longer waits for an answer


Header = Message | Reply | Greeting | Farewell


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
        self._peers: set[int] = set()  # the other ranks that are known to use this channel
        self._departed: set[int] = set()
        self._notified: set[int] = set()  # the peers that have this rank's farewell, or would never read it

    def send(self, rank: int, arrays: Arrays, is_tuple: bool, wanted: tuple[bool, ...]) -> Receipt:
        message = Message(next(self._serials), is_tuple, wanted)
        self._receipts[message.serial] = receipt = Receipt(rank)
        self._deliver(rank, message, arrays)
        return receipt

    def receive(self, rank: int) -> tuple[Message, Arrays]:
        # Greet only on COMM_WORLD: any other communicator may be freed with the greeting unread.
        if self.comm == mpi().COMM_WORLD and rank not in (self.comm.rank, *self._peers):
            self._catch_up()
            if rank not in self._peers:
                self._notify(rank, Greeting())
        self._wait(lambda: self._inbox[rank], rank, "sending the message that this rank waits for")
        return self._inbox[rank].popleft()

    def reply(self, rank: int, message: Message, gradients: Arrays) -> None:
        self._deliver(rank, Reply(message.serial), gradients)

    def decline(self, rank: int, message: Message) -> None:
        if rank not in self._departed:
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

    def poll(self) -> None:
        """Receive and store everything that has arrived."""
        while arrived := wire.take(self.comm):
            self._store(*arrived)

    def leave(self) -> bool:
        """Send a `Farewell` to each peer that has none yet. Returns whether all peers have sent theirs."""
        self._catch_up()
        for rank in self._peers - self._notified:
            self._notify(rank, Farewell())
            self._notified.add(rank)
        return self._peers <= self._departed

    def stop_listening(self) -> None:
        for rank in self._peers - self._departed:
            self._notify(rank, Farewell(is_final=True))

    def _catch_up(self) -> None:
        """Poll several times before writing to a rank that may have exited: one probe can miss its farewell."""
        for _ in range(_POLLS):
            self.poll()

    def _notify(self, rank: int, header: Greeting | Farewell) -> None:
        self._peers.add(rank)
        mpi().Request.Waitall(wire.post(self.comm, rank, header, []))

    def _store(self, rank: int, header: Header, arrays: Arrays) -> None:
        self._peers |= {rank} - {self.comm.rank}
        if isinstance(header, Message):
            self._inbox[rank].append((header, arrays))
        elif isinstance(header, Farewell):
            self._departed.add(rank)
            self._notified |= {rank} if header.is_final else set()
        elif isinstance(header, Reply) and (receipt := self._receipts.get(header.serial)) is not None:
            receipt.declined = header.declines
            receipt.gradients.append(arrays)

    def _deliver(self, rank: int, header: Message | Reply, arrays: Arrays) -> None:
        if rank == self.comm.rank:
            self._store(rank, header, [None if array is None else array.copy() for array in arrays])
            return
        self._peers.add(rank)
        requests = wire.post(self.comm, rank, header, arrays)
        awaited = "receiving this message" if isinstance(header, Message) else "running backward through its send"
        self._wait(lambda: mpi().Request.Testall(requests), rank, awaited)

    def _wait(self, is_done: Callable[[], object], rank: int, awaited: str, warning: str | None = None) -> None:
        started = time.monotonic()
        while not is_done():
            for channel in _open_channels():
                channel.poll()
            if is_done():
                return
            if rank == self.comm.rank:
                raise RuntimeError(f"rank {rank} waits for itself, without {awaited}")
            if rank in self._departed:
                raise RuntimeError(f"rank {rank} ended without {awaited}")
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
    _leave_when_mpi_ends()
    _channels.append(Channel(comm))
    return _channels[-1]


def _open_channels() -> list[Channel]:
    _channels[:] = [channel for channel in _channels if channel.comm]  # a communicator is false once it is freed
    return _channels


@functools.cache
def _leave_when_mpi_ends() -> None:
    """Hook MPI_Finalize, which deletes COMM_SELF's attributes first, and exit, where mpi4py finalizes too late."""
    mpi().COMM_SELF.Set_attr(mpi().Comm.Create_keyval(delete_fn=lambda *_: _leave_all()), None)
    atexit.register(_leave_all)


def _leave_all() -> None:
    _await_farewells(_STAY)
    for channel in _channels:
        channel.stop_listening()
    _await_farewells(_FINAL_STAY)
    _channels.clear()


def _await_farewells(seconds: float) -> None:
    """Exchange farewells for at most `seconds`, and drop each channel whose peers have all left."""
    deadline = time.monotonic() + seconds
    while _channels and time.monotonic() < deadline:
        _channels[:] = [channel for channel in _open_channels() if not channel.leave()]
        time.sleep(_LONGEST_PAUSE)
