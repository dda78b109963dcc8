"""Sending objects between a worker and its supervisor. A big array goes straight from and into its own memory."""

import os
import pickle
from multiprocessing.connection import Connection
from typing import Any

NEW_CALL = b"\0\n"  # in what a worker prints, this separates each call's words from the last's

_BIG = 1 << 20  # bytes


def send(channel: Connection, item: tuple[Any, ...]) -> None:
    apart: list[memoryview] = []

    def is_small(buffer: pickle.PickleBuffer) -> bool:
        if (memory := buffer.raw()).nbytes >= _BIG:
            apart.append(memory)
        return memory.nbytes < _BIG

    pickled = pickle.dumps(item, 5, buffer_callback=is_small)
    if apart:
        channel.send([memory.nbytes for memory in apart])  # a list, which tells it from an item
    for memory in apart:
        while memory:
            memory = memory[os.write(channel.fileno(), memory[: 1 << 30]) :]
    channel.send_bytes(pickled)


def receive(channel: Connection) -> Any:
    """The tuple that was sent."""
    first = channel.recv()
    if not isinstance(first, list):
        return first
    import numpy as np  # the command starts its workers before it imports NumPy

    buffers = [np.empty(size, np.uint8).data for size in first]
    for memory in buffers:
        while memory:
            if not (count := os.readv(channel.fileno(), [memory[: 1 << 30]])):
                raise EOFError
            memory = memory[count:]
    return pickle.loads(channel.recv_bytes(), buffers=buffers)
