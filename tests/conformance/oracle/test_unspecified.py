"""What the op leaves open is free, and everything around it is still checked."""

import numpy as np
import pytest

from conformance.oracle import evaluate, pair_score
from conformance.specs import SPECS

INF, NAN = np.inf, np.nan


def f32(*values):
    return np.array(values, np.float32)


def answer(expected, position=0, index=(), value=None):
    """The oracle's own answer, with one place changed."""
    arrays = [tensor and np.array(tensor.value, tensor.dtype) for tensor in expected.tensors]
    if value is not None:
        arrays[position][index] = value
    return arrays


def verdict(expected, *change):
    return expected.judge(answer(expected, *change)).verdict


@pytest.fixture
def qkv():
    return list(np.random.default_rng(0).standard_normal((3, 1, 2, 3, 4)).astype(np.float32))


def test_a_fully_masked_attention_row_is_free_and_the_others_are_not(qkv):
    evaluation = evaluate(SPECS["attention"], [*qkv, f32([0, -INF, 0], [-INF, -INF, -INF], [0, 0, 0])], {})
    for expected in (evaluation.forward(), evaluation.backward([qkv[2]])):
        assert [verdict(expected, 0, np.s_[:, :, 1], value) for value in (0, NAN, 7)] == ["pass"] * 3
        assert [verdict(expected, 0, np.s_[0, 0, 0, 0], value) for value in (0, NAN)] == ["fail"] * 2
        assert pair_score(expected, answer(expected, 0, np.s_[:, :, 1], 0), expected, answer(expected)) <= 1


def test_a_hidden_nan_frees_only_the_rows_that_it_is_hidden_from(qkv):
    qkv[2][0, 0, 2, 0] = NAN
    expected = evaluate(SPECS["attention"], qkv, {"causal": True}).forward()
    assert [verdict(expected, 0, (0, 0, row, 0), 1) for row in range(3)] == ["pass", "pass", "fail"]
    assert verdict(expected, 0, (0, 1, 0, 0), NAN) == "fail"


@pytest.mark.parametrize("op", ["gelu", "silu"])
def test_a_gate_at_minus_infinity_is_zero_or_nan(op):
    expected = evaluate(SPECS[op], [f32(-INF, 1)], {}).forward()
    assert [verdict(expected, 0, 0, value) for value in (0, NAN, -INF, 1)] == ["pass", "pass", "fail", "fail"]


@pytest.mark.parametrize("special", [NAN, INF, -INF])
@pytest.mark.parametrize("op", ["relu", "tanh", "exp", "elu"])
def test_the_gradient_at_a_special_value_is_free_and_its_neighbours_are_not(op, special):
    evaluation, ones = evaluate(SPECS[op], [f32(special, 0.5)], {}), f32(1, 1)
    for expected, position in ((evaluation.backward([ones]), 0), (evaluation.double_backward([ones], [ones]), 1)):
        assert [verdict(expected, position, 0, value) for value in (0, 1, NAN)] == ["pass"] * 3
        assert verdict(expected, position, 1, NAN) == "fail"


def test_a_masked_logit_frees_only_its_own_gradient():
    expected = evaluate(SPECS["log_softmax"], [f32(0.5, -INF, 1)], {}).backward([f32(1, 2, 3)])
    assert [verdict(expected, 0, index, NAN) for index in range(3)] == ["fail", "pass", "fail"]


def test_an_ignored_row_with_an_infinite_logit_has_no_loss_and_a_free_gradient():
    evaluation = evaluate(SPECS["softmax_cross_entropy"], [f32([0.5, INF], [0.5, 1]), np.array([-1, 0])], {})
    assert verdict(evaluation.forward(), 0, ..., NAN) == "fail"
    assert [verdict(evaluation.backward([np.float32(1)]), 0, row, NAN) for row in (0, 1)] == ["pass", "fail"]


def test_an_unused_branch_that_overflows_frees_nothing():
    evaluation = evaluate(SPECS["elu"], [f32(1000, 1)], {})
    assert verdict(evaluation.backward([f32(1, 1)]), 0, 0, NAN) == "fail"
    second = evaluation.double_backward([f32(1, 1)], [f32(1, 1)])
    assert [verdict(second, position, 0, NAN) for position in (0, 1)] == ["fail", "fail"]


def test_a_pole_at_a_finite_input_must_be_matched():
    expected = evaluate(SPECS["sqrt"], [f32(0, 4)], {}).backward([f32(1, 1)])
    assert [verdict(expected, 0, 0, value) for value in (INF, 0, NAN)] == ["pass", "fail", "fail"]


def test_a_gradient_beyond_float32_is_infinite_or_nan():
    expected = evaluate(SPECS["divide"], [f32(1, -2), f32(1e-20)], {}).backward([f32(1, 1)])
    answers = ([f32(1e20, 1e20), f32(gb)] for gb in (INF, NAN, -INF, 3e38))
    assert [expected.judge(gradients).verdict for gradients in answers] == ["pass", "pass", "fail", "fail"]


def test_power_has_its_conventional_gradients_at_zero():
    expected = evaluate(SPECS["power"], [f32(0, 0, -2), f32(0, 2, 3)], {}).backward([f32(1, 1, 1)])
    assert expected.judge([f32(0, 0, 12), f32(0, 0, NAN)]).verdict == "pass"
    assert [verdict(expected, position, 0, NAN) for position in (0, 1)] == ["fail", "fail"]


def test_a_pooling_window_wholly_in_padding_has_any_index_and_no_gradient():
    attrs = {"ksize": 1, "stride": 1, "pad_end": (0, 1), "return_indices": True}
    evaluation = evaluate(SPECS["max_pooling_2d"], [f32([[[2]]])], attrs)
    assert [verdict(evaluation.forward(), 1, (0, 0, 0, column), 99) for column in (0, 1)] == ["fail", "pass"]
    assert verdict(evaluation.forward(), 0, (0, 0, 0, 1), -3.4e38) == "fail"
    gy = [f32([[[3, 5]]]), None]
    assert evaluation.backward(gy).judge([f32([[[3]]])]).verdict == "pass"
    second = evaluation.double_backward(gy, [f32([[[7]]])])
    assert [second.judge([None, f32([[[7, g]]]), None]).verdict for g in (0, 7)] == ["pass", "fail"]


def test_an_integer_out_of_range_is_free():
    expected = evaluate(SPECS["cast"], [f32(NAN, 1e10, -2.9)], {"to": "int32"}).forward()
    assert [expected.judge([np.array([5, 6, last], np.int32)]).verdict for last in (-2, -3)] == ["pass", "fail"]


def test_a_check_in_which_everything_is_free_is_inconclusive():
    nothing = evaluate(SPECS["mean"], [np.zeros((2, 0), np.float32)], {"axis": 1}).forward()
    assert nothing.judge([f32(0, NAN)]).verdict == "inconclusive"
    assert evaluate(SPECS["relu"], [f32(NAN)], {}).backward([f32(1)]).judge([f32(0)]).verdict == "inconclusive"


def test_batch_statistics_have_no_gradient():
    inputs = [f32([1], [2.5]), f32(1), f32(0)]
    tensors = evaluate(SPECS["batch_normalization"], inputs, {"return_statistics": True}).forward().tensors
    assert [tensor.differentiable for tensor in tensors] == [True, False, False]
