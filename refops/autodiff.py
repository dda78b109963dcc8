"""Reverse-mode differentiation. Gradients are computed with ops, so they can be differentiated in turn."""

import contextlib
import warnings
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import Any

import numpy as np

from refops.device import backend_of
from refops.movement import moved
from refops.settings import current_settings, using
from refops.tracing import Call, recording
from refops.transfer import copy
from refops.variable import GRAD_LOCK, Gradients, Node, Tensor, Variable, constant, kernel_operand, record

_NO_GRAPH = (
    "backward: this Variable has no graph, so no gradient was computed; "
    "it depends on no Variable that takes a gradient, or was computed under using(graph=False)"
)
_OVERWRITTEN = (
    "an input was overwritten after the op ran, so the gradient may be wrong; "
    "give the op a copy, or write after the backward pass"
)


def grad(outputs: Any, inputs: Any, grad_outputs: Any = None, *, create_graph: bool = False) -> tuple[Any, ...]:
    """The gradient of `outputs` for each of `inputs`: a Variable, or None where the outputs do not depend on it.

    Each argument is one item or a list. With no `grad_outputs` every upstream gradient is ones; in a list, None
    leaves that output out. With `create_graph` the gradients can be differentiated again.
    """
    outputs, inputs = _variables(outputs, "outputs"), _variables(inputs, "inputs")
    seeds = [_ones(y) for y in outputs] if grad_outputs is None else _listed(grad_outputs)
    if len(seeds) != len(outputs):
        raise ValueError(f"grad: {len(outputs)} outputs, but {len(seeds)} upstream gradients")
    with using(graph=create_graph):
        gradients = _propagate(outputs, seeds, {_gradient_key(x) for x in inputs if x.requires_grad}, stacklevel=3)
    found = [gradients.get(_gradient_key(x)) for x in inputs]
    return tuple(g if create_graph or g is None else g.detach() for g in found)


def backward(output: Variable, grad_output: Tensor | None) -> None:
    """Add the gradient of `output` to `grad` of every leaf that it depends on."""
    if not output.requires_grad:
        warnings.warn(_NO_GRAPH, RuntimeWarning, stacklevel=3)
    if grad_output is None:
        grad_output = output.grad if output._origin and output.grad is not None else _ones(output)
    with using(graph=False, native="auto"):
        for leaf, gradient in _propagate([output], [grad_output], None, stacklevel=4).items():
            assert isinstance(leaf, Variable)
            with GRAD_LOCK:
                # A leaf owns its gradient, which may be updated in place: it must not be a view of another array.
                total = gradient if leaf.grad is None else gradient + leaf.grad
                leaf.grad = moved(kernel_operand(total), leaf.device)


def differentiate(
    function: Callable[[Sequence[Any]], Sequence[Variable]],
    inputs: Sequence[Variable | None],
    grad_outputs: Gradients,
    needed: Sequence[bool],
) -> Gradients:
    """Run `function` again and differentiate it. This is the gradient of a kernel that has no backward kernel."""
    create_graph = current_settings().graph
    with using(graph=True):
        # One input may have been computed from another. An alias for each keeps their partial derivatives apart.
        aliases = [_alias(x) if x is not None and need else x for x, need in zip(inputs, needed, strict=True)]
        outputs = function(aliases)
    wanted = [x for x, need in zip(aliases, needed, strict=True) if need]
    gradients = iter(grad(list(outputs), wanted, list(grad_outputs), create_graph=create_graph))
    return [next(gradients) if need else None for need in needed]


