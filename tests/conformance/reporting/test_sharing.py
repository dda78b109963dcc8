from dataclasses import replace

from conformance.reporting.sharing import once_per_report
from conformance.results.model import Report


def test_an_answer_is_shared_by_one_report_and_no_other():
    calls = []
    seed_of = once_per_report(lambda report: calls.append(report.seed) or report.seed)
    first = Report(seed=-1, complete=True, backends=())
    assert (seed_of(first), seed_of(first)) == (-1, -1)
    # Each of these is freed at once, so that the next may get its address.
    assert [seed_of(replace(first, seed=seed)) for seed in range(20)] == list(range(20))
    assert calls == [-1, *range(20)]
