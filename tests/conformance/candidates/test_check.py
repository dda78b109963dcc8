"""`conformance.check` passes right kernels, and fails the wrong ones that `allclose` on `torch.rand` lets through."""

import copy
import dataclasses
from collections import OrderedDict, namedtuple

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional as F

import conformance
from conformance import UsageError, check
from conformance.results.reading import read_report


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def verdicts(report, direction="forward"):
    return {r.case.rpartition("/")[2]: r.verdict for r in report.results if r.check == direction}


def failing(report, direction="forward"):
    return {name for name, verdict in verdicts(report, direction).items() if verdict == "fail"}


def reason(report, variation):
    return next(r.reason for r in report.results if r.case.endswith(variation) and r.check == "forward")


def softmax(x):
    return x.softmax(-1)


def stable_softmax(x):
    weights = (x - x.amax(-1, keepdim=True)).exp()
    return weights / weights.sum(-1, keepdim=True)


def naive_softmax(x):
    return x.exp() / x.exp().sum(-1, keepdim=True)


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


class Forgetful(nn.LayerNorm):
    def forward(self, x):
        return F.layer_norm(x, self.normalized_shape, self.weight)


def test_new_parameters_show_a_dropped_bias():
    assert failing(check(Forgetful(9), nn.LayerNorm(9), torch.rand(4, 9))) == {"parameters"}


def test_a_module_with_the_same_keys_gets_the_references_parameters():
    assert set(verdicts(check(nn.Linear(9, 3), nn.Linear(9, 3), torch.rand(4, 9))).values()) == {"pass"}


class Renamed(nn.Module):
    def __init__(self, norm, *, uses_bias):
        super().__init__()
        self.w, self.b, self.uses_bias = copy.deepcopy(norm.weight), copy.deepcopy(norm.bias), uses_bias
        self.register_buffer("extra", torch.ones(3))

    def forward(self, x):
        return F.layer_norm(x, (9,), self.w, self.b if self.uses_bias else None)


def test_renamed_parameters_are_matched_by_their_values():
    norm, x = nn.LayerNorm(9), torch.rand(4, 9, requires_grad=True)
    assert {r.verdict for r in check(Renamed(norm, uses_bias=True), norm, x).results} == {"pass"}
    assert failing(check(Renamed(norm, uses_bias=False), norm, x.detach())) == {"parameters"}


def test_parameters_that_the_candidate_lacks_are_named():
    report = check(lambda x: F.layer_norm(x, (9,)), nn.LayerNorm(9), torch.rand(4, 9))
    assert ("parameters" in verdicts(report), verdicts(report)["unmatched"]) == (False, "unsupported")
    assert "weight, bias" in reason(report, "unmatched")
    assert "may hold other weights" in reason(
        check(nn.Sequential(nn.Linear(9, 3)), nn.Linear(9, 3), torch.rand(4, 9)), "given"
    )


def test_a_changed_parameter_fails_and_is_put_back():
    class Wiping(nn.Linear):
        def forward(self, x):
            y = super().forward(x)
            self.weight.data.zero_()
            return y

    reference, kernel = nn.Linear(9, 3), Wiping(9, 3)
    kernel.load_state_dict(reference.state_dict())
    assert "the parameter weight was changed" in reason(check(kernel, reference, torch.rand(4, 9)), "given")
    assert torch.equal(kernel.weight, reference.weight)


@pytest.mark.parametrize("training", [True, False])
def test_modules_are_left_as_they_were(training):
    models = [nn.Sequential(nn.Conv2d(2, 3, 3), nn.BatchNorm2d(3)).train(training) for _ in range(2)]
    before = [copy.deepcopy(model.state_dict()) for model in models]
    report = check(*models, torch.rand(4, 2, 6, 6))
    assert (verdicts(report)["parameters"], report.exit_status) == ("pass", 0)  # so variances stayed positive
    for model, state in zip(models, before, strict=True):
        assert model.training == training
        assert all(torch.equal(x, state[name]) for name, x in model.state_dict().items())


def test_a_changed_input_fails_unless_it_is_declared():
    x = torch.rand(4, 9)
    kept = x.clone()
    assert "x was changed" in reason(check(lambda x: x.mul_(2), lambda x: x * 2, x), "given")
    for mutates in ("x", 0, ["x"]):
        assert check(lambda x: x.mul_(2), lambda x: x * 2, x, mutates=mutates).exit_status == 0
    assert torch.equal(x, kept)


def test_what_the_reference_overwrites_the_kernel_may_overwrite_or_not():
    for kernel in (torch.relu, torch.relu_):
        assert check(kernel, nn.ReLU(inplace=True), torch.rand(4, 9)).exit_status == 0


