"""A run as a sequence of events, a line each, from which its report can be made at any moment."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import pydantic

from conformance.errors import UsageError
from conformance.results.format_1 import upgraded
from conformance.results.merging import unite
from conformance.results.model import Findings, Origin, Report, combine
from conformance.results.staleness import stale_issues

JOURNAL = "refops-journal.jsonl"


@dataclass(frozen=True)
class Event:
    """One process begins, finds something, or finishes a task."""

    source: str
    opening: Report | None = None  # with no findings yet
    planned: tuple[str, ...] = ()  # the ids of the run's tasks, beside the opening
    findings: Findings | None = None
    finished: str | None = None
    seconds: float = 0  # that the finished task took


# Results, reports and events as strict JSON.
encode = json.JSONEncoder(default=vars, allow_nan=False, check_circular=False).encode


@cache
def _validator() -> pydantic.TypeAdapter[Event]:
    return pydantic.TypeAdapter(Event)


def decode(line: str | bytes) -> Event:
    return _validator().validate_python(json.loads(line))


def replay(events: Iterable[Event]) -> Report:
    """The report so far. It is complete once every backend has been through every task that was planned for it."""
    openings: dict[str, Report] = {}
    found: dict[str, list[Findings]] = defaultdict(list)
    planned: set[tuple[str, str]] = set()
    finished: set[tuple[str, str]] = set()
    seconds: dict[str, float] = {}
    for event in events:
        if event.opening is not None:
            openings[event.source] = event.opening
        if event.findings is not None:
            found[event.source].append(event.findings)
        if event.finished is not None:
            seconds[event.finished] = event.seconds
        for backend in openings[event.source].backends:
            planned.update((task, backend.name) for task in event.planned)
            finished.update([(event.finished, backend.name)] if event.finished else [])
    report = unite([replace(opening, **vars(combine(found[source]))) for source, opening in openings.items()])
    complete = planned <= finished
    shard = replace(report.shards[0], backends=tuple(backend.name for backend in report.backends), complete=complete)
    report = replace(report, complete=complete, shards=(shard,), origins=_of_one_run(report.origins, seconds))
    return replace(report, stale=stale_issues(report))


def _of_one_run(origins: Iterable[Origin], seconds: dict[str, float]) -> tuple[Origin, ...]:
    """Each worker sends an origin. The first stands for all that have the same files and version."""
    distinct: dict[object, Origin] = {}
    for origin in origins:
        key = (origin.version, *origin.adapters.items())
        distinct.setdefault(key, replace(origin, seconds={} if distinct else seconds))
    return tuple(distinct.values())


def read_journal(path: Path) -> Report:
    try:
        # What follows the last newline is an event that a kill cut short.
        return upgraded(replay(map(decode, path.read_bytes().split(b"\n")[:-1])))
    except OSError as error:
        raise UsageError(f"cannot read the journal {path}: {error.strerror}") from None
    except (ValueError, LookupError):
        raise UsageError(f"{path} is damaged, or from another version of refops; remove it") from None