def _propagate(
    outputs: Sequence[Variable], seeds: Sequence[Tensor | None], targets: set[Hashable] | None, stacklevel: int
) -> dict[Hashable, Variable]:
    """The gradients of `targets`, or of every leaf. `stacklevel` points a warning at the user's call.

    Nodes run in exactly the reverse of the order in which they were made. Messages between processes rely on that.
    """
    gradients: dict[Hashable, Variable] = {}
    for y, seed in zip(outputs, seeds, strict=True):
        if seed is not None and y.requires_grad:
            _accumulate(gradients, y, _checked_seed(y, seed))
    plan = _plan(outputs, targets)
    for op in dict.fromkeys(node.call.op for node, _ in plan if node.call and node.stamps != node.stamp_inputs()):
        warnings.warn(f"{op}: {_OVERWRITTEN}", RuntimeWarning, stacklevel=stacklevel)
    entries: dict[Call, Call] = {}
    kept, context = targets or (), None
    with contextlib.ExitStack() as contexts:
        for node, needed in reversed(plan):
            upstream, must_run = [], node.is_message
            for index in range(len(node.arrays)):
                upstream.append(gradients.get(key) if (key := (node, index)) in kept else gradients.pop(key, None))
                must_run |= upstream[-1] is not None
            if not must_run:
                continue
            if (node.call, node.native) != context:  # consecutive nodes mostly share both, and entering is slow
                context = node.call, node.native
                contexts.close()
                contexts.enter_context(_traced(node, entries))
                contexts.enter_context(using(native=node.native))
            for x, need, g in zip(node.inputs, needed, node.rule(node, upstream, needed), strict=True):
                if need and x is not None and g is not None:
                    _accumulate(gradients, x, g)
    return gradients


def _plan(outputs: Iterable[Variable], targets: set[Hashable] | None) -> list[tuple[Node, list[bool]]]:
    """The nodes between the targets and the outputs, oldest first, each with the inputs that lead to a target."""
    oldest_target = min((key[0].serial if isinstance(key, tuple) else -1 for key in targets or ()), default=-1)
    nodes: set[Node] = set()
    pending: list[Variable | None] = list(outputs)
    while pending:
        x = pending.pop()
        if x is not None and x._origin and (node := x._origin[0]) not in nodes and node.serial > oldest_target:
            nodes.add(node)
            pending.extend(node.inputs)

    plan: dict[Node, list[bool]] = {}

    def leads_to_target(x: Variable | None) -> bool:
        if x is None or not x.requires_grad:
            return False
        return targets is None or _gradient_key(x) in targets or (x._origin is not None and x._origin[0] in plan)

    for node in sorted(nodes, key=attrgetter("serial")):
        if any(needed := list(map(leads_to_target, node.inputs))) or node.is_message:
            plan[node] = needed
    return list(plan.items())


def _traced(node: Node, entries: dict[Call, Call]) -> contextlib.AbstractContextManager[None]:
    """Trace the backward pass of a node. All the nodes that one op call made share one entry."""
    if node.call is None:
        return contextlib.nullcontext()
    is_new = node.call not in entries
    if is_new:
        entries[node.call] = node.call.derivative()
    return recording(entries[node.call], announce=is_new)


def _accumulate(gradients: dict[Hashable, Variable], x: Variable, gradient: Variable) -> None:
    key = _gradient_key(x)
    gradients[key] = gradients[key] + gradient if key in gradients else gradient


def _gradient_key(x: Variable) -> Hashable:
    return x._origin or x


def _alias(x: Variable) -> Variable:
    return record([x], [x.array], lambda node, upstream, needed: upstream)[0]


def _ones(y: Variable) -> Tensor:
    return backend_of(y.device).upload(np.ones(y.shape, y.dtype))


def _checked_seed(y: Variable, seed: Tensor) -> Variable:
    if isinstance(seed, int | float) and not isinstance(seed, np.generic):
        seed = copy(np.full(y.shape, seed, y.dtype), y.device)
    seed = seed if isinstance(seed, Variable) else constant(seed)
    if seed.shape != y.shape:
        raise ValueError(f"grad: the output has shape {y.shape}, but its upstream gradient has {seed.shape}")
    if seed.dtype != y.dtype:
        raise TypeError(f"grad: the output is {y.dtype}, but its upstream gradient is {seed.dtype}")
    if seed.device != y.device:
        raise ValueError(f"grad: the output is on {y.device}, but its upstream gradient is on {seed.device}")
    return seed


def _listed(items: Any) -> list[Any]:
    return list(items) if isinstance(items, list | tuple) else [items]


def _variables(items: Any, role: str) -> list[Variable]:
    for item in _listed(items):
        if not isinstance(item, Variable):
            raise TypeError(f"grad: {role} must be Variables, not {type(item).__name__}; plain arrays are constants")
    return _listed(items)
