"""A mistake in the file is one message with its line."""

import importlib.util

import pytest

from conformance import UsageError
from conformance.reporting.blocks import run_problems
from conformance.reporting.coverage import coverage_notes

RELU = "def relu(x): return np.maximum(x, 0)\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def relu(x) return x", "mine.py:2: SyntaxError"),
        ("\n" + RELU + "import no_such_module", "mine.py:3: ModuleNotFoundError"),
        (RELU + "raise SystemExit(0)", "mine.py:3: SystemExit"),
        ("def relu(x):\n    return maximum(x, 0)", "mine.py:3: NameError: name 'maximum'"),
        ("def relu(x):\n    return np.maxmum(x, 0)", "mine.py:3: AttributeError"),
        ("def relu(x): np.maximum(x, 0)", "mine.py:2: relu must return 1 array, but returned None"),
        ("def relu(x): return x, x", "mine.py:2: relu must return 1 array, but returned 2"),
        ("def relu(x): return 'x'", "mine.py:2: from relu, expected an array, but got str"),
        (
            "def relu(x): return x.astype(object)",
            "from relu, expected an array of numbers, but got one of dtype object",
        ),
        ("def lstm(c, x): return c", "mine.py:2: lstm must return 2 arrays, but returned 1"),
        (RELU + "def relu_backward(gy, x): pass", "mine.py:3: relu_backward must return 1 gradient, but returned None"),
        ("def matmul_backward(gy, a, b): return a", "matmul_backward must return 2 gradients, but returned 1"),
        ("def softmax(x, axes): ...", "mine.py:2: .* unknown attribute 'axes'; did you mean 'axis'"),
        ("def linear(x): ...", r"mine.py:2: linear has too few parameters. In full it is linear\(x, W, b=None\)"),
        ("def concat(xs, axis): ...", "mine.py:2: concat gets its inputs one by one"),
        ("def concat(arrays, axis): ...", "mine.py:2: concat gets its inputs one by one"),
        ("def tanh_backward(gy, y): ...", "mine.py:2: y would get the input x.*name it output"),
        ("def relu_backward(gy, x, output): ...", "mine.py:2: output is what relu returns"),
        (RELU + "DTYPES = ['float23']", "mine.py:3: DTYPES: unknown dtype 'float23'"),
        (RELU + "LAYOUTS = ['contigous']", "mine.py:3: LAYOUTS: .* did you mean 'contiguous'"),
        (RELU + "ARRAYS = 'pytorch'", "mine.py:3: ARRAYS: .* did you mean 'torch'"),
        (RELU + "EXCLUDE = ['nans']", "mine.py:3: EXCLUDE: .* did you mean 'nan'"),
        (RELU + "PRECISION = {'relu': 'stepwize'}", "mine.py:3: PRECISION: .* did you mean 'stepwise'"),
        (RELU + "PRECISION = {'rellu': 'stepwise'}", "mine.py:3: PRECISION: .* did you mean 'relu'"),
        (RELU + "PRECISION = 'stepwise'", "mine.py:3: PRECISION: expected a dict"),
        (RELU + "__all__ = ['rellu']", "mine.py:3: unknown name 'rellu'"),
        ("import conformance\nraise conformance.Unsupported('needs a TPU')", "mine.py is unavailable: needs a TPU"),
    ],
)
def test_a_mistake_is_reported_once(check, text, message):
    with pytest.raises(UsageError, match=message) as caught:
        check(text, dtypes="float32")
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("def layer_norm(x): ...", "did you mean layer_normalization?"),
        ("def avg_pool2d(x): ...", "did you mean average_pooling_2d?"),
        ("def sofmax_bwd(gy, x): ...", "did you mean softmax_backward?"),
        ("tanh = np.tanh", "list it in __all__"),
        ("DTYPE = 'float16'", "did you mean DTYPES?"),
        ("dtypes = ['float16']", "did you mean DTYPES?"),
    ],
)
def test_a_file_that_defines_no_op_gets_hints(check, text, hint):
    with pytest.raises(UsageError, match="defines no op") as caught:
        check(text)
    assert "hint: mine.py:2: " in str(caught.value)
    assert hint in str(caught.value)


@pytest.mark.parametrize(
    "definition",
    [
        "@Opaque\ndef leaky_relu(x): return kernel(x, 0.2)",
        "@(lambda f: lambda *args, **kwargs: f(*args, **kwargs))\ndef leaky_relu(x, unused=1): return kernel(x, 0.2)",
        "leaky_relu = functools.partial(kernel, factor=0.2)",
    ],
)
def test_a_wrapped_function_counts_with_its_own_parameters(check, definition):
    text = "import functools\nclass Opaque(functools.partial): __module__ = 'library'\n"
    text += "def kernel(x, factor): return np.where(x > 0, x, x * factor)\n" + definition
    cases = "{op: leaky_relu, cases: [{name: a, inputs: {x: [9]}, sweep: {slope: [0.2, 0.3]}, checks: forward}]}"
    assert [result.verdict for result in check(text, cases).results] == ["pass", "unsupported"]


