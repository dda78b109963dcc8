"""The record of which kernels ran."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field

from refops.device import Device


@dataclass(eq=False)
class Call:
    """The forward or backward pass of an op that the user called, with the kernels of the ops that it is built from."""

    op: str
    check: str  # "forward", "backward", or "double_backward" for every higher order
    device: Device
    fallback: str | None = None  # why the op was handed to another backend
    kernels: list[str] = field(default_factory=list)

    @property
    def kernel(self) -> str:
        """The kernels that ran, in one string."""
        return " + ".join(self.kernels)

    def derivative(self) -> Call:
        """An empty record for the pass that differentiates this one, which runs where this one ran."""
        return Call(self.op, "backward" if self.check == "forward" else "double_backward", self.device, self.fallback)


_traces: ContextVar[tuple[list[Call], ...]] = ContextVar("traces", default=())
_call: ContextVar[Call | None] = ContextVar("call", default=None)
current_call = _call.get


@contextlib.contextmanager
def trace() -> Iterator[list[Call]]:
    """Collect a `Call` for each op that runs in the block, forward or backward."""
    calls: list[Call] = []
    token = _traces.set((*_traces.get(), calls))
    try:
        yield calls
    finally:
        _traces.reset(token)


@contextlib.contextmanager
def recording(call: Call, *, announce: bool = True) -> Iterator[None]:
    """Record the kernels of a block in `call`, unless an outer call is open. `announce` adds it to the open traces."""
    if _call.get() is not None:
        yield
        return
    if announce:
        for calls in _traces.get():
            calls.append(call)
    token = _call.set(call)
    try:
        yield
    finally:
        _call.reset(token)


def record_kernel(name: str) -> None:
    """Note that a kernel ran."""
    call = _call.get()
    if call is not None and name not in call.kernels:
        call.kernels.append(name)


def record_fallback(reason: str) -> None:
    """Note that the current op is being handed to another backend."""
    call = _call.get()
    if call is not None and call.fallback is None:
        call.fallback = reason
