"""What a Module writes to its buffers, such as a batch norm's running statistics, is compared after its results."""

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
    assert (message.startswith(wrong), 'exclude="buffers"' in message) == (True, True)
    assert check(*models, torch.rand(8, 5), exclude="buffers").exit_status == 0


def test_a_buffer_that_the_reference_leaves_alone_must_not_change():
    class Restless(nn.BatchNorm1d):
        def forward(self, x):
            y = super().forward(x)
            self.running_mean.lerp_(x.mean(0), 0.1)
            return y

    report = check(Restless(5).eval(), nn.BatchNorm1d(5).eval(), torch.rand(8, 5))
    message = reason(report, "given")
    assert (message.startswith("running_mean["), 'exclude="buffers"' in message) == (True, True)


def test_an_update_that_the_examples_hide_is_checked_on_other_data():
    x = torch.tensor([-1.0, 0, 1])[:, None].repeat(1, 5)  # its mean and variance are the running ones
    assert set(verdicts(check(nn.BatchNorm1d(5), nn.BatchNorm1d(5), x, exclude="offset")).values()) == {"pass"}
    assert "signed" in failing(check(Norm(lambda old, new: old), nn.BatchNorm1d(5), x))


def test_buffers_that_the_candidate_lacks_are_named():
    reference = nn.BatchNorm1d(5, affine=False)
    report = check(lambda x: F.batch_norm(x, None, None, training=True), reference, torch.rand(8, 5))
    assert (verdicts(report)["given"], verdicts(report)["unmatched"]) == ("pass", "unsupported")
    assert "running_mean, running_var could not be compared" in reason(report, "unmatched")