def test_parameters_in_another_order_get_a_hint(check):
    report = check(RELU + "def relu_backward(x, gy): return gy", "{op: relu, cases: [{name: a, inputs: {x: [9]}}]}")
    (hint,) = report.backends[0].hints.values()
    assert hint == "mine.py:3: x gets gy, since inputs come by position: relu_backward(gy, x)"


@pytest.mark.parametrize(("sizes", "status"), [([0, 3], 2), ([0, 3, 8], 0), ([0], 0)])
def test_declining_all_but_empty_arrays_checks_nothing(check, sizes, status):
    text = "import conformance\ndef relu(x):\n    if x.size % 8: raise conformance.Unsupported\n    return x * (x > 0)"
    cases = f"{{op: relu, cases: [{{name: a, inputs: {{x: [N]}}, sweep: {{N: {sizes}}}}}]}}"
    assert check(text, cases).exit_status == status


def test_a_file_of_kernels_needs_its_option(shell):
    done = shell("refops", "run", "mine.py")
    assert (done.status, "write -b mine.py" in done.output) == (2, True)


def test_merging_reports_a_mistake_as_one_run_would(shell, write_file):
    write_file("mine.py", "def relu(x): return y")
    assert shell("refops", "run", "-b", "mine.py", "--in-process").status == 2
    done = shell("refops", "merge", "reports", "--out", "merged")
    assert (done.status, "mine.py:1: NameError" in done.output) == (2, True)


def test_returning_none_only_at_times_is_a_failure(check):
    cases = "{op: relu, cases: [{name: a, inputs: {x: [N]}, sweep: {N: [1, 2]}, checks: forward}]}"
    report = check("def relu(x): return np.maximum(x, 0) if x.size > 1 else None", cases)
    assert [result.verdict for result in report.results] == ["fail", "pass"]


def test_returning_nothing_is_no_pass_though_the_formula_agrees(check):
    with pytest.raises(UsageError, match="the formula returns no array"):
        check("def nil(x): return ()", "{op: nil, formula: mine.py, cases: {name: a, inputs: {x: [2]}}}")


def test_an_exception_names_its_line_and_the_absent_input(check):
    cases = "{op: linear, cases: [{name: a, inputs: {x: [2, 3], W: [4, 3]}}]}"
    reason = check("def linear(x, W, b): return x @ W.T + b", cases).results[0].reason
    assert reason.startswith("TypeError")
    assert reason.endswith("(at mine.py:2, with b absent)")


@pytest.mark.parametrize(
    "text", ["x = 1", "import conformance\ndef relu(x): raise conformance.Unsupported('no')", "def relu(x): pass"]
)
def test_checking_nothing_exits_2(shell, write_file, text):
    write_file("mine.py", text)
    done = shell("refops", "run", "-b", "mine.py")
    assert done.status == 2
    assert "Traceback" not in done.output


@pytest.mark.parametrize(
    ("backend", "message"),
    [("absent.py", "absent.py: no such file"), ("mine", "did you mean 'mine.py'"), ("troch", "did you mean 'torch'")],
)
def test_a_backend_that_is_not_there(check, backend, message):
    with pytest.raises(UsageError, match=message):
        check(RELU, backends=backend)


def test_a_missing_library_says_how_to_get_it(check, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(UsageError, match=r"-m pip install jax$"):
        check("", backends="jax")


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("tanh = np.sin", "mine.py:3: tanh is not defined in the file; to have it checked, list it in __all__"),
        ("from numpy import tanh", "list it in __all__"),
        ("import torch\ntanh = torch.nn.Tanh()", "list it in __all__"),
        ("import math\ntanh = np.vectorize(math.tanh)", "list it in __all__"),
        ("def tahn(x): return np.tanh(x)", "tahn is no op; did you mean tanh?"),
        ("def tanh_backwrad(gy, x): ...", "did you mean tanh_backward?"),
        ("Tanh = np.tanh", "Tanh is no op; did you mean tanh?"),
    ],
)
def test_an_op_that_is_named_and_unchecked_is_exit_2_with_its_hint(check, text, hint):
    text = f"def relu(x): return np.maximum(x, 0)\n{text}"
    report = check(text, ops=["relu", "tanh"], case=["relu/rows*N=16,*", "tanh/rows*N=16,*"], strict=True)
    assert report.counts()["pass"] > 0
    assert report.exit_status == 2
    assert list(run_problems(report)) == ["--op names tanh, but no backend passed or failed a check of it"]
    assert any(note.startswith("hint:") and hint in note for note in coverage_notes(report))


def test_an_op_needs_only_one_backend_and_a_helper_gets_no_hint(check):
    text = "from numpy import maximum\ndef relu(x): return maximum(x, 0)"
    report = check(text, ops=["relu", "tanh"], case="*/rows*N=16,*", backends=["mine.py", "numpy"])
    assert (report.exit_status, report.backends[0].hints) == (0, {})


def test_a_kernel_that_imports_a_package_of_its_own_named_conformance_is_told_of_the_clash(check, write_file):
    write_file("conformance/mine.py", "")
    with pytest.raises(UsageError, match="one of your own needs another name"):
        check("from conformance import mine")


def test_transfers_alone_check_no_other_op_that_was_named(check):
    report = check("", backends="numpy", ops=["copy", "relu"], case="transfers/*")
    assert (report.exit_status, report.unchecked_ops()) == (2, ["relu"])
