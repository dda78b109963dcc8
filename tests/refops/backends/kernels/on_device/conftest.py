"""These tests run on @opencl:0, or on the device that REFOPS_TEST_DEVICE names. test_cupy.py runs them on @cupy."""

import os

import numpy as np
import pytest

from conformance.inputs.layouts import LAYOUTS, lay_out
from refops.device import HOST, backend_of, parse_device
from refops.dtypes import FLOATS


@pytest.fixture(scope="session")
def device():
    device = parse_device(os.environ.get("REFOPS_TEST_DEVICE", "@opencl:0"))
    if device.kind == "opencl":
        from refops.backends.opencl_runtime import provision

        provision()
    return device


@pytest.fixture
def backend(device):
    backend = backend_of(device)
    with np.errstate(all="ignore"):
        yield backend


@pytest.fixture
def run(backend):
    """Call a primitive on the device, with each host array among the arguments uploaded in its own layout."""

    def run(primitive, *arguments):
        uploaded = [backend.upload_strided(x) if isinstance(x, np.ndarray) else x for x in arguments]
        with backend.activate():
            y = getattr(backend.primitives, primitive)(*uploaded)
        return backend.download(y)

    return run


@pytest.fixture
def both(run):
    """A primitive's result on the device, and on the host."""
    host = backend_of(HOST).primitives
    return lambda primitive, *arguments: (run(primitive, *arguments), getattr(host, primitive)(*arguments))


@pytest.fixture(params=FLOATS, ids=str)
def dtype(request):
    return request.param


@pytest.fixture(params=LAYOUTS)
def laid_out(request):
    return lambda values: lay_out(np.asarray(values), request.param)


@pytest.fixture
def rng():
    return np.random.default_rng(0)
