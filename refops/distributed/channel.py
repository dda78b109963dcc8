"""Messages and their replies on one communicator.

A rank that waits, to send or to receive, takes in whatever arrives meanwhile. So two ranks can send to each other at
once, whatever the size. It sleeps between looks, because MPI's own waiting spins and starves ranks that share its core.

A rank that ends tells its peers, so that one that waits for it gets an error and not a hang. MPI_Finalize fails if any
message is left unreceived, so a rank that takes no part is told nothing, and the one that ends stays for its peers' own
farewells. It does not stay for ever: they may be waiting for it in a call of the user's, which only its end can abort.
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
_STAY, _LAST_CALL = 3.0, 0.5  # seconds for peers to answer a farewell, and then for answers that are under way
_LOOKS = 10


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
    """The sender waits for a first message, and so is owed a farewell."""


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
        self._deaf: set[int] = set()  # the peers that have this rank's farewell, or would never read it

    def send(self, rank: int, arrays: Arrays, is_tuple: bool, wanted: tuple[bool, ...]) -> Receipt:
        message = Message(next(self._serials), is_tuple, wanted)
        self._receipts[message.serial] = receipt = Receipt(rank)
        self._deliver(rank, message, arrays)
        return receipt

    def receive(self, rank: int) -> tuple[Message, Arrays]:
        # Any other communicator may be freed with the greeting unread.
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

    def take_in(self) -> None:
        """File every parcel that has arrived."""
        while parcel := wire.take(self.comm):
            self._file(*parcel)

    def leave(self) -> bool:
        """Bid farewell to each new peer, and say whether all of them have left too."""
        self._catch_up()
        for rank in self._peers - self._deaf:
            self._notify(rank, Farewell())
            self._deaf.add(rank)
        return self._peers <= self._departed

    def stop_listening(self) -> None:
        for rank in self._peers - self._departed:
            self._notify(rank, Farewell(is_final=True))

    def _catch_up(self) -> None:
        """Before writing to a rank that may be gone. One probe may only start on a message that has long arrived."""
        for _ in range(_LOOKS):
            self.take_in()

    def _notify(self, rank: int, header: Greeting | Farewell) -> None:
        self._peers.add(rank)
        mpi().Request.Waitall(wire.post(self.comm, rank, header, []))

    def _file(self, rank: int, header: Header, arrays: Arrays) -> None:
        self._peers |= {rank} - {self.comm.rank}
        if isinstance(header, Message):
            self._inbox[rank].append((header, arrays))
        elif isinstance(header, Farewell):
            self._departed.add(rank)
            self._deaf |= {rank} if header.is_final else set()
        elif isinstance(header, Reply) and (receipt := self._receipts.get(header.serial)) is not None:
            receipt.declined = header.declines
            receipt.gradients.append(arrays)

    def _deliver(self, rank: int, header: Message | Reply, arrays: Arrays) -> None:
        if rank == self.comm.rank:
            self._file(rank, header, [None if array is None else array.copy() for array in arrays])
            return
        self._peers.add(rank)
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
            if rank == self.comm.rank:
                raise RuntimeError(f"rank {rank} waits for itself, without {lack}")
            if rank in self._departed:
                raise RuntimeError(f"rank {rank} ended without {lack}")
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
    """A call of MPI_Finalize deletes COMM_SELF's attributes first. mpi4py's own call comes too late to run Python."""
    mpi().COMM_SELF.Set_attr(mpi().Comm.Create_keyval(delete_fn=lambda *_: _leave_all()), None)
    atexit.register(_leave_all)


def _leave_all() -> None:
    _stay(_STAY)
    for channel in _channels:
        channel.stop_listening()
    _stay(_LAST_CALL)
    _channels.clear()


def _stay(seconds: float) -> None:
    """Keep only the channels with a peer that has not left by then."""
    deadline = time.monotonic() + seconds
    while _channels and time.monotonic() < deadline:
        _channels[:] = [channel for channel in _open_channels() if not channel.leave()]
        time.sleep(_LONGEST_PAUSE)
