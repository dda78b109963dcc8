"""The harness can fail: faults are planted in the library's own kernels."""

import numpy as np
import pytest

import conformance
import refops
from refops.backends.numpy.primitives import NumpyPrimitives
from refops.device import HOST, backend_of
from refops.impl.elementwise import tanh
from refops.protocol import Native
from refops.tracing import record_kernel

OFF = 1.001


def run(op, backends="numpy", entry="images", **options):
    return conformance.run(backends=backends, case=f"{op}/{entry}", dtypes="float32", in_process=True, **options)


def verdicts(report):
    checks = ("forward", "backward", "double_backward")
    return [{result.verdict for result in report.results if result.check == check} for check in checks]


def plant_tanh(monkeypatch, forward=np.tanh, backward=lambda gy, y: gy * (1 - y * y)):
    def kernel(x):
        record_kernel("planted")
        return forward(x), lambda gys, needed: [backward(gys[0], np.tanh(x))]

    monkeypatch.setitem(backend_of(HOST).natives, "tanh", Native(kernel))


def test_a_right_kernel_passes(monkeypatch):
    plant_tanh(monkeypatch)
    report = run("tanh")
    assert verdicts(report) == [{"pass"}] * 3
    assert "planted" in report.results[0].kernels
    assert report.exit_status == 0


def test_a_forward_kernel_off_by_a_thousandth_fails(monkeypatch):
    plant_tanh(monkeypatch, forward=lambda x: np.tanh(x) * OFF)
    report = run("tanh")
    assert verdicts(report)[:2] == [{"fail"}, {"pass"}]
    assert report.exit_status == 1
    assert all(result.score > 1 for result in report.results if result.verdict == "fail")


def test_a_backward_kernel_off_by_a_thousandth_fails(monkeypatch):
    plant_tanh(monkeypatch, backward=lambda gy, y: gy * (1 - y * y) * OFF)
    assert verdicts(run("tanh")) == [{"pass"}, {"fail"}, {"pass"}]


def test_a_second_derivative_off_by_a_thousandth_fails(monkeypatch):
    def gradient(position, g, y, x):
        same_value = y + (y - y.detach()) * (OFF - 1)
        return g * ((1 + same_value) * (1 - same_value))

    monkeypatch.setattr(tanh.op, "gradient", gradient)
    assert verdicts(run("tanh")) == [{"pass"}, {"pass"}, {"fail"}]


def test_a_native_kernel_does_not_hide_a_wrong_generic_body(monkeypatch):
    plant_tanh(monkeypatch)
    monkeypatch.setattr(tanh.op, "function", lambda x: np.tanh(x) * OFF)
    forward = [result for result in run("tanh").results if result.check == "forward"]
    assert {(result.verdict, result.reason[:19]) for result in forward} == {("fail", "in the generic body")}


@pytest.mark.parametrize("checks", ["[backward]", "[backward, double_backward]"])
def test_a_native_kernel_does_not_hide_a_wrong_generic_gradient(monkeypatch, write_file, checks):
    plant_tanh(monkeypatch)
    monkeypatch.setattr(tanh.op, "gradient", lambda position, g, y, x: g * (1 - y * y) * OFF)
    path = write_file("one.yaml", f"op: tanh\ncases: [{{name: one, inputs: {{x: [4, 9]}}, checks: {checks}}}]")
    first = conformance.run(path, backends="numpy", in_process=True).results[0]
    assert (first.check, first.verdict, first.reason[:19]) == ("backward", "fail", "in the generic body")


