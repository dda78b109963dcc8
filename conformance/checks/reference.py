"""A case's data, and what the oracle expects of it. The formula is recorded once, for all checks and precisions."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

import numpy as np

from conformance.adapters.protocol import FUSED, Form, Interface, Trial
from conformance.case import Case, Source
from conformance.dtypes import FLOATS
from conformance.errors import UsageError
from conformance.inputs.data import Data, generator, make_data, make_inputs
from conformance.oracle import Evaluation, Expected, Program, record

_MOST_KEPT = 32
_recent: dict[Hashable, Program] = {}


class Reference:
    def __init__(self, case: Case, seed: int) -> None:
        self.case, self._seed = case, seed
        self._inputs = make_inputs(case, seed)
        self._grad_outputs: tuple[Data | None, ...] = ()
        self._grad_grads: tuple[Data | None, ...] = ()
        self._program: Program | None = None
        self._evaluations: dict[tuple[str, ...], Evaluation] = {}
        self._expected: dict[tuple[str, tuple[str, ...]], Expected] = {}
        self.checks = case.checks
        if not case.raises:
            self._draw_gradients()

    def trial(self) -> Trial:
        case = self.case
        outputs = () if case.raises else self.expected("forward").tensors
        return Trial(
            op=case.op,
            dtype=case.dtype,
            checks=self.checks,
            operands=tuple(x.operand if x else None for x in case.inputs),
            inputs=self._inputs,
            attrs=case.attrs,
            interface=Interface.of(case.op, case.spec),
            outputs=tuple(Form(y.shape, y.dtype) for y in outputs if y),
            grad_outputs=self._grad_outputs,
            grad_grads=self._grad_grads,
            steps=case.steps,
        )

    def expected(self, check: str, precision: tuple[str, ...] = FUSED, *, again: bool = False) -> Expected:
        """`again` says that double backward will follow at this precision."""
        if (check, precision) not in self._expected:
            try:
                self._expected[check, precision] = self._derive(check, precision, again)
            except Exception as error:
                where = f"{self.case.file}: " if self.case.file else ""
                message = f"{where}the formula cannot evaluate {self.case.id}: {type(error).__name__}: {error}"
                raise UsageError(message) from error
        return self._expected[check, precision]

    def _derive(self, check: str, precision: tuple[str, ...], again: bool) -> Expected:
        if precision not in self._evaluations:
            inputs = _values(self._inputs)
            self._program = self._program or _program(self.case, inputs)
            self._evaluations[precision] = Evaluation(self._program, inputs, precision)
        evaluation = self._evaluations[precision]
        if check == "forward":
            return evaluation.forward()
        if check == "backward":
            return evaluation.backward(_values(self._grad_outputs), again=again)
        return evaluation.double_backward(_values(self._grad_outputs), _values(self._grad_grads))

    def _draw_gradients(self) -> None:
        """Draw the gradients that the checks need. With nothing to differentiate, only forward remains."""
        case, outputs = self.case, self.expected("forward").tensors
        sources = case.grads * len(outputs) if len(case.grads) == 1 else case.grads
        if len(sources) != len(outputs):
            raise UsageError(f"{case.file}: {case.id} has {len(outputs)} outputs, but grad lists {len(sources)}")
        upstream = [source if y and y.differentiable else None for source, y in zip(sources, outputs, strict=True)]
        varied = [x if x and x.operand.differentiable and x.dtype in FLOATS else None for x in case.inputs]
        if not (any(upstream) and any(varied)):
            self.checks = tuple(check for check in self.checks if check == "forward")
        if set(self.checks) - {"forward"}:
            self._grad_outputs = tuple(
                self._draw(f"gy{index}", source, y.shape, y.dtype) if source and y else None
                for index, (source, y) in enumerate(zip(upstream, outputs, strict=True))
            )
        if "double_backward" in self.checks:
            drawn = replace(next(source for source in sources if source), data=None)
            self._grad_grads = tuple(
                self._draw(f"gg{x.name}", drawn, x.shape, data.values.dtype) if x and data else None
                for x, data in zip(varied, self._inputs, strict=True)
            )

    def _draw(self, name: str, source: Source, shape: tuple[int, ...], dtype: np.dtype) -> Data:
        try:
            return make_data(source, shape, dtype, generator(self.case, self._seed, name))
        except ValueError as error:
            raise UsageError(f"{self.case.file}: the grad of {self.case.id} must have shape {shape}: {error}") from None


def _program(case: Case, inputs: list[np.ndarray | None]) -> Program:
    """Most cases differ from a recent one only in their values or layouts, and can use its program."""
    key = (case.spec, repr(case.attrs), *(None if x is None else (x.shape, x.dtype) for x in inputs))
    if program := _recent.get(key):
        return program
    program = record(case.spec, inputs, case.attrs)
    if not program.guards and all(port or x is None for port, x in zip(program.inputs, inputs, strict=True)):
        if len(_recent) == _MOST_KEPT:
            _recent.clear()
        _recent[key] = program  # it holds none of this case's values
    return program


def _values(data: Sequence[Data | None]) -> list[np.ndarray | None]:
    return [None if item is None else item.values for item in data]
