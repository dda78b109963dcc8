"""From a traced formula to what is expected of a forward pass, a backward pass and a double backward pass."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from conformance.oracle import bounds, ties
from conformance.oracle.algebra import stored
from conformance.oracle.alternatives import Gradients
from conformance.oracle.bounds import Array, Bounded, all_finite, some, stretched
from conformance.oracle.branches import Kink, Tie
from conformance.oracle.differentiation import gradients
from conformance.oracle.expected import Expected
from conformance.oracle.graph import Choice, Node, Tape, Validity, ancestry, is_whole, running, tape
from conformance.oracle.precision import FLOAT32, arithmetic_for, format_of, is_float
from conformance.oracle.tracing import Port, Trace, trace
from conformance.oracle.verdict import ExpectedTensor, Tensors, root_mean_square
from conformance.specs import Spec

Arrays = Sequence[Array | None]
_Effect = Callable[[ties.Contenders], tuple[Array, Array]]


def evaluate(
    spec: Spec, inputs: Arrays, attrs: Mapping[str, Any], precision: Sequence[str] = ("fused",)
) -> "Evaluation":
    """Run a spec on `inputs`: flat, in operand order, in their storage dtypes, and None where absent."""
    return Evaluation(trace(spec, inputs, attrs, precision))


@dataclass(slots=True)
class _FirstOrder:
    """A backward pass: the upstream gradients and their leaves, the inputs' gradients, and where those are free."""

    tape: Tape
    upstream: Arrays  # held, so that their ids stay theirs
    leaves: list[Node | None]
    gradients: list[Node | None]
    free: list[Array]
    scale: float


