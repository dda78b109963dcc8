"""The process that holds @intel64's arrays and calls ideep4py. Runs on Python 3.7, with only NumPy and ideep4py.

A request is a pickle whose persistent ids are evaluated as it loads: an int is the key of a held array, and
`(name, arguments)` applies one of `STEPS`. In a reply, each array is stored in `held` and sent as `(key, shape)`.
A held array's values never change, so that keys and views can share memory. The values of an upload or
a download are not in the messages, but in the staging buffer, which is memory shared with the parent.
"""

import ctypes
import functools
import io
import itertools
import mmap
import os
import pickle
import platform
import signal
import socket
import sys
import traceback
from typing import Any, Callable, Dict, Optional, Sequence, Tuple

import ideep4py
import numpy as np

Shape = Tuple[int, ...]

PR_SET_PDEATHSIG = 1
STEPS: Dict[str, Callable[..., Any]] = {}


class StagingBuffer:
    """This side of the shared memory. The parent makes it large enough before each request."""

    descriptor = -1
    memory: Any = bytearray()

    def view(self, shape: Shape, dtype: Any) -> np.ndarray:
        size = os.fstat(self.descriptor).st_size
        if size > len(self.memory):
            self.memory = mmap.mmap(self.descriptor, size)
        return np.ndarray(shape, dtype, self.memory)


staging = StagingBuffer()
held: Dict[int, Any] = {}
keys = itertools.count()


def step(function: Callable[..., Any]) -> Callable[..., Any]:
    STEPS[function.__name__] = function
    return function


def from_numpy(x: np.ndarray) -> Any:
    """A copy of `x`: an mdarray in plain layout, or a NumPy array for a dtype or shape on which iDeep would abort."""
    if not (x.dtype == np.float32 and x.size and x.ndim in (1, 2, 4)):
        return x.copy()
    result = ideep4py.array(np.require(x, requirements=["C", "W"]))
    vars(result)["is_plain"] = True  # iDeep does not tell an array's layout
    return result


def to_numpy(x: Any) -> np.ndarray:
    """Reading a blocked mdarray reorders it in place, which undoes its layout and scrambles its views: read a copy."""
    if isinstance(x, np.ndarray) or "is_plain" in vars(x):
        return np.asarray(x)
    copy = ideep4py.array(np.empty(x.shape, np.float32))
    copy.set(x)
    return np.asarray(copy)


@step
def upload(shape: Shape, dtype: str) -> Any:
    return from_numpy(staging.view(shape, dtype))


@step
def download(x: Any) -> None:
    values = to_numpy(x)
    staging.view(values.shape, values.dtype)[...] = values


@step
def duplicate(x: Any) -> Any:
    return x


@step
def overwrite(key: int, x: Any) -> None:
    held[key] = x


@step
def free(key: int) -> None:
    del held[key]


@step
def count_held() -> int:
    return len(held)


@step
def versions() -> Dict[str, str]:
    return {"ideep4py": ideep4py.__version__, "python": platform.python_version()}


@step
def holds_lowest(x: Any) -> bool:
    """Whether `x` contains -FLT_MAX, which max pooling returns for a window that has no maximum."""
    return bool((to_numpy(x) == np.finfo(np.float32).min).any())


@step
def plain(x: Any, shape: Shape) -> Any:
    return from_numpy(to_numpy(x).reshape(shape))


@step
def transpose(x: Any, axes: Shape) -> np.ndarray:
    return to_numpy(x).transpose(axes)


@step
def broadcast(x: Any, shape: Shape) -> Any:
    return from_numpy(np.broadcast_to(to_numpy(x), shape))


@step
def row(x: Any, index: int) -> Any:
    return from_numpy(to_numpy(x)[index])


@step
def select(mask: np.ndarray, value: float) -> Any:
    return from_numpy(np.where(mask, np.float32(value), np.float32(0)))


@step
def zeros(shape: Shape) -> Any:
    return from_numpy(np.zeros(shape, np.float32))


@step
def vector(kind: str, items: Sequence[Any]) -> Any:
    result = lookup(kind)()
    for item in items:
        result.push_back(item)
    return result


@step
def lookup(name: str) -> Any:
    return functools.reduce(getattr, name.split("."), ideep4py)


@step
def parameters(name: str, *arguments: Any) -> Any:
    return lookup(name)(*arguments)


@step
def kernel(name: str, *arguments: Any) -> Any:
    result = lookup(name)(*arguments)
    outputs = result if isinstance(result, tuple) else (result,)
    if not all(isinstance(y, ideep4py.mdarray) for y in outputs):
        raise TypeError(f"ideep4py.{name} handed its work to NumPy")
    return result


class Request(pickle.Unpickler):
    def persistent_load(self, reference: Any) -> Any:
        if isinstance(reference, int):
            return held[reference]
        name, arguments = reference
        return STEPS[name](*arguments)


class Reply(pickle.Pickler):
    def persistent_id(self, thing: Any) -> Optional[Tuple[int, Shape]]:
        if not isinstance(thing, (np.ndarray, ideep4py.mdarray)):
            return None
        key = next(keys)
        held[key] = thing
        return key, thing.shape


def answer(request: bytes) -> bytes:
    """A pickle of the result and None, or of None and a traceback."""
    try:
        outcome: Tuple[Any, Optional[str]] = (Request(io.BytesIO(request)).load(), None)
    except Exception:
        outcome = None, traceback.format_exc()
    reply = io.BytesIO()
    Reply(reply, protocol=4).dump(outcome)
    return reply.getvalue()


def serve(descriptor: int, staging_descriptor: int, parent: int) -> None:
    """Answer messages, each an 8-byte length and a pickle, for as long as the parent lives."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        return
    staging.descriptor = staging_descriptor
    channel = socket.socket(fileno=descriptor)
    stream = channel.makefile("rb")
    for length in iter(lambda: stream.read(8), b""):
        reply = answer(stream.read(int.from_bytes(length, "little")))
        channel.sendall(len(reply).to_bytes(8, "little") + reply)


if __name__ == "__main__":
    serve(*map(int, sys.argv[1:]))
