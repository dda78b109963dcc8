"""A large case runs twice."""

from pathlib import Path

import pytest

from conformance.results.reading import read_report

ENTRY = "inputs: {x: [16, 64]}, attrs: {axis: 1}, values: positive"
KERNEL = """
calls = []
def sum(x, *, axis):
    calls.append(1)
    y = x.sum(axis, dtype=float).astype(x.dtype)
    return y if len(calls) == 1 else SECOND
"""


@pytest.mark.parametrize(
    ("second", "same", "line"),
    [
        ("y", True, "1 check ran twice, and the bits were the same"),
        ("np.nextafter(y, 0)", False, "1 check ran twice, and 1 gave other bits the second time"),
    ],
)
def test_each_report_says_whether_the_bits_were_the_same(run, second, same, line):
    run(KERNEL.replace("SECOND", second), "sum", ENTRY, out="reports")
    report = read_report(Path("reports"))
    assert (report.exit_status, report.results[0].verdict, report.results[0].same_bits) == (0, "pass", same)
    assert all(line in Path("reports", name).read_text() for name in ("summary.md", "report.html"))


@pytest.mark.parametrize(("second", "kind"), [("y + 1", "value"), ("1 / 0", "exception")])
def test_the_second_answer_is_judged_too(run, second, kind):
    (result,) = run(KERNEL.replace("SECOND", second), "sum", ENTRY).results
    assert (result.verdict, result.failure.kind, result.same_bits) == ("fail", kind, False)
    assert "only the second of two runs failed" in result.reason


def test_bits_that_differ_in_a_later_period_are_noticed(run):
    kernel = KERNEL.replace("SECOND", "np.append(y[:-1], np.nextafter(y[-1], 0))")
    (result,) = run(kernel, "sum", ENTRY.replace("[16, 64]", "{shape: [16, 64], period: 3}")).results
    assert (result.verdict, result.same_bits) == ("pass", False)


def test_a_result_in_the_same_buffer_twice_fails(run):
    kernel = "y = np.empty(16, np.float32)\ndef sum(x, *, axis): return x.sum(axis, out=y)"
    assert run(kernel, "sum", ENTRY).results[0].failure.kind == "reused_result"
