"""A variant for CPUs gives the same values as the shared kernel, on sizes around its vectors, tiles and blocks.

`on_device` holds the variants to the host's results, so these tests are also what runs the shared kernels on PoCL.
"""

import itertools

import ml_dtypes
import numpy as np
import pytest

import refops
from conformance.inputs.layouts import LAYOUTS, lay_out
from refops.backends import opencl
from refops.backends.kernels.source import BLOCK_COLUMNS, BLOCK_ROWS
from refops.backends.opencl_runtime import provision
from refops.device import Device, backend_of
from refops.dtypes import FLOATS, float32, float64
from refops.window import deconvolution_window, sliding_window
from tests.refops.backends.kernels.on_device.comparing import assert_same_values

DEVICE = Device("opencl", 0)
BROAD = [*((dtype, None) for dtype in FLOATS if dtype != float32), *itertools.product((float32, float64), (4, 8, 16))]
WIDTHS = [1, 4, 15, 16, 17, 33, 70, 300]
GEOMETRIES = [
    {"stride": 1, "pad": 1},
    {"stride": 2, "pad": (1, 4)},
    {"stride": (2, 3), "pad": 2, "pad_end": (1, 3)},
    {"stride": (1, 40), "pad": 20},
]


@pytest.fixture(
    scope="module",
    params=[(float32, None), *(pytest.param(each, marks=pytest.mark.slow) for each in BROAD)],
    ids=lambda each: f"{each[0]}-{each[1] or 'native'}",
)
def dtype(request):
    """Also sets the lanes of the vectors: the device's own, or those of another CPU."""
    provision()
    dtype, lanes = request.param
    launcher = backend_of(DEVICE).launcher
    assert launcher.is_cpu, f"these tests need {DEVICE} to be a CPU"
    if lanes is None:
        yield dtype
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(launcher, "_lanes", lanes)
        refops.clear_kernel_cache()
        yield dtype
    refops.clear_kernel_cache()


@pytest.fixture(params=["finite", "special"])
def draw(request, dtype):
    """An array on the device. Special values lie at the ends of rows, where the masked lanes of another read them."""
    rng = np.random.default_rng(0)

    def draw(*shape, layout="contiguous"):
        values = rng.normal(size=shape)
        if request.param == "special" and values.size > 40:
            for special, end in zip((np.nan, np.inf, -np.inf), (0, -1, -1), strict=True):
                values[*rng.integers(shape[:-1]), end] = special
        return backend_of(DEVICE).upload_strided(lay_out(values.astype(dtype), layout))

    return draw


def compare(compute, *arguments, check=assert_same_values):
    __tracebackhide__ = True
    found = compute(*arguments)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backend_of(DEVICE).launcher, "is_cpu", False)
        expected = compute(*arguments)
    for one, other in zip(found, expected, strict=True):
        check(refops.to_numpy(one), refops.to_numpy(other))


def primitive(name, *arguments):
    return [getattr(backend_of(DEVICE).primitives, name)(*arguments)]


def with_gradients(op, draw, *arrays, **attributes):
    """Compare an op's results, and its gradients for one upstream gradient."""
    inputs = [refops.Variable(x) for x in arrays]

    def results(gy=None):
        y = op(*inputs, **attributes)
        outputs = y if isinstance(y, tuple) else (y,)
        return outputs if gy is None else (*outputs, *refops.grad(outputs[0], inputs, gy))

    compare(results, draw(*results()[0].shape))


@pytest.fixture
def ran(monkeypatch):
    """The names of the kernels that have been launched."""
    ran, call = [], opencl._Kernel.__call__
    monkeypatch.setattr(
        opencl._Kernel, "__call__", lambda k, *rest: ran.append(k._kernel.function_name) or call(k, *rest)
    )
    return ran


def test_a_cpu_runs_the_variants_and_another_device_the_shared_kernels(ran, draw):
    compare(primitive, "matmul", draw(2, 2), draw(2, 2))
    assert ran == ["cpu_matmul", "matmul"]


