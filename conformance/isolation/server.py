"""The worker's side: it calls the functions that it is sent, until its supervisor hangs up."""

import faulthandler
import os
import resource
import time
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from conformance.errors import UsageError
from conformance.isolation.channel import NEW_CALL, receive, send


def serve(descriptor: int) -> None:
    os.set_inheritable(descriptor, False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.enable(all_threads=False)
    output = os.dup(1)  # a kernel may close or redirect its own
    with Connection(descriptor) as channel:
        while True:
            try:
                function, calls, until = receive(channel)
            except (EOFError, ConnectionError):
                return
            while calls:
                os.write(output, NEW_CALL)
                start = time.monotonic()
                result, error = _outcome(function, calls.pop(0))  # the arguments may hold gigabytes
                send(channel, (result, error, time.monotonic() - start))
                if error is not None or (until and until(result)):
                    calls.clear()
                del result  # and so may this


def _outcome(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, Exception | None]:
    try:
        return function(*arguments), None
    except UsageError as error:
        return None, error
    except Exception:
        return None, RuntimeError(f"the harness failed in its worker:\n{traceback.format_exc()}")
