"""The one engine behind the command, the pytest plugin and `conformance.run`."""

import contextlib
import itertools
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from conformance.adapters.catalog import backend_name, survey_devices
from conformance.adapters.devices import why_invalid
from conformance.case import CHAIN, OTHER, Case
from conformance.case_ids import TRANSFER_OP, matches, may_match, spells_out
from conformance.checks.backends import describe, why_idle
from conformance.checks.cases import why_pointless
from conformance.checks.pipeline import Timed, check_cases
from conformance.checks.transfers.isolated import RouteChecker
from conformance.errors import UsageError, unknown
from conformance.isolation.adapter import open_adapter
from conformance.isolation.worker import CAN_ISOLATE
from conformance.options import Options
from conformance.results.journal import Event
from conformance.results.model import Findings, Report, Selection, Shard
from conformance.results.origins import adapter_hashes, origin_here
from conformance.sharding import fingerprint, parse_shard, shard_of
from conformance.specs import SPECS
from conformance.suite.limits import why_too_large
from conformance.suite.loading import BUILT_IN, Group, case_files, is_built_in, load_groups
from conformance.triage.failures_folder import is_ours
from conformance.triage.known import load_known

_LONGEST = 1e9  # seconds; a report holds this for a timeout of inf, which JSON lacks


@dataclass(frozen=True)
class Task:
    """The unit of scheduling: the selected cases of one entry, or the transfers along one route."""

    id: str
    cases: tuple[Case, ...] = ()
    route: tuple[str, str] | None = None


