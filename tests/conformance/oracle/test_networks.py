"""Programs of many layers, and long sums of one sign such as a batch norm's."""

import numpy as np
import pytest

from conformance import judge

rng = np.random.default_rng(0)


def mean_square(x):
    return (x * x).mean(-1)


def in_turn(terms):
    return np.cumsum(terms, -1)[:, -1]


def test_a_long_sum_of_varied_terms_is_sharp():
    x = rng.uniform(0.5, 1.5, (4, 2**16)).astype(np.float32)
    y = in_turn(x * x) / np.float32(2**16)
    assert (judge(mean_square, y, x).verdict, judge(mean_square, y * np.float32(1.001), x).verdict) == ("pass", "fail")


@pytest.mark.parametrize("draw", [lambda n: np.full(n, 0.7), lambda n: rng.normal(1000, 1, n), rng.standard_normal])
def test_terms_that_round_alike_keep_their_room(draw):
    x = draw((2, 2**19)).astype(np.float32)
    found = judge(mean_square, in_turn(x * x) / np.float32(2**19), x)
    assert (found.verdict, found.reason) == ("pass", None)


def test_an_online_softmax_may_rescale_its_sum_at_every_term():
    x = np.linspace(-1, 1, 2**15, dtype=np.float32)[None]
    total = np.float32(1)
    for factor in np.exp(-np.diff(x[0])):
        total = total * factor + np.float32(1)
    assert judge("softmax", np.exp(x - x.max()) / total, x)


def recurrence(xs, W):
    h = xs[0]
    for time in range(1, len(xs)):
        h = np.tanh(h @ W + xs[time])
    return h


def test_a_deep_program_with_a_big_input_is_judged_sharply():
    xs, W = rng.normal(size=(200, 42, 64)).astype(np.float32), (rng.normal(size=(64, 64)) / 16).astype(np.float32)
    y = recurrence(xs, W)
    assert (judge(recurrence, y, xs, W).verdict, judge(recurrence, y * np.float32(1.001), xs, W).verdict) == (
        "pass",
        "fail",
    )
