"""The forms in which arguments may come."""

import numpy as np
import pytest

import refops
from conformance.specs import SPECS
from refops.dtypes import HALVES, INTEGERS
from tests.conformance.specs.torch_peers import PEERS, on
from tests.refops.impl.passes import outputs_and_gradients, tupled

SAMPLES = {op: peer.samples for op, peer in PEERS.items() if op != "copy"} | {
    "mask_groups": [on((2, 300), grouping=2)],
    "paste_regions": [on((1, 1, 3, 4), (1, 1, 3, 4), np.array([[1, 2, 127, 127]]))],
    "weight_update": [on((2, 3), (2, 3), (2, 3), (2, 3), lr=1, decay=0.5, l1_ratio=2)],
    "var": [on((300,), ddof=1)],
    "group_normalization": [on((1, 2, 300), (2,), (2,), groups=2)],
    "box_regression_loss": [on((3, 4), (3, 4), np.array([1, 0, 2]), sigma=20)],
    "softmax_cross_entropy": [on((2, 3), np.array([2, 1])), on((2, 3), np.array([2, 1]), ignore_label=2)],
}
X = np.arange(24.0).reshape(2, 3, 4)


def narrowest(value):
    if isinstance(value, tuple):
        return np.array(value, np.int8 if type(value[0]) is int else None)
    return np.min_scalar_type(value).type(value) if type(value) is int else np.array(value)[()]


FORMS = {"scalars": narrowest, "arrays": np.array, "lists": lambda v: list(v) if isinstance(v, tuple) else v}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("op", [op for op in SAMPLES if op != "get_item" and any(s.attrs for s in SAMPLES[op])])
def test_attributes_may_be_numpy_scalars_arrays_or_lists(op, form):
    for sample in SAMPLES[op]:
        attrs = {name: FORMS[form](value) for name, value in sample.attrs.items()}
        wanted = outputs_and_gradients(getattr(refops, op), sample.inputs, sample.attrs)
        np.testing.assert_equal(outputs_and_gradients(getattr(refops, op), sample.inputs, attrs), wanted)


@pytest.mark.parametrize("form", [list, np.array])
def test_changing_an_attribute_after_the_call_does_not_reach_backward(form):
    axis, x = form([0]), refops.Variable(np.ones((2, 2)))
    y = refops.sum(x, axis=axis)
    axis[0] = 1
    assert refops.grad(y, [x], np.array([1.0, 2.0]))[0].array.tolist() == [[1, 2], [1, 2]]


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_a_numpy_scalar_keeps_its_dtype_unless_it_meets_an_array(dtype):
    assert refops.multiply(dtype(3), 2).dtype == dtype
    assert refops.where(np.array([True]), dtype(1), 0).dtype == dtype
    assert refops.multiply(dtype(3), np.ones(2, np.float32)).dtype == np.float32


@pytest.mark.parametrize("dtype", INTEGERS, ids=str)
@pytest.mark.parametrize("op", ["embedding", "softmax_cross_entropy", "paste_regions", "box_regression_loss"])
def test_indices_may_have_any_integer_dtype(op, dtype):
    for sample in SAMPLES[op]:
        *data, indices = sample.inputs
        wanted = outputs_and_gradients(getattr(refops, op), sample.inputs, sample.attrs)
        found = outputs_and_gradients(getattr(refops, op), [*data, indices.astype(dtype)], sample.attrs)
        np.testing.assert_equal(found, wanted)


@pytest.mark.parametrize("dtype", [np.int64, np.uint64])
def test_a_box_of_the_greatest_size_reaches_the_far_edges(dtype):
    base, most = np.zeros((1, 1, 2, 2)), np.iinfo(dtype).max
    y = refops.paste_regions(base, base + 1, np.array([[1, 0, most, most]], dtype))
    assert y[0, 0].tolist() == [[0, 0], [1, 1]]


@pytest.mark.parametrize(
    "index",
    [
        -1,
        (),
        [],
        True,
        np.array(1),
        np.array([1, 1, 0], np.uint8),
        np.array([True, False]),
        X > 7,
        np.s_[..., None, ::-2],
        np.s_[np.int8(-1), 5:9],
        np.s_[[0, 1, 1], :, [3, -1, -1]],
        np.s_[1, :, [True, False, True, False]],
    ],
    ids=lambda index: repr(index)[:30],
)
def test_get_item_follows_numpy(index, device):
    counts = np.zeros_like(X)
    np.add.at(counts, index, 1)
    (y,), (gx,) = outputs_and_gradients(refops.get_item, [X], {"index": index}, device)
    np.testing.assert_array_equal(y, X[index], strict=True)
    np.testing.assert_array_equal(gx, counts)


