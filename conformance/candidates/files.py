"""`refops check`: a candidate file against a problem file, at each point of a sweep of its sizes."""

import ast
import contextlib
import itertools
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from conformance.adapters.arrays import TorchArrays
from conformance.adapters.protocol import FUSED
from conformance.candidates.checking import Pairing, check_pairings
from conformance.candidates.examination import Settings
from conformance.candidates.isolated import CandidateFile, open_worker
from conformance.candidates.references import open_reference
from conformance.candidates.variations import VARIATIONS
from conformance.dtypes import FLOATS, tensor_dtype
from conformance.engine.opening import opening
from conformance.errors import UsageError
from conformance.isolation.worker import CAN_ISOLATE
from conformance.options import CANDIDATE_TIMEOUT
from conformance.pytorch.version import require_torch
from conformance.reporting.quoting import shell_line
from conformance.reporting.rerun import RERUN_FOLDER
from conformance.results.model import BackendInfo, Report, Selection

_MOST_POINTS = 1000


@dataclass(frozen=True)
class Request:
    """What the command was asked for."""

    problem: str
    candidate: str
    assignments: Sequence[str] = ()  # as in `dim=1000,4097`
    dtype: str | None = None
    device: str = "cpu"
    settings: Settings = field(default_factory=Settings)
    timeout: float = CANDIDATE_TIMEOUT
    in_process: bool = False
    inputs: Path | None = None


def check_files(request: Request, command: Sequence[str], out: Path) -> Report:
    points, dtype = _points(request.assignments), _dtype(request.dtype)
    for file in (request.problem, request.candidate):
        if not Path(file).is_file():
            raise UsageError(f"{file}: no such file")
    if not request.timeout > 0:
        raise UsageError(f"the timeout must be above 0 seconds, not {request.timeout}")
    in_process = request.in_process or not CAN_ISOLATE
    with contextlib.closing(open_worker(in_process=in_process)) as worker:
        require_torch("refops check")
        from conformance.candidates.problems import Problem
        from conformance.candidates.sizing import refuse_if_too_big

        version = TorchArrays(request.device).module.__version__
        problems = [Problem(request.problem, sizes, dtype, request.device, request.settings.seed) for sizes in points]
        for problem in problems:
            refuse_if_too_big(problem, lambda sizes: shell_line(set_options(sizes)))
        swept = [name for name in points[0] if len({point[name] for point in points}) > 1]
        suffixes = [f"[{','.join(_assignments({name: p[name] for name in swept}))}]" * bool(swept) for p in points]

        def pairings() -> Iterator[Pairing]:
            for problem, suffix in zip(problems, suffixes, strict=True):
                reference = open_reference(*problem.build(), {})
                reference.name = Path(request.problem).stem
                candidate = CandidateFile(worker, request.candidate, problem, request.timeout)
                yield Pairing(reference, candidate, partial(_rerun, request, problem.sizes), suffix)

        first = opening(
            BackendInfo(request.candidate, {"torch": str(version)}),
            [f"{Path(request.problem).stem}{suffix}" for suffix in suffixes],
            command,
            seed=request.settings.seed,
            suite="check",
            timeout=min(request.timeout, 1e9),
            in_process=in_process,
            selection=Selection(cases=(str(request.inputs),) * bool(request.inputs)),
        )
        return check_pairings(first, pairings(), request.settings, out, request.inputs)


def _dtype(name: str | None) -> str | None:
    try:
        return name and tensor_dtype(name, FLOATS)
    except ValueError as error:
        raise UsageError(str(error)) from None


def _points(assignments: Sequence[str]) -> list[dict[str, Any]]:
    """Every combination of the values."""
    sweeps: dict[str, list[Any]] = {}
    for name, _, text in (map(str.strip, assignment.partition("=")) for assignment in assignments):
        if re.search(r",0\d", text):
            raise UsageError(f"in --set {name}={text}, a comma begins another value of a sweep; write 1000 without one")
        try:
            values = [tuple(x) if isinstance(x, list) else x for x in ast.literal_eval(f"[{text}]")]
        except (SyntaxError, ValueError, TypeError):
            values = []
        numbers = [x for value in values for x in (value if isinstance(value, tuple) and value else [value])]
        if not (name.isidentifier() and values and all(isinstance(x, int | float) and x < math.inf for x in numbers)):
            example = "such as dim=1000, a sweep dim=1000,4097, or a tuple 'shape=(4,32)'"
            raise UsageError(f"--set takes a name and numbers, {example}; not {name}{'=' * bool(text)}{text}")
        if name in sweeps:
            raise UsageError(f"--set names {name} twice; for a sweep, write {name}=4,8")
        sweeps[name] = list(dict.fromkeys(values))
    if (count := math.prod(map(len, sweeps.values()))) > _MOST_POINTS:
        raise UsageError(f"the sweep has {count:,} points, and at most {_MOST_POINTS:,} are allowed")
    return [dict(zip(sweeps, values, strict=True)) for values in itertools.product(*sweeps.values())]


def _assignments(sizes: Mapping[str, Any]) -> list[str]:
    return [f"{name}={size!r}".replace(" ", "") for name, size in sizes.items()]


def set_options(sizes: Mapping[str, Any]) -> list[str]:
    return [word for assignment in _assignments(sizes) for word in ("--set", assignment)]


def _rerun(request: Request, sizes: Mapping[str, Any], inputs: Path | None) -> str:
    settings = request.settings
    files = [f"./{file}" if file.startswith("-") else file for file in (request.problem, request.candidate)]
    options = [
        ("--dtype", request.dtype),
        ("--device", request.device != Request.device and request.device),
        *(("--precision", level) for level in settings.precision if settings.precision != FUSED),
        *(("--exclude", name) for name in settings.exclude if name not in VARIATIONS),
        *(("--mutates", name) for name in settings.mutates),
        ("--seed", settings.seed),
        ("--timeout", request.timeout != CANDIDATE_TIMEOUT and f"{request.timeout:.10g}"),
        ("--inputs", inputs),
        ("--out", RERUN_FOLDER),
    ]
    words = [str(word) for option in options if option[1] for word in option]
    return shell_line(["refops", "check", *files, *set_options(sizes), *words, *["--in-process"] * request.in_process])
