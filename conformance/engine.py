"""The one engine behind the command, the pytest plugin and `conformance.run`."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from conformance.adapters.catalog import backend_name, open_adapter, survey_devices, why_invalid
from conformance.checks.backends import describe, raise_mistakes, why_idle
from conformance.checks.cases import check_case
from conformance.checks.known import load_known
from conformance.checks.transfers import check_route
from conformance.errors import UsageError, unknown
from conformance.options import Options
from conformance.patterns import matches
from conformance.reporting.model import Findings, Report, combine
from conformance.suite.case import Case
from conformance.suite.chain import CHAIN
from conformance.suite.loading import BUILT_IN, Group, case_files, is_built_in, load_groups


@dataclass(frozen=True)
class Task:
    """The unit of scheduling: the selected cases of one entry, or the transfers along one route."""

    id: str
    cases: tuple[Case, ...] = ()
    route: tuple[str, str] | None = None

    @property
    def size(self) -> int:
        return len(self.cases) or 1


class Run:
    """The open backends of a run, and the work that it has been given."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self._groups: dict[Path, list[Group]] = {}
        self._taken: dict[str, str] = {}
        survey = [] if options.backends else survey_devices()
        self._unavailable = {device.name: device.reason for device in survey if device.reason}
        names = [backend_name(name) for name in options.backends] or [d.name for d in survey if not d.reason]
        with contextlib.ExitStack() as stack:
            self._adapters = [
                stack.enter_context(contextlib.closing(open_adapter(name, options))) for name in dict.fromkeys(names)
            ]
            self.backends = tuple(describe(adapter, requested=bool(options.backends)) for adapter in self._adapters)
            self._known = load_known(options.known, {backend.name: backend.versions for backend in self.backends})
            self.close = stack.pop_all().close
        self._devices = [backend.name for backend in self.backends if backend.name.startswith("@")]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def plan(self) -> list[Task]:
        """Every task that the options select."""
        options = self.options
        files = case_files(map(Path, options.cases or [BUILT_IN]))
        ops = sorted({op for file in files for op in self._ops_in(file)})
        for op in options.ops:
            if op not in ops:
                raise UsageError(unknown("op", op, ops))
        tasks = [task for file in files for task in self.tasks_in(file)]
        if not tasks:
            if not options.cases and (reason := why_idle(self.backends)):
                raise UsageError(reason)
            raise UsageError("no case is selected: nothing matches all of the ops, dtypes, ids and suite asked for")
        return tasks

    def tasks_in(self, file: Path) -> list[Task]:
        """The selected tasks of one case file. The transfer routes go with the built-in cases of `copy`."""
        options = self.options
        if options.ops and not set(options.ops) & self._ops_in(file):
            return []
        if is_built_in(file) and file.stem != CHAIN and not self._is_wanted([file.stem]):
            return []
        tasks = []
        for group in self._load(file):
            if group.suite == "quick" or options.suite == "full" or options.case:
                tasks.append(Task(group.id, tuple(case for case in group.cases if self._selects(case))))
        if is_built_in(file) and file.stem == "copy":
            routes = {f"transfers/{a}->{b}": (a, b) for a, b in itertools.product(self._devices, repeat=2)}
            tasks += [Task(name, route=route) for name, route in routes.items() if self._selects_id(name)]
        return [task for task in tasks if task.cases or task.route]

    def perform(self, task: Task) -> Findings:
        if task.route is not None:
            return Findings(transfers=(check_route(*task.route, self.options.seed),))
        return combine(check_case(case, self._adapters, self.options.seed, self._known) for case in task.cases)

    def report(self, parts: Iterable[Findings], *, complete: bool, files: Iterable[Path] = ()) -> Report:
        """The report of what was found. `files` names case files that other processes read for this run."""
        findings, options = combine(parts), self.options
        raise_mistakes(findings.results)

        def every_case() -> Iterator[Case]:
            return (case for file in [*self._groups, *files] for group in self._load(file) for case in group.cases)

        if not options.cases and options.ops:
            files = [*files, *case_files([BUILT_IN])]
        return Report(
            findings.results,
            findings.pairs,
            findings.transfers,
            seed=options.seed,
            complete=complete,
            suite=options.suite,
            native=options.native,
            strict=options.strict,
            backends=self.backends,
            unavailable=self._unavailable,
            stale=self._known.stale(findings.results, every_case),
        )

    def _ops_in(self, file: Path) -> set[str]:
        return {file.stem} if is_built_in(file) else {group.op for group in self._load(file)}

    def _load(self, file: Path) -> list[Group]:
        if (path := file.resolve()) not in self._groups:
            groups = load_groups(file, self._devices)
            for group in groups:
                if self._taken.setdefault(group.id, group.where) != group.where:
                    raise UsageError(
                        f"{group.where}: the id {group.id} is taken by {self._taken[group.id]}; rename one"
                    )
                for case in group.cases:
                    if case.file and not case.raises and (reason := why_invalid(case)):
                        raise UsageError(f"{group.where}: {case.id}: {reason}. If that is the point, add 'raises:'")
            self._groups[path] = groups
        return self._groups[path]

    def _is_wanted(self, ops: list[str]) -> bool:
        """Built-in cases of ops that no backend has are left out, unless they were asked for."""
        asked = self.options.ops or self.options.case
        return bool(asked) or any(all(map(adapter.terms.has, ops)) for adapter in self._adapters)

    def _selects(self, case: Case) -> bool:
        if case.steps and not case.file and not self._is_wanted([step.op for step in case.steps]):
            return False
        return (not self.options.dtypes or case.dtype in self.options.dtypes) and self._selects_id(case.id)

    def _selects_id(self, name: str) -> bool:
        return not self.options.case or any(matches(pattern, name) for pattern in self.options.case)
