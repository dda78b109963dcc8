import pytest

from conformance.triage import causes

ROWS = """
op: softmax
dtype: [float32, float64]
cases:
  - name: rows
    inputs: {x: [3, N]}
    sweep: {N: [5, 8, 9, 16, 19], values: [normal, nan]}
  - name: columns
    inputs: {x: [11, 8]}
    attrs: {axis: 0}
"""
SOFTMAX = """
import numpy as np
DTYPES = ["float32", "float64"]
def softmax(x, axis):
    x = np.moveaxis(x, axis, -1)
    {before}
    e = np.exp(x - x.max(-1, keepdims=True))
    return np.moveaxis(e / e[..., :{summed}].sum(-1, keepdims=True), -1, axis)
"""
TAIL = "x.shape[-1] // 8 * 8 or None"
NEGATIVE = """
op: negative
cases:
  - name: shapes
    inputs: {x: [R, N]}
    sweep: {R: [2, 3], N: [3, 4, 12, 17], layout: [contiguous, transposed]}
"""


def softmax(before="", summed=""):
    return SOFTMAX.format(before=before, summed=summed)


def test_a_tail_and_nan_handling_get_a_block_each(explain):
    _, (tail, nan) = explain(softmax("x = np.nan_to_num(x)", TAIL), ROWS)
    assert "fails when N (the size along axis) is 9, 11, 17 or 19; passes when N is 1, 5, 7, 8 or 16" in tail
    assert "seen only" not in tail
    assert "fails when values are nan; passes when values are normal" in nan
    assert "seen only with nan values" in nan


def test_a_size_without_a_symbol_is_named_by_its_axis(explain):
    cases = "op: linear\ncases:\n" + "".join(
        f"  - {{name: k{k}, inputs: {{x: [2, {k}], W: [3, {k}]}}}}\n" for k in (4, 10, 12)
    )
    _, (block,) = explain("def linear(x, W):\n    return x[:, :8] @ W[:, :8].T", cases)
    assert "fails when x.shape[1] is 9, 10, 12, 16 or 17; passes when x.shape[1] is 1, 4, 7 or 8" in block
    assert "smallest: x (1,9), W (1,9), float32" in block


def test_tails_on_two_axes_are_two_causes(explain):
    kernel = """
        def linear(x, W):
            W = W.copy()
            W[len(W) // 8 * 8 :] = 0
            W[:, W.shape[1] // 8 * 8 :] = 0
            return x @ W.T
    """
    cases = (
        "{op: linear, cases: {name: a, inputs: {x: [2, K], W: [M, K]}, sweep: {K: [3, 8, 9, 16], M: [5, 8, 9, 16]}}}"
    )
    report, _ = explain(kernel, cases)
    assert sorted([c.name for c in found.conditions] for found in report.explanations) == [["K"], ["M"]]


def test_one_cause_in_both_directions_is_one_block_and_a_backward_fault_is_another(explain):
    kernels = """
        import numpy as np
        def negative(x):
            return np.where(np.arange(x.shape[-1]) < 16, -x, x)
        def negative_backward(gy, x):
            return negative(gy.ravel("K").reshape(gy.shape))
    """
    _, (both, backward) = explain(kernels, NEGATIVE)
    assert "negative  forward, backward  float32" in both
    assert "fails when N (x.shape[1]) is 17;" in both
    assert "negative  backward  float32" in backward
    assert "fails when layout is transposed; passes when layout is contiguous" in backward
    assert "smallest: x (2,2), grad transposed, float32" in backward


def test_the_element_count_is_named_where_no_one_axis_decides(explain):
    kernel = "def negative(x):\n    if x.size > 30:\n        raise MemoryError(f'{x.size} is too many')\n    return -x"
    _, (block,) = explain(kernel, NEGATIVE)
    assert "MemoryError" in block
    assert "fails when x.size is 31, 32, 34, 36 or 51; passes when x.size is " in block


def test_an_ignored_attribute_is_named_and_luck_at_small_sizes_is_not(explain):
    cases = "{op: leaky_relu, cases: {name: a, inputs: {x: [3, N]}, sweep: {N: [5, 9], slope: [0.2, 0.5, 3]}}}"
    kernel = "import numpy as np\ndef leaky_relu(x, slope):\n    return np.where(x < 0, x * np.float32(0.2), x)"
    for seed in range(3):
        report, (block,) = explain(kernel, cases, seed=seed)
        assert [condition.name for condition in report.explanations[0].conditions] == ["slope"]
        assert "fails when slope is 3 or 0.5; passes when slope is 0.2" in block


def test_a_layout_that_never_reaches_the_kernel_is_not_said_to_make_no_difference(explain):
    kernel = "def negative(x):\n    return x + 0"
    assert "layout" in explain(kernel, NEGATIVE)[0].explanations[0].indifferent
    assert "layout" not in explain(f"LAYOUTS = ['contiguous']\n{kernel}", NEGATIVE)[0].explanations[0].indifferent


