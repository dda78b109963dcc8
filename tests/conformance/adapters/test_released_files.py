"""Adapters and case files that were written before an op or an attribute was built in."""

import pytest

from conformance import UsageError
from conformance.reporting.coverage import coverage_notes

RELU = "def relu(x): return np.maximum(x, 0)\n"
RELU_CASES = "{op: relu, cases: [{name: a, inputs: {x: [3]}}]}"
# It forgets `align_end`, and any attribute that the first release did not have makes it raise.
ATTENTION = """
def attention(q, k, v, **kwargs): return attend(q, k, v, **kwargs)
def attend(q, k, v, scale, causal, align_end):
    scores = q @ k.mT * np.float32(q.shape[-1] ** -0.5 if scale is None else scale)
    scores = np.where(np.tri(*scores.shape[2:], dtype=bool) | (not causal), scores, -np.inf)
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True) @ v
"""
OLD = {"plain": "{}", "scaled": "{scale: 0.3}", "causal": "{causal: true}", "end": "{causal: true, align_end: true}"}
NEW = {"window": "{causal: true, window: 2}", "softcap": "{softcap: 5.0}"}


def attention_cases(attributes):
    inputs = "{q: [1, 2, 3, 4], k: [1, 2, 5, 4], v: [1, 2, 5, 4]}"
    entries = (f"{{name: {name}, inputs: {inputs}, attrs: {attrs}}}" for name, attrs in attributes.items())
    return f"{{op: attention, cases: [{', '.join(entries)}]}}"


def test_kwargs_get_the_verdicts_of_the_first_release(check, outcomes):
    report = check(ATTENTION, attention_cases(OLD | NEW))
    released = {"plain": "pass", "scaled": "pass", "causal": "pass", "end": "fail"}  # as 9689828 gives them
    assert outcomes(report) == released | dict.fromkeys(NEW, "unsupported")
    assert "attention does not name the attribute window" in {result.reason for result in report.results}
    assert "attention(window, softcap)" in "".join(coverage_notes(report))


def test_an_added_attribute_reaches_a_function_that_names_it(check):
    text = "import conformance\ndef attention(q, k, v, *, window, softcap=0.0, **kwargs):\n"
    report = check(text + "    raise conformance.Unsupported((window, softcap))", attention_cases({"plain": {}} | NEW))
    reasons = {result.case: result.reason for result in report.results if result.check == "forward"}
    assert reasons == {
        "attention/plain": "(None, 0.0)",
        "attention/window": "(2, 0.0)",
        "attention/softcap": "(None, 5.0)",
    }


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("def swiglu(x): ...", "swiglu has too few parameters"),
        ("def swiglu(x, W, V): ...", "nothing can be passed for a parameter of swiglu"),
        ("def swiglu_backward(gy, gate, up, output): ...", "the file has no swiglu"),
        ("def top_k(x, count=3): ...", "top_k does not name the attribute k"),
        ("def swiglu(x): ...\nPRECISION = {'swiglu': 'stepwise'}", "PRECISION's 'swiglu' holds only for a formula of"),
    ],
)
def test_a_function_that_does_not_fit_an_added_op_gets_a_hint(check, text, problem):
    report = check(RELU + text, RELU_CASES)
    assert report.exit_status == 0
    assert {"swiglu", "top_k"} <= set(report.backends[0].missing_ops)
    (hint,) = (note for note in coverage_notes(report) if note.startswith("hint: mine.py:3"))
    assert problem in hint
    with pytest.raises(UsageError, match="defines no op") as caught:
        check(text)
    assert problem in str(caught.value)


@pytest.mark.parametrize(
    ("op", "function", "attrs"),
    [
        ("swiglu", "def swiglu(x): return x[:, :2] * x[:, 2:]", "{}"),
        ("top_k", "def top_k(x, *, count, axis=0): return x.max(axis) * count", "{count: 2, axis: 1}"),
        ("top_k", "def top_k(x, *, k): return x[:, :k]", "{k: 2}"),
    ],
)
def test_a_formula_of_your_own_keeps_its_name(check, write_file, op, function, attrs):
    write_file("formula.py", function)
    cases = f"{{op: {op}, formula: formula.py, cases: [{{name: a, inputs: {{x: [3, 4]}}, attrs: {attrs}}}]}}"
    report = check(f"{function}\nPRECISION = {{'{op}': 'stepwise'}}", cases, backends=["mine.py", "numpy", "torch"])
    forward = {result.backend: result for result in report.results if result.check == "forward"}
    assert (forward["mine.py"].verdict, forward["mine.py"].precision) == ("pass", "stepwise")
    assert forward["@numpy"].verdict == forward["torch"].verdict == "unsupported"
    assert not any(note.startswith("hint") for note in coverage_notes(report))
