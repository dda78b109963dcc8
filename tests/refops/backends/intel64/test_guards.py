"""Each guard gives the right answer on an input where iDeep alone does not."""

import dataclasses
from pathlib import Path

import numpy as np
import pytest

import refops
from refops.backends.intel64.arrays import run
from refops.backends.intel64.kernels import NATIVES, elementwise, joining, normalization, pooling
from refops.protocol import WorkerDied
from tests.refops.backends.intel64.comparison import Example, assert_matches_numpy, blocked, normal, uploaded

IMAGE = (2, 16, 3, 5)
IN_PADDING = "a window lies wholly in padding"

# The module whose reorder is the guard, an example, and how its inputs and upstream gradients are laid out.
REORDERS = {
    "multiply": (elementwise, Example("multiply", [IMAGE] * 2), blocked, uploaded),
    "divide": (elementwise, Example("divide", [IMAGE] * 2), blocked, uploaded),
    "dropout": (elementwise, Example("dropout", [IMAGE], {"rng": 0}), uploaded, blocked),
    "lrn-x": (normalization, Example("local_response_normalization", [IMAGE], {"n": 3, "alpha": 1}), blocked, uploaded),
    "lrn-gy": (
        normalization,
        Example("local_response_normalization", [IMAGE], {"n": 3, "alpha": 1}),
        uploaded,
        blocked,
    ),
    "batch-norm-x": (normalization, Example("batch_normalization", [IMAGE, (16,), (16,)]), blocked, uploaded),
    "batch-norm-gy": (normalization, Example("batch_normalization", [IMAGE, (16,), (16,)]), uploaded, blocked),
    "split": (joining, Example("split_axis", [IMAGE], {"sections": [3], "axis": 1}), blocked, uploaded),
    "concat": (joining, Example("concat", [IMAGE, (2, 5, 3, 5), IMAGE], {"axis": 1}), blocked, uploaded),
    "pooling-left": (pooling, Example("max_pooling_2d", [(2, 16, 4, 7)], {"ksize": 3, "pad": 2}), blocked, uploaded),
    "pooling-right": (
        pooling,
        Example("max_pooling_2d", [(1, 16, 5, 11)], {"ksize": 5, "stride": 1, "pad": 1, "pad_end": 4}),
        blocked,
        uploaded,
    ),
}

REFUSALS = {
    "convolution-in-padding": (
        Example("convolution_2d", [(1, 8, 2, 2), (8, 8, 1, 1)], {"stride": 2, "pad": 1}),
        IN_PADDING,
    ),
    "deconvolution-in-padding": (
        Example("deconvolution_2d", [(1, 8, 3, 3), (8, 8, 1, 1)], {"stride": 2, "pad": 1}),
        IN_PADDING,
    ),
    "pooling-in-padding": (
        Example("max_pooling_2d", [(1, 1, 3, 3)], {"ksize": 2, "stride": 2, "pad": 1, "cover_all": True}),
        IN_PADDING,
    ),
    "1x1-across": (
        Example("convolution_2d", [(2, 16, 8, 12), (24, 16, 1, 1)], {"stride": (1, 2)}),
        "iDeep mishandles a 1x1 kernel that strides only across",
    ),
    "wide-padding": (
        Example("convolution_2d", [(1, 24, 6, 12), (8, 24, 5, 8)], {"pad": 3, "pad_end": (3, 7)}),
        "iDeep crashes on more than 6 columns of trailing padding",
    ),
    "empty-part": (
        Example("split_axis", [(6, 2)], {"sections": [2, 2]}),
        "iDeep loses the outputs of a split with an empty part",
    ),
    "even-n": (
        Example("local_response_normalization", [IMAGE], {"n": 4, "alpha": 1}),
        "iDeep uses another window for an even n",
    ),
    "sliding-sum": (
        Example("local_response_normalization", [np.float32([[1e5, *[1] * 15]])], {"alpha": 1}),
        "iDeep would slide its sum of squares, which never recovers from a large value or a NaN",
    ),
    "overhang": (
        Example("average_pooling_2d", [IMAGE], {"ksize": 2, "ceil_mode": True}),
        "iDeep would count the overhang of ceil_mode as padding",
    ),
    "empty": (Example("relu", [(0, 3)]), "iDeep takes no empty arrays"),
    "broadcast": (Example("add", [(2, 3), (1, 3)]), "iDeep does not broadcast"),
    "groups": (Example("convolution_2d", [IMAGE, (4, 8, 2, 2)], {"groups": 2}), "iDeep has no grouped convolution"),
    "one-axis": (Example("convolution_nd", [(1, 2, 5), (3, 2, 2)]), "iDeep convolves only over two spatial axes"),
    "average-overlaps": (
        Example("deconvolution_2d", [IMAGE, (16, 2, 2, 2)], {"average_overlaps": True}),
        "iDeep does not average overlaps",
    ),
    "dilated-pooling": (Example("max_pooling_2d", [IMAGE], {"ksize": 2, "dilate": 2}), "iDeep has no dilated pooling"),
    "indices": (
        Example("max_pooling_2d", [IMAGE], {"ksize": 2, "return_indices": True}),
        "iDeep returns no pooling indices",
    ),
}

