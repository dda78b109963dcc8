"""What a file's functions are given, and what is made of their results."""

import importlib.metadata
import sys

import pytest

from conformance import UsageError
from conformance.checks import reference
from conformance.reporting.coverage import coverage_notes

SOFTMAX = """
def softmax(x):
    e = np.exp(x - x.max(-1, keepdims=True))
    return e / e.sum(-1, keepdims=True)
"""
RELU = "{op: relu, cases: [{name: a, inputs: {x: [3, 5]}}]}"
LINEAR = """
op: linear
cases:
  - {name: bias, inputs: {x: [2, 3], W: [4, 3], b: [4]}}
  - {name: bare, inputs: {x: [2, 3], W: [4, 3]}}
"""


def test_five_lines_check_a_softmax_from_the_shell(shell, write_file):
    write_file("mine.py", "import numpy as np\n" + SOFTMAX)
    done = shell("refops", "run", "-b", "mine.py")
    assert done.status == 0, done.output
    results = done.report()["results"]
    assert {result["op"] for result in results} == {"softmax"}
    assert {result["verdict"] for result in results} == {"pass", "unsupported"}
    assert "unchecked on mine.py" in done.output


def test_a_softmax_without_the_shift_fails(check):
    assert check(SOFTMAX.replace(" - x.max(-1, keepdims=True)", "")).exit_status == 1


def test_the_summary_says_what_went_unchecked(check):
    notes = " ".join(" ".join(coverage_notes(check(SOFTMAX + "def conv2d(x, W): ..."))).split())
    assert "ops: absolute, adamw, add," in notes
    assert "float16" in notes.partition("dtypes:")[2]
    assert "attributes: softmax(axis) directions: backward, double_backward" in notes
    assert "hint: mine.py:5: conv2d is no op; did you mean convolution_2d?" in notes


def test_the_oracle_runs_only_for_cases_that_are_taken(check, monkeypatch):
    calls, evaluate = [], reference.Evaluation
    monkeypatch.setattr(reference, "Evaluation", lambda *arguments: calls.append(1) or evaluate(*arguments))
    passed = [result.case for result in check(SOFTMAX).results if result.verdict == "pass"]
    assert len(passed) + sum("after=" in case for case in passed) == len(calls)  # an earlier call has its own


@pytest.mark.parametrize(
    ("op", "inputs", "same", "different"),
    [
        ("softmax", "{x: [2, 3]}", "{axis: 1}", "{axis: 0}"),
        ("sum", "{x: [2, 3]}", "{axis: [1, -2]}", "{axis: 1}"),
        ("transpose", "{x: [2, 3, 4]}", "{axes: [2, 1, 0]}", "{axes: [1, 2, 0]}"),
        ("convolution_2d", "{x: [1, 1, 4, 4], W: [1, 1, 2, 2]}", "{stride: [1, 1]}", "{stride: [1, 2]}"),
        ("convolution_2d", "{x: [1, 1, 4, 4], W: [1, 1, 2, 2]}", "{pad: 1, pad_end: [1, 1]}", "{pad: 1, pad_end: 0}"),
        ("max_pooling_2d", "{x: [1, 1, 4, 4]}", "{ksize: 2, stride: [2, 2]}", "{ksize: 2, stride: 1}"),
        ("attention", "{q: [1, 1, 2, 4], k: [1, 1, 2, 4], v: [1, 1, 2, 4]}", "{scale: 0.5}", "{scale: 1}"),
        ("deconvolution_2d", "{x: [1, 1, 2, 2], W: [1, 1, 2, 3]}", "{outsize: [3, 4]}", "{stride: 2}"),
    ],
)
def test_an_unnamed_attribute_must_mean_its_default(check, op, inputs, same, different):
    entries = f"{{name: a, inputs: {inputs}, attrs: {same}}}, {{name: b, inputs: {inputs}, attrs: {different}}}"
    text = f"import conformance\ndef {op}(*xs, pad=0, ksize=0): raise conformance.Unsupported('called')"
    reasons = [r.reason for r in check(text, f"{{op: {op}, cases: [{entries}]}}").results if r.check == "forward"]
    assert reasons[0] == "called"
    assert reasons[1].startswith(f"{op} does not name the attribute")


