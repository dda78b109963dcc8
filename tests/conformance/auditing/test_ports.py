import copy
import gc
import threading

import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional
from torch.utils import checkpoint

import conformance
from conformance.auditing import session
from conformance.errors import UsageError

WIDTH = 32


class Norm(nn.Module):
    def __init__(self):
        super().__init__()
        self.weight, self.eps = nn.Parameter(torch.rand(WIDTH) + 0.5), 1e-5

    def forward(self, x):
        wide = x.float()
        return self.weight * (wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + self.eps)).to(x.dtype)


class Mlp(nn.Module):
    def __init__(self):
        super().__init__()
        self.up, self.act, self.down = nn.Linear(WIDTH, WIDTH, bias=False), nn.GELU(), nn.Linear(WIDTH, WIDTH)

    def forward(self, x):
        return self.down(self.act(self.up(x) * 3))


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm, self.mlp = Norm(), Mlp()

    def forward(self, x):
        return x + self.mlp(self.norm(x))


class Cache:
    def __init__(self):
        self.keys = []


class Remembering(nn.Module):
    stored, scale = 1.0, 1.0

    def forward(self, x, *, cache):
        cache.keys.append(x * self.stored)
        return {"mean": torch.stack([*cache.keys[:-1], x]).mean(0) * self.scale}


class Code(nn.Module):
    """A module whose `forward` is `function(self, ...)`."""

    def __init__(self, function, **children):
        super().__init__()
        self.function = function
        for name, child in children.items():
            self.add_module(name, child)

    def forward(self, *args, **kwargs):
        return self.function(self, *args, **kwargs)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def pair(dtype=torch.float32):
    reference = nn.Sequential(Block())
    return copy.deepcopy(reference).to(dtype), reference


def data(dtype=torch.float32):
    return (torch.randn(4, WIDTH) * 0.1).to(dtype)


def rewrite(module, function):
    module.forward = function.__get__(module)


def audited(port, reference, *args, calls=1, options=None, **kwargs):
    with conformance.audit(port, reference=reference, **options or {}) as audit:
        for _ in range(calls):
            port(*args, **kwargs)
    return audit.report


def having(report, verdict):
    return {result.call.module for result in report.results if result.verdict == verdict}


def failure_in(report):
    (result,) = (result for result in report.results if result.verdict == "fail")
    return result


def reasons(report):
    return {each.op: each.reason for each in report.unjudged}


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16, torch.float64])
def test_a_copy_in_any_dtype_passes_in_every_module(dtype):
    port, reference = pair(dtype)
    report = audited(port, reference, data(dtype))
    assert having(report, "pass") == {name for name, _ in port.named_modules()}
    assert "0.mlp.up/Linear#1" in {result.case for result in report.results}
    assert (report.exit_status, report.unjudged) == (0, ())


@pytest.mark.parametrize("context", [lambda: torch.autocast("cpu", torch.bfloat16), torch.inference_mode])
def test_a_copy_passes_under(context):
    with context():
        assert audited(*pair(), data()).counts() == {"pass": 7}


def numpy_linear(self, x, terms=WIDTH):
    y = x.detach().float().numpy()[:, :terms] @ self.weight.detach().float().numpy().T[:terms]
    return torch.from_numpy(y).to(x.dtype)


FAULTS = {
    "eps": ("0.norm", lambda self, x: functional.rms_norm(x, (WIDTH,), self.weight, 1e-3)),
    "activation": ("0.mlp.act", lambda self, x: x * torch.sigmoid(1.6 * x)),
    "residual": ("0", lambda self, x: self.mlp(self.norm(x))),
    "scale": ("0.mlp", lambda self, x: self.down(self.act(self.up(x) * 3.06))),
    "skipped child": ("0", lambda self, x: x + self.mlp(x)),
    "numpy kernel": ("0.mlp.up", lambda self, x: numpy_linear(self, x, WIDTH - 1)),
}


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_blamed_on_its_module_and_its_callers_do_not_pass(fault, dtype):
    (port, reference), (name, function) = pair(dtype), FAULTS[fault]
    rewrite(port.get_submodule(name), function)
    report = audited(port, reference, data(dtype))
    assert having(report, "fail") == {name}
    assert having(report, "inconclusive") == {".".join(name.split(".")[:end]) for end in range(name.count(".") + 1)}