class Evaluation:
    """A formula at one point. Its three passes share the forward graph."""

    def __init__(self, traced: Trace) -> None:
        self._trace = traced
        self._inputs = tuple(port if port and port.differentiable else None for port in traced.inputs)
        self._leaves = [port.node if port else None for port in self._inputs]
        self._kept: dict[Hashable, _FirstOrder] = {}
        self._caveat = "the formula overflows float64 on these inputs" if "overflow" in traced.used else None

    def forward(self) -> Expected:
        """One tensor per output."""
        with np.errstate(all="ignore"):
            tensors = tuple(
                self._tensor(port.name, port, port.node, min(self._data_scale, 1), port.node.validity)
                for port in self._trace.outputs
            )
        return Expected(tensors, caveat=self._caveat)

    def backward(self, grad_outputs: Arrays, *, again: bool = False) -> Expected:
        """One tensor per input, given one array or None per output. `again` keeps the steps for `double_backward`."""
        upstream = _matched("grad_outputs", self._trace.outputs, grad_outputs)

        def sweep(choice: Choice, saving: bool) -> Tensors:
            first = self._first_order(upstream, choice, saving, self._is_exact(upstream), recording=again)
            if again:
                self._kept[choice, saving, first.tape.arithmetic.exact, *map(id, upstream)] = first
            with running(first.tape):
                return self._input_gradients(first.gradients, first.free, first.scale)

        def effect(contenders: ties.Contenders) -> tuple[Array, Array]:
            return contenders.source, _end_to_end(self._trace.outputs, upstream)[contenders.maximum]

        return self._expected(sweep, upstream, effect)

    def double_backward(self, grad_outputs: Arrays, grad_grads: Arrays) -> Expected:
        """The gradient of `sum(gx * grad_grad)`: one tensor per input, and then one per array of `grad_outputs`."""
        upstream = _matched("grad_outputs", self._trace.outputs, grad_outputs)
        directions = _matched("grad_grads", self._inputs, grad_grads)

        def sweep(choice: Choice, saving: bool) -> Tensors:
            exact = self._is_exact([*upstream, *directions])
            first = self._kept.pop((choice, saving, exact, *map(id, upstream)), None)
            first = first or self._first_order(upstream, choice, saving, exact, recording=True)
            first.tape.recording = False
            with running(first.tape):
                pairs = zip(first.gradients, directions, strict=True)
                seeds = [(gx, _seed(array)) for gx, array in pairs if gx and array is not None]
                second, count = gradients(seeds, [*self._leaves, *first.leaves]), len(self._leaves)
                free = [a | _not_finite(b) for a, b in zip(first.free, second[:count], strict=True)]
                scale = _scale(directions)
                return (
                    *self._input_gradients(second[:count], free, first.scale * scale),
                    *self._upstream_gradients(second[count:], upstream, scale),
                )

        def effect(contenders: ties.Contenders) -> tuple[Array, Array]:
            weights = _end_to_end(self._inputs, directions)
            return len(weights) + contenders.maximum, np.append(weights, 0)[contenders.source]

        return self._expected(sweep, upstream, effect)

    def _is_exact(self, arrays: Arrays) -> bool:
        return self._trace.arithmetic.exact and all(array is None or is_whole(array) for array in arrays)

    def _first_order(
        self, upstream: Arrays, choice: Choice, saving: bool, exact: bool, *, recording: bool
    ) -> _FirstOrder:
        storage, levels = self._trace.arithmetic.storage, self._trace.arithmetic.levels
        # A zero absorbs the NaN of an unused branch. Where an input is not finite, kernels differ on that.
        absorbing = self._finite
        current = Tape(
            arithmetic_for(storage, levels, exact), recording, choice, saving, absorbing, set(self._trace.used)
        )
        with running(current):
            pairs = zip(upstream, self._spoiled, strict=True)
            leaves = [None if array is None else _seed(array, spoiled) for array, spoiled in pairs]
            # A softmax's backward pass may read `sum(gy * y)` off a saved y, which errs like a rounded gy.
            rounds = saving and {"exp", "divide"} <= self._trace.used
            ends = zip(self._trace.outputs, leaves, strict=True)
            found = gradients([(port.node, stored(g, storage) if rounds else g) for port, g in ends if g], self._leaves)
            return _FirstOrder(current, upstream, leaves, found, self._undefined(found), self._gradient_scale(upstream))

    def _undefined(self, first: list[Node | None]) -> list[Array]:
        """Where an input's gradient is free. A pole of the derivative at finite inputs is not: it must be matched."""
        return [
            (np.isnan(g.value) if g else False) if self._finite else _not_finite(leaf) | _not_finite(g)
            for leaf, g in zip(self._leaves, first, strict=True)
        ]

    def _input_gradients(self, nodes: list[Node | None], free: list[Array], scale: float) -> Tensors:
        return tuple(
            self._gradient(f"g{port.name}", port, node, scale, where) if port else None
            for port, node, where in zip(self._inputs, nodes, free, strict=True)
        )

    def _upstream_gradients(self, nodes: list[Node | None], upstream: Arrays, scale: float) -> Tensors:
        return tuple(
            None if array is None else self._gradient(f"gg{port.name}", port, g, scale, where | _not_finite(g))
            for port, g, array, where in zip(self._trace.outputs, nodes, upstream, self._spoiled, strict=True)
        )

    def _gradient(self, name: str, port: Port, node: Node | None, scale: float, free: Array) -> ExpectedTensor:
        """A gradient that the accumulator cannot hold may be NaN, as the sum of terms that overflow both ways."""
        size = np.abs(node.value if node else 0)
        overflows = size > self._trace.arithmetic.accumulate.largest
        return self._tensor(name, port, node, scale, Validity(free, some(overflows) and overflows & (size < np.inf)))

    def _tensor(self, name: str, port: Port, node: Node | None, scale: float, validity: Validity) -> ExpectedTensor:
        """What is expected of an array like `port`'s that holds `node`, or zeros if that is None."""
        bounded = node.bounded if node else Bounded(np.zeros(port.node.shape))
        value, arithmetic = np.asarray(bounded.value), self._trace.arithmetic
        allowance = arithmetic.spread * bounded.bound
        if not is_float(port.dtype):
            value = np.where(validity.free, 0, value).astype(port.dtype)
        elif format_of(port.dtype).bits < FLOAT32.bits and self._has_float64:
            allowance = allowance + _through_float32(value, FLOAT32.unit)
        elif port.dtype == FLOAT32.dtype and self._has_float64:
            allowance = allowance + _through_float32(value, 0)
        differentiable = port.differentiable and node is port.node
        allowance = stretched(allowance, value.shape)
        return ExpectedTensor(name, value, allowance, port.dtype, differentiable, validity, scale)

    def _expected(self, sweep: Callable[[Choice, bool], Tensors], upstream: Arrays, effect: _Effect) -> Expected:
        """`effect` says which element each share of a tie adds to, and with what weight."""
        arithmetic, outputs = self._trace.arithmetic, self._trace.outputs
        kinks = [node for node in self._graph if isinstance(node.note, Kink)]
        tied = [node for node in self._graph if isinstance(node.note, Tie)]

        def sharing() -> ties.Sharing | None:
            note = outputs[0].node.note
            if not isinstance(note, Tie) or upstream[0] is None or any(g is not None for g in upstream[1:]):
                return None
            found = ties.contenders(note, self._leaves)
            rounding = arithmetic.spread * arithmetic.compute.unit
            return ties.Sharing(found.maximum, *effect(found), rounding) if found else None

        independent = len(kinks) == 1 and self._pointwise and len({node.shape for node in self._graph}) == 1
        saves = arithmetic.storage.is_half and bool(self._trace.used - {"fraction"})
        alternatives = Gradients(sweep, arithmetic.spread, saves, bool(kinks), bool(tied), independent, sharing)
        with np.errstate(all="ignore"):
            return Expected(alternatives.under("first", saves), alternatives, self._caveat)

    def _gradient_scale(self, upstream: Arrays) -> float:
        """A formula that divides by a root normalizes, and its gradients shrink as its inputs grow."""
        return _scale(upstream) / (max(self._data_scale, 1) if "sqrt" in self._trace.used else 1)

    @cached_property
    def _graph(self) -> list[Node]:
        return ancestry(port.node for port in self._trace.outputs if port.differentiable)

    @cached_property
    def _pointwise(self) -> bool:
        return all(node.kind != "other" for node in self._graph)

    @cached_property
    def _finite(self) -> bool:
        return all(all_finite(port.node.value) for port in self._trace.inputs if port)

    @cached_property
    def _data_scale(self) -> float:
        return max((root_mean_square(port.node.value) for port in self._trace.inputs if port), default=0) or 1.0

    @cached_property
    def _has_float64(self) -> bool:
        return any(port.dtype == np.float64 for port in (*self._trace.inputs, *self._trace.outputs) if port)

    @cached_property
    def _spoiled(self) -> list[Array]:
        """For each output, where it is so far from being a number that no gradient through it is defined."""
        masks = []
        for port in self._trace.outputs:
            mask = np.isnan(port.node.value) | port.node.validity.free | port.node.validity.nan
            if port.differentiable and port.node.kind == "function":  # backward may read it back, as an infinity
                size = np.abs(port.node.value)
                mask = mask | ((size > format_of(port.dtype).largest) & (size < np.inf))
            if port.differentiable and not self._finite:
                mask = mask | np.isposinf(port.node.value)
                for node in ancestry([port.node]) if self._pointwise else ():
                    mask = mask | (node.kind == "input" and _not_finite(node))
            masks.append(mask)
        return masks


