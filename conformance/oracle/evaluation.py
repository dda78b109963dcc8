"""What is expected of a program on one set of inputs, by the probable bound where it applies and by the proven one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from conformance.dtypes import FLOAT64
from conformance.oracle import build
from conformance.oracle.frontends.numpy import record
from conformance.oracle.judge.expected import Expected
from conformance.oracle.passes import Arrays, Passes
from conformance.oracle.plan import plan_of
from conformance.oracle.program import Program, Step, Unbounded
from conformance.oracle.rules.values import PRODUCTS
from conformance.specs import Spec


def evaluate(
    spec: Spec, inputs: Arrays, attrs: Mapping[str, Any], precision: Sequence[str] = ("fused",)
) -> "Evaluation":
    """Record a spec and interpret it. `inputs` are flat, in operand order, in their dtypes, and None where absent."""
    return Evaluation(record(spec, inputs, attrs), inputs, precision)


class Evaluation:
    """A program on one set of inputs, at one precision. Of a big tensor, only the share `sample` is judged."""

    def __init__(
        self, program: Program, inputs: Arrays, precision: Sequence[str] = ("fused",), sample: float = 1.0
    ) -> None:
        declared = frozenset([precision] if isinstance(precision, str) else precision)
        levels = declared | program.levels | ({"operands"} if program.attends and program.storage.is_half else set())
        self._program, self._arguments = program, (program, inputs, levels, sample)
        self._passes: dict[bool, Passes | Unbounded] = {}
        self._plan = plan_of(program)
        self._looser = self._plan.relevant_levels - levels
        self._is_lenient = levels != declared
        self._as_declared = cache(lambda: Evaluation(_less_lenient(program), inputs, list(declared), sample))
        self._for_gradients: Callable[[], Evaluation] | None = None
        if program.gradient_levels - levels:
            looser = replace(program, levels=program.levels | program.gradient_levels)
            self._for_gradients = cache(lambda: Evaluation(looser, inputs, list(declared), sample))
        # Errors do not cancel in a half-precision accumulator. In float64 the oracle's own are as large as a kernel's.
        is_narrow = "narrow" in levels and program.storage.is_half
        self._may_be_probable = not ("worst_case" in levels or is_narrow or program.storage is FLOAT64)
        if not (self._has_long_sums(backward=False) and self._passes_by(probable=True)):
            self._proven_passes()  # refuses a formula that cannot be bounded on these inputs

    def forward(self) -> Expected:
        """One tensor per output."""
        expected = self._expected(Passes.forward, backward=False)
        return replace(expected, given=self._given) if "returned" in self._program.primitives else expected

    def _given(self, outputs: Arrays) -> Expected:
        def as_returned(step: Step) -> Step:
            return build.number(np.asarray(outputs[step.params[0]], float)) if step.primitive == "returned" else step

        program, inputs, levels, sample = self._arguments
        return Evaluation(program.rewritten(as_returned), inputs, list(levels), sample).forward()

    def backward(self, grad_outputs: Arrays, *, again: bool = False) -> Expected:
        """One tensor per input, given one array or None per output. `again` keeps the steps for `double_backward`."""
        return self._expected(lambda passes: passes.backward(grad_outputs, again=again), backward=True)

    def double_backward(self, grad_outputs: Arrays, grad_grads: Arrays) -> Expected:
        """The gradient of `sum(gx * grad_grad)`: one tensor per input, and then one per array of `grad_outputs`."""
        return self._expected(lambda passes: passes.double_backward(grad_outputs, grad_grads), backward=True)

    def _expected(self, run: Callable[[Passes], Expected], *, backward: bool) -> Expected:
        if backward and self._for_gradients:
            return self._for_gradients()._expected(run, backward=True)
        expected = self._by_both_bounds(run, backward)
        expected.looser = self._looser
        if self._is_lenient:
            expected.strict = lambda: self._as_declared()._expected(run, backward=backward)
        return expected

    def _by_both_bounds(self, run: Callable[[Passes], Expected], backward: bool) -> Expected:
        """The proven bound is computed only when an answer comes near enough to it to need it."""
        if not (self._has_long_sums(backward) and (passes := self._passes_by(probable=True))):
            return run(self._proven_passes())

        @cache
        def proven() -> Expected:
            if passes := self._passes_by(probable=False):
                return run(passes)
            return Expected(probable.tensors, caveat="in the worst case, rounding changes a branch of the formula")

        probable = run(passes)
        # The probable error holds a whole truncation to tf32, or step of a small float. The worst case has its margin.
        is_coarse = "tf32" in self._arguments[2] or "quantized" in self._program.primitives
        return replace(probable, proven=proven, may_be_looser=is_coarse, floor=_floor(self._program))

    def _has_long_sums(self, backward: bool) -> bool:
        plan = self._plan
        return self._may_be_probable and (plan.has_long_sums or (backward and plan.has_long_gradient_sums))

    def _passes_by(self, *, probable: bool) -> Passes | None:
        if probable not in self._passes:
            try:
                self._passes[probable] = Passes(*self._arguments, probable=probable)
            except Unbounded as error:
                self._passes[probable] = error
        return passes if isinstance(passes := self._passes[probable], Passes) else None

    def _proven_passes(self) -> Passes:
        self._passes_by(probable=False)
        if isinstance(passes := self._passes[False], Unbounded):
            raise passes
        return passes


def _less_lenient(program: Program) -> Program:
    """The program without the levels that it has by default or, at first, without the loosest of them."""
    if "narrow" in program.levels:
        return replace(program, levels=program.levels - {"narrow"} | {"stepwise"})
    return replace(program, attends=False, levels=frozenset(), gradient_levels=frozenset())


def _floor(program: Program) -> float:
    """Other algebra for a product, such as Winograd's or Strassen's, loses a few bits that the formula does not.

    So errors far below tf32's are left to the proven bound. Less is left where several products dilute a fault in one.
    """
    names = [step.primitive for step in program.steps if step.primitive in PRODUCTS]
    return 2.0**-14 if len(names) == 1 or set(names) - {"matmul"} else 2.0**-17
