"""`conformance.check` passes right kernels, and fails the wrong ones that `allclose` on `torch.rand` lets through."""

import re

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional as F

import conformance
from conformance import UsageError, check
from tests.conformance.candidates.kernels import failing, naive_softmax, reason, softmax, stable_softmax, verdicts


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16, torch.float64])
def test_a_right_kernel_passes_every_variation(dtype):
    def kernel(x):
        return stable_softmax(x.double()).to(dtype)

    report = check(kernel, softmax, torch.rand(6, 50).to(dtype))
    assert verdicts(report) == dict.fromkeys(
        ["given", "signed", "integers", "large", "offset", "nan", "infinite"], "pass"
    )
    assert report.exit_status == 0


def test_zeros_fail_where_the_answer_is_small():
    x = torch.rand(2, 20_000)
    assert torch.allclose(torch.zeros_like(x), softmax(x), atol=1e-2)
    assert "given" in failing(check(torch.zeros_like, softmax, x, exclude=["integers", "large", "offset"]))


def test_the_identity_is_no_relu_and_the_failure_says_on_which_data():
    report = check(torch.clone, torch.relu, torch.rand(4, 9))
    (explanation,) = report.explanations
    (data,) = explanation.conditions
    assert {"signed", "integers", "large"} <= set(data.fails)
    assert set(data.passes) == {"given", "offset"}
    assert report.exit_status == 1


def test_overflow_shows_on_large_data_unless_they_are_excluded():
    x = torch.rand(4, 9)
    assert failing(check(naive_softmax, softmax, x)) == {"large", "offset"}
    assert check(naive_softmax, softmax, x, exclude=["large", "offset"]).exit_status == 0


def test_a_kernel_may_be_better_than_its_reference():
    assert not failing(check(softmax, naive_softmax, torch.rand(4, 9)))


def test_an_elementwise_kernel_must_take_an_infinity():
    assert failing(check(lambda x: x * (x > 0), torch.relu, torch.rand(4, 9))) == {"infinite"}


def test_data_on_which_the_reference_fails_are_excused():
    report = check(naive_softmax, naive_softmax, torch.rand(4, 9), exclude="offset")
    assert [r.case for r in report.results if r.excused] == ["naive_softmax/large"]
    assert (verdicts(report)["large"], report.exit_status) == ("unsupported", 0)


def test_data_that_the_reference_refuses_are_excused():
    report = check(F.binary_cross_entropy, F.binary_cross_entropy, torch.rand(8), torch.rand(8))
    assert (verdicts(report)["given"], verdicts(report)["signed"], report.exit_status) == ("pass", "unsupported", 0)
    assert "between 0 and 1" in reason(report, "signed")


def test_a_reference_that_fails_on_the_examples_is_an_error_of_its_own():
    with pytest.raises(UsageError, match="run eagerly, fails against its own formula"):
        check(softmax, naive_softmax, 200 * torch.rand(4, 9))


def test_float32_computed_in_bfloat16_fails():
    x, w = torch.rand(16, 256), torch.rand(256, 16)
    assert "given" in failing(check(lambda x, w: (x.bfloat16() @ w.bfloat16()).float(), torch.mm, x, w))


def test_a_declared_precision_is_allowed_and_reported():
    def tf32(x):
        return (x.view(torch.int32) + 0x1000 & ~0x1FFF).view(torch.float32)

    x, w = torch.randn(16, 256), torch.randn(256, 16)
    options = {"exclude": ["nan", "infinite"]}
    assert "declare the precision" in reason(check(lambda x, w: tf32(x) @ tf32(w), torch.mm, x, w, **options), "given")
    report = check(lambda x, w: tf32(x) @ tf32(w), torch.mm, x, w, precision="tf32", **options)
    assert {(r.verdict, r.precision) for r in report.results} == {("pass", "tf32")}


@pytest.mark.parametrize(
    ("kernel", "reference"),
    [
        (lambda x, y: (x / 6 + 0.5).clamp(0, 1), lambda x, y: F.hardsigmoid(x)),
        (lambda x, y: x * (x / 6 + 0.5).clamp(0, 1), lambda x, y: F.hardswish(x)),
        (lambda x, y: x * 1.7 + y * 1.7, lambda x, y: (x + y) * 1.7),
        (lambda x, y: x * 1.5 - 3, lambda x, y: (x - 2) * 1.5),
        (lambda x, y: x + 0.3 * (y - x), lambda x, y: 0.7 * x + 0.3 * y),
        (lambda x, y: x + 1e-3 + y, lambda x, y: x + y + 1e-3),
    ],
)
def test_a_kernel_may_fold_constants_and_regroup_sums(kernel, reference):
    x, y = torch.randn(2, 64, 256)
    assert not failing(check(kernel, reference, x, y))
    assert "given" in failing(check(lambda x, y: kernel(x, y) * 1.00001, reference, x, y))


