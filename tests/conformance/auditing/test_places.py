"""A call is blamed on the module that made it, forward and backward."""

import pytest
import torch
from torch import nn
from torch.utils.checkpoint import checkpoint

import conformance
from benchmarks.audit.planting import planted
from conformance.auditing import places
from tests.conformance.auditing.models import Calling, Net, data, failed, slightly_off


def modules(report, check):
    return {(r.call.module, r.op) for r in report.results if r.check == check}


@pytest.mark.parametrize(
    ("module", "op", "check"),
    [
        ("layers.0.norm", "native_layer_norm", "forward"),
        ("layers.1", "add", "forward"),
        ("layers.0.down", "mm", "backward"),
        ("layers.1.act", "gelu_backward", "backward"),
        ("layers.0", "_scaled_dot_product_flash_attention_for_cpu_backward", "backward"),
    ],
)
def test_a_fault_is_blamed_on_its_module_alone(module, op, check):
    model = Net()
    fault = planted(model.get_submodule(module), op, slightly_off, backward=check == "backward")
    with fault, conformance.audit(model) as audit:
        model(data()).square().sum().backward()
    assert failed(audit.report) == {(module, f"aten.{op}", check)}
    assert len({(r.case, r.check) for r in audit.report.results}) == len(audit.report.results)


def test_the_gradients_of_a_function_and_of_a_write_to_a_view_belong_to_their_modules():
    class Twice(torch.autograd.Function):
        forward = staticmethod(lambda context, x: x + x)
        backward = staticmethod(lambda context, g: g.div(0.5))

    def write(x):
        x[0].sigmoid_()
        return x

    model, x = nn.Sequential(Calling(Twice.apply), Calling(write), nn.Tanh()), data().requires_grad_()
    with conformance.audit(model) as audit:
        model(x).sum().backward()
    expected = {("0", "aten.div"), ("1", "aten.sigmoid_backward"), ("1", "aten.copy_"), ("2", "aten.tanh_backward")}
    assert modules(audit.report, "backward") - {("1", "aten.clone")} == expected


@pytest.mark.parametrize("reentrant", [True, False])
def test_a_checkpoint_runs_forward_again_in_its_own_modules(reentrant):
    model = nn.Sequential(nn.Tanh(), nn.Sigmoid())
    with conformance.audit(model) as audit:
        checkpoint(model, data().requires_grad_(), use_reentrant=reentrant).sum().backward()
    assert modules(audit.report, "backward") == {("0", "aten.tanh_backward"), ("1", "aten.sigmoid_backward")}
    assert "0/aten.tanh#2" in {r.case for r in audit.report.results}


def test_a_node_that_is_older_than_the_audit_or_forgotten_has_no_module(monkeypatch):
    monkeypatch.setattr(places, "_MOST_NODES", 4)
    model = nn.Sequential(nn.Sigmoid(), *(nn.Tanh() for _ in range(5)))
    y = data().requires_grad_().relu()
    with conformance.audit(model) as audit:
        model(y).sum().backward()
    found = modules(audit.report, "backward")
    assert {("", "aten.threshold_backward"), ("", "aten.sigmoid_backward"), ("5", "aten.tanh_backward")} <= found


def test_one_repeat_judges_all_of_one_step_and_no_more():
    def cases(steps, repeats):
        model = Net(1)
        optimizer = torch.optim.SGD(model.parameters())
        with conformance.audit(model, repeats=repeats) as audit:
            for _ in range(steps):
                optimizer.zero_grad()
                model(data()).sum().backward()
                optimizer.step()
        return [(r.case, r.check) for r in audit.report.results]

    assert cases(12, 1) == (every := cases(1, None))
    assert ("optimizer:layers.0.up.bias/aten.add_#1", "forward") in every


def test_without_a_model_paths_start_at_the_outermost_module():
    model, x = Net(1), data()
    with conformance.audit() as audit:
        nn.MSELoss()(model(x), x)
    assert {("layers.0.up", "aten.addmm"), ("MSELoss", "aten.mse_loss")} <= modules(audit.report, "forward")
