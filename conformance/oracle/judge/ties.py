"""Finding the shares of tied maxima, non-negative and summing to 1, that best explain a gradient.

Where windows overlap, the shares of different ties add up in one element, so this is a linear program.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from conformance.oracle.build import count_along
from conformance.oracle.judge import verdict
from conformance.oracle.judge.verdict import Judgement, Observed, Tensors
from conformance.oracle.program import Array, Step
from conformance.oracle.rules.values import MOVES

_SOLVER_TOLERANCE = 1e-9
_MISS = 8 * _SOLVER_TOLERANCE
_PART = 2000  # shares in one linear program


@dataclass(frozen=True)
class Contenders:
    """Every element in a tie: the flat index of its maximum, and its own among all inputs (-1 for a constant)."""

    maximum: Array
    source: Array


def contenders(maximum: Step, winners: Array, inputs: Sequence[Step | None]) -> Contenders | None:
    """None unless the tie is between copies of the inputs' elements."""
    leaves = [leaf for leaf in inputs if leaf is not None]
    starts = np.cumsum([0, *(leaf.size for leaf in leaves)])
    (operand,), axes = maximum.operands, maximum.params[0]
    sources = _sources(operand, dict(zip(leaves, starts, strict=False)))
    if sources is None:
        return None
    last, count = tuple(range(-len(axes), 0)), count_along(operand, axes)
    winners, sources = (np.moveaxis(x, axes, last).reshape(-1, count) for x in (winners, sources))
    tie, position = np.nonzero(winners & (winners.sum(1, keepdims=True) > 1))
    return Contenders(tie, sources[tie, position])


def _sources(step: Step, starts: Mapping[Step, int]) -> Array | None:
    if step in starts:
        return starts[step] + np.arange(step.size).reshape(step.shape)
    if not step.varies:
        return np.full(step.shape, -1)
    if step.primitive not in MOVES:
        return None
    operands = [_sources(operand, starts) for operand in step.operands]
    return None if any(operand is None for operand in operands) else MOVES[step.primitive](*operands, *step.params)


@dataclass(frozen=True)
class Sharing:
    """Share i, of the tie `group[i]`, adds `weight[i]` times itself to `element[i]` of all the tensors, end to end.

    `rounding` is the relative error that computing and adding one share may cost.
    """

    group: Array
    element: Array
    weight: Array
    rounding: float

    def judge(self, first: Tensors, observed: Observed) -> Judgement:
        """Judge by the nearest valid answer. `first` is the one in which the first of each tie takes all."""
        value, allowance, free, seen, *gaps = _flattened(first, observed)
        lands = (self.element >= 0) & np.isfinite(self.weight) & (self.weight != 0)
        lands &= ~free[self.element] & np.isfinite(seen - value)[self.element]
        if not lands.any():
            return verdict.judge_values(first, observed)
        group, element, weight = self.group[lands], self.element[lands], self.weight[lands]
        may_vanish = np.bincount(self.group, ~lands) > 0  # a share can go where nothing checks it

        add_up = partial(np.bincount, element, minlength=len(value))
        value = value - add_up(weight * (np.diff(self.group, prepend=-1) > 0)[lands])
        stake = add_up(np.abs(weight))
        allowance = allowance + (add_up() + 3) * self.rounding * stake
        shortfall, margin, unsolved = seen - value, allowance + gaps, stake > 0
        for part in _independent_parts(group, element):
            rows, row = np.unique(element[part], return_inverse=True)
            ties, tie = np.unique(group[part], return_inverse=True)
            program = _LinearProgram(tie, row, weight[part] / stake[rows][row], may_vanish[ties])
            received, explained = program.fit(shortfall[rows] / stake[rows], margin[:, rows] / stake[rows])
            value[rows] += received * stake[rows]
            unsolved[rows] = False
            if not explained:
                break  # one failure is enough, and a large tensor has many parts
        nearest = _rebuilt(first, value, allowance + _MISS * stake, free | unsolved)
        return verdict.judge_values(nearest, observed)


