"""Which earlier calls a failure needs, if it does not show by itself."""

from conformance.checks.pipeline import check_case
from conformance.errors import UsageError
from conformance.results.model import Explanation, Needs
from conformance.triage.grouping import Subject
from conformance.triage.probing import Bench, Budget


def needed_calls(explanation: Explanation, subject: Subject, bench: Bench, budget: Budget) -> Needs:
    """`op` if a new bench shows the cause when it is given the run's cases of this op in order, and else `run`."""
    ran, members = {result.case for result in subject.results}, set(explanation.members)
    for case in (case for case in subject.cases.values() if case.id in ran):
        if budget.is_spent:
            break
        budget.spend(1)
        try:
            found = check_case(case, [bench.adapter], bench.seed, bench.known.applied)
        except UsageError:
            break
        if any((result.case, result.check) in members for result in found.failed_results(strict=False)):
            return "op"
    return "run"
