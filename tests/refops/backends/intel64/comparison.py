"""Running one op on @intel64 and on @numpy, and reaching the worker."""

import os
import select
import signal
from dataclasses import dataclass, field

import numpy as np

import refops
from refops.backends.intel64.client import Step, living_worker
from refops.backends.intel64.provision import find_interpreter

PATIENCE = 60  # seconds before a wait counts as a hang


def worker():
    running = living_worker(find_interpreter())
    running.evaluate(Step("versions"))
    return running


def wait_for_exit(pid):
    try:
        descriptor = os.pidfd_open(pid)
    except ProcessLookupError:
        return
    exited = select.select([descriptor], [], [], PATIENCE)[0]
    os.close(descriptor)
    assert exited, f"process {pid} is still running"


def kill_worker():
    pid = worker().pid
    os.kill(pid, signal.SIGKILL)
    wait_for_exit(pid)


def normal(shape, seed=0):
    return np.asarray(np.random.default_rng(seed).standard_normal(shape), np.float32)


def uploaded(x):
    return refops.copy(x, "@intel64")


def blocked(x):
    """An image as the output of an identity convolution: blocked, if it has a multiple of 16 channels."""
    if x.ndim != 4:
        return uploaded(x)
    return refops.convolution_2d(uploaded(x), uploaded(np.eye(x.shape[1], dtype=np.float32)[:, :, None, None]))


@dataclass(frozen=True)
class Example:
    op: str
    inputs: list  # shapes, or arrays
    attributes: dict = field(default_factory=dict)

    def arrays(self):
        return [x if isinstance(x, np.ndarray) else normal(x, seed) for seed, x in enumerate(self.inputs)]


def evaluate(example, place_input, place_gradient):
    """The outputs and then the gradients, on the host, and the op's forward and backward calls."""
    xs = [refops.Variable(place_input(x)) for x in example.arrays()]
    with refops.trace() as forward:
        result = getattr(refops, example.op)(*xs, **example.attributes)
    ys = list(result) if isinstance(result, tuple) else [result]
    differentiable = [y for y in ys if y.requires_grad]
    gys = [place_gradient(normal(y.shape, 100 + seed).astype(y.dtype)) for seed, y in enumerate(differentiable)]
    with refops.trace() as backward:
        gxs = refops.grad(differentiable, xs, gys)
    return [refops.to_numpy(array) for array in (*ys, *gxs)], (*forward, *backward)


def assert_matches_numpy(example, place_input=uploaded, place_gradient=uploaded):
    """Returns the forward and the backward call on @intel64."""
    expected, _ = evaluate(example, np.asarray, np.asarray)
    actual, calls = evaluate(example, place_input, place_gradient)
    for got, want in zip(actual, expected, strict=True):
        scale = np.abs(want).max(initial=1, where=np.isfinite(want))
        np.testing.assert_allclose(got, want, rtol=0, atol=2e-5 * scale, strict=True)
    return calls
