"""Comparing what a Module leaves in its buffers, such as running statistics, once its results have been judged.

The buffers have a program of their own, so they cannot change what is expected of the results. They can add a failure
or a warning to a verdict, and nothing else.
"""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from conformance.adapters.kernel_api import Unsupported
from conformance.candidates.advice import listed
from conformance.candidates.calling import BUFFERS, Rules, Seen
from conformance.candidates.judging import Expectation
from conformance.candidates.references import Reference
from conformance.candidates.variations import Sample
from conformance.checks.diagnosis import Levels
from conformance.checks.filling import with_verdict
from conformance.checks.repeats import same_bits
from conformance.oracle import Unbounded
from conformance.results.model import Result

_ADVICE = 'it is a buffer; if the kernel need not leave the same values there as the reference, pass exclude="buffers"'


def with_buffers(
    result: Result, seen: Seen, reference: Reference, sample: Sample, rules: Rules, declared: Levels
) -> tuple[Result, set[str]]:
    """The forward `result`, with a verdict on each buffer that either Module changed on this sample.

    Also the names of the changed buffers that cannot be compared: those without a match, or of another form.
    """
    if BUFFERS not in seen or not reference.eager or result.verdict not in ("pass", "inconclusive", "fallback"):
        return result, set()
    eager = reference.eager.observe(sample, replace(rules, names={}))
    if BUFFERS not in eager:
        return _warned(result, "its buffers were not compared, since the reference itself fails on these data"), set()
    before = reference.state | dict(sample.state)
    right, found = _held(eager, rules, rules.buffers), _held(seen, rules, rules.names)
    changed = {name for name in rules.buffers if name not in right}
    changed |= {name for name, x in (*right.items(), *found.items()) if not same_bits(x, _as(before[name], x))}
    names = tuple(
        name
        for name in rules.buffers
        if name in changed and _fits(right.get(name), before[name]) and _fits(found.get(name), before[name])
    )
    if names:
        own, its = ([_as(side[name], before[name]) for name in names] for side in (found, right))
        try:
            expectation = Expectation(reference, sample, replace(rules, recorded=names), declared)
            result = _judged(result, expectation, own, its, declared)
        except (Unsupported, Unbounded) as error:
            result = _warned(result, f"{listed(names)} could not be compared: {error}")
    return result, changed.difference(names)


def _held(seen: Seen, rules: Rules, wanted: Collection[str]) -> dict[str, np.ndarray]:
    pairs = zip(rules.buffers, seen[BUFFERS].outputs or (), strict=True)
    return {name: x for name, x in pairs if name in wanted and x is not None}


def _judged(
    result: Result, expectation: Expectation, found: list[np.ndarray], right: list[np.ndarray], declared: Levels
) -> Result:
    """`right` is what the reference left in the buffers when it was run eagerly."""
    judged = with_verdict(result, expectation.forward, found, declared, (), diagnose=False)
    if judged.verdict == "inconclusive":
        return _warned(result, f"its results are right, but its buffers are inconclusive: {judged.reason}")
    if not judged.failure:
        return result
    if expectation.forward(declared).judge(right).failure:
        return _warned(result, "its buffers were not compared, since the reference's own differ from their formula")
    failure = replace(judged.failure, advice=_ADVICE)
    return replace(judged, failure=failure, reason=failure.message)


def _warned(result: Result, warning: str) -> Result:
    if result.verdict != "pass":
        return result
    return replace(result, reason="; ".join(filter(None, [result.reason, warning])))


def _fits(after: np.ndarray | None, before: np.ndarray) -> bool:
    """A kernel may keep its statistics in a wider dtype. The reference gives no bound for a narrower one."""
    return after is not None and after.shape == before.shape and np.can_cast(before.dtype, after.dtype)


def _as(x: np.ndarray, other: np.ndarray) -> np.ndarray:
    """`x` in the dtype of `other`."""
    with np.errstate(all="ignore"):
        return x.astype(other.dtype, copy=False)
