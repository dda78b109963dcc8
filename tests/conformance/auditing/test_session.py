"""The options of `conformance.audit`, and what it keeps however its block ends."""

import copy
import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from torch import nn

import conformance
from benchmarks.audit.faults import tf32_operands
from benchmarks.audit.planting import planted
from conformance.auditing import ledger
from conformance.reporting.blocks import run_problems
from conformance.results.reading import read_report
from tests.conformance.auditing.models import Net, data, failed, missed, slightly_off


@pytest.mark.parametrize("only", ["layers.1", "layers.1.*", ["*.1"]])
def test_only_selects_a_module_with_all_that_is_inside_it(only):
    model = Net()
    with conformance.audit(model, only=only) as audit:
        model(data())
    assert {r.call.module[:8] for r in audit.report.results} == {"layers.1"}
    assert {"layers.1", "layers.1.up"} <= {r.call.module for r in audit.report.results}
    assert audit.report.unjudged == ()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"only": "layer.0"}, "did you mean 'layers.0'"),
        ({"only": nn.ReLU()}, "module paths"),
        ({"precision": "tf23"}, "tf32"),
        ({"repeats": 0}, "at least 1"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(conformance.UsageError, match=message):
        conformance.audit(Net(), **options)


def test_a_function_is_no_model():
    with pytest.raises(TypeError, match="Module"):
        conformance.audit(torch.relu)


def test_the_report_comes_after_the_block_and_an_empty_one_is_not_green():
    with conformance.audit() as audit, pytest.raises(conformance.UsageError, match="after"):
        _ = audit.report
    assert audit.report.exit_status == 2


def test_a_declared_precision_admits_tf32():
    model, x = nn.Linear(64, 16), data(16, 64)
    for precision, status in (("fused", 1), ("tf32", 0)):
        with planted(model, "addmm", tf32_operands), conformance.audit(model, precision=precision) as audit:
            model(x)
        assert (audit.report.exit_status, audit.report.results[0].precision) == (status, precision)


@pytest.mark.parametrize("error", [KeyboardInterrupt, RuntimeError])
def test_an_exception_goes_on_and_what_was_judged_is_kept(error, tmp_path):
    def stop(*_):
        raise error

    model = Net()
    model.layers[1].register_forward_pre_hook(stop)
    with pytest.raises(error), conformance.audit(model, out=tmp_path) as audit:
        model(data())
    assert read_report(tmp_path) == audit.report
    assert (audit.report.complete, audit.report.exit_status, audit.report.counts()) == (False, 1, {"pass": 6})
    assert torch._C._len_torch_dispatch_stack() == 0


def test_the_report_goes_where_it_was_asked_for_though_the_model_changes_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model = nn.Tanh()
    with planted(model, "tanh", slightly_off), conformance.audit(model, out="out"):
        monkeypatch.chdir(tmp_path.parent)
        model(data())
    (result,) = json.loads((tmp_path / "out/report.json").read_text())["results"]
    assert (tmp_path / result["rerun"].split()[2]).is_file()


def test_saved_calls_stop_at_a_limit_but_failures_do_not(tmp_path, monkeypatch):
    monkeypatch.setattr(ledger, "_MOST_SAVED", 1)
    model = nn.Sequential(*(nn.Tanh() for _ in range(5)))
    with planted(model, "tanh", slightly_off), conformance.audit(model, out=tmp_path) as audit:
        model(data())
    assert (len(failed(audit.report)), len(list(tmp_path.glob("failures/*")))) == (5, 1)
    assert "only='4'" in audit.report.results[-1].rerun


def test_a_failure_that_cannot_be_saved_still_fails(tmp_path):
    (tmp_path / "failures").write_text("")
    model = nn.Tanh()
    with planted(model, "tanh", slightly_off), conformance.audit(model, out=tmp_path) as audit:
        model(data())
    assert (audit.report.exit_status, audit.report.unjudged) == (1, ())
    assert "cannot write" in audit.report.results[0].rerun


def test_a_terminal_shows_progress(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    x = data()
    with conformance.audit():
        x.exp().exp()
    assert "2 calls judged, 0 failed" in capsys.readouterr().err


def test_without_torch_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(conformance.UsageError, match=r"pip install 'torch>="):
        conformance.audit()


def in_a_thread(model, x):
    with ThreadPoolExecutor(1) as pool:
        pool.submit(model, x).result()


@pytest.mark.parametrize("only", [None, "*"])
@pytest.mark.parametrize("run", [lambda *_: None, lambda model, x: copy.deepcopy(model)(x), in_a_thread])
def test_calls_outside_the_model_do_not_make_it_pass(run, only, tmp_path):
    model = nn.Linear(8, 8)
    with conformance.audit(model, only=only, out=tmp_path) as audit:
        run(model, data().exp())
    assert audit.report.counts().keys() == {"pass"}
    assert (read_report(tmp_path).exit_status, missed(audit.report)) == (2, ["the model"])
    assert "another thread" in next(run_problems(audit.report))


@pytest.mark.parametrize("is_port", [False, True])
def test_a_pattern_that_selected_no_call_is_named(is_port):
    model = nn.Sequential(nn.Tanh(), nn.Tanh())
    with conformance.audit(model, only=["0", "1"], reference=copy.deepcopy(model) if is_port else None) as audit:
        model[0](data())
    assert (audit.report.exit_status, missed(audit.report)) == (2, ["only='1'"])


def test_only_the_optimizer_may_be_audited():
    model = nn.Linear(8, 8)
    with conformance.audit(model, only="optimizer") as audit:
        model(data()).sum().backward()
        torch.optim.SGD(model.parameters()).step()
    assert audit.report.exit_status == 0