def test_declaring_layouts_is_advised_only_where_the_layout_is_the_cause(explain):
    cases = "{op: negative, cases: {name: a, inputs: {x: [3, 5]}, layout: [transposed, contiguous]}}"
    assert "LAYOUTS" in explain("def negative(x):\n    return -x.ravel('K').reshape(x.shape)", cases)[1][0]
    assert "LAYOUTS" not in explain("def negative(x):\n    return x + 0", cases)[1][0]


def test_a_wrong_shape_and_an_exception_are_two_causes(explain):
    kernel = "def negative(x):\n    assert x.shape[1] != 12\n    return -x[:, :16]"
    report, _ = explain(kernel, NEGATIVE)
    assert {found.symptom: found.conditions[0].fails for found in report.explanations} == {
        "AssertionError at mine.py:2": ("12",),
        "wrong shape": ("17",),
    }


def test_a_crash_on_one_size_is_shrunk(explain):
    kernel = "import os\ndef negative(x):\n    if x.shape[1] == 12:\n        os._exit(3)\n    return -x"
    cases = "{op: negative, cases: {name: a, inputs: {x: [2, N]}, sweep: {N: [3, 12]}, checks: forward}}"
    _, (block,) = explain(kernel, cases, in_process=False)
    assert block.startswith("CRASH")
    assert "smallest: x (1,12), float32" in block


def test_a_hang_is_not_tried_again(explain, tmp_path):
    kernel = """
        import time
        def negative(x):
            if x.shape[1] == 12:
                print(file=open("hangs", "a"), flush=True)
                time.sleep(600)
            return -x
    """
    cases = "{op: negative, cases: {name: a, inputs: {x: [2, N]}, sweep: {N: [12, 3]}, checks: forward}}"
    _, (block,) = explain(kernel, cases, in_process=False, timeout=2)
    assert "is 12; passes when N is 3" in block
    assert "not shrunk: each try would wait for the timeout" in block
    assert (tmp_path / "hangs").read_text() == "\n"


@pytest.mark.parametrize("limit", ["TRIES", "SECONDS"])
def test_with_no_budget_the_run_alone_says_what_separates(explain, monkeypatch, limit):
    monkeypatch.setattr(causes, limit, 0)
    _, (block,) = explain(softmax(summed=TAIL), ROWS.replace(", nan", ""))
    assert "fails when N (the size along axis) is 9, 11 or 19; passes when N is 5, 8 or 16" in block
    assert "difference" not in block
    assert "not shrunk: the time for shrinking ran out" in block
    assert "rerun: refops run cases.yaml --case " in block


def test_the_budget_bounds_the_calls(explain, monkeypatch, tmp_path):
    monkeypatch.setattr(causes, "TRIES", 10)
    kernel = (
        "def negative(x):\n    print(file=open('calls', 'a'), flush=True)\n    return x * 0"  # zeros: one call each
    )
    report, _ = explain(kernel, NEGATIVE)
    assert 0 < len((tmp_path / "calls").read_text()) - report.counts()["fail"] <= 10 + 1  # and one for the file


def test_a_green_run_loads_and_calls_its_kernels_no_further(explain, tmp_path):
    report, _ = explain("print(file=open('loads', 'a'), flush=True)\ndef negative(x):\n    return -x", NEGATIVE)
    assert report.exit_status == 0
    assert (tmp_path / "loads").read_text() == "\n"
    assert not (tmp_path / "reports/failures").exists()


def test_a_fault_that_needs_an_earlier_call_gets_no_file_that_would_pass(explain):
    kernel = "cache = {}\ndef negative(x):\n    return cache.setdefault(x.shape, -x).copy()"
    report, (block,) = explain(kernel, NEGATIVE)
    assert report.explanations[0].file is None
    assert "may depend on earlier calls" in block


def test_a_chain_that_fails_for_one_of_its_ops_goes_with_that_op(explain, write_file):
    write_file("cases/negative.yaml", NEGATIVE)
    write_file(
        "cases/chain.yaml", "{op: chain, cases: {name: a, inputs: {x: [2, 17]}, chain: [{op: relu}, {op: negative}]}}"
    )
    kernels = """
        import numpy as np
        def relu(x):
            return np.maximum(x, 0)
        def negative(x):
            return np.where(np.arange(x.shape[-1]) < 16, -x, x + 1)
    """
    report, _ = explain(kernels, paths="cases")
    (explanation,) = report.explanations
    assert explanation.op == "negative"
    assert ("chain/a", "forward") in explanation.members


def test_no_setting_is_both_a_condition_and_indifferent(explain):
    kernels = """
        import numpy as np
        def sigmoid(x):
            return np.exp(-np.logaddexp(0, -x.astype(np.float64))).astype(x.dtype)
        def sigmoid_backward(gy, x):
            return gy * sigmoid(x)
    """
    report, blocks = explain(kernels, ops="sigmoid", dtypes="float32")
    assert blocks
    for found in report.explanations:
        assert {condition.name for condition in found.conditions}.isdisjoint(found.indifferent), blocks
