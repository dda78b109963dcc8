"""`to_device` on the structures that models are made of."""

from collections import OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass
from types import MappingProxyType, ModuleType, SimpleNamespace

import numpy as np
import pytest
import scipy.sparse

import refops
from refops import Variable, to_device

DEVICE = "@opencl:0"
Batch = namedtuple("Batch", ["x", "label"])


@dataclass(frozen=True)
class Frozen:
    weight: object


@dataclass(frozen=True, slots=True)
class Slotted:
    weight: object


class Inheriting(Slotted):
    __slots__ = ("never_set",)


class Sequential(list):
    pass


def place(x):
    return str(refops.get_device(x))


@pytest.mark.parametrize(
    ("build", "key"),
    [
        (lambda x: [None, x], 1),
        (lambda x: ("name", x), 1),
        (lambda x: Batch(x, 3), 0),
        (lambda x: deque([x], maxlen=2), 0),
        (lambda x: {"x": x, "n": 2}, "x"),
        (lambda x: OrderedDict(x=x), "x"),
        (lambda x: defaultdict(list, x=x), "x"),
        (lambda x: MappingProxyType({"x": x}), "x"),
    ],
)
def test_containers_are_rebuilt_and_the_original_is_kept(build, key):
    x = np.arange(3.0)
    container = build(x)
    moved = to_device(container, DEVICE)
    assert (type(moved), len(moved), place(moved[key])) == (type(container), len(container), DEVICE)
    assert refops.to_numpy(moved[key]).tolist() == [0, 1, 2]
    assert container[key] is x


@pytest.mark.parametrize("cls", [Frozen, Slotted, Inheriting, lambda weight: SimpleNamespace(weight=weight)])
def test_objects_are_moved_in_place_at_any_depth(cls):
    inner = cls(np.zeros(2))
    model = cls({"layers": [inner]})
    assert to_device(model, DEVICE) is model
    assert model.weight["layers"][0] is inner
    assert place(inner.weight) == DEVICE


def test_fields_of_a_container_subclass_move_too():
    model = Sequential([Variable(np.zeros(2))])
    model.average = np.zeros(2)
    assert to_device(model, DEVICE) is model
    assert place(model[0]) == place(model.average) == DEVICE


def test_parameters_keep_their_identity_so_an_optimizer_follows():
    weight = Variable(np.zeros(2))
    weight.grad = np.ones(2)
    params = [weight]
    model = SimpleNamespace(params=params, trainable={weight})
    to_device(model, DEVICE)
    assert model.params is params
    assert model.trainable == {weight}
    assert place(weight) == place(weight.grad) == DEVICE


@pytest.mark.parametrize("view", [lambda params: (p for p in params.values()), dict.values])
def test_a_generator_or_view_of_parameters_is_moved(view):
    params = {"W": Variable(np.zeros(2))}
    assert to_device(view(params), DEVICE) == [params["W"]]
    assert place(params["W"]) == DEVICE


def test_what_was_shared_stays_shared():
    table, buffers = np.zeros(2), [np.zeros(2)]
    encoder, decoder = (SimpleNamespace(table=Variable(table), buffers=buffers) for _ in range(2))
    to_device([encoder, decoder], DEVICE)
    assert encoder.table.array is decoder.table.array
    assert encoder.buffers is decoder.buffers
    assert place(encoder.table) == place(encoder.buffers[0]) == DEVICE


def test_a_long_ring_of_objects_is_moved():
    ring = [SimpleNamespace() for _ in range(3000)]
    for link, following in zip(ring, ring[1:] + ring[:1], strict=True):
        link.following = [following]
    ring[-1].weight = np.zeros(1)
    to_device(ring[0], DEVICE)
    assert place(ring[-1].weight) == DEVICE


def test_a_container_that_holds_itself_still_does():
    knot = ([], np.zeros(1))
    knot[0].append(knot)
    moved = to_device(knot, DEVICE)
    assert moved[0][0] is moved
    assert place(moved[1]) == DEVICE


def test_a_computed_variable_is_replaced_by_a_differentiable_copy():
    x = Variable(np.array([3.0]))
    state = x * x
    model = to_device(SimpleNamespace(state=state), DEVICE)
    model.state.backward()
    assert (place(model.state), place(state), x.grad.tolist()) == (DEVICE, "@numpy", [6])
    assert to_device(model.state, DEVICE) is model.state


def test_a_mirror_stays_a_mirror():
    mirror = refops.MirroredArray(np.arange(2), "@numpy")
    moved = to_device(mirror, DEVICE)
    assert (type(moved), place(moved), list(moved)) == (refops.MirroredArray, DEVICE, [0, 1])
    assert to_device(moved, DEVICE) is moved


def test_numbers_labels_code_and_other_libraries_arrays_stay():
    module, matrix = ModuleType("constants"), scipy.sparse.csr_array(np.eye(2))
    module.table = np.zeros(1)
    fields = {"eps": np.float32(0.1), "labels": np.array(["cat"]), "module": module, "matrix": matrix, "none": None}
    model = to_device(SimpleNamespace(**fields), DEVICE)
    assert all(getattr(model, name) is value for name, value in fields.items())
    assert place(module.table) == place(matrix.data) == "@numpy"
    with pytest.raises(TypeError, match="cannot move a csr_array"):
        to_device(matrix, DEVICE)


def test_nothing_changes_if_one_array_cannot_move():
    model = SimpleNamespace(first=np.zeros(1), inner=Frozen(np.zeros(1, complex)), last=Variable(np.zeros(1)))
    with pytest.raises(TypeError, match="unsupported dtype complex128"):
        to_device(model, DEVICE)
    assert place(model.first) == place(model.last) == "@numpy"