@pytest.mark.parametrize(
    ("parameters", "seen", "expected"),
    [
        ("x, stride, W, b, block=8", "stride, W.shape, b, block", "((2, 2), (1, 1, 2, 3), None, 8)"),
        ("x, W, *, b=7, stride, pad=9", "b, pad", "(None, (0, 0))"),
        ("*xs, **attrs", "len(xs), attrs['dilate'], attrs['pad_end']", "(3, (1, 1), None)"),
    ],
)
def test_arguments_come_by_position_and_attributes_by_name(check, parameters, seen, expected):
    cases = "{op: convolution_2d, cases: [{name: a, inputs: {x: [1, 1, 4, 4], W: [1, 1, 2, 3]}, attrs: {stride: 2}}]}"
    text = f"import conformance\ndef convolution_2d({parameters}): raise conformance.Unsupported(({seen}))"
    assert check(text, cases).results[0].reason == expected


def test_no_parameter_for_an_optional_input_means_no_cases_with_it(check, outcomes):
    text = "def linear(x, W): return x @ W.T\ndef linear_backward(gy, x, W): return gy @ W, gy.T @ x"
    report = check(text, LINEAR)
    assert outcomes(report) == outcomes(report, "backward") == {"bare": "pass", "bias": "unsupported"}


@pytest.mark.parametrize(("gb", "verdict"), [("gy.sum(0)", "pass"), ("gy.mean(0)", "fail"), ("None", "fail")])
def test_a_backward_function_returns_a_gradient_for_each_input(check, outcomes, gb, verdict):
    report = check(f"def linear_backward(gy, x, W, b): return gy @ W, gy.T @ x, None if b is None else {gb}", LINEAR)
    assert outcomes(report, "backward") == {"bare": "pass", "bias": verdict}
    assert set(outcomes(report).values()) == {"unsupported"}


def test_a_backward_function_can_ask_for_the_output(check):
    text = SOFTMAX + "def softmax_backward(gy, x, output): return output * (gy - (gy * output).sum(-1, keepdims=True))"
    report = check(text, case="softmax/axes[axis=-1*", dtypes="float32")
    assert {result.verdict for result in report.results if result.check == "backward"} == {"pass"}


def test_several_outputs_have_a_tuple_of_upstream_gradients(check, outcomes):
    text = """
    def split_axis(x, sections): return np.split(x, sections)
    def split_axis_backward(gy, x, sections):
        assert isinstance(gy, tuple)
        return np.concatenate([0 * part if g is None else g for g, part in zip(gy, np.split(x, sections))])
    """
    cases = """
    op: split_axis
    cases:
      - {name: one, inputs: {x: [4]}, attrs: {sections: 1}}
      - {name: absent, inputs: {x: [4]}, attrs: {sections: 2}, grad: [null, {}]}
    """
    assert outcomes(check(text, cases), "backward") == {"one": "pass", "absent": "pass"}


def test_a_function_of_two_operands_gets_only_cases_with_two(check):
    cases = "{op: add, cases: [{name: a, inputs: {xs: [[2]]}}, {name: b, inputs: {xs: [[2], [2]]}}, "
    report = check("def add(a, b): return a + b", cases + "{name: c, inputs: {xs: [[2], [2], [2]]}}]}")
    assert [r.verdict for r in report.results if r.check == "forward"] == ["unsupported", "pass", "unsupported"]


@pytest.mark.parametrize(("setting", "verdict"), [("", "fail"), ("LAYOUTS = ['contiguous']", "pass")])
def test_cases_are_laid_out_as_declared(check, setting, verdict):
    text = f"{setting}\ndef relu(x): return np.maximum(x.ravel('K'), 0).reshape(x.shape)"
    result = check(text, "{op: relu, cases: [{name: a, inputs: {x: [3, 5]}, layout: transposed}]}").results[0]
    assert result.verdict == verdict


def test_excluded_regimes_are_unsupported(check, outcomes):
    cases = """
    op: relu
    cases:
      - {name: drawn, inputs: {x: [9]}, values: nan}
      - {name: written, inputs: {x: {data: [1, nan]}}}
      - {name: plain, inputs: {x: [9]}}
    """
    text = "def relu(x): return np.fmax(x, 0)\n"
    assert outcomes(check(text, cases)) == {"drawn": "fail", "written": "fail", "plain": "pass"}
    excluded = outcomes(check(text + "EXCLUDE = ['nan']", cases))
    assert excluded == {"drawn": "unsupported", "written": "unsupported", "plain": "pass"}


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("np.maximum(x, 0, out=out)", None),
        ("out.ravel()[:-2] = np.maximum(x, 0).ravel()[:-2]", "left 2 of 15 elements of out unwritten, from out[2,3]"),
        ("as_strided(out, (16,), (4,))[:] = [*np.maximum(x, 0).ravel(), np.nan]", "wrote 1 element past the end"),
        ("as_strided(out, (2,), (-4,))[:] = 0; np.maximum(x, 0, out=out)", "wrote 1 element before the start"),
        ("out[...] = np.maximum(x, 0, out=x)", "the input x was changed"),
    ],
)
def test_out_lies_between_guard_bands(check, body, reason):
    result = check(f"from numpy.lib.stride_tricks import as_strided\ndef relu(x, out): {body}", RELU).results[0]
    assert result.verdict == ("fail" if reason else "pass")
    assert (reason or "") in (result.reason or "")


