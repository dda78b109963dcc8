"""Making the command's process ready for a run, with the least wait."""

import contextlib
import gc
from collections.abc import Iterator

import click

from conformance.isolation.worker import CAN_ISOLATE, spare_workers
from conformance.options import Options

_YOUNG_OBJECTS = 20_000  # between collections: more than a batch of cases makes, so that most are gone by then


@contextlib.contextmanager
def starting_up(options: Options) -> Iterator[None]:
    """Around the import of the harness. The backends' workers import their part meanwhile."""
    if CAN_ISOLATE and not options.in_process:
        click.get_current_context().with_resource(spare_workers(max(len(options.backends), 1)))
    _keep_arrays_in_the_heap()
    gc.set_threshold(0)  # no garbage collection during imports, which make many objects and free few
    try:
        yield
    finally:
        gc.freeze()  # modules live as long as the process
        gc.set_threshold(_YOUNG_OBJECTS)


def _keep_arrays_in_the_heap() -> None:
    """Allocate 16 MB and free them at once.

    glibc maps fresh pages for each big array, and each page then faults. Once it has freed such a block, it serves
    smaller ones from its heap, where pages are reused.
    """
    bytes(2**24)
