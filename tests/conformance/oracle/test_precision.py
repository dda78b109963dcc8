"""Each precision level excuses the arithmetic that it names, and the default does not."""

import ml_dtypes
import numpy as np
import pytest
from scipy.special import expit

from conformance.oracle import evaluate
from conformance.specs import SPECS, spec

f16, f32 = np.float16, np.float32


def noise(*shape, dtype=f32, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape).astype(dtype)


def verdict(op, inputs, y, *levels, **attrs):
    return evaluate(SPECS[op], inputs, attrs, levels or ("fused",)).forward().judge([y]).verdict


def tf32(x):
    return (x.view(np.uint32) & np.uint32(0xFFFFE000)).view(f32)


def test_stepwise():
    x = noise(4, 9, dtype=f16)
    weights = np.exp(x - x.max(-1, keepdims=True))
    y = weights / weights.sum(-1, f32, keepdims=True).astype(f16)
    assert (verdict("softmax", [x], y), verdict("softmax", [x], y, "stepwise")) == ("fail", "pass")


def test_narrow():
    x = np.abs(noise(4, 100, dtype=f16))
    y = np.cumsum(x, -1)[:, -1]
    assert [verdict("sum", [x], y, level, axis=1) for level in ("stepwise", "narrow")] == ["fail", "pass"]


def test_tf32():
    x, W = noise(4, 16), noise(5, 16)
    y = tf32(x) @ tf32(W).T
    assert (verdict("linear", [x, W], y), verdict("linear", [x, W], y, "tf32")) == ("fail", "pass")


def test_tf32_excuses_nothing_in_float64():
    x, W = noise(4, 16, dtype=float), noise(5, 16, dtype=float)
    assert verdict("linear", [x, W], x @ W.T * (1 + 1e-9), "tf32") == "fail"


def test_absolute():
    x = np.linspace(-12, 3, 30, dtype=f32)
    y = (np.tanh(x / 2) + 1) / 2
    assert (verdict("sigmoid", [x], y), verdict("sigmoid", [x], y, "absolute")) == ("fail", "pass")


@pytest.mark.parametrize(
    ("op", "naive"), [("elu", lambda x: np.exp(x) - 1), ("softplus", lambda x: np.log(1 + np.exp(x)))]
)
def test_absolute_excuses_adding_or_subtracting_one(op, naive):
    x = -np.geomspace(1e-5, 12, 30, dtype=f32)
    assert (verdict(op, [x], naive(x)), verdict(op, [x], naive(x), "absolute")) == ("fail", "pass")
    assert verdict(op, [x], naive(x) * f32(1.001), "absolute") == "fail"


@pytest.mark.parametrize(
    ("op", "operands", "attrs", "kernel"),
    [
        ("relu", 1, {}, lambda maximum, x: maximum(x, 0)),
        ("maximum", 2, {}, lambda maximum, a, b: maximum(a, b)),
        ("max", 1, {"axis": 3}, lambda maximum, x: maximum.reduce(x, 3)),
        ("max_pooling_2d", 1, {"ksize": (1, 3)}, lambda maximum, x: maximum.reduce(x, 3, keepdims=True)),
    ],
)
def test_fmax_must_ignore_every_nan(op, operands, attrs, kernel):
    x = np.array([[[[np.nan, 1, 2], [3, -4, np.nan], [np.nan] * 3]]], f32)
    inputs = [x, x[..., ::-1]][:operands]
    ignored, propagated = (kernel(maximum, *inputs) for maximum in (np.fmax, np.maximum))
    mixed = np.concatenate([ignored[:, :, :1], propagated[:, :, 1:]], 2)
    answers = ignored, propagated, mixed
    assert [verdict(op, inputs, y, "fmax", **attrs) for y in answers] == ["pass", "fail", "fail"]
    assert [verdict(op, inputs, y, **attrs) for y in answers] == ["fail", "pass", "fail"]


