"""The pytest entry point of refops.

pytest loads this in every project, so it only declares the options. It imports the harness when a case file is
collected or one of the options is given.
"""

import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

_LISTS = {
    "backend": "a device, an adapter's name or a Python file (default: every available device)",
    "cases": "a case file or a folder of them, besides *.refops.yaml",
    "op": "check only this op",
    "dtype": "check only this dtype",
    "case": "check only the cases whose id matches; * and ? are wildcards",
    "known": "a known-issues file",
}
_VALUES: dict[str, dict[str, Any]] = {
    "suite": {"choices": ["quick", "full", "large"], "help": "which cases to run (default: quick)"},
    "seed": {"type": int, "help": "the seed of every case's data (default: 0)"},
    "native": {"choices": ["never", "auto", "always"], "help": "whether devices use native kernels (default: auto)"},
    "strict": {"action": "store_true", "help": "also fail on a fallback or an inconclusive check"},
    "timeout": {"type": float, "help": "seconds for one case on one backend (default: 60, or 600 for a large one)"},
    "sample": {"type": float, "metavar": "SHARE", "help": "judge only this share of each big tensor (default: 1)"},
    "in-process": {"action": "store_true", "help": "run kernels in pytest's process, for pdb and gdb"},
    "shard": {"metavar": "K/N", "help": "run only the Kth of N parts, for `refops merge`"},
    "out": {"help": "the folder for the report (default: reports)"},
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("refops", "conformance of kernels")
    for name, text in _LISTS.items():
        group.addoption(f"--refops-{name}", action="append", default=None, help=f"{text}; may be repeated")
    for name, settings in _VALUES.items():
        group.addoption(f"--refops-{name}", default=None, **settings)


def pytest_configure(config: pytest.Config) -> None:
    if any(config.getoption(f"--refops-{name}") is not None for name in (*_LISTS, *_VALUES)):
        _harness(config)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    folder = file_path.parent
    is_built_in = folder.parts[-2:] == ("conformance", "cases") and (folder.parents[1] / "pytest_refops.py").exists()
    named = (Path(parent.config.invocation_params.dir, path).resolve() for path in _named_cases(parent.config))
    if is_built_in or file_path.stem.endswith(".refops") or any(map(file_path.resolve().is_relative_to, named)):
        return _harness(parent.config).collector(file_path, parent)
    return None


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    """xdist's controller collects nothing, so it may first learn of the harness from a worker's event."""
    open_channel(node, lambda line: _harness(node.config).receive(line))


def open_channel(node: Any, receive: Callable[[str], None]) -> None:
    """Let one of xdist's workers send results while its item still runs."""
    channel = node.gateway.newchannel()
    channel.setcallback(receive)
    node.workerinput["refops"] = (channel, bool(node.gateway.spec.popen))


def _named_cases(config: pytest.Config) -> list[str]:
    return config.getoption("--refops-cases") or []


def _harness(config: pytest.Config) -> Any:
    try:
        from conformance.plugin.session import harness
    except ModuleNotFoundError as error:
        if not (error.name or "").startswith("conformance."):
            raise
        theirs = importlib.import_module("conformance")
        raise pytest.UsageError(f"refops cannot run while {theirs} hides its package of that name") from None

    return harness(config)
