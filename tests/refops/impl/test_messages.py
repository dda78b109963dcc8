"""An invalid call names the op, what was expected and what came."""

import re

import numpy as np
import pytest

import refops

IMAGE, ROWS, HEADS = (1, 3, 4, 4), (2, 3), (1, 2, 3, 4)
LABELS = np.array([0, 3])

VALUE_ERRORS = [
    ("add", [], {}, "needs at least one input"),
    ("add", [ROWS, (2,)], {}, "shapes (2, 3) and (2,) do not broadcast"),
    ("matmul", [ROWS, ROWS], {}, "a has 3 columns (shape (2, 3)), but b has 2 rows"),
    ("linear", [ROWS, (4, 5)], {}, "W expects 5 features (shape (4, 5)), but x has 3"),
    ("linear", [ROWS, (4, 3), (3,)], {}, "b must have shape (4,) (one for each row of W), but has (3,)"),
    ("convolution_2d", [IMAGE, (2, 5, 3, 3)], {}, "W expects 5 input channels (shape (2, 5, 3, 3), groups=1), but x"),
    ("convolution_2d", [IMAGE, (2, 3, 5, 5)], {}, "no (5, 5) window with dilate (1, 1) fits an input of (4, 4)"),
    ("convolution_2d", [IMAGE, (2, 3, 3, 3)], {"pad": (1, 1, 1)}, "pad must be one integer or 2 of them"),
    ("convolution_nd", [ROWS, ROWS], {}, "x must have 3 to 5 axes, but has shape (2, 3)"),
    ("deconvolution_2d", [IMAGE, (3, 2, 3, 3)], {"outsize": 7}, "outsize (7, 7) must differ from (6, 6) by less"),
    ("max_pooling_2d", [IMAGE], {"ksize": 2, "stride": 0}, "stride must be at least 1, not 0"),
    ("average_pooling_2d", [ROWS], {"ksize": 2}, "x must have 4 axes, but has shape (2, 3)"),
    ("batch_normalization", [ROWS, (3,), (3,)], {"eps": -1}, "eps must be at least 0, not -1"),
    ("fixed_batch_normalization", [ROWS, (3,), (3,), (3,), (2,)], {}, "var must have shape (3,)"),
    ("layer_normalization", [ROWS, (3,)], {"axis": 0}, "gamma must have shape (2, 3) (that of x from axis 0 on)"),
    ("group_normalization", [IMAGE], {"groups": 2}, "groups=2 does not divide the 3 channels of x"),
    ("dropout", [ROWS], {"ratio": 1}, "ratio must be at least 0 and below 1, not 1"),
    ("dropout", [ROWS], {"rng": -1}, "rng must be a seed of at least 0 or a NumPy Generator, not -1"),
    ("lstm", [ROWS, (2, 8)], {}, "x must have shape (2, 12) (four gates for each unit of c_prev), but has (2, 8)"),
    ("lstm", [ROWS, (3, 12)], {}, "x may have at most the 2 rows of c_prev, but has 3"),
    ("sum", [ROWS], {"axis": 2}, "axis 2 is out of range for shape (2, 3)"),
    ("sum", [()], {"axis": 1}, "axis 1 is out of range for shape ()"),
    ("mean", [ROWS], {"axis": (1, -1)}, "axes (1, -1) name one axis twice"),
    ("max", [(0, 3)], {"axis": 0}, "axis 0 of shape (0, 3) is empty"),
    ("reshape", [ROWS], {"shape": (4, -1)}, "the 6 elements of shape (2, 3) do not fill shape (4, -1)"),
    ("concat", [ROWS, (2, 4)], {}, "shapes may differ only on axis 0, but xs[0] is (2, 3) and xs[1] is (2, 4)"),
    ("split_axis", [ROWS], {"sections": 3}, "axis 0 of shape (2, 3) does not divide into 3 equal parts"),
    ("softmax_cross_entropy", [ROWS, LABELS], {"reduction": "all"}, "reduction must be 'mean', 'sum' or 'none'"),
    ("rotary_embedding", [HEADS, (3, 4), (3, 4)], {}, "cos must have shape (3, 2)"),
    ("attention", [HEADS, (1, 3, 3, 4), (1, 3, 3, 4)], {}, "the 3 heads of k and v must divide the 2 heads of q"),
    ("attention", [HEADS, HEADS, HEADS, (2, 1, 3, 3)], {}, "mask must broadcast to the scores' shape (1, 2, 3, 3)"),
    ("box_regression_loss", [(2, 4), (2, 4), LABELS], {"sigma": 0}, "sigma must be above 0, not 0"),
    ("mask_groups", [ROWS], {"grouping": 2}, "grouping=2 does not divide the 3 elements in a row of W"),
]
TYPE_ERRORS = [
    ("relu", [[1.0]], {}, "x must be an array or a Variable, not list"),
    ("relu", [LABELS], {}, "x must be one of float16, bfloat16, float32, float64, but is int64"),
    ("add", [ROWS, np.ones(3, np.float32)], {}, "xs[0] is float64, but xs[1] is float32; convert one with refops.cast"),
    ("linear", [np.ones(3, np.float32), np.ones(ROWS, np.float16)], {}, "x is float32, but W is float16"),
    ("where", [ROWS, ROWS, ROWS], {}, "condition must be boolean, but is float64"),
    ("embedding", [ROWS, LABELS > 0], {}, "ids must hold integers, but is bool"),
    ("gelu", [ROWS], {"approximate": "none"}, "approximate must be True or False, not 'none'"),
    ("elu", [ROWS], {"alpha": "1"}, "alpha must be a number, not '1'"),
    ("softmax", [ROWS], {"axis": None}, "axis must be an integer, not None"),
    ("softmax", [ROWS], {"dim": 1}, "got an unexpected keyword argument 'dim'"),
    ("cast", [ROWS], {"to": "complex64"}, "unsupported dtype complex64"),
    ("dropout", [[1.0]], {}, "x must be an array or a Variable, not list"),
]
INDEX_ERRORS = [
    ("embedding", [ROWS, LABELS], {}, "ids holds 3, but there are 2 rows in W"),
    ("embedding", [ROWS, np.array([-1])], {}, "ids holds -1, but there are 2 rows in W"),
    ("softmax_cross_entropy", [ROWS, LABELS], {}, "labels holds 3, but there are 3 classes"),
    ("softmax_cross_entropy", [ROWS, np.array([0, 255], np.uint8)], {}, "labels holds 255, but there are 3 classes"),
    ("get_item", [ROWS], {"index": 2}, "index 2 is out of bounds"),
]
ERRORS = {ValueError: VALUE_ERRORS, TypeError: TYPE_ERRORS, IndexError: INDEX_ERRORS}


@pytest.mark.parametrize(
    ("kind", "op", "inputs", "attrs", "message"),
    [pytest.param(kind, *call, id=call[0]) for kind, calls in ERRORS.items() for call in calls],
)
def test_an_invalid_call_is_explained(kind, op, inputs, attrs, message):
    with pytest.raises(kind, match=f"^{op}: {re.escape(message)}"):
        getattr(refops, op)(*(np.ones(x) if isinstance(x, tuple) else x for x in inputs), **attrs)
