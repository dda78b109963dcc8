import itertools
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest

from conformance.inputs.layouts import LAYOUTS, lay_out
from refops.device import array_device
from refops.dtypes import FLOATS, HALVES, INTEGERS, SMALL_FLOATS, SUPPORTED
from tests.refops.backends.kernels.on_device.comparing import SHAPES, assert_same_bits, assert_same_values, random_bits

CONVERTED = [dtype for dtype in SUPPORTED if dtype not in SMALL_FLOATS]

every_dtype = pytest.mark.parametrize("dtype", SUPPORTED, ids=str)


@every_dtype
def test_transfers_keep_every_bit(backend, device, rng, dtype):
    for shape, layout in itertools.product(SHAPES, LAYOUTS):
        x = lay_out(random_bits(rng, shape, dtype), layout)
        strided = backend.upload_strided(x)
        for array in backend.upload(x), strided, backend.duplicate(strided):
            assert array_device(array) == device
            assert_same_bits(backend.download(array), x)


def test_upload_strided_keeps_the_strides(backend, laid_out):
    x = laid_out(np.zeros((2, 3, 4), np.float32))
    assert backend.launcher.layout(backend.upload_strided(x)).strides == tuple(step // 4 for step in x.strides)


def test_copies_share_no_memory(backend):
    host = np.arange(4.0)
    array = backend.upload(host)
    twin = backend.duplicate(array)
    host[...] = backend.download(array)[...] = -1
    assert backend.download(array).tolist() == [0, 1, 2, 3]
    backend.overwrite(array, backend.upload(host))
    assert backend.download(twin).tolist() == [0, 1, 2, 3]


@every_dtype
def test_overwrite_leaves_the_gaps_alone(backend, rng, dtype, laid_out):
    whole, part = random_bits(rng, (4, 9), dtype), laid_out(random_bits(rng, (2, 3), dtype))
    slices = slice(3, 0, -2), slice(1, None, 3)
    array = backend.upload(whole)
    with backend.activate():
        target = backend.primitives.slice(array, slices)
    backend.overwrite(target, backend.upload_strided(part))
    whole[slices] = part
    assert_same_bits(backend.download(array), whole)


@pytest.mark.parametrize(("target", "source"), [(slice(None), slice(None, None, -1)), (slice(1, None), slice(-1))])
def test_overwrite_reads_before_it_writes(backend, target, source):
    host = np.arange(100_000)
    array = backend.upload(host)
    with backend.activate():
        views = [backend.primitives.slice(array, (part,)) for part in (target, source)]
    backend.overwrite(*views)
    host[target] = host[source]
    assert_same_bits(backend.download(array), host)


def test_overwriting_a_broadcast_array_keeps_the_last_row(backend):
    array, rows = backend.upload_strided(np.broadcast_to(np.zeros(3), (5000, 3))), np.arange(15000.0).reshape(-1, 3)
    backend.overwrite(array, backend.upload(rows))
    assert_same_bits(backend.download(array)[0], rows[-1])


@every_dtype
def test_where_gather_and_zeros_keep_every_bit(both, rng, dtype, laid_out):
    x, other = laid_out(random_bits(rng, (2, 3, 7), dtype)), laid_out(random_bits(rng, (3, 1), dtype))
    assert_same_bits(*both("elementwise", "where", laid_out(rng.random((4, 1, 1, 7)) < 0.5), x, other))
    for picks in 0, 1, 300:
        assert_same_bits(*both("gather", x, laid_out(rng.integers(0, 7, (2, 3, picks)))))
    for shape in SHAPES:
        assert_same_bits(*both("zeros", shape, dtype))


def test_views_are_numpys(both, rng, laid_out):
    x = laid_out(random_bits(rng, (4, 1, 6), np.dtype(np.float16)))
    for shape in (24,), (2, 2, 3, 2), (1, 4, 6, 1), (6, 4):
        assert_same_bits(*both("reshape", x, shape))
    for axes in itertools.permutations(range(3)):
        assert_same_bits(*both("transpose", x, axes))
    for shape in (2, 4, 3, 6), (0, 4, 0, 6):
        assert_same_bits(*both("broadcast_to", x, shape))
    parts = slice(None), slice(None, None, -2), slice(1, 99, 3), slice(3, 1), slice(-99, None, -1), slice(0, 1, 2**70)
    for first, last in itertools.product(parts, repeat=2):
        assert_same_bits(*both("slice", x, (first, slice(None), last)))
    assert_same_bits(*both("reshape", x[:0], (3, 0)))
    assert_same_bits(*both("reshape", x[:1, :, :1], ()))
    assert_same_bits(*both("slice", x[0, 0, 0, ...], ()))


def test_reshape_is_a_view_where_it_can_be(backend):
    array = backend.upload_strided(np.zeros((4, 12))[::-1, ::2])
    with backend.activate():
        view = backend.primitives.reshape(array, (2, 2, 6))
    backend.overwrite(view, backend.upload(np.ones((2, 2, 6))))
    assert backend.download(array).all()


@pytest.mark.parametrize("source", CONVERTED, ids=str)
def test_casts_of_small_numbers_are_numpys(both, source, laid_out):
    x = np.array([[0, 1, 2.75], [100.5, 0.25, 127]]) * (1 if source.kind in "ub" else [[1], [-1]])
    x = laid_out(x.astype(source))
    for target in CONVERTED:
        assert_same_values(*both("cast", np.abs(x) if target.kind == "u" and source in FLOATS else x, target))


def test_integer_casts_wrap(both, rng):
    for source, target in itertools.product(INTEGERS, (*INTEGERS, np.dtype(np.bool_))):
        assert_same_bits(*both("cast", random_bits(rng, (50,), source), target))


def test_floats_truncate_up_to_the_limits_of_an_integer(both):
    assert_same_bits(*both("cast", np.array([-(2.0**63), 2.0**63 - 1024, -0.9]), np.dtype(np.int64)))
    assert_same_bits(*both("cast", np.array([2.0**64 - 2048, 2.0**63]), np.dtype(np.uint64)))
    assert_same_bits(*both("cast", np.array([np.nan, 1e-45, -0.0, np.inf], np.float32), np.dtype(np.bool_)))


@pytest.mark.parametrize("half", HALVES, ids=str)
def test_every_half_converts_exactly(both, half):
    x = np.arange(2**16, dtype=np.uint16).view(half)
    for target in FLOATS:
        assert_same_values(*both("cast", x, target))


def test_float32_converts_exactly_with_its_subnormals(both, rng):
    x = random_bits(rng, (50_000,), np.dtype(np.float32))
    for target in FLOATS:
        assert_same_values(*both("cast", x, target))


@pytest.mark.parametrize("target", FLOATS[:3], ids=str)
def test_float64_rounds_once_to_nearest_even(run, rng, target):
    unsigned = f"u{target.itemsize}"
    infinity = int(np.array(np.inf, target).view(unsigned))
    lower = np.array([0, 1, infinity - 1, *rng.integers(0, infinity, 5000)], unsigned)
    low, high = (bits.view(target).astype(np.float64) for bits in (lower, lower + 1))
    high[np.isinf(high)] = 2.0 ** ml_dtypes.finfo(target).maxexp
    tie = (low + high) / 2
    for x, bits in (np.nextafter(tie, 0), lower), (tie, lower + lower % 2), (np.nextafter(tie, np.inf), lower + 1):
        assert_same_bits(run("cast", x, target), bits.view(target))
        assert_same_bits(run("cast", -x, target), -bits.view(target))


@pytest.mark.parametrize("target", FLOATS[1:], ids=str)
def test_large_integers_round_once(run, target):
    step = 2 ** (62 - ml_dtypes.finfo(target).nmant)
    x = np.array([2**62 + step // 2 + nudge for nudge in (-1, 0, 1)])
    for sign in 1, -1:
        found = [Fraction(float(y)) for y in run("cast", sign * x, target)]
        assert found == [sign * 2**62, sign * 2**62, sign * (2**62 + step)]
