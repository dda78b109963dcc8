"""What a candidate is checked against: an op, a NumPy formula, or PyTorch code."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from conformance.adapters.arrays import to_host
from conformance.candidates.calling import Caller, Rules, results_of
from conformance.candidates.examples import Example, Examples, parameter_names
from conformance.candidates.nesting import arrays_in
from conformance.candidates.variations import Sample
from conformance.checks.repeats import same_bits
from conformance.dtypes import tensor_dtype
from conformance.errors import UsageError, unknown
from conformance.oracle import Program, record
from conformance.pytorch.version import require_torch
from conformance.specs import SPECS, Operand, Spec, spec_of

Inputs = list[np.ndarray | None]


@dataclass(frozen=True)
class Habits:
    """What a reference does besides computing its results. Positions are among the examples."""

    writes: frozenset[int] = frozenset()  # the inputs that it overwrites
    returns: frozenset[int] = frozenset()  # the inputs with which a result shares its memory
    updates: frozenset[str] = frozenset()  # the parameters that it changes
    paths: tuple[str, ...] = ()  # as in `Rules`


class Reference(Protocol):
    name: str
    examples: Examples
    state: dict[str, np.ndarray]  # a Module's parameters and buffers
    parameters: dict[str, bool]  # the names of its parameters, and whether each requires a gradient
    positive: frozenset[int]  # the examples that it needs above 0
    eager: Caller | None  # if it can be run as a kernel

    def habits(self, *, has_gradients: bool) -> Habits: ...

    def record(self, sample: Sample, rules: Rules) -> tuple[Program, Inputs, list[int]]:
        """The recorded formula, its inputs, and the positions of those inputs whose gradients are checked."""


def open_reference(reference: Any, arguments: Sequence[Any], attributes: dict[str, Any]) -> Reference:
    torch = sys.modules.get("torch")
    function = getattr(reference, "reference", None) if hasattr(reference, "beside") else None
    if function is None and callable(reference) and torch is not None:
        has_tensors = Examples.of(arguments, attributes, ()).is_torch
        function = reference if has_tensors or isinstance(reference, torch.nn.Module) else None
    if function is not None:
        require_torch("a check against a PyTorch reference")
        return TorchReference(function, Examples.of(arguments, attributes, parameter_names(function)))
    try:
        spec = spec_of(reference)
    except ValueError as error:
        raise UsageError(str(error)) from None
    names = [operand.name for operand in spec.operands if not operand.variadic]
    return FormulaReference(spec, Examples.of(arguments, attributes, names))


class FormulaReference:
    def __init__(self, spec: Spec, examples: Examples) -> None:
        self._spec, self.name, self.examples = spec, spec.name, examples
        self.state: dict[str, np.ndarray] = {}
        self.parameters: dict[str, bool] = {}
        self.eager: Caller | None = None
        self._places = [at for at, x in enumerate(examples.arguments) if isinstance(x, Example)]
        if len(self._places) != len(examples.arrays):
            raise UsageError(f"{spec.name} takes its arrays one by one and by position, not in a list or by name")
        operands = dict(enumerate(spec.operands))
        self.positive = frozenset(i for i, at in enumerate(self._places) if operands.get(at, Operand()).positive)
        self._attributes = dict(examples.attributes)
        for name in self._attributes if SPECS.get(spec.name) is spec else ():
            if name not in spec.attributes:
                raise UsageError(unknown("attribute", name, spec.attributes, f" for {spec.name}"))
            if name in spec.attributes_of("dtype"):
                self._attributes[name] = tensor_dtype(
                    getattr(examples.attributes[name], "__name__", examples.attributes[name])
                )

    def habits(self, *, has_gradients: bool) -> Habits:
        return Habits()

    def record(self, sample: Sample, rules: Rules) -> tuple[Program, Inputs, list[int]]:
        inputs = [None if x is None else to_host(x) for x in self.examples.filled(sample.inputs)[0]]
        wanted = [at for at, x in zip(self._places, self.examples.arrays, strict=True) if x.requires_grad]
        return record(self._spec, inputs, self._attributes), inputs, wanted


class TorchReference:
    """A Module's parameters and buffers are inputs of its program, after the examples."""

    def __init__(self, function: Callable[..., Any], examples: Examples) -> None:
        from conformance.pytorch.modules import name_of, state_of

        self._function, self.name, self.examples = function, name_of(function), examples
        self._tensors = state_of(function)
        if any(map(sys.modules["torch"].nn.parameter.is_lazy, self._tensors.values())):
            raise UsageError(f"{self.name} has lazy parameters; call it once before it is checked against")
        self.state = {name: to_host(x) for name, x in self._tensors.items()}
        learned = sys.modules["torch"].nn.Parameter
        self.parameters = {name: x.requires_grad for name, x in self._tensors.items() if isinstance(x, learned)}
        self.positive: frozenset[int] = frozenset()
        self.eager: Caller | None = Caller(function, examples, "torch")

    def habits(self, *, has_gradients: bool) -> Habits:
        import torch

        from conformance.pytorch.modules import holding

        assert self.eager
        tensors = self.eager.place([x.values for x in self.examples.arrays])
        versions = [x._version for x in tensors]
        args, kwargs = self.examples.filled(tensors)
        with holding(self._function, self.state), torch.set_grad_enabled(has_gradients):
            results = dict(arrays_in(self._function(*args, **kwargs)))
            updates = [n for n in self.parameters if not same_bits(to_host(self._tensors[n]), self.state[n])]
        returned = {y.untyped_storage() for y in results.values() if isinstance(y, torch.Tensor)}
        return Habits(
            writes=frozenset(at for at, x in enumerate(tensors) if x._version != versions[at]),
            returns=frozenset(at for at, x in enumerate(tensors) if x.untyped_storage() in returned),
            updates=frozenset(updates),
            paths=tuple(results),
        )

    def record(self, sample: Sample, rules: Rules) -> tuple[Program, Inputs, list[int]]:
        from conformance.pytorch.formula import as_results
        from conformance.pytorch.interpreter import interpret
        from conformance.pytorch.modules import holding, state_of

        assert self.eager
        tensors, state = self.eager.place(sample.inputs), self.state | dict(sample.state)
        args, kwargs = self.examples.filled(tensors)

        def formula(*arrays: Any) -> Any:
            def call() -> list[Any]:
                results = results_of(self._function(*args, **kwargs), tensors, rules)
                return [state_of(self._function)[name] for name in rules.recorded] or results

            return as_results(interpret(call, [*tensors, *self._tensors.values()], arrays))

        names = [x.name for x in self.examples.arrays]
        wanted = [at for at, x in enumerate(self.examples.arrays) if x.requires_grad]
        wanted += [len(names) + list(state).index(name) for name in rules.learned]
        names += [f"self.{name}" if name in names else name for name in state]
        operands = (Operand(name, differentiable=at in wanted) for at, name in enumerate(names))
        spec = replace(spec_of(formula), name=self.name, operands=tuple(operands))
        inputs: Inputs = [*sample.inputs, *state.values()]
        with holding(self._function, sample.state):
            program = record(spec, inputs, {})
        written = rules.recorded or [names[at] for at in rules.written]
        own = len(program.outputs) - len(written)
        renamed = [replace(y, name=name) for y, name in zip(program.outputs[own:], written, strict=True)]
        first = [replace(y, name="y") if own == 1 else y for y in program.outputs[:own]]
        return replace(program, outputs=(*first, *renamed)), inputs, wanted
