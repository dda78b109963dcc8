"""Keeping a run's results on disk as they come."""

import contextlib
import os
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Self

from conformance.engine.last_report import LastReport
from conformance.errors import UsageError
from conformance.reporting.files import prepare_folder, recoverable, write_report
from conformance.results.journal import JOURNAL, Event, encode, replay
from conformance.results.model import Report


class Recorder:
    """Appends events to the folder's journal.

    Unless the process is killed, the report replaces the journal at the end.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.report: Report | None = None  # once it is closed, if the run began
        self._events: list[Event] = []
        self._has_opened = self._has_findings = self._is_closed = False
        self._last = LastReport(folder)
        self._journal: IO[str] | None = None
        self._lock = threading.Lock()  # xdist has a thread for each worker

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        self.close(interrupted=kind is KeyboardInterrupt)

    def record(self, event: Event) -> None:
        with self._lock, self._writing():
            if self._is_closed:
                return
            is_first = self._journal is None
            if self._journal is None:
                prepare_folder(self.folder)
                (self.folder / JOURNAL).unlink(missing_ok=True)
                self._journal = (self.folder / JOURNAL).open("x", buffering=1, encoding="ascii")
            self._events.append(event)
            self._journal.write(encode(event) + "\n")
            if is_first:
                self._last.set_aside()
                write_report(replay(self._events), self.folder)
                self._has_opened = True
            if event.findings is not None and not self._has_findings:
                self._has_findings = True
                self._last.discard(replay(self._events).selection)

    def close(self, *, interrupted: bool) -> None:
        """Write the report, unless the run was refused before it found anything: the last report then returns."""
        with self._lock, self._writing():
            self._is_closed = True
            if self._journal is None or not self._events:
                return
            with self._journal:
                report = replay(self._events)
                if self._has_findings or report.complete or interrupted or not self._has_opened:
                    if not self._has_findings:  # else it is gone, and what lies in `failures/` is this run's
                        self._last.discard(report.selection)
                    with recoverable(self.folder):
                        write_report(report, self.folder)
                    self.report = report
                else:
                    self._last.restore()
                own = os.fstat(self._journal.fileno())
            with contextlib.suppress(FileNotFoundError):
                if os.path.samestat(own, (self.folder / JOURNAL).stat()):  # another run may have taken the folder
                    (self.folder / JOURNAL).unlink()

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UsageError(f"cannot write the report to {self.folder}: {error.strerror}") from None


def report_of(events: Iterable[Event], folder: Path | None) -> Report:
    """The report of a whole run. With a folder, it is written there as the events come."""
    if folder is None:
        return replay(events)
    with Recorder(folder) as recorder:
        for event in events:
            recorder.record(event)
    assert recorder.report is not None
    return recorder.report
