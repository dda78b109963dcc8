"""The lines beside the headline that say how a run was judged: on samples, and twice."""

from collections.abc import Iterator

from conformance.results.failures import counted
from conformance.results.model import Report, percent


def thoroughness_notes(report: Report) -> Iterator[str]:
    """They quote nothing that a user wrote, so they are safe as markup."""
    if shares := [result.judged for result in report.results if result.judged < 1]:
        least = f"{'as little as ' * (len(set(shares)) > 1)}{percent(min(shares))}"
        yield f"sampled: {counted(len(shares), 'check')} judged only a part of the elements, {least}"
    if repeats := [result.same_bits for result in report.results if result.same_bits is not None]:
        differing = repeats.count(False)
        outcome = f"{differing:,} gave other bits the second time" if differing else "the bits were the same"
        yield f"repeated: {counted(len(repeats), 'check')} ran twice, and {outcome}"
