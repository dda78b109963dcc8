"""Writing a smallest case to its file, and seeing that file fail."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from conformance.case import Case
from conformance.errors import UsageError
from conformance.results.model import Explanation
from conformance.suite.document import read_document
from conformance.suite.loading import is_built_in, load_groups
from conformance.triage import failures_folder
from conformance.triage.case_writer import case_text, outline, with_literal_data
from conformance.triage.probing import Bench
from conformance.triage.sizes import elements

_READABLE, _MOST_LITERAL = 256, 40_000  # elements


def save(explanation: Explanation, case: Case, directory: Path, bench: Bench) -> Explanation:
    """The explanation with its file, or with the reason why it has none."""
    try:
        if explanation.note:  # a large case that was not shrunk: under its own id it has the same data, so it fails
            return replace(explanation, file=str(_written(case, directory, keeps_id=True)))
        for form, keeps_id in _forms(case, bench.seed):
            path = _written(form, directory, keeps_id=keeps_id)
            if _fails_again(path, explanation, bench):
                return replace(explanation, smallest=outline(case), file=str(path))
            path.unlink()
    except OSError as error:
        return replace(explanation, note=f"cannot write to {directory}: {error.strerror}")
    # Then the experiments did not measure what they seemed to.
    note = "its smallest case did not fail in a new process, so it may depend on earlier calls or on chance"
    return replace(explanation, conditions=(), indifferent=(), exceptions=None, note=note, needs="run")


def _forms(case: Case, seed: int) -> Iterator[tuple[Case, bool]]:
    """The ways to write a case, and whether each keeps its id.

    Under a new id a regime draws other data, which may pass. So literal data are tried too or, if too many, the old id.
    """
    if elements(case) > _READABLE:
        yield case, False
    yield (with_literal_data(case, seed), False) if elements(case) <= _MOST_LITERAL else (case, True)


def _written(case: Case, directory: Path, *, keeps_id: bool) -> Path:
    path = failures_folder.free_path(directory, case.op)
    name = case.id.removeprefix(f"{case.op}/") if keeps_id else failures_folder.case_name(path)
    failures_folder.create(path, case_text(case, name, _formula(case, directory), _make(case, directory)))
    return path


def _fails_again(path: Path, explanation: Explanation, bench: Bench) -> bool:
    try:
        result = bench.result(load_groups(path)[0].cases[0])
    except UsageError:
        return False
    return result is not None and result.verdict in ("fail", "crash") and result.symptom == explanation.symptom


def _make(case: Case, directory: Path) -> str | None:
    """The case's maker, as a file in `directory` names it. A built-in one is found by its name alone."""
    if not case.maker:
        return None
    file = case.maker.file
    return (
        f"{file.name if is_built_in(file) else os.path.relpath(file.resolve(), directory.resolve())}:{case.maker.name}"
    )


def _formula(case: Case, directory: Path) -> str | None:
    """A user's formula, as a file in `directory` names it."""
    formula = read_document(Path(case.file)).data.get("formula") if case.file else None
    if not formula or not case.file:
        return None
    return os.path.relpath(Path(case.file).parent.resolve() / formula, directory.resolve())
