"""What a run is asked to do. The command, the pytest plugin and `conformance.run` each fill these in."""

from dataclasses import dataclass

from conformance.dtypes import case_dtype
from conformance.errors import UsageError, unknown
from conformance.sharding import parse_shard

SUITES = ("quick", "full", "large")
POLICIES = ("never", "auto", "always")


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
    timeout: float = 60  # seconds for one case on one backend
    in_process: bool = False
    shard: str = "1/1"

    def __post_init__(self) -> None:
        for what, value, choices in (("suite", self.suite, SUITES), ("native policy", self.native, POLICIES)):
            if value not in choices:
                raise UsageError(unknown(what, value, choices))
        if type(self.seed) is not int:
            raise UsageError(f"the seed must be an int, not {self.seed!r}")
        if not self.timeout > 0:
            raise UsageError(f"the timeout must be above 0 seconds, not {self.timeout}")
        parse_shard(self.shard)
        try:
            object.__setattr__(self, "dtypes", tuple(map(case_dtype, self.dtypes)))
        except ValueError as error:
            raise UsageError(str(error)) from None
