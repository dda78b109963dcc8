"""What the transfer functions accept and refuse. The transfer matrix checks the bits."""

import copy
import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import refops
from refops import Variable

DEVICE = "@opencl:0"


def on_device(*numbers):
    return refops.copy(np.float32(numbers), DEVICE)


def listed(x):
    return refops.to_numpy(x).tolist()


def test_copy_carries_gradients_across_devices_to_any_order():
    x = Variable(np.float32([2]))
    y = refops.copy(x, DEVICE)
    derivative, found = y * y * y, []
    for _ in range(3):
        (derivative,) = refops.grad(derivative, [x], create_graph=True)
        found.append((str(derivative.device), float(derivative)))
    assert found == [("@numpy", 12), ("@numpy", 12), ("@numpy", 6)]


@pytest.mark.parametrize("device", ["@numpy", DEVICE])
def test_copyto_between_overlapping_views(device):
    x = refops.copy(np.float32([1, 2, 3, 4]), device)
    refops.copyto(x, refops.get_item(x, index=slice(None, None, -1)))
    assert listed(x) == [4, 3, 2, 1]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_model_on_a_device_can_be_cloned(clone):
    weight = Variable(on_device(1, 2))
    weight.grad = on_device(3, 4)
    replica = clone({"weight": weight})["weight"]
    refops.copyto(weight, np.float32([0, 0]))
    assert (str(replica.device), listed(replica), listed(replica.grad)) == (DEVICE, [1, 2], [3, 4])


def test_copyto_takes_variables_mirrors_and_numpy_scalars():
    x, mirror = Variable(np.zeros((), np.float32)), refops.MirroredArray(np.zeros((), np.float32), DEVICE)
    refops.copyto(mirror, np.float32(3))
    refops.copyto(mirror, mirror)
    refops.copyto(x, mirror)
    assert float(x) == 3


@pytest.mark.parametrize(
    ("dst", "src", "error", "message"),
    [
        (np.zeros(2), np.zeros(1), ValueError, r"src has shape \(1,\), but dst has \(2,\)"),
        (np.zeros(2), np.zeros(2, np.float32), TypeError, "src is float32, but dst is float64"),
        (np.zeros(2), [1.0, 2.0], TypeError, "src must be an array or a Variable, not list"),
        (np.frombuffer(bytes(16)), np.zeros(2), ValueError, "dst is read-only"),
        (np.float64(0), np.zeros(()), TypeError, "dst is a NumPy scalar"),
        (np.zeros(2, complex), np.zeros(2, complex), TypeError, "unsupported dtype"),
    ],
)
def test_copyto_refuses(dst, src, error, message):
    with pytest.raises(error, match=message):
        refops.copyto(dst, src)


def test_copyto_refuses_a_broadcast_device_array():
    with pytest.raises(ValueError, match="dst is broadcast"):
        refops.copyto(refops.broadcast_to(on_device(0), shape=(2,)), np.float32([1, 2]))


def test_copy_parameters_reads_every_source_before_it_writes():
    a, b = Variable(on_device(1)), Variable(np.float32([2]))
    refops.copy_parameters([a, b], [b, a])
    assert (listed(a), listed(b)) == ([2], [1])


def test_copy_parameters_takes_generators_and_absent_parameters_and_keeps_gradients():
    weight = Variable(on_device(0, 0))
    weight.grad = gradient = on_device(5, 5)
    refops.copy_parameters((p for p in [weight, None]), iter([np.float32([1, 2]), None]))
    assert listed(weight) == [1, 2]
    assert weight.grad is gradient


def test_dicts_are_paired_by_key():
    params = {"W": Variable(on_device(0)), "b": Variable(on_device(0))}
    values = {"b": np.float32([2]), "W": np.float32([1])}
    refops.copy_parameters(params, values)
    refops.accumulate_grads(params, values)
    assert [(listed(p), listed(p.grad)) for p in params.values()] == [([1], [1]), ([2], [2])]


def test_a_lone_parameter_is_not_taken_for_its_rows():
    weight = Variable(np.zeros((2, 1)))
    refops.accumulate_grads(weight, np.ones((2, 1)))
    assert listed(weight.grad) == [[1], [1]]


