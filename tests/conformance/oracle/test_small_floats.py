"""float8 and float4 in formulas: as inputs, as results, in the middle, and in a matrix unit's short accumulator."""

import ml_dtypes
import numpy as np
import pytest

from conformance import assert_conforms
from conformance.dtypes import FORMATS, SMALL_FLOATS
from conformance.oracle.rules.values import nearest
from conformance.specs.notation import returned

f32, bf16, e4m3, e5m2 = np.float32, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2
SIGNED = [name for name in SMALL_FLOATS if "e8m0" not in name]


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape, f32)


def fails(*arguments, match="does not conform", **options):
    with pytest.raises(AssertionError, match=match):
        assert_conforms(*arguments, **options)


def every_value(name):
    values = np.arange(16 if "float4" in name else 256, dtype=np.uint8).view(FORMATS[name].dtype)
    return np.unique(values.astype(f32)[np.isfinite(values.astype(f32))])


def truncated(x, dtype):
    grid = every_value(np.dtype(dtype).name)
    return np.copysign(grid[np.searchsorted(grid, abs(x), "right") - 1], x).astype(dtype)


@pytest.mark.parametrize("name", SIGNED)
def test_every_value_and_boundary_rounds_as_in_ml_dtypes_and_only_so(name):
    dtype, grid = FORMATS[name].dtype, every_value(name)
    halfway = (grid[1:] + grid[:-1]) / 2
    x = np.concatenate([grid, halfway, np.nextafter(halfway, f32(np.inf)), np.nextafter(halfway, f32(-np.inf))])
    right = x.astype(dtype)
    np.testing.assert_array_equal(nearest(x.astype(float), dtype), right.astype(float))
    assert_conforms("cast", right, x, to=name)
    for at in range(0, len(x), 7):
        place = np.searchsorted(grid, f32(right[at]))
        for neighbour in grid[[max(place - 1, 0), min(place + 1, len(grid) - 1)]]:
            if neighbour != f32(right[at]):
                fails("cast", f32([neighbour]).astype(dtype), x[at : at + 1], to=name)


@pytest.mark.parametrize("name", SMALL_FLOATS)
def test_every_stored_value_is_exact(name):
    grid = every_value(name)
    stored = grid.astype(FORMATS[name].dtype)
    assert_conforms(lambda x: x.astype(f32), grid, stored)
    assert_conforms(lambda x: x.astype(stored.dtype), stored, grid)
    fails(lambda x: x.astype(f32), np.nextafter(grid, f32(np.inf)), stored)


def test_past_the_range_a_cast_may_saturate_or_not():
    x = f32([500, -1e9, np.inf])
    for answer in ([448, -448, 448], [np.nan] * 3):
        assert_conforms("cast", f32(answer).astype(e4m3), x, to="float8_e4m3fn")
    assert_conforms("cast", f32([-np.inf, 57344]).astype(e5m2), f32([-1e9, 1e9]), to="e5m2")
    fails("cast", f32([240, -448, 448]).astype(e4m3), x, to="float8_e4m3fn")
    fails("cast", f32([448, 448, 448]).astype(e4m3), x, to="float8_e4m3fn")
    fails("cast", f32([np.nan]).astype(e4m3), f32([450]), to="float8_e4m3fn")


@pytest.mark.parametrize("tail", [lambda q: q, lambda q: q.reshape(-1), lambda q: q.astype(f32) * 3])
def test_a_conversion_in_a_formula_rounds_to_nearest(tail):
    x = normal(64, 64).astype(bf16).astype(f32)

    def formula(x):
        return tail((x / 0.3).astype(e4m3))

    assert_conforms(formula, tail((x * (1 / f32(0.3))).astype(e4m3)), x)
    fails(formula, tail(truncated(x / f32(0.3), e4m3)), x)


def test_an_overflow_in_the_middle_may_saturate_or_give_nan():
    def formula(x):
        return x.astype(e4m3).astype(f32).sum()

    for answer in (449, np.nan):
        assert_conforms(formula, f32(answer), f32([1, 1000]))
    fails(formula, f32(np.nan), f32([1, 100]))
    fails(formula, f32(1001), f32([1, 1000]))


def in_float8_unit(a, b, run):
    """Each 32 products and the total are cut to 13 bits below the largest of them. Each `run` terms, it moves out."""
    a, b, result = a.astype(float), b.astype(float), f32(0)
    for start in range(0, len(b), run):
        total = np.zeros((len(a), 1, b.shape[1]))
        for k in range(start, start + run, 32):
            terms = np.concatenate([total, a[:, k : k + 32, None] * b[k : k + 32]], 1)
            gap = 2.0 ** (np.frexp(abs(terms).max(1, keepdims=True))[1] - 14)
            total = (np.trunc(terms / gap) * gap).sum(1, keepdims=True)
        result = result + total[:, 0].astype(f32)
    return result


@pytest.mark.parametrize("data", [normal, lambda *shape: abs(normal(*shape))], ids=["signed", "positive"])
def test_a_float8_product_may_keep_13_bits_for_128_terms(data):
    a, b = data(16, 8192).astype(e4m3), data(8192, 24).astype(e4m3)
    assert_conforms("matmul", a.astype(f32) @ b.astype(f32), a, b)
    assert_conforms("matmul", in_float8_unit(a, b, 128), a, b)
    if data is not normal:  # with both signs, the total stays small and loses little
        fails("matmul", in_float8_unit(a, b, 8192), a, b, match="fast_accumulate")
    assert "does not conform" not in complaint("matmul", in_float8_unit(a, b, 8192), a, b, precision="fast_accumulate")


def complaint(*arguments, **options):
    try:
        assert_conforms(*arguments, **options)
    except AssertionError as error:
        return str(error)
    return ""


