"""The probable bound: where it applies, what a failure says, and its second opinion."""

import io
import sys

import numpy as np
import pytest
from ml_dtypes import bfloat16

from conformance import assert_conforms
from conformance.oracle import evaluate, pair_score
from conformance.reporting import slow_check
from conformance.specs import SPECS, spec
from tests.real_sizes.products import bfloat16_operands, one_at_a_time, tf32, through

f32 = np.float32


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape, f32)


A, B = normal(32, 4096), normal(4096, 48)


def complaint(*arguments, **options):
    with pytest.raises(AssertionError, match="does not conform") as error:
        assert_conforms(*arguments, **options)
    return str(error.value)


def test_a_failure_names_the_bound_the_bits_and_the_level():
    message = complaint("matmul", tf32(A, B), A, B)
    assert "breaks the probable bound, and errs like 10-bit operands; behaves like TF32 products" in message
    assert "worst_case" not in message
    assert "like 7-bit operands" in complaint("matmul", bfloat16_operands(A, B), A, B)


def test_one_gross_error_breaks_the_proven_bound_and_says_nothing_of_bits():
    y = A @ B
    y[3, 5] += 100
    assert complaint("matmul", y, A, B).endswith("breaks the proven bound")


def test_worst_case_gives_the_proven_bound_alone():
    assert_conforms("matmul", tf32(A, B), A, B, precision="worst_case")
    assert "proven" in complaint("matmul", A @ B * f32(1.1), A, B, precision="worst_case")


def test_errors_that_are_each_allowed_fail_together():
    expected = evaluate(SPECS["matmul"], [A, B], {}, "tf32").forward()
    (y,) = expected.tensors
    off = np.sign(normal(32, 48)) * y.allowance / 2
    assert expected.judge([(y.value + off * (np.arange(48) == 0) * (np.arange(32) < 4)[:, None]).astype(f32)]).score < 1
    judgement = expected.judge([(y.value + off).astype(f32)])
    assert judgement.failure.bound == "probable_rms"
    assert "the root mean square error of y is 3.2 x the probable bound" in judgement.reason


def test_equal_values_are_not_held_to_a_root_mean_square():
    a, b = np.repeat(A[:1], 32, 0), np.repeat(B[:, :1], 48, 1)
    expected = evaluate(SPECS["matmul"], [a, b], {}, "tf32").forward()
    (y,) = expected.tensors
    assert expected.judge([(y.value + y.allowance / 2).astype(f32)]).verdict == "pass"


def test_errors_far_below_those_of_tf32_are_left_to_the_proven_bound():
    a, b = A[:, :1024], B[:1024]
    noise = normal(32, 48) * 32
    assert_conforms("matmul", a @ b + f32(4e-5) * noise, a, b)
    assert "probable bound" in complaint("matmul", a @ b + f32(1e-4) * noise, a, b)


def test_a_ramp_that_sums_to_zero_may_be_split_anywhere():
    x = np.linspace(-1, 1, 777, dtype=f32)
    expected = evaluate(SPECS["sum"], [x], {}).forward()
    for cut in range(50, 777, 50):
        assert expected.judge([np.cumsum(x[:cut])[-1] + np.cumsum(x[cut:])[-1]]).failure is None


def test_the_proven_bound_still_holds_where_it_is_the_tighter():
    def formula(x):
        return x.sum(-1, keepdims=True), x + 1

    x = normal(2, 64)
    expected = evaluate(spec(formula), [x], {}).forward()
    total, shifted = expected.tensors
    wrong = (shifted.value + 0.9 * shifted.allowance).astype(f32)
    assert expected.judge([total.value.astype(f32), wrong]).failure.bound == "proven"


@pytest.mark.parametrize(
    ("dtype", "precision", "length", "applies"),
    [
        (f32, "fused", 32, True),
        (f32, "fused", 31, False),
        (f32, "narrow", 32, True),
        (bfloat16, "stepwise", 32, True),
        (bfloat16, "narrow", 32, False),
        (np.float64, "fused", 32, False),
    ],
)
def test_where_it_applies(dtype, precision, length, applies):
    (y,) = evaluate(SPECS["sum"], [normal(length).astype(dtype)], {}, precision).forward().tensors
    assert y.probable == applies


def test_both_derivatives_have_it():
    x, W, gy, ggx, ggW = normal(4096, 16), normal(24, 16), normal(4096, 24), normal(4096, 16, seed=1), normal(24, 16)
    evaluation = evaluate(SPECS["linear"], [x, W], {})
    first, second = evaluation.backward([gy]), evaluation.double_backward([gy], [ggx, ggW])
    for product, verdict in ((np.matmul, "pass"), (tf32, "fail")):
        assert first.judge([gy @ W, product(gy.T, x)]).verdict == verdict
        assert second.judge([gy @ ggW, product(gy.T, ggx), ggx @ W.T + x @ ggW.T]).verdict == verdict


