import numpy as np
import pytest

import refops
from refops.backends.intel64.arrays import run
from refops.backends.intel64.kernels import NATIVES
from tests.refops.backends.intel64.comparison import Example, assert_matches_numpy, blocked, normal, uploaded

IMAGE = (2, 16, 7, 6)
CHANNELS = (16,)
VARIANCE = np.linspace(0.5, 2, 16, dtype=np.float32)
CONVOLUTION = ["convolution2D.Forward"], ["convolution2D.BackwardData", "convolution2D.BackwardWeightsBias"]
DECONVOLUTION = (
    ["convolution2D.BackwardData", "multi_add"],
    ["convolution2D.Forward", "convolution2D.BackwardWeights", "mdarray.sum"],
)
POOLING = ["pooling2D.Forward"], ["pooling2D.Backward"]

# An example, and the kernels that must run forward and backward: None where iDeep has no backward.
KERNELS = [
    (
        Example("linear", [IMAGE, (5, 6), (5,)]),
        ["linear.Forward"],
        ["linear.BackwardData", "linear.BackwardWeightsBias"],
    ),
    (Example("linear", [(6,), (5, 6)]), ["linear.Forward"], ["linear.BackwardData", "linear.BackwardWeights"]),
    (Example("convolution_2d", [IMAGE, (24, 16, 3, 2), (24,)], {"stride": 2, "cover_all": True}), *CONVOLUTION),
    (Example("convolution_nd", [IMAGE, (5, 16, 2, 3), (5,)], {"pad": (1, 0), "dilate": (2, 1)}), *CONVOLUTION),
    (Example("deconvolution_2d", [IMAGE, (16, 24, 3, 3), (24,)], {"stride": 2, "outsize": (14, 14)}), *DECONVOLUTION),
    (Example("deconvolution_nd", [IMAGE, (16, 3, 2, 3), (3,)], {"pad": 1, "dilate": 2}), *DECONVOLUTION),
    (Example("max_pooling_2d", [IMAGE], {"ksize": 3, "stride": 2, "pad": 1}), *POOLING),
    (Example("max_pooling_2d", [(1, 16, 20, 20)], {"ksize": 17, "stride": 3}), *POOLING),
    (Example("average_pooling_2d", [IMAGE], {"ksize": 3, "stride": 2, "pad": 1}), *POOLING),
    (Example("average_pooling_2d", [IMAGE], {"ksize": 2, "ceil_mode": True, "count_pad": False}), *POOLING),
    (Example("relu", [IMAGE]), ["relu.Forward"], ["relu.Backward"]),
    (Example("leaky_relu", [IMAGE], {"slope": np.float32(-0.5)}), ["relu.Forward"], ["relu.Backward"]),
    (Example("tanh", [IMAGE]), ["_ideep4py.tanh.Forward"], ["_ideep4py.tanh.Backward"]),
    (Example("dropout", [IMAGE], {"ratio": 0.3, "rng": 1}), ["dropout.Backward"], ["dropout.Backward"]),
    (Example("add", [IMAGE] * 3), ["multi_add"], ["multi_add"]),
    (Example("multiply", [IMAGE] * 2), ["mdarray.__mul__"], ["mdarray.__mul__"]),
    (Example("divide", [IMAGE] * 2), ["mdarray.__truediv__"], None),
    (Example("sum", [IMAGE], {"axis": (0, 2)}), ["mdarray.sum"], None),
    (Example("concat", [IMAGE, (2, 32, 7, 6)], {"axis": -3}), ["concat.Forward"], ["concat.Backward"]),
    (Example("split_axis", [IMAGE], {"sections": [2, -1], "axis": 2}), ["concat.Backward"], ["concat.Forward"]),
    (
        Example("batch_normalization", [IMAGE, CHANNELS, CHANNELS], {"return_statistics": True}),
        ["batchNormalization.Forward"],
        ["batchNormalization.Backward"],
    ),
    (Example("fixed_batch_normalization", [IMAGE, *[CHANNELS] * 3, VARIANCE]), ["batchNormalization.Forward"], None),
    (
        Example("local_response_normalization", [IMAGE], {"alpha": 0.3, "beta": 0.5}),
        ["localResponseNormalization.Forward"],
        ["localResponseNormalization.Backward"],
    ),
]


def test_every_native_kernel_has_an_example():
    assert {example.op for example, *_ in KERNELS} == set(NATIVES)


@pytest.mark.parametrize("place_gradient", [uploaded, blocked])
@pytest.mark.parametrize("place_input", [uploaded, blocked])
@pytest.mark.parametrize(("example", "forward", "backward"), KERNELS, ids=[example.op for example, *_ in KERNELS])
def test_an_op_matches_numpy_and_names_its_kernels(example, forward, backward, place_input, place_gradient):
    calls = assert_matches_numpy(example, place_input, place_gradient)
    for call, kernels in zip(calls, (forward, backward), strict=True):
        if kernels is None:
            assert call.fallback == f"@intel64 has no backward kernel for {example.op}"
            assert "ideep4py" not in call.kernel
        else:
            assert (call.fallback, call.kernels) == (None, [f"ideep4py.{name}" for name in kernels])


def any_shape_examples(shape):
    yield from (Example(op, [shape]) for op in ("relu", "tanh", "add", "sum"))
    yield from (Example(op, [shape] * 2) for op in ("add", "multiply"))
    yield Example("dropout", [shape], {"rng": 0})
    for axis in range(len(shape)):
        yield from (Example("concat", [shape] * count, {"axis": axis}) for count in (1, 3))
        yield from (Example("split_axis", [shape], {"sections": n, "axis": axis}) for n in (1, shape[axis]))
    if len(shape) >= 2:
        yield Example("batch_normalization", [shape, shape[1:2], shape[1:2]])
        yield Example("local_response_normalization", [shape], {"n": 3, "alpha": 0.5})


