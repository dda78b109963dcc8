"""A progress bar for one check in a user's own program. It appears on a terminal, if the check is slow."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

from conformance.oracle import PROGRESS

_PATIENCE = 2  # seconds


@contextmanager
def progress_if_slow(subject: str) -> Iterator[None]:
    start = time.monotonic()
    with ExitStack() as stack:

        @cache
        def bar() -> tuple[Any, Any]:
            from rich.console import Console
            from rich.progress import Progress

            console = Console(stderr=True)
            progress = stack.enter_context(Progress(console=console, transient=True, disable=not console.is_terminal))
            return progress, progress.add_task(f"judging {subject}")

        def show(done: int, total: int) -> None:
            if time.monotonic() - start > _PATIENCE:
                progress, task = bar()
                progress.update(task, completed=done, total=total)

        stack.callback(PROGRESS.reset, PROGRESS.set(show))
        yield
