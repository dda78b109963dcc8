"""What passes between the checks and a thing under test. All of it is plain data, which can cross to a process."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from conformance.case import Case, Step
from conformance.inputs.data import Data
from conformance.results.failures import CRASHES, Failure
from conformance.specs import SPECS, Operand, Spec

FUSED = ("fused",)
# torch, jax, ONNX Runtime and OpenCL have no one class for it, and say it in these words.
_OUT_OF_MEMORY = re.compile(
    r"OutOfMemory|out of memory|can't allocate memory|Failed to allocate|bad_alloc|INVALID_BUFFER_SIZE", re.IGNORECASE
)


@dataclass(frozen=True)
class Form:
    shape: tuple[int, ...]
    dtype: np.dtype


@dataclass(frozen=True)
class Interface:
    """A spec without its formula."""

    op: str
    operands: tuple[Operand, ...]
    attributes: Mapping[str, Any]
    is_built_in: bool  # a case file's own formula may have the name of a built-in op

    @classmethod
    def of(cls, op: str, spec: Spec) -> "Interface":
        return cls(op, spec.operands, dict(spec.attributes), SPECS.get(op) is spec)

    @property
    def spec(self) -> Spec | None:
        """The spec, if it is built in."""
        return SPECS[self.op] if self.is_built_in else None

    @property
    def added_attributes(self) -> tuple[str, ...]:
        return self.spec.added_attributes if self.spec else ()

    def operand(self, position: int) -> Operand:
        """The operand that an input belongs to. A variadic one is the last."""
        return self.operands[min(position, len(self.operands) - 1)]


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
    interface: Interface
    outputs: tuple[Form, ...] = ()  # unless the case must raise
    grad_outputs: tuple[Data | None, ...] = ()
    grad_grads: tuple[Data | None, ...] = ()
    steps: tuple[Step, ...] = ()
    large: bool = False
    is_repeat: bool = False  # a second run, of which only the results are wanted

    @property
    def is_periodic(self) -> bool:
        return any(x.rows for x in self.inputs if x)


@dataclass(frozen=True)
class Periods:
    """What follows the first period in the results of a periodic trial."""

    others: Mapping[int, tuple[np.ndarray, ...]]  # by their first rows, those with bits that no earlier one had
    share: float  # of all periods, those that have the bits of the first or of one in `others`
    digest: bytes  # of the place and the bits of every period that differs from the first


@dataclass
class Observation:
    """What a backend did in one check. Exactly one of the first three fields is set."""

    outputs: tuple[np.ndarray | None, ...] | None = None
    declined: str | None = None
    failure: Failure | None = None  # an exception, a crash, or a broken rule such as a changed input
    error_types: tuple[
        str, ...
    ] = ()  # the names of the exception's class and its bases, and MemoryError if it means that
    partial: tuple[np.ndarray | None, ...] | None = None  # beside `declined`, the gradients that autograd did give
    gradientless: tuple[str, ...] = ()  # beside `declined`, the inputs for which it gave none
    kernels: tuple[str, ...] = ()
    fallback: str | None = None
    remark: str | None = None  # for the report, even if the check passes
    generic: "Observation | None" = None  # the same from the generic body, where a native kernel hides it
    periods: Periods | None = None  # in a periodic trial, where `outputs` is the first period
    same_bits: bool | None = None  # whether a second run gave the same, if there was one
    second: "Observation | None" = None  # that run, if it did not

    @property
    def crashed(self) -> bool:
        return self.failure is not None and self.failure.kind in CRASHES


def why_not_built_in(case: Case) -> str | None:
    """The refusal of a backend that knows only the built-in ops, if a case has the name of one and another formula."""
    is_namesake = case.op in SPECS and case.spec is not SPECS[case.op]
    return f"the case file has a formula of its own for {case.op}" if is_namesake else None


def raised(error: BaseException, **fields: Any) -> Observation:
    """The observation of an exception. `fields` are those of its failure."""
    types = tuple(cls.__name__ for cls in type(error).__mro__)
    if "MemoryError" not in types and _OUT_OF_MEMORY.search(f"{types[0]} {error}"):
        types += ("MemoryError",)
    return Observation(failure=Failure("exception", types[0], detail=str(error), **fields), error_types=types)


def out_of_memory(detail: str) -> Observation:
    """In a large case, that shows no fault of the kernel."""
    return Observation(declined=f"the backend ran out of memory: {detail}")


def as_python(levels: tuple[str, ...]) -> str:
    """Levels as a user writes them in Python."""
    return repr(levels[0] if len(levels) == 1 else levels).replace("'", '"')


class Terms(Protocol):
    """What a backend supports, and the precision that it declares. Reading these runs no code under test."""

    @property
    def versions(self) -> dict[str, str]: ...

    @property
    def hints(self) -> dict[str, str]:
        """A hint for each name that is nearly that of an op or a setting, and so is ignored."""

    @property
    def layouts(self) -> tuple[str, ...]:
        """The memory layouts that it accepts. An input in any other is copied into one of these."""

    def has(self, op: str) -> bool: ...

    def unnamed_attributes(self) -> dict[str, tuple[str, ...]]:
        """For each op, the attributes that it takes only at their defaults."""

    def refusal(self, case: Case, check: str) -> str | None:
        """Why it will not take a check, if that is known beforehand."""

    def precision(self, trial: Trial, check: str) -> tuple[str, ...]:
        """The precision levels that it declares for a check."""

    def advice(self, trial: Trial, check: str, levels: tuple[str, ...] | None) -> str | None:
        """What to declare if wrong values are as intended. `levels` are those that explain them, if any do."""


class Adapter(Protocol):
    @property
    def name(self) -> str:
        """Its name in reports. Only a device's name begins with `@`."""

    @property
    def terms(self) -> Terms: ...

    def observe(self, trial: Trial) -> dict[str, Observation]:
        """An observation for each of the trial's checks."""

    def close(self) -> None: ...