class Run:
    """The open backends of a run, and the work that it has been given."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self._groups: dict[Path, list[Group]] = {}
        self._taken: dict[str, str] = {}
        self._source = uuid.uuid4().hex[:12]
        self._shard = parse_shard(options.shard)
        self._selected: set[str] = set()  # in any shard, by the ids that every machine has
        self._offered: set[str] = set()  # the ids of this shard's tasks
        self._other_suites: set[str] = set()  # of the entries that only the choice of suite has left out
        self._devices: list[str] = []
        # Opening a backend can take seconds, so a bad file is refused first. Chains are read again, for their devices.
        for file in case_files(map(Path, options.cases)):
            if CHAIN in {group.op for group in self._load(file)}:
                del self._groups[file.resolve()]
        self._ops: set[str] = set()  # of the files read so far
        self._matched: set[str] = set()  # the patterns that have selected something
        survey = [] if options.backends else survey_devices()
        self._unavailable = {device.name: device.reason for device in survey if device.reason}
        names = [backend_name(name) for name in options.backends] or [d.name for d in survey if not d.reason]
        self._hashes = adapter_hashes(names)
        with contextlib.ExitStack() as stack:
            self._adapters = [
                stack.enter_context(contextlib.closing(open_adapter(name, options))) for name in dict.fromkeys(names)
            ]
            self.backends = tuple(describe(adapter, requested=bool(options.backends)) for adapter in self._adapters)
            self._known = load_known(options.known, {backend.name: backend.versions for backend in self.backends})
            self._routes = stack.enter_context(contextlib.closing(RouteChecker(options)))
            self.close = stack.pop_all().close
        self._devices = [backend.name for backend in self.backends if backend.name.startswith("@")]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def has_selection(self) -> bool:
        """Whether the files read so far hold anything that the options select, for this shard or another."""
        return bool(self._selected)

    def plan(self) -> list[Task]:
        """Every task that the options select."""
        files = case_files(map(Path, self.options.cases or [BUILT_IN]))
        tasks = [task for file in files for task in self.tasks_in(file)]
        self.check_selection()
        return tasks

    def check_selection(self) -> None:
        """Raise unless the files read so far hold each op and pattern that was asked for."""
        options = self.options
        for op in options.ops:
            if op not in self._ops:
                absent = f"the case files have no op {op!r}; they have {', '.join(sorted(self._ops)) or 'none'}"
                raise UsageError(absent if op in (*SPECS, CHAIN) else unknown("op", op, sorted(self._ops)))
        if not self.has_selection:
            if not options.cases and (reason := why_idle(self.backends)):
                raise UsageError(reason)
            hint = ""
            if options.suite == "large" and self._other_suites:
                hint = "; --suite large runs only the entries that say 'suite: large'"
            elif "large" in self._other_suites:
                hint = "; the entries that say 'suite: large' run only with --suite large"
            raise UsageError(
                f"no case is selected: nothing matches all of the ops, dtypes, ids and suite asked for{hint}"
            )
        if unmatched := [pattern for pattern in options.case if pattern not in self._matched]:
            raise UsageError(f"no selected case has the id {unmatched[0]!r}")

    def tasks_in(self, file: Path) -> list[Task]:
        """The selected tasks of one case file. The transfer routes go with the built-in cases of `copy`."""
        options = self.options
        self._ops |= self._ops_in(file)
        if options.ops and not set(options.ops) & self._ops_in(file):
            return []
        if is_built_in(file) and file.stem != CHAIN and not self._is_wanted([file.stem]):
            return []
        tasks = []
        for group in self._load(file):
            if self._takes(group) or (group.suite == "large" and not options.case and is_ours(file)):
                tasks.append(Task(group.id, tuple(case for case in group.cases if self._selects(case))))
            elif not options.case or any(may_match(pattern, group.id) for pattern in options.case):
                self._other_suites.add(group.suite)
        if is_built_in(file) and file.stem == TRANSFER_OP and options.suite != "large":
            routes = {f"transfers/{a}->{b}": (a, b) for a, b in itertools.product(self._devices, repeat=2)}
            tasks += [Task(name, route=route) for name, route in routes.items() if self._selects_id(name)]
        self._selected.update(task.id if OTHER in case.point else case.id for task in tasks for case in task.cases)
        self._selected.update("transfers" for task in tasks if task.route)
        shares = (replace(task, cases=tuple(c for c in task.cases if self._is_mine(c.id))) for task in tasks)
        tasks = [task for task in shares if task.cases or (task.route and self._is_mine(task.id))]
        self._offered.update(task.id for task in tasks)
        return tasks

    def opening(self, planned: Sequence[str], command: Sequence[str]) -> Event:
        """The first event of a run that has read its case files, and is to perform the tasks with these ids."""
        options = self.options
        self._known.check_ops({*SPECS, CHAIN, *(group.op for groups in self._groups.values() for group in groups)})
        names = tuple(backend.name for backend in self.backends)
        left_out = tuple(sorted(self._offered.difference(planned)))
        report = Report(
            seed=options.seed,
            complete=False,
            suite=options.suite,
            native=options.native,
            strict=options.strict,
            timeout=min(options.timeout, _LONGEST),
            large_timeout=min(options.large_timeout, _LONGEST),
            sample=options.sample,
            in_process=options.in_process or not CAN_ISOLATE,
            selection=Selection(options.cases, options.ops, options.dtypes, options.case),
            origins=(origin_here(command, self._hashes),),
            backends=self.backends,
            unavailable=self._unavailable,
            shards=(Shard(*self._shard, fingerprint(self._selected), names, complete=False, left_out=left_out),),
            claims=self._known.claims(
                self._all_groups,
                runs_full=options.suite == "full" or bool(options.case),
                runs_large=options.suite == "large",
            ),
        )
        return Event(self._source, opening=report, planned=tuple(planned))

    def perform(self, *tasks: Task) -> Iterator[Event]:
        """An event for each case as it is checked, since one task can take hours."""
        cases = (case for task in tasks for case in task.cases)
        found = check_cases(cases, self._adapters, self.options.seed, self._known.applied, self.options.sample)
        for task in tasks:
            total = 0.0
            parts = [self._route(*task.route)] if task.route else itertools.islice(found, len(task.cases))
            for findings, seconds in parts:
                total += seconds
                yield Event(self._source, findings=findings)
            yield Event(self._source, finished=task.id, seconds=round(total, 3))

    def _route(self, source: str, target: str) -> Timed:
        start = time.monotonic()
        return Findings(transfers=(self._routes.check(source, target),)), time.monotonic() - start

    def _all_groups(self, is_wanted: Callable[[str], bool]) -> Iterator[Group]:
        """The groups of the wanted ops, selected or not. A run of any built-in file counts all such files."""
        files = list(self._groups)
        if folder := next((file.parent for file in files if is_built_in(file)), None):
            stems = [op for op in (*SPECS, CHAIN) if op == CHAIN or self._is_defined([op])]
            files += [file for file in case_files([folder]) if file.stem in stems and file not in self._groups]
        for file in files:
            if any(map(is_wanted, self._ops_in(file))):
                yield from (group for group in self._load(file) if is_wanted(group.op))

    def _takes(self, group: Group) -> bool:
        """An id reaches into any suite. A wildcard reaches from `quick` into `full`, but not into or out of `large`."""
        options = self.options
        if (group.suite == "large") != (options.suite == "large"):
            return any(spells_out(pattern, group.id) for pattern in options.case)
        if options.case:
            return any(may_match(pattern, group.id) for pattern in options.case)
        return group.suite in ("quick", options.suite)

    def _is_mine(self, name: str) -> bool:
        index, count = self._shard
        return count == 1 or shard_of(name, count) == index

    def _ops_in(self, file: Path) -> set[str]:
        return {file.stem} if is_built_in(file) else {group.op for group in self._load(file)}

    def _load(self, file: Path) -> list[Group]:
        if (path := file.resolve()) not in self._groups:
            groups, is_users = load_groups(file, self._devices), not is_built_in(file)
            for group in groups:
                for case in group.cases if is_users else ():
                    if reason := why_too_large(case) or why_pointless(case):
                        raise UsageError(f"{group.where}: {case.id}: {reason}")
                if self._taken.setdefault(group.id, group.where) != group.where:
                    raise UsageError(
                        f"{group.where}: the id {group.id} is taken by {self._taken[group.id]}; rename one"
                    )
                for case in group.cases if is_users else ():
                    if not case.raises and (reason := why_invalid(case)):
                        raise UsageError(f"{group.where}: {case.id}: {reason} (if that is the point, add 'raises:')")
            self._groups[path] = groups
        return self._groups[path]

    def _is_wanted(self, ops: list[str]) -> bool:
        """Built-in cases of ops that no backend has are left out, unless they were asked for."""
        return bool(self.options.ops or self.options.case) or self._is_defined(ops)

    def _is_defined(self, ops: list[str]) -> bool:
        return any(all(map(adapter.terms.has, ops)) for adapter in self._adapters)

    def _selects(self, case: Case) -> bool:
        if case.steps and not case.file and not self._is_wanted([step.op for step in case.steps]):
            return False
        return (not self.options.dtypes or case.dtype in self.options.dtypes) and self._selects_id(case.id)

    def _selects_id(self, name: str) -> bool:
        patterns = [pattern for pattern in self.options.case if matches(pattern, name)]
        self._matched.update(patterns)
        return bool(patterns) or not self.options.case
