"""From a program and its inputs to what one bound expects of a forward, a backward and a double backward pass."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from conformance.dtypes import FLOAT32, FLOAT64, format_of, is_float
from conformance.oracle import limits
from conformance.oracle.blocks.results import BlockResults
from conformance.oracle.blocks.tiling import BIG
from conformance.oracle.boxes import Box, in_chunks
from conformance.oracle.differentiation import Derivative
from conformance.oracle.interpreter import Results
from conformance.oracle.judge import ties
from conformance.oracle.judge.alternatives import Gradients
from conformance.oracle.judge.expected import Expected
from conformance.oracle.judge.verdict import ExpectedTensor, Tensors, root_mean_square
from conformance.oracle.plan import plan_of, varying_steps
from conformance.oracle.precision import Choice, Mode, arithmetic_for
from conformance.oracle.program import Array, Port, Program, Step
from conformance.oracle.reordering import Order, second_opinions
from conformance.oracle.rules.bounds import Bounded, Ranking, Validity, all_finite, are_whole, some, stretched
from conformance.oracle.rules.derivatives import is_saveable
from conformance.oracle.rules.matching import places_in, sort_behind
from conformance.oracle.rules.sorting import key_ranges

Arrays = Sequence[Array | None]
_Effect = Callable[[ties.Contenders], tuple[Array, Array]]
_Results = Results | BlockResults


@dataclass(slots=True)
class _Computed:
    """The tensors of one pass, and what a second opinion needs to compute them again."""

    tensors: Tensors
    steps: Sequence[Step | None]
    inputs: Mapping[Step, Array]
    mode: Mode
    deep: bool

    def opinions(self, name: str, box: Box) -> Iterator[tuple[Order, Array]]:
        step = next(
            step for tensor, step in zip(self.tensors, self.steps, strict=True) if tensor and tensor.name == name
        )
        return second_opinions(step, self.inputs, self.mode, box, deep=self.deep) if step else iter(())


@dataclass(slots=True)
class _FirstOrder:
    """A backward pass that has been interpreted."""

    derivative: Derivative
    results: _Results
    upstream: Arrays  # held, so that no other array can take the id of one while it is a cache key
    inputs: Mapping[Step, Array]  # those of the program, and the upstream gradients
    gradients: list[Bounded | None]
    free: list[Array]  # for each input, where any gradient is valid
    scale: float


class Passes:
    """A program on one set of inputs, by one bound. Its three passes share the results of the forward steps."""

    def __init__(self, program: Program, inputs: Arrays, levels: frozenset[str], sample: float, probable: bool) -> None:
        self._program, self._sample = program, sample
        self._plan = plan = plan_of(program)
        self._kept: dict[Hashable, _FirstOrder] = {}
        self._arrays = {port.step: np.asarray(x) for port, x in zip(program.inputs, inputs, strict=False) if port}
        interpreter = BlockResults() if plan.largest_step > BIG and not plan.is_deep else Results()
        keep = _read_later(program) if plan.is_deep and not any(plan.leaves) else None
        with np.errstate(all="ignore"):
            exact = not plan.has_functions and are_whole(self._arrays.values()) and plan.has_whole_constants
            self._arithmetic = arithmetic_for(
                program.storage, levels, exact, probable, plan.sums_exponentials, program.regroups
            )
            self._results = interpreter.extended(program.steps, self._arrays, Mode(self._arithmetic), keep)
            limits.refuse_unbounded(program, self._results)
            self._caveat = limits.caveat(program, self._results)

    def forward(self) -> Expected:
        outputs, is_deep = self._program.outputs, self._plan.is_deep
        with np.errstate(all="ignore"):
            tensors = tuple(
                self._tensor(y.name, y, result, min(self._data_scale, 1), validity, y.step.varies)
                for y, (result, validity) in zip(outputs, self._outputs(self._sample), strict=True)
            )
        computed = _Computed(tensors, [y.step for y in outputs], self._arrays, Mode(self._arithmetic), is_deep)
        return Expected(tensors, caveat=self._caveat, opinions=computed.opinions)

    def backward(self, grad_outputs: Arrays, *, again: bool = False) -> Expected:
        upstream = _matched("grad_outputs", self._program.outputs, grad_outputs)

        def compute(choice: Choice, saving: bool) -> _Computed:
            mode = self._mode(choice, saving, upstream)
            first = self._first_order(upstream, mode, keep_all=again)
            if again:
                self._kept[mode, *map(id, upstream)] = first
            tensors = self._input_gradients(first.gradients, first.free, first.scale)
            return _Computed(tensors, first.derivative.gradients, first.inputs, mode, self._plan.is_deep)

        def effect(contenders: ties.Contenders) -> tuple[Array, Array]:
            return contenders.source, _end_to_end(self._program.outputs, upstream)[contenders.maximum]

        return self._expected(compute, upstream, effect)

    def double_backward(self, grad_outputs: Arrays, grad_grads: Arrays) -> Expected:
        upstream = _matched("grad_outputs", self._program.outputs, grad_outputs)
        directions = _matched("grad_grads", self._plan.inputs, grad_grads)

        def compute(choice: Choice, saving: bool) -> _Computed:
            mode = self._mode(choice, saving, [*upstream, *directions])
            first = self._kept.pop((mode, *map(id, upstream)), None) or self._first_order(upstream, mode, keep_all=True)
            wanted = _where_given(first.derivative.gradients, directions)
            second = self._plan.second_derivative(first.derivative, wanted, saving)
            seeds = {seed: _seed(x) for seed, x in zip(second.seeds, directions, strict=True) if seed}
            found = self._found(second, first.results.extended(second.steps, seeds, mode, set(second.gradients)))
            count, scale = len(self._plan.leaves), _scale(directions)
            free = [a | _not_finite(b) for a, b in zip(first.free, found[:count], strict=True)]
            tensors = (
                *self._input_gradients(found[:count], free, first.scale * scale),
                *self._upstream_gradients(found[count:], upstream, scale),
            )
            return _Computed(tensors, second.gradients, {**first.inputs, **seeds}, mode, self._plan.is_deep)

        def effect(contenders: ties.Contenders) -> tuple[Array, Array]:
            weights = _end_to_end(self._plan.inputs, directions)
            return len(weights) + contenders.maximum, np.append(weights, 0)[contenders.source]

        return self._expected(compute, upstream, effect)

    def _mode(self, choice: Choice, saving: bool, seeds: Arrays) -> Mode:
        own = self._arithmetic
        exact = own.exact and are_whole(array for array in seeds if array is not None)
        # A zero absorbs the NaN of an unused branch. Where an input is not finite, kernels differ on that.
        return Mode(
            arithmetic_for(own.storage, own.levels, exact, own.probable, own.rescales, own.regroups),
            choice,
            saving,
            absorbing=self._finite,
        )

    def _first_order(self, upstream: Arrays, mode: Mode, *, keep_all: bool) -> _FirstOrder:
        outputs = [port.step for port in self._program.outputs]
        derivative = self._plan.derivative(_where_given(outputs, upstream))
        given = zip(derivative.seeds, upstream, self._spoiled, strict=True)
        seeds = {seed: _seed(array, spoiled) for seed, array, spoiled in given if seed}
        results = self._results.extended(derivative.steps, seeds, mode, None if keep_all else set(derivative.gradients))
        found = self._found(derivative, results)
        scale = _scale(upstream) / (max(self._data_scale, 1) if self._program.normalizes else 1)
        return _FirstOrder(derivative, results, upstream, self._arrays | seeds, found, self._undefined(found), scale)

    def _found(self, derivative: Derivative, results: _Results) -> list[Bounded | None]:
        found = results.collect([step for step in derivative.gradients if step], self._sample)
        return [found[step] if step else None for step in derivative.gradients]

    def _undefined(self, gradients: list[Bounded | None]) -> list[Array]:
        """Where an input's gradient is free. A pole of the derivative at finite inputs is not: it must be matched."""
        if self._finite:
            return [np.isnan(g.value) if g and not all_finite(g.value) else False for g in gradients]
        pairs = zip(self._plan.leaves, gradients, strict=True)
        return [_not_finite(self._results[leaf] if leaf else None) | _not_finite(g) for leaf, g in pairs]

    def _input_gradients(self, gradients: list[Bounded | None], free: list[Array], scale: float) -> Tensors:
        return tuple(
            self._gradient(f"g{port.name}", port, g, scale, where) if port else None
            for port, g, where in zip(self._plan.inputs, gradients, free, strict=True)
        )

    def _upstream_gradients(self, gradients: list[Bounded | None], upstream: Arrays, scale: float) -> Tensors:
        return tuple(
            None if array is None else self._gradient(f"gg{port.name}", port, g, scale, where | _not_finite(g))
            for port, g, array, where in zip(self._program.outputs, gradients, upstream, self._spoiled, strict=True)
        )

    def _gradient(self, name: str, port: Port, g: Bounded | None, scale: float, free: Array) -> ExpectedTensor:
        """A gradient that the accumulator cannot hold may be NaN, as the sum of terms that overflow both ways."""
        g = g or Bounded(np.zeros(port.step.shape))
        largest, skipped = self._arithmetic.accumulate.largest, g.validity.skipped
        overflows = (g.value > largest) | (g.value < -largest)
        nan = some(overflows) and overflows & np.isfinite(g.value)
        return self._tensor(name, port, g, scale, Validity(free, nan, skipped=skipped))

    def _tensor(
        self, name: str, port: Port, result: Bounded, scale: float, validity: Validity, differentiable: bool = False
    ) -> ExpectedTensor:
        """What is expected of an array with the dtype of `port` that holds `result`."""
        probable = self._arithmetic.probable and is_float(port.dtype)
        spread = self._arithmetic.spread if probable else self._arithmetic.margin
        value, allowance = np.asarray(result.value), spread * result.bound
        if (number := format_of(port.dtype)).kind == "small":  # what it has no value for may become anything
            lacking = (np.isnan(value) & (not number.holds(np.nan))) | (
                (value < number.min_normal) & (not number.holds(0))
            )
            validity = replace(validity, free=validity.free | lacking) if some(lacking) else validity
        if validity.skipped is not False:
            validity = replace(validity, free=validity.free | validity.skipped)
        if not is_float(port.dtype):
            value = (np.where(validity.free, 0, value) if some(validity.free) else value).astype(port.dtype)
        elif self._plan.has_float64 and port.dtype != FLOAT64.dtype:
            allowance = allowance + _through_float32(value, FLOAT32.unit * format_of(port.dtype).is_half)
        allowance = stretched(allowance, value.shape)
        return ExpectedTensor(
            name,
            value,
            allowance,
            port.dtype,
            differentiable,
            validity,
            scale,
            probable,
            port.is_copy,
            port.other_dtypes,
        )

    def _expected(self, compute: Callable[[Choice, bool], _Computed], upstream: Arrays, effect: _Effect) -> Expected:
        """Every valid answer of the backward pass `compute`.

        For each element in a tied maximum, `effect` gives the gradient element that its share goes to, and a weight.
        """
        arithmetic, results, varying = self._arithmetic, self._results, self._plan.varying
        saves = arithmetic.storage.is_half and self._plan.has_functions
        with np.errstate(all="ignore"):
            usual = compute("first", saves)
            kinks = [s for s in varying if s.primitive == "select" and any(some(y.tied) for (y,) in results.blocks(s))]
            tied = [step for step in varying if step.primitive == "extreme" and _has_ties(step, results)]

        def sharing() -> ties.Sharing | None:
            last = self._program.outputs[0].step
            if last not in tied or upstream[0] is None or any(g is not None for g in upstream[1:]):
                return None
            found = ties.contenders(last, results[last].tied, self._plan.leaves)
            rounding = arithmetic.margin * arithmetic.compute.unit
            return ties.Sharing(found.maximum, *effect(found), rounding) if found else None

        independent = len(kinks) == 1 and self._plan.is_elementwise and len({step.shape for step in varying}) == 1

        def tensors(choice: Choice, saving: bool) -> Tensors:
            return usual.tensors if (choice, saving) == ("first", saves) else compute(choice, saving).tensors

        alternatives = Gradients(tensors, arithmetic.margin, saves, bool(kinks), bool(tied), independent, sharing)
        return Expected(usual.tensors, alternatives, self._caveat, opinions=usual.opinions)

    def _ranking(self, step: Step) -> Ranking | None:
        """For indices that come from a sort whose order is in doubt."""
        if not (sort := sort_behind(step)) or self._results[sort].error is None:
            return None
        return Ranking(places_in(sort, step), *key_ranges(self._results[sort.operands[0]], self._arithmetic.spread))

    def _outputs(self, sample: float = 1) -> Iterator[tuple[Bounded, Validity]]:
        """Each output's result, and what else is valid for it."""
        ports = self._program.outputs
        results = self._results.collect([step for y in ports for step in (y.step, *y.unspecified, *y.or_nan)], sample)

        def possibly(where: Array, masks: tuple[Step, ...]) -> Array:
            for mask in (results[step] for step in masks):
                holds = mask.value if mask.error is None else mask.value | (mask.error > 0)
                where = where | holds if some(holds) else where
            return where

        for y in ports:
            own, skipped = results[y.step].validity, results[y.step].validity.skipped
            for step in (*y.unspecified, *y.or_nan) if sample < 1 else ():
                skipped = skipped | results[step].validity.skipped
            free, nan = possibly(own.free, y.unspecified), possibly(own.nan, y.or_nan)
            yield results[y.step], Validity(free, nan, own.options, skipped, self._ranking(y.step))

    @cached_property
    def _finite(self) -> bool:
        return all(all_finite(part) for x in self._arrays.values() for part in in_chunks(x))

    @cached_property
    def _data_scale(self) -> float:
        return max(map(root_mean_square, self._arrays.values()), default=0) or 1.0

    @cached_property
    def _spoiled(self) -> list[Array]:
        """For each output, where it is NaN, unspecified or so large that no gradient through it is defined."""
        masks = []
        for port, (result, validity) in zip(self._program.outputs, self._outputs(), strict=True):
            value = result.value
            mask = np.isnan(value) | (validity.free | validity.nan)
            if port.step.varies and is_saveable(port.step):  # backward may read it back, as an infinity
                size = np.abs(value)
                mask = mask | ((size > format_of(port.dtype).largest) & (size < np.inf))
            if port.step.varies and not self._finite:
                mask = mask | np.isposinf(value)
                for step in varying_steps([port]) if self._plan.is_elementwise else ():
                    mask = mask | (step.primitive == "input" and _not_finite(self._results[step]))
            masks.append(mask)
        return masks