def test_a_backward_function_gets_a_buffer_for_each_gradient(check, outcomes):
    text = """
    def linear_backward(gy, x, W, b, out):
        out[0][...], out[1][...] = gy @ W, gy.T @ x
        if b is not None:
            out[2][...] = gy.sum(0)
    """
    assert outcomes(check(text, LINEAR), "backward") == {"bare": "pass", "bias": "pass"}


@pytest.mark.parametrize(
    ("op", "body"), [("sum", "float(x.sum())"), ("sum", "x.sum()"), ("argmax", "x.argmax(-1).astype(np.uint8)")]
)
def test_scalars_and_any_integer_type_will_do(check, op, body):
    report = check(f"def {op}(x): return {body}", f"{{op: {op}, cases: [{{name: a, inputs: {{x: [3, 5]}}}}]}}")
    assert report.results[0].verdict == "pass"


@pytest.mark.filterwarnings("error")
def test_a_warning_is_no_failure(check):
    assert check("def relu(x): np.log(-x); return np.maximum(x, 0)", RELU).results[0].verdict == "pass"


@pytest.mark.parametrize(("fallback", "verdict"), [(False, "pass"), (True, "fallback")])
def test_a_function_says_which_kernel_ran(check, fallback, verdict):
    text = f"import conformance\ndef relu(x): conformance.ran('k1', fallback={fallback}); return np.maximum(x, 0)"
    result = check(text, RELU).results[0]
    assert (result.verdict, result.kernels) == (verdict, ("k1",))


def test_only_what_is_defined_or_listed_counts(check):
    text = "from math import exp\nfrom numpy import negative\n__all__ = ['negative']\nVERSIONS = {'mylib': 3}"
    report = check(text, dtypes="float32")
    assert {result.op for result in report.results} == {"negative"}
    assert report.exit_status == 0
    assert report.backends[0].versions["mylib"] == "3"


@pytest.mark.parametrize(("slope", "verdict"), [("1", "pass"), ("1.01", "fail")])
def test_a_chain_composes_the_functions(check, slope, verdict):
    text = f"""
    def add(*xs): return xs[0] + xs[1]
    def add_backward(gy, *xs): return gy, gy
    def tanh(x): return np.tanh(x)
    def tanh_backward(gy, x): return {slope} * gy / np.cosh(x) ** 2
    """
    cases = """
    op: chain
    cases:
      - {name: fork, inputs: {x: [3, 4]}, chain: [{op: tanh}, {op: add, inputs: [y, x]}, {op: tanh}]}
      - {name: lacking, inputs: {x: [3, 4]}, chain: [{op: tanh}, {op: relu}]}
    """
    assert [r.verdict for r in check(text, cases).results] == ["pass", verdict, *["unsupported"] * 4]


def test_a_file_imports_its_siblings(check, write_file):
    write_file("kernels/my_own_relu.py", "def kernel(x): return x * (x > 0)")
    write_file("kernels/glue.py", "import my_own_relu\ndef relu(x): return my_own_relu.kernel(x)")
    assert check("", RELU, backends="kernels/glue.py").exit_status == 0


@pytest.mark.parametrize(
    ("module", "glue"),
    [
        ("at_once.py", "from at_once import kernel\ndef relu(x): return kernel(x)"),
        ("on_call.py", "def relu(x):\n    import on_call\n    return on_call.kernel(x)"),
        ("bare/inner.py", "from bare import inner\ndef relu(x): return inner.kernel(x)"),
        ("behind.py", "from before_{folder} import kernel\ndef relu(x): return kernel(x)"),
    ],
)
def test_a_file_never_gets_the_sibling_of_another(check, write_file, module, glue):
    for folder, sign in (("old", ">"), ("new", "<")):
        write_file(f"{folder}/{module}", f"def kernel(x): return x * (x {sign} 0)")
        write_file(f"{folder}/before_{folder}.py", "from behind import kernel")
        write_file(f"{folder}/glue.py", glue.format(folder=folder))
    backends = ["old/glue.py", "new/glue.py"]
    with pytest.raises(UsageError, match=f"^new/glue.py: .* would give .*old/{module}, and not .*new/{module}"):
        check("", RELU, backends=backends)


