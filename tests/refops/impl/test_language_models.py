"""What the ops of language models refuse, and the conventions that a comparison with torch does not show."""

import re

import numpy as np
import pytest

import refops
from conformance.specs import SPECS

ROWS, HEADS, PACKED, CACHE = np.ones((4, 3)), np.ones((1, 2, 3, 4)), np.ones((4, 2, 3)), np.ones((3, 2, 2, 3))
STEP = {"step": 1, "lr": 0.1}


def ints(*values):
    return np.array(values, np.int32)


def paged(table, length):
    return [PACKED[:1], CACHE, CACHE, ints(table), ints(length)]


def library_and_spec(op):
    return getattr(refops, op), SPECS[op].forward_expected


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "message"),
    [
        ("swiglu", [ROWS, ROWS[0]], {}, "up must have shape (4, 3) (that of gate), but has (3,)"),
        ("add_rms_normalization", [ROWS, ROWS[:1], ROWS[0]], {}, "residual must have shape (4, 3)"),
        ("add_rms_normalization", [ROWS, ROWS, ROWS], {}, "gamma must have shape (3,)"),
        ("adamw", [ROWS] * 4, STEP | {"step": 0}, "step must be at least 1, not 0"),
        ("adamw", [ROWS] * 4, STEP | {"betas": (0.9, 1)}, "betas must be two numbers, each at least 0 and below 1"),
        ("adamw", [ROWS] * 4, STEP | {"betas": 0.9}, "betas must be two numbers"),
        ("adamw", [ROWS] * 4, STEP | {"eps": -1}, "eps must be at least 0"),
        ("grouped_matmul", [ROWS, PACKED, ints(0, 4)], {}, "offsets must have shape (5,)"),
        ("attention", [HEADS] * 3, {"window": 2}, "window=2 needs causal=True"),
        ("attention", [HEADS] * 3, {"window": 0, "causal": True}, "window must be at least 1, not 0"),
        ("attention", [HEADS] * 3, {"softcap": 0}, "softcap must be positive and finite, or None for no cap"),
        ("varlen_attention", [*[PACKED] * 3, ints(0, 4), ints(0, 1, 4)], {}, "k_offsets must have shape (2,)"),
        ("paged_attention", [PACKED, *paged([0], 1)[1:]], {}, "tables must have shape (4, 1)"),
    ],
)
def test_a_bad_shape_or_setting_is_named(op, inputs, attrs, message):
    with pytest.raises(ValueError, match=re.escape(f"{op}: {message}")):
        getattr(refops, op)(*inputs, **attrs)


@pytest.mark.parametrize("offsets", [ints(1, 2, 4), ints(0, 2, 3), ints(0, 5, 4), ints(0, -1, 4)], ids=str)
def test_offsets_must_rise_from_zero_to_the_rows(offsets):
    calls = {"grouped_matmul": [ROWS, PACKED[:2], offsets], "varlen_attention": [*[PACKED] * 3, ints(0, 2, 4), offsets]}
    for op, inputs in calls.items():
        for function in library_and_spec(op):
            with pytest.raises(ValueError, match="offsets must rise from 0 to the number of rows, 4"):
                function(*inputs)


@pytest.mark.parametrize("function", library_and_spec("paged_attention"), ids=["library", "spec"])
def test_only_the_table_entries_in_use_must_be_pages(function):
    np.testing.assert_array_equal(function(*paged([2, -7], 2)), PACKED[:1])
    for table, length in [([2, -1], 3), ([3, 0], 1), ([0, 1], 5), ([0, 1], -1)]:
        with pytest.raises(IndexError):
            function(*paged(table, length))


@pytest.mark.parametrize("function", library_and_spec("attention"), ids=["library", "spec"])
def test_a_window_counts_the_querys_own_position(function):
    v = np.arange(5.0).reshape(1, 1, 5, 1)
    y = function(np.zeros((1, 1, 2, 1)), v, v, causal=True, align_end=True, window=2)
    np.testing.assert_array_equal(y.ravel(), [2.5, 3.5])


def test_adamw_keeps_float32_moments_beside_half_precision_weights():
    p, zeros = np.ones(2, np.float16), np.zeros(2, np.float32)
    results = refops.adamw(p, p / 4096, zeros, zeros, step=1, lr=0.25, weight_decay=0)
    assert [x.dtype for x in results] == [np.float16, np.float32, np.float32]
    np.testing.assert_allclose([x[0] for x in results], [0.75, 0.1 / 4096, 0.001 / 4096**2], rtol=1e-6)
