import subprocess
import sys

import numpy as np
import pytest

import conformance
from conformance.dtypes import FORMATS, OTHERS, SMALL_FLOATS, numpy_dtype
from conformance.errors import UsageError
from conformance.inputs.data import make_inputs
from conformance.inputs.layouts import lay_out
from conformance.inputs.regimes import REGIMES, draw, holds
from conformance.suite.loading import load_groups

FORMULAS = """
import numpy as np
from conformance import Index, Mask
from conformance.specs import spec
from conformance.specs.contract import DType

def scaled(q, scale):
    return q * scale

@spec(dtype_attribute="to", differentiable=False)
def narrow(x, *, to: DType):
    return x.astype(to)

def softmax(x, rows: Index, keep: Mask | None = None, *, gain=2):
    return np.where(keep, x[rows] * gain, 0)

swiglu = softmax
"""


@pytest.fixture
def file(write_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_file("ref.py", FORMULAS)
    return lambda op, entry: write_file("my.yaml", f"{{op: {op}, formula: ref.py, cases: {{name: it, {entry}}}}}")


def drawn(regime, dtype):
    values = draw(regime, np.random.default_rng(0), (50, 100), numpy_dtype(dtype))
    return values, values.astype(numpy_dtype(dtype)).astype(float)


@pytest.mark.parametrize("dtype", SMALL_FLOATS + OTHERS)
def test_every_regime_that_a_format_holds_survives_being_stored(dtype):
    for regime in (name for name in REGIMES if holds(dtype, name)):
        values, stored = drawn(regime, dtype)
        assert np.array_equal(np.isnan(stored), np.isnan(values)), regime
        assert np.array_equal(np.isinf(stored), np.isinf(values)), regime
        assert REGIMES[regime].kind != "special" or not np.isfinite(stored).all(), regime
        assert regime == "constant" or np.mean(stored != 0) > 0.2, regime
        if dtype in (*OTHERS, "float8_e8m0fnu"):
            assert np.array_equal(stored, values, equal_nan=True), regime


@pytest.mark.parametrize(("dtype", "count"), [("int8", 256), ("uint8", 256), ("bool", 2), ("float4_e2m1fn", 15)])
def test_normal_data_reach_every_value_of_a_short_format(dtype, count):
    assert len(np.unique(drawn("normal", dtype)[1])) == count


@pytest.mark.parametrize("dtype", SMALL_FLOATS)
def test_gaps_hold_nan_or_else_the_largest_value(dtype):
    gap = float(lay_out(np.ones(3, numpy_dtype(dtype)), "unaligned").base[0])
    assert gap == FORMATS[dtype].largest if dtype == "float4_e2m1fn" else np.isnan(gap)


def test_a_crossed_entry_puts_each_regime_only_where_it_fits(file):
    entry = (
        "inputs: {q: [N], scale: {shape: [N], dtype: float32}}, dtype: [e4m3, e5m2, fp4, int8], cross: {sizes: {N: 5}}"
    )
    cases = [case for group in load_groups(file("scaled", entry)) for case in group.cases]
    special = {(c.dtype, c.point["values"][:3], c.point["into"]) for c in cases if c.point["into"]}
    assert {(dtype, kind) for dtype, kind, into in special if into == "q"} == {
        ("float8_e4m3fn", "nan"),
        ("float8_e5m2", "nan"),
        ("float8_e5m2", "inf"),
    }
    assert {("int8", "nan", "scale"), ("float4_e2m1fn", "inf", "scale")} <= special
    assert all(case.point["values"] in {x.source.values for x in case.inputs} for case in cases)


@pytest.mark.parametrize("entry", ["inputs: {x: [3]}, values: nan", "inputs: {x: {shape: [3], values: nan}}"])
def test_a_regime_that_cannot_be_had_is_refused(write_file, entry):
    with pytest.raises(UsageError, match=r"my.yaml:1: .* hold the values 'nan'"):
        load_groups(write_file("my.yaml", f"{{op: relu, dtype: fp4, cases: {{name: a, {entry}}}}}"))


@pytest.mark.parametrize(
    ("dtype", "span"), [("int32", 3), ("int8", 3), ("int8, values: normal", 255), ("uint8, values: normal", 255)]
)
def test_an_integer_input_is_taken_for_a_label_unless_it_asks_for_a_regime(file, dtype, span):
    (case,) = load_groups(file("scaled", f"inputs: {{q: {{shape: [5000], dtype: {dtype}}}, scale: []}}"))[0].cases
    assert np.ptp(make_inputs(case, 0)[0].values.astype(int)) == span


@pytest.mark.parametrize("q", ["[N]", "{shape: [N], dtype: e4m3}"])
def test_a_mixed_call_is_selected_checked_and_saved(file, write_file, q):
    kernel = """
    DTYPES = ["float8_e4m3fn", "int8"]
    def scaled(q, scale):
        return q.astype("float32") * scale * (1 if len(q) < 6 else 2)
    def scaled_backward(gy, q, scale):
        return None, gy * q.astype("float32")
    """
    dtypes = "[e4m3, int8]" if q == "[N]" else "float32"
    entry = f"inputs: {{q: {q}, scale: {{shape: [N], dtype: float32}}}}, dtype: {dtypes}, sweep: {{N: [3, 9]}}"
    options = {"backends": str(write_file("mine.py", kernel)), "in_process": True}
    report = conformance.run(file("scaled", entry), dtypes="float8_e4m3fn", out="reports", **options)
    verdicts = [(r.dtype, r.check, r.verdict) for r in report.results if r.check != "double_backward"]
    assert sorted(verdicts) == [
        ("float8_e4m3fn", *rest) for rest in (*[("backward", "pass")] * 2, ("forward", "fail"), ("forward", "pass"))
    ]
    assert report.explanations[0].smallest == "q (6), scale (6), float8_e4m3fn"
    assert [r.verdict for r in conformance.run(report.explanations[0].file, **options).results] == ["fail"]


def test_the_dtype_may_name_an_attribute(file, write_file):
    kernel = "DTYPES = ['e5m2', 'e4m3']\ndef narrow(x, to):\n    return x.astype('float8_e5m2').astype(to)"
    options = {"backends": str(write_file("mine.py", kernel)), "in_process": True}
    path = file("narrow", "inputs: {x: [40]}, dtype: [e5m2, e4m3]")
    assert [(c.attrs["to"], c.inputs[0].dtype) for c in load_groups(path)[0].cases] == [
        ("float8_e5m2", "float32"),
        ("float8_e4m3fn", "float32"),
    ]
    report = conformance.run(path, out="reports", **options)
    assert {r.dtype: r.verdict for r in report.results} == {"float8_e5m2": "pass", "float8_e4m3fn": "fail"}
    assert [r.verdict for r in conformance.run(report.explanations[0].file, **options).results] == ["fail"]
    with pytest.raises(UsageError, match="give it as 'dtype:'"):
        load_groups(file("narrow", "inputs: {x: [4]}, attrs: {to: e4m3}"))


@pytest.mark.parametrize("head", ["swiglu(x, rows, keep, gain)", "softmax(x, rows=None, keep=None, gain=2)"])
def test_a_formula_wins_over_the_built_in_op_of_its_name(file, write_file, head):
    kernel = f"def {head}:\n    return x[rows] * keep * min(gain, 2)"
    options = {"backends": [str(write_file("mine.py", kernel)), "numpy"], "in_process": True}
    entry = (
        "inputs: {x: [7, 5], rows: {shape: [4], range: [0, 7]}, keep: [4, 5]}, sweep: {gain: [1, 3]}, checks: forward"
    )
    path = file(head.partition("(")[0], entry)
    assert [x.dtype for x in load_groups(path)[0].cases[0].inputs] == ["float32", "int64", "bool"]
    report = conformance.run(path, out="reports", **options)
    assert sorted(r.verdict for r in report.results) == ["fail", "pass", "unsupported", "unsupported"]
    assert sorted(r.verdict for r in conformance.run(report.explanations[0].file, **options).results) == [
        "fail",
        "unsupported",
    ]


def test_importing_the_package_imports_no_numpy():
    subprocess.run([sys.executable, "-c", "import sys, conformance; assert 'numpy' not in sys.modules"], check=True)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize(("slip", "verdict"), [("1", "pass"), ("1.05", "fail")])
def test_a_half_precision_chain_may_round_between_its_steps(write_file, dtype, slip, verdict):
    """The second step and the sum of x's gradients both cancel, so one final rounding does not cover them."""
    kernels = f"""
    import numpy as np
    DTYPES = "{dtype}"
    def exp(x): return (np.exp(x.astype("float32")) * {slip}).astype(x.dtype)
    def exp_backward(gy, x): return (gy.astype("float32") * np.exp(x.astype("float32")) * {slip}).astype(x.dtype)
    def subtract(a, b): return a - b
    def subtract_backward(gy, a, b): return gy, -gy
    """
    steps = "[{op: exp}, {op: subtract, inputs: [y, x]}, {op: subtract, inputs: [y, c]}]"
    entry = f"inputs: {{x: [300], c: {{shape: [300], data: 1}}}}, chain: {steps}, checks: [forward, backward]"
    path = write_file("my.yaml", f"{{op: chain, dtype: {dtype}, cases: {{name: a, {entry}}}}}")
    report = conformance.run(path, backends=str(write_file("mine.py", kernels)), in_process=True)
    assert [result.verdict for result in report.results] == [verdict] * 2
