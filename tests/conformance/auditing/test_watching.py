"""An audit judges each call or says why not, and leaves the model's run as it was."""

import contextlib

import pytest
import torch
from torch import nn
from torch.testing._internal.two_tensor import TwoTensor
from torch.utils._python_dispatch import TorchDispatchMode

import conformance
from benchmarks.audit.planting import planted
from conformance.auditing import judging, repeats, watching
from conformance.reporting.thoroughness import thoroughness_notes
from tests.conformance.auditing.models import Calling, Net, data, failed, slightly_off, unjudged, verdicts


def train(context, **options):
    model = nn.Sequential(Net(1, dropout=0.2), nn.BatchNorm1d(5), nn.ReLU(inplace=True))
    optimizer = torch.optim.AdamW(model.parameters(), **options)
    with context(model) as audit:
        for _ in range(2):
            model(data()).square().mean().backward()
            optimizer.step()
    return audit, [*model.state_dict().values(), *(p.grad for p in model.parameters()), torch.get_rng_state()]


@pytest.mark.parametrize("options", [{}, {"foreach": True}, {"fused": True}], ids=str)
def test_training_passes_with_the_same_bits_and_random_numbers(options):
    audit, state = train(conformance.audit, **options)
    assert all(map(torch.equal, state, train(contextlib.nullcontext, **options)[1]))
    assert (verdicts(audit.report), audit.report.exit_status) == ({"pass"}, 0)
    assert unjudged(audit.report) == {("aten.bernoulli_", watching.RANDOM): 2, ("aten.add_", watching.INTEGERS): 2}
    assert any(r.case.startswith("optimizer") and r.op.endswith("_") for r in audit.report.results)


@pytest.mark.parametrize(
    ("context", "dtype", "op"),
    [
        (torch.inference_mode, torch.float32, "linear"),
        (torch.inference_mode, torch.bfloat16, "linear"),
        (lambda: torch.autocast("cpu"), torch.float32, "addmm"),
        (torch.no_grad, torch.float16, "addmm"),
    ],
)
def test_each_mode_is_judged_with_the_same_bits_and_shows_a_fault(context, dtype, op):
    model, x = Net().to(dtype), data(dtype=dtype)
    with context():
        plain = model(x)
    with conformance.audit(model) as audit, context():
        assert torch.equal(model(x), plain)
    assert (verdicts(audit.report), audit.report.unjudged) == ({"pass"}, ())
    with planted(model.layers[1].up, op, slightly_off), conformance.audit(model) as audit, context():
        model(x)
    assert failed(audit.report) == {("layers.1.up", f"aten.{op}", "forward")}


def test_views_are_not_counted_but_a_reshape_that_copies_is():
    x = data(4, 6)
    with conformance.audit() as audit, torch.inference_mode():
        x.t().contiguous().view(-1)[1:].to(torch.float32)
        x.t().reshape(-1)
        x.to(torch.bfloat16)
    assert sorted(r.op for r in audit.report.results) == ["aten.contiguous", "aten.reshape", "aten.to"]
    assert audit.report.unjudged == ()


def test_writes_are_judged_on_the_values_that_they_replaced():
    x, garbage = data(4, 4), torch.full((4, 4), torch.nan)
    with conformance.audit() as audit:
        x.mul_(x)
        x[0].add_(x[1])
        torch.exp(x, out=garbage)
        torch.add(x, 1, out=torch.empty(0))
        x.index_add_(0, torch.tensor([1, 1]), garbage[:2])
    assert (audit.report.counts(), audit.report.unjudged) == ({"pass": 5}, ())


def test_a_wrong_running_variance_is_found_though_the_op_does_not_return_it():
    def spoiling(op, x, weight, bias, mean, variance, *rest):
        result = op(x, weight, bias, mean, variance, *rest)
        variance.mul_(1.01)
        return result

    model = nn.BatchNorm1d(5)
    with planted(model, "native_batch_norm", spoiling), conformance.audit(model) as audit:
        model(data())
    assert failed(audit.report) == {("", "aten.native_batch_norm", "forward")}
    assert next(r.reason for r in audit.report.results if r.failure).startswith("running_var[")


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
@pytest.mark.parametrize(("scale", "momentum"), [(0.01, 0.1), (0.6, 0.1), (1, 0.01), (3, 0.9), (10, 0.3)])
def test_running_statistics_pass_in_half_precision(dtype, scale, momentum):
    model = nn.BatchNorm1d(64, momentum=momentum).to(dtype)
    with conformance.audit(model, repeats=None) as audit:
        for seed in range(5):
            model(((torch.randn(32, 64, generator=torch.Generator().manual_seed(seed)) + seed / 2) * scale).to(dtype))
    assert not failed(audit.report)
    assert audit.report.exit_status == 0


