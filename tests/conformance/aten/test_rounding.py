"""The roundings that a bfloat16 reference is allowed leave its check sharp."""

import pytest
import torch
import torch.nn.functional as F

import conformance
from tests.conformance.aten.calls import Calls, as_function, copied, judged
from tests.conformance.aten.samples import build, lines

SHARP = lines("""
    x * y + z; F.gelu(x); F.silu(x) * y; a @ b.T; a.softmax(-1); a.softmax(0); a.log_softmax(-1)
    F.layer_norm(a, (37,), long); F.rms_norm(a, (37,), long); F.batch_norm(image, d4.detach(), p4.detach(), c4)
    F.batch_norm(image, None, None, c4, d4, True); F.avg_pool2d(image, 3, 2); F.max_pool2d(image, 3, 2) * 3
    sdpa(q[:, :2], k, v); x.scatter_add(1, n % 4, y); x.cumsum(-1)
    F.conv2d(image, W2, c4); F.conv_transpose2d(image, W2, c4, 2)
""")


ROUND_MORE = ["a.softmax(-1) @ b.T", "F.interpolate(image, 9, mode='bilinear')"]


@pytest.mark.parametrize(("sample", "factor"), [(each, 1.02) for each in SHARP] + [(each, 1.04) for each in ROUND_MORE])
def test_a_result_that_is_a_little_high_fails(sample, factor):
    function, inputs = build(sample, torch.bfloat16)
    (exact,) = function(*(x.double() if x.is_floating_point() else x for x in inputs))
    formula = conformance.from_torch(function)
    assert conformance.judge(formula, exact.bfloat16(), *inputs)
    assert conformance.judge(formula, (exact * factor).bfloat16(), *inputs).verdict == "fail"


def test_a_softmax_does_not_blunt_the_product_beside_it():
    torch.manual_seed(0)
    x, W = torch.randn(8, 256).bfloat16(), torch.randn(256, 16).bfloat16()
    formula = conformance.from_torch(lambda x, W: (x.softmax(0), (x.float() * 3) @ W.float()))
    assert conformance.judge(formula, (x.softmax(0), (x.float() * 3) @ W.float()), x, W)
    assert conformance.judge(formula, (x.softmax(0), (x * 3).float() @ W.float()), x, W).verdict == "fail"


def test_assigning_by_index_does_not_excuse_a_bfloat16_accumulator():
    torch.manual_seed(0)
    x, ids = torch.rand(512, 4).bfloat16(), torch.tensor([1])
    formula = conformance.from_torch(lambda x: x.index_put((ids,), x[0]).sum(0))
    rows = x.index_put((ids,), x[0])
    assert conformance.judge(formula, rows.sum(0), x)
    assert conformance.judge(formula, sum(rows), x).verdict == "fail"


@pytest.mark.parametrize(
    "sample",
    lines("""
    F.conv2d(image, W2, c4); sdpa(q[:, :2], k, v); F.layer_norm(a, (37,), long); F.embedding(places, square)
    F.max_pool2d(image, 3, 2); F.avg_pool2d(image, 3, 2); F.batch_norm(image, None, None, c4, d4, True); a.softmax(-1)
    """),
)
def test_a_backward_op_that_loses_a_term_fails(sample):
    function, inputs = build(sample, torch.bfloat16)
    (y,) = function(*(x.requires_grad_(x.is_floating_point()) for x in inputs))
    with Calls() as calls:
        y.backward(torch.randn_like(y))
    call, tensors = as_function(*next(call for call in calls.seen if "backward" in call[0].__name__))
    formula, lacking = conformance.from_torch(call), copied(tensors)
    lacking[0].view(-1)[lacking[0].abs().argmax()] = 0
    assert conformance.judge(formula, call(*copied(tensors)), *tensors).verdict != "fail"
    assert conformance.judge(formula, call(*lacking), *tensors).verdict == "fail"


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_torchs_bfloat16_sum_of_a_layer_norms_gradients_is_no_false_alarm(threads):
    torch.manual_seed(0)
    before = torch.get_num_threads()
    torch.set_num_threads(threads)
    try:
        for rows, offset in ((2, 0), (3, 5), (32, 0), (32, 1), (600, 1)):
            x, gamma, beta = (torch.randn(shape).bfloat16().requires_grad_() for shape in ((rows, 256), 256, 256))
            y, upstream = F.layer_norm(x, (256,), gamma, beta), (torch.randn(rows, 256) + offset).bfloat16()
            with Calls() as calls:
                y.backward(upstream)
            assert judged(*calls.seen[0]).verdict in (["pass"] if rows <= 32 else ["pass", "inconclusive"])
    finally:
        torch.set_num_threads(before)


def test_a_kernel_that_adds_gradients_in_float32_passes_where_torch_does_not():
    torch.manual_seed(0)
    x, gamma, upstream = torch.randn(1024, 8).bfloat16(), torch.randn(8).bfloat16(), torch.randn(1024, 8).bfloat16()
    leaves = [each.float().requires_grad_() for each in (x, gamma)]
    gx, gw = torch.autograd.grad(F.layer_norm(leaves[0], (8,), leaves[1]), leaves, upstream.float())
    formula = conformance.from_torch(lambda x, gamma: F.layer_norm(x, (8,), gamma))
    assert conformance.judge(formula, (gx.bfloat16(), gw.bfloat16()), x, gamma, grad_outputs=upstream)
    assert not conformance.judge(formula, (gx.bfloat16(), (gw * 1.3).bfloat16()), x, gamma, grad_outputs=upstream)
