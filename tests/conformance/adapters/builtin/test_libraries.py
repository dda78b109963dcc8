"""The built-in adapters on the built-in cases: whatever fails is a listed defect, and every function is checked.

`make test` runs torch in float32. jax and ONNX Runtime, which compile for every shape, run one float32 case of each op.
The slow tests add torch in bfloat16 and every case on ONNX Runtime. `tox -e frameworks` runs every case on all three.
"""

import pytest

import conformance
from conformance.isolation.adapter import open_adapter
from conformance.options import Options
from conformance.specs import SPECS
from conformance.suite.loading import BUILT_IN, load_groups


def run(backend, **selection):
    return conformance.run(backends=backend, known="shipped", in_process=True, **selection)


def terms_of(backend):
    return open_adapter(backend, Options(in_process=True)).terms


def first_cases(terms):
    """An `add` of two operands and attention with values as wide as its keys: jax declines the others as it runs."""
    for op in filter(terms.has, SPECS):
        cases = (case for group in load_groups(BUILT_IN / f"{op}.yaml") for case in group.cases)
        usable = (case for case in cases if case.dtype in ("float32", "int8") and not terms.refusal(case, "forward"))
        if SPECS[op].differentiable:
            usable = (case for case in usable if "backward" in case.checks)
        if op == "add":
            usable = (case for case in usable if len(case.inputs) == 2)
        if op == "attention":
            usable = (case for case in usable if case.inputs[1].shape == case.inputs[2].shape)
        if op == "quantized_linear":
            usable = (case for case in usable if case.attrs["group"] == 128)
        yield next(usable).id


def ops_with(report, verdict, check="forward"):
    return {result.op for result in report.results if (result.verdict, result.check) == (verdict, check)} - {"chain"}


def assert_green_and_whole(report, backend):
    assert [(r.case, r.check, r.reason) for r in report.results if r.verdict in ("fail", "crash")] == []
    assert report.exit_status == 0
    assert ops_with(report, "pass") == set(filter(terms_of(backend).has, SPECS))


@pytest.mark.parametrize("dtypes", ["float32", pytest.param("float32,bfloat16", marks=pytest.mark.slow)])
def test_torch(dtypes):
    report = run("torch", dtypes=[*dtypes.split(","), "int8"])
    assert_green_and_whole(report, "torch")
    forward_only = {"adamw", "argmax", "fixed_batch_normalization", "quantized_linear", "scaled_matmul"}
    assert ops_with(report, "pass") - ops_with(report, "pass", "backward") == forward_only


@pytest.mark.slow
def test_torch_on_one_case_of_each_op():
    """For `tox -e lowest`: an older torch has defects that no shipped issue lists."""
    cases = [*first_cases(terms_of("torch")), "quantized_linear/*dtype=float32*"]  # torch 2.5 takes only 8-bit weights
    assert_green_and_whole(run("torch", case=cases), "torch")


def test_a_torch_without_the_4_bit_kernel_declines_it(monkeypatch):
    monkeypatch.delattr("torch._weight_int4pack_mm_for_cpu", raising=False)
    report = run("torch", ops="quantized_linear", dtypes="float32")
    assert report.exit_status == 0
    assert any("no 4-bit kernel" in str(result.reason) for result in report.results)


def test_jax_on_one_case_of_each_op():
    report = run("jax", case=list(first_cases(terms_of("jax"))))
    assert_green_and_whole(report, "jax")
    assert ops_with(report, "pass") - ops_with(report, "pass", "backward") <= {"argmax", "cast"}


def test_onnxruntime_on_one_case_of_each_op():
    cases = [*first_cases(terms_of("onnxruntime")), "get_item/*"]  # it declines get_item's first case as it runs
    assert_green_and_whole(run("onnxruntime", case=cases, dtypes="float32"), "onnxruntime")


@pytest.mark.slow
def test_onnxruntime_on_every_case():
    assert_green_and_whole(run("onnxruntime"), "onnxruntime")


@pytest.mark.parametrize(
    ("backend", "op"), [("torch", "group_normalization"), ("onnxruntime", "local_response_normalization")]
)
def test_a_defect_fails_unless_the_shipped_issues_are_asked_for(backend, op):
    report = conformance.run(backends=backend, ops=op, dtypes="float32", in_process=True)
    assert (report.exit_status, ops_with(report, "fail")) == (1, {op})
    assert ops_with(run(backend, ops=op, dtypes="float32"), "known") == {op}


@pytest.mark.parametrize("backend", ["torch", "jax", "onnxruntime"])
def test_no_adapter_declares_narrow(backend):
    declared = {level for by_dtype in terms_of(backend).levels.values() for ls in by_dtype.values() for level in ls}
    assert "stepwise" in declared
    assert "narrow" not in declared


@pytest.mark.parametrize("backend", ["torch:abacus", "jax:abacus", "onnxruntime:abacus"])
def test_an_unknown_suffix_is_a_usage_error(backend):
    with pytest.raises(conformance.UsageError, match=r"abacus"):
        run(backend, ops="relu")
