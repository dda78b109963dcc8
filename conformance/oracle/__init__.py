"""Expected values with the error that rounding can explain in each, and the verdict that follows.

A formula is recorded once as a `Program`. An `Evaluation` interprets that program, and its derivatives, on float64
values that carry error bounds. docs/tolerances.md states the rule.
"""

from conformance.oracle.blocks.results import PROGRESS
from conformance.oracle.evaluation import Evaluation, evaluate
from conformance.oracle.frontends.numpy import record
from conformance.oracle.judge.expected import Expected, pair_score
from conformance.oracle.judge.verdict import ExpectedTensor, Judgement
from conformance.oracle.precision import LEVELS
from conformance.oracle.program import Program, Unbounded

__all__ = [
    "LEVELS",
    "PROGRESS",
    "Evaluation",
    "Expected",
    "ExpectedTensor",
    "Judgement",
    "Program",
    "Unbounded",
    "evaluate",
    "pair_score",
    "record",
]
