"""The transfer matrix: every way of moving an array keeps every bit, from any device to any device."""

import itertools
from collections.abc import Callable, Iterator

from conformance.adapters.transfers import spellings
from conformance.checks.transfers import functions
from conformance.checks.transfers.samples import samples
from conformance.checks.transfers.trip import Mismatch, Trip
from conformance.results.model import Route

__all__ = ["check_route"]

_Check = Callable[[Trip], None]

_MOST_FAILURES_LISTED = 20
_BASIC = (functions.copy, functions.copyto)  # between them, they make every kind of call to a backend
_DERIVED = (functions.to_numpy, functions.to_device, functions.copy_parameters, functions.mirror)
_ON_FLOATS = (
    functions.copy_backward,
    functions.copy_double_backward,
    functions.to_device_in_place,
    functions.accumulate_grads,
)


def check_route(source: str, target: str, seed: int) -> Route:
    """Check every transfer function from the device `source` to the device `target`, which may be the same."""
    checked = 0
    failures: dict[_Check, list[str]] = {}
    for check, trip in _checks(source, target, seed):
        checked += 1
        try:
            check(trip)
        except Exception as error:
            failures.setdefault(check, []).append(_line(check, trip, error))
    # Taken in turn, so that the cap cannot hide one broken function behind another.
    lines = [line for row in itertools.zip_longest(*failures.values()) for line in row if line is not None]
    return Route(source, target, checked, len(lines), tuple(lines[:_MOST_FAILURES_LISTED]))


def _checks(source: str, target: str, seed: int) -> Iterator[tuple[_Check, Trip]]:
    """The basic functions meet every sample. The others meet each dtype, each layout and each spelling."""
    everything = samples(seed)
    covering = [sample for sample in everything if sample.is_covering]
    floats = [sample for sample in covering if sample.is_float]
    for group, chosen in ((_BASIC, everything), (_DERIVED, covering), (_ON_FLOATS, floats)):
        for sample, spelling in zip(chosen, itertools.cycle(spellings(target))):
            for check in group:
                yield check, Trip(source, target, spelling, sample)


def _line(check: _Check, trip: Trip, error: Exception) -> str:
    complaint = str(error) if isinstance(error, Mismatch) else f"raised {type(error).__name__}: {error}"
    return " ".join(f"{check.__name__}, {trip.sample}, to {trip.spelling!r}: {complaint}".split())