def test_a_variance_around_a_rounded_mean_passes():
    model, x = nn.BatchNorm1d(1, momentum=1.0).bfloat16(), torch.tensor([[1.0], [1.0], [1.0078125]]).bfloat16()
    with conformance.audit(model) as audit:
        model(x)
    assert not failed(audit.report)


@pytest.mark.parametrize(("dtype", "factor"), [(torch.bfloat16, 1.04), (torch.float32, 1.003)])
def test_a_wrong_running_variance_of_bfloat16_data_is_found_as_sharply_as_it_is_stored(dtype, factor):
    def spoiling(op, *args):
        result = op(*args)
        args[4].mul_(factor)
        return result

    model = nn.BatchNorm1d(64).to(dtype)
    with planted(model, "native_batch_norm", spoiling), conformance.audit(model) as audit:
        model(data(32, 64, dtype=torch.bfloat16))
    assert [r.failure.subject for r in audit.report.results if r.failure] == ["running_var"]


@pytest.mark.parametrize("position", [0, 2])
def test_a_fault_in_one_tensor_of_a_list_is_found(position):
    def spoiling(op, tensors, *rest):
        op(tensors, *rest)
        tensors[position].add_(0.01)

    model = Calling(lambda: torch._foreach_mul_([data(3), data(4), data(5)], 0.9))
    with planted(model, "_foreach_mul_", spoiling), conformance.audit(model) as audit:
        model()
    assert failed(audit.report) == {("", "aten._foreach_mul_", "forward")}


def test_the_fused_encoder_layer_stays_fused_and_is_named():
    model, x = nn.TransformerEncoderLayer(8, 2, 16, batch_first=True).eval(), data()
    with torch.no_grad():
        plain = model(x)
        with conformance.audit(model) as audit:
            assert torch.equal(model(x), plain)
    assert unjudged(audit.report) == {("aten._transformer_encoder_layer_fwd", watching.NO_FORMULA): 1}
    assert audit.report.exit_status == 2


def test_a_custom_op_runs_once_and_is_named():
    runs = []

    @torch.library.custom_op("audited::double", mutates_args=())
    def double(x: torch.Tensor) -> torch.Tensor:
        runs.append(1)
        return x * 2

    x = data()
    with conformance.audit() as audit:
        double(x)
    assert (runs, audit.report.exit_status) == ([1], 2)
    assert unjudged(audit.report) == {("audited.double", watching.CUSTOM): 1}


def test_a_kernel_outside_aten_is_counted_by_the_memory_that_it_fills():
    def kernel(x):
        y = torch.empty_like(x)
        y.numpy()[...] = x.numpy() * 2
        return y

    x = data()
    with conformance.audit() as audit:
        last = kernel(kernel(x).relu() + torch.empty_like(x).fill_(1))
    assert last.min() >= 2
    assert unjudged(audit.report) == {("a kernel outside aten", watching.OUTSIDE): 2}


def test_compiled_code_is_judged_eagerly_and_compiles_afterwards():
    graphs = []
    function = torch.compile(lambda x: x.sin().cos(), backend=lambda g, _: graphs.append(g) or g, fullgraph=True)
    x = data()
    with conformance.audit() as audit:
        function(function(x))
    assert (audit.report.counts(), graphs) == ({"pass": 4}, [])
    assert unjudged(audit.report) == {("torch.compile", watching.EAGER): 2}
    function(x)
    assert len(graphs) == 1


def test_a_higher_order_op_runs_and_is_named():
    x, yes = data(), torch.tensor(True)
    with conformance.audit() as audit:
        y = torch.ops.higher_order.cond(yes, torch.sin, torch.cos, (x,))
    assert torch.equal(y, x.sin())
    assert unjudged(audit.report) == {("higher_order.cond", watching.HIGHER_ORDER): 1}


def test_a_gradient_that_torch_computes_otherwise_under_an_audit_is_named():
    x = data(6).requires_grad_()
    with conformance.audit() as audit:
        x.prod().backward()
    assert ("ProdBackward0", watching.DETOUR) in unjudged(audit.report)


