"""`--sample`, and what else the oracle says about its work on big tensors."""

import io
from pathlib import Path

import pytest
from rich.console import Console
from rich.progress import Progress

import conformance
from conformance import UsageError
from conformance.cli import running
from conformance.oracle import PROGRESS
from conformance.reporting.rerun import rerun_case
from conformance.results.merging import merge

TANH, BIG = "def tanh(x): return np.tanh(x)", "inputs: {x: [1024, 4096]}"


def test_a_sampled_pass_says_so_everywhere(run):
    report = run(TANH, "tanh", BIG, sample=0.25, out="reports")
    (result,) = report.results
    assert (result.verdict, result.judged) == ("pass", pytest.approx(0.25, abs=0.1))
    assert result.reason.startswith("judged on a sample")
    assert all("sampled: 1 check" in Path("reports", name).read_text() for name in ("summary.md", "report.html"))
    assert "--sample 0.25" in rerun_case(merge({"only": report}), result.case, ["mine.py"])


def test_a_small_tensor_is_judged_whole(run):
    (result,) = run(TANH, "tanh", "inputs: {x: [9]}", sample=0.01).results
    assert (result.judged, result.reason) == (1, None)


@pytest.mark.parametrize("share", [0, 1.5, float("nan"), "0.1"])
def test_a_sample_is_a_share(share):
    with pytest.raises(UsageError, match="the sample is a share above 0 and at most 1"):
        conformance.run(sample=share)


def test_slow_blocks_get_a_bar_that_goes_when_they_are_done(monkeypatch):
    monkeypatch.setattr(running, "_SLOW", -1)
    progress = Progress(console=Console(file=io.StringIO()))
    with running._showing_blocks(progress):
        PROGRESS.get()(2, 5)
        assert [(task.completed, task.total) for task in progress.tasks] == [(2, 5)]
        PROGRESS.get()(5, 5)
        assert not progress.tasks


def test_a_total_that_stops_growing_fails(run):
    entry = "inputs: {x: [25165827]}, values: ones"
    assert run("def sum(x): return x.sum()", "sum", entry).counts() == {"pass": 1}
    (result,) = run("def sum(x): return np.cumsum(x)[-1]", "sum", entry).results
    assert (result.verdict, result.failure.seen) == ("fail", 2**24)
