"""Shrinking a large case from below, since a single try at its own size can take a minute."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from conformance.case import Case
from conformance.inputs.layouts import FAR
from conformance.triage.experiments import Cause, FailedCase
from conformance.triage.probing import Bench, Budget, Probe
from conformance.triage.shrinking import shrink, simplify
from conformance.triage.sizes import Dimension, dimensions, elements

_CHEAP = 2**20  # elements, of the inputs and of the formula's largest array
_CAPS = (4, 16, 64, 256)


def investigate_large(failure: FailedCase, peers: Sequence[Case], bench: Bench, budget: Budget) -> Cause:
    """Its smallest case is a cheap one that fails in the same way, or else the large case itself."""
    probe = Probe(bench, budget, failure.result.check, failure.symptom)

    def fails(case: Case) -> bool | None:
        return probe.fails(_in_its_suite(case)) if _is_cheap(case) else None

    inputs = tuple(x and replace(x, period=None) for x in failure.case.inputs)
    case = replace(failure.case, inputs=inputs, expected=None)
    if small := next(filter(fails, _cut_down(case, dimensions(case, peers))), None):
        smallest = _in_its_suite(shrink(simplify(small, fails), peers, bench.seed, fails))
        return Cause(failure, (probe.check,), smallest=smallest)
    return Cause(failure, (probe.check,), smallest=failure.case, note="no small case was found to fail in this way")


def _cut_down(case: Case, found: Sequence[Dimension]) -> Iterator[Case]:
    """The case with every size capped, and then with all but one: many faults need one long axis."""
    for cap in _CAPS:
        for spared in (None, *found):
            smaller = case
            for dimension in found:
                if dimension is not spared and dimension.sizes(smaller)[0] > cap:
                    smaller = dimension.resized(smaller, cap)
            yield smaller


def _is_cheap(case: Case) -> bool:
    if elements(case) > _CHEAP:
        return False
    largest, shapes = case.spec.largest_array, [x and x.shape for x in case.inputs]
    try:
        return not largest or largest(*shapes, **{**case.spec.attributes, **case.attrs}) <= _CHEAP
    except (ValueError, TypeError, LookupError, ArithmeticError):  # these sizes do not fit together
        return False


def _in_its_suite(case: Case) -> Case:
    return replace(case, large=case.has_layout(FAR))
