import gc
import operator
import warnings
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import refops
from refops import Variable, grad


def test_arrays_in_give_an_array_and_a_variable_in_gives_a_variable():
    x = np.array([-1.0, 2.0])
    assert type(refops.relu(x)) is np.ndarray
    assert isinstance(refops.linear(x, W=Variable(np.eye(2))), Variable)


def test_derivatives_of_any_order():
    x = Variable(np.array(0.7))
    y = x**5
    for expected in [5 * 0.7**4, 20 * 0.7**3, 60 * 0.7**2, 120 * 0.7, 120]:
        (y,) = grad(y, [x], create_graph=True)
        assert float(y) == pytest.approx(expected)


@pytest.mark.parametrize(
    "expression",
    [
        lambda x, c: 2 + x - c,
        lambda x, c: c - x * 3,
        lambda x, c: c / x + x / 4,
        lambda x, c: 2**x * x**c,
        lambda x, c: c @ x.T @ abs(-x),
        lambda x, c: x[::-1, [1, 1]] * np.float32(2),
    ],
)
def test_operators_follow_numpy(expression):
    x, c = np.float32([[1, 2], [3, 4]]), np.float32([[2, 1], [1, 3]])
    y = expression(Variable(x), c)
    assert y.dtype == np.float32
    assert_allclose(y.array, expression(x, c), rtol=1e-6)


@pytest.mark.parametrize("device", ["@numpy", "@opencl:0"])
@pytest.mark.parametrize("compare", [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge])
def test_comparisons_are_elementwise(compare, device):
    values, others = np.float32([0, 1, 2, np.nan]), np.float32([0, 2, 1, np.nan])
    x, c = Variable(refops.copy(values, device)), refops.copy(others, device)
    assert_array_equal(refops.to_numpy(compare(x, 1)), compare(values, 1), strict=True)
    assert_array_equal(refops.to_numpy(compare(c, x)), compare(others, values), strict=True)


def test_a_variable_is_a_key_by_identity_and_unequal_to_what_is_no_array():
    a, b = Variable(np.ones(2)), Variable(np.ones(2))
    assert {a: "a", b: "b"}[b] == "b"
    assert None not in [a, b]


def test_a_single_value_converts_and_formats_like_a_number():
    loss = Variable(np.float32(2.625))
    assert (int(loss), f"{loss:.1f}", f"{loss}") == (2, "2.6", str(loss))


def test_a_number_is_not_rounded_to_half_precision_first():
    assert (Variable(np.float16([2**-10])) * 1e5).array == np.float16(1e5 / 1024)


def test_an_input_that_nothing_depends_on_gets_none():
    x, unused = Variable(np.ones(2)), Variable(np.ones(2))
    assert grad(x * 2, [unused, x.detach()]) == (None, None)


def test_several_outputs_with_one_left_out():
    x = Variable(np.ones(2))
    (g,) = grad([x * 2, x * 3, x * 5], [x], [np.array([1.0, 2.0]), None, np.ones(2)])
    assert_array_equal(g.array, [7, 9])


def test_the_gradient_of_an_intermediate_and_of_what_lies_below_it():
    x = Variable(np.array(3.0))
    h = x * x
    assert [float(g) for g in grad(h * x, [h, x])] == [3, 27]


def test_backward_accumulates_into_arrays_that_the_leaves_own():
    a, b, gy = Variable(np.ones(2)), Variable(np.ones(2)), np.array([1.0, 2.0])
    (a + b).backward(gy)
    assert not np.shares_memory(a.grad, gy)
    assert not np.shares_memory(a.grad, b.grad)
    refops.sum(a * 3).backward()
    assert_array_equal(a.grad, [4, 5])


def test_detach_and_graph_false_stop_the_gradient():
    x = Variable(np.array(3.0))
    assert float(grad(x.detach() * x, x)[0]) == 3
    with refops.using(graph=False):
        y = x * x
    assert grad(y, x) == (None,)


