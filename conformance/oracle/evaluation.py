"""From a program and its inputs to what is expected of a forward pass, a backward pass and a double backward pass."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from conformance.dtypes import FLOAT32, FLOAT64, format_of, is_float
from conformance.oracle.differentiation import Derivative, differentiate
from conformance.oracle.frontends.numpy import record
from conformance.oracle.interpreter import interpret
from conformance.oracle.judge import ties
from conformance.oracle.judge.alternatives import Gradients
from conformance.oracle.judge.expected import Expected
from conformance.oracle.judge.verdict import ExpectedTensor, Tensors, root_mean_square
from conformance.oracle.precision import Choice, Mode, arithmetic_for
from conformance.oracle.program import Array, Port, Program, Step, Unbounded, steps_for
from conformance.oracle.rules.bounds import Bounded, Validity, all_finite, given, is_whole, some, stretched
from conformance.oracle.rules.derivatives import is_saveable
from conformance.oracle.rules.values import FUNCTIONS, MOVES, PRODUCTS, REDUCTIONS, SUMS
from conformance.specs import Spec

Arrays = Sequence[Array | None]
_Effect = Callable[[ties.Contenders], tuple[Array, Array]]

_FRACTIONAL = {*FUNCTIONS, "divide", "mean", "variance"}  # the primitives that make fractions of integers
_NOT_ELEMENTWISE = {*MOVES, *SUMS, *PRODUCTS, *REDUCTIONS}
_derivatives: WeakKeyDictionary[Program, dict[tuple[Step | None, ...], Derivative]] = WeakKeyDictionary()


def evaluate(
    spec: Spec, inputs: Arrays, attrs: Mapping[str, Any], precision: Sequence[str] = ("fused",)
) -> "Evaluation":
    """Record a spec and interpret it. `inputs` are flat, in operand order, in their dtypes, and None where absent."""
    return Evaluation(record(spec, inputs, attrs), inputs, precision)


@dataclass(slots=True)
class _FirstOrder:
    """A backward pass that has been interpreted."""

    derivative: Derivative
    results: dict[Step, Bounded]
    upstream: Arrays  # held, so that no other array can take the id of one while it is a cache key
    free: list[Array]  # for each input, where any gradient is valid
    scale: float


class Evaluation:
    """A program on one set of inputs, at one precision. Its three passes share the results of the forward steps."""

    def __init__(self, program: Program, inputs: Arrays, precision: Sequence[str] = ("fused",)) -> None:
        self._program, self._levels = program, frozenset([precision] if isinstance(precision, str) else precision)
        self._inputs = tuple(port if port and port.step.varies else None for port in program.inputs)
        self._leaves = [port.step if port else None for port in self._inputs]
        self._kept: dict[Hashable, _FirstOrder] = {}
        self._has_functions = not program.primitives.isdisjoint(_FRACTIONAL)
        arrays = {port.step: np.asarray(x) for port, x in zip(program.inputs, inputs, strict=False) if port}
        constants = (step.params[0] for step in program.steps if step.primitive == "constant")
        with np.errstate(all="ignore"):
            exact = not self._has_functions and all(map(is_whole, arrays.values())) and all(map(is_whole, constants))
            self._arithmetic = arithmetic = arithmetic_for(program.storage, self._levels, exact)
            known = {step: given(array, arithmetic) for step, array in arrays.items()}
            self._results = interpret(program.steps, known, Mode(arithmetic))
        self._values = [bounded.value for bounded in known.values()]
        for guard in program.guards:
            if some(self._results[guard.step].bound > 0):
                problem = "depends on a comparison or an integer that rounding can change; try numpy.where"
                raise Unbounded(f"{guard.use} {problem}")
        if "staircase" in program.primitives:
            _refuse_wrapping(program, self._results)
        self._caveat = "the formula overflows float64 on these inputs" if self._overflows_float64() else None

    def forward(self) -> Expected:
        """One tensor per output."""
        with np.errstate(all="ignore"):
            tensors = tuple(
                self._tensor(y.name, y, self._results[y.step], min(self._data_scale, 1), validity, y.step.varies)
                for y, validity in zip(self._program.outputs, self._validities, strict=True)
            )
        return Expected(tensors, caveat=self._caveat)

    def backward(self, grad_outputs: Arrays, *, again: bool = False) -> Expected:
        """One tensor per input, given one array or None per output. `again` keeps the steps for `double_backward`."""
        upstream = _matched("grad_outputs", self._program.outputs, grad_outputs)
        derivative = self._derivative(upstream)

        def sweep(choice: Choice, saving: bool) -> Tensors:
            mode = self._mode(choice, saving, upstream)
            first = self._first_order(derivative, upstream, mode, keep_all=again)
            if again:
                self._kept[mode, *map(id, upstream)] = first
            return self._input_gradients(_found(derivative, first.results), first.free, first.scale)

        def effect(contenders: ties.Contenders) -> tuple[Array, Array]:
            return contenders.source, _end_to_end(self._program.outputs, upstream)[contenders.maximum]

        return self._expected(sweep, upstream, effect)

    def double_backward(self, grad_outputs: Arrays, grad_grads: Arrays) -> Expected:
        """The gradient of `sum(gx * grad_grad)`: one tensor per input, and then one per array of `grad_outputs`."""
        upstream = _matched("grad_outputs", self._program.outputs, grad_outputs)
        directions = _matched("grad_grads", self._inputs, grad_grads)

        def sweep(choice: Choice, saving: bool) -> Tensors:
            mode = self._mode(choice, saving, [*upstream, *directions])
            first = self._kept.pop((mode, *map(id, upstream)), None)
            first = first or self._first_order(self._derivative(upstream), upstream, mode, keep_all=True)
            steps, leaves = self._program.steps + first.derivative.steps, self._leaves + first.derivative.seeds
            second = differentiate(steps, _where_given(first.derivative.gradients, directions), leaves, saving=saving)
            seeds = {seed: _seed(x, mode) for seed, x in zip(second.seeds, directions, strict=True) if seed}
            found = _found(second, interpret(second.steps, first.results | seeds, mode, set(second.gradients)))
            count, scale = len(self._leaves), _scale(directions)
            free = [a | _not_finite(b) for a, b in zip(first.free, found[:count], strict=True)]
            return (
                *self._input_gradients(found[:count], free, first.scale * scale),
                *self._upstream_gradients(found[count:], upstream, scale),
            )

        def effect(contenders: ties.Contenders) -> tuple[Array, Array]:
            weights = _end_to_end(self._inputs, directions)
            return len(weights) + contenders.maximum, np.append(weights, 0)[contenders.source]

        return self._expected(sweep, upstream, effect)

    def _derivative(self, upstream: Arrays) -> Derivative:
        results = tuple(_where_given([port.step for port in self._program.outputs], upstream))
        made = _derivatives.setdefault(self._program, {})
        if results not in made:
            made[results] = differentiate(self._program.steps, results, self._leaves)
        return made[results]

    def _mode(self, choice: Choice, saving: bool, seeds: Arrays) -> Mode:
        exact = self._arithmetic.exact and all(array is None or is_whole(array) for array in seeds)
        # A zero absorbs the NaN of an unused branch. Where an input is not finite, kernels differ on that.
        return Mode(arithmetic_for(self._program.storage, self._levels, exact), choice, saving, absorbing=self._finite)

    def _first_order(self, derivative: Derivative, upstream: Arrays, mode: Mode, *, keep_all: bool) -> _FirstOrder:
        given_seeds = zip(derivative.seeds, upstream, self._spoiled, strict=True)
        known = self._results | {seed: _seed(array, mode, spoiled) for seed, array, spoiled in given_seeds if seed}
        results = interpret(derivative.steps, known, mode, None if keep_all else set(derivative.gradients))
        scale = _scale(upstream) / (max(self._data_scale, 1) if self._program.normalizes else 1)
        return _FirstOrder(derivative, results, upstream, self._undefined(_found(derivative, results)), scale)

    def _undefined(self, gradients: list[Bounded | None]) -> list[Array]:
        """Where an input's gradient is free. A pole of the derivative at finite inputs is not: it must be matched."""
        if self._finite:
            return [np.isnan(g.value) if g else False for g in gradients]
        pairs = zip(self._leaves, gradients, strict=True)
        return [_not_finite(self._results[leaf] if leaf else None) | _not_finite(g) for leaf, g in pairs]

    def _input_gradients(self, gradients: list[Bounded | None], free: list[Array], scale: float) -> Tensors:
        return tuple(
            self._gradient(f"g{port.name}", port, g, scale, where) if port else None
            for port, g, where in zip(self._inputs, gradients, free, strict=True)
        )

    def _upstream_gradients(self, gradients: list[Bounded | None], upstream: Arrays, scale: float) -> Tensors:
        return tuple(
            None if array is None else self._gradient(f"gg{port.name}", port, g, scale, where | _not_finite(g))
            for port, g, array, where in zip(self._program.outputs, gradients, upstream, self._spoiled, strict=True)
        )

    def _gradient(self, name: str, port: Port, g: Bounded | None, scale: float, free: Array) -> ExpectedTensor:
        """A gradient that the accumulator cannot hold may be NaN, as the sum of terms that overflow both ways."""
        g = g or Bounded(np.zeros(port.step.shape))
        size = np.abs(g.value)
        overflows = size > self._arithmetic.accumulate.largest
        return self._tensor(name, port, g, scale, Validity(free, some(overflows) and overflows & (size < np.inf)))

    def _tensor(
        self, name: str, port: Port, result: Bounded, scale: float, validity: Validity, differentiable: bool = False
    ) -> ExpectedTensor:
        """What is expected of an array with the dtype of `port` that holds `result`."""
        value, allowance = np.asarray(result.value), self._arithmetic.spread * result.bound
        if not is_float(port.dtype):
            value = (np.where(validity.free, 0, value) if some(validity.free) else value).astype(port.dtype)
        elif self._has_float64 and port.dtype != FLOAT64.dtype:
            allowance = allowance + _through_float32(value, FLOAT32.unit * format_of(port.dtype).is_half)
        allowance = stretched(allowance, value.shape)
        return ExpectedTensor(name, value, allowance, port.dtype, differentiable, validity, scale)

    def _expected(self, sweep: Callable[[Choice, bool], Tensors], upstream: Arrays, effect: _Effect) -> Expected:
        """Every valid answer of the backward pass `sweep`.

        For each element in a tied maximum, `effect` gives the gradient element that its share goes to, and a weight.
        """
        arithmetic, results, varying = self._arithmetic, self._results, self._varying
        kinks = [step for step in varying if step.primitive == "select" and some(results[step].tied)]
        maxima = [step for step in varying if step.primitive == "extreme"]
        tied = [step for step in maxima if some(results[step].tied.sum(step.params[0]) > 1)]

        def sharing() -> ties.Sharing | None:
            last = self._program.outputs[0].step
            if last not in tied or upstream[0] is None or any(g is not None for g in upstream[1:]):
                return None
            found = ties.contenders(last, results[last].tied, self._leaves)
            rounding = arithmetic.spread * arithmetic.compute.unit
            return ties.Sharing(found.maximum, *effect(found), rounding) if found else None

        independent = len(kinks) == 1 and self._elementwise and len({step.shape for step in varying}) == 1
        saves = arithmetic.storage.is_half and self._has_functions
        alternatives = Gradients(sweep, arithmetic.spread, saves, bool(kinks), bool(tied), independent, sharing)
        with np.errstate(all="ignore"):
            return Expected(alternatives.under("first", saves), alternatives, self._caveat)

    def _overflows_float64(self) -> bool:
        """Whether a product of finite factors is infinite. If an output is too, that is its own final rounding."""
        if self._program.storage is not FLOAT64:
            return False
        for step in self._program.steps:
            if step.primitive == "multiply" and some(infinite := np.isinf(self._results[step].value)):
                a, b = (np.isfinite(self._results[operand].value) for operand in step.operands)
                if some(infinite & a & b):
                    return not any(some(np.isinf(self._results[y.step].value)) for y in self._program.outputs)
        return False

    @cached_property
    def _validities(self) -> list[Validity]:
        def possibly(where: Array, masks: tuple[Step, ...]) -> Array:
            for mask in (self._results[step] for step in masks):
                holds = mask.value if mask.error is None else mask.value | (mask.error > 0)
                where = where | holds if some(holds) else where
            return where

        own = [(port, self._results[port.step].validity) for port in self._program.outputs]
        return [Validity(possibly(v.free, y.unspecified), possibly(v.nan, y.or_nan), v.options) for y, v in own]

    @cached_property
    def _varying(self) -> list[Step]:
        return _varying_steps(self._program.outputs)

    @cached_property
    def _elementwise(self) -> bool:
        return all(step.primitive not in _NOT_ELEMENTWISE for step in self._varying)

    @cached_property
    def _finite(self) -> bool:
        return all(map(all_finite, self._values))

    @cached_property
    def _data_scale(self) -> float:
        return max(map(root_mean_square, self._values), default=0) or 1.0

    @cached_property
    def _has_float64(self) -> bool:
        return any(port.dtype == FLOAT64.dtype for port in (*self._program.inputs, *self._program.outputs) if port)

    @cached_property
    def _spoiled(self) -> list[Array]:
        """For each output, where it is NaN, unspecified or so large that no gradient through it is defined."""
        masks = []
        for port, validity in zip(self._program.outputs, self._validities, strict=True):
            value = self._results[port.step].value
            mask = np.isnan(value) | validity.free | validity.nan
            if port.step.varies and is_saveable(port.step):  # backward may read it back, as an infinity
                size = np.abs(value)
                mask = mask | ((size > format_of(port.dtype).largest) & (size < np.inf))
            if port.step.varies and not self._finite:
                mask = mask | np.isposinf(value)
                for step in _varying_steps([port]) if self._elementwise else ():
                    mask = mask | (step.primitive == "input" and _not_finite(self._results[step]))
            masks.append(mask)
        return masks