def test_a_failure_names_the_argument_that_a_parent_got_wrong():
    port, reference = pair()
    rewrite(port[0].mlp, FAULTS["scale"][1])
    result = failure_in(audited(port, reference, data()))
    assert result.failure.subject == result.error_map.tensor == "act(input)"


def test_a_failure_names_a_weight_that_differs():
    port, reference = pair()
    port[0].mlp.down.bias.data += 0.01
    assert "other values in bias" in failure_in(audited(port, reference, data())).reason


def test_a_right_kernel_outside_aten_passes():
    port, reference = pair()
    rewrite(port[0].mlp.up, numpy_linear)
    assert audited(port, reference, data()).counts() == {"pass": 7}


def test_a_port_may_keep_wide_weights_and_round_them_as_it_runs():
    reference = nn.Linear(WIDTH, WIDTH, bias=False)
    port = copy.deepcopy(reference)
    rewrite(port, lambda self, x: x @ self.weight.to(x.dtype).T)
    assert audited(port, reference, data(torch.bfloat16)).counts() == {"pass": 1}


def test_unmatched_modules_are_listed_and_their_parent_answers_for_them():
    port, reference = pair(torch.bfloat16)
    mlp = port[0].mlp
    mlp.fused = mlp.up
    del mlp.up
    rewrite(mlp, lambda self, x: self.down(self.act(self.fused(x) * 3)))
    report = audited(port, reference, data(torch.bfloat16))
    assert report.counts() == {"pass": 6}
    assert reasons(report).keys() == {"0.mlp.fused", "0.mlp.up"}
    mlp.fused.weight.data[:, 0] = 0
    assert having(audited(port, reference, data(torch.bfloat16)), "fail") == {"0.mlp"}


def test_a_number_that_a_parent_passes_is_checked():
    child = Code(lambda self, x, scale: x * scale)
    port, reference = (Code(lambda self, x, s=s: self.child(x, s), child=copy.deepcopy(child)) for s in (0.5, 0.25))
    assert having(audited(port, reference, data()), "fail") == {""}


def test_a_scale_that_moved_across_a_linear_child_is_no_failure():
    port, reference = pair()
    rewrite(port[0].mlp, lambda self, x: self.down(self.act(self.up(x * 3))))
    report = audited(port, reference, data())
    assert (having(report, "fail"), having(report, "inconclusive")) == (set(), {"0.mlp"})


def test_a_parent_may_rely_on_a_child_that_overwrites_its_input():
    def function(self, x):
        self.act(x)
        return x * 2

    reference = Code(function, act=nn.LeakyReLU(inplace=True))
    assert audited(copy.deepcopy(reference), reference, data()).counts() == {"pass": 2}


def test_a_child_may_return_another_container():
    reference = Code(lambda self, x: self.child(x)[0] + x, child=Code(lambda self, x: (x.sin(), None)))
    port = Code(lambda self, x: self.child(x) + x, child=Code(lambda self, x: x.sin()))
    assert audited(port, reference, data()).counts() == {"pass": 2}


def test_a_child_that_returns_another_shape_is_left_to_its_parent():
    reference = Code(lambda self, x: self.child(x) + x, child=Code(lambda self, x: x.sum(1, keepdim=True)))
    port = Code(reference.function, child=Code(lambda self, x: x.sum(0, keepdim=True)))
    report = audited(port, reference, data())
    assert (having(report, "fail"), len(report.unjudged)) == ({""}, 1)


def test_a_module_is_not_blamed_for_lacking_a_mask_that_only_the_reference_needs():
    def masked(self, x, mask=None):
        return x if mask is None else x * mask

    reference = Code(lambda self, x: self.child(x, mask=torch.ones_like(x).tril()), child=Code(masked))
    port = Code(lambda self, x: self.child(x), child=Code(lambda self, x: x.tril()))
    report = audited(port, reference, data())
    assert not having(report, "fail")
    parent, child = sorted(report.results, key=lambda result: result.call.module)
    assert "passes floats as mask" in child.reason
    assert "same attn_implementation" in child.reason
    assert "could not be compared" in parent.reason
    assert report.exit_status == 2


