"""A case's data, and what the oracle expects of it. The formula is recorded once, for all checks and precisions."""

import contextlib
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from conformance.adapters.protocol import FUSED, Form, Interface, Trial
from conformance.case import Case, Source
from conformance.checks.periodic import results_repeat
from conformance.dtypes import format_of
from conformance.errors import UsageError
from conformance.inputs.data import Data, generator, make_data, make_inputs
from conformance.oracle import Evaluation, Expected, Program, record
from conformance.oracle.program import Port

_MOST_KEPT = 128
_recent: dict[Hashable, Program] = {}


class Reference:
    def __init__(self, case: Case, seed: int, sample: float = 1) -> None:
        self.case, self._seed, self._sample = case, seed, sample
        self._inputs = make_inputs(case, seed)
        self._grad_outputs: tuple[Data | None, ...] = ()
        self._grad_grads: tuple[Data | None, ...] = ()
        self._program: Program | None = None
        self._evaluations: dict[tuple[str, ...], Evaluation] = {}
        self._expected: dict[tuple[str, tuple[str, ...]], Expected] = {}
        self.checks = case.checks
        self._rows = next((x.rows for x in self._inputs if x and x.rows), None)
        if self._rows and not results_repeat(case, self._inputs):
            rule = "each row of the result must depend only on that row of each input with a period"
            raise UsageError(f"{self._where}{case.id} cannot have a period: {rule}")
        if not case.raises:
            self._draw_gradients()

    @property
    def elements(self) -> int:
        """How many the inputs and the steps of the formula have together."""
        return sum(self._program.sizes) if self._program else sum(x.values.size for x in self._inputs if x)

    def trial(self) -> Trial:
        case = self.case
        outputs = () if case.raises else self._outputs()
        shapes = [(self._rows, *y.step.shape[1:]) if self._rows else y.step.shape for y in outputs]
        return Trial(
            op=case.op,
            dtype=case.dtype,
            checks=self.checks,
            operands=tuple(x.operand if x else None for x in case.inputs),
            inputs=self._inputs,
            attrs=case.attrs,
            interface=Interface.of(case.op, case.spec),
            outputs=tuple(Form(shape, y.dtype) for shape, y in zip(shapes, outputs, strict=True)),
            grad_outputs=self._grad_outputs,
            grad_grads=self._grad_grads,
            steps=case.steps,
            large=case.large,
        )

    def expected(self, check: str, precision: tuple[str, ...] = FUSED, *, again: bool = False) -> Expected:
        """`again` says that double backward will follow at this precision."""
        if (check, precision) not in self._expected:
            with self._blaming_the_formula():
                self._expected[check, precision] = self._derive(check, precision, again)
        return self._expected[check, precision]

    def trying(self, check: str, precision: tuple[str, ...]) -> Expected:
        """`expected`, at a level that a diagnosis tries. A large case cannot afford to keep each of those."""
        if not self.case.large or (check, precision) in self._expected:
            return self.expected(check, precision)
        expected = self.expected(check, precision)
        del self._expected[check, precision], self._evaluations[precision]
        return expected

    @property
    def _where(self) -> str:
        return f"{self.case.file}: " if self.case.file else ""

    @contextlib.contextmanager
    def _blaming_the_formula(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self.case.large and isinstance(error, MemoryError):
                raise
            message = f"{self._where}the formula cannot evaluate {self.case.id}: {type(error).__name__}: {error}"
            raise UsageError(message) from error

    def _recorded(self) -> Program:
        self._program = self._program or _program(self.case, _values(self._inputs))
        return self._program

    def _outputs(self) -> tuple[Port, ...]:
        """A small case is evaluated now, while the workers are busy. A large one waits for the level that is needed."""
        if not self.case.large:
            self.expected("forward")
        with self._blaming_the_formula():
            return self._recorded().outputs

    def _derive(self, check: str, precision: tuple[str, ...], again: bool) -> Expected:
        if precision not in self._evaluations:
            self._evaluations[precision] = Evaluation(self._recorded(), _values(self._inputs), precision, self._sample)
        evaluation = self._evaluations[precision]
        if check == "forward":
            return evaluation.forward()
        if check == "backward":
            return evaluation.backward(_values(self._grad_outputs), again=again)
        return evaluation.double_backward(_values(self._grad_outputs), _values(self._grad_grads))

    def _draw_gradients(self) -> None:
        """Draw the gradients that the checks need. With nothing to differentiate, only forward remains."""
        case, outputs = self.case, self._outputs()
        sources = case.grads * len(outputs) if len(case.grads) == 1 else case.grads
        if len(sources) != len(outputs):
            raise UsageError(f"{case.file}: {case.id} has {len(outputs)} outputs, but grad lists {len(sources)}")
        upstream = [
            source if y.step.varies and format_of(y.dtype).kind == "float" else None
            for source, y in zip(sources, outputs, strict=True)
        ]
        varied = [x if x and x.has_gradient else None for x in case.inputs]
        if not (any(upstream) and any(varied)):
            self.checks = tuple(check for check in self.checks if check == "forward")
        if set(self.checks) - {"forward"}:
            self._grad_outputs = tuple(
                self._draw(f"gy{index}", source, y.step.shape, y.dtype) if source else None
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
