"""The worker's side: it calls the functions that it is sent, until its supervisor hangs up."""

import faulthandler
import os
import resource
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from conformance.errors import UsageError
from conformance.isolation.channel import receive, send


def serve(descriptor: int) -> None:
    os.set_inheritable(descriptor, False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.enable(all_threads=False)
    with Connection(descriptor) as channel:
        while True:
            try:
                function, calls, until = receive(channel)
            except (EOFError, ConnectionError):
                return
            while calls and _answer(channel, function, calls, until):
                pass
            del calls


def _answer(
    channel: Connection, function: Callable[..., Any], calls: list[tuple[Any, ...]], until: Callable[[Any], bool] | None
) -> bool:
    """Make the first of `calls`, and tell whether to go on. Its arguments may hold gigabytes, so they go at once."""
    try:
        result = function(*calls.pop(0))
    except UsageError as error:
        send(channel, (None, error))
    except Exception:
        send(channel, (None, RuntimeError(f"the harness failed in its worker:\n{traceback.format_exc()}")))
    else:
        send(channel, (result, None))
        return not (until and until(result))
    return False
