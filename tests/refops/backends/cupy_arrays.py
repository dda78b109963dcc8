"""Tests that need `cupy`, real or the double. test_cupy.py runs them."""

import cupy
import numpy as np
import pytest

import refops
from refops.dtypes import SUPPORTED


@pytest.mark.parametrize("specifier", [0, "0", "@cupy:0", cupy.cuda.Device(0)])
def test_every_spelling_is_one_device(specifier):
    assert str(refops.get_device(specifier)) == "@cupy:0"


@pytest.mark.parametrize("dtype", SUPPORTED, ids=str)
def test_arrays_are_plain_cupy_arrays(dtype):
    host = np.arange(6).reshape(2, 3).astype(dtype)
    y = refops.concat(refops.copy(host, 0), cupy.asarray(np.asfortranarray(host)))
    assert type(y) is cupy.ndarray
    assert cupy.asnumpy(y).tobytes() == host.tobytes() * 2


def test_an_array_that_a_kernel_cannot_address_is_refused():
    memory = cupy.asarray(np.zeros(8, np.float32)).data
    for array in cupy.ndarray((2,), np.float32, memory + 2), cupy.ndarray((2,), np.float32, memory, (6,)):
        with pytest.raises(ValueError, match="multiples of 4"):
            refops.exp(array)


def test_a_pinned_array_may_be_reused_as_soon_as_it_is_copied():
    host = np.frombuffer(cupy.cuda.alloc_pinned_memory(4000), np.float32, 1000)
    host[...] = 1
    x = refops.copy(host, 0)
    host[...] = 2
    assert (refops.to_numpy(x) == 1).all()


@pytest.mark.parametrize("step", [4, -4])
def test_copyto_sees_an_overlap_that_cupy_does_not(step):
    values = np.arange(5000, dtype=np.float32)
    whole = cupy.asarray(values)
    starts = (whole.data.ptr + 4, whole.data.ptr) if step > 0 else (whole.data.ptr, whole.data.ptr + 4)
    memories = (cupy.cuda.UnownedMemory(start, 4 * 4999, whole) for start in starts)
    first = 0 if step > 0 else 4 * 4998
    dst, src = (cupy.ndarray((4999,), np.float32, cupy.cuda.MemoryPointer(m, first), (step,)) for m in memories)
    assert not cupy.may_share_memory(dst, src)
    expected = refops.to_numpy(src)
    refops.copyto(dst, src)
    np.testing.assert_array_equal(refops.to_numpy(dst), expected)


def test_cupy_refuses_what_the_double_refuses():
    array = cupy.asarray(np.zeros((2, 3), np.float32))
    with pytest.raises(TypeError):
        np.asarray(array)
    with pytest.raises(TypeError):
        array.set(np.zeros((2, 3)))
    with pytest.raises(ValueError, match="Shape mismatch"):
        array.set(np.zeros(6, np.float32))
    with pytest.raises(RuntimeError, match="non-contiguous"):
        cupy.ndarray((2,), np.float32, array.data, (8,)).set(np.zeros(2, np.float32))
    with pytest.raises(cupy.cuda.runtime.CUDARuntimeError), cupy.cuda.Device(99):
        pass
    assert cupy.asarray(np.zeros((2, 3), np.float32, order="F")).strides == (4, 8)
