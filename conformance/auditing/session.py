"""An audit from its start to its report."""

import contextlib
import difflib
import fnmatch
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch

from conformance.adapters.protocol import FUSED
from conformance.auditing.ledger import BACKEND, Ledger
from conformance.auditing.places import OPTIMIZER, uncompiled_path
from conformance.auditing.progress import progress_bar
from conformance.auditing.repeats import Repeats
from conformance.auditing.watching import Watcher
from conformance.checks.diagnosis import Levels
from conformance.engine.opening import opening
from conformance.engine.recorder import Recorder
from conformance.errors import UsageError, unknown
from conformance.oracle import LEVELS
from conformance.results.journal import Event, replay
from conformance.results.model import BackendInfo, Findings, Report, Result, Selection, Unjudged

_TASK = "audit"
_NOT_SELECTED = "it selected no call that passed or failed"


@dataclass(frozen=True)
class Settings:
    out: Path | None = None
    only: tuple[str, ...] = ()
    precision: Levels = FUSED
    repeats: int | None = None
    command: Sequence[str] = ("conformance.audit",)
    imports: tuple[str, ...] = ()  # the modules or files that register the kernels

    def __post_init__(self) -> None:
        if strange := [name for name in self.precision if name not in LEVELS]:
            raise UsageError(unknown("precision level", strange[0], LEVELS))
        if strange := [name for name in self.only if not isinstance(name, str)]:
            raise UsageError(f"only takes module paths such as 'layers.0.*', not a {type(strange[0]).__name__}")
        if self.repeats is not None and (type(self.repeats) is not int or self.repeats < 1):
            raise UsageError(f"repeats must be at least 1, or None for no limit, not {self.repeats!r}")


class Audit:
    """A context manager. Once its block has ended, in whatever way, `report` holds what was judged."""

    def __init__(self, model: Any, reference: Any, settings: Settings) -> None:
        for name, given in (("model", model), ("reference", reference)):
            if given is not None and not isinstance(given, torch.nn.Module):
                raise TypeError(f"the {name} must be a torch.nn.Module, not a {type(given).__name__}")
        if model is None and reference is not None:
            raise TypeError("an audit against a reference needs the model too")
        paths = [] if model is None else [uncompiled_path(name) for name, _ in model.named_modules()]
        for pattern in settings.only if paths else ():
            if not pattern.startswith(OPTIMIZER) and not any(_matches(path, pattern) for path in paths):
                outermost = [path for path in paths if path and "." not in path]
                raise UsageError(unknown("module", pattern, difflib.get_close_matches(pattern, paths) or outermost))
        self._model, self._reference, self._settings = model, reference, settings
        self._report: Report | None = None
        self._stack: contextlib.ExitStack | None = None

    @property
    def report(self) -> Report:
        if self._report is None:
            raise UsageError("an audit has its report only after its `with` block has ended")
        return self._report

    def rerun(self, file: str | os.PathLike[str]) -> Result:
        """Judge one module again, on the arguments that an audit against a reference saved in `file`.

        It needs no `with` block, and takes the precision from the file.
        """
        if self._reference is None:
            raise UsageError(
                "rerun needs an audit with reference=; to rerun a saved aten call, use `refops audit FILE`"
            )
        from conformance.auditing.port_rerun import rerun

        return rerun(self._model, self._reference, Path(file))

    def __enter__(self) -> Self:
        if self._stack is not None:
            raise UsageError("an audit can be entered only once; call conformance.audit again")
        with contextlib.ExitStack() as stack:
            emit = stack.enter_context(recording(self._settings, self._keep))
            emit = stack.enter_context(_noting_idle_patterns(self._settings.only, emit))
            stack.enter_context(self._watching(emit))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *details: Any) -> None:
        assert self._stack
        self._stack.__exit__(*details)

    def _keep(self, report: Report) -> None:
        self._report = report

    def _watching(self, emit: Callable[[Findings], None]) -> contextlib.AbstractContextManager[Any]:
        settings = self._settings
        repeats = Repeats(settings.repeats)

        @cache
        def wants(path: str) -> bool:
            return not settings.only or any(_matches(path, pattern) for pattern in settings.only)

        if self._reference is None:
            ledger = Ledger(settings.precision, settings.out, emit, settings.imports)
            needs_inside = not settings.only or wants("")  # any other pattern answers for itself
            return Watcher(self._model, ledger, wants, repeats).watching(needs_inside=needs_inside)
        from conformance.auditing.ports import PortAudit

        return PortAudit(
            self._model,
            self._reference,
            precision=settings.precision,
            wants=wants,
            repeats=repeats,
            out=settings.out,
            emit=emit,
        )


@contextlib.contextmanager
def recording(
    settings: Settings, keep: Callable[[Report], None], selection: Selection | None = None
) -> Iterator[Callable[[Findings], None]]:
    """Gives a function that takes findings. `keep` gets the report, which is incomplete if the block raised."""
    backend = BackendInfo(BACKEND, {"numpy": np.__version__, "torch": str(torch.__version__)})
    selection = selection or Selection(case=settings.only)
    first = opening(backend, [_TASK], settings.command, seed=0, suite="audit", in_process=True, selection=selection)
    recorder, events = settings.out and Recorder(settings.out.absolute()), [first]
    troubles: list[UsageError] = []
    if recorder:
        recorder.record(first)

    def record(event: Event) -> None:
        events.append(event)
        try:
            if recorder:
                recorder.record(event)
        except UsageError as error:  # a full disk must not stop the model
            troubles[:] = [error]

    def emit(findings: Findings) -> None:
        record(Event(first.source, findings=findings))
        show(findings)

    try:
        with progress_bar() as show:
            yield emit
        record(Event(first.source, finished=_TASK))
    except SystemExit as error:
        if not error.code:
            record(Event(first.source, finished=_TASK))
        raise
    finally:
        keep(replay(events))
        if recorder:
            recorder.close(interrupted=True)
    if troubles:
        raise troubles[0]


@contextlib.contextmanager
def _noting_idle_patterns(
    only: Sequence[str], emit: Callable[[Findings], None]
) -> Iterator[Callable[[Findings], None]]:
    """Passes findings on, and in the end reports each pattern under which nothing was decided."""
    idle = set(only)

    def noting(findings: Findings) -> None:
        for result in findings.results:
            if result.call and result.verdict in ("pass", "fail"):
                idle.difference_update([pattern for pattern in idle if _matches(result.call.module, pattern)])
        emit(findings)

    try:
        yield noting
    finally:
        missed = (Unjudged(f"only={pattern!r}", _NOT_SELECTED, 1, counts=False, essential=True) for pattern in idle)
        emit(Findings(unjudged=tuple(missed)))


def _matches(path: str, pattern: str) -> bool:
    """A module comes with all that is inside it, so `layers.0` and `layers.0.*` are the same."""
    stem = pattern.removesuffix(".*")
    return any(fnmatch.fnmatchcase(path, stem + end) for end in ("", ".*", ":*"))