def test_a_gradient_has_no_history_unless_asked():
    x = Variable(np.array(3.0))
    assert grad(grad(x**3, x), x) == (None,)


@pytest.mark.parametrize(
    ("gy", "error", "message"),
    [
        (np.ones(3), ValueError, r"shape \(2,\), but its upstream gradient has \(3,\)"),
        (np.ones(2, np.float32), TypeError, "float64, but its upstream gradient is float32"),
        ([np.ones(2), np.ones(2)], ValueError, "1 outputs, but 2 upstream gradients"),
    ],
)
def test_an_unfit_upstream_gradient_is_refused(gy, error, message):
    x = Variable(np.ones(2))
    with pytest.raises(error, match=message):
        grad(x * 2, x, gy)


def test_a_long_graph_needs_no_recursion():
    x = y = Variable(np.array(1.0))
    for _ in range(5000):
        y = y + x
    assert float(grad(y, x)[0]) == 5001


def test_a_graph_is_freed_without_the_cycle_collector():
    gc.disable()
    try:
        y = refops.tanh(refops.exp(Variable(np.ones(2))))
        array = weakref.ref(y.array)
        del y
        assert array() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("others", ["backward", "accumulate_grads"])
def test_threads_lose_no_gradient(others):
    x = Variable(np.ones(50_000))  # NumPy lets other threads run while it adds this many

    def work(turn):
        if turn % 2 and others == "accumulate_grads":
            refops.accumulate_grads([x], [x.array])
        else:
            (x * 1).backward()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(200)))
    assert_array_equal(x.grad, 200)


def test_backward_from_a_result_with_no_graph_warns():
    x = Variable(np.ones(2))
    with refops.using(graph=False):
        unrecorded = x * x
    for y in (unrecorded, x.detach() * 2, refops.argmax(x)):
        with pytest.warns(RuntimeWarning, match="backward: this Variable has no graph") as caught:
            y.backward()
        assert (caught[0].filename, x.grad) == (__file__, None)


def assign(x, values):
    x.array[...] = values


def rebind(x, values):
    x.array = refops.copy(values, x.device)


@pytest.mark.parametrize("size", [3, 5000])
@pytest.mark.parametrize(
    ("place", "refill"),
    [
        (np.copy, assign),
        (np.copy, rebind),
        (np.copy, refops.copyto),
        (lambda x: refops.MirroredArray(x, "@opencl:0"), assign),
        (lambda x: refops.copy(x, "@opencl:0"), rebind),
        (lambda x: refops.copy(x, "@opencl:0"), refops.copyto),
        (lambda x: refops.copy(x, "@intel64"), refops.copy_parameters),
    ],
)
def test_an_input_that_is_refilled_before_backward_warns(place, refill, size):
    x = Variable(place(np.ones((1, size), np.float32)), requires_grad=False)
    W = Variable(refops.copy(np.ones((2, size), np.float32), x.device))
    y = refops.linear(x, W)
    with warnings.catch_warnings(action="error"):
        y.backward()
    refill(x, np.zeros((1, size), np.float32))
    for differentiate in (y.backward, lambda: grad(y, W)):
        with pytest.warns(RuntimeWarning, match="linear: an input was overwritten") as caught:
            differentiate()
        assert [warning.filename for warning in caught] == [__file__]


def test_a_refill_before_the_second_derivative_warns():
    x = Variable(np.array([1.0, 2.0]))
    (g,) = grad(x**3, x, create_graph=True)
    x.array *= 2
    with pytest.warns(RuntimeWarning, match="power: an input was overwritten"):
        grad(g, x)


@pytest.mark.filterwarnings("error")
def test_writes_that_no_gradient_sees_do_not_warn():
    x, mirror = Variable(np.array([1.0, np.nan])), refops.MirroredArray(np.ones(2), "@numpy")
    for _ in range(2):
        y = x * x * mirror
        mirror.release()
        y.backward()
        refops.copyto(x, x - x.grad)
        mirror[0] = 2