def test_under_fmax_the_largest_number_gets_the_index_and_the_gradient():
    x, gy = np.array([[[[np.nan, 1, 2]]]], f32), np.ones((1, 1, 1, 1), f32)
    evaluation = evaluate(SPECS["max_pooling_2d"], [x], {"ksize": (1, 3), "return_indices": True}, ("fmax",))
    assert [evaluation.forward().judge([2 * gy, np.full(gy.shape, i)]).verdict for i in (2, 0)] == ["pass", "fail"]
    gradients = np.eye(3, dtype=f32).reshape(3, *x.shape)
    assert [evaluation.backward([gy, None]).judge([gx]).verdict for gx in gradients] == ["fail", "fail", "pass"]


def test_unshifted():
    x = noise(4, 9) + 1000
    weights = np.exp2(x * f32(np.log2(np.e)) - x.max(-1, keepdims=True) * f32(np.log2(np.e)))
    y = weights / weights.sum(-1, keepdims=True)
    assert (verdict("softmax", [x], y), verdict("softmax", [x], y, "unshifted")) == ("fail", "pass")


def test_winograd():
    x, W = noise(1, 1, 16), noise(1, 1, 3)
    x[..., 0] = 1000
    y = np.fft.irfft(np.fft.rfft(x) * np.fft.rfft(W, 16).conj())[..., :14]
    assert [verdict("convolution_nd", [x, W], y, level) for level in ("fused", "winograd")] == ["fail", "pass"]


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="'fast'"):
        evaluate(SPECS["relu"], [noise(2)], {}, ("fast",))


def test_sums_of_integers_are_exact_so_one_lost_term_shows():
    x = np.random.default_rng(0).choice([1, 2, 3], (1, 65536)).astype(f32)
    assert verdict("linear", [x, x], x @ x.T) == "pass"
    assert verdict("linear", [x, x], x @ x.T - 1) == "fail"


def test_twelve_bit_integers_show_tf32_at_any_length():
    x, W = np.full((1, 4096), 4095, f32), np.eye(2, 4096, dtype=f32)
    assert verdict("linear", [x, W], tf32(x) @ W.T) == "fail"


def test_integers_are_not_exact_beyond_the_accumulator():
    x = np.array([2**24, 1, 1, -(2**24), 1000], f32)
    assert verdict("sum", [x], np.cumsum(x)[-1]) == "pass"


def test_integers_are_not_exact_in_a_formula_that_divides():
    x, mean = np.array([1, -3, 3, 1, -2, 2, -2], f32), f32(0)
    for count, item in enumerate(x, 1):
        mean += (item - mean) / count
    assert mean != 0
    assert verdict("mean", [x], mean) == "pass"


def test_integers_are_not_exact_when_summed_onto_a_fraction():
    x, W, b = np.array([300, -300], f32), np.ones((1, 2), f32), np.array([0.1], f32)
    assert verdict("linear", [x, W, b], b + x[0] + x[1]) == "pass"


def test_subnormals_may_be_flushed_except_in_float16():
    for dtype, tiny, flushed in [(f32, 1e-39, "pass"), (ml_dtypes.bfloat16, 1e-39, "pass"), (f16, 1e-6, "fail")]:
        assert verdict("negative", [np.array([tiny, 1], dtype)], np.array([0, -1], dtype)) == flushed


def test_a_cast_rounds_to_nearest_and_does_not_truncate():
    x = noise(40)
    truncated = (x.view(np.uint32) >> 16).astype(np.uint16).view(ml_dtypes.bfloat16)
    assert verdict("cast", [x], x.astype(ml_dtypes.bfloat16), to="bfloat16") == "pass"
    assert verdict("cast", [x], truncated, to="bfloat16") == "fail"


def test_a_cast_from_float64_may_go_through_float32():
    x = np.array([1 + 2.0**-11 + 2.0**-40, 1e-39])
    assert verdict("cast", [x], x.astype(f32).astype(f16), to=f16) == "pass"
    assert verdict("cast", [x], np.array([x[0], 0], f32), to=f32) == "pass"