def test_a_result_with_no_elements_is_no_pass():
    assert check(torch.zeros_like, torch.exp, torch.rand(0, 4)).exit_status == 2


def test_the_callers_random_numbers_and_inference_mode_are_apart():
    state = torch.get_rng_state()
    check(F.dropout, F.dropout, torch.ones(4))
    assert torch.equal(state, torch.get_rng_state())
    with torch.inference_mode():
        assert check(nn.Linear(4, 2), nn.Linear(4, 2), torch.rand(3, 4)).exit_status == 0


def numpy_softmax(x, axis=-1):
    weights = np.exp(x - x.max(axis, keepdims=True))
    return weights / weights.sum(axis, keepdims=True)


@pytest.mark.parametrize(
    "reference", ["softmax", numpy_softmax, conformance.from_torch(lambda x, axis: x.softmax(axis))]
)
def test_a_numpy_kernel_takes_any_kind_of_reference(reference):
    x = np.random.default_rng(0).random((5, 7), np.float32)
    assert check(numpy_softmax, reference, x, axis=0).exit_status == 0
    assert "given" in failing(check(lambda x, axis: numpy_softmax(x), reference, x, axis=0))


@pytest.mark.parametrize(
    ("reference", "named"),
    [
        (lambda x: x + torch.randn_like(x), "random"),
        (lambda x: x if x.sum() > 0 else -x, "depend on data"),
        (torch.special.bessel_j0, "bessel_j0"),
    ],
)
def test_a_reference_without_a_formula_is_never_a_pass(reference, named):
    report = check(reference, reference, torch.rand(4))
    assert (verdicts(report), report.exit_status) == ({"given": "unsupported"}, 2)
    assert named in reason(report, "given")


def test_inconclusive_examples_are_no_plain_pass_although_other_data_pass():
    report = check(nn.LayerNorm(512), nn.LayerNorm(512), 10_000 + torch.rand(4, 512))
    assert (verdicts(report)["given"], verdicts(report)["signed"], report.exit_status) == ("inconclusive", "pass", 0)
    last = report.summary().splitlines()[-1]
    assert (last.startswith("PARTLY INCONCLUSIVE"), "the given examples were inconclusive" in last) == (True, True)


def test_an_infinity_scores_as_one():
    assert re.search(r"large +forward +fail +inf", check(torch.exp, torch.relu, torch.rand(4, 9)).summary())


def test_triton_without_a_gpu_is_told_of_its_interpreter():
    def kernel(x):
        raise RuntimeError("0 active drivers ([]). There should only be one.")

    assert "set TRITON_INTERPRET=1" in reason(check(kernel, torch.exp, torch.rand(4)), "given")


def test_agreeing_on_nan_alone_is_no_pass():
    def vacuous(x):
        return ((x + 1e9) - 1e9).sum()

    report = check(vacuous, vacuous, torch.rand(3), exclude=["large", "offset", "integers"])
    assert ("pass" in verdicts(report).values(), report.exit_status) == (False, 2)


def test_an_exception_is_a_failure_with_its_place():
    def kernel(x):
        raise RuntimeError("no such tile")

    assert "RuntimeError: no such tile (at test_check.py:" in reason(check(kernel, torch.exp, torch.rand(4)), "given")


def test_a_fallback_or_a_refusal_is_no_pass():
    def falling_back(x):
        conformance.ran("host_exp", fallback=True)
        return x.exp()

    def declining(x):
        raise conformance.Unsupported("too narrow")

    assert set(verdicts(check(falling_back, torch.exp, torch.rand(4), exclude="offset")).values()) == {"fallback"}
    assert check(declining, torch.exp, torch.rand(4)).exit_status == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"exclude": "nans"}, "did you mean 'nan'"),
        ({"precision": "tf"}, "unknown precision level"),
        ({"mutates": "y"}, "unknown name 'y' in mutates"),
        ({"seed": 0.5}, "seed must be an int"),
        ({"inputs": __file__}, "not a file of inputs"),
        ({"axis": 0}, "cannot take the examples"),
    ],
)
def test_a_mistake_gets_a_clear_error(options, message):
    with pytest.raises(UsageError, match=message):
        check(softmax, softmax, torch.rand(4), **options)
