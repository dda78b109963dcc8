"""Running the harness from Python."""

import itertools
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from conformance.adapters.catalog import backend_name
from conformance.engine.finish import finish
from conformance.engine.recorder import Recorder
from conformance.engine.run import Run
from conformance.engine.timeouts import warn_if_untimed
from conformance.options import Options
from conformance.results.journal import replay
from conformance.results.model import Report

PathLike = str | os.PathLike[str]


def run(
    cases: PathLike | Iterable[PathLike] = (),
    *,
    backends: Any = (),
    ops: str | Iterable[str] = (),
    dtypes: str | Iterable[str] = (),
    case: str | Iterable[str] = (),
    suite: str = "quick",
    seed: int = 0,
    known: PathLike | Iterable[PathLike] = (),
    native: str = "auto",
    strict: bool = False,
    timeout: float = Options.timeout,
    in_process: bool = False,
    shard: str = Options.shard,
    out: PathLike | None = None,
    sample: float = Options.sample,
) -> Report:
    """Check backends against the cases, as `refops run` does, and return the report.

    Each plural argument takes one item or several. The report is written only if `out` names a folder. A run that
    cannot be made as asked raises `UsageError`; what failed is in the report, and in its `exit_status`.
    """
    options = Options(
        cases=tuple(map(str, _several(cases))),
        backends=tuple(map(backend_name, _several(backends))),
        ops=_several(ops),
        dtypes=_several(dtypes),
        case=_several(case),
        suite=suite,
        seed=seed,
        known=tuple(map(str, _several(known))),
        native=native,
        strict=strict,
        timeout=timeout,
        in_process=in_process,
        shard=shard,
        sample=sample,
    )
    warn_if_untimed(options)
    with Run(options) as engine:
        tasks = engine.plan()
        opening = engine.opening([task.id for task in tasks], ["conformance.run"])
        events = itertools.chain([opening], engine.perform(*tasks))
        if out is None:
            report = replay(events)
        else:
            with Recorder(Path(out)) as recorder:
                for event in events:
                    recorder.record(event)
            assert recorder.report is not None
            report = recorder.report
    return finish(report, options, None if out is None else Path(out))


def _several(items: Any) -> tuple[Any, ...]:
    if items is None:
        return ()
    return tuple(items) if isinstance(items, Iterable) and not isinstance(items, str) else (items,)