@pytest.mark.parametrize(
    ("forward", "reason"),
    [
        (lambda x: np.tanh(x).astype(np.float64), "float64"),
        (lambda x: np.tanh(x)[None], "shape"),
        (lambda x: 1 // 0, "ZeroDivisionError"),
        (lambda x: np.tanh(x, out=x), "the input x was changed"),
    ],
)
def test_other_misdeeds_fail(monkeypatch, forward, reason):
    plant_tanh(monkeypatch, forward=forward)
    first = run("tanh").results[0]
    assert first.verdict == "fail"
    assert reason in first.reason


def test_a_missing_exception_fails(monkeypatch):
    monkeypatch.setattr(refops.batch_normalization.op, "check", None)
    monkeypatch.setattr(refops.batch_normalization.op, "function", lambda x, gamma, beta, **attributes: x)
    (result,) = conformance.run(backends="numpy", case="batch_normalization/negative-eps", in_process=True).results
    assert (result.verdict, result.reason) == ("fail", "expected ValueError, but got no exception")


def test_a_wrong_backend_also_fails_its_pair(monkeypatch):
    matmul = NumpyPrimitives.matmul
    monkeypatch.setattr(NumpyPrimitives, "matmul", lambda self, a, b: matmul(self, a, b) * OFF)
    pairs = run("linear", ["numpy", "intel64"], "sequences").pairs
    assert {pair.check for pair in pairs} == {"forward", "backward"}  # what fell back is not compared
    assert all(pair.failed == pair.compared > 0 for pair in pairs)


def test_a_wrong_fallback_is_a_failure_and_a_right_one_no_pass(monkeypatch):
    assert verdicts(run("sigmoid", "intel64")) == [{"fallback"}] * 3
    monkeypatch.setattr(refops.sigmoid.op, "function", lambda x: OFF / (1 + np.exp(-x)))
    assert verdicts(run("sigmoid", "intel64"))[0] == {"fail"}


@pytest.mark.parametrize(
    ("written", "verdict"), [("0.7616", "pass"), ("0.8", "pass"), ("0.8000", "fail"), ("0.7617", "fail"), ("1", "fail")]
)
def test_a_literal_holds_to_its_last_digit(write_file, written, verdict):
    case = f"op: tanh\ncases: [{{name: one, inputs: {{x: {{data: [1]}}}}, expected: [{written}], checks: forward}}]"
    (result,) = conformance.run(write_file("tanh.yaml", case), backends="numpy", in_process=True).results
    assert result.verdict == verdict


@pytest.mark.parametrize(
    ("op", "keys", "message"),
    [
        ("argmax", "checks: backward", "argmax has no gradient"),
        ("relu", "checks: backward, expected: [9, 9]", "only the forward check looks at 'expected'"),
    ],
)
def test_an_entry_that_would_check_nothing_is_refused(write_file, op, keys, message):
    path = write_file("my.yaml", f"op: {op}\ncases: [{{name: it, inputs: {{x: [2]}}, {keys}}}]")
    with pytest.raises(conformance.UsageError, match=f"my.yaml:2: {op}/it: {message}"):
        conformance.run(path, backends="numpy", in_process=True)


def test_a_chain_is_no_pass_for_a_device_that_ran_none_of_it(write_file):
    path = write_file("my.yaml", "op: chain\ncases: [{name: it, inputs: {x: [2]}, chain: [{op: relu, device: numpy}]}]")
    report = conformance.run(path, backends=["numpy", "intel64"], in_process=True)
    assert (report.counts("@numpy"), report.counts("@intel64")) == ({"pass": 3}, {"unsupported": 3})


@pytest.mark.parametrize(
    ("formula", "dtype"), [("x if (x > 0).all() else -x", "float32"), ("x * 2", "float32"), ("x * 2", "int32")]
)
def test_a_case_is_not_judged_by_the_values_of_an_earlier_one_of_its_shape(write_file, formula, dtype):
    write_file("own.py", f"def own(x): return {formula}")
    entries = [f"{{name: n{n}, inputs: {{x: {{data: [{n}], dtype: {dtype}}}}}, checks: forward}}" for n in (1, -2)]
    path = write_file("own.yaml", f"op: own\nformula: own.py\ncases: [{', '.join(entries)}]")
    report = conformance.run([path], backends=str(path.with_suffix(".py")), in_process=True)
    assert report.counts() == {"pass": 2}