def test_odd_tensors_are_named_or_unwrapped():
    x = data(4, 4)
    sparse, pair = x.to_sparse(), TwoTensor(x, x + 1)
    with conformance.audit() as audit:
        torch.mm(sparse, x), torch.fft.rfft(x), pair.exp(), torch.ones(3, device="meta").exp()
    assert [r.op for r in audit.report.results] == ["aten.exp"] * 2
    assert unjudged(audit.report) == {("aten.mm", watching.NOT_DENSE): 1, ("aten._fft_r2c", watching.NOT_DENSE): 1}


def test_another_mode_sees_only_the_models_calls():
    class Counting(TorchDispatchMode):
        def __torch_dispatch__(self, op, types, args=(), kwargs=None):
            seen.append(op)
            return op(*args, **kwargs)

    seen, x = [], data()
    with Counting(), conformance.audit():
        x.exp_()
    assert seen == [torch.ops.aten.exp_.default]


def test_a_judged_tensor_can_still_grow():
    x = data(4).clone()
    with conformance.audit():
        y = x.exp()
    assert (x.resize_(1000).shape, y.resize_(1000).shape) == ((1000,), (1000,))


def test_an_error_in_the_audit_neither_stops_the_model_nor_passes(monkeypatch):
    monkeypatch.setattr(judging, "Evaluation", lambda *_: 1 / 0)
    model, x = nn.ReLU(), data()
    with conformance.audit(model) as audit:
        y = model(x)
    assert torch.equal(y, x.relu())
    assert (audit.report.results, audit.report.exit_status) == ((), 2)
    assert "ZeroDivisionError" in audit.report.unjudged[0].reason


def test_a_site_is_judged_up_to_the_limit_and_then_counted():
    x = data()
    with conformance.audit(repeats=2) as audit:
        for _ in range(30):
            x * 2 * 3
    assert (audit.report.counts(), unjudged(audit.report)) == ({"pass": 4}, {("aten.mul", watching.REPEATED): 56})


def origins(report):
    return [r.case for r in sorted(report.results, key=lambda r: r.call.order) if r.call.makes_non_finite]


def test_the_op_that_makes_a_nan_is_marked_but_not_those_that_are_given_one():
    x = data()
    with conformance.audit() as audit:
        x.masked_fill(x > 1, -torch.inf).exp()
        (x.sqrt() + 1).sum()
    assert origins(audit.report) == ["aten.sqrt#1"]
    assert not failed(audit.report)


@pytest.mark.parametrize(("step", "case"), [(torch.Tensor.mul, "aten.mul#2"), (torch.Tensor.mul_, "aten.mul_#2")])
def test_the_first_infinity_is_found_past_the_limit_on_repeats(step, case):
    x = data()
    with conformance.audit(repeats=1) as audit:
        for _ in range(9):
            x = step(x, 1e6)
    assert origins(audit.report) == [case]
    assert next(r.call.order for r in audit.report.results if r.case == case) == 7


@pytest.mark.parametrize("log", [torch.Tensor.log, torch.Tensor.log_])
def test_a_harmless_infinity_does_not_hide_a_later_nan(log):
    with conformance.audit(repeats=1) as audit:
        torch.full((2,), 6e4).half() * 2
        for step in range(8):
            log(torch.full((2,), 1.1 - step / 5))
    notes = [note for note in thoroughness_notes(audit.report) if note.startswith("first")]
    assert [note.partition(" in (")[0] for note in notes] == [
        "first infinity from finite inputs: aten.mul",
        f"first NaN from finite inputs: aten.{log.__name__}",
    ]


def test_a_nan_that_is_made_of_infinities_is_named():
    with conformance.audit() as audit:
        torch.full((2,), -torch.inf).softmax(0) + 1
    assert [r.op for r in audit.report.results if r.call.makes_nan] == ["aten._softmax"]


def test_new_shapes_at_a_site_are_judged_up_to_a_limit():
    inputs = [data(rows, 2) for rows in range(1, 20)]
    with conformance.audit(repeats=1) as audit:
        for x in inputs * 2:
            x.exp()
    assert audit.report.counts() == {"pass": repeats.MOST_SHAPES}


def test_a_reason_does_not_repeat_its_op():
    scale, tracker, found = torch.ones(1), torch.zeros(1, dtype=torch.int32), torch.zeros(1)
    with conformance.audit() as audit:
        torch._amp_update_scale_(scale, tracker, found, 2.0, 0.5, 10)
    assert unjudged(audit.report) == {("aten._amp_update_scale_", watching.NO_FORMULA): 1}
