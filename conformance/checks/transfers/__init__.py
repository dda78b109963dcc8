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
_ON_EVERY_DTYPE = (
    promises.copy,
    promises.to_numpy,
    promises.copyto,
    promises.to_device,
    promises.copy_parameters,
    promises.mirror,
)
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
    """Every function meets every sample. The spellings take turns, so it meets each of those as well."""
    for sample, spelling in zip(samples(seed), itertools.cycle(spellings(target))):
        for promise in _ON_EVERY_DTYPE + (_ON_FLOATS if sample.is_float else ()):
            yield promise, Trip(source, target, spelling, sample)


def _line(promise: _Promise, trip: Trip, error: Exception) -> str:
    complaint = str(error) if isinstance(error, Mismatch) else f"raised {type(error).__name__}: {error}"
    return " ".join(f"{promise.__name__}, {trip.sample}, to {trip.spelling!r}: {complaint}".split())
