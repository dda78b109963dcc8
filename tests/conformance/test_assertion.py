import jax.numpy as jnp
import ml_dtypes
import numpy as np
import pytest
import torch

import refops
from conformance import assert_conforms, judge

rng = np.random.default_rng(0)
x, W, b, gy = (rng.standard_normal(shape).astype(np.float32) for shape in [(8, 33), (4, 33), (4,), (8, 4)])


def softmax(x, axis=-1):
    e = np.exp(x - x.max(axis, keepdims=True))
    return e / e.sum(axis, keepdims=True)


@pytest.mark.parametrize(
    "convert", [np.asarray, jnp.asarray, refops.Variable, lambda array: torch.tensor(array, requires_grad=True)]
)
def test_arrays_may_come_from_any_library(convert):
    assert_conforms("softmax", convert(softmax(x, 0)), convert(x), axis=0)
    with pytest.raises(AssertionError, match=r"softmax does not conform: y\[\d+,\d+\] = "):
        assert_conforms("softmax", convert(softmax(x, 0) * 1.001), convert(x), axis=0)


def test_bfloat16_keeps_its_dtype():
    half = torch.tensor(x).bfloat16()
    assert_conforms("tanh", half.tanh(), half)
    assert_conforms("tanh", half.tanh(), x.astype(ml_dtypes.bfloat16))
    with pytest.raises(AssertionError, match="dtype float32, expected bfloat16"):
        assert_conforms("tanh", half.float().tanh(), half)


def test_a_formula_stands_for_the_op():
    assert_conforms(lambda x, W: np.tanh(x @ W), np.tanh(x @ W.T), x, W.T)
    with pytest.raises(AssertionError):
        assert_conforms(lambda x, W: np.tanh(x @ W), np.tanh(x @ W.T + 1e-2), x, W.T)


def test_attrs_holds_an_attribute_with_an_options_name():
    assert_conforms(lambda x, *, precision: x * precision, x * 3, x, attrs={"precision": 3})


def test_a_function_that_cannot_be_bounded_is_named():
    with pytest.raises(TypeError, match=r"cannot bound numpy\.linalg\.svd"):
        assert_conforms(lambda x: np.linalg.svd(x)[1], x, x)


def test_gradients_are_one_for_each_differentiable_input():
    gx, gW = gy @ W, gy.T @ x
    assert_conforms("linear", (gx, gW), x, W, grad_outputs=gy)
    assert_conforms("linear", (gx, gW, None), x, W, grad_outputs=gy)
    assert_conforms("linear", (gx, gW, None), x, W, None, grad_outputs=gy)
    assert_conforms("linear", (gx, gW, gy.sum(0)), x, W, b=b, grad_outputs=gy)
    assert_conforms("where", (x * (x > 0), x * (x <= 0)), x > 0, x, x, grad_outputs=x)
    with pytest.raises(AssertionError, match=r"the gradient of linear does not conform: gW\["):
        assert_conforms("linear", (gx, gW * 1.001), x, W, grad_outputs=gy)
    with pytest.raises(AssertionError, match=r"expected the gradients \(gx, gW, gb\), but got 2"):
        assert_conforms("linear", (gx, gW), x, W, b, grad_outputs=gy)


def test_a_formula_without_results_is_no_pass():
    with pytest.raises(ValueError, match="returns no array, so there is nothing to check"):
        assert_conforms(lambda x: (), (), x)


def test_gradients_of_what_has_none_are_no_pass():
    with pytest.raises(ValueError, match="nothing to check"):
        assert_conforms("argmax", (), x, grad_outputs=x[:, 0])


@pytest.mark.parametrize("result", [None, (), (x, x), x[0]])
def test_a_result_of_the_wrong_form_fails(result):
    with pytest.raises(AssertionError):
        assert_conforms(lambda x: x, result, x)


def test_a_bound_that_is_too_wide_is_no_pass():
    far = x + np.float32(1e7)
    with pytest.raises(AssertionError, match="inconclusive: the bound is too wide"):
        assert_conforms(lambda x: x * 3.3 - x * 3.3 + 1, np.ones_like(x), far * 1e3)


def test_the_message_names_the_level_that_would_pass():
    half = x.astype(np.float16)
    with pytest.raises(AssertionError, match=r'behaves like float16 rounding .* pass precision="stepwise"'):
        assert_conforms("softmax", softmax(half), half)
    assert_conforms("softmax", softmax(half), half, precision="stepwise")


def test_misspelt_names_are_no_verdict():
    with pytest.raises(ValueError, match="did you mean 'softmax'"):
        assert_conforms("sofmax", x, x)
    with pytest.raises(TypeError, match="did you mean 'axis'"):
        assert_conforms("softmax", x, x, axes=0)


def test_its_frames_are_hidden_from_pytest():
    with pytest.raises(AssertionError) as caught:
        assert_conforms("relu", x.copy(), x)
    assert [entry.name for entry in caught.traceback.filter(caught)] == ["test_its_frames_are_hidden_from_pytest"]


def test_variadic_inputs_in_a_list_are_a_mistake_and_no_failure():
    x = np.ones(3, np.float32)
    with pytest.raises(TypeError, match="one by one"):
        assert_conforms("add", x + x, [x, x])