def test_float8_weights_beside_wider_data_get_no_short_accumulator():
    a, b = normal(16, 4096).astype(e4m3), normal(4096, 24).astype(e4m3)
    fails("matmul", in_float8_unit(a, b, 128), a.astype(f32), b)


def test_a_result_may_have_the_dtype_of_any_float_input_and_is_judged_in_it():
    a, b = normal(64), normal(64, seed=1).astype(bf16)
    total = a + b.astype(f32)
    for result in (total, total.astype(bf16)):
        assert_conforms(lambda a, b: a + b, result, a, b)
    fails(lambda a, b: a + b, total.astype(bf16).astype(f32), a, b)
    fails(lambda a, b: a + b, total.astype(np.float16), a, b, match="dtype")
    fails(lambda a, b: (a + b).astype(a.dtype), total.astype(bf16), a, b, match="dtype")


def test_floats_made_of_packed_integers_are_bounded():
    def formula(x, packed):
        W = np.stack([packed & 15, packed >> 4], -1).reshape(len(packed), -1) - 8
        return x @ (W.astype(f32) * f32(0.1)).T

    x, packed = normal(8, 256), np.random.default_rng(0).integers(256, size=(16, 128), dtype=np.uint8)
    W = np.stack([packed & 15, packed >> 4], -1).reshape(16, -1).astype(f32) - 8
    assert_conforms(formula, x @ W.T * f32(0.1), x, packed)
    fails(formula, formula(x, packed), x, packed)  # NumPy's own uint8 wraps below 0


def test_bits_of_a_rounded_value_may_be_packed():
    def formula(x):
        q = np.rint(np.clip(x * 3 + 8, 0, 15)).astype(np.uint8)
        return q[::2] | q[1::2] << 4

    x = np.concatenate([normal(254), f32([0.5, 0])])  # 9.5 is a tie
    assert_conforms(formula, formula(x), x)
    fails(formula, formula(x) >> 4 | formula(x) << 4, x)


def test_one_output_may_be_judged_against_another_as_it_was_returned():
    def formula(x):
        scale = np.exp(x.sum(-1, keepdims=True))
        return (x / returned(1, scale)).astype(e4m3), scale

    x = normal(4, 8) / 2
    scale = np.exp(x.sum(-1, keepdims=True))
    assert_conforms(formula, ((x / scale).astype(e4m3), scale), x)
    fails(formula, ((x / scale / 2).astype(e4m3), scale * 2), x, match=r"y\[1\]")
    fails(formula, ((x / scale / 2).astype(e4m3), scale), x, match=r"y\[0\]")


def test_an_overflow_excuses_only_the_results_that_it_reaches():
    x = normal(4, 8)
    x[0, 0] = 1000
    y = np.clip(x, -448, 448).astype(e4m3).astype(f32).sum(-1)
    assert_conforms(lambda x: x.astype(e4m3).astype(f32).sum(-1), f32([np.nan, *y[1:]]), x)
    fails(lambda x: x.astype(e4m3).astype(f32).sum(-1), f32([y[0], np.nan, *y[2:]]), x)


def test_a_move_must_keep_an_infinity():
    x = f32([[np.inf, 1]]).astype(e5m2)
    assert_conforms("transpose", x.T.copy(), x)
    fails("transpose", f32([[57344], [1]]).astype(e5m2), x)


def test_a_result_that_its_format_cannot_hold_at_all_is_not_checked():
    fails("cast", np.zeros(2, ml_dtypes.float4_e2m1fn), f32([np.nan] * 2), to="fp4", match="nothing was checked")


@pytest.mark.parametrize(
    "formula", [lambda i, x: x[(i / 2).astype(int)], lambda i, x: x * (i.astype(f32) / 4 >= 0.5)[:, None]]
)
def test_masks_and_indices_that_are_made_of_integers_are_certain(formula):
    i, x = np.arange(8), normal(8, 3)
    assert_conforms(formula, formula(i, x), i, x)


def test_a_product_of_integers_that_the_formula_rounded_does_not_wrap():
    x, W = f32([[100, 100]]), np.full((2, 2), 100, np.int8)
    assert_conforms(lambda x, W: np.rint(x).astype(np.int8) @ W, np.int32([[20000] * 2]), x, W)
    fails(lambda x, W: np.rint(x).astype(np.int8) @ W, x.astype(np.int8) @ W, x, W)


def test_a_sum_of_bytes_may_have_32_bits_and_wraps_only_if_asked():
    u = np.uint8([200, 100])
    assert_conforms(lambda u: u.sum(), np.int32(300), u)
    assert_conforms(lambda u: np.sum(u, dtype=np.uint8), np.uint8(44), u)


def test_a_built_in_op_may_widen_its_result_but_not_narrow_it():
    a, b = normal(64), normal(64, seed=1).astype(bf16)
    assert_conforms("add", a + b, b, a)
    fails("add", (a + b).astype(bf16), a, b, match="dtype")
    normed = ((a + b) / np.sqrt(np.mean((a + b) ** 2) + f32(1e-5))).astype(bf16)
    assert_conforms("add_rms_normalization", (normed, a + b), b, a, np.ones(64, bf16))
    fails("add_rms_normalization", (normed, (a + b).astype(bf16)), b, a, np.ones(64, bf16), match="dtype")


def test_a_scale_must_fit_its_blocks():
    a = normal(4, 8).astype(e4m3)
    with pytest.raises(ValueError, match=r"needs a scale \(1, 1\), not \(4, 1\)"):
        assert_conforms("scaled_matmul", np.zeros((4, 4), bf16), a, a, np.ones((4, 1), f32), np.ones((1, 1), f32))
