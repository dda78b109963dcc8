"""Each entry of the table against torch: in float64 for its meaning, and in the other dtypes for its roundings."""

from functools import cache

import numpy as np
import pytest
import torch

import conformance
from conformance.aten import TABLE
from conformance.pytorch import interpreter, ops
from tests.conformance.aten import test_attention, test_optimizers
from tests.conformance.aten.calls import Calls, as_function, copied, judged
from tests.conformance.aten.samples import LAYERS, RECURRENT, SAMPLES, build

# torch multiplies this gradient by 1/6 in float32, whatever the dtype.
ROUNDS_IN_FLOAT64 = "F.hardsigmoid(wide / 8)"
USE_FLOAT32 = ("n.sqrt() * x", "(x > 0) * 0.1 + y", "x * torch.full((5,), 0.3)", "x.float().double().to(x.dtype) * 3")
# The ops of backward passes that are unsupported in an audit. The gradients of their forward ops are not.
LACK_A_FORMULA = ("softshrink", "hardshrink", "replication_pad", "_weight_norm", "masked_scatter", "mkldnn_rnn")
NARROW = (torch.float32, torch.bfloat16, torch.float16)


def findings(sample, dtype, seed=0):
    """The verdicts on eager torch: on the result, on the gradient, and on each op that only a backward pass calls."""
    function, inputs = build(sample, dtype, seed)
    formula, leaves = (
        conformance.from_torch(function),
        [x.clone().requires_grad_(x.is_floating_point()) for x in inputs],
    )
    results = function(*leaves)
    found = {"forward": conformance.judge(formula, copied(results), *inputs)}
    upstream = [torch.randn_like(y) if y.requires_grad else None for y in results]
    if not (pairs := [(y, g) for y, g in zip(results, upstream, strict=True) if g is not None]):
        return found
    outputs, seeds = zip(*pairs, strict=True)
    with Calls() as calls:
        gradients = torch.autograd.grad(outputs, [x for x in leaves if x.requires_grad], seeds, materialize_grads=True)
    try:
        found["gradient"] = conformance.judge(formula, copied(gradients), *inputs, grad_outputs=upstream)
    except ValueError as error:
        if "reaches no output that has a gradient" not in str(error) or any(g.any() for g in gradients):
            raise
    for at, call in enumerate(calls.seen):
        name = call[0].__name__
        if "backward" in name and not name.startswith(LACK_A_FORMULA):
            alone, tensors = as_function(*call)
            if alone(*copied(tensors)):
                found[f"{at}: {name}"] = judged(*call)
    return found


def entries_applied_by(run):
    """What `run` returns, and the table's name for each op whose formula it used."""
    names, applied = set(), interpreter.applied

    def noting(entry, call, *rest):
        names.add(call.op.__name__ if call.op.__name__ in TABLE else call.op.overloadpacket.__name__)
        return applied(entry, call, *rest)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(interpreter, "applied", noting)
        return run(), names


@cache
def in_float64(sample):
    return entries_applied_by(lambda: findings(sample, torch.float64))


@pytest.mark.parametrize("sample", SAMPLES)
def test_value_and_gradient_agree_with_torch_in_float64(sample):
    found = in_float64(sample)[0]
    wrong = {name for name, finding in found.items() if not finding}
    assert wrong == (found.keys() - {"forward"} if sample == ROUNDS_IN_FLOAT64 else set()), found

    function, inputs = build(sample, torch.float64)  # and without the oracle, whose bound might hide something
    values = conformance.from_torch(function)(*(x.numpy() for x in inputs))
    for value, y in zip(values if isinstance(values, tuple) else [values], function(*inputs), strict=True):
        tolerance = 1e-6 if sample in USE_FLOAT32 else 1e-11
        np.testing.assert_allclose(value * 1.0, y.double().numpy(), rtol=tolerance, atol=tolerance)


