"""Finding the shares of tied maxima, non-negative and summing to 1, that best explain a gradient.

Where windows overlap, the shares of different ties add up in one element, so this is a linear program.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from conformance.oracle import verdict
from conformance.oracle.bounds import Array
from conformance.oracle.branches import Tie
from conformance.oracle.graph import Node
from conformance.oracle.movement import Move
from conformance.oracle.verdict import Judgement, Observed, Tensors

_SOLVER_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Contenders:
    """Every element in a tie: the flat index of its maximum, and its own among all inputs (-1 for a constant)."""

    maximum: Array
    source: Array


def contenders(tie: Tie, inputs: Sequence[Node | None]) -> Contenders | None:
    """None unless the tie is between copies of the inputs' elements."""
    leaves = [leaf for leaf in inputs if leaf is not None]
    starts = np.cumsum([0, *(leaf.value.size for leaf in leaves)])
    sources = _sources(tie.operand, dict(zip(leaves, starts, strict=False)))
    if sources is None:
        return None
    last = tuple(range(-len(tie.axes), 0))
    winners, sources = (np.moveaxis(x, tie.axes, last).reshape(-1, tie.count) for x in (tie.winners, sources))
    maximum, position = np.nonzero(winners & (winners.sum(1, keepdims=True) > 1))
    return Contenders(maximum, sources[maximum, position])


def _sources(node: Node, starts: Mapping[Node, int]) -> Array | None:
    if node in starts:
        return starts[node] + np.arange(node.value.size).reshape(node.shape)
    if not node.varies:
        return np.full(node.shape, -1)
    if not isinstance(node.note, Move):
        return None
    operands = [_sources(operand, starts) for operand in node.note.operands]
    return None if any(operand is None for operand in operands) else node.note.rearrange(*operands)


@dataclass(frozen=True)
class Sharing:
    """Share i of the tie `group[i]` adds `weight[i]` times itself to `element[i]` of all the tensors, end to end.

    `rounding` is the relative error that computing and adding one share may cost.
    """

    group: Array
    element: Array
    weight: Array
    rounding: float

    def judge(self, first: Tensors, observed: Observed) -> Judgement:
        """`first` is the answer in which the first of each tie takes all."""
        pairs = [(t, verdict.as_array(t, array)) for t, array in zip(first, observed, strict=True) if t]
        columns = [(t.value, t.allowance, t.free, array.astype(np.float64)) for t, array in pairs]
        value, allowance, free, seen = (
            np.concatenate([np.ravel(x) for x in part]) for part in zip(*columns, strict=True)
        )
        gap = np.concatenate(
            [np.ravel(verdict.half_gap(x[3], np.inf, t.dtype)) for x, (t, _) in zip(columns, pairs, strict=True)]
        )

        counts = (self.element >= 0) & np.isfinite(self.weight)
        element, weight = np.where(counts, self.element, 0), np.where(counts, self.weight, 0.0)

        def received(amounts: Array) -> Array:
            return np.bincount(element, amounts, len(value))

        untied = value - received(weight * (np.diff(self.group, prepend=-1) > 0))
        stake = received(np.abs(weight))
        allowance = allowance + (received(counts) + 3) * self.rounding * stake
        fitted = np.flatnonzero((stake > 0) & ~free & np.isfinite(seen - untied))
        for margin in (np.zeros_like(gap), allowance + gap):
            shares = _fit(self.group, element, weight, fitted, seen - untied, margin, stake)
            nearest = _rebuilt(first, untied + received(weight * shares), allowance + 8 * _SOLVER_TOLERANCE * stake)
            judgement = verdict.judge_values(nearest, observed)
            if judgement.verdict != "fail":
                break
        return judgement


def _fit(group: Array, element: Array, weight: Array, rows: Array, target: Array, margin: Array, size: Array) -> Array:
    """The shares that bring the elements `rows` nearest to being within `margin` of `target`."""
    from scipy import optimize, sparse

    count, (_, group) = len(group), np.unique(group, return_inverse=True)
    effect = sparse.csr_array(
        (weight / np.where(size > 0, size, 1)[element], (element, range(count))), (len(size), count)
    )
    membership = sparse.csr_array((np.ones(count), (group, range(count))))
    slack = sparse.eye_array(len(rows))
    constraints = sparse.block_array([[effect[rows], slack, slack, -slack], [membership, None, None, None]])
    # Shares move an element by at most its size, so a target further off is missed alike, and spoils the scaling.
    goal, within = (np.clip(x[rows] / size[rows], -4, 4) for x in (target, margin))
    unlimited = np.tile([0, np.inf], (2 * len(rows), 1))
    solution = optimize.linprog(
        np.concatenate([np.zeros(count + len(rows)), np.ones(2 * len(rows))]),
        A_eq=constraints,
        b_eq=np.concatenate([goal, np.ones(membership.shape[0])]),
        bounds=np.concatenate([np.tile([0, 1], (count, 1)), np.stack([-within, within], 1), unlimited]),
        options={"primal_feasibility_tolerance": _SOLVER_TOLERANCE},
    )
    return solution.x[:count]


def _rebuilt(tensors: Tensors, value: Array, allowance: Array) -> Tensors:
    stops = np.cumsum([tensor.value.size if tensor else 0 for tensor in tensors])
    parts = zip(tensors, np.split(value, stops), np.split(allowance, stops), strict=False)
    return tuple(t and replace(t, value=v.reshape(t.shape), allowance=a.reshape(t.shape)) for t, v, a in parts)