def test_a_cache_is_copied_before_the_call_and_what_is_stored_in_it_is_judged():
    reference = Code(lambda self, x, cache: self.child(x, cache=cache)["mean"] + x, child=Remembering())
    port, cache = copy.deepcopy(reference), Cache()
    assert audited(port, reference, data(), cache, calls=2, options={"repeats": 2}).counts() == {"pass": 4}
    assert len(cache.keys) == 2
    port.child.stored = 1.01
    assert failure_in(audited(port, reference, data(), cache)).failure.subject == "cache.keys[2]"


def test_a_saved_failure_shows_again_until_it_is_mended(tmp_path):
    reference, cache = nn.ModuleDict({"child": Remembering()}), Cache()
    port = copy.deepcopy(reference)
    port.child.scale = 1.05
    cache.keys.append(data(torch.bfloat16))
    with conformance.audit(port, reference=reference, out=tmp_path) as audit:
        port.child(data(torch.bfloat16), cache=cache)
    failed, (file,) = failure_in(audit.report), tmp_path.glob("failures/*.npz")
    again = eval(failed.rerun, {"conformance": conformance, "model": port, "reference": reference})
    assert again.failure == failed.failure
    port.child.scale = 1.0
    assert audit.rerun(file).verdict == "pass"
    with pytest.raises(UsageError, match="lacks"):
        conformance.audit(Norm(), reference=Norm()).rerun(file)
    with pytest.raises(UsageError, match="reference="):
        conformance.audit(port).rerun(file)


def test_random_modules_those_with_no_formula_and_late_calls_are_listed():
    reference = nn.Sequential(nn.Dropout(), Code(lambda self, x: torch.from_numpy(np.sin(x.numpy()))), nn.Tanh())
    report = audited(copy.deepcopy(reference), reference, data(), calls=3, options={"repeats": 1})
    assert having(report, "pass") == {"", "2"}
    listed = {(each.op, each.count) for each in report.unjudged}
    assert listed >= {("Dropout", 1), ("Code", 1), ("Tanh", 2), ("Sequential", 2)}


def test_only_the_selected_modules_are_judged():
    port, reference = pair()
    rewrite(port[0].norm, FAULTS["eps"][1])
    report = audited(port, reference, data(), options={"only": "0.mlp"})
    assert (report.counts(), report.unjudged) == ({"pass": 4}, ())


def test_a_reference_that_fails_against_its_own_formula_is_not_held_against_the_port():
    reference = Code(lambda self, x: x * 2 if torch.is_grad_enabled() else x * 3)  # its formula has the 2
    (result,) = audited(Code(lambda self, x: x), reference, data()).results
    assert (result.verdict, result.excused) == ("unsupported", True)


def test_training_computes_the_same_bits_and_leaves_the_reference_alone():
    reference = nn.Sequential(nn.Linear(WIDTH, 8), nn.BatchNorm1d(8), nn.Dropout(), nn.ReLU(inplace=True))
    before, x, original = copy.deepcopy(reference.state_dict()), data(), nn.Module.__call__

    def train(model):
        torch.manual_seed(1)
        for _ in range(2):
            model(x).square().sum().backward()
            for parameter in model.parameters():
                parameter.data -= 0.1 * parameter.grad
        return [model.eval()(x), torch.get_rng_state(), *model.state_dict().values()]

    port = copy.deepcopy(reference)
    with conformance.audit(port, reference=reference, repeats=None) as audit:
        found = train(port)
    assert all(map(torch.equal, found, train(copy.deepcopy(reference))))
    assert all(map(torch.equal, before.values(), reference.state_dict().values()))
    assert reference.training
    assert nn.Module.__call__ is original
    assert not having(audit.report, "fail")
    assert "have changed" in reasons(audit.report)["Linear"]
    assert {result.check for result in audit.report.results} == {"forward"}


