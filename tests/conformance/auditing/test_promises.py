"""A kernel that breaks its op's schema fails, and is not taken for a view or for a call in another dtype."""

import pytest
import torch
from torch import nn

import conformance
from tests.conformance.auditing.models import data, installed


def gelu(x):
    return x * torch.special.ndtr(x.double()).float()


KERNELS = {
    "identity": (lambda x: x, "value"),
    "in place": (lambda x: x.copy_(gelu(x)), "changed_input"),
    "zeroes both": (lambda x: x.zero_().clone(), "changed_input"),
    "resizes its input": (lambda x: x.resize_(10**5).clone(), "changed_input"),
    "empty": (lambda x: x.new_empty(0), "shape"),
    "flat": (lambda x: gelu(x).flatten(), "shape"),
    "narrow": (lambda x: gelu(x).bfloat16(), "dtype"),
}


@pytest.mark.parametrize("shape", [(2, 8), (40, 1, 50)])
@pytest.mark.parametrize("name", KERNELS)
def test_a_kernel_that_breaks_a_promise_fails(name, shape, tmp_path):
    (kernel, kind), model, x = KERNELS[name], nn.GELU(), data(*shape).clone()
    with installed("gelu", lambda x, approximate="none": kernel(x)), conformance.audit(model, out=tmp_path) as audit:
        model(x)
    assert [(r.verdict, r.failure.kind) for r in audit.report.results] == [("fail", kind)]


def test_right_results_that_are_empty_or_undeclared_views_are_not_counted():
    x = data(4, 6)
    with conformance.audit() as audit:
        x[:0].exp(), x.unsafe_split(2), torch.ops.aten._unsafe_view(x, [24])
    assert (audit.report.results, audit.report.unjudged) == ((), ())
