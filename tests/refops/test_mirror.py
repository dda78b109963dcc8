"""A mirror behaves as a plain array, and transfers only when a side is stale."""

import copy
import pickle
import weakref
from collections import Counter

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from numpy.testing import assert_array_equal

import refops
from refops.device import backend_of

DEVICE = "@opencl:0"
values = st.lists(st.integers(-9, 9), min_size=4, max_size=4).map(lambda numbers: np.float32(numbers))


class MirrorMachine(RuleBasedStateMachine):
    """The model is a plain array, the set of sides that hold it, and the transfers that this implies."""

    def __init__(self, backend, upload, download, transfers):
        super().__init__()
        self.backend, self.upload, self.download, self.transfers = backend, upload, download, transfers
        transfers.clear()
        self.value = np.float32([1, 2, 3, 4])
        self.mirror = refops.MirroredArray(self.value, DEVICE)
        self.current, self.expected, self.buffer = {"host"}, Counter(), None

    def use(self, side, *, write=False):
        if side not in self.current:
            self.expected["download" if side == "host" else "upload"] += 1
        self.current = {side} if write else self.current | {side}

    def unmapped(self, write):
        buffer = self.mirror.unmap(write=write)
        self.use("device", write=write)
        assert self.buffer is None or buffer is self.buffer
        assert_array_equal(self.download(buffer), self.value)
        self.buffer = buffer
        return buffer

    @rule()
    def map_read(self):
        host = self.mirror.map_read()
        self.use("host")
        assert_array_equal(host, self.value)
        assert not host.flags.writeable

    @rule(addend=values)
    def map_write(self, addend):
        self.mirror.map_write()[...] += addend
        self.use("host", write=True)
        self.value = self.value + addend

    @rule(value=values)
    def map_invalidate(self, value):
        self.mirror.map_invalidate()[...] = value
        self.value, self.current = value, {"host"}

    @rule()
    def unmap_to_read(self):
        self.unmapped(write=False)

    @rule(value=values)
    def unmap_to_write(self, value):
        self.backend.overwrite(self.unmapped(write=True), self.upload(value))
        self.value = value

    @rule()
    def release(self):
        self.mirror.release()
        self.use("host", write=True)
        if self.buffer is not None:
            buffer, self.buffer = weakref.ref(self.buffer), None
            assert buffer() is None

    @rule()
    def op(self):
        y = refops.negative(self.mirror)
        self.use("device")
        assert str(y.device) == DEVICE
        assert_array_equal(self.download(y), -self.value)

    @rule(view=st.sampled_from([str, np.sum, np.sort, list, lambda x: x > 0, lambda x: x[1:], lambda x: 3 in x]))
    def look(self, view):
        assert_array_equal(view(self.mirror), view(self.value))
        self.use("host")

    @rule()
    def to_numpy(self):
        snapshot = refops.to_numpy(self.mirror)
        self.use("host")
        assert_array_equal(snapshot, self.value)
        snapshot += 1

    @rule(index=st.integers(0, 3), number=st.integers(-9, 9))
    def set_item(self, index, number):
        self.value = self.value.copy()
        self.mirror[index] = self.value[index] = number
        self.use("host", write=True)

    @rule(addend=values)
    def add_in_place(self, addend):
        self.mirror += addend
        self.use("host", write=True)
        self.value = self.value + addend

    @rule(value=values)
    def copyto_from_the_host(self, value):
        refops.copyto(self.mirror, value)
        self.value, self.current = value, {"host"}

    @rule(value=values)
    def copyto_from_the_device(self, value):
        self.unmapped(write=False)
        self.mirror.map_invalidate()
        refops.copyto(self.mirror, self.upload(value))
        self.value, self.current = value, {"device"}

    @invariant()
    def transfers_only_when_stale(self):
        assert self.transfers == self.expected


def test_mirror_follows_a_plain_array_with_the_fewest_transfers(monkeypatch):
    backend, transfers = backend_of(refops.get_device(DEVICE)), Counter()
    upload, download = backend.upload, backend.download
    monkeypatch.setattr(backend, "upload", lambda host: transfers.update(["upload"]) or upload(host))
    monkeypatch.setattr(backend, "download", lambda array: transfers.update(["download"]) or download(array))
    run_state_machine_as_test(
        lambda: MirrorMachine(backend, upload, download, transfers),
        settings=settings(max_examples=60, stateful_step_count=30, derandomize=True, deadline=None, database=None),
    )


def written_on_the_device(value):
    mirror = refops.MirroredArray(np.zeros_like(value), DEVICE)
    refops.copyto(mirror.unmap(), value)
    return mirror


@pytest.mark.parametrize("view", [float, int, bool, str, "{:.2f}".format, lambda x: x == 2.5, np.exp])
def test_scalar_views_see_a_write_on_the_device(view):
    assert view(written_on_the_device(np.array(2.5))) == view(np.array(2.5))


def test_repr_shows_the_current_value_and_the_device():
    assert repr(written_on_the_device(np.array([7, 8]))) == f"MirroredArray(array([7, 8]), '{DEVICE}')"


def test_mirror_does_not_share_memory_with_its_argument():
    array = np.zeros(2)
    refops.MirroredArray(array, "@numpy")[0] = 1
    assert_array_equal(array, [0, 0])


def test_numpy_cannot_write_behind_the_mirrors_back():
    mirror = refops.MirroredArray(np.zeros((2, 2)), DEVICE)
    for view in (np.asarray(mirror), mirror[0], next(iter(mirror))):
        with pytest.raises(ValueError, match="read-only"):
            view[0] = 1


def test_ufuncs_that_write_reach_the_device():
    mirror = written_on_the_device(np.array([1.5, 2.5]))
    np.add.at(mirror, [0, 0], 1)
    assert_array_equal(refops.to_numpy(mirror.unmap()), [3.5, 2.5])
    fractions, wholes = np.modf(mirror, out=(None, mirror))
    assert wholes is mirror
    assert_array_equal(fractions, [0.5, 0.5])
    assert_array_equal(refops.to_numpy(mirror.unmap()), [3, 2])


def test_item_assignment_takes_a_device_array():
    mirror = written_on_the_device(np.ones((2, 2)))
    mirror[1] = refops.copy(np.array([3.0, 4.0]), DEVICE)
    assert_array_equal(mirror, [[1, 1], [3, 4]])


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_clones_are_current_and_independent(clone):
    mirror = written_on_the_device(np.array([1.0, 2.0]))
    other = clone(mirror)
    other[0] = 9
    assert (list(mirror), list(other), other.device) == ([1, 2], [9, 2], mirror.device)


def test_variable_of_a_mirror_is_differentiated_on_the_device():
    x = refops.Variable(refops.MirroredArray(np.array([1.0, 2.0]), DEVICE))
    (x.array * x * x).backward()
    assert refops.get_device(x.grad) == x.device
    assert_array_equal(refops.to_numpy(x.grad), [2, 8])


def test_dtype_that_no_device_holds_is_refused():
    with pytest.raises(TypeError, match="unsupported dtype complex128"):
        refops.MirroredArray(np.zeros(2, complex), DEVICE)
