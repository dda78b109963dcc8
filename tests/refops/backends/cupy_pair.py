"""Tests that need two CuPy devices. test_cupy.py runs them on the double."""

import cupy
import numpy as np
import pytest

import refops
from conformance.inputs.layouts import LAYOUTS, lay_out
from refops.device import backend_of, get_device


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("source", "target"), [(0, 1), (1, 0), (1, 1)])
def test_copies_between_gpus(layout, source, target):
    host = lay_out(np.arange(24, dtype=np.float16).reshape(2, 3, 4), layout)
    y = refops.copy(backend_of(get_device(source)).upload_strided(host), target)
    assert y.device.id == target
    np.testing.assert_array_equal(refops.to_numpy(y), host)


def test_an_op_runs_where_its_operands_are_and_restores_the_current_device():
    x = refops.Variable(refops.copy(np.eye(2), 1))
    y = refops.sum(refops.matmul(x, x) * 3)
    y.backward()
    assert (y.array.device.id, x.grad.device.id, cupy.cuda.Device().id) == (1, 1, 0)
    assert refops.to_numpy(x.grad).tolist() == [[6, 6], [6, 6]]


def test_entering_a_device_makes_it_current():
    with get_device(1):
        assert cupy.cuda.Device().id == 1
        assert refops.exp(refops.copy(np.ones(0), 0)).device.id == 0
    assert cupy.cuda.Device().id == 0


def test_a_kernel_never_gets_another_gpus_array():
    backend = backend_of(get_device(0))
    with pytest.raises(ValueError, match="@cupy:0 cannot use an array that is on @cupy:1"):
        backend.overwrite(refops.copy(np.ones(3), 0), refops.copy(np.ones(3), 1))
