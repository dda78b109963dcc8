"""Trying variations of a failing case on its backend, within a budget."""

import math
import time
from dataclasses import dataclass, field, replace

from conformance.adapters.devices import why_invalid
from conformance.adapters.protocol import Adapter
from conformance.case import Case
from conformance.checks.pipeline import check_case
from conformance.checks.reference import Reference
from conformance.errors import UsageError
from conformance.results.model import Result
from conformance.triage.known import KnownIssues
from conformance.triage.sizes import elements

_ELEMENTS_PER_TRY = 3_000  # a try on this many elements takes about twice as long as one on a few
_TRIES_PER_CRASH = 20  # a crash costs new workers


@dataclass
class Budget:
    """A limit on experiments.

    It counts tries, so that every machine finds the same. The deadline only stops slow kernels.
    """

    tries: float
    deadline: float
    whole: "Budget | None" = None

    @property
    def is_spent(self) -> bool:
        return self.tries < 1 or time.monotonic() > self.deadline

    def share(self, fraction: float) -> "Budget":
        """A fraction of the tries, and a larger one of the time, which most shares leave unused."""
        now = time.monotonic()
        return Budget(self.tries * fraction, now + (self.deadline - now) * math.sqrt(fraction), self)

    def spend(self, tries: float) -> None:
        self.tries -= tries
        if self.whole is not None:
            self.whole.spend(tries)


@dataclass(frozen=True)
class Bench:
    """A backend that is open for experiments, with the run's seed and known issues."""

    adapter: Adapter
    seed: int
    known: KnownIssues

    def result(self, case: Case) -> Result | None:
        """The result of the case's first check, or None if the formula cannot evaluate the case."""
        try:
            results = check_case(case, [self.adapter], self.seed, self.known.applied).results
        except UsageError:
            return None
        return results[0] if results else None


@dataclass(frozen=True)
class Probe:
    """Asks whether a case shows one symptom in one check."""

    bench: Bench
    budget: Budget
    check: str
    symptom: str
    _answers: dict[str, bool | None] = field(default_factory=dict, init=False)

    def fails(self, case: Case) -> bool | None:
        """None if the case is invalid or declined, fails in another way, has no outputs, or costs too much."""
        case = replace(case, checks=(self.check,))
        if (key := _identity(case)) in self._answers:
            return self._answers[key]
        cost = 1 + elements(case) / _ELEMENTS_PER_TRY
        if self.budget.is_spent or cost > self.budget.tries:
            return None
        if why_invalid(case) or self.bench.adapter.terms.refusal(case, self.check):
            return None
        result = self.bench.result(case)
        self.budget.spend(_TRIES_PER_CRASH if result and result.verdict == "crash" else cost)
        self._answers[key] = self._answer(case, result)
        return self._answers[key]

    def _answer(self, case: Case, result: Result | None) -> bool | None:
        if result is None or result.verdict not in ("pass", "fail", "crash"):
            return None
        if result.verdict != "pass":
            return result.symptom == self.symptom or None
        is_empty = not result.score and all(0 in y.shape for y in Reference(case, self.bench.seed).trial().outputs)
        return None if is_empty else False


def _identity(case: Case) -> str:
    sources = [*(x.source for x in case.inputs if x), *filter(None, case.grads)]
    data = [source.data.tobytes() for source in sources if hasattr(source.data, "tobytes")]
    forms = [x and (x.shape, x.dtype, x.range) for x in case.inputs]
    made = case.maker and (case.maker.values, case.sizing)
    kinds = [(source.values, source.layout, source.data is None) for source in sources]
    return repr((case.id, forms, kinds, data, case.attrs, case.expected, made))
