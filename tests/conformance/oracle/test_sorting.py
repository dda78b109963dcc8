"""Sorting and scatter-add in formulas. Any order among ties is right, and no other."""

import numpy as np
import pytest
import torch

from conformance import assert_conforms
from conformance.oracle import evaluate
from conformance.specs import spec
from conformance.specs.notation import top_k

f32 = np.float32
X = np.random.default_rng(0).standard_normal((5, 12), f32)
TIED = f32([[1, 3, 3, 0, 2, 2], [np.inf, np.nan, -np.inf, 5, 5, 5]])


def fails(*arguments, match="does not conform", **options):
    with pytest.raises(AssertionError, match=match):
        assert_conforms(*arguments, **options)


def three_largest(x):
    return top_k(x, 3)


@pytest.mark.parametrize("axis", [-1, 0, None])
def test_sorting_is_judged_along_any_axis(axis):
    for function in (np.sort, np.argsort):
        right = function(X, axis)
        assert_conforms(lambda x, f=function: f(x, axis), right, X)
        fails(lambda x, f=function: f(x, axis), np.flip(right, axis), X)


def test_any_distinct_indices_among_ties_are_right():
    values = f32([[3, 3, 2], [np.nan, np.inf, 5]])
    for indices in ([[1, 2, 4], [1, 0, 3]], [[2, 1, 5], [1, 0, 5]]):
        assert_conforms(three_largest, (values, np.int32(indices)), TIED)
    fails(three_largest, (values, np.int32([[1, 1, 4], [1, 0, 3]])), TIED, match=r"y\[1\]\[0,1\] = 1, expected 2$")
    fails(three_largest, (values, np.int32([[1, 2, 0], [1, 0, 3]])), TIED, match="= 0, expected 4 or 5")
    fails(three_largest, (values, np.int32([[1, 2, 4], [0, 1, 3]])), TIED)
    fails(three_largest, (values, np.int32([[1, 2, -1], [1, 0, 9]])), TIED)


def test_a_stable_sort_keeps_the_order_of_equals():
    x = TIED[0]
    assert_conforms(lambda x: np.argsort(x).astype(np.int32), np.int32([3, 0, 5, 4, 2, 1]), x)
    assert_conforms(lambda x: np.argsort(x, kind="stable"), np.array([3, 0, 4, 5, 1, 2]), x)
    fails(lambda x: np.argsort(x, kind="stable"), np.array([3, 0, 5, 4, 2, 1]), x)


def test_keys_within_rounding_of_each_other_are_tied():
    x = f32([1, np.nextafter(f32(1), f32(2)), 0])
    for order in ([2, 0, 1], [2, 1, 0]):
        assert_conforms(lambda x: np.argsort(np.exp(x)), np.array(order), x)
    fails(lambda x: np.argsort(x), np.array([2, 1, 0]), x)


def test_another_array_follows_the_keys():
    def formula(keys, payload):
        return np.take_along_axis(payload, np.argsort(-keys, 0)[:2], 0)

    payload = X[::-1].copy()
    assert_conforms(formula, formula(X, payload), X, payload)
    fails(formula, formula(-X, payload), X, payload)


def test_both_derivatives_of_top_k_agree_with_torch():
    x = torch.tensor(X, requires_grad=True)
    gy = torch.tensor(X[:, :3], requires_grad=True)
    (gx,) = torch.autograd.grad(torch.topk(x * x * x, 3).values, x, gy, create_graph=True)
    second = [g.numpy() for g in torch.autograd.grad(gx, (x, gy), torch.tensor(X[::-1].copy()))]
    evaluation = evaluate(spec(lambda x: top_k(x * x * x, 3)[0]), [X], {})
    assert evaluation.backward([X[:, :3]]).judge([gx.detach().numpy()]).verdict == "pass"
    assert evaluation.backward([X[:, :3]]).judge([np.roll(gx.detach().numpy(), 1)]).verdict == "fail"
    assert evaluation.double_backward([X[:, :3]], [X[::-1]]).judge(second).verdict == "pass"


def test_a_gradient_is_free_only_among_the_ties_that_it_reaches():
    x, gy = f32([1, 3, 0, 0, 2, 2, 4]), f32([10, 20, 30])
    for gx in ([0, 20, 0, 0, 30, 0, 10], [0, 20, 0, 0, 0, 30, 10]):
        assert_conforms(three_largest, f32(gx), x, grad_outputs=gy)
    fails(three_largest, f32([0, 20, 1, 0, 30, 0, 10]), x, grad_outputs=gy)


def scattered(x, rows):
    y = np.zeros_like(x, shape=(3, x.shape[1]))
    np.add.at(y, rows, x)
    return y


def test_scatter_add_counts_every_repeated_index():
    rows = np.array([2, 0, 2, 2, 0])
    assert_conforms(scattered, scattered(X, rows), X, rows)
    assert_conforms(scattered, X[:3][rows], X, rows, grad_outputs=X[:3])
    last_wins = np.zeros((3, 12), f32)
    last_wins[rows] += X
    fails(scattered, last_wins, X, rows)
    assert_conforms(lambda x, rows: np.bincount(rows, x), scattered(X, rows)[:, 0], X[:, 0], rows)


def test_scatter_add_into_a_plain_array_says_what_to_do():
    with pytest.raises(TypeError, match=r"np\.zeros_like\(x, shape"):
        assert_conforms(lambda x: np.add.at(np.zeros(3), [0] * 12, x[0]), X[0], X)


def test_equal_integer_keys_are_tied_too():
    keys = np.int32([[1, 5, 5, 5, 2]])
    assert_conforms("top_k", (np.int32([[5, 5]]), np.array([[1, 3]])), keys, k=2)
    fails("top_k", (np.int32([[5, 5]]), np.array([[1, 4]])), keys, k=2)
    keys = np.arange(40) % 3
    assert_conforms(lambda i: i.argsort(), np.argsort(keys, kind="stable"), keys)
    x = np.arange(40, dtype=f32)
    assert_conforms(lambda x, i: x[np.argsort(i)], x[np.argsort(keys)], x, keys)


def test_an_integer_scatter_add_that_wraps_does_not_pass():
    def formula(u):
        np.add.at(total := np.zeros_like(u, shape=1), [0, 0], u)
        return total

    with pytest.raises(TypeError, match="wraps around in uint8"):
        assert_conforms(formula, np.uint8([44]), np.uint8([200, 100]))