def test_terms_that_cancel_late_get_the_proven_bound_with_a_remark_and_disagree_with_no_one():
    a, ones = np.repeat(np.array([0.1, -0.0999], f32), 8192)[None], np.ones((16384, 1), f32)
    expected, y = evaluate(SPECS["matmul"], [a, ones], {}).forward(), one_at_a_time(a, ones)
    judgement = expected.judge([y])
    assert judgement.failure is None
    assert judgement.remark == "rounding errors do not cancel on these data, so only the proven bound applies to y"
    assert pair_score(expected, [y], expected, [a @ ones]) <= 1
    assert expected.judge([y + 100]).failure.bound == "proven"


def test_an_excuse_for_one_output_is_none_for_another():
    def formula(a, x, W):
        return a.sum(-1), x @ W

    a = np.repeat(np.array([0.1, -0.0999], f32), 8192)[None]
    expected, total = evaluate(spec(formula), [a, A, B], {}).forward(), np.cumsum(a, -1)[:, -1]
    assert expected.judge([total, A @ B]).remark
    assert expected.judge([total, tf32(A, B)]).failure.subject == "y[1]"


def test_a_mean_that_is_subtracted_errs_alike_in_every_term():
    def formula(x, W):
        return (x - x.mean(-1, keepdims=True)) @ W

    x, W = normal(256, 64) + 1000, np.abs(normal(64, 4))
    judgement = evaluate(spec(formula), [x, W], {}).forward().judge([(x - np.cumsum(x, -1)[:, -1:] / 64) @ W])
    assert (judgement.failure, judgement.remark) == (None, None)


def test_operands_excuses_a_rounded_operand_and_nothing_else():
    def formula(x, U, V):
        return np.tanh(x @ U) @ V

    x, U, V = normal(16, 8).astype(bfloat16), normal(8, 24).astype(bfloat16), normal(24, 16).astype(bfloat16)
    hidden = np.tanh(x.astype(f32) @ U.astype(f32))
    y = (through(bfloat16, hidden) @ V.astype(f32)).astype(bfloat16)
    assert "behaves like bfloat16 operands in matrix products (operands)" in complaint(formula, y, x, U, V)
    assert_conforms(formula, y, x, U, V, precision="operands")
    scaled = (through(bfloat16, x.astype(f32) @ U.astype(f32)) * 3).astype(bfloat16)
    complaint(lambda x, U: x @ U * 3, scaled, x, U, precision="operands")


def test_an_attention_of_the_users_own_has_operands_by_default():
    def formula(s, v):
        weights = np.exp(s - s.max(-1, keepdims=True))
        return weights @ v / weights.sum(-1, keepdims=True)

    s, v = normal(64, 24).astype(bfloat16), normal(24, 16).astype(bfloat16)
    weights = np.exp(s.astype(f32) - s.astype(f32).max(-1, keepdims=True))
    y = through(bfloat16, weights) @ v.astype(f32) / weights.sum(-1, keepdims=True)
    assert_conforms(formula, y.astype(bfloat16), s, v)


def test_a_float16_softmax_may_save_subnormal_probabilities():
    x, gy = normal(1, 131072).astype(np.float16), (100 * normal(1, 131072, seed=1)).astype(np.float16)
    weights, g = np.exp(x.astype(f32)), gy.astype(f32)
    y = through(np.float16, weights / weights.sum())
    assert_conforms("softmax", (y * (g - (g * y).sum())).astype(np.float16), x, grad_outputs=gy)


def test_a_sample_is_warned_of_and_a_formulas_own_sample_stays_its_attribute():
    x = normal(4096, 512)
    with pytest.warns(UserWarning, match=r"tanh conforms in a sample: 2\d\.\d% of its elements"):
        assert_conforms("tanh", np.tanh(x), x, sample=0.25)
    assert_conforms(lambda x, *, sample: x * sample, x[:2] * 3, x[:2], sample=3)
    with pytest.raises(ValueError, match="above 0 and at most 1, not 10"):
        assert_conforms("tanh", np.tanh(x), x, sample=10)


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_slow_check_shows_a_bar_only_on_a_terminal(monkeypatch, is_terminal):
    screen, x = io.StringIO(), normal(2048, 512)
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(slow_check, "_PATIENCE", 0)
    monkeypatch.setenv("TERM", "xterm")
    assert_conforms("tanh", np.tanh(x), x)
    assert ("judging tanh" in screen.getvalue()) == is_terminal
    assert is_terminal or not screen.getvalue()


def test_the_default_is_no_looser_than_the_worst_case_at_tf32():
    a, b = abs(A[:, :64]), abs(B[:64])
    y = a @ b
    y[3, 5] *= 1 + 4.6 * 2**-11
    assert "proven" in complaint("matmul", y, a, b, precision="tf32")


def test_bfloat16_operands_are_not_advised_to_declare_tf32():
    a, b = A[:, :1024], B[:1024]
    assert "tf32 would hide this error" in complaint("matmul", bfloat16_operands(a, b), a, b, precision="worst_case")


def test_an_exponential_that_is_no_softmax_gets_no_rounded_operands():
    x, W = normal(16, 8).astype(bfloat16), normal(8, 16).astype(bfloat16)
    y = through(bfloat16, np.exp(x.astype(f32))) @ W.astype(f32) / (2 + np.exp(x[:, :1].astype(f32)))
    complaint(lambda x, W: np.exp(x) @ W / (2 + np.exp(x[:, :1])), y.astype(bfloat16), x, W)