# Stray writes do not show reliably, so those guards are never lifted. Some defects are in the AVX2 kernels alone.
LIFTED_REORDERS = [name for name in REORDERS if not name.startswith("pooling")]
LIFTED_REFUSALS = ["empty-part", "even-n", "overhang"]
CPU_FLAGS = Path("/proc/cpuinfo").read_text().split()
if "avx2" in CPU_FLAGS and "avx512f" not in CPU_FLAGS:
    LIFTED_REORDERS += ["pooling-left", "pooling-right"]
    LIFTED_REFUSALS += ["convolution-in-padding", "wide-padding", "sliding-sum"]
if "avx512f" in CPU_FLAGS:
    STRIDED = "iDeep's AVX-512 kernel mishandles strides where both channel counts are multiples of 16"
    REFUSALS["strided"] = Example("convolution_2d", [(2, 16, 10, 18), (32, 16, 2, 4)], {"stride": (3, 2)}), STRIDED
    SPREAD = {"stride": (3, 2), "outsize": (10, 18)}
    REFUSALS["strided-up"] = Example("deconvolution_2d", [(2, 32, 3, 8), (32, 16, 2, 4)], SPREAD), STRIDED
    LIFTED_REFUSALS += ["strided", "strided-up"]


@pytest.mark.parametrize("name", REORDERS)
def test_a_reorder_keeps_the_op_on_ideep_and_right(name):
    forward, _ = assert_matches_numpy(*REORDERS[name][1:])
    assert forward.fallback is None


@pytest.mark.parametrize("name", LIFTED_REORDERS)
def test_the_op_goes_wrong_without_its_reorder(name, monkeypatch, throwaway_worker):
    module, *arguments = REORDERS[name]
    monkeypatch.setattr(module, "plain", lambda x, shape=None: x)
    with pytest.raises((AssertionError, WorkerDied), match=r"Not equal|killed by SIG"):
        assert_matches_numpy(*arguments)


@pytest.mark.parametrize("name", REFUSALS)
def test_a_refused_op_is_right_and_says_why(name):
    example, reason = REFUSALS[name]
    assert [call.fallback for call in assert_matches_numpy(example)] == [reason] * 2


@pytest.mark.parametrize("name", LIFTED_REFUSALS)
def test_the_op_goes_wrong_without_its_refusal(name, monkeypatch, throwaway_worker):
    example, _ = REFUSALS[name]
    monkeypatch.setitem(NATIVES, example.op, dataclasses.replace(NATIVES[example.op], refuse=lambda *xs, **_: None))
    with pytest.raises((AssertionError, ValueError, WorkerDied), match=r"Not equal|is longer|killed by SIG"):
        assert_matches_numpy(example)


@pytest.mark.parametrize(("channels", "attributes"), [(8, {}), (20, {}), (16, {"n": 3}), (16, {"beta": 0.5})])
def test_lrn_stays_on_ideep_where_its_sum_does_not_slide(channels, attributes):
    x = np.float32([[1e5, *[1] * (channels - 1)]])
    forward, _ = assert_matches_numpy(Example("local_response_normalization", [x], {"alpha": 1, **attributes}))
    assert forward.fallback is None


@pytest.mark.parametrize("value", [-np.inf, np.nan])
def test_a_padded_window_without_a_winner_gets_its_gradient_from_the_host(value):
    x = refops.Variable(uploaded(np.full((1, 1, 2, 2), value, np.float32)))
    y = refops.max_pooling_2d(x, ksize=2, pad=1)
    with refops.trace() as calls:
        (gx,) = refops.grad(y, [x])
    assert "no winner" in calls[0].fallback
    np.testing.assert_array_equal(refops.to_numpy(gx), np.ones(x.shape))


@pytest.mark.parametrize("place", [uploaded, blocked])
@pytest.mark.parametrize("attributes", [{"axis": -1}, {"axis": (0, -1, -2)}, {"axis": (2, 3), "keepdims": True}])
def test_a_sum_takes_negative_axes_and_keepdims(attributes, place):
    forward, _ = assert_matches_numpy(Example("sum", [IMAGE], attributes), place)
    assert forward.kernels == ["ideep4py.mdarray.sum"]


def test_ideep_alone_ignores_keepdims_and_aborts_on_a_negative_axis(throwaway_worker):
    x = uploaded(normal((3, 4)))
    assert run("mdarray.sum", x, (1,), True).shape == (3,)
    with pytest.raises(WorkerDied, match="SIGABRT"):
        run("mdarray.sum", x, (-1,))


def test_dropout_masks_are_fresh_and_follow_the_seed():
    x = uploaded(np.ones((10, 100), np.float32))
    first, second, seeded, again = (refops.to_numpy(refops.dropout(x, rng=rng)) for rng in (None, None, 7, 7))
    assert not np.array_equal(first, second)
    np.testing.assert_array_equal(seeded, again)
    np.testing.assert_array_equal(seeded, refops.dropout(refops.to_numpy(x), rng=7))


def test_a_very_long_sum_goes_to_the_host_and_is_right():
    with refops.trace() as calls:
        total = refops.sum(uploaded(np.full(2**22, 0.1, np.float32)))
    assert "one term at a time" in calls[-1].fallback
    assert refops.to_device(total, "@numpy") == pytest.approx(0.1 * 2**22, rel=1e-5)
