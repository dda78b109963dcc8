"""What `refops run` adds to the engine: a progress bar, several processes, and a report even after Ctrl-C."""

import contextlib
import gc
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeRemainingColumn

from conformance.engine.finish import finish
from conformance.engine.recorder import Recorder
from conformance.engine.run import Run
from conformance.engine.timeouts import warn_if_untimed
from conformance.options import Options
from conformance.oracle import PROGRESS
from conformance.results.journal import Event
from conformance.results.model import Report

_SLOW = 0.5  # seconds


def run_cases(options: Options, workers: int, out: Path, command: Sequence[str]) -> Report:
    """The report, which is also written to `out`."""
    recorder = Recorder(out)
    warn_if_untimed(options)
    with contextlib.suppress(KeyboardInterrupt), Run(options) as engine, recorder:
        printed = _perform(engine, workers, recorder, command)
        if printed:
            click.echo(printed, err=True)
    if recorder.report is None:
        raise click.Abort
    with contextlib.suppress(KeyboardInterrupt):
        return finish(recorder.report, options, out)
    return recorder.report


def _perform(engine: Run, workers: int, recorder: Recorder, command: Sequence[str]) -> str | None:
    """If workers left tasks undone, returns what they printed."""
    tasks = engine.plan()
    gc.freeze()  # the cases live as long as the process, so no collection need visit them again
    undone = {task.id for task in tasks}
    recorder.record(engine.opening([task.id for task in tasks], command))
    with _progress_bar(hidden=engine.options.in_process) as progress, _showing_blocks(progress):
        bar = progress.add_task("checking", total=len(tasks))

        def record(event: Event) -> None:
            recorder.record(event)
            if event.finished is not None:
                undone.discard(event.finished)
                progress.advance(bar)

        if workers and tasks:
            from conformance.plugin.workers import distribute  # importing pytest takes longer than checking an op

            printed = distribute(engine.options, workers, record)
            return printed if undone else None
        for event in engine.perform(*tasks):
            record(event)
    return None


def _progress_bar(*, hidden: bool) -> Progress:
    """It would draw over a debugger's prompt."""
    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    disable = hidden or not console.is_terminal
    return Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=disable)


@contextlib.contextmanager
def _showing_blocks(progress: Progress) -> Iterator[None]:
    """A second bar, for as long as the oracle is slow on the blocks of one big tensor."""
    bar: TaskID | None = None
    start: float | None = None

    def show(done: int, total: int) -> None:
        nonlocal bar, start
        start = start or time.monotonic()
        if bar is None and time.monotonic() - start > _SLOW:
            bar = progress.add_task("  blocks", total=total)
        if bar is not None:
            progress.update(bar, completed=done, total=total)
            if done == total:
                progress.remove_task(bar)
        if done == total:
            bar = start = None

    token = PROGRESS.set(show)
    try:
        yield
    finally:
        PROGRESS.reset(token)
