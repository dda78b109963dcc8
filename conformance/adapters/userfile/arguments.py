"""The arrays that one check hands to a file, and whether it wrote only where it may."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.adapters.arrays import NumpyArrays, as_stored
from conformance.adapters.protocol import Trial
from conformance.adapters.userfile.buffers import WritableInput
from conformance.adapters.userfile.signatures import GY
from conformance.inputs.data import Data
from conformance.inputs.layouts import FAR
from conformance.results.failures import Failed, Failure, counted


@dataclass(frozen=True)
class _Placed:
    subject: str  # as messages have it
    name: str  # as MUTATES has it
    data: Data
    array: Any
    is_writable: bool
    memory: WritableInput | None = None


class Arguments:
    """`writable` names the inputs that `function` may write to. `function` is None in a chain."""

    def __init__(
        self, arrays: NumpyArrays, layouts: tuple[str, ...], function: str | None, writable: Collection[str]
    ) -> None:
        self._arrays, self._layouts, self._function, self._writable = arrays, layouts, function, writable
        self._placed: list[_Placed] = []
        self._renewed: set[int] = set()

    def inputs(self, trial: Trial) -> list[Any]:
        names = [trial.interface.operand(i).name for i in range(len(trial.inputs))]
        return [x and self._first(f"the input {name}", name, x) for name, x in zip(names, trial.inputs, strict=True)]

    def upstream(self, name: str, data: Sequence[Data | None]) -> list[Any]:
        return [g and self._first(f"the upstream gradient {name}", GY, g) for g in data]

    def renew(self, array: Any) -> Any:
        """A writable array with the values that `array` had at first. One that a chain's step made is copied."""
        placed = next((each for each in self._placed if each.array is array), None)
        if placed is None or id(array) in self._renewed:  # a step may have returned a renewed one as its result
            return self._arrays.copy(array)
        fresh = self._place(placed.subject, placed.name, placed.data, True)
        self._renewed.add(id(fresh))
        return fresh

    def check_writes(self) -> None:
        for placed in self._placed if self._arrays.name != "jax" else ():
            if placed.memory and (count := placed.memory.written_outside()):
                advice = f"{counted(count, 'element')} in its gaps or margins, which MUTATES does not cover"
                raise Failed(Failure("changed_input", f"memory outside {placed.subject}", seen=count, advice=advice))
            if not placed.is_writable and not placed.data.is_in(placed.array, as_stored):
                raise Failed(Failure("changed_input", placed.subject, advice=self._advice(placed.name)))

    def _advice(self, name: str) -> str:
        if self._function is None:
            return "if that is intended, declare it in MUTATES"
        names = ", ".join(f'"{each}"' for each in [*self._writable, name])
        return f'if that is intended, declare MUTATES = {{"{self._function}": [{names}]}}'

    def _first(self, subject: str, name: str, data: Data) -> Any:
        return self._place(subject, name, replace(data, values=self._arrays.pack(data.values)), name in self._writable)

    def _place(self, subject: str, name: str, data: Data, is_writable: bool) -> Any:
        arrays, memory = self._arrays, None
        is_taken = data.layout in self._layouts and not (is_writable and data.layout == "broadcast")
        layout = data.layout if is_taken else next(each for each in self._layouts if each not in ("broadcast", FAR))
        if data.layout == FAR:  # a file that cannot take it has refused the case
            array = arrays.place_far(data.array())
        elif is_writable and arrays.name != "jax":
            memory = WritableInput(arrays, data.array(layout))
            array = memory.array()
        else:
            array = arrays.place(data.array(layout))
        self._placed.append(_Placed(subject, name, data, array, is_writable, memory))
        return array
