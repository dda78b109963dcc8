"""References that change dtype: autocast, conversions, and torch's flags for the precision of products."""

import pytest
import torch
import torch.nn.functional as F

import conformance
from tests.conformance.pytorch.flags import matmul_precision
from tests.conformance.pytorch.test_interpreter import assert_eager_passes


def operands(dtype=torch.float32):
    torch.manual_seed(0)
    return [(torch.randn(rows, 64) / scale).to(dtype).requires_grad_() for rows, scale in ((16, 1), (24, 8))]


def verdict(reference, result, *inputs):
    return conformance.judge(conformance.from_torch(reference), result, *inputs).verdict


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16], ids=str)
@pytest.mark.parametrize(
    "layers",
    [
        lambda x, W: F.linear(x, W).tanh(),
        lambda x, W: F.linear(x, W).softmax(0) + x[:, :24],
        lambda x, W: F.scaled_dot_product_attention(x[None, None], W[None, None], W[None, None]),
        lambda x, W: F.cross_entropy(F.linear(x, W), torch.arange(16), reduction="none"),
        lambda x, W: F.max_pool1d(F.conv1d(x, W.view(24, 16, 4)), 1, 2),
    ],
)
def test_a_reference_under_autocast_passes_and_stays_sharp(layers, dtype):
    reference, (x, W) = torch.autocast("cpu", dtype)(layers), operands()
    assert_eager_passes(reference, x, W)
    assert verdict(reference, reference(x, W) * 1.2, x, W) == "fail"


def test_autocast_that_the_caller_turned_on_is_part_of_the_reference():
    x, W = operands()
    with torch.autocast("cpu", torch.bfloat16):
        assert verdict(F.linear, F.linear(x, W), x, W) == "pass"


def test_a_float32_part_of_a_float64_reference_may_round_as_float32_does():
    assert_eager_passes(lambda x, W: (x @ W.T).softmax(-1, dtype=torch.float32).double(), *operands(torch.float64))


def test_a_kernel_may_round_only_where_the_reference_does():
    x, W = operands(torch.bfloat16)

    def fused(x, W):
        return (x.float() @ W.float().T - 1).bfloat16()

    def in_two_steps(x, W):
        return x @ W.T - 1

    assert verdict(in_two_steps, fused(x, W), x, W) == "pass"
    assert verdict(fused, in_two_steps(x, W), x, W) == "fail"


def test_the_result_must_have_the_references_dtype():
    x, _ = operands()
    assert verdict(lambda x: x.double().exp(), x.double().exp(), x) == "pass"
    assert verdict(lambda x: x.exp(), x.exp().bfloat16(), x) == "fail"
    assert verdict(lambda x: x.sum(1, dtype=torch.bfloat16), x.sum(1, dtype=torch.bfloat16), x) == "pass"


@pytest.mark.parametrize("dtype", [torch.float8_e4m3fn, torch.float8_e5m2], ids=str)
def test_a_conversion_to_float8_must_happen(dtype):
    def quantized(x):
        return (x * 20).to(dtype)

    def restored(x):
        return quantized(x).float() / 20

    x = operands()[0].detach()
    assert verdict(quantized, quantized(x), x) == "pass"
    assert verdict(quantized, quantized(x * 1.1), x) == "fail"
    assert verdict(restored, restored(x), x) == "pass"
    assert verdict(restored, x.clone(), x) == "fail"
    assert verdict(lambda q: q.float() * 3, quantized(x).float() * 3, quantized(x)) == "pass"


@pytest.mark.parametrize(
    ("flag", "verdicts"), [("ieee", ["fail", "fail"]), ("tf32", ["pass", "fail"]), ("bf16", ["pass", "pass"])]
)
def test_torchs_flag_sets_the_precision_of_float32_products(flag, verdicts):
    x, W = operands()
    shortened = [(x.to(dtype).double() @ W.to(dtype).double().T).float() for dtype in (torch.float16, torch.bfloat16)]
    with matmul_precision(flag):
        assert [verdict(F.linear, y, x, W) for y in shortened] == verdicts
        assert verdict(torch.exp, x.half().float().exp(), x) == "fail"
        assert_eager_passes(lambda x, W: x @ W.T, x, W)


def test_cudas_default_flags_allow_tf32_convolutions_and_half_precision_reductions(shell):
    """In a new process, since the adapter for torch turns them off in any that has loaded it."""
    code = """
import torch
from conformance.pytorch.flags import allowed_by_flags
assert allowed_by_flags("convolution", "cuda", torch.float32) == ("tf32",)
assert allowed_by_flags("mm", "cuda", torch.float32) == ()
assert allowed_by_flags("mm", "cuda", torch.bfloat16) == ("narrow",)
assert allowed_by_flags("mm", "cpu", torch.bfloat16) == ()
assert allowed_by_flags("add", "cuda", torch.bfloat16) == ()
"""
    done = shell("python", "-c", code)
    assert done.status == 0, done.output
