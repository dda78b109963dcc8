"""Audits of pretrained models, which are loaded by name."""

import itertools
import re
from functools import lru_cache
from pathlib import Path

import pytest
import torch

import conformance
from benchmarks.audit.faults import FAULTS
from benchmarks.audit.measuring import audit_fault, audit_stock, blamed
from benchmarks.audit.workloads import PRECISIONS, SOURCES, load
from conformance.auditing.watching import RANDOM

pytestmark = pytest.mark.models

STOCK = [(name, p) for name, p in itertools.product(SOURCES, PRECISIONS) if "dropout" not in name or p == "float32"]

unchanged = lru_cache(1)(load)


@pytest.mark.parametrize(("name", "precision"), STOCK)
def test_stock_torch_raises_no_alarm_and_all_but_dropout_is_judged(name, precision):
    report = audit_stock(load(name, precision)).report
    assert (report.exit_status, blamed(report)) == (0, set())
    assert {calls.reason for calls in report.unjudged if calls.counts} == ({RANDOM} if "dropout" in name else set())
    assert report.counts()["pass"] > 0.99 * len(report.results)


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: f"{fault.model}-{fault.precision}-{fault.title}")
def test_a_fault_is_blamed_on_its_own_module_and_no_other(fault):
    report, _ = audit_fault(unchanged(fault.model, fault.precision), fault)
    assert blamed(report) == (set() if fault.is_missed else {(fault.module, f"aten.{fault.op}")})


@pytest.mark.parametrize(("name", "precision"), [("MiniLM", "autocast"), ("distilgpt2+dropout", "float32")])
def test_outputs_and_gradients_keep_their_bits(name, precision):
    workload = load(name, precision)
    plain = workload.run()
    with conformance.audit(workload.model):
        audited = workload.run()
    assert all(map(torch.equal, plain, audited))


def test_inference_mode_is_judged_whole_with_the_same_bits():
    workload = load("SmolLM2", "bfloat16")
    with torch.inference_mode():
        plain = workload.run()
        with conformance.audit(workload.model) as audit:
            assert torch.equal(*plain, *workload.run())
    assert set(audit.report.counts()) == {"pass"}
    assert not any(calls.counts for calls in audit.report.unjudged)


def test_the_manuals_example_finds_its_fault(shell, write_file):
    page = (Path(__file__).parents[2] / "docs/audit.md").read_text()
    code, printed = re.findall(r"^```(?:python|text)\n(.*?)^```", page, re.M | re.S)[:2]
    assert "from_pretrained" in code
    assert len(code.splitlines()) < 15
    done = shell("python", write_file("example.py", code))
    assert (done.status, printed in done.output) == (0, True), done.output
