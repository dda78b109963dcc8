import json

import numpy as np
import pytest

from conformance.checks.error_map import draw, map_errors
from conformance.oracle import Expected, ExpectedTensor
from conformance.results.model import ErrorMap


def zeros(name):
    return ExpectedTensor(name, np.zeros(3), np.full(3, 1e-6), np.dtype(np.float32))


def test_the_map_is_of_the_worst_tensor():
    observed = [np.float32([1, 0, 0]), None, np.float32([1e-7, np.nan, 5])]
    assert map_errors(Expected((zeros("gx"), None, zeros("gW"))), observed) == ErrorMap("gW", (3,), 2, (0,), ("099",))


@pytest.mark.parametrize("observed", [np.ones(4, np.float32), np.ones(3), np.zeros(3, np.float32), None])
def test_only_wrong_values_have_a_map(observed):
    assert map_errors(Expected((zeros("y"),)), [observed]) is None


def test_the_map_takes_the_axes_that_locate_the_errors():
    wrong = np.zeros((2, 5, 7, 7), bool)
    wrong[1, 4] = True
    assert draw("y", wrong) == ErrorMap("y", (2, 5, 7, 7), 49, (0, 1), ("00000", "00009"))


def test_a_scalar_is_one_square():
    assert draw("y", np.array(True)) == ErrorMap("y", (), 1, (), ("9",))


def test_one_wrong_element_shows_in_the_small_map_of_a_large_tensor():
    wrong = np.zeros((3, 1200, 1201), bool)
    wrong[2, -1, -1] = True
    found = draw("y", wrong)
    assert "".join(found.rows) == "0" * 287 + "3"
    assert len(json.dumps(vars(found))) < 450


@pytest.mark.parametrize("width", [24, 25, 48, 1031])
@pytest.mark.parametrize("end", [0, -1])
def test_a_wrong_end_column_has_squares_of_its_own_among_other_errors(width, end):
    wrong = np.zeros((4, 5, width), bool)
    wrong[0, 0] = wrong[..., end] = True
    found = draw("y", wrong)
    assert (found.axes[-1], len(found.rows[0])) == (2, 24)
    assert {row[end] for row in found.rows} == {"9"}
    assert "9" not in {digit for row in found.rows for digit in row[1:-1]}
