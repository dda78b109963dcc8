"""A pytest session's options, and its report."""

import functools
import io
import threading
from pathlib import Path
from typing import Any

import pytest

from conformance.engine.finish import finish
from conformance.engine.recorder import Recorder
from conformance.engine.run import Run
from conformance.engine.timeouts import warn_if_untimed
from conformance.errors import UsageError
from conformance.options import Options
from conformance.plugin.items import Performer
from conformance.reporting.terminal import make_console, print_summary, where_written
from conformance.results.journal import Event, decode
from conformance.suite.loading import case_files

_FIELDS = {"backend": "backends", "op": "ops", "dtype": "dtypes"}
_NAME = "refops-harness"
_registering = threading.Lock()


class Harness:
    """xdist's controller only records. It opens no backend and reads no case file, since it may have neither."""

    def __init__(self, config: pytest.Config) -> None:
        given: dict[str, Any] = {
            name.removeprefix("refops_"): tuple(value) if isinstance(value, list) else value
            for name, value in vars(config.option).items()
            if name.startswith("refops_") and value is not None
        }
        self._config = config
        self._recorder = Recorder(config.invocation_params.dir / given.pop("out", "reports"))
        self._options = Options(**{_FIELDS.get(name, name): value for name, value in given.items()})
        self._error: UsageError | None = None
        if not hasattr(config, "workerinput"):
            warn_if_untimed(self._options)

    @functools.cached_property
    def _performer(self) -> Performer:
        try:
            named = case_files(map(Path, self._options.cases))
            run = Run(self._options)
        except UsageError as error:
            raise pytest.UsageError(str(error)) from None
        self._config.args += [str(file) for file in named if str(file) not in self._config.args]
        return Performer(self._config, run, None if hasattr(self._config, "workerinput") else self._record)

    def collector(self, path: Path, parent: pytest.Collector) -> pytest.Collector:
        shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        return self._performer.collector(path, parent, lambda: self._performer.run.tasks_in(shown))

    def receive(self, line: str) -> None:
        """An event from a worker."""
        self._record(decode(line))

    def _record(self, event: Event) -> None:
        try:
            self._recorder.record(event)
        except UsageError as error:
            self._error = error
            plugins: Any = self._config.pluginmanager
            (plugins.get_plugin("dsession") or plugins.get_plugin("session")).shouldstop = str(error)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        if not self._config.pluginmanager.has_plugin("dsession"):
            _ = self._performer

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        try:
            self._recorder.close(interrupted=exitstatus == pytest.ExitCode.INTERRUPTED)
            if (report := self._recorder.report) is not None:
                self._recorder.report = finish(report, self._options, self._recorder.folder)
        except UsageError as error:
            self._error = error
        if self._error is not None:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        elif (report := self._recorder.report) is not None:
            is_empty_shard = exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED
            session.exitstatus = max(0 if is_empty_shard else exitstatus, report.exit_status)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._error is not None:
            terminalreporter.write_line(f"refops: {self._error}", red=True)
        elif (report := self._recorder.report) is not None:
            text = io.StringIO()
            print_summary(report, make_console(text))
            terminalreporter.section("refops")
            terminalreporter.write(text.getvalue() + where_written(self._recorder.folder) + "\n")


def harness(config: pytest.Config) -> Harness:
    """The session's harness, made on first use."""
    with _registering:
        if not config.pluginmanager.has_plugin(_NAME):
            try:
                config.pluginmanager.register(Harness(config), _NAME)
            except UsageError as error:
                raise pytest.UsageError(str(error)) from None
    found = config.pluginmanager.get_plugin(_NAME)
    assert isinstance(found, Harness)
    return found
