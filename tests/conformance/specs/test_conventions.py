"""Conventions that torch cannot confirm, on inputs small enough to work out from the op's definition."""

import warnings

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from conformance.oracle import evaluate
from conformance.specs import SPECS

INF = np.inf


def values(op, *inputs, **attrs):
    arrays = [x if isinstance(x, np.ndarray) else np.array(x, np.float64) for x in inputs]
    results = [tensor.value for tensor in evaluate(SPECS[op], arrays, attrs).forward().tensors]
    return results[0] if len(results) == 1 else results


def gradient(op, x, gy):
    return evaluate(SPECS[op], [np.array(x, np.float64)], {}).backward([np.array(gy, np.float64)]).tensors[0].value


def test_deconvolution_moves_only_its_trailing_end():
    x, W, b = [[[1, 2]]], [[[1, 10, 100]]], [0.5]
    assert_array_equal(values("deconvolution_nd", x, W, b, stride=2), [[[1.5, 10.5, 102.5, 20.5, 200.5]]])
    assert_array_equal(values("deconvolution_nd", x, W, b, stride=2, outsize=4), [[[1.5, 10.5, 102.5, 20.5]]])
    assert_array_equal(values("deconvolution_nd", x, W, b, stride=2, outsize=6)[0, 0, -2:], [200.5, 0.5])
    assert_array_equal(values("deconvolution_nd", x, W, b, stride=2, pad=1, outsize=4), [[[10.5, 102.5, 20.5, 200.5]]])


def test_deconvolution_averages_overlaps_before_the_bias():
    y = values("deconvolution_nd", [[[1, 2]]], [[[1, 10, 100]]], [0.5], stride=2, outsize=6, average_overlaps=True)
    assert_array_equal(y, [[[1.5, 10.5, 51.5, 20.5, 200.5, 0.5]]])


def test_cover_all_keeps_the_last_window_that_ceil_mode_drops():
    x, geometry = [[[[1, 2, 3]]]], {"ksize": (1, 2), "stride": (1, 2), "pad": (0, 1)}
    assert_array_equal(values("max_pooling_2d", x, **geometry, cover_all=True), [[[[1, 3, -INF]]]])
    assert_array_equal(values("max_pooling_2d", x, **geometry, ceil_mode=True), [[[[1, 3]]]])


def test_average_pooling_counts_padding_but_not_overhang():
    x, geometry = [[[[3, 6, 9]]]], {"ksize": (1, 3), "stride": (1, 2), "pad_end": (0, 1), "ceil_mode": True}
    assert_array_equal(values("average_pooling_2d", x, **geometry), [[[[6, 4.5]]]])
    assert_array_equal(values("average_pooling_2d", x, **geometry, count_pad=False), [[[[6, 9]]]])


def test_local_response_normalization_with_even_n_reaches_both_ways():
    assert_allclose(
        values("local_response_normalization", [[1, 2, 3]], n=2, k=0, alpha=1, beta=1), [[1 / 5, 2 / 14, 3 / 13]]
    )


def test_slstm_sums_both_children():
    c, h = values("slstm", [[2]], [[4]], [[INF, 0, 0, 5]], [[-INF, -INF, INF, -5]])
    assert_allclose([c, h], [[[5.5]], [[np.tanh(5.5) / 2]]])


def test_paste_regions_clips_at_the_far_edges():
    y = values("paste_regions", np.zeros((2, 1, 2, 3)), np.ones((2, 1, 2, 3)), np.array([[1, 1, 5, 5], [0, 0, 2, 1]]))
    assert_array_equal(y[:, 0], [[[0, 0, 0], [0, 1, 1]], [[1, 0, 0], [1, 0, 0]]])


def test_boxes_are_decoded_and_laid_side_by_side():
    assert_array_equal(values("decode_centers", [[1, 2], [3, 4]], [10, 100], [1, 2]), [[11, 21], [302, 402]])
    y = values("corners_from_centers", [[10, 20]], [[30, 40]], [[2, 4]], [[6, 8]])
    assert_array_equal(y, [[7, 29, 13, 31, 16, 38, 24, 42]])


def test_mask_groups_sees_the_weights_as_a_matrix():
    assert_array_equal(
        values("mask_groups", np.ones((3, 2, 2)), grouping=2).reshape(3, 4), [[0, 1, 0, 1], [1, 0, 1, 0], [0, 1, 0, 1]]
    )


