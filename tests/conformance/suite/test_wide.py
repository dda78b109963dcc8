"""The built-in cases reach fast paths, offsets, long axes and inner values, and fail kernels with faults there."""

import textwrap

import numpy as np
import pytest

import conformance
from conformance.inputs.data import make_inputs
from conformance.inputs.layouts import LAYOUTS, OFFSET_LAYOUTS, buffer_offset, lay_out
from conformance.inputs.regimes import REGIMES, family_of
from conformance.specs import SPECS
from conformance.suite.loading import BUILT_IN, load_groups
from tests.quick_suite import quick_cases

ATTENTION = """
EXCLUDE = ["nan", "infinite"]
def scores_of(q, k):
    return q.astype(float) @ np.repeat(k, q.shape[1] // k.shape[1], 1).mT * q.shape[-1] ** -0.5
def mix(weights, v):
    return (weights / weights.sum(-1, keepdims=True) @ np.repeat(v, weights.shape[1] // v.shape[1], 1)).astype(v.dtype)
"""

# Each kernel is right unless FAULT is set. The pattern selects the cases that are there for such a fault.
FAULTS = {
    "a column is taken for a dense vector": (
        "matmul/matrices[*M=1,*",
        """
        def matmul(a, b):
            if FAULT and b.shape[1] == 1 and b.strides[1] == b.itemsize and b.strides[0] > 0:
                b = np.lib.stride_tricks.as_strided(b, strides=(b.itemsize, b.itemsize))
            return a @ b
        """,
    ),
    "a 1x1 convolution forgets the stride": (
        "convolution_2d/pointwise",
        """
        def convolution_2d(x, W, b=None, *, stride):
            x = x if FAULT else x[:, :, :: stride[0], :: stride[1]]
            return np.einsum("nchw,mc->nmhw", x, W[:, :, 0, 0]) + (0 if b is None else b[:, None, None])
        """,
    ),
    "an aligned view is read from the start of its buffer": (
        "negative/rows[*layout=*",
        """
        def negative(x):
            if FAULT and x.flags.c_contiguous and x.ctypes.data % 64 == 0:
                x = x.base[: x.size].reshape(x.shape)
            return -x
        """,
    ),
    "torch's storage offset is dropped": (
        "negative/rows[*layout=shifted*",
        """
        ARRAYS = "torch"
        def negative(x):
            return -(x.as_strided(x.shape, x.stride(), 0) if FAULT else x)
        """,
    ),
    "the index of a row wraps": (
        "negative/rows[*R=?????,*",
        """
        def negative(x):
            return -x[np.arange(len(x)).astype(np.uint16 if FAULT else int)]
        """,
    ),
    "a returned index wraps": (
        "argmax/rows[N=?????,*",
        """
        def argmax(x):
            return x.argmax(-1).astype(np.uint16 if FAULT else int).astype(np.int64)
        """,
    ),
    "an id wraps": (
        "embedding/lookups[*V=?????,*",
        """
        def embedding(W, ids):
            return W[ids.astype(np.uint16 if FAULT else int)]
        """,
    ),
    "the maximum counts the zero keys that pad a tile": (
        "attention/level-scores",
        ATTENTION
        + textwrap.dedent("""
        def attention(q, k, v):
            scores = scores_of(q, k)
            top = scores.max(-1, keepdims=True, initial=0 if FAULT and k.shape[2] % 32 else -np.inf)
            return mix(np.exp(scores - top).astype(np.float32), v)
        """),
    ),
    "the maximum is that of the first tile": (
        "attention/moving-scores",
        ATTENTION
        + textwrap.dedent("""
        def attention(q, k, v):
            scores = scores_of(q, k)
            top = scores[..., : 64 if FAULT else None].max(-1, keepdims=True)
            return mix(np.exp(scores - top).astype(np.float32), v)
        """),
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("is_planted", [False, True])
def test_quick_fails_a_kernel_only_with_its_fault(write_file, fault, is_planted):
    pattern, source = FAULTS[fault]
    kernel = write_file("kernel.py", f"import numpy as np\nFAULT = {is_planted}\n{textwrap.dedent(source)}")
    op = pattern.partition("/")[0]
    report = conformance.run(backends=kernel, ops=op, case=pattern, in_process=True)
    in_quick = {case.id for case in quick_cases(op, [])}
    verdicts = {result.verdict for result in report.results if result.case in in_quick} - {"unsupported"}
    assert "fail" in verdicts if is_planted else verdicts == {"pass"}


def main_entries(op):
    """The `quick` and `full` cases of each entry that covers every regime."""
    groups = {group.id: group for group in load_groups(BUILT_IN / f"{op}.yaml")}
    pairs = [(group.cases, groups[f"{name}-full"]) for name, group in groups.items() if f"{name}-full" in groups]
    return [(quick, full) for quick, full in pairs if any(case.earlier for case in quick)]


def symbols(case):
    return [key for key in case.point if key.isupper()]


# The main entries of the others have `cover: standard`.
WIDE = [op for op in SPECS if op not in ("quantize", "quantized_linear", "scaled_matmul", "top_k")]


@pytest.mark.parametrize("op", WIDE)
def test_quick_takes_each_axis_past_16_bits_and_each_size_of_one_through_layouts_and_attributes(op):
    for cases, _ in main_entries(op):
        assert set(OFFSET_LAYOUTS) <= {case.inputs[0].source.layout for case in cases}
        for symbol in symbols(cases[0]):
            sizes = {case.point[symbol] for case in cases}
            assert max(sizes) > 2**16 or (op, symbol) == ("attention", "D"), symbol  # which has an entry of its own
            assert any(2**8 < size < 2**15 for size in sizes), symbol
            if ones := [case for case in cases if case.point[symbol] == 1]:
                assert {"inset", "stepped"} <= {case.inputs[0].source.layout for case in ones}, symbol
                assert {name for case in ones for name in case.attrs} == {name for c in cases for name in c.attrs}


@pytest.mark.parametrize("op", ["matmul", "softmax", "convolution_2d"])
def test_full_crosses_each_size_of_one_with_every_layout(op):
    ((quick, full),) = main_entries(op)
    layouts = {case.inputs[0].source.layout for case in quick} - (
        {"channels_last"} if op != "convolution_2d" else set()
    )
    for symbol in symbols(quick[0]):
        ones = [case for case in full.cases if case.point[symbol] == 1]
        assert not ones or layouts <= {case.inputs[0].source.layout for case in ones}, symbol


@pytest.mark.parametrize("op", [op for op in WIDE if any(x.optional for x in SPECS[op].operands) and op != "dropout"])
def test_a_kernel_without_optional_inputs_or_attributes_gets_every_family_layout_and_tail(op):
    cases = [case for case in quick_cases(op, []) if case.dtype == "float32" and not case.raises]
    bare = [case for case in cases if not any(x and x.operand.optional for x in case.inputs)]

    def families(cases):
        return {family_of(x.source.values) for case in cases for x in case.inputs if x and not x.operand.optional}

    assert families(bare) >= {*families(cases), "large", "negative", "offset"} - {"ones"}
    assert {case.inputs[0].source.layout for case in bare} == set(LAYOUTS)
    for symbol in symbols(cases[0]):
        assert {7, 9, 17, 67} <= {case.point.get(symbol) for case in bare if not case.attrs.keys() - {"groups"}}


@pytest.mark.parametrize("shape", [(), (5,), (3, 5), (2, 0, 3)])
@pytest.mark.parametrize("layout", OFFSET_LAYOUTS)
def test_a_view_at_an_offset_has_poison_before_and_after_it(layout, shape):
    array = lay_out(np.ones(shape, np.float32), layout)
    assert np.isnan(array.base).sum() == array.base.size - array.size
    assert np.isnan(array.base[[0, -1]]).all()
    assert buffer_offset(array) > 0 or not array.size


def test_a_kernel_that_lists_its_layouts_gets_no_other(write_file):
    text = "LAYOUTS = ['contiguous', 'sliced']\ndef negative(x):\n    assert x.ctypes.data == x.base.ctypes.data\n"
    kernel = write_file("kernel.py", text + "    return -x")
    report = conformance.run(backends=kernel, case="negative/rows[*layout=inset*", in_process=True)
    assert {result.verdict for result in report.results} == {"pass", "unsupported"}


def test_each_aimed_regime_is_excluded_with_a_standard_one():
    aimed = [regime for regime in REGIMES.values() if regime.kind == "aimed"]
    assert aimed
    assert all(REGIMES[regime.family].kind != "aimed" for regime in aimed)


def test_ascending_labels_end_at_the_last_class():
    (case,) = [c for c in quick_cases("softmax_cross_entropy", []) if c.point.get("C") == 65_999]
    assert make_inputs(case, 0)[1].values.max() == 65_998
