import gc
import math
from pathlib import Path

import numpy as np
import pytest

import refops
from refops.backends.intel64.client import Step
from refops.device import backend_of
from refops.dtypes import SUPPORTED
from tests.refops.backends.intel64.comparison import blocked, normal, uploaded, worker

IMAGE = (2, 16, 3, 3)


@pytest.fixture
def backend():
    return backend_of(refops.get_device("@intel64"))


def held():
    return worker().evaluate(Step("count_held"))


def assert_same_bits(array, expected):
    host = refops.to_numpy(array)
    assert (host.shape, host.dtype, host.tobytes()) == (expected.shape, expected.dtype, expected.tobytes())
    assert host.flags.writeable


@pytest.mark.parametrize("dtype", SUPPORTED, ids=str)
def test_any_array_comes_back_bit_for_bit(dtype, backend):
    for shape in [(), (0,), (3, 0), (700,), (30, 16), (2, 3, 4), (4, 16, 5, 5), (1, 2, 1, 2, 3)]:
        bits = np.random.default_rng(0).integers(
            2 if dtype == np.bool_ else 256, size=math.prod(shape) * dtype.itemsize
        )
        x = bits.astype(np.uint8).view(dtype).reshape(shape)
        assert_same_bits(refops.copy(uploaded(x), "@intel64"), x)
        assert_same_bits(backend.upload_strided(x.T), x.T)


def test_signalling_nans_subnormals_and_negative_zero_come_back():
    x = np.array([0x7F800001, 0xFF800123, 0x80000000, 1] * 72, np.uint32).view(np.float32)
    for shape in [(288,), (18, 16), IMAGE]:
        assert_same_bits(uploaded(x.reshape(shape)), x.reshape(shape))


@pytest.mark.parametrize(("place", "dtype"), [(uploaded, np.float32), (blocked, np.float32), (uploaded, np.float64)])
def test_overwriting_changes_that_array_and_no_other(place, dtype, backend):
    old, new = (normal(IMAGE, seed).astype(dtype) for seed in range(2))
    target, source = place(old), place(new)
    duplicate = backend.duplicate(target)
    backend.overwrite(target, source)
    backend.overwrite(source, place(-new))
    backend.overwrite(target, target)
    assert_same_bits(target, new)
    assert_same_bits(duplicate, old)


def test_an_array_is_freed_when_its_handle_dies():
    gc.collect()
    before = held()
    x = refops.Variable(blocked(normal(IMAGE)))
    y = refops.max_pooling_2d(refops.local_response_normalization(x, n=3), ksize=2)
    y.backward()
    assert held() > before
    del x, y
    assert held() == before


def test_freed_memory_is_used_again():
    def resident_pages():
        return int(Path(f"/proc/{worker().pid}/statm").read_text().split()[1])

    def churn(times):
        for _ in range(times):
            refops.to_numpy(refops.multiply(refops.relu(blocked(x)), uploaded(x)))

    x = normal((4, 16, 64, 64))  # 256 pages
    churn(5)
    before = resident_pages()
    churn(60)
    assert resident_pages() - before < 20 * 256


def test_finalizers_may_run_in_the_middle_of_a_request():
    gc.collect()
    before, thresholds = held(), gc.get_threshold()
    gc.set_threshold(1, 1, 1000)
    try:
        for value in range(100):
            cycle = [uploaded(np.float32([value, -1]))]
            cycle.append(cycle)
            y = refops.relu(cycle.pop(0))
            cycle.append(y)
            assert refops.to_numpy(y).tolist() == [value, 0]
    finally:
        gc.set_threshold(*thresholds)
    del cycle, y
    gc.collect()
    assert held() == before


def test_the_version_comes_from_the_worker(backend):
    versions = backend.versions()
    assert versions["ideep4py"] == "2.0.0.post3"
    assert versions["python"].startswith("3.7.")
