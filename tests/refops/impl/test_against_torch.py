"""The library agrees with torch in float64, to second order, with no oracle in between."""

from pathlib import Path

import numpy as np
import pytest
import torch

import refops
from conformance.specs import SPECS
from tests.conformance.specs.torch_peers import PEERS
from tests.refops.impl.passes import tupled
from tests.released_ops import RELEASED_OPS


class Ours:
    leaf = staticmethod(refops.Variable)
    host = staticmethod(refops.to_numpy)

    @staticmethod
    def grad(ys, xs, seeds):
        return refops.grad(ys, xs, seeds, create_graph=True)


class Theirs:
    @staticmethod
    def leaf(array, requires_grad):
        return torch.tensor(array, requires_grad=requires_grad)

    @staticmethod
    def host(tensor):
        return tensor.numpy(force=True)

    @staticmethod
    def grad(ys, xs, seeds):
        return torch.autograd.grad(ys, xs, seeds, create_graph=True, allow_unused=True)


def three_passes(library, function, op, sample):
    """Outputs, gradients, and the gradients' own gradients by the inputs and by the upstream gradients."""
    random = np.random.default_rng(0)

    def pull_back(ys, xs):
        seeds = [library.leaf(np.asarray(random.standard_normal(y.shape)), requires_grad=True) for y in ys]
        live = [position for position, y in enumerate(ys) if y.requires_grad]
        found = library.grad([ys[i] for i in live], xs, [seeds[i] for i in live]) if live and xs else [None] * len(xs)
        zeros = (library.leaf(np.zeros(x.shape), requires_grad=False) for x in xs)
        return [zero if g is None else g for g, zero in zip(found, zeros, strict=True)], seeds

    operands = SPECS[op].operands * (len(sample.inputs) if SPECS[op].operands[0].variadic else 1)
    inputs = [
        None if x is None else library.leaf(np.asarray(x), requires_grad=operand.differentiable)
        for x, operand in zip(sample.inputs, operands, strict=True)
    ]
    leaves = [x for x in inputs if x is not None and x.requires_grad]
    outputs = tupled(function(*inputs, **sample.attrs))
    first, seeds = pull_back(outputs, leaves)
    second, _ = pull_back(first, [*leaves, *seeds])
    return [library.host(array) for array in (*outputs, *first, *second)]


def assert_agrees(function, op):
    for sample in PEERS[op].samples:
        ours, theirs = three_passes(Ours, function, op, sample), three_passes(Theirs, PEERS[op].function, op, sample)
        for our, their in zip(ours, theirs, strict=True):
            np.testing.assert_allclose(our, their, rtol=1e-12, atol=1e-13, strict=True)


@pytest.mark.parametrize("native", ["never", "auto"])
@pytest.mark.parametrize("op", PEERS)
def test_values_and_both_derivatives_agree(op, native):
    with refops.using(native=native):
        assert_agrees(getattr(refops, op), op)


def test_a_fault_in_the_second_derivative_alone_is_caught():
    with pytest.raises(AssertionError):
        assert_agrees(lambda x: refops.tanh(x) + 1e-9 * (x - x.detach()) * (x - x.detach()), "tanh")


def test_the_docs_give_the_count():
    docs = Path(__file__).parents[3].joinpath("docs/adding-an-op.md").read_text()
    assert f"| {len(RELEASED_OPS & PEERS.keys())} of {len(RELEASED_OPS)} |" in docs
