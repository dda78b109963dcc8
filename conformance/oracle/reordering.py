"""A second opinion: what correct kernels would return, each adding its terms in another order.

No formula for the probable error foresees every order. Sorted terms, for one, make large partial sums that cancel only
at the end. Where one of these kernels errs as much as the one under test, the data are to blame.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from conformance.dtypes import FLOAT32
from conformance.oracle.blocks.results import BlockResults
from conformance.oracle.boxes import Box, index_of
from conformance.oracle.interpreter import Results, apply
from conformance.oracle.precision import Mode
from conformance.oracle.program import Array, Step, steps_for
from conformance.oracle.rules.bounds import Bounded, stretched
from conformance.oracle.rules.matching import without_moves
from conformance.oracle.rules.products import MATRIX_UNIT_DEPTH, TF32_BITS, rounds_operands, takes_tf32
from conformance.oracle.rules.values import MOVES, PRODUCTS, VALUES

_MOST_TERMS = 2**23  # of one product. Beyond that, runs of terms are added by BLAS, and only the runs in order


@dataclass(frozen=True)
class Order:
    """Lane i adds the terms i, i + lanes and so on, one at a time. With no lanes, NumPy and BLAS choose the order."""

    lanes: int = 0
    unlucky: bool = False  # whether each addition errs by a whole rounding, so that no symmetry of the data can help
    transposed: bool = False  # whether a sum over several axes runs along the first of them fastest
    truncates: bool = False  # whether products are added as a matrix unit adds them

    def __call__(self, step: Step, operands: Sequence[Bounded], params: tuple[Any, ...], mode: Mode) -> Bounded:
        """The result of a step, rounded as the mode's arithmetic may round it."""
        name, arithmetic, values = step.primitive, mode.arithmetic, [operand.value for operand in operands]
        if name in PRODUCTS:
            a, b = (_multiplied_as(x, source, mode) for x, source in zip(values, step.operands, strict=True))
            ordered = (
                [replace(params[0], matmul=self._matmul, most_columns=2**25), *params[1:]] if name != "matmul" else None
            )
            result = Bounded(PRODUCTS[name](a, b, *ordered) if ordered else self._matmul(a, b))
        elif name in ("sum", "mean", "variance") and not step.is_discrete:
            total = self._sum(values[0], params[0])
            total = np.expand_dims(total, params[0]) if params[1] else total
            result = Bounded(total if name == "sum" else total / values[1])
        elif name == "cumsum" and not step.is_discrete:
            result = Bounded(VALUES[name](values[0].astype(np.float32), *params))
        else:
            result = apply(step, operands, params, mode)
        if step.is_discrete or name in MOVES:
            return replace(result, error=None)
        number = arithmetic.storage if name == "saved" and mode.saving else arithmetic.compute
        value = np.asarray(result.value).astype(params[0]) if name == "cast" else np.asarray(result.value)
        return replace(result, value=value.astype(number.dtype).astype(np.float64), error=None)

    def _sum(self, x: Array, axes: tuple[int, ...]) -> Array:
        first = np.moveaxis(x.astype(np.float32), sorted(axes, reverse=self.transposed), range(len(axes)))
        return self._added(first.reshape(math.prod(first.shape[: len(axes)]), *first.shape[len(axes) :]))

    def _added(self, terms: Array) -> Array:
        """The sum along the first axis."""
        if not (self.lanes and terms.size):
            return np.ascontiguousarray(np.moveaxis(terms, 0, -1)).sum(-1)
        if self.unlucky:
            partial = np.add.accumulate(terms, dtype=np.float64)
            signs = np.random.default_rng(0).choice([-1, 1], partial.shape[1:])
            return partial[-1] + signs * FLOAT32.unit * np.linalg.norm(partial, axis=0)
        lanes = min(self.lanes, len(terms))
        rows = len(terms) // lanes
        totals = _one_at_a_time(terms[: rows * lanes].reshape(rows, lanes, *terms.shape[1:]))
        totals[: len(terms) % lanes] += terms[rows * lanes :]
        return _one_at_a_time(totals)

    def _matmul(self, a: Array, b: Array) -> Array:
        a, b, depth = a.astype(np.float32), b.astype(np.float32), a.shape[-1]
        batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
        size = math.prod(batch) * a.shape[-2] * b.shape[-1]
        run = max(-(-depth * size // _MOST_TERMS), MATRIX_UNIT_DEPTH if self.truncates else 1)
        if not self.lanes or run >= depth:
            return a @ b
        a, b = (_in_runs(stretched(x, (*batch, *x.shape[-2:])), run) for x in (a, b.mT))
        terms = a * b.mT if run == 1 else a @ b.mT
        return _truncating(terms, run / MATRIX_UNIT_DEPTH) if self.truncates else self._added(terms)


_IN_LANES = [Order(lanes) for lanes in (1, 8, 2, 3, 32, 35, 192, 1024)]
_ORDERS = [*_IN_LANES, Order(1, unlucky=True), Order(1, transposed=True), Order(1, truncates=True)]
_FOR_NETWORKS = [Order(1), Order(8), Order(1, unlucky=True)]


def second_opinions(
    step: Step, inputs: Mapping[Step, Array], mode: Mode, box: Box, *, deep: bool
) -> Iterator[tuple[Order, Array]]:
    """One box of a step's result, in each order that could make a difference."""
    steps = steps_for([step])
    if deep:  # one box depends on nearly everything, so each order costs a whole run
        for order in _FOR_NETWORKS:
            yield order, Results().extended(steps, inputs, mode, {step}, order)[step].value[index_of(box)]
        return
    results = BlockResults(Order()).extended(steps, inputs, mode)
    has_products = any(each.primitive in PRODUCTS for each in steps)
    has_planes = any(each.primitive in ("sum", "mean", "variance") and len(each.params[0]) > 1 for each in steps)
    for order in _ORDERS:
        if (has_products or not order.truncates) and (has_planes or not order.transposed):
            yield order, results.part(step, box, order).value


def _multiplied_as(x: Array, source: Step, mode: Mode) -> Array:
    """An operand as the multiplier gets it."""
    if rounds_operands(mode.arithmetic) and without_moves(source).primitive != "input":
        x = x.astype(mode.arithmetic.storage.dtype).astype(np.float64)
    if takes_tf32(mode.arithmetic):
        fraction, exponent = np.frexp(x)
        x = np.ldexp(np.rint(np.ldexp(fraction, TF32_BITS)), exponent - TF32_BITS)
    return x


def _in_runs(x: Array, run: int) -> Array:
    """`(..., depth)` as `(runs, ..., run)`, with zeros at the end."""
    padded = np.pad(x, [*[(0, 0)] * (x.ndim - 1), (0, -x.shape[-1] % run)])
    return np.ascontiguousarray(np.moveaxis(padded.reshape(*x.shape[:-1], padded.shape[-1] // run, run), -2, 0))


def _one_at_a_time(terms: Array) -> Array:
    """NumPy adds whole rows in turn, but would add the elements of a lone column pairwise."""
    return np.add.reduce(np.ascontiguousarray(terms)) if terms[0].size > 1 else np.add.accumulate(terms)[-1]


def _truncating(terms: Array, truncations: float) -> Array:
    """Each term stands for so many truncations of the total."""
    total, kept = np.zeros(terms.shape[1:]), ~np.uint64(2**29 - 1)  # float32 has 29 bits fewer than float64
    for term in terms:
        total += term
        total -= truncations * (total - (total.view(np.uint64) & kept).view(np.float64))
    return total
