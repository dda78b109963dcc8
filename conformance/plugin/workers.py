"""`refops run -n`: the command's tasks in xdist's workers, free of any project's settings."""

import contextlib
import dataclasses
import io
import json
import tempfile
from pathlib import Path
from typing import Any

import pydantic
import pytest

from conformance.engine.run import Run
from conformance.errors import UsageError
from conformance.options import Options
from conformance.plugin.items import USAGE_ERROR, Performer, Record
from conformance.results.journal import decode
from pytest_refops import open_channel

_PLAN = "refops-plan.json"
# pytest reads these only from the environment, where the user's own settings would change the run.
_ENVIRONMENT = {"PYTEST_ADDOPTS": "", "PYTEST_PLUGINS": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """In the workers, which load this module as a plugin."""
    if file_path.name != _PLAN:
        return None
    run = Run(pydantic.TypeAdapter(Options).validate_python(json.loads(file_path.read_bytes())))
    return Performer(parent.config, run).collector(file_path, parent, run.plan)


@dataclasses.dataclass(eq=False)
class _Relay:
    record: Record
    error: str | None = None

    def pytest_configure_node(self, node: Any) -> None:
        open_channel(node, self._receive)

    def _receive(self, line: str) -> None:
        try:
            self.record(decode(line))
        except UsageError as error:
            self.error = str(error)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        for name, value in report.user_properties:
            if name == USAGE_ERROR:
                self.error = self.error or str(value)


def distribute(options: Options, workers: int, record: Record) -> str:
    """Perform a run's tasks. Returns what pytest printed."""
    relay, printed = _Relay(record), io.StringIO()
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as environment:
        for name, value in _ENVIRONMENT.items():
            environment.setenv(name, value)
        Path(folder, "pytest.ini").write_text("[pytest]\n")
        Path(folder, _PLAN).write_text(json.dumps(vars(options)))
        arguments = [str(Path(folder, _PLAN)), "-c", str(Path(folder, "pytest.ini")), "--noconftest", f"-n{workers}"]
        arguments += ["-p", "refops_command", "-p", "xdist.plugin", "-p", __name__, "-p", "no:cacheprovider"]
        arguments += ["--assert=plain", "-q", "-rN"]
        with contextlib.redirect_stdout(printed):
            status = pytest.main([*arguments, "--capture=no", "--tb=short"], plugins=[relay])
    if relay.error is not None:
        raise UsageError(relay.error)
    if status == pytest.ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    return printed.getvalue()