@pytest.mark.parametrize(
    "formula",
    [lambda x: x / (1 + np.exp(-x)), lambda x: x * np.reciprocal(np.exp(-x) + 1.0)],
    ids=["quotient", "reciprocal"],
)
def test_a_sigmoid_that_is_written_out_allows_its_usual_slope(formula):
    a = torch.linspace(-20, 20, 1001, requires_grad=True)
    (ga,) = torch.autograd.grad(y := torch.nn.functional.silu(a), a, gy := torch.ones(1001))
    assert_conforms(formula, y.detach(), a.detach())
    assert_conforms(formula, ga, a.detach(), grad_outputs=gy)
    with pytest.raises(AssertionError):
        assert_conforms(formula, ga * 1.0001, a.detach(), grad_outputs=gy)


def test_other_offsets_of_an_exponential_are_no_sigmoid():
    for formula in (lambda x: 1 / (1 + np.exp(x) + 1), lambda x: 1 / (2 + np.exp(x)), lambda x: 1 / np.exp(x)):
        assert_conforms(formula, formula(x), x)


@pytest.mark.parametrize("view", [np.asarray, np.flipud, torch.from_numpy, refops.Variable])
def test_a_result_that_overwrote_its_input_is_refused_whether_right_or_wrong(view):
    for op, function in [("relu", np.abs), ("tanh", np.tanh), (lambda x: np.tanh(x), np.tanh)]:
        data = x.copy()
        with pytest.raises(ValueError, match="keep a copy of the input"):
            assert_conforms(op, view(function(data, out=data)), data)
    assert_conforms("tanh", data, x)


def test_a_gradient_that_overwrote_the_upstream_one_is_refused():
    upstream = torch.ones(x.shape)
    with pytest.raises(ValueError, match="the gradient of relu shares memory"):
        assert_conforms("relu", upstream.mul_(0), x, grad_outputs=upstream)


def test_a_view_may_share_memory_and_so_may_neighbours_in_one_buffer():
    assert_conforms("transpose", x.T, x)
    assert_conforms("cast", x, x, to="float32")
    assert_conforms(lambda x: x[::2].T, x[::2].T, x)
    assert_conforms("add", (gy, gy), gy + 1, gy + 2, grad_outputs=gy)
    assert_conforms("sum", np.broadcast_to(b[:, None], W.shape), W, axis=1, grad_outputs=b)
    both = torch.tensor(x[:, :32])
    both[:, 16:] = both[:, :16].tanh()
    assert_conforms("tanh", both[:, 16:], both[:, :16])


def test_overwriting_is_refused_for_ops_that_only_move_data_and_for_integers():
    square, integers = x[:, :8].copy(), np.arange(-3, 3)
    for op, result, *inputs in [
        ("where", square, square > 0, square, square + 1),
        ("transpose", square, square),
        (lambda i: np.maximum(i, 0), np.abs(integers, out=integers), integers),
    ]:
        with pytest.raises(ValueError, match="keep a copy"):
            assert_conforms(op, result, *inputs)


def test_a_view_is_valid_wherever_the_formula_computes_nothing():
    integers, images = np.arange(6).reshape(2, 3), torch.tensor(x).reshape(1, 1, 8, 33)
    assert_conforms("dropout", x, x, np.ones(x.shape, bool), ratio=0.0)
    assert_conforms("mean", x[:, 0], x[:, :1], axis=1)
    assert_conforms("max_pooling_2d", images[..., ::2, ::2], images, ksize=1, stride=2)
    assert_conforms(lambda i: i.T, integers.T, integers)


def test_judge_returns_the_verdict_with_a_score_and_a_reason():
    right, wrong = judge("softmax", softmax(x), x), judge("softmax", softmax(x) * 1.001, x)
    assert (bool(right), right.verdict, right.reason) == (True, "pass", None)
    assert (bool(wrong), wrong.verdict) == (False, "fail")
    assert 0 < right.score <= 1 < wrong.score
    assert wrong.reason.startswith("y[")


def test_judge_takes_gradients_attributes_and_levels():
    assert judge("linear", (gy @ W, gy.T @ x), x, W, grad_outputs=gy)
    assert judge("linear", (gy @ W, 2 * gy.T @ x), x, W, grad_outputs=gy).verdict == "fail"
    assert judge("linear", gy @ W, x, W, grad_outputs=gy).verdict == "fail"
    assert judge("softmax", softmax(x, 0), x, axis=0)
    shortened = x.astype(np.float16).astype(np.float32) @ W.T
    assert [judge("linear", shortened, x, W, precision=level).verdict for level in ("fused", "tf32")] == [
        "fail",
        "pass",
    ]


def test_judge_is_false_where_the_bound_is_too_wide_to_tell():
    found = judge(lambda x: (x + 1e8) - 1e8, x.copy(), x)
    assert (bool(found), found.verdict) == (False, "inconclusive")


def test_judge_fails_a_result_of_the_wrong_shape_but_raises_for_a_wrong_call():
    assert judge("softmax", softmax(x)[1:], x).verdict == "fail"
    with pytest.raises(TypeError, match="did you mean 'axis'"):
        judge("softmax", softmax(x), x, axes=0)
