import re

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.oracle import Expected, ExpectedTensor, evaluate, pair_score
from conformance.specs import SPECS

f16, f32 = np.float16, np.float32


def expecting(value, allowance=0.0, dtype=f32):
    value = np.array(value, np.float64)
    return Expected((ExpectedTensor("y", value, np.broadcast_to(allowance, value.shape), np.dtype(dtype)),))


def forward(op, *inputs, **attrs):
    return evaluate(SPECS[op], inputs, attrs).forward()


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.floats(-7e4, 7e4, width=32), st.integers(-24, 0), st.sampled_from([f16, ml_dtypes.bfloat16]))
def test_with_no_allowance_only_the_nearest_float_passes(value, exponent, dtype):
    value = f32(value) * f32(2.0**exponent)
    with np.errstate(all="ignore"):
        nearest = np.array(value).astype(dtype)
        neighbours = {np.nextafter(nearest, np.array(end, dtype)) for end in (-np.inf, np.inf)} - {nearest[()]}
    expected = expecting(value, dtype=dtype)
    assert expected.judge([nearest]).verdict == "pass"
    for neighbour in neighbours:
        judgement = expected.judge([neighbour])
        assert (judgement.verdict, judgement.score > 1) == ("fail", True)


@pytest.mark.parametrize(
    ("value", "observed", "verdict"),
    [
        (2049, 2048, "pass"),
        (2049, 2050, "fail"),
        (2047.4, 2048, "fail"),
        (7e4, np.inf, "pass"),
        (7e4, 65504, "fail"),
        (7e4, -np.inf, "fail"),
        (65519, np.inf, "fail"),
        (np.inf, np.inf, "pass"),
        (np.inf, 65504, "fail"),
        (np.inf, np.nan, "fail"),
        (np.nan, np.nan, "pass"),
        (np.nan, np.inf, "fail"),
        (np.nan, 0, "fail"),
        (1, np.nan, "fail"),
    ],
)
def test_rounding_overflow_and_kinds_in_float16(value, observed, verdict):
    assert expecting(value, dtype=f16).judge([f16(observed)]).verdict == verdict


def test_a_failure_names_the_worst_element():
    judgement = expecting([[1, 2.41]], 0.00012).judge([np.array([[1.001, 1.92]], f32)])
    assert (
        judgement.reason
        == "y[0,1] = 1.92, expected 2.41 ± 0.00012 (4,100 x the allowed error); breaks the proven bound"
    )


def test_a_failure_shows_enough_digits_to_tell_the_values_apart():
    reason = expecting(1).judge([f32(1 + 2.0**-22)]).reason
    assert float(re.match(r"y = (\S+),", reason)[1]) > 1


@pytest.mark.parametrize(
    ("observed", "reason"),
    [
        ([], "expected 1 result, got 0"),
        ([np.ones((1, 2), f32)], "y has shape (1, 2), expected (2,)"),
        ([np.ones(2)], "y has dtype float64, expected float32"),
        ([None], "y is None, expected an array of shape (2,)"),
    ],
)
def test_the_form_of_a_result_is_checked(observed, reason):
    judgement = expecting([1, 1]).judge(observed)
    assert (judgement.verdict, judgement.reason) == ("fail", reason)


def test_indices_may_have_any_integer_dtype_but_a_cast_may_not():
    x = np.array([[1, 3.5, 2]], f32)
    assert forward("argmax", x).judge([np.array([1], np.uint8)]).verdict == "pass"
    assert forward("argmax", x).judge([np.array([2])]).reason == "y[0] = 2, expected 1"
    assert forward("cast", x, to="int32").judge([np.array([[1, 3, 2]], np.int16)]).verdict == "fail"


def test_an_absent_gradient_means_zeros():
    evaluation = evaluate(SPECS["relu"], [np.array([-1, 2], f32)], {})
    assert evaluation.backward([np.array([1, 0], f32)]).judge([None]).verdict == "pass"
    assert evaluation.backward([np.array([0, 1], f32)]).judge([None]).verdict == "fail"


@pytest.mark.parametrize(("vacuous", "verdict"), [(2, "pass"), (3, "inconclusive")])
def test_more_than_one_vacuous_element_in_twenty_is_inconclusive(vacuous, verdict):
    allowance = np.where(np.arange(40) < vacuous, 0.3, 0.2)
    assert expecting(np.ones(40), allowance).judge([np.ones(40, f32)]).verdict == verdict


def test_a_vacuous_bound_still_catches_nan():
    assert expecting([1], np.inf).judge([np.array([np.nan], f32)]).verdict == "fail"


def test_a_result_that_cancels_to_zero_is_conclusive_only_at_the_scale_of_its_data():
    x = np.array([[0.3, -0.3], [1.1, -1.1]], f32)
    assert forward("sum", x, axis=1).judge([np.zeros(2, f32)]).verdict == "pass"
    assert forward("sum", x * f32(1e-38), axis=1).judge([np.zeros(2, f32)]).verdict == "inconclusive"


def test_ill_conditioned_input_is_inconclusive():
    expected = forward("layer_normalization", (np.arange(64) % 3 + 1e6).astype(f32))
    assert expected.judge([expected.tensors[0].value.astype(f32)]).verdict == "inconclusive"


def test_an_overflowing_intermediate_excuses_nothing():
    x = np.array([1e25, -2e25, 3e25], f32)
    assert forward("rms_normalization", x).judge([np.zeros(3, f32)]).verdict == "fail"


def test_an_overflow_in_the_oracle_itself_is_inconclusive():
    x = np.array([1e200, -2e200])
    assert forward("rms_normalization", x).judge([np.zeros(2)]).verdict == "inconclusive"
    assert forward("multiply", x, x).judge([np.full(2, np.inf)]).verdict == "pass"


def test_a_pair_may_differ_by_both_allowances():
    a, b = expecting([1, np.nan], 0.01), expecting([1, np.nan], 0.03)
    low, high, far = (np.array([value, np.nan], f32) for value in (0.99, 1.02, 1.04))
    assert pair_score(a, [low], b, [high]) == pytest.approx(0.75, abs=1e-4)
    assert pair_score(a, [low], b, [far]) == pytest.approx(1.25, abs=1e-4)
    assert pair_score(a, [low], b, [np.array([1, 0], f32)]) == np.inf


def test_a_pair_may_straddle_the_overflow_threshold():
    expected = expecting(65515, 10, f16)
    assert pair_score(expected, [f16(65504)], expected, [f16(np.inf)]) <= 1
