"""What passes between the checks and a thing under test. All of it is plain data, which can cross to a process."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from conformance.specs import Operand
from conformance.suite.case import Step
from conformance.suite.data import Data


@dataclass(frozen=True)
class Trial:
    """A case with its data: what a backend is asked to compute.

    Forward gives one array for each output. Backward gives one for each input, or None. Double backward gives the
    gradient of the sum of `gx * grad_grads` for each input, and then for each output's upstream gradient.
    """

    op: str
    dtype: str
    checks: tuple[str, ...]
    operands: tuple[Operand | None, ...]  # for each input
    inputs: tuple[Data | None, ...]
    attrs: Mapping[str, Any]
    regimes: frozenset[str] = frozenset()  # that its data is drawn from
    grad_outputs: tuple[Data | None, ...] = ()
    grad_grads: tuple[Data | None, ...] = ()
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Observation:
    """What a backend did in one check: it gave `outputs`, or exactly one of the next three is set."""

    outputs: tuple[np.ndarray | None, ...] | None = None
    declined: str | None = None
    error: str | None = None  # an exception, as "Type: message", or another misdeed such as a changed input
    crash: str | None = None
    error_types: tuple[str, ...] = ()  # the names of the exception's class and its bases
    kernels: tuple[str, ...] = ()
    fallback: str | None = None
    generic: "Observation | None" = None  # the same from the generic body, where a native kernel hides it


def raised(error: BaseException) -> Observation:
    types = tuple(cls.__name__ for cls in type(error).__mro__)
    return Observation(error=f"{types[0]}: {error}", error_types=types)


class Adapter(Protocol):
    @property
    def name(self) -> str:
        """As it stands in reports. A device's name, and no other, begins with `@`."""

    def versions(self) -> dict[str, str]: ...

    def precision(self, trial: Trial, check: str) -> tuple[str, ...]:
        """The levels that it declares."""

    def observe(self, trial: Trial) -> dict[str, Observation]:
        """An observation for each of the trial's checks."""

    def close(self) -> None: ...
