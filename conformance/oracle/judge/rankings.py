"""Judging the indices that a sort gives. Each must name a key that can stand at its place, and none may come twice."""

import numpy as np

from conformance.oracle.program import Array, Shape
from conformance.oracle.rules.bounds import Ranking


def are_right(ranking: Ranking, observed: Array) -> Array:
    width, places = ranking.low.shape[-1], ranking.places
    exists = (observed >= 0) & (observed < width)
    named = places - places % width + np.where(exists, observed, 0).astype(np.int64)
    owners = np.zeros(ranking.low.size, np.int64)
    owners[named[exists][::-1]] = places[exists][::-1]  # the first place to name a key keeps it
    return exists & _can_stand(ranking, named, places) & (owners[named] == places)


def choices(ranking: Ranking, observed: Array, index: Shape) -> Array:
    """The indices that would be right in place of a wrong one."""
    width, place = ranking.low.shape[-1], ranking.places[index]
    found = np.flatnonzero(_can_stand(ranking, place - place % width + np.arange(width), place))
    return found[found != observed[index]] if len(found) > 1 else found


def _can_stand(ranking: Ranking, keys: Array, places: Array) -> Array:
    least, most = (np.sort(end).ravel()[places] for end in (ranking.low, ranking.high))
    return (ranking.high.ravel()[keys] >= least) & (ranking.low.ravel()[keys] <= most)
