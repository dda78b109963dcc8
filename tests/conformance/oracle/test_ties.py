"""At kinks and ties every valid answer passes, and no invalid one does."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.oracle import evaluate, pair_score
from conformance.specs import SPECS, spec


def f32(*values):
    return np.array(values, np.float32)


def verdicts(expected, *answers):
    return [expected.judge(answer).verdict for answer in answers]


@pytest.mark.parametrize(
    ("op", "attrs", "low", "high"),
    [
        ("relu", {}, 0, 1),
        ("leaky_relu", {}, 0.2, 1),
        ("leaky_relu", {"slope": -0.5}, -0.5, 1),
        ("absolute", {}, -1, 1),
        ("elu", {"alpha": 2.0}, 1, 2),
    ],
)
def test_at_a_kink_the_gradient_lies_between_the_one_sided_ones(op, attrs, low, high):
    expected = evaluate(SPECS[op], [f32(0, 0, 0, 1)], attrs).backward([f32(3, 3, 3, 3)])
    assert verdicts(expected, [3 * f32(low, high, 0.3 * low + 0.7 * high, 1)]) == ["pass"]
    wrong = (f32(low - 0.001, low, low, 1), f32(high, high + 0.002, high, 1), f32(low, low, low, 0.999))
    assert verdicts(expected, *([3 * gx] for gx in wrong)) == ["fail"] * 3


def test_at_a_kink_either_second_derivative_is_valid():
    expected = evaluate(SPECS["elu"], [f32(0, 0)], {}).double_backward([f32(1, 1)], [f32(1, 1)])
    assert verdicts(expected, [f32(0, 1), f32(1, 1)], [f32(0, 1.01), f32(1, 1)]) == ["pass", "fail"]


def test_a_kink_that_rounding_can_reach_is_one():
    inputs = [f32([1.1, 0, 0, 0]), f32([0.1, 0.5, 0.5, 0.5]), np.array([1])]
    expected = evaluate(SPECS["box_regression_loss"], inputs, {}).double_backward(
        [np.float32(1)], [f32([1, 0, 0, 0]), None, None]
    )
    answers = ([f32([h, 0, 0, 0]), f32([-h, 0, 0, 0]), None, np.float32(1)] for h in (0, 1, 2))
    assert verdicts(expected, *answers) == ["pass", "pass", "fail"]


SHARES = [
    ((1, 0, 0), "pass"),
    ((0, 1, 0), "pass"),
    ((1 / 3, 1 / 3, 1 / 3), "pass"),
    ((0.2, 0.7, 0.1), "pass"),
    ((1, 1, 0), "fail"),
    ((1, 1, 1), "fail"),
    ((0, 0, 0), "fail"),
    ((1, 0.5, -0.5), "fail"),
    ((0.2, 0.7, 0.101), "fail"),
]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(("shares", "verdict"), SHARES)
def test_shares_of_a_maximum_are_non_negative_and_sum_to_one(shares, verdict, dtype):
    expected = evaluate(SPECS["max"], [np.array([[5, 5, 1, 5], [1, 2, 3, 0]], dtype)], {"axis": 1}).backward(
        [np.array([-1.7, 2], dtype)]
    )
    gx = np.array([-1.7 * np.insert(shares, 2, 0), [0, 0, 2, 0]], dtype)
    judgement = expected.judge([gx])
    assert (judgement.verdict, judgement.score > 1) == (verdict, verdict == "fail")


def test_a_loser_gets_no_share():
    expected = evaluate(SPECS["max"], [f32(5, 5, 1)], {}).backward([np.float32(1)])
    assert verdicts(expected, [f32(0.4, 0.4, 0.2)]) == ["fail"]


def test_maximum_shares_between_its_operands_and_through_broadcasting():
    expected = evaluate(SPECS["maximum"], [f32(1, 1, 0), f32(1)], {}).backward([f32(2, 4, 8)])
    valid = [f32(2, 4, 0), f32(8)], [f32(1, 2, 0), f32(11)], [f32(0.5, 4, 0), f32(9.5)]
    invalid = [f32(2, 4, 0), f32(14)], [f32(0, 0, 0), f32(8)], [f32(3, 3, 0), f32(8)]
    assert verdicts(expected, *valid, *invalid) == ["pass"] * 3 + ["fail"] * 3


@settings(derandomize=True, max_examples=20, deadline=None, database=None)
@given(st.integers(0, 2**32), st.sampled_from([np.float16, np.float32, np.float64]))
def test_overlapping_pooling_windows_each_share_their_own_gradient(seed, dtype):
    random = np.random.default_rng(seed)
    x, gy = random.integers(2, size=(1, 2, 4, 5)).astype(dtype), random.standard_normal((1, 2, 4, 5)).astype(dtype)
    expected = evaluate(SPECS["max_pooling_2d"], [x], {"ksize": 3, "stride": 1, "pad": 1}).backward([gy])
    framed = np.pad(x, [(0, 0), (0, 0), (1, 1), (1, 1)], constant_values=-np.inf)

    def gradient(share_out):
        gx = np.zeros(framed.shape)
        for n, c, i, j in np.ndindex(gy.shape):
            window = np.s_[n, c, i : i + 3, j : j + 3]
            gx[window] += float(gy[n, c, i, j]) * share_out(framed[window] == framed[window].max())
        return [gx[:, :, 1:-1, 1:-1].astype(dtype)]

    def at_random(winners):
        weights = winners * random.uniform(size=winners.shape)
        return weights / weights.sum()

    answers = gradient(at_random), gradient(lambda winners: winners), gradient(lambda winners: winners / 18)
    assert verdicts(expected, *answers) == ["pass", "fail", "fail"]


def test_overlapping_windows_cannot_trade_gradient_that_they_do_not_share():
    expected = evaluate(SPECS["max_pooling_2d"], [f32([[[1, 1, 1, 1]]])], {"ksize": (1, 2), "stride": 1}).backward(
        [f32([[[1, 1, 1]]])]
    )
    assert verdicts(expected, [f32([[[0, 2, 0, 1]]])], [f32([[[1, 2, 0, 0]]])]) == ["pass", "fail"]


def test_one_wrong_share_among_thousands_of_ties_is_found():
    expected = evaluate(SPECS["max"], [np.ones((1500, 3), np.float32)], {"axis": 1}).backward(
        [np.ones(1500, np.float32)]
    )
    gx = np.tile(f32(0.5, 0.25, 0.25), (1500, 1))
    assert expected.judge([gx]).verdict == "pass"
    gx[1000, 2] = 0.5
    assert expected.judge([gx]).reason.startswith("gx[1000,")


def test_a_share_may_go_to_a_constant_only_if_that_is_tied():
    padded = spec(lambda x: np.pad(x, [(0, 0), (0, 1)]).max(1))
    expected = evaluate(padded, [f32([0, 0], [1, 1])], {}).backward([f32(1, 1)])
    assert verdicts(expected, [f32([0.1, 0.2], [0.3, 0.7])], [f32([0.1, 0.2], [0.3, 0.6])]) == ["pass", "fail"]


def test_double_backward_at_a_tie_is_a_mixture_of_the_tied_directions():
    expected = evaluate(SPECS["max"], [f32(5, 5, 5, 1)], {}).double_backward([np.float32(1)], [f32(2, 4, 3, 9)])
    answers = ([None, np.float32(ggy)] for ggy in (2, 4, 3.7, 1.99, 4.01, 9, 0))
    assert verdicts(expected, *answers) == ["pass"] * 3 + ["fail"] * 4


def test_two_valid_answers_make_a_valid_pair():
    tie = evaluate(SPECS["max"], [f32(5, 5, 1)], {}).backward([np.float32(1)])
    assert pair_score(tie, [f32(1, 0, 0)], tie, [f32(0, 1, 0)]) <= 1
    assert pair_score(tie, [f32(1, 0, 0)], tie, [f32(1, 0, 0.001)]) > 1
    kink = evaluate(SPECS["absolute"], [f32(0)], {}).backward([f32(1)])
    assert pair_score(kink, [f32(-1)], kink, [f32(1)]) <= 1


def test_any_tied_pooling_index_is_valid_but_argmax_takes_the_first():
    x = f32([[[5, 1], [5, 5]]])
    pooling = evaluate(SPECS["max_pooling_2d"], [x], {"ksize": 2, "return_indices": True}).forward()
    answers = [[f32([[[5]]]), np.full((1, 1, 1, 1), index)] for index in range(4)]
    assert verdicts(pooling, *answers) == ["pass", "fail", "pass", "pass"]
    assert (
        pair_score(pooling, answers[0], pooling, answers[3]) <= 1 < pair_score(pooling, answers[0], pooling, answers[1])
    )
    argmax = evaluate(SPECS["argmax"], [x.ravel()], {}).forward()
    assert verdicts(argmax, [np.array(0)], [np.array(2)]) == ["pass", "fail"]


def test_a_prototype_within_rounding_of_the_nearest_is_valid():
    W = f32([0.3, 0.4], [0.5, 0], [0.501, 0])
    expected = evaluate(SPECS["nearest_prototype"], [f32([0, 0]), W], {}).forward()
    assert verdicts(expected, *([np.array([index])] for index in range(3))) == ["pass", "pass", "fail"]


def test_a_tie_deep_in_a_formula_passes_the_usual_choices_and_no_unchecked_one():
    expected = evaluate(spec(lambda x: 2 * np.tanh(x).max()), [f32(0, 0, -1)], {}).backward([np.float32(1)])
    answers = [f32(2, 0, 0)], [f32(1, 1, 0)], [f32(2, 2, 0)], [f32(3, 0, 0)]
    assert verdicts(expected, *answers) == ["pass", "pass", "inconclusive", "fail"]


def test_a_long_tie_needs_no_solver(monkeypatch):
    monkeypatch.delattr("scipy.optimize.linprog")
    shares = np.random.default_rng(0).dirichlet(np.ones(65600)).astype(np.float32)
    expected = evaluate(SPECS["max"], [np.ones_like(shares)], {}).backward([np.array(-2, np.float32)])
    answers = -2 * shares, -2.2 * shares, 2 * shares, 0 * shares
    assert [expected.judge([gx]).verdict for gx in answers] == ["pass", "fail", "fail", "fail"]
