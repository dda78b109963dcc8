"""What the passes need to know of a program, whatever its inputs are. All the cases that share a program share this."""

from collections.abc import Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from conformance.dtypes import FLOAT64
from conformance.oracle.blocks.tiling import is_deep
from conformance.oracle.differentiation import Derivative, differentiate
from conformance.oracle.precision import LEVELS
from conformance.oracle.program import Port, Program, Step, steps_for
from conformance.oracle.rules import products
from conformance.oracle.rules.bounds import are_whole
from conformance.oracle.rules.sums import sums_exponentials
from conformance.oracle.rules.values import FUNCTIONS, MOVES, PRODUCTS, REDUCTIONS, SORTS, SUMS

Results = tuple[Step | None, ...]  # the steps to differentiate, with None for each that is left out

_LONG = 32  # terms. The worst case of a shorter sum is sharp enough
_SUMMING = {*PRODUCTS, *SUMS, "mean", "variance"}
_FRACTIONAL = {*FUNCTIONS, "divide", "mean", "variance"}  # the primitives that make fractions of integers
_NOT_ELEMENTWISE = {*MOVES, *SUMS, *PRODUCTS, *REDUCTIONS, *SORTS}
# A level makes no difference to a program that has none of these primitives.
_AFFECTED = {
    **dict.fromkeys(("tf32", "operands"), PRODUCTS.keys()),
    "winograd": PRODUCTS.keys() - {"matmul"},
    "unshifted": {"minus_max"},
}

_plans: WeakKeyDictionary[Program, "Plan"] = WeakKeyDictionary()


def plan_of(program: Program) -> "Plan":
    return _plans.get(program) or _plans.setdefault(program, Plan(program))


class Plan:
    """It holds no reference to its program, so that both are freed together."""

    def __init__(self, program: Program) -> None:
        steps, primitives = program.steps, program.primitives
        self._steps, self._outputs = steps, program.outputs
        self._derivatives: dict[tuple[object, ...], Derivative] = {}
        self.inputs = tuple([port if port and port.step.varies else None for port in program.inputs])
        self.leaves = [port.step if port else None for port in self.inputs]
        self.is_deep = is_deep(steps)
        self.largest_step = max(program.sizes)  # in elements
        self.has_functions = not primitives.isdisjoint(_FRACTIONAL)
        self.has_float64 = any(port.dtype == FLOAT64.dtype for port in (*program.inputs, *program.outputs) if port)
        self.has_long_sums = _has_long_sums(steps)
        self.sums_exponentials = sums_exponentials(program)
        self.relevant_levels = _relevant_levels(program)  # the precision levels that can widen its bounds

    @cached_property
    def has_whole_constants(self) -> bool:
        constants = (step.params[0] for step in self._steps if step.primitive == "constant")
        return are_whole(constants)

    @cached_property
    def varying(self) -> list[Step]:
        return varying_steps(self._outputs)

    @cached_property
    def is_elementwise(self) -> bool:
        return all(step.primitive not in _NOT_ELEMENTWISE for step in self.varying)

    @cached_property
    def has_long_gradient_sums(self) -> bool:
        outputs = tuple([port.step if port.step.varies else None for port in self._outputs])
        return _has_long_sums(self.derivative(outputs).steps)

    def derivative(self, results: Results) -> Derivative:
        """The gradients of some of the outputs by the differentiable inputs."""
        if results not in self._derivatives:
            self._derivatives[results] = differentiate(self._steps, results, self.leaves)
        return self._derivatives[results]

    def second_derivative(self, first: Derivative, results: Results, saving: bool) -> Derivative:
        """The gradients of some of the gradients in `first`, by the inputs and then by its upstream gradients."""
        if (key := (first, results, saving)) not in self._derivatives:
            steps, leaves = self._steps + first.steps, self.leaves + first.seeds
            self._derivatives[key] = differentiate(steps, results, leaves, saving=saving)
        return self._derivatives[key]


def varying_steps(outputs: Sequence[Port]) -> list[Step]:
    """The steps that the outputs' gradients flow through."""
    return steps_for((port.step for port in outputs), stop_at=lambda step: not step.varies)


def _relevant_levels(program: Program) -> frozenset[str]:
    idle = {level for level, primitives in _AFFECTED.items() if program.primitives.isdisjoint(primitives)}
    if not any(step.primitive == "matmul" and "float8" in step.params for step in program.steps):
        idle.add("fast_accumulate")
    return frozenset(LEVELS.keys() - idle)


def _has_long_sums(steps: Sequence[Step]) -> bool:
    return any(_is_long(step) for step in steps if step.primitive in _SUMMING)


def _is_long(step: Step) -> bool:
    if step.primitive in PRODUCTS:
        return products.COUNTS[step.primitive](step.operands[1].shape, *step.params) >= _LONG
    if step.primitive == "cumsum":
        return bool(step.shape[step.params[0]] >= _LONG)
    return not step.is_discrete and step.operands[0].size >= _LONG * step.size > 0
