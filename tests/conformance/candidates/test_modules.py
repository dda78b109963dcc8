"""How a candidate Module gets the reference's parameters, and is left as it was."""

import copy

import pytest
import torch
from torch import nn
from torch.nn import functional as F

from conformance import check
from tests.conformance.candidates.kernels import (
    Forgetful,
    failing,
    reason,
    verdicts,
)


def test_new_parameters_show_a_dropped_bias():
    assert failing(check(Forgetful(9), nn.LayerNorm(9), torch.rand(4, 9))) == {"parameters"}


def test_a_module_with_the_same_keys_gets_the_references_parameters():
    assert set(verdicts(check(nn.Linear(9, 3), nn.Linear(9, 3), torch.rand(4, 9))).values()) == {"pass"}


class Renamed(nn.Module):
    def __init__(self, norm, *, uses_bias):
        super().__init__()
        self.w, self.b, self.uses_bias = copy.deepcopy(norm.weight), copy.deepcopy(norm.bias), uses_bias
        self.register_buffer("extra", torch.ones(3))

    def forward(self, x):
        return F.layer_norm(x, (9,), self.w, self.b if self.uses_bias else None)


def test_renamed_parameters_are_matched_by_their_values():
    norm, x = nn.LayerNorm(9), torch.rand(4, 9, requires_grad=True)
    assert {r.verdict for r in check(Renamed(norm, uses_bias=True), norm, x).results} == {"pass"}
    assert failing(check(Renamed(norm, uses_bias=False), norm, x.detach())) == {"parameters"}


def test_parameters_that_the_candidate_lacks_are_named():
    report = check(lambda x: F.layer_norm(x, (9,)), nn.LayerNorm(9), torch.rand(4, 9))
    assert ("parameters" in verdicts(report), verdicts(report)["unmatched"]) == (False, "unsupported")
    assert "weight, bias" in reason(report, "unmatched")
    assert "may hold other weights" in reason(
        check(nn.Sequential(nn.Linear(9, 3)), nn.Linear(9, 3), torch.rand(4, 9)), "given"
    )


def test_a_changed_parameter_fails_and_is_put_back():
    class Wiping(nn.Linear):
        def forward(self, x):
            y = super().forward(x)
            self.weight.data.zero_()
            return y

    reference, kernel = nn.Linear(9, 3), Wiping(9, 3)
    kernel.load_state_dict(reference.state_dict())
    assert "the parameter weight was changed" in reason(check(kernel, reference, torch.rand(4, 9)), "given")
    assert torch.equal(kernel.weight, reference.weight)


@pytest.mark.parametrize("training", [True, False])
def test_modules_are_left_as_they_were(training):
    models = [nn.Sequential(nn.Conv2d(2, 3, 3), nn.BatchNorm2d(3)).train(training) for _ in range(2)]
    before = [copy.deepcopy(model.state_dict()) for model in models]
    report = check(*models, torch.rand(4, 2, 6, 6))
    assert (verdicts(report)["parameters"], report.exit_status) == ("pass", 0)  # so variances stayed positive
    for model, state in zip(models, before, strict=True):
        assert model.training == training
        assert all(torch.equal(x, state[name]) for name, x in model.state_dict().items())


@pytest.mark.slow
def test_either_side_may_be_compiled():
    model, x = nn.Linear(4, 2), torch.rand(3, 4)
    assert check(torch.compile(model, backend="eager"), model, x).exit_status == 0
    assert check(nn.Linear(4, 2), torch.compile(model, backend="eager"), x).exit_status == 0