def test_what_the_reference_leaves_in_an_input_is_a_result():
    def reference(x, total):
        return total.add_(x) * 2

    def forgetful(x, total):
        return (total + x) * 2

    examples = torch.rand(9), torch.rand(9)
    assert check(reference, reference, *examples).exit_status == 0
    assert "the reference overwrites total" in reason(check(forgetful, reference, *examples), "given")
    assert check(forgetful, reference, *examples, exclude="writes").exit_status == 0


def test_an_input_that_is_the_result_is_judged():
    def step(p, g):
        p.sub_(g, alpha=0.1)

    def wrong(p, g):
        p.sub_(g, alpha=0.11)

    examples = torch.rand(9), torch.rand(9)
    assert check(step, step, *examples, mutates="p").exit_status == 0
    assert check(step, lambda p, g: p - 0.1 * g, *examples, mutates="p").exit_status == 0
    assert "given" in failing(check(wrong, step, *examples, mutates="p"))


@pytest.mark.parametrize("key", [lambda x: x.shape, lambda x: x.data_ptr(), id])
def test_a_cached_result_fails(key):
    cache = {}
    report = check(lambda x: cache.setdefault(key(x), x.exp()), torch.exp, torch.rand(4, 9))
    assert verdicts(report)["given"] == "pass"
    assert "cached" in reason(report, "signed")


def test_unwritten_output_fails_although_zeros_would_be_right():
    def relu(x):
        y = torch.empty_like(x)
        y[x >= 0] = x[x >= 0]
        return y

    assert "may never have been written" in reason(check(relu, torch.relu, torch.rand(600, 600)), "signed")
    assert not torch.are_deterministic_algorithms_enabled()


def test_unwritten_output_of_a_numpy_kernel_fails():
    def relu(x):
        return np.maximum(x, 0, out=np.empty_like(x), where=x >= 0)

    assert "signed" in failing(check(relu, "relu", np.ones((300, 300), np.float32)))


def test_examples_keep_their_strides():
    def ignoring_strides(x):
        return x.as_strided(x.shape, (x.shape[1], 1)) * 2

    assert check(ignoring_strides, lambda x: x * 2, torch.rand(4, 9)).exit_status == 0
    assert "given" in failing(check(ignoring_strides, lambda x: x * 2, torch.rand(9, 4).T))


@pytest.mark.parametrize("shaped", [torch.triu, torch.tril, lambda x: x + x.T])
def test_a_kernel_may_rely_on_a_triangular_or_symmetric_example(shaped):
    def kernel(x):
        assert torch.equal(x, x.T) or torch.equal(x, shaped(x))
        return x * 2

    assert check(kernel, lambda x: x * 2, shaped(torch.rand(6, 6)), exclude="nan").exit_status == 0


def test_integers_masks_and_numbers_are_passed_as_they_are():
    ids, keep, calls = torch.tensor([2, 0]), torch.tensor([True, False]), []

    def reference(table, ids, keep, factor, *, offset):
        return table[ids] * keep[:, None] * factor + offset

    def kernel(table, *others, offset):
        calls.append([x.tolist() if torch.is_tensor(x) else x for x in (*others, offset)])
        return reference(table, *others, offset=offset)

    assert check(kernel, reference, torch.rand(3, 4), ids, keep, 0.5, offset=2).exit_status == 0
    assert calls == [[[2, 0], [True, False], 0.5, 2]] * 7


def test_arguments_and_results_may_be_nested():
    def reference(parts):
        return {"joined": torch.cat(parts), "others": (parts[0] * 2, None)}

    assert check(reference, reference, [torch.rand(3), torch.rand(2)]).exit_status == 0
    assert "expected 2 results" in reason(check(torch.cat, reference, [torch.rand(3), torch.rand(2)]), "given")


def test_the_results_in_a_dict_or_a_dataclass_go_by_their_keys():
    def reference(x):
        return {"a": 2 * x, "b": 3 * x}

    x, pair = torch.rand(4), dataclasses.make_dataclass("Pair", ["b", "a"])
    assert check(lambda x: {"b": 3 * x, "a": 2 * x}, reference, x).exit_status == 0
    assert check(lambda x: pair(3 * x, 2 * x), reference, x).exit_status == 0
    assert "given" in failing(check(lambda x: {"b": 2 * x, "a": 3 * x}, reference, x))


def test_examples_in_any_dict_or_named_tuple_are_varied():
    x = torch.rand(4)
    assert "signed" in failing(check(lambda x, p: x * 1, lambda x, p: x * p["w"], x, OrderedDict(w=torch.ones(4))))
    assert "signed" in failing(check(lambda x, p: x * 1, lambda x, p: x * p.w, x, namedtuple("P", "w")(torch.ones(4))))


def test_every_example_of_the_firsts_shape_gets_extreme_data():
    report = check(lambda r, x: r + naive_softmax(x), lambda r, x: r + softmax(x), torch.rand(4, 9), torch.rand(4, 9))
    assert "large" in failing(report)


