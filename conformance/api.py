"""Running the harness from Python."""

import itertools
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from conformance.adapters.catalog import backend_name
from conformance.candidates.calling import Caller
from conformance.candidates.checking import Pairing, check_pairings
from conformance.candidates.examination import Settings
from conformance.candidates.references import open_reference
from conformance.engine.finish import finish
from conformance.engine.opening import opening
from conformance.engine.recorder import report_of
from conformance.engine.run import Run
from conformance.engine.timeouts import warn_if_untimed
from conformance.options import Options, several
from conformance.results.model import BackendInfo, Report, Selection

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
        cases=tuple(map(str, several(cases))),
        backends=tuple(map(backend_name, several(backends))),
        ops=several(ops),
        dtypes=several(dtypes),
        case=several(case),
        suite=suite,
        seed=seed,
        known=tuple(map(str, several(known))),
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
        first = engine.opening([task.id for task in tasks], ["conformance.run"])
        events = itertools.chain([first], engine.perform(*tasks))
        report = report_of(events, _path(out))
    return finish(report, options, _path(out))


def check(
    kernel: Callable[..., Any],
    reference: str | Callable[..., Any],
    /,
    *examples: Any,
    precision: str | Iterable[str] = "fused",
    exclude: str | Iterable[str] = (),
    mutates: str | int | Iterable[str | int] = (),
    seed: int = 0,
    out: PathLike | None = None,
    inputs: PathLike | None = None,
    attrs: Mapping[str, Any] | None = None,
    **attributes: Any,
) -> Report:
    """Check `kernel(*examples, **attributes)` against a reference, on the examples and on other data of their shapes.

    The reference is an op's name, a formula, a Module or, if the examples are torch tensors, a torch function.
    Gradients are checked if an example requires one. `exclude` names variations of the data, `backward`, `writes`,
    `buffers`, or examples that are to keep their values. `mutates` names the inputs that the kernel may overwrite.
    With `out`, the report is written there, with the inputs of each failure, and `inputs` checks only such a file.
    `attrs` holds attributes that have the name of one of these options.
    """
    if not callable(kernel):
        raise TypeError(f"check takes the kernel itself, and calls it; to check a {type(kernel).__name__}, use judge")
    settings = Settings(several(precision), several(exclude), several(mutates), seed)
    opened = open_reference(reference, examples, {**(attrs or {}), **attributes})
    versions: dict[str, str] = {
        name: str(sys.modules[name].__version__) for name in ("numpy", "torch") if name in sys.modules
    }
    first = opening(
        BackendInfo(getattr(kernel, "__name__", type(kernel).__name__), versions),
        [opened.name],
        ["conformance.check"],
        seed=seed,
        suite="check",
        in_process=True,
        selection=Selection(cases=tuple(map(str, several(inputs)))),
    )

    def rerun(file: Path | None) -> str:
        return f"the same call with inputs={str(file)!r}" if file else "the same call; with out= it saves these inputs"

    pairing = Pairing(opened, Caller(kernel, opened.examples), rerun)
    return check_pairings(first, [pairing], settings, _path(out), _path(inputs))


def _path(name: PathLike | None) -> Path | None:
    return None if name is None else Path(name)
