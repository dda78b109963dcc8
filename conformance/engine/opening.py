"""The first event of a run that has no case files, such as a check against a reference, or an audit."""

import uuid
from collections.abc import Sequence
from typing import Any

from conformance.results.journal import Event
from conformance.results.model import BackendInfo, Report, Shard
from conformance.results.origins import adapter_hashes, origin_here
from conformance.sharding import fingerprint


def opening(backend: BackendInfo, planned: Sequence[str], command: Sequence[str], **settings: Any) -> Event:
    """The run is complete once an event has finished each `planned` task. `settings` are fields of `Report`."""
    report = Report(
        complete=False,
        backends=(backend,),
        origins=(origin_here(command, adapter_hashes([backend.name])),),
        shards=(Shard(1, 1, fingerprint(set(planned)), (backend.name,), complete=False),),
        **settings,
    )
    return Event(uuid.uuid4().hex[:12], opening=report, planned=tuple(planned))
