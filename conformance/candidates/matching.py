"""Which of a candidate's parameters and buffers stand for which of the reference's."""

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from conformance.checks.repeats import same_bits


class Fingerprint(NamedTuple):
    shape: tuple[int, ...]
    digest: bytes  # of the values

    @classmethod
    def of(cls, x: np.ndarray) -> "Fingerprint":
        return cls(x.shape, hashlib.sha1(np.ascontiguousarray(x).reshape(-1).view(np.uint8).data).digest())


@dataclass(frozen=True)
class Matching:
    """All names are the reference's."""

    names: Mapping[str, str]  # the candidate's name for each that it has
    differing: tuple[str, ...] = ()  # of those, the ones in which it was built with other values
    unmatched: tuple[str, ...] = ()


def match(state: Mapping[str, np.ndarray], parameters: Collection[str], own: Mapping[str, Fingerprint]) -> Matching:
    """By name and shape or else, for one that was renamed, by values that no other on either side has.

    A buffer whose elements are all equal is matched only by name, since any zeros would pass for a running mean.
    """
    theirs = {name: Fingerprint.of(x) for name, x in state.items()}
    names = {name: name for name in theirs if name in own and own[name].shape == theirs[name].shape}
    wanted = Counter(found for name, found in theirs.items() if name not in names)
    for name, found in theirs.items():
        equal = [other for other in own if own[other] == found and other not in theirs]
        if name not in names and len(equal) == wanted[found] == 1 and (name in parameters or _varies(state[name])):
            names[name] = equal[0]
    differing = tuple(name for name in names if own[names[name]] != theirs[name])
    return Matching(names, differing, tuple(name for name in theirs if name not in names))


def _varies(x: np.ndarray) -> bool:
    return x.size > 1 and not same_bits(x, np.full_like(x, x.flat[0]))