@pytest.mark.parametrize("function", [refops.copy_parameters, refops.accumulate_grads])
@pytest.mark.parametrize(
    ("rest", "error", "message"),
    [
        ([], ValueError, "2 params, but 1 "),
        ([np.ones(3)], ValueError, r"\[1\] has shape \(3,\), but params\[1\] has \(2,\)"),
        ([np.ones(2, np.float32)], TypeError, r"\[1\] is float32, but params\[1\] is float64"),
        ([1.0], TypeError, r"\[1\] must be an array or a Variable, not float"),
    ],
)
def test_a_mismatch_raises_before_anything_is_written(function, rest, error, message):
    params = [Variable(np.zeros(2)), Variable(np.zeros(2))]
    with pytest.raises(error, match=message):
        function(params, [np.ones(2), *rest])
    assert (listed(params[0]), params[0].grad) == ([0, 0], None)


@pytest.mark.parametrize("function", [refops.copy_parameters, refops.accumulate_grads])
def test_a_read_only_destination_raises_before_anything_is_written(function):
    params = [Variable(np.zeros(2)), Variable(np.frombuffer(bytes(16)))]
    params[1].grad = params[1].array
    with pytest.raises(ValueError, match=r"params\[1\](.grad)? is read-only"):
        function(params, [np.ones(2), np.ones(2)])
    assert (listed(params[0]), params[0].grad) == ([0, 0], None)


def test_dicts_with_other_keys_or_beside_a_list_are_refused():
    with pytest.raises(ValueError, match="only one has 'W', 'w'"):
        refops.copy_parameters({"W": np.zeros(1)}, {"w": np.zeros(1)})
    with pytest.raises(TypeError, match="both be dicts, or neither"):
        refops.copy_parameters({"W": np.zeros(1)}, [np.zeros(1)])


def test_accumulate_grads_takes_what_grad_returns():
    used, unused = Variable(on_device(3)), Variable(on_device(4))
    for _ in range(2):
        refops.accumulate_grads([used, unused], refops.grad(used * used, [used, unused]))
    assert (listed(used.grad), unused.grad) == ([12], None)


def test_a_shared_parameter_gets_both_gradients_and_changes_neither():
    shared, gradient = Variable(np.zeros(1)), np.ones(1)
    refops.accumulate_grads([shared, shared], [gradient, gradient])
    assert (listed(shared.grad), listed(gradient)) == ([2], [1])


def test_accumulate_grads_reads_every_gradient_before_it_adds():
    a, b = Variable(np.zeros(1)), Variable(np.zeros(1))
    a.grad, b.grad = np.array([1.0]), np.array([10.0])
    refops.accumulate_grads([a, b], [b.grad, a.grad])
    assert (listed(a.grad), listed(b.grad)) == ([11], [11])


def test_accumulate_grads_adds_into_a_mirror():
    weight = Variable(on_device(0))
    weight.grad = mirror = refops.MirroredArray(np.float32([1]), DEVICE)
    refops.accumulate_grads([weight], [np.float32([2])])
    assert weight.grad is mirror
    assert_array_equal(mirror, [3])


def test_accumulate_grads_refuses_what_cannot_hold_a_gradient():
    with pytest.raises(TypeError, match=r"params\[0\] must be a Variable, not ndarray"):
        refops.accumulate_grads([np.zeros(1)], [np.zeros(1)])
    with pytest.raises(TypeError, match="int64, which takes no gradient"):
        refops.accumulate_grads([Variable(np.arange(1))], [np.arange(1)])
    astray = Variable(on_device(0))
    astray.grad = np.float32([0])
    with pytest.raises(ValueError, match=rf"grad is on @numpy, but params\[0\] is on {DEVICE}"):
        refops.accumulate_grads([astray], [np.float32([1])])


def test_array_module_of_host_values_is_numpy():
    mirror = refops.MirroredArray(np.zeros(1), DEVICE)
    assert refops.get_array_module(np.zeros(1), Variable(np.zeros(1)), mirror, None, 2.0) is np


def test_opencl_arrays_have_no_array_module():
    with pytest.raises(TypeError, match="OpenCL arrays have no such module"):
        refops.get_array_module(np.zeros(1), Variable(on_device(0)))
