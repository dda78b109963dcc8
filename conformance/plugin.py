"""The harness inside pytest: an item for each task, and one report from all of them, also under xdist."""

import contextlib
import dataclasses
import io
import os
import tempfile
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import pydantic
import pytest

from conformance.engine import Run, Task
from conformance.errors import UsageError
from conformance.options import Options
from conformance.reporting.failures import failure_blocks
from conformance.reporting.files import prepare_folder, write_report
from conformance.reporting.model import Findings, Report
from conformance.reporting.terminal import make_console, print_summary
from conformance.suite.loading import case_files

_PLAN = "refops-plan.json"
_FINDINGS, _OPTIONS = pydantic.TypeAdapter(Findings), pydantic.TypeAdapter(Options)
_FIELDS = {"backend": "backends", "op": "ops", "dtype": "dtypes"}


class TaskItem(pytest.Item):
    def __init__(self, *, run: Run, task: Task, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._run, self._task = run, task
        self.message: dict[str, Any] = {}  # for the process that writes the report

    def runtest(self) -> None:
        options = self._run.options
        try:
            findings = self._run.perform(self._task)
        except UsageError as error:
            self.message["error"] = str(error)
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        self.message["findings"] = _FINDINGS.dump_python(findings, mode="json")
        if findings.has_failure(options.strict):
            blocks = failure_blocks(findings, strict=options.strict, seed=options.seed, native=options.native)
            pytest.fail("\n\n".join("\n".join(block.lines) for block in blocks), pytrace=False)
        if findings.results and not any(result.verdict == "pass" for result in findings.results):
            pytest.skip(f"nothing passed: {findings.results[0].verdict}: {findings.results[0].reason}")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self._task.id


class TaskFile(pytest.File):
    def __init__(self, *, run: Run, tasks: Callable[[], list[Task]], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._run, self._tasks = run, tasks

    def collect(self) -> Iterator[pytest.Item]:
        try:
            tasks = self._tasks()
        except UsageError as error:
            raise self.CollectError(str(error)) from None
        return (TaskItem.from_parent(self, name=ascii(task.id)[1:-1], run=self._run, task=task) for task in tasks)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
    """Attach the findings to pytest's report, which xdist carries to the controller."""
    report = yield
    if isinstance(item, TaskItem) and call.when == "call":
        report.refops = item.message | {"file": str(item.path)}
    return report


def _shown_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


class Harness:
    """One pytest session's run."""

    pytest_runtest_makereport = staticmethod(pytest_runtest_makereport)

    def __init__(self, config: pytest.Config) -> None:
        given: dict[str, Any] = {
            name.removeprefix("refops_"): tuple(value) if isinstance(value, list) else value
            for name, value in vars(config.option).items()
            if name.startswith("refops_") and value is not None
        }
        self._out = config.invocation_params.dir / given.pop("out", "reports")
        self._is_worker = hasattr(config, "workerinput")
        self._run = Run(Options(**{_FIELDS.get(name, name): value for name, value in given.items()}))
        config.add_cleanup(self._run.close)
        named = case_files(map(Path, self._run.options.cases))
        config.args += [str(file) for file in named if str(file) not in config.args]
        self._parts: list[Findings] = []
        self._files: set[Path] = set()
        self._is_whole = True
        self._report: Report | None = None

    def collector(self, path: Path, parent: pytest.Collector) -> pytest.Collector:
        tasks = lambda: self._run.tasks_in(_shown_path(path))  # noqa: E731
        return TaskFile.from_parent(parent, path=path, run=self._run, tasks=tasks)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        message = getattr(report, "refops", None)
        if message is not None and "findings" in message:
            self._parts.append(_FINDINGS.validate_python(message["findings"]))
            self._files.add(_shown_path(Path(message["file"])))
        elif message is not None or (report.failed and report.when not in ("setup", "call", "teardown")):
            self._is_whole = False  # a task raised, or its worker died

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._is_whole &= not report.failed

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if self._is_worker or not self._parts:
            return
        stopped = session.shouldfail or session.shouldstop or exitstatus not in (0, 1)
        self._report = self._run.report(self._parts, complete=self._is_whole and not stopped, files=self._files)
        prepare_folder(self._out)
        write_report(self._report, self._out)
        session.exitstatus = max(exitstatus, self._report.exit_status)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._report is not None:
            text = io.StringIO()
            print_summary(self._report, make_console(text))
            terminalreporter.section("refops")
            terminalreporter.write(f"{text.getvalue()}report: {self._out / 'report.json'}\n")


def harness(config: pytest.Config) -> Harness:
    """The session's harness, made on first use."""
    if not config.pluginmanager.has_plugin("refops-harness"):
        try:
            config.pluginmanager.register(Harness(config), "refops-harness")
        except UsageError as error:
            raise pytest.UsageError(str(error)) from None
    found = config.pluginmanager.get_plugin("refops-harness")
    assert isinstance(found, Harness)
    return found


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """In the workers that `distribute` starts, which load this module as a plugin: the tasks of the command."""
    if file_path.name != _PLAN:
        return None
    run = Run(_OPTIONS.validate_json(file_path.read_bytes()))
    parent.config.add_cleanup(run.close)
    return TaskFile.from_parent(parent, path=file_path, run=run, tasks=run.plan)


@dataclasses.dataclass(eq=False)
class _Relay:
    deliver: Callable[[Findings], None]
    error: str | None = None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        message = getattr(report, "refops", {})
        if "findings" in message:
            self.deliver(_FINDINGS.validate_python(message["findings"]))
        self.error = self.error or message.get("error")


def distribute(options: Options, workers: str, deliver: Callable[[Findings], None]) -> str:
    """Perform a run's tasks in xdist's workers, free of any project's settings. Returns what pytest printed."""
    relay, printed = _Relay(deliver), io.StringIO()
    environment = {"PYTEST_ADDOPTS": "", "PYTEST_PLUGINS": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, environment):
        Path(folder, "pytest.ini").write_text("[pytest]\n")
        Path(folder, _PLAN).write_bytes(_OPTIONS.dump_json(options))
        arguments = [str(Path(folder, _PLAN)), "-c", str(Path(folder, "pytest.ini")), "--noconftest", "-n", workers]
        arguments += ["-p", "xdist.plugin", "-p", __name__, "-p", "no:cacheprovider", "--assert=plain", "-q", "-rN"]
        with contextlib.redirect_stdout(printed):
            status = pytest.main([*arguments, "--capture=no", "--tb=short"], plugins=[relay])
    if relay.error is not None:
        raise UsageError(relay.error)
    if status == pytest.ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    return printed.getvalue()