def test_every_entry_has_a_sample():
    reached = set().union(*(in_float64(sample)[1] for sample in SAMPLES))
    reached |= entries_applied_by(lambda: findings("lstm(x)", torch.float32))[1]  # it has a kernel only for float32
    for kind in test_optimizers.OPTIMIZERS:
        reached |= entries_applied_by(lambda kind=kind: test_optimizers.findings(kind, "fused", torch.float64))[1]
    assert TABLE.keys() - reached == set(test_attention.ONLY_ON_CUDA)


def test_every_entry_names_an_op_of_torch():
    for name in TABLE:
        packet, _, overload = name.partition(".")
        overloads = [overload] if overload else getattr(torch.ops.aten, packet).overloads()
        assert any(ops.entry_for(getattr(getattr(torch.ops.aten, packet), each)) for each in overloads), name


def verdicts(samples, dtype, seeds):
    """Of the samples that torch can run in this dtype."""
    samples = [each for each in samples if dtype == torch.float32 or not each.startswith("F.avg_pool3d")]
    return {
        (sample, seed, name): finding
        for sample in samples
        for seed in seeds
        for name, finding in findings(sample, dtype, seed).items()
    }


def assert_eager_torch_passes(found, dtype):
    assert not {key: finding for key, finding in found.items() if finding.verdict in ("fail", "unsupported")}
    undecided = [key for key, finding in found.items() if finding.verdict == "inconclusive"]
    assert len(undecided) <= len(found) * (0 if dtype == torch.float32 else 0.05), undecided


@pytest.mark.parametrize("dtype", NARROW, ids=str)
def test_some_references_pass_against_themselves(dtype):
    assert_eager_torch_passes(verdicts(SAMPLES[NARROW.index(dtype) :: 9], dtype, [0]), dtype)


@pytest.mark.slow
@pytest.mark.parametrize("dtype", NARROW, ids=str)
def test_every_reference_passes_against_itself(dtype):
    assert_eager_torch_passes(verdicts(SAMPLES, dtype, range(5)), dtype)


@pytest.mark.slow
@pytest.mark.parametrize("dtype", NARROW, ids=str)
def test_every_layer_passes_against_itself_without_onednn(dtype):
    with torch.backends.mkldnn.flags(enabled=False):
        assert_eager_torch_passes(verdicts(LAYERS + RECURRENT, dtype, range(2)), dtype)


def holding(value):
    def changed(x):
        x.view(-1)[torch.randint(x.numel(), (2,)) if x.numel() > 3 else []] = value
        return x

    return changed


DATA = {
    "integers": lambda x: (2 * x).round(),
    "large": lambda x: 100 * x,
    "offset": lambda x: 100 + x,
    **{str(value): holding(value) for value in (np.nan, np.inf, -np.inf)},
}
# torch's sinh overflows a little before its result does, and the sign of a NaN means nothing.
DIFFER = {("x.sinh()", "large"), ("(2 * x).signbit()", "nan")}


@pytest.mark.parametrize("data", DATA)
@pytest.mark.parametrize(
    ("dtype", "samples"),
    [
        (torch.float32, LAYERS[::-9]),
        *(pytest.param(dtype, SAMPLES, marks=pytest.mark.slow) for dtype in (torch.float32, torch.bfloat16)),
    ],
)
def test_other_data_raise_no_false_alarm(dtype, samples, data):
    alarms = {}
    for sample in samples:
        function, inputs = build(sample, dtype)
        inputs = [DATA[data](x) if x.is_floating_point() else x for x in inputs]
        try:
            results = copied(function(*copied(inputs)))
        except RuntimeError:  # torch itself refuses these data, or this dtype
            assert sample.startswith(("F.binary_cross_entropy(", "F.avg_pool3d"))
            continue
        found = conformance.judge(conformance.from_torch(function), results, *inputs)
        if found.verdict in ("fail", "unsupported") and (sample, data) not in DIFFER:
            alarms[sample] = found.reason
    assert not alarms
