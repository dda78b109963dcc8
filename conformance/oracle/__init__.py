"""Expected values with the error that rounding can explain in each, and the verdict that follows.

A spec's formula runs on arrays that carry a float64 value and an error bound, and is differentiated on the same
arithmetic. docs/tolerances.md states the rule.
"""

from conformance.oracle.evaluation import Evaluation, evaluate
from conformance.oracle.expected import Expected, pair_score
from conformance.oracle.graph import Unbounded
from conformance.oracle.precision import LEVELS
from conformance.oracle.verdict import ExpectedTensor, Judgement

__all__ = ["LEVELS", "Evaluation", "Expected", "ExpectedTensor", "Judgement", "Unbounded", "evaluate", "pair_score"]
