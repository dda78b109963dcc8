"""Which runs take the entries of the suite `large`, and the settings that go with them."""

from dataclasses import replace

import pytest

import conformance
from conformance import UsageError
from conformance.engine.run import Run
from conformance.options import Options
from conformance.reporting.rerun import rerun_case
from conformance.results.merging import merge

CASES = """
op: relu
cases:
  - {name: small, inputs: {x: [2]}, checks: forward}
  - {name: nightly, suite: full, inputs: {x: [3]}, checks: forward}
  - {name: big, suite: large, inputs: {x: [N]}, sweep: {N: [4, 5]}, checks: forward}
"""
BIG = ["relu/big[N=4]", "relu/big[N=5]"]


@pytest.fixture
def select(write_file):
    path = write_file("cases.yaml", CASES)
    return lambda **options: conformance.run(path, backends="numpy", in_process=True, **options)


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ({}, ["relu/small"]),
        ({"suite": "full"}, ["relu/nightly", "relu/small"]),
        ({"suite": "large"}, BIG),
        ({"case": "relu/*"}, ["relu/nightly", "relu/small"]),
        ({"case": "relu/*", "suite": "large"}, BIG),
        ({"case": "relu/big"}, BIG),
        ({"case": "relu/big[N=5]"}, BIG[1:]),
    ],
)
def test_large_entries_run_when_asked_for_or_spelt_out(select, options, ids):
    assert [result.case for result in select(**options).results] == ids


def test_a_run_that_misses_them_says_how_to_get_them(select):
    with pytest.raises(UsageError, match="run only with --suite large"):
        select(case="*/big")


def test_large_has_no_transfers():
    for suite, has_routes in (("quick", True), ("large", False)):
        with Run(Options(backends=("numpy",), ops=("copy",), suite=suite, in_process=True)) as engine:
            assert any(task.route for task in engine.plan()) == has_routes


def test_shards_and_suites_merge(select):
    whole = merge({k: select(suite="large", shard=f"{k}/2") for k in "12"})
    assert (whole.suite, whole.complete, [result.case for result in whole.results]) == ("large", True, BIG)
    assert merge({"a": whole, "b": select(suite="full")}).suite == "full+large"


@pytest.mark.parametrize(
    ("keys", "stale_in"),
    [("op: relu", ["full"]), ("case: relu/big", ["large"]), ("case: 'relu/*'", [])],
)
def test_a_known_issue_goes_stale_in_the_suite_that_it_is_about(select, write_file, keys, stale_in):
    known = write_file("known.yaml", f"- {{reason: old, {keys}}}")
    reports = {suite: select(suite=suite, known=known) for suite in ("quick", "full", "large")}
    assert [suite for suite, report in reports.items() if report.stale] == stale_in
    assert merge(reports).stale


def test_a_large_case_gets_more_time_unless_a_timeout_is_given(select):
    assert (Options().timeout, Options().large_timeout, Options(timeout=60).large_timeout) == (60, 600, 60)
    assert "--timeout" not in rerun_case(select(), BIG[0], ["@numpy"])
    assert "--timeout 60 " in rerun_case(replace(select(), large_timeout=60), BIG[0], ["@numpy"])


def test_the_timeout_stops_a_large_case(run):
    (result,) = run(
        "import time\ndef relu(x): time.sleep(99)", "relu", "inputs: {x: [3]}", in_process=False, timeout=0.2
    ).results
    assert result.failure.kind == "timeout"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("inputs: {x: [200000000]}", "for an entry without 'suite: large'"),
        ("inputs: {x: [1000000, 1000000]}, suite: large", "above the limit of 68,719,476,736"),
        ("inputs: {x: [3, 3]}, layout: far", "the layout far needs 'suite: large'"),
        ("inputs: {x: {shape: [9], period: 3}}", "a period needs 'suite: large'"),
        ("inputs: {x: {shape: [3], period: 3}}, suite: large", "must be less than its first size"),
        ("inputs: {x: {shape: [9], period: 3}}, suite: large, checks: backward", "checked only forward"),
        ("inputs: {x: [N]}, cross: {sizes: {N: 3}}, suite: large", "no 'cross' or 'chain'"),
    ],
)
def test_a_bad_entry_is_refused_at_its_line(write_file, keys, message):
    with pytest.raises(UsageError, match=f"cases.yaml:1: .*{message}"):
        conformance.run(write_file("cases.yaml", f"{{op: relu, cases: [{{name: a, {keys}}}]}}"), backends="numpy")


def test_a_shrunk_case_that_is_too_big_for_literal_data_is_saved_under_its_id(run, tmp_path):
    kernel = """
def softmax(x):
    weights = np.exp(x - x.max(-1, keepdims=True))
    return weights / weights[..., :65536].sum(-1, keepdims=True)
"""
    (explanation,) = run(kernel, "softmax", "inputs: {x: [1, 128256]}", out=tmp_path / "out").explanations
    assert explanation.note is None
    assert conformance.run(explanation.file, backends="mine.py", in_process=True).counts() == {"fail": 1}