def test_weight_update_uses_every_coefficient():
    attrs = {"lr": 0.5, "momentum": 0.25, "decay": 2, "l1_ratio": 0.5, "ortho": 4}
    attrs |= {"total_gain": 3, "total_keep": 0.5, "step_gain": 2, "total_mix": 0.125}
    W, velocity, total = values("weight_update", [[2], [-4]], [[1], [3]], [[8], [4]], [[6], [2]], **attrs)
    step = np.array([[-0.5 * (1 + 2 * 1.25 + 2 * -4)], [-0.5 * (3 + 2 * -2.25 + 2 * 2)]])
    assert_array_equal(total, [[3], [1]] + 3 * step)
    assert_array_equal(velocity, [[2], [1]] + 2 * step + total / 8)
    assert_array_equal(W, velocity + np.array([[2], [-4]]))


@pytest.mark.parametrize("ids", [[-1], [3]])
def test_embedding_refuses_ids_out_of_range(ids):
    with pytest.raises(IndexError):
        values("embedding", np.ones((3, 2)), np.array(ids))


def test_large_offsets_cost_no_accuracy():
    x = np.array([[0.0, 1, 2, 5]])
    for op in ("softmax", "log_softmax", "layer_normalization", "var"):
        assert_allclose(values(op, x + 2.0**40), values(op, x), rtol=1e-15)
    assert_allclose(gradient("logsumexp", x + 2.0**40, 1), values("softmax", x), rtol=1e-15)


def test_saturated_tails_keep_their_relative_accuracy():
    tail = np.exp(-100)
    assert_allclose([values(op, -100) for op in ("sigmoid", "softplus", "silu")], [tail, tail, -100 * tail])
    assert_allclose(values("gelu", -10), -7.619853024160527e-23)
    slopes = [gradient("sigmoid", 100, 1), gradient("tanh", 50, 1), gradient("elu", -100, 1), gradient("silu", -100, 1)]
    assert_allclose(slopes, [tail, 4 * tail, tail, -99 * tail])
    assert [gradient(op, 1000, 1) for op in ("elu", "softplus", "silu", "gelu")] == [1, 1, 1, 1]


def test_infinite_masks_leave_the_rest_of_the_row_alone():
    assert_allclose(gradient("softmax", [0, -INF, 0], [1, 7, 3])[::2], [-0.5, 0.5])
    assert_allclose(gradient("log_softmax", [0, -INF, 0], [1, 0, 3])[::2], [-1, 1])
    assert values("logsumexp", [-INF, -INF]) == -INF


EMPTY = {
    "linear": ([(2, 0), (3, 0), (3,)], {}),
    "convolution_2d": ([(0, 2, 4, 4), (3, 2, 3, 3)], {}),
    "deconvolution_2d": ([(1, 0, 2, 2), (0, 3, 2, 2), (3,)], {}),
    "max_pooling_2d": ([(0, 2, 4, 4)], {"ksize": 2, "return_indices": True}),
    "average_pooling_2d": ([(2, 0, 4, 4)], {"ksize": 2}),
    "batch_normalization": ([(0, 3), (3,), (3,)], {}),
    "layer_normalization": ([(2, 0)], {}),
    "group_normalization": ([(0, 4, 3)], {"groups": 2}),
    "local_response_normalization": ([(2, 0, 3)], {}),
    "softmax": ([(2, 0)], {}),
    "sum": ([(2, 0)], {"axis": 1}),
    "logsumexp": ([(2, 0)], {"axis": 1}),
    "cumsum": ([(2, 0)], {}),
    "max": ([(0, 3)], {"axis": 1}),
    "lstm": ([(2, 3), (0, 12)], {}),
    "attention": ([(1, 2, 0, 4), (1, 2, 3, 4), (1, 2, 3, 4)], {"causal": True}),
    "rotary_embedding": ([(1, 2, 0, 4), (0, 2), (0, 2)], {}),
}


@pytest.mark.parametrize("op", EMPTY)
def test_empty_arrays_have_a_meaning_and_zero_gradients(op):
    shapes, attrs = EMPTY[op]
    inputs = [np.full(shape, 0.5) for shape in shapes]
    evaluation = evaluate(SPECS[op], inputs, attrs)
    with warnings.catch_warnings(action="ignore"):
        outputs = SPECS[op].forward_expected(*inputs, **attrs)
    outputs = outputs if isinstance(outputs, tuple) else (outputs,)
    assert evaluation.forward().judge(outputs).verdict == "pass"
    upstream, zeros = [np.zeros(y.shape) for y in outputs], [np.zeros(shape) for shape in shapes]
    assert evaluation.backward(upstream).judge(zeros).verdict == "pass"
    assert evaluation.double_backward(upstream, zeros).judge(zeros + upstream).verdict == "pass"
