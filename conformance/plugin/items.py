"""The side of a pytest run that performs tasks: pytest's own process, or each of xdist's workers."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest

from conformance.engine.run import Run, Task
from conformance.errors import UsageError
from conformance.plugin.command import command
from conformance.reporting.blocks import report_blocks
from conformance.results.journal import Event, encode
from conformance.results.model import Report, combine

USAGE_ERROR = "refops-usage-error"  # a property of an item whose task cannot be performed as written

Record = Callable[[Event], None]


class TaskItem(pytest.Item):
    def __init__(self, *, run: Run, task: Task, record: Record, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._run, self.task, self._record = run, task, record

    def runtest(self) -> None:
        options, events = self._run.options, []
        try:
            for event in self._run.perform(self.task):
                self._record(event)
                events.append(event)
        except UsageError as error:
            self.user_properties.append((USAGE_ERROR, str(error)))
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        findings = combine(event.findings for event in events if event.findings is not None)
        if findings.has_failure(options.strict):
            names = ("seed", "native", "strict", "timeout", "large_timeout", "sample", "in_process")
            settings = {name: getattr(options, name) for name in names}
            blocks = report_blocks(Report(**vars(findings), **settings, complete=True, backends=()))
            pytest.fail("\n\n".join("\n".join(block.lines) for block in blocks), pytrace=False)
        if findings.results and not any(result.verdict == "pass" for result in findings.results):
            pytest.skip(f"nothing passed: {findings.results[0].verdict}: {findings.results[0].reason}")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.task.id


class TaskFile(pytest.File):
    def __init__(self, *, run: Run, tasks: Callable[[], list[Task]], record: Record, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._run, self._tasks, self._record = run, tasks, record

    def collect(self) -> Iterator[pytest.Item]:
        try:
            tasks = self._tasks()
        except UsageError as error:
            raise self.CollectError(str(error)) from None
        for task in tasks:
            yield TaskItem.from_parent(self, name=ascii(task.id)[1:-1], run=self._run, task=task, record=self._record)


class Performer:
    """A plugin that makes items of a run's tasks. Their events go to `record` or, in a worker, to the controller."""

    def __init__(self, config: pytest.Config, run: Run, record: Record | None = None) -> None:
        self.run = run
        self._has_tasks = False
        self._uncollected: list[str] = []
        self._opening: Event | None = None
        self._is_finished = False
        self._record = record or self._connect(config.workerinput)  # type: ignore[attr-defined]
        config.add_cleanup(run.close)
        config.pluginmanager.register(self)

    def collector(self, path: Path, parent: pytest.Collector, tasks: Callable[[], list[Task]]) -> pytest.Collector:
        return TaskFile.from_parent(parent, path=path, run=self.run, tasks=tasks, record=self._record)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._has_tasks |= isinstance(item, TaskItem)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._uncollected += [report.nodeid] if report.failed else []

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        planned = [item.task.id for item in session.items if isinstance(item, TaskItem)]
        # Options that stand in a project's settings must not stop it from running its other tests alone.
        is_asked = any(str(word).startswith("--refops-") for word in session.config.invocation_params.args)
        try:
            if (is_asked or self.run.has_selection) and not self._uncollected:
                self.run.check_selection()
            if planned or (self.run.has_selection and not self._has_tasks):  # the second is an empty shard
                self._opening = self.run.opening([*planned, *self._uncollected], command(session.config))
        except UsageError as error:
            raise pytest.UsageError(str(error)) from None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        option, is_worker = session.config.option, hasattr(session.config, "workerinput")
        will_run = is_worker or option.continue_on_collection_errors or not session.testsfailed
        if self._opening is not None and will_run and not option.collectonly:
            self._record(self._opening)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        self._is_finished = True

    def _connect(self, workerinput: dict[str, Any]) -> Record:
        channel, is_child = workerinput["refops"]

        def die_with_controller(_: None) -> None:
            if not self._is_finished:
                os._exit(1)  # xdist would go on with its task, however long that takes

        if is_child:  # a worker behind a socket is the server's own process
            channel.setcallback(die_with_controller, endmarker=None)
        return lambda event: channel.send(encode(event))
