"""A failure is data. Its message is for people, and decides nothing."""

import typing
from dataclasses import replace

import numpy as np
import pytest

import conformance
from conformance.reporting.blocks import report_blocks
from conformance.results import failures
from conformance.results.reading import read_report

KERNELS = """
    import os, signal, time
    import numpy as np

    def relu(x): return np.maximum(x, 0) * (1 + (len(x) > 8))
    def matmul(a, b): return a.astype("f2").astype("f4") @ b.astype("f2").astype("f4")
    def exp(x): return np.exp(x)[1:] if len(x) > 8 else np.exp(x).astype("f8")
    def log(x): raise RuntimeError(f"no plan for {len(x)} elements")
    def negative(x): return np.negative(x, out=x).copy()
    def sqrt(x, *, out): out[1:] = np.sqrt(x[1:])
    def absolute(x): return x.copy()
    def sigmoid(x): os.kill(os.getpid(), signal.SIGSEGV)
    def silu(x): time.sleep(600)
    def tanh(x): return np.tahn(x)
"""
SIZES = "cases: [{name: sizes, sweep: {N: [3, 9, 17]}, inputs: {x: [N]}, checks: forward, dtype: float32}]"
# It holds every phrase that a message has had a meaning by.
MISLEADING = "mistake at a.py:1: timed out, not run; y = 1 has shape (1,); behaves like it (at a.py:1)"


@pytest.fixture
def run(write_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_file("mine.py", KERNELS)
    write_file("known.yaml", "- {op: absolute, reason: it keeps the sign}")
    for op in ("relu", "exp", "log", "negative", "sqrt", "absolute", "tanh"):
        write_file(f"cases/{op}.yaml", f"op: {op}\n{SIZES}")
    for op in ("sigmoid", "silu"):
        write_file(f"cases/{op}.yaml", f"op: {op}\n{SIZES.replace('3, 9, 17', '3')}")
    write_file("cases/matmul.yaml", "op: matmul\n" + SIZES.replace("x: [N]", "a: [4, N], b: [N, 4]"))
    return lambda ops, **options: conformance.run(
        [f"cases/{op}.yaml" for op in ops.split()], backends="mine.py", known="known.yaml", out="reports", **options
    )


def reword(monkeypatch):
    for kind in failures.MESSAGES:
        monkeypatch.setitem(failures.MESSAGES, kind, lambda failure: MISLEADING)


def decisions(report):
    return {
        "status": report.exit_status,
        "verdicts": [(result.case, result.verdict) for result in report.results],
        "explanations": report.explanations,
        "blocks": [(block.label, block.title, block.rerun) for block in report_blocks(report)],
        "unexplained": [block.title for block in report_blocks(replace(report, explanations=()))],
    }


def test_every_kind_has_a_message():
    assert failures.MESSAGES.keys() == set(typing.get_args(failures.Kind))


@pytest.mark.parametrize(
    ("ops", "options", "kinds"),
    [
        ("relu matmul exp log negative sqrt absolute", {"in_process": True}, 6),
        ("sigmoid silu", {"timeout": 2}, 2),
    ],
)
def test_rewording_changes_no_grouping_known_issue_or_exit_status(run, monkeypatch, tmp_path, ops, options, kinds):
    before = run(ops, **options)
    assert len({result.failure.kind for result in before.results if result.failure}) == kinds
    assert read_report(tmp_path / "reports") == before
    reword(monkeypatch)
    after = run(ops, **options)
    assert all(result.reason.startswith(MISLEADING) for result in after.failed_results(strict=False))
    assert decisions(after) == decisions(before)


def test_a_mistake_in_the_file_stays_one_when_it_is_reworded(run, monkeypatch):
    reword(monkeypatch)
    with pytest.raises(conformance.UsageError, match=r"mine\.py:13: AttributeError"):
        run("tanh", in_process=True)


def test_a_wrong_value_is_stored_with_its_fields(run):
    failure = next(result.failure for result in run("relu", in_process=True).results if result.failure)
    assert (failure.kind, failure.subject, len(failure.index)) == ("value", "y", 1)
    assert failure.seen == 2 * failure.expected > failure.allowed > 0


def test_the_three_doors_reach_one_verdict(write_file, shell):
    x = np.arange(1, 65, dtype=np.float32) / 7
    a, b = x.reshape(2, 32), x.reshape(32, 2)
    write_file("mine.py", KERNELS)
    inputs = f"{{a: {{data: {a.tolist()}}}, b: {{data: {b.tolist()}}}}}"
    write_file("one.refops.yaml", f"op: matmul\ncases: [{{name: one, inputs: {inputs}, checks: forward}}]")
    with pytest.raises(AssertionError, match="TF32") as raised:
        conformance.assert_conforms("matmul", a.astype("f2").astype("f4") @ b.astype("f2").astype("f4"), a, b)
    said = str(raised.value).removeprefix("matmul does not conform: ").partition("; if that is intended")[0]
    assert said in shell("refops", "run", "one.refops.yaml", "-b", "mine.py", "--in-process").output
    assert said in shell("pytest", "one.refops.yaml", "--refops-backend=mine.py", "--refops-in-process").output
