"""Which of a port's modules is to blame for a difference from the reference.

Only the deepest module that differs fails. It is not to blame either if the reference, run as a whole, passes its own
module a tensor that the port does not, such as a mask. So failures wait until the outermost call has ended.
"""

import contextlib
import glob
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from torch.nn import Module

from conformance.adapters.kernel_api import Unsupported
from conformance.auditing import port_saving
from conformance.auditing.port_arguments import Arguments
from conformance.auditing.port_judging import arguments_within, autocast_dtype, device_of, kinds
from conformance.auditing.port_replay import ModuleCall
from conformance.checks.diagnosis import Levels
from conformance.errors import UsageError
from conformance.pytorch.numbers import dtype_name
from conformance.results.model import Findings, Result, Unjudged

_UNPAIRED = (
    "the reference passes {kind} as {name} here, and the port does not, so the two cannot be compared. "
    "Build both to pass the same arguments: in transformers, with the same attn_implementation"
)


@dataclass(frozen=True)
class _Failed:
    result: Result
    name: str
    arguments: Arguments
    autocast: tuple[str, str] | None  # the device type and the dtype


@dataclass(frozen=True)
class _Caller:
    """A call in which others failed."""

    blank: Result
    result: Result
    failed_inside: Sequence[str]


class Blame:
    """`references` has the reference's modules by name. With `out`, each failure's arguments are saved there."""

    def __init__(self, references: Mapping[str, Module], precision: Levels, out: Path | None) -> None:
        self._references, self._precision = references, precision
        self._out = out and out.absolute()  # the model's code may change the working directory
        self._failed: list[_Failed] = []
        self._callers: list[_Caller] = []

    def add_failure(self, name: str, call: ModuleCall, result: Result) -> None:
        dtype = autocast_dtype(call)
        autocast = (device_of(call).type, dtype_name(dtype)) if dtype else None
        self._failed.append(_Failed(result, name, call.before, autocast))

    def add_caller(self, blank: Result, result: Result, failed_inside: Sequence[str]) -> None:
        self._callers.append(_Caller(blank, result, failed_inside))

    def settle(self, outermost: ModuleCall | None) -> Iterator[Findings]:
        """The final verdict on each call that was added. `outermost` is None if that call did not end."""
        failures, callers, wrong = self._failed, self._callers, set()
        self._failed, self._callers = [], []
        modules = {self._references[failed.name] for failed in failures}
        usual = arguments_within(outermost, modules) if outermost and failures else {}
        for failed in failures:
            module = self._references[failed.name]
            given = kinds(failed.arguments, module)
            lacking = [[item for item in each.items() if item not in given.items()] for each in usual.get(module, ())]
            if lacking and all(lacking):
                yield _unpaired(failed.result, *lacking[0][0])
            else:
                wrong.add(failed.name)
                yield Findings((replace(failed.result, rerun=self._rerun(failed)),))
        for caller in callers:
            if child := next((name for name in caller.failed_inside if name in wrong), None):
                own = f"; its own code may be wrong too: {caller.result.reason}" if caller.result.failure else ""
                reason = f"{child}, which it calls, differs from the reference{own}"
            else:
                reason = f"{caller.failed_inside[0]}, which it calls, could not be compared with the reference"
            yield Findings((replace(caller.blank, verdict="inconclusive", reason=reason),))

    def _rerun(self, failed: _Failed) -> str:
        if self._out is not None:
            facts = {"module": failed.name, "precision": self._precision, "autocast": failed.autocast}
            with contextlib.suppress(Unsupported, UsageError):  # a full disk must not lose the failure
                path = port_saving.save(self._out, failed.name or failed.result.op, failed.arguments, facts)
                return f"conformance.audit(model, reference=reference).rerun({str(path)!r})"
        only = f", only={glob.escape(failed.name)!r}" if failed.name else ""
        return f"run the model again under conformance.audit(model, reference=reference{only})"


def _unpaired(failed: Result, name: str, kind: str) -> Findings:
    reason = _UNPAIRED.format(kind=kind, name=name)
    result = replace(failed, verdict="inconclusive", score=None, reason=reason, failure=None, error_map=None)
    return Findings((result,), unjudged=(Unjudged(failed.op, reason, 1, counts=False, essential=True),))
