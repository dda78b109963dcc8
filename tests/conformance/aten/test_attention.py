"""The kernels behind `scaled_dot_product_attention`."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from conformance.aten import TABLE
from tests.conformance.aten.calls import Calls, judged

# Each one's arguments after q, k and v, by the names in its schema.
ONLY_ON_CUDA = {
    "_scaled_dot_product_flash_attention": {"dropout_p": 0.0, "is_causal": True, "return_debug_mask": False},
    "_scaled_dot_product_efficient_attention": {
        "attn_bias": np.sin(np.arange(35.0)).reshape(5, 7),
        "compute_log_sumexp": True,
        "dropout_p": 0.0,
        "is_causal": False,
    },
    "_scaled_dot_product_cudnn_attention": {
        "attn_bias": None,
        "compute_log_sumexp": False,
        "dropout_p": 0.0,
        "is_causal": True,
        "return_debug_mask": False,
    },
}


@pytest.mark.parametrize("name", ONLY_ON_CUDA)
@pytest.mark.parametrize("scale", [None, 0.3])
def test_the_formula_of_a_cuda_kernel_agrees_with_attention_on_the_cpu(name, scale):
    torch.manual_seed(0)
    q, k, v = (torch.randn(2, 3, length, 8, dtype=torch.float64) for length in (5, 7, 7))
    arguments, schema = ONLY_ON_CUDA[name], getattr(torch.ops.aten, name).default._schema
    assert [argument.name for argument in schema.arguments[3:]] == [*arguments, "scale"]
    mask = None if arguments.get("attn_bias") is None else torch.tensor(arguments["attn_bias"])
    (y,) = TABLE[name].formula(q.numpy(), k.numpy(), v.numpy(), *arguments.values(), scale=scale)
    expected = F.scaled_dot_product_attention(q, k, v, mask, is_causal=arguments["is_causal"], scale=scale)
    np.testing.assert_allclose(y, expected, atol=1e-13)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16], ids=str)
@pytest.mark.parametrize(("queries", "keys"), [(70, 70), pytest.param(800, 1100, marks=pytest.mark.slow)])
def test_both_passes_of_flash_attention_pass_over_several_blocks(queries, keys, dtype):
    torch.manual_seed(0)
    q, k, v = (
        torch.randn(1, heads, length, 16, dtype=dtype, requires_grad=True)
        for heads, length in ((2, queries), (1, keys), (1, keys))
    )
    upstream = torch.randn_like(q)
    with Calls() as calls:
        F.scaled_dot_product_attention(q, k, v, is_causal=queries == keys, enable_gqa=True).backward(upstream)
    flash = [call for call in calls.seen if "flash" in call[0].__name__]
    assert [judged(*call).verdict for call in flash] == ["pass", "pass"]