@pytest.mark.parametrize("hidden", [1.0, -1e9, torch.finfo().min, -torch.inf])
def test_a_float_mask_keeps_its_values(hidden):
    x, mask = torch.rand(4, 9), torch.where(torch.arange(9) > 5, hidden, 0)
    seen = []
    check(lambda x, mask: seen.append(mask.clone()) or x + mask, torch.add, x, mask)
    assert len(seen) == 7
    assert all(torch.equal(each, mask) for each in seen)


def test_an_excluded_example_keeps_its_values():
    x, w = torch.rand(4, 9), torch.rand(9)
    assert "signed" in failing(check(lambda x, _: x * w, lambda x, w: x * w, x, w))
    assert check(lambda x, _: x * w, lambda x, w: x * w, x, w, exclude="w").exit_status == 0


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


@pytest.mark.slow
def test_either_side_may_be_compiled():
    model, x = nn.Linear(4, 2), torch.rand(3, 4)
    assert check(torch.compile(model, backend="eager"), model, x).exit_status == 0
    assert check(nn.Linear(4, 2), torch.compile(model, backend="eager"), x).exit_status == 0


class Square(torch.autograd.Function):
    @staticmethod
    def forward(context, x, slope):
        context.save_for_backward(x)
        context.slope = slope
        return x * x

    @staticmethod
    def backward(context, gy):
        return gy * context.slope * context.saved_tensors[0], None


def test_gradients_are_checked_where_an_example_requires_them():
    x = torch.rand(4, 9, requires_grad=True)
    assert set(verdicts(check(lambda x: Square.apply(x, 2), torch.square, x), "backward").values()) == {"pass"}
    report = check(lambda x: Square.apply(x, 2.001), torch.square, x)
    assert (failing(report), "given" in failing(report, "backward"), x.grad) == (set(), True, None)
    assert check(lambda x: Square.apply(x, 2.001), torch.square, x.detach()).exit_status == 0
    assert check(lambda x: Square.apply(x, 2.001), torch.square, x, exclude="backward").exit_status == 0


def test_the_gradients_of_parameters_are_checked_too():
    class Frozen(nn.Linear):
        def forward(self, x):
            return F.linear(x, self.weight, self.bias.detach())

    x = torch.rand(4, 9, requires_grad=True)
    assert check(nn.Linear(9, 3), nn.Linear(9, 3), x).exit_status == 0
    assert {r.failure.subject for r in check(Frozen(9, 3), nn.Linear(9, 3), x).results if r.failure} == {"gbias"}


def test_a_kernel_without_autograd_does_not_pass_backward():
    report = check(lambda x: x.detach().exp(), torch.exp, torch.rand(4, requires_grad=True))
    assert set(verdicts(report, "backward").values()) == {"unsupported"}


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


def test_an_op_is_a_reference_for_torch_gradients():
    x, gain = torch.rand(4, 9, requires_grad=True), torch.rand(9)
    report = check(lambda x, gain: F.rms_norm(x, (9,), gain, 1e-5), "rms_normalization", x, gain)
    assert (verdicts(report, "backward")["signed"], report.exit_status) == ("pass", 0)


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


def test_the_data_follow_the_seed():
    x = torch.rand(4, 9)
    first, again, other = (reason(check(torch.clone, torch.relu, x, seed=seed), "signed") for seed in (1, 1, 2))
    assert first == again != other


def test_a_failure_saves_its_inputs_for_a_rerun(tmp_path):
    x, reference = torch.rand(4, 9).bfloat16(), nn.LayerNorm(9).bfloat16()
    report = check(Forgetful(9).bfloat16(), reference, x, out=tmp_path)
    assert read_report(tmp_path) == report
    (file,) = (tmp_path / "failures").iterdir()
    assert str(file) in next(r.rerun for r in report.results if r.failure)
    again = check(Forgetful(9).bfloat16(), reference, torch.rand(4, 9).bfloat16(), inputs=file, out=tmp_path)
    assert [r.failure.seen for r in again.results] == [r.failure.seen for r in report.results if r.failure]
    assert verdicts(check(reference, reference, x, inputs=file)) == {"parameters": "pass"}
    with pytest.raises(UsageError, match=r"does not fit: its input input is bfloat16 \(4, 9\)"):
        check(reference, reference, x[:2], inputs=file)


def test_a_later_run_removes_saved_inputs_unless_they_were_renamed(tmp_path):
    check(torch.clone, torch.relu, torch.rand(4, 9), out=tmp_path)
    next((tmp_path / "failures").iterdir()).rename(tmp_path / "failures/kept.npz")
    np.savez(tmp_path / "failures/mine.npz", x=1)
    check(torch.relu, torch.relu, torch.rand(4, 9), out=tmp_path)
    assert {file.name for file in (tmp_path / "failures").iterdir()} == {"kept.npz", "mine.npz"}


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
