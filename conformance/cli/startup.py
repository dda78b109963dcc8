"""Making the command's process ready for a run, with the least wait."""

import contextlib
import gc
from collections.abc import Iterator

import click

from conformance.isolation.worker import CAN_ISOLATE, spare_workers
from conformance.options import Options

_YOUNG_OBJECTS = 20_000  # between collections: more than a batch of cases makes, so that most are gone by then
_HEAP_ARRAY = 2**24  # bytes


@contextlib.contextmanager
def starting_up(options: Options) -> Iterator[None]:
    """Around the import of the harness. The backends' workers import their part meanwhile."""
    if CAN_ISOLATE and not options.in_process:
        click.get_current_context().with_resource(spare_workers(max(len(options.backends), 1)))
    # Once glibc has freed a block of some size, it keeps smaller ones in its heap, and their pages fault only once.
    bytes(_HEAP_ARRAY)
    gc.set_threshold(0)
    try:
        yield
    finally:
        gc.freeze()  # modules live as long as the process
        gc.set_threshold(_YOUNG_OBJECTS)
