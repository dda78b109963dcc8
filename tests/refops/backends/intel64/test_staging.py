import errno
import os
import threading
from pathlib import Path

import numpy as np
import pytest

import refops
from tests.refops.backends.intel64.comparison import PATIENCE, kill_worker, normal, uploaded, worker


def test_no_array_shares_the_buffer_as_it_is_reused_and_grows():
    kill_worker()
    shapes = [(0,), (3,), (2, 3, 4), (2, 3), (32, 32), (1024,), (4, 16, 8, 8), (), (2, 3, 4)]
    originals = [normal(shape, seed).astype(dtype) for seed, shape in enumerate(shapes) for dtype in "fd"]
    sources = [x.copy() for x in originals]
    arrays = [uploaded(x) for x in sources]
    for x in (*sources, *map(refops.to_numpy, arrays)):
        x[...] = 0
    for found, original in zip([refops.to_numpy(x) for x in arrays], originals, strict=True):
        np.testing.assert_array_equal(found, original, strict=True)


def test_the_memory_of_a_dead_worker_is_released_when_the_next_starts():
    def buffers():
        return Path("/proc/self/maps").read_text().count("memfd:refops-intel64")

    refops.to_numpy(uploaded(normal(1000)))
    worker()  # the array has been freed, so no request is left to meet the dead worker
    threads = [thread for thread in threading.enumerate() if thread.name == "refops-intel64"]
    kill_worker()
    uploaded(normal(1000))
    for thread in threads:
        thread.join(PATIENCE)
    assert buffers() == hasattr(os, "memfd_create")


def test_a_lack_of_shared_memory_costs_no_arrays(monkeypatch):
    def no_space(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    kill_worker()
    x = uploaded(normal(3))
    monkeypatch.setattr(os, "posix_fallocate", no_space)
    with pytest.raises(MemoryError, match=r"no shared memory.*No space left"):
        uploaded(normal(1000))
    np.testing.assert_array_equal(refops.to_numpy(x), normal(3))


def test_a_python_without_memfd_create_uses_a_temporary_file(monkeypatch, throwaway_worker):
    kill_worker()
    monkeypatch.delattr(os, "memfd_create", raising=False)
    np.testing.assert_array_equal(refops.to_numpy(uploaded(normal((5, 7)))), normal((5, 7)))