def _refuse_wrapping(program: Program, results: Mapping[Step, Bounded]) -> None:
    """The steps compute integers without limit. Only a float's conversion as the last step may be out of range."""
    outputs = {port.step for port in program.outputs}
    for step in program.steps:
        if step.primitive == "staircase" and step.dtype is not None and step.dtype.kind in "iu":
            limits, value = np.iinfo(step.dtype), results[step].value
            may_exceed = step in outputs and not step.operands[0].is_discrete
            if not may_exceed and np.any((value < float(limits.min)) | (value > float(limits.max))):
                raise Unbounded(f"cannot bound a value that wraps around in {step.dtype}; use a wider dtype")


def _matched(name: str, ports: Sequence[Port | None], arrays: Arrays) -> list[Array | None]:
    """The arrays that belong to differentiable ports, checked against them."""
    if len(arrays) != len(ports):
        raise ValueError(f"{name} needs {len(ports)} entries, but has {len(arrays)}")
    matched: list[Array | None] = []
    for port, array in zip(ports, arrays, strict=True):
        if port is None or not port.step.varies or array is None:
            matched.append(None)
        elif format_of(np.asarray(array).dtype).dtype.kind == "c":
            raise TypeError(f"{name} for {port.name} is complex, but the formula is real")
        elif np.shape(array) != port.step.shape:
            raise ValueError(f"{name} for {port.name} needs shape {port.step.shape}, but has {np.shape(array)}")
        else:
            matched.append(np.asarray(array))
    return matched