@dataclass(frozen=True)
class _LinearProgram:
    """Share i, of `tie[i]`, adds `weight[i]` times itself to `row[i]`. No row can receive more than 1 in all."""

    tie: Array
    row: Array
    weight: Array
    may_vanish: Array

    def fit(self, goal: Array, margin: Array) -> tuple[Array, bool]:
        """What the rows receive from the best shares, and whether it is within `margin` (below, above) of `goal`."""
        solve = self._separate_shares if len(self.row) == len(goal) else self._shares
        for slack in (np.zeros_like(margin), margin):  # with slack the solver settles for any answer that just passes
            received = np.bincount(self.row, self.weight * solve(np.clip(goal, -2, 2), np.minimum(slack, 4)))
            if explained := bool((np.stack([goal - received, received - goal]) <= margin + _MISS).all()):
                break
        return received, explained

    def _separate_shares(self, goal: Array, slack: Array) -> Array:
        """Where each row has one share, no solver is needed, and one would take minutes on a long tie.

        Each share starts at its goal. What a tie then lacks is made up within the slack first, and then beyond it.
        """
        wanted = self.weight * goal[self.row]
        down, up = np.where(self.weight > 0, slack[:, self.row], slack[::-1, self.row])
        shares = np.clip(wanted, 0, 1)
        for low, high in (np.clip([wanted - down, wanted + up], 0, 1), (0, 1)):
            lack = np.minimum(1 - np.bincount(self.tie, shares), ~self.may_vanish)
            room = np.where(lack[self.tie] > 0, high, low) - shares
            shares = shares + room * np.clip(np.nan_to_num(lack / np.bincount(self.tie, room)), 0, 1)[self.tie]
        return shares

    def _shares(self, goal: Array, slack: Array) -> Array:
        """Minimize the excess in `received + within_slack + excess_below - excess_above = goal`."""
        from scipy import optimize, sparse

        shares, rows, ties = len(self.tie), len(goal), len(self.may_vanish)
        effect = sparse.csr_array((self.weight, (self.row, np.arange(shares))))
        membership = sparse.csr_array((np.ones(shares), (self.tie, np.arange(shares))))
        one = sparse.eye_array(rows)
        blocks = [[effect, None, one, one, -one], [membership, sparse.eye_array(ties), None, None, None]]
        lower = np.concatenate([np.zeros(shares + ties), -slack[1], np.zeros(2 * rows)])
        upper = np.concatenate([np.ones(shares), self.may_vanish, slack[0], np.full(2 * rows, np.inf)])
        solution = optimize.linprog(
            np.concatenate([np.zeros(shares + ties + rows), np.ones(2 * rows)]),
            A_eq=sparse.block_array(blocks),
            b_eq=np.concatenate([goal, np.ones(ties)]),
            bounds=np.stack([lower, upper], 1),
            options={"primal_feasibility_tolerance": _SOLVER_TOLERANCE},
        )
        return solution.x[:shares]


def _independent_parts(group: Array, element: Array) -> list[Array]:
    """The shares' indices, in parts of about `_PART` that have no tie and no element in common."""
    from scipy import sparse

    vertex = group.max() + 1 + element
    edges = sparse.coo_array((np.ones(len(group)), (group, vertex)), (vertex.max() + 1,) * 2)
    component = sparse.csgraph.connected_components(edges, directed=False)[1][group]
    order = np.argsort(component, kind="stable")
    starts = np.flatnonzero(np.diff(component[order], prepend=-1))
    return np.split(order, starts[1:][np.diff(starts // _PART) > 0])


def _flattened(tensors: Tensors, observed: Observed) -> list[Array]:
    """End to end: the values, the allowances, where they are free, what was seen, and its half gaps down and up."""
    columns = []
    for tensor, array in zip(tensors, observed, strict=True):
        if tensor:
            seen = verdict.as_array(tensor, array).astype(np.float64)
            gaps = (verdict.half_gap(seen, np.nextafter(seen, end), tensor.dtype) for end in (-np.inf, np.inf))
            columns.append([np.ravel(x) for x in (tensor.value, tensor.allowance, tensor.free, seen, *gaps)])
    return [np.concatenate(column) for column in zip(*columns, strict=True)]


def _rebuilt(tensors: Tensors, value: Array, allowance: Array, free: Array) -> Tensors:
    rebuilt, start = list(tensors), 0
    for position, tensor in enumerate(tensors):
        if tensor:
            v, a, f = (x[start : start + tensor.value.size].reshape(tensor.shape) for x in (value, allowance, free))
            rebuilt[position] = replace(tensor, value=v, allowance=a, validity=replace(tensor.validity, free=f))
            start += tensor.value.size
    return tuple(rebuilt)
