"""All of the built-in `quick` suite on the host."""

import pytest

import conformance
from tests.quick_suite import OPS, assert_each_check_has_a_result, assert_few_are_inconclusive, quick_cases


@pytest.fixture(scope="module")
def report():
    return conformance.run(backends="@numpy", in_process=True)


def test_nothing_fails(report):
    assert [result for result in report.results if result.verdict not in ("pass", "inconclusive")] == []
    assert report.exit_status == 0


def test_no_check_is_lost(report):
    assert_each_check_has_a_result([case for op in OPS for case in quick_cases(op, ["@numpy"])], report.results)
    assert report.counts()["pass"] >= 22_000


def test_few_checks_are_inconclusive(report):
    assert_few_are_inconclusive(report.results)