def _varying_steps(outputs: Sequence[Port]) -> list[Step]:
    """The steps that the outputs' gradients flow through."""
    return steps_for((port.step for port in outputs), stop_at=lambda step: not step.varies)


def _where_given(steps: Sequence[Step | None], arrays: Arrays) -> list[Step | None]:
    return [None if array is None else step for step, array in zip(steps, arrays, strict=True)]


def _found(derivative: Derivative, results: Mapping[Step, Bounded]) -> list[Bounded | None]:
    return [results[step] if step else None for step in derivative.gradients]


def _seed(array: Array, mode: Mode, spoiled: Array = False) -> Bounded:
    """A given gradient. It is NaN where it is undefined, which frees all that it reaches."""
    seed = given(array, mode.arithmetic)
    if some(spoiled) or not all_finite(seed.value):
        return replace(seed, value=np.where(spoiled | ~np.isfinite(seed.value), np.nan, seed.value))
    return seed


def _not_finite(result: Bounded | None) -> Array:
    return False if result is None or all_finite(result.value) else ~np.isfinite(result.value)


def _scale(arrays: Arrays) -> float:
    return max((root_mean_square(array.astype(np.float64)) for array in arrays if array is not None), default=0) or 1.0


def _end_to_end(ports: Sequence[Port | None], arrays: Arrays) -> Array:
    pairs = [(port, array) for port, array in zip(ports, arrays, strict=True) if port]
    parts = [np.zeros(port.step.shape) if array is None else array.astype(np.float64) for port, array in pairs]
    return np.concatenate([part.ravel() for part in parts])


def _through_float32(value: Array, unit: float) -> Array:
    """What a float64 may lose in float32, on its way to a narrower dtype."""
    size = np.abs(np.nan_to_num(value, posinf=0, neginf=0))
    return np.where(size < FLOAT32.flush, size, unit * size)
