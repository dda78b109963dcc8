"""The quantised ops agree with torch, and `quantize` is judged as its docstring says."""

import ml_dtypes
import numpy as np
import pytest
import torch

import conformance
import refops
from conformance.oracle import evaluate
from conformance.specs import SPECS

FLOAT8 = ["float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz"]
X = np.random.default_rng(0).standard_normal((6, 64), np.float32)


def verdict(op, inputs, outputs, **attrs):
    return evaluate(SPECS[op], inputs, attrs).forward().judge(outputs).verdict


@pytest.mark.parametrize("to", [*FLOAT8, "int8"])
def test_quantize_agrees_with_torchs_conversions(to):
    groups = torch.tensor(X).view(12, 32)
    scale = groups.abs().amax(1) / (127 if to == "int8" else torch.finfo(getattr(torch, to)).max)
    if to == "int8":
        q = torch.fake_quantize_per_channel_affine(groups, scale, torch.zeros(12).int(), 0, -127, 127) / scale[:, None]
        q = q.round().numpy().astype(np.int8)
    else:
        q = (groups / scale[:, None]).to(getattr(torch, to)).view(torch.uint8).numpy().view(getattr(ml_dtypes, to))
    theirs = q.reshape(X.shape), scale.numpy().reshape(6, 2)
    assert verdict("quantize", [X], theirs, to=to, block=(1, 32)) == "pass"
    for our, their in zip(refops.quantize(X, to=to, block=(1, 32)), theirs, strict=True):
        assert our.tobytes() == their.tobytes()


@pytest.mark.parametrize(
    ("op", "dtypes", "onednn"),
    [
        ("scaled_matmul", FLOAT8, True),
        ("scaled_matmul", ["int8"], False),  # with oneDNN it has a defect, which docs/findings.md reproduces
        ("quantized_linear", ["float16", "bfloat16", "float32"], True),
    ],
)
def test_torchs_products_pass(op, dtypes, onednn, monkeypatch):
    monkeypatch.setattr(torch.backends.mkldnn, "enabled", onednn)
    report = conformance.run(backends="torch", ops=[op], dtypes=dtypes, in_process=True)
    assert [(r.case, r.reason) for r in report.results if r.verdict not in ("pass", "unsupported")] == []
    assert {r.dtype for r in report.results if r.verdict == "pass"} == set(dtypes)


def test_zero_points_agree_with_torchs_int4_kernel():
    """It takes the offset `(8 - zeros) * scales`, which is exact for these scales."""
    rng = np.random.default_rng(0)
    levels, zeros = rng.integers(0, 16, (16, 64), np.int32), rng.integers(0, 16, (16, 2), np.uint8)
    scales = rng.integers(1, 64, (16, 2)).astype(np.float32) / 64
    packed = torch._convert_weight_to_int4pack_for_cpu(torch.tensor(levels), 1)
    pairs = torch.tensor(np.stack([scales.T, ((8 - zeros.astype(np.float32)) * scales).T], -1)).contiguous()
    y = torch._weight_int4pack_mm_for_cpu(torch.tensor(X), packed, 32, pairs).numpy()
    W = (levels[:, 0::2] + 16 * levels[:, 1::2]).astype(np.uint8)
    assert verdict("quantized_linear", [X, W, scales, zeros, None], [y], group=32) == "pass"


@pytest.mark.parametrize(
    ("scale", "q", "expected"),
    [
        (0, 0, "pass"),
        (1e-12, 0, "pass"),
        (1, 0, "pass"),
        (1, 1, "fail"),
        (-1, 0, "fail"),
        (np.nan, 0, "fail"),
        (np.inf, 0, "fail"),
    ],
)
def test_a_block_of_zeros_may_have_any_finite_scale_from_0_up(scale, q, expected):
    outputs = np.full((1, 4), q, np.int8), np.full((1, 1), scale, np.float32)
    assert verdict("quantize", [np.zeros((1, 4), np.float32)], outputs, to="int8") == expected


@pytest.mark.parametrize(
    ("peak", "right", "wrong"), [(300, [1], [0.5, 0.75, 2]), (449, [2], [1, 4]), (448, [1, 2], [0.5, 1.5, 4])]
)
def test_a_scale_is_raised_to_the_next_power_of_two(peak, right, wrong):
    """At 448 the quotient is 1, and a product with the reciprocal may be just above it."""
    x = np.array([[peak, 3]], np.float32)
    for scale in right + wrong:
        outputs = (x / scale).clip(max=448).astype(ml_dtypes.float8_e4m3fn), np.full((1, 1), scale, np.float32)
        found = verdict("quantize", [x], outputs, to="float8_e4m3fn", power_of_two=True)
        assert found == ("pass" if scale in right else "fail"), scale