def test_a_cast_inside_a_formula_rounds_the_value_and_its_gradient():
    a, b, c, gy = noise(4, 30, dtype=f16)
    evaluation = evaluate(spec(lambda a, b, c: (a * b).astype(a.dtype) * c), [a, b, c], {})
    assert evaluation.forward().judge([a * b * c]).verdict == "pass"
    assert evaluation.backward([gy]).judge([gy * c * b, gy * c * a, a * b * gy]).verdict == "pass"
    assert evaluate(spec(lambda a, b, c: a * b * c), [a, b, c], {}).forward().judge([a * b * c]).verdict == "fail"


def test_float32_parameters_beside_half_data_keep_their_dtype():
    evaluation = evaluate(SPECS["linear"], [noise(2, 3, dtype=f16), noise(4, 3), None], {})
    assert evaluation.forward().tensors[0].dtype == f16
    gx, gW, gb = evaluation.backward([noise(2, 4, dtype=f16)]).tensors
    assert (gx.dtype, gW.dtype, gb) == (f16, f32, None)


def test_half_precision_backward_excuses_saved_results_and_little_more():
    x, gy = noise(50, dtype=f16) * 2, noise(50, dtype=f16, seed=1)
    y = expit(x.astype(f32)).astype(f16).astype(f32)
    expected = evaluate(SPECS["sigmoid"], [x], {}).backward([gy])
    assert expected.judge([(gy * y * (1 - y)).astype(f16)]).verdict == "pass"
    assert expected.judge([(gy * y * (1 - y) * 1.005).astype(f16)]).verdict == "fail"


def test_half_precision_backward_does_not_excuse_a_narrow_bias_gradient():
    x, gy = noise(600, 3, dtype=f16), np.abs(noise(600, 3, dtype=f16, seed=1))
    expected = evaluate(SPECS["batch_normalization"], [x, np.ones(3, f16), np.zeros(3, f16)], {}).backward([gy])
    gx, ggamma, gbeta = (tensor.value.astype(f16) for tensor in expected.tensors)
    assert expected.judge([gx, ggamma, gbeta]).verdict == "pass"
    assert expected.judge([gx, ggamma, np.cumsum(gy, 0)[-1]]).verdict == "fail"


def test_a_saved_result_that_overflows_frees_only_its_own_gradient():
    x, gy = np.array([12, 1], f16), np.array([0.25, 1], f16)
    expected = evaluate(SPECS["exp"], [x], {}).backward([gy])
    assert expected.judge([np.array([np.inf, np.e], f16)]).verdict == "pass"
    assert expected.judge([np.array([np.inf, np.inf], f16)]).verdict == "fail"


def test_a_stepwise_mean_may_divide_each_term_of_its_second_derivative():
    x, ggx = noise(2, 200, 3, dtype=f16)
    evaluation = evaluate(SPECS["mean"], [x], {"axis": 1}, ("stepwise",))
    expected = evaluation.double_backward([noise(200, dtype=f16)], [ggx])
    ggy = (ggx / 3).sum(1, f32)
    assert [expected.judge([None, (ggy * scale).astype(f16)]).verdict for scale in (1, 1.02)] == ["pass", "fail"]


def test_a_probability_that_logsumexp_rebuilds_may_be_subnormal_in_float16():
    x = np.float16([*[0] * 100, *np.linspace(-12, -8, 100)])
    y, gy = np.float16(np.log(np.exp(x.astype(float)).sum())), np.float16(50)
    gx = gy * np.exp(x - y)
    expected = evaluate(SPECS["logsumexp"], [x], {}, ["unshifted"]).backward([gy])
    assert expected.judge([gx]).verdict == "pass"
    assert expected.judge([np.where(x < -8, 0, gx)]).verdict == "fail"
