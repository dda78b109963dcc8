"""A formula is recorded once, as plain data."""

import pickle

import numpy as np
import pytest

from conformance import assert_conforms
from conformance.oracle import Evaluation, record
from conformance.oracle.rules.derivatives import DERIVATIVES
from conformance.oracle.rules.errors import ERRORS
from conformance.oracle.rules.values import VALUES
from conformance.specs import SPECS, spec

x, other = np.random.default_rng(0).standard_normal((2, 3, 5)).astype(np.float32)


def test_each_primitive_has_a_value_and_an_error():
    assert VALUES.keys() == ERRORS.keys() >= DERIVATIVES.keys()


def test_a_program_lists_the_primitives_of_its_formula():
    program = record(spec(lambda x: np.tanh(x @ x.T).sum()), [x], {})
    assert [step.primitive for step in program.steps] == ["input", "transpose", "matmul", "tanh", "sum"]


def test_a_program_can_be_pickled_and_run_on_other_inputs():
    program = pickle.loads(pickle.dumps(record(SPECS["softmax"], [x], {})))
    y = np.exp(other) / np.exp(other).sum(-1, keepdims=True)
    evaluation = Evaluation(program, [other])
    assert evaluation.forward().judge([y]).verdict == "pass"
    assert evaluation.backward([x]).judge([y * (x - (x * y).sum(-1, keepdims=True))]).verdict == "pass"
    assert Evaluation(program, [x]).forward().judge([y]).verdict == "fail"


def test_trying_other_precision_levels_does_not_call_the_formula_again():
    calls, half = [], np.full(4096, 0.1, np.float16)

    def total(x):
        calls.append(x.shape)
        return x.reshape(-1, 64).sum(0)

    with pytest.raises(AssertionError, match="float16 accumulation"):
        assert_conforms(total, np.cumsum(half.reshape(-1, 64), 0)[-1], half)
    assert len(calls) == 1
