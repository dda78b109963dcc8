"""The progress bar of an audit. How many calls will come is not known, so it counts them and names the module."""

import contextlib
import sys
from collections import Counter
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from conformance.reporting.quoting import printable
from conformance.results.model import Findings


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[Findings], None]]:
    """It appears with the first result, on a terminal. What the model's code prints there goes above it."""
    console = Console(stderr=True)
    columns = (BarColumn(20), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    is_shown, is_shared = console.is_terminal, bool(sys.stdout and sys.stdout.isatty())
    progress = Progress(*columns, console=console, transient=True, redirect_stdout=is_shared, refresh_per_second=4)
    task, verdicts = progress.add_task("", total=None), Counter[str]()

    def show(findings: Findings) -> None:
        if findings.results and is_shown:
            verdicts.update(result.verdict for result in findings.results)
            counts = f"{verdicts.total():,} calls judged, {verdicts['fail']:,} failed"
            progress.update(task, description=f"{counts}  {printable(findings.results[-1].case)}")
            progress.start()

    try:
        yield show
    finally:
        if progress.live.is_started:
            progress.stop()
