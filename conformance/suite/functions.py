"""The Python functions that a case file names as `FILE.py:FUNCTION`: its formula, and those that make inputs."""

import runpy
from collections.abc import Callable
from pathlib import Path
from typing import Any

from conformance.case import Maker
from conformance.errors import UsageError, raised_in, unknown
from conformance.specs import Spec, spec

BUILT_IN = Path(__file__).resolve().parent.parent / "cases"

Error = Callable[[str], UsageError]  # makes an error that gives the line of the reference


class Functions:
    """Finds the functions of one case file. Each Python file is run once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[Path, dict[str, Any]] = {}

    def formula(self, reference: str, op: str, error: Error) -> Spec:
        file, name = _split(reference)
        if not (path := self._folder / file).is_file():
            raise error(f"no file {path}; a formula is FILE.py or FILE.py:FUNCTION, beside this file")
        formula = self._find(path, name or op, error)
        return formula if isinstance(formula, Spec) else spec(formula)

    def maker(self, reference: str, error: Error) -> Maker:
        """A file that is not beside the case file may be a built-in one, so that a saved failure runs anywhere."""
        file, name = _split(reference)
        if not name:
            raise error(f"make is FILE.py:FUNCTION, not {reference[:80]!r}")
        path = self._folder / file
        if not _is_file(path) and not _is_file(path := BUILT_IN / file):
            raise error(f"no file {self._folder / file}; make is FILE.py:FUNCTION, beside this file")
        try:
            return Maker.of(path, name, self._find(path, name, error))
        except TypeError as problem:
            raise error(str(problem)) from None

    def _find(self, path: Path, name: str, error: Error) -> Any:
        if path not in self._files:
            try:
                namespace = runpy.run_path(str(path))
            except Exception as problem:
                raise UsageError(raised_in(path, problem)) from None
            self._files[path] = {k: v for k, v in namespace.items() if callable(v) or isinstance(v, Spec)}
        if name not in self._files[path]:
            raise error(unknown("function", name, self._files[path], f" in {path}"))
        return self._files[path][name]


def _split(reference: str) -> tuple[str, str | None]:
    file, suffix, name = reference.rpartition(".py:")
    return (f"{file}.py", name) if suffix else (reference, None)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # such as a name that is too long
        return False