def test_a_fused_layer_stays_on_its_path():
    reference = nn.TransformerEncoderLayer(8, 2, 8, batch_first=True).eval()
    port, x = copy.deepcopy(reference), torch.randn(1, 4, 8)
    with torch.no_grad():
        with conformance.audit(port, reference=reference) as audit:
            y = port(x)
        assert torch.equal(y, port(x))
    assert [(result.op, result.verdict) for result in audit.report.results] == [("TransformerEncoderLayer", "pass")]


@pytest.mark.slow
def test_a_compiled_port_is_judged_even_across_a_graph_break():
    reference = nn.Sequential(nn.Linear(WIDTH, 4), nn.Sequential(nn.LSTM(4, 4)))
    report = audited(torch.compile(copy.deepcopy(reference), backend="eager"), reference, data())
    assert "" in having(report, "pass")
    assert (report.counts().keys(), report.unjudged) == ({"pass"}, ())


def test_an_exception_keeps_the_failures_before_it():
    port, reference = pair()
    rewrite(port[0].norm, FAULTS["eps"][1])
    rewrite(port[0].mlp, lambda self, x: 1 / 0)
    original = nn.Module.__call__
    with pytest.raises(ZeroDivisionError), conformance.audit(port, reference=reference) as audit:
        port(data())
    assert having(audit.report, "fail") == {"0.norm"}
    assert nn.Module.__call__ is original


def test_calls_in_another_thread_are_listed():
    port, reference = nn.Tanh(), nn.Tanh()
    with conformance.audit(port, reference=reference) as audit:
        (thread := threading.Thread(target=port, args=(data(),))).start()
        thread.join()
    assert "thread" in reasons(audit.report)["Tanh"]
    assert audit.report.exit_status


def test_no_tensor_outlives_its_call_even_without_the_garbage_collector():
    def count():
        return sum(type(each) in (torch.Tensor, nn.Parameter) for each in gc.get_objects())

    port, reference = pair()
    gc.disable()
    try:
        with conformance.audit(port, reference=reference, repeats=None):
            port(data())
            first = count()
            port(data())
            assert count() == first
    finally:
        gc.enable()


def selective():
    return checkpoint.create_selective_checkpoint_contexts([torch.ops.aten.addmm.default])


@pytest.mark.parametrize(
    "options", [{"use_reentrant": False}, {"use_reentrant": True}, {"use_reentrant": False, "context_fn": selective}]
)
def test_a_checkpoint_trains_as_it_would_and_each_call_is_judged_once(options):
    def train(model):
        for _ in range(2):
            checkpoint.checkpoint(model, x, **options).square().sum().backward()
        return [parameter.grad for parameter in model.parameters()]

    (port, reference), x = pair(), data().requires_grad_()
    with conformance.audit(port, reference=reference) as audit:
        found = train(port)
    assert all(map(torch.equal, found, train(reference)))
    assert audit.report.counts() == {"pass": 14}
    assert not any(each.counts for each in audit.report.unjudged)


def test_calls_past_the_limit_on_repeats_leave_nothing_behind(monkeypatch):
    kept, replay = [], session.replay
    monkeypatch.setattr(session, "replay", lambda events: kept.append(len(events)) or replay(events))
    reports = [audited(nn.Tanh(), nn.Tanh(), data(), calls=calls) for calls in (4, 40)]
    assert (kept[0], reports[1].unjudged[0].count) == (kept[1], 37)


def test_a_write_to_a_buffer_is_listed():
    report = audited(nn.BatchNorm1d(WIDTH, momentum=0.9), nn.BatchNorm1d(WIDTH), data())
    assert "not judged: running_mean, running_var" in reasons(report)["BatchNorm1d"]


def test_a_new_shape_is_judged_past_the_limit_on_repeats():
    port = Code(lambda self, x: x * (2 if len(x) < 4 else 3))
    with conformance.audit(port, reference=Code(lambda self, x: x * 2), repeats=1) as audit:
        for rows in range(1, 5):
            port(data()[:rows])
    assert audit.report.counts() == {"pass": 3, "fail": 1}
