"""Specs agree with an outsider, and the bounds around them are neither too tight for it nor too wide for a fault."""

import numpy as np
import pytest

from conformance.specs import SPECS
from tests.conformance.specs.torch_peers import NO_PEER, PEERS
from tests.conformance.specs.torch_runs import BFLOAT16, run, stored_as
from tests.released_ops import RELEASED_OPS

each_peer = pytest.mark.parametrize("op", PEERS)


def runs_of(op, dtype, **options):
    for sample in PEERS[op].samples:
        yield from run(SPECS[op], PEERS[op].function, stored_as(sample.inputs, dtype), sample.attrs, **options).items()


def test_every_released_op_has_a_peer_or_is_known_to_have_none():
    assert RELEASED_OPS - PEERS.keys() == set(NO_PEER)


@each_peer
@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_torch_passes_in_values_and_both_derivatives(op, dtype):
    for check, result in runs_of(op, dtype):
        assert result.judge().verdict == "pass", (check, result.judge())


@each_peer
def test_the_formula_runs_on_plain_arrays(op):
    for sample in PEERS[op].samples:
        plain = SPECS[op].forward_expected(*sample.inputs, **sample.attrs)
        theirs = run(SPECS[op], PEERS[op].function, sample.inputs, sample.attrs, order=0)["forward"].observed
        for ours, other in zip(plain if isinstance(plain, tuple) else [plain], theirs, strict=True):
            np.testing.assert_allclose(ours, other, rtol=1e-12, atol=1e-13)


@each_peer
def test_an_error_of_one_in_a_thousand_fails_in_any_float32_tensor(op):
    for check, result in runs_of(op, np.float32):
        for position, (tensor, array) in enumerate(zip(result.expected.tensors, result.observed, strict=True)):
            if tensor is not None and tensor.dtype.kind == "f" and np.any(np.abs(tensor.value) > 1e-9):
                faulty = list(result.observed)
                faulty[position] = array * tensor.dtype.type(1.001)
                assert result.expected.judge(faulty).verdict == "fail", (check, tensor.name)


@pytest.mark.parametrize("op", [op for op in PEERS if op != "cast"])
@pytest.mark.parametrize("half", [np.dtype(np.float16), BFLOAT16], ids=str)
def test_computing_in_float32_and_rounding_once_passes_in_half_precision(op, half):
    def widened(*tensors, **attrs):
        narrow = next(x.dtype for x in tensors if x.is_floating_point())
        results = PEERS[op].function(
            *(x.float() if x is not None and x.dtype == narrow else x for x in tensors), **attrs
        )
        results = results if isinstance(results, tuple) else (results,)
        return tuple(y.to(narrow) if y.is_floating_point() else y for y in results)

    sample = PEERS[op].samples[0]
    for check, result in run(SPECS[op], widened, stored_as(sample.inputs, half), sample.attrs).items():
        assert result.judge().verdict == "pass", (check, result.judge())


@pytest.mark.parametrize("op", ["tanh", "sigmoid", "exp", "sqrt", "softmax", "log_softmax", "softmax_cross_entropy"])
@pytest.mark.parametrize("half", [np.dtype(np.float16), BFLOAT16], ids=str)
def test_differentiating_from_a_saved_half_precision_result_passes(op, half):
    sample = PEERS[op].samples[0]
    inputs = stored_as([sample.inputs[0] * 1.5, *sample.inputs[1:]], half)
    for seed in range(5):
        judgement = run(SPECS[op], PEERS[op].function, inputs, sample.attrs, seed=seed, order=1)["backward"].judge()
        assert judgement.verdict == "pass", judgement