@pytest.mark.parametrize("shape", [(), (5,), (6, 3), (2, 3, 4), (2, 3, 1, 2, 3)], ids=str)
def test_any_number_of_axes_reaches_a_kernel(shape):
    for example in any_shape_examples(shape):
        forward, _ = assert_matches_numpy(example)
        assert forward.fallback is None


def random_window_example(rng):
    def pair(least, most):
        return tuple(rng.integers(least, most, 2, endpoint=True))

    channels, filters = map(int, rng.choice([3, 8, 16], 2))
    x, ksize = (2, channels, *pair(5, 12)), pair(1, 3)
    geometry = {"stride": pair(1, 3), "pad": tuple(rng.integers(ksize))}
    ragged = {**geometry, "pad_end": tuple(rng.integers(ksize))}
    return [
        Example("convolution_2d", [x, (filters, channels, *ksize), (filters,)], {**ragged, "dilate": pair(1, 2)}),
        Example("deconvolution_2d", [x, (channels, filters, *ksize)], geometry),
        Example("max_pooling_2d", [x], {**ragged, "ksize": ksize, "ceil_mode": bool(rng.integers(2))}),
        Example("average_pooling_2d", [x], {**ragged, "ksize": ksize, "count_pad": bool(rng.integers(2))}),
    ][rng.integers(4)]


def test_random_windows_and_layouts_match_numpy():
    rng = np.random.default_rng(0)
    calls = [assert_matches_numpy(random_window_example(rng), *rng.choice([uploaded, blocked], 2)) for _ in range(300)]
    assert sum(forward.fallback is None for forward, _ in calls) > 250


def is_blocked(x):
    """iDeep's product labels its result as plain, whatever the layout of its first operand."""
    product = run("mdarray.__mul__", x, uploaded(np.ones(x.shape, np.float32)))
    return not np.array_equal(refops.to_numpy(product), refops.to_numpy(x))


def test_a_blocked_layout_flows_from_op_to_op_and_survives_being_read():
    x, ones = normal(IMAGE), uploaded(np.ones(16, np.float32))
    assert not is_blocked(uploaded(x))
    y = blocked(x)
    np.testing.assert_array_equal(refops.to_numpy(y), x)
    y = refops.max_pooling_2d(refops.relu(refops.batch_normalization(y, ones, ones)), ksize=3, stride=2, pad=1)
    assert is_blocked(refops.concat(y, refops.add(y, y), axis=1))


def test_a_split_treats_an_unused_part_as_having_no_gradient():
    x = refops.Variable(uploaded(normal((2, 6))))
    with refops.using(native="always"):
        (gx,) = refops.grad(refops.split_axis(x, sections=3, axis=1)[1], [x])
    np.testing.assert_array_equal(refops.to_numpy(gx), [[0, 0, 1, 1, 0, 0]] * 2)


@pytest.mark.parametrize("wanted", range(3))
@pytest.mark.parametrize("op", ["convolution_2d", "deconvolution_2d"])
def test_one_gradient_can_be_had_alone(op, wanted):
    def gradient(device):
        xs = [refops.Variable(refops.copy(normal(shape), device)) for shape in (IMAGE, (16, 16, 2, 2), CHANNELS)]
        return refops.to_numpy(refops.grad(getattr(refops, op)(*xs), [xs[wanted]])[0])

    np.testing.assert_allclose(gradient("@intel64"), gradient("@numpy"), atol=1e-4)


def test_float64_falls_back_with_a_reason_and_comes_back():
    calls = assert_matches_numpy(Example("relu", [normal(IMAGE).astype(np.float64)]))
    assert [call.fallback for call in calls] == ["iDeep has no float64 kernels"] * 2
    assert not any("ideep4py" in call.kernel for call in calls)
    assert str(refops.get_device(refops.relu(uploaded(np.ones(3))))) == "@intel64"


def test_always_forbids_a_fallback():
    with refops.using(native="always"), pytest.raises(refops.FallbackError, match="no float64 kernels"):
        refops.relu(uploaded(np.ones(3)))


def test_work_that_ideep_hands_to_numpy_is_an_error():
    with pytest.raises(RuntimeError, match="handed its work to NumPy"):
        run("mdarray.sum", uploaded(normal(IMAGE)), (0,))


@pytest.mark.parametrize(
    ("op", "values", "attributes", "wrong"),
    [
        ("relu", [-np.inf], {}, np.nan),
        ("tanh", [np.nan], {}, 1),
        ("max_pooling_2d", [1, np.nan], {"ksize": (1, 2)}, 1),
        ("max_pooling_2d", [-np.inf, -np.inf], {"ksize": (1, 2)}, np.finfo(np.float32).min),
    ],
)
def test_a_defect_without_a_guard_stays_visible(op, values, attributes, wrong):
    y = getattr(refops, op)(uploaded(np.array([[[values]]], np.float32)), **attributes)
    np.testing.assert_allclose(refops.to_numpy(y), wrong, rtol=1e-6)


def test_batch_statistics_do_not_hinder_a_second_derivative():
    def second_derivative(device):
        x, gamma, gy = (refops.copy(normal(shape, seed), device) for seed, shape in enumerate([(5, 3), (3,), (5, 3)]))
        x = refops.Variable(x)
        y, _, _ = refops.batch_normalization(x, gamma, gamma, return_statistics=True)
        (gx,) = refops.grad(y, [x], gy, create_graph=True)
        return refops.to_numpy(refops.grad(gx, [x], gy)[0])

    np.testing.assert_allclose(second_derivative("@intel64"), second_derivative("@numpy"), atol=1e-5)