def test_a_buffer_that_grows_is_named():
    class Growing(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("keys", torch.ones(2))

        def forward(self, x):
            self.keys = torch.cat([self.keys, x])
            return 2 * x

    report = check(Growing(), Growing(), torch.rand(5))
    assert (report.exit_status, "keys could not be compared" in reason(report, "unmatched")) == (0, True)


def test_a_buffer_with_a_wide_bound_does_not_keep_the_result_from_passing():
    models = [nn.Sequential(nn.BatchNorm2d(3), nn.BatchNorm2d(3)).bfloat16() for _ in range(2)]
    report = check(*models, torch.rand(4, 3, 6, 6).bfloat16())  # the second mean is 0 but for rounding
    assert verdicts(report)["given"] == "pass"
    assert reason(report, "given").startswith("its results are right, but its buffers are inconclusive")


class Stateful(nn.Module):
    """`function(self, x)` is its forward pass."""

    def __init__(self, function, **buffers):
        super().__init__()
        self.function = function
        for name, x in buffers.items():
            self.register_buffer(name, x)

    def forward(self, x):
        return self.function(self, x)


def lowest(activation, statistic=torch.min):
    """Positive examples leave its buffer as it is."""

    def forward(self, x):
        self.low.copy_(torch.minimum(self.low, statistic(x.detach())))
        return activation(x)

    return Stateful(forward, low=torch.zeros(()))


def test_a_buffer_that_only_other_data_change_excuses_nothing():
    x = torch.rand(8, 5)
    assert set(verdicts(check(lowest(torch.relu), lowest(torch.relu), x)).values()) == {"pass"}
    assert reason(check(lowest(torch.abs), lowest(torch.relu), x), "signed").startswith("y[")
    assert reason(check(lowest(torch.relu, torch.mean), lowest(torch.relu), x), "signed").startswith("low")
    assert "low could not be compared" in reason(check(torch.relu, lowest(torch.relu), x), "unmatched")


def test_a_wrong_buffer_hides_neither_a_wrong_result_nor_the_gradients():
    def restless(self, x):
        self.low.sub_(1e4)
        return x.abs()

    report = check(Stateful(restless, low=torch.zeros(())), lowest(torch.relu), torch.rand(8, 5, requires_grad=True))
    assert (reason(report, "given")[:3], reason(report, "signed")[:2]) == ("low", "y[")
    assert (verdicts(report, "backward")["given"], verdicts(report, "backward")["signed"]) == ("pass", "fail")


def test_a_right_buffer_does_not_pass_a_result_that_is_undefined():
    models = [lowest(lambda x: (-x).log()) for _ in range(2)]
    assert verdicts(check(*models, -torch.rand(8, 5)))["offset"] == "unsupported"


def test_constant_ones_and_zeros_do_not_stand_for_running_statistics():
    def forward(self, x):
        return F.batch_norm(self.get_submodule("0")(x), None, None, self.gamma, self.beta, training=True)

    reference = nn.Sequential(nn.Linear(5, 5), nn.BatchNorm1d(5, affine=False))
    kernel = Stateful(forward, gamma=torch.ones(5), beta=torch.zeros(5))
    kernel.add_module("0", nn.Linear(5, 5))
    report = check(kernel, reference, torch.rand(8, 5))
    assert (verdicts(report)["parameters"], report.exit_status) == ("pass", 0)
    assert "1.running_mean, 1.running_var could not be compared" in reason(report, "unmatched")


def test_scratch_memory_of_zeros_does_not_stand_for_a_running_mean():
    def forward(self, x):
        torch.sum(x, 0, out=self.scratch)
        return x / (1 + 1e-5) ** 0.5

    report = check(Stateful(forward, scratch=torch.zeros(5)), nn.BatchNorm1d(5, affine=False).eval(), torch.rand(8, 5))
    assert (report.exit_status, "running_mean" in reason(report, "unmatched")) == (0, True)


def averaging(weight=0.1, name="mean", dtype=torch.float32, when=lambda: True):
    def forward(self, x):
        if when():
            self.get_buffer(name).lerp_(x.detach().mean(0).to(dtype), weight)
        return 2 * x

    return Stateful(forward, **{name: torch.arange(5, dtype=dtype)})


def test_a_renamed_buffer_is_matched_by_values_that_are_not_all_equal():
    assert set(verdicts(check(averaging(name="mine"), averaging(), torch.rand(8, 5))).values()) == {"pass"}
    assert "given" in failing(check(averaging(0.2, name="mine"), averaging(), torch.rand(8, 5)))


def test_a_buffer_of_a_narrower_dtype_is_named():
    report = check(averaging(dtype=torch.bfloat16), averaging(), torch.rand(8, 5))
    assert (report.exit_status, "mean could not be compared" in reason(report, "unmatched")) == (0, True)


def test_a_constant_beside_a_counter_is_not_compared():
    def forward(self, x):
        self.calls += 1
        return x * self.table.to(x.dtype)

    table, x = torch.linspace(0.1, 0.9, 5), torch.rand(8, 5)
    narrow, reference = (Stateful(forward, table=t, calls=torch.tensor(0)) for t in (table.bfloat16(), table.clone()))
    assert set(verdicts(check(narrow, reference, x.bfloat16())).values()) == {"pass"}
    assert set(verdicts(check(lambda x: x * table, reference, x)).values()) == {"pass"}


def test_an_update_that_needs_gradients_on_is_compared():
    reference, x = averaging(when=torch.is_grad_enabled), torch.rand(8, 5, requires_grad=True)
    assert {r.verdict for r in check(averaging(when=torch.is_grad_enabled), reference, x).results} == {"pass"}
    assert "given" in failing(check(averaging(0.2, when=torch.is_grad_enabled), reference, x))


def test_an_update_that_the_formula_misses_is_a_warning():
    report = check(*(averaging(when=lambda: not torch.is_grad_enabled()) for _ in range(2)), torch.rand(8, 5))
    assert set(verdicts(report).values()) == {"pass"}
    assert reason(report, "given").startswith("its buffers were not compared")


def test_a_parameter_may_change_only_with_gradients_on():
    class Clipped(nn.Linear):
        def forward(self, x):
            y = super().forward(x)
            if torch.is_grad_enabled():
                self.bias.data.zero_()
            return y

    assert check(Clipped(5, 3), Clipped(5, 3), torch.rand(8, 5, requires_grad=True)).exit_status == 0