def _matched(name: str, ports: Sequence[Port | None], arrays: Arrays) -> list[Array | None]:
    """The arrays that belong to differentiable ports, checked against them."""
    if len(arrays) != len(ports):
        raise ValueError(f"{name} needs {len(ports)} entries, but has {len(arrays)}")
    matched: list[Array | None] = []
    for port, array in zip(ports, arrays, strict=True):
        if port is None or not port.differentiable or array is None:
            matched.append(None)
        elif np.shape(array) != port.node.shape:
            raise ValueError(f"{name} for {port.name} needs shape {port.node.shape}, but has {np.shape(array)}")
        else:
            matched.append(np.asarray(array))
    return matched


def _seed(array: Array, spoiled: Array = False) -> Node:
    """A given gradient as a leaf. It is NaN where it is undefined, which frees all that it reaches."""
    given = bounds.given(array, tape().arithmetic)
    if some(spoiled) or not all_finite(given.value):
        given = replace(given, value=np.where(spoiled | ~np.isfinite(given.value), np.nan, given.value))
    return Node(given, "input")


def _not_finite(node: Node | None) -> Array:
    return False if node is None or all_finite(node.value) else ~np.isfinite(node.value)


def _scale(arrays: Arrays) -> float:
    return max((root_mean_square(array.astype(np.float64)) for array in arrays if array is not None), default=0) or 1.0


def _end_to_end(ports: Sequence[Port | None], arrays: Arrays) -> Array:
    pairs = [(port, array) for port, array in zip(ports, arrays, strict=True) if port]
    parts = [np.zeros(port.node.shape) if array is None else array.astype(np.float64) for port, array in pairs]
    return np.concatenate([part.ravel() for part in parts])


def _through_float32(value: Array, unit: float) -> Array:
    """What a float64 may lose in float32, on its way to a narrower dtype."""
    size = np.abs(np.nan_to_num(value, posinf=0, neginf=0))
    return np.where(size < FLOAT32.flush, size, unit * size)
