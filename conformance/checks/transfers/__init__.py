"""The transfer matrix: every way of moving an array keeps every bit, from any device to any device."""

import itertools
from collections.abc import Callable, Iterator

from conformance.adapters.transfers import spellings
from conformance.checks.transfers import promises
from conformance.checks.transfers.samples import samples
from conformance.checks.transfers.trip import Mismatch, Trip
from conformance.reporting.model import Route

__all__ = ["check_route"]

_Promise = Callable[[Trip], None]

_MOST_FAILURES_LISTED = 20
_BASIC = (promises.copy, promises.copyto)  # between them, they make every kind of call to a backend
_DERIVED = (promises.to_numpy, promises.to_device, promises.copy_parameters, promises.mirror)
_ON_FLOATS = (
    promises.copy_backward,
    promises.copy_double_backward,
    promises.to_device_in_place,
    promises.accumulate_grads,
)


def check_route(source: str, target: str, seed: int) -> Route:
    """Check every transfer function from the device `source` to the device `target`, which may be the same."""
    checked = 0
    failures: dict[_Promise, list[str]] = {}
    for promise, trip in _checks(source, target, seed):
        checked += 1
        try:
            promise(trip)
        except Exception as error:
            failures.setdefault(promise, []).append(_line(promise, trip, error))
    # Taken in turn, so that the cap cannot hide one broken function behind another.
    lines = [line for row in itertools.zip_longest(*failures.values()) for line in row if line is not None]
    return Route(source, target, checked, len(lines), tuple(lines[:_MOST_FAILURES_LISTED]))


def _checks(source: str, target: str, seed: int) -> Iterator[tuple[_Promise, Trip]]:
    """The basic functions meet every sample. The others meet each dtype, each layout and each spelling."""
    everything = samples(seed)
    covering = [sample for sample in everything if sample.is_covering]
    floats = [sample for sample in covering if sample.is_float]
    for group, chosen in ((_BASIC, everything), (_DERIVED, covering), (_ON_FLOATS, floats)):
        for sample, spelling in zip(chosen, itertools.cycle(spellings(target))):
            for promise in group:
                yield promise, Trip(source, target, spelling, sample)


def _line(promise: _Promise, trip: Trip, error: Exception) -> str:
    complaint = str(error) if isinstance(error, Mismatch) else f"raised {type(error).__name__}: {error}"
    return " ".join(f"{promise.__name__}, {trip.sample}, to {trip.spelling!r}: {complaint}".split())
