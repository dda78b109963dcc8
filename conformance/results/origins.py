"""Where a report came from, and the signs that it is left over from an earlier run."""

import hashlib
import importlib.metadata
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from conformance.results.model import Origin, Report


def origin_here(command: Sequence[str], adapters: dict[str, str]) -> Origin:
    """The origin of a run that begins now."""
    date = datetime.now(UTC).isoformat(timespec="milliseconds")
    return Origin(date, tuple(command), Path.cwd().name, _version(), adapters)


def adapter_hashes(backends: Iterable[str]) -> dict[str, str]:
    """The SHA-256 of each backend that is a file here. Line ends count as LF, since git may have changed them."""
    files = (name for name in backends if name.lower().endswith(".py") and os.path.isfile(name))
    return {
        name: hashlib.sha256(Path(name).read_bytes().replace(b"\r\n", b"\n")).hexdigest()
        for name in files
        if os.access(name, os.R_OK)
    }


def when(date: str) -> str:
    """A stored date, to the second."""
    return f"{date[:19].replace('T', ' ')} UTC"


def mismatches(report: Report) -> Iterator[str]:
    """A line for each adapter file that a merged report's runs do not share, and for refops if they are shards."""
    dates: dict[str, dict[str, str]] = defaultdict(dict)
    is_divided = any(shard.count > 1 for shard in report.shards)
    for origin in report.origins:
        for name, state in (origin.adapters | ({"refops": origin.version} if is_divided else {})).items():
            dates[name].setdefault(state, origin.date)
    for name, states in dates.items():
        if len(states) > 1:
            found = ", ".join(f"{state[:12]} at {when(date)}" for state, date in states.items())
            yield f"the runs differ in {name} ({found}): one may be left over from an earlier run"


def changed_adapters(report: Report) -> list[str]:
    """The adapter files in the current folder that no run of the report saw as they are now."""
    seen = {pair for origin in report.origins for pair in origin.adapters.items()}
    present = adapter_hashes(sorted({name for name, _ in seen}))
    return [name for name, state in present.items() if (name, state) not in seen]


def days_apart(report: Report) -> int:
    """The whole days between the first and the last of a report's runs."""
    try:
        dates = [datetime.fromisoformat(origin.date).astimezone(UTC) for origin in report.origins]
        return (max(dates) - min(dates)).days
    except ValueError:  # it has no date, or a damaged one
        return 0


def _version() -> str:
    try:
        return importlib.metadata.version("refops")
    except importlib.metadata.PackageNotFoundError:
        return "unknown"
