import numpy as np
import pytest

import refops


@pytest.mark.parametrize(("nudge", "expected"), [(2.0**-40, 1 + 2.0**-7), (0, 1), (-(2.0**-40), 1)])
def test_float64_rounds_to_bfloat16_once(nudge, expected):
    beside_a_tie = np.array([1, -1]) * (1 + 2.0**-8 + nudge)
    assert refops.cast(beside_a_tie, to="bfloat16").tolist() == [expected, -expected]
