"""The worker's side: it calls the functions that it is sent, until its supervisor hangs up."""

import faulthandler
import os
import resource
import traceback
from multiprocessing.connection import Connection

from conformance.errors import UsageError
from conformance.isolation.channel import receive, send


def serve(descriptor: int) -> None:
    os.set_inheritable(descriptor, False)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.enable(all_threads=False)
    with Connection(descriptor) as channel:
        while True:
            try:
                function, arguments = receive(channel)
            except (EOFError, ConnectionError):
                return
            reply: tuple[object, Exception | None]
            try:
                reply = function(*arguments), None
            except UsageError as error:
                reply = None, error
            except Exception:
                reply = None, RuntimeError(f"the harness failed in its worker:\n{traceback.format_exc()}")
            del arguments  # they may hold gigabytes, and so may the reply
            send(channel, reply)
            del reply
