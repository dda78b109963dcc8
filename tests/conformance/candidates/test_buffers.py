"""What a Module writes to its buffers, such as a batch norm's running statistics, is a result too."""

import pytest
import torch
from torch import nn
from torch.nn import functional as F

from conformance import check
from tests.conformance.candidates.kernels import failing, reason, verdicts


class Norm(nn.BatchNorm1d):
    """It computes in float32, and `update(buffer, the batch's statistic)` moves each running one."""

    def __init__(self, update, correction=1):
        super().__init__(5)
        self.update, self.correction = update, correction

    def forward(self, x):
        z = x.float()
        self.running_mean = self.update(self.running_mean, z.mean(0).detach())
        self.running_var = self.update(self.running_var, z.var(0, correction=self.correction).detach())
        return F.batch_norm(z, None, None, self.weight.float(), self.bias.float(), training=True).to(x.dtype)


UPDATES = {
    "in place": lambda old, new: old.lerp_(new.to(old.dtype), 0.1),
    "into a new float32 buffer": lambda old, new: 0.9 * old.float() + 0.1 * new,
}


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("update", UPDATES)
def test_a_right_update_passes_although_it_counts_no_batches(update, dtype):
    x = torch.rand(8, 5, dtype=dtype, requires_grad=True)
    report = check(Norm(UPDATES[update]).to(dtype), nn.BatchNorm1d(5).to(dtype), x)
    assert (verdicts(report)["given"], verdicts(report, "backward")["given"], report.exit_status) == ("pass", "pass", 0)


@pytest.mark.parametrize(
    ("update", "correction", "wrong"),
    [
        (lambda old, new: old, 1, "running_"),
        (lambda old, new: old.lerp_(new, 0.9), 1, "running_"),
        (UPDATES["in place"], 0, "running_var"),
    ],
    ids=["none", "the other momentum", "the biased variance"],
)
def test_a_wrong_update_fails_unless_buffers_are_excluded(update, correction, wrong):
    models = Norm(update, correction), nn.BatchNorm1d(5)
    message = reason(check(*models, torch.rand(8, 5)), "given")
    assert (message.startswith(wrong), "exclude 'buffers'" in message) == (True, True)
    assert check(*models, torch.rand(8, 5), exclude="buffers").exit_status == 0


def test_a_buffer_that_the_reference_leaves_alone_must_not_change():
    class Restless(nn.BatchNorm1d):
        def forward(self, x):
            y = super().forward(x)
            self.running_mean.lerp_(x.mean(0), 0.1)
            return y

    report = check(Restless(5).eval(), nn.BatchNorm1d(5).eval(), torch.rand(8, 5))
    assert "the buffer running_mean was changed" in reason(report, "given")


def test_an_update_that_the_examples_hide_is_checked_on_other_data():
    x = torch.tensor([-1.0, 0, 1])[:, None].repeat(1, 5)  # its mean and variance are the running ones
    assert set(verdicts(check(nn.BatchNorm1d(5), nn.BatchNorm1d(5), x, exclude="offset")).values()) == {"pass"}
    assert "signed" in failing(check(Norm(lambda old, new: old), nn.BatchNorm1d(5), x))


def test_buffers_that_the_candidate_lacks_are_named():
    reference = nn.BatchNorm1d(5, affine=False)
    report = check(lambda x: F.batch_norm(x, None, None, training=True), reference, torch.rand(8, 5))
    assert (verdicts(report)["given"], verdicts(report)["unmatched"]) == ("pass", "unsupported")
    assert "writes to running_mean, running_var was not compared" in reason(report, "unmatched")


def test_a_buffer_that_grows_is_named():
    class Growing(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("keys", torch.ones(2))

        def forward(self, x):
            self.keys = torch.cat([self.keys, x])
            return 2 * x

    report = check(Growing(), Growing(), torch.rand(5))
    assert (report.exit_status, "keys was not compared" in reason(report, "unmatched")) == (0, True)


def test_a_buffer_with_a_wide_bound_does_not_keep_the_result_from_passing():
    models = [nn.Sequential(nn.BatchNorm2d(3), nn.BatchNorm2d(3)).bfloat16() for _ in range(2)]
    report = check(*models, torch.rand(4, 3, 6, 6).bfloat16())  # the second mean is 0 but for rounding
    assert verdicts(report)["given"] == "pass"
    assert reason(report, "given").startswith("its buffers could not be called right")
