"""The backward checks of `conformance.check`."""

import torch
from torch import nn
from torch.nn import functional as F

from conformance import check
from tests.conformance.candidates.kernels import failing, verdicts


class Square(torch.autograd.Function):
    @staticmethod
    def forward(context, x, slope):
        context.save_for_backward(x)
        context.slope = slope
        return x * x

    @staticmethod
    def backward(context, gy):
        return gy * context.slope * context.saved_tensors[0], None


def test_gradients_are_checked_where_an_example_requires_them():
    x = torch.rand(4, 9, requires_grad=True)
    assert set(verdicts(check(lambda x: Square.apply(x, 2), torch.square, x), "backward").values()) == {"pass"}
    report = check(lambda x: Square.apply(x, 2.001), torch.square, x)
    assert (failing(report), "given" in failing(report, "backward"), x.grad) == (set(), True, None)
    assert check(lambda x: Square.apply(x, 2.001), torch.square, x.detach()).exit_status == 0
    assert check(lambda x: Square.apply(x, 2.001), torch.square, x, exclude="backward").exit_status == 0


def test_the_gradients_of_parameters_are_checked_too():
    class Frozen(nn.Linear):
        def forward(self, x):
            return F.linear(x, self.weight, self.bias.detach())

    x = torch.rand(4, 9, requires_grad=True)
    assert check(nn.Linear(9, 3), nn.Linear(9, 3), x).exit_status == 0
    assert {r.failure.subject for r in check(Frozen(9, 3), nn.Linear(9, 3), x).results if r.failure} == {"gbias"}


def test_a_kernel_without_autograd_does_not_pass_backward():
    report = check(lambda x: x.detach().exp(), torch.exp, torch.rand(4, requires_grad=True))
    assert set(verdicts(report, "backward").values()) == {"unsupported"}


def test_an_op_is_a_reference_for_torch_gradients():
    x, gain = torch.rand(4, 9, requires_grad=True), torch.rand(9)
    report = check(lambda x, gain: F.rms_norm(x, (9,), gain, 1e-5), "rms_normalization", x, gain)
    assert (verdicts(report, "backward")["signed"], report.exit_status) == ("pass", 0)