@pytest.mark.parametrize("op", [op for op in SAMPLES if "axis" in SPECS[op].attributes and op != "concat"])
@pytest.mark.parametrize("axis", range(3))
def test_a_negative_axis_counts_from_the_end(op, axis):
    attrs = {"sections": [1]} if op == "split_axis" else {}
    front, back = (outputs_and_gradients(getattr(refops, op), [X], {**attrs, "axis": a}) for a in (axis, axis - 3))
    np.testing.assert_equal(front, back)


@pytest.mark.parametrize("half", HALVES, ids=str)
@pytest.mark.parametrize("op", [op for op in SAMPLES if any(operand.parameter for operand in SPECS[op].operands)])
def test_half_data_with_float32_parameters_round_once(op, half):
    sample = SAMPLES[op][0]
    operands = zip(sample.inputs, SPECS[op].operands, strict=True)
    mixed = [x.astype(operand.dtype_in(f"{half}/float32")) for x, operand in operands]
    widened = [x.astype(np.float32) if x.dtype == half else x for x in mixed]
    with refops.using(native="never"):
        ys, gradients = outputs_and_gradients(getattr(refops, op), mixed, sample.attrs)
        wide, wanted = outputs_and_gradients(getattr(refops, op), widened, sample.attrs)
    stored_like = [mixed[0], *mixed[2:]] if op == "adamw" else [mixed[0]] * len(ys)
    floats = [x for x in mixed if x.dtype not in INTEGERS]
    for x, ours, theirs in zip([*stored_like, *floats], [*ys, *gradients], [*wide, *wanted], strict=True):
        np.testing.assert_array_equal(ours, None if theirs is None else theirs.astype(x.dtype), strict=True)


def assert_shaped_like_the_spec(op, inputs, attrs, device):
    outputs, gradients = outputs_and_gradients(getattr(refops, op), inputs, attrs, device)
    for y, wanted in zip(outputs, tupled(SPECS[op].forward_expected(*inputs, **attrs)), strict=True):
        np.testing.assert_allclose(y, np.asarray(wanted), rtol=1e-14, strict=True)
    if SPECS[op].differentiable:
        assert gradients[0].shape == inputs[0].shape
        assert all(np.isfinite(g).all() for g in gradients if g is not None)


ALONG_AN_AXIS = ["sum", "max", "logsumexp", "argmax", "cumsum", "softmax", "log_softmax"]


@pytest.mark.parametrize("op", ALONG_AN_AXIS)
def test_a_0d_array_has_a_last_axis_as_in_numpy(op, device):
    assert_shaped_like_the_spec(op, [np.array(1.5)], {"axis": -1}, device)


@pytest.mark.parametrize("op", [*ALONG_AN_AXIS, "mean", "var", "layer_normalization", "rms_normalization"])
def test_there_may_be_no_rows(op, device):
    assert_shaped_like_the_spec(op, [np.zeros((0, 3))], {"axis": -1}, device)


@pytest.mark.parametrize(
    ("op", "shapes", "attrs"),
    [
        ("transpose", [()], {}),
        ("var", [()], {}),
        ("get_item", [()], {"index": None}),
        ("sum", [(0, 3)], {"axis": 0}),
        ("softmax", [(3, 0)], {}),
        ("matmul", [(2, 0), (0, 3)], {}),
        ("linear", [(2, 0), (3, 0), (3,)], {}),
        ("convolution_2d", [(0, 2, 4, 4), (3, 2, 3, 3), (3,)], {}),
        ("deconvolution_2d", [(0, 2, 4, 4), (2, 3, 3, 3), (3,)], {}),
        ("max_pooling_2d", [(0, 2, 4, 4)], {"ksize": 2, "return_indices": True}),
        ("average_pooling_2d", [(2, 0, 4, 4)], {"ksize": 2}),
        ("local_response_normalization", [(2, 0, 3)], {}),
        ("lstm", [(2, 3), (0, 12)], {}),
        ("attention", [(1, 2, 0, 4), (1, 1, 3, 4), (1, 1, 3, 2)], {"causal": True}),
    ],
)
def test_empty_and_0d_inputs(op, shapes, attrs, device):
    assert_shaped_like_the_spec(op, [np.ones(shape) for shape in shapes], attrs, device)
