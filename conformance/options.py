"""What a run is asked to do. The command, the pytest plugin and `conformance.run` each fill these in."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from conformance.errors import UsageError, unknown
from conformance.sharding import parse_shard

SUITES = ("quick", "full", "large")
POLICIES = ("never", "auto", "always")
PROVISIONED = ("intel64", "opencl")  # the kinds of device that `refops setup` installs

LARGE_TIMEOUT = 600  # seconds for a large case, unless a timeout is given
CANDIDATE_TIMEOUT = 300  # seconds, in which a candidate may have to compile


class _Default(int):
    """A number that `is` tells from the same number when a user gives it."""


@dataclass(frozen=True)
class Options:
    cases: tuple[str, ...] = ()  # files and folders; none means the built-in cases
    backends: tuple[str, ...] = ()  # none means every available device
    ops: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    case: tuple[str, ...] = ()  # patterns over ids
    suite: str = "quick"
    seed: int = 0
    known: tuple[str, ...] = ()
    native: str = "auto"
    strict: bool = False
    timeout: float = _Default(60)  # seconds for one case on one backend
    in_process: bool = False
    shard: str = "1/1"
    sample: float = 1.0  # the share of a big tensor's blocks that is judged
    large_timeout: float = 0  # follows from `timeout`

    def __post_init__(self) -> None:
        for what, value, choices in (("suite", self.suite, SUITES), ("native policy", self.native, POLICIES)):
            if value not in choices:
                raise UsageError(unknown(what, value, choices))
        if type(self.seed) is not int:
            raise UsageError(f"the seed must be an int, not {self.seed!r}")
        if not self.timeout > 0:
            raise UsageError(f"the timeout must be above 0 seconds, not {self.timeout}")
        if not self.large_timeout:
            object.__setattr__(
                self, "large_timeout", LARGE_TIMEOUT if self.timeout is Options.timeout else self.timeout
            )
        if isinstance(self.sample, bool) or not isinstance(self.sample, int | float) or not 0 < self.sample <= 1:
            raise UsageError(f"the sample is a share above 0 and at most 1, such as 0.1, not {self.sample!r}")
        parse_shard(self.shard)
        object.__setattr__(self, "dtypes", tuple(map(_usual_name, self.dtypes)))


def several(items: Any) -> tuple[Any, ...]:
    """A plural argument takes one item, several, or None."""
    if items is None:
        return ()
    return tuple(items) if isinstance(items, Iterable) and not isinstance(items, str) else (items,)


def _usual_name(dtype: str) -> str:
    from conformance.dtypes import case_dtype  # the command starts its workers before it imports NumPy

    try:
        return case_dtype(dtype)
    except ValueError as error:
        raise UsageError(str(error)) from None
