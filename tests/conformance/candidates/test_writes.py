"""What a kernel writes to its inputs and to new memory, and what it keeps between calls."""

import numpy as np
import pytest
import torch
from torch import nn

from conformance import check
from tests.conformance.candidates.kernels import failing, reason, verdicts


def test_a_changed_input_fails_unless_it_is_declared():
    x = torch.rand(4, 9)
    kept = x.clone()
    assert "x was changed" in reason(check(lambda x: x.mul_(2), lambda x: x * 2, x), "given")
    for mutates in ("x", 0, ["x"]):
        assert check(lambda x: x.mul_(2), lambda x: x * 2, x, mutates=mutates).exit_status == 0
    assert torch.equal(x, kept)


def test_what_the_reference_overwrites_the_kernel_may_overwrite_or_not():
    for kernel in (torch.relu, torch.relu_):
        assert check(kernel, nn.ReLU(inplace=True), torch.rand(4, 9)).exit_status == 0


def test_what_the_reference_leaves_in_an_input_is_a_result():
    def reference(x, total):
        return total.add_(x) * 2

    def forgetful(x, total):
        return (total + x) * 2

    examples = torch.rand(9), torch.rand(9)
    assert check(reference, reference, *examples).exit_status == 0
    assert "the reference overwrites total" in reason(check(forgetful, reference, *examples), "given")
    assert check(forgetful, reference, *examples, exclude="writes").exit_status == 0


def test_an_input_that_is_the_result_is_judged():
    def step(p, g):
        p.sub_(g, alpha=0.1)

    def wrong(p, g):
        p.sub_(g, alpha=0.11)

    examples = torch.rand(9), torch.rand(9)
    assert check(step, step, *examples, mutates="p").exit_status == 0
    assert check(step, lambda p, g: p - 0.1 * g, *examples, mutates="p").exit_status == 0
    assert "given" in failing(check(wrong, step, *examples, mutates="p"))


@pytest.mark.parametrize("key", [lambda x: x.shape, lambda x: x.data_ptr(), id])
def test_a_cached_result_fails(key):
    cache = {}
    report = check(lambda x: cache.setdefault(key(x), x.exp()), torch.exp, torch.rand(4, 9))
    assert verdicts(report)["given"] == "pass"
    assert "cached" in reason(report, "signed")


def test_unwritten_output_fails_although_zeros_would_be_right():
    def relu(x):
        y = torch.empty_like(x)
        y[x >= 0] = x[x >= 0]
        return y

    assert "may never have been written" in reason(check(relu, torch.relu, torch.rand(600, 600)), "signed")
    assert not torch.are_deterministic_algorithms_enabled()


def test_unwritten_output_of_a_numpy_kernel_fails():
    def relu(x):
        return np.maximum(x, 0, out=np.empty_like(x), where=x >= 0)

    assert "signed" in failing(check(relu, "relu", np.ones((300, 300), np.float32)))