def _read_later(program: Program) -> set[Step]:
    """The steps whose results the verdict may need, if there is no gradient to compute."""
    steps = {step for y in program.outputs for step in (y.step, *y.unspecified, *y.or_nan)}
    steps |= {guard.step for guard in program.guards}
    telling = ("staircase", "argsort", "multiply") if program.storage is FLOAT64 else ("staircase", "argsort")
    return steps | {each for step in program.steps if step.primitive in telling for each in (step, *step.operands)}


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


def _where_given(steps: Sequence[Step | None], arrays: Arrays) -> tuple[Step | None, ...]:
    return tuple([None if array is None else step for step, array in zip(steps, arrays, strict=True)])


def _has_ties(extreme: Step, results: _Results) -> bool:
    return any(some(y.tied.sum(extreme.params[0]) > 1) for (y,) in results.blocks(extreme))


def _seed(array: Array, spoiled: Array = False) -> Array:
    """A given gradient. It is NaN where it is undefined, which frees all that it reaches."""
    if not some(spoiled) and all_finite(array):
        return array
    seed = array.copy() if is_float(array.dtype) else array.astype(np.float64)
    seed[spoiled | ~np.isfinite(seed)] = np.nan
    return seed


def _not_finite(result: Bounded | None) -> Array:
    return False if result is None or all_finite(result.value) else ~np.isfinite(result.value)


def _scale(arrays: Arrays) -> float:
    return max((root_mean_square(array) for array in arrays if array is not None), default=0) or 1.0


def _end_to_end(ports: Sequence[Port | None], arrays: Arrays) -> Array:
    pairs = [(port, array) for port, array in zip(ports, arrays, strict=True) if port]
    parts = [np.zeros(port.step.shape) if array is None else array.astype(np.float64) for port, array in pairs]
    return np.concatenate([part.ravel() for part in parts])


def _through_float32(value: Array, unit: float) -> Array:
    """What a float64 may lose in float32, on its way to a narrower dtype."""
    size = np.abs(np.nan_to_num(value, posinf=0, neginf=0))
    return np.where(size < FLOAT32.flush, size, unit * size)
