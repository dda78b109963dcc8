"""What an earlier run left in the folder that a new run writes to."""

import contextlib
from pathlib import Path

from conformance.errors import UsageError
from conformance.reporting.files import FILES
from conformance.results.model import Selection
from conformance.suite.loading import case_files
from conformance.triage import failures_folder, saved_inputs


class LastReport:
    """It is hidden as the run opens, so that a kill cannot leave its verdict standing as the new run's.

    It returns only if the run turns out to be unable to start.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._hidden: dict[Path, Path] = {}

    def set_aside(self) -> None:
        for path in (self._folder / name for name in FILES if not (self._folder / name).is_dir()):
            hidden = path.with_name(f".{path.name}.last")
            hidden.unlink(missing_ok=True)
            with contextlib.suppress(FileNotFoundError):
                path.replace(hidden)
            self._hidden[path] = hidden

    def restore(self) -> None:
        for path, hidden in self._hidden.items():
            path.unlink(missing_ok=True)
            with contextlib.suppress(FileNotFoundError):
                hidden.replace(path)

    def discard(self, selection: Selection) -> None:
        """Its smallest cases go too, unless the new run selects one of them."""
        for hidden in self._hidden.values():
            hidden.unlink(missing_ok=True)
        named = list(map(Path, selection.cases))
        with contextlib.suppress(UsageError):  # the files may be only where remote workers are
            named = case_files(named)
        failures_folder.clear(failures_folder.within(self._folder), unless_in_use=named)
        saved_inputs.clear(failures_folder.within(self._folder), unless_in_use=map(Path, selection.cases))