def test_in_their_own_processes_two_files_get_their_own_siblings(check, write_file):
    for folder, sign in (("old", ">"), ("new", "<")):
        write_file(f"{folder}/apart.py", f"def kernel(x): return x * (x {sign} 0)")
        write_file(f"{folder}/glue.py", "import apart\ndef relu(x): return apart.kernel(x)")
    report = check("", RELU, backends=["old/glue.py", "new/glue.py"], in_process=False)
    assert {result.backend for result in report.failed_results(strict=False)} == {"new/glue.py"}


def test_an_installed_adapter_goes_by_its_name(check, write_file, monkeypatch, tmp_path):
    write_file("site/acme_kernels.py", "def relu(x): return x * (x > 0)")
    write_file("site/acme-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: acme\nVersion: 1.0")
    write_file("site/acme-1.0.dist-info/entry_points.txt", "[refops.adapters]\nacme = acme_kernels")
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert "acme" in importlib.metadata.entry_points(group="refops.adapters").names
    assert check("", RELU, backends="acme", in_process=False).counts("acme")["pass"] == 1


REUSING = {
    "one buffer": "BUFFER = np.empty(99, 'f4')\ndef result(y): BUFFER[: y.size] = y; return BUFFER[: y.size]",
    "one for each shape": "KEPT = {}\ndef result(y): KEPT.setdefault(y.shape, y)[...] = y; return KEPT[y.shape]",
    "torch": "import torch\nARRAYS = 'torch'\nKEPT = torch.empty(99)\ndef result(y): return KEPT[: len(y)].copy_(y)",
}
SIZES = "{op: negative, cases: [{name: a, sweep: {N: [5, 7, 9]}, inputs: {x: [N]}, checks: [forward, backward]}]}"


@pytest.mark.parametrize("text", REUSING.values(), ids=REUSING)
@pytest.mark.parametrize(
    ("forward", "backward", "failed"), [("result(-x)", "-gy", "negative"), ("-x", "result(-gy)", "negative_backward")]
)
def test_a_result_in_a_reused_buffer_fails_in_every_case(check, text, forward, backward, failed):
    report = check(f"{text}\ndef negative(x): return {forward}\ndef negative_backward(gy, x): return {backward}", SIZES)
    failures = [result.failure for result in report.results if result.check == "backward"]
    assert [(failure.kind, failure.subject) for failure in failures] == [("reused_result", failed)] * 3


def test_a_kernel_may_return_views_of_its_inputs_and_constants_that_it_keeps(check):
    text = "ZEROS = np.zeros(9, 'f4')\ndef relu(x): return np.maximum(x, 0) if x.max() > 0 else ZEROS[: len(x)]"
    negative = SIZES.replace("negative", "relu").replace("[forward, backward]", "forward, values: negative")
    assert check(text, negative).counts() == {"pass": 3}
    views = "def transpose(x): return x.T\ndef transpose_backward(gy, x): return gy.T"
    assert check(views, SIZES.replace("negative", "transpose")).counts() == {"pass": 6}


@pytest.mark.parametrize("in_process", [False, True])
def test_a_kernel_may_use_a_pool_of_spawned_processes(check, write_file, in_process):
    write_file("beside.py", "SIGN = -1")
    text = """
        import concurrent.futures, multiprocessing, pathlib
        import beside
        pool = concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        def _part(x): return x * beside.SIGN if pathlib.Path(__file__).name == "mine.py" else x
        def negative(x): return pool.submit(_part, x).result()
    """
    assert check(text, SIZES, in_process=in_process).counts()["pass"] == 3
    sys.modules.pop("beside", None)


@pytest.mark.parametrize(
    ("op", "text"),
    [
        ("sum", "KEPT = np.zeros((), 'f4')\ndef sum(x): KEPT[()] = x.sum(); return KEPT"),
        ("negative", REUSING["one for each shape"] + "\ndef negative(x): return result(-x) if x.size > 8 else -x"),
    ],
)
def test_a_buffer_that_is_kept_for_a_scalar_or_for_some_sizes_fails(check, op, text):
    assert check(text, SIZES.replace("negative", op)).failed_results(strict=False)[0].failure.kind == "reused_result"


def test_a_files_module_has_the_name_that_caches_of_compiled_kernels_hold(check):
    text = "assert __name__.isidentifier() and __name__.startswith('refops_adapter_')\ndef negative(x): return -x"
    assert check(text, SIZES).counts()["pass"] == 3