@pytest.mark.parametrize(
    ("op", "thin", "wider", "parameters", "attributes", "variants"),
    [
        (refops.batch_normalization, (4, 3), (4, 3, 2), [(3,), (3,)], {}, 4),
        (refops.batch_normalization, (4, 3, 1, 1), (4, 3, 2, 1), [(3,), (3,)], {}, 4),
        (refops.convolution_2d, (1, 2, 5, 1), (1, 2, 5, 2), [(2, 1, 3, 1)], {"groups": 2}, 3),
        (refops.convolution_2d, (1, 2, 5, 5), (1, 2, 5, 7), [(2, 1, 3, 3)], {"groups": 2, "stride": 2}, 3),
        (refops.max_pooling_2d, (1, 2, 4, 2), (1, 2, 4, 4), [], {"ksize": 2}, 2),
        (refops.average_pooling_2d, (1, 2, 4, 2), (1, 2, 4, 4), [], {"ksize": 2}, 2),
    ],
)
def test_thin_shapes_keep_the_shared_kernels(ran, draw, dtype, op, thin, wider, parameters, attributes, variants):
    if op is refops.batch_normalization and dtype == float64:
        variants = 0  # it has no fused kernel, of any shape
    for shape, expected in (thin, 0), (wider, variants):
        inputs = [refops.Variable(draw(*each)) for each in (shape, *parameters)]
        refops.grad(op(*inputs, **attributes), inputs)
        assert sum(name.startswith("cpu_") for name in ran) == expected


def test_products(draw):
    rows, columns = [1, 5, 6, 7, BLOCK_ROWS, BLOCK_ROWS + 1], [1, 9, 17, BLOCK_COLUMNS, 2 * BLOCK_COLUMNS + 1]
    for m, k, n in itertools.product(rows, [1, 16, 17, 128, 129, 290], columns):
        compare(primitive, "matmul", draw(m, k), draw(k, n))


def test_products_of_strided_stacks(draw):
    for left, right in itertools.product(LAYOUTS, repeat=2):
        compare(primitive, "matmul", draw(2, 1, 7, 131, layout=left), draw(2, 131, 35, layout=right))


def test_unfold_and_fold(draw):
    windows = [
        sliding_window((3, width), (2, 3), dilate=dilate, **geometry)
        for width, geometry, dilate in itertools.product(WIDTHS[1:], GEOMETRIES, (1, 2))
    ]
    windows += [
        sliding_window((600,), 20, stride=1, pad=0),
        sliding_window((4, 9, 35), (3, 2, 3), stride=(2, 1, 2), pad=1, dilate=(1, 2, 3)),
        deconvolution_window((3, 20), (2, 3), stride=3, pad=1, dilate=1, outsize=(4, 60)),
    ]
    for window in windows:
        compare(primitive, "unfold", draw(2, 3, *window.size), window, -np.inf)
        compare(primitive, "fold", draw(2, 3, *window.ksize, *window.out), window)


@pytest.mark.parametrize(
    ("op", "attributes"),
    [
        (refops.max_pooling_2d, {"return_indices": True}),
        (refops.max_pooling_2d, {"return_indices": True, "dilate": (2, 1), "cover_all": True}),
        (refops.average_pooling_2d, {"count_pad": True, "ceil_mode": True}),
        (refops.average_pooling_2d, {"count_pad": False}),
    ],
)
def test_pooling(draw, op, attributes):
    for width, geometry in itertools.product(WIDTHS, GEOMETRIES):
        with_gradients(op, draw, draw(2, 3, 5, width), ksize=3, **geometry, **attributes)


def test_depthwise_convolution(draw):
    for width, geometry, dilate in itertools.product(WIDTHS[1:], GEOMETRIES, (1, 2)):
        arrays = draw(2, 7, 5, width), draw(7, 1, 2, 3), draw(7)
        with_gradients(refops.convolution_2d, draw, *arrays, groups=7, dilate=dilate, **geometry)


def test_normalizations(draw):
    for shape in [(5, 11), *((3, 11, width) for width in WIDTHS), (3, 8, 3001)]:
        x, channels = draw(*shape), shape[1]
        with_gradients(refops.batch_normalization, draw, x, draw(channels), draw(channels), return_statistics=True)
        with_gradients(refops.local_response_normalization, draw, x, n=3, alpha=0.3)


def test_lstm(draw, dtype):
    """A runtime's `tanh` and `exp` may round a vector differently from a scalar."""

    def assert_close(found, expected):
        slack = 16 * float(ml_dtypes.finfo(dtype).eps)
        np.testing.assert_allclose(found.astype(float64), expected.astype(float64), rtol=slack, atol=slack)

    def results(inputs, upstream):
        outputs = refops.lstm(*inputs)
        return *outputs, *refops.grad(list(outputs), inputs, upstream)

    for units, inner, active in itertools.product(WIDTHS, (1, 3), (2, 5)):
        inputs = [refops.Variable(x) for x in (draw(5, units, inner), draw(active, 4 * units, inner))]
        gc, gh = draw(5, units, inner), draw(active, units, inner)
        for upstream in [gc, gh], [gc, None], [None, gh]:
            compare(results, inputs, upstream, check=assert_close)
