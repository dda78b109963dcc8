"""The rules of tokens, on a rank that sends to itself. These run in a process of their own, since they start MPI."""

import numpy as np
import pytest
from mpi4py import MPI

import refops
from refops import Variable
from refops.distributed import local_device, recv, send, tie


def scalar(value):
    return Variable(np.array(float(value)))


def test_what_is_received_is_a_snapshot_with_the_same_structure():
    x = scalar(1)
    for sent in (x, (x,), (None, x), ()):
        send(sent, 0)
    x.array[...] = 2
    lone, (only,), (nothing, second), empty = (recv(0, device=-1) for _ in range(4))
    assert (float(lone), float(only), nothing, float(second), empty) == (1, 1, None, 1, ())


def test_gradient_returns_to_the_senders_device():
    x = Variable(refops.copy(np.float32([3]), "@opencl:0"))
    token = send((np.arange(2), x), 0)
    _, y = recv(0, device="@numpy", after=token)
    (y * y).backward()
    assert (token.device, token.dtype, float(token)) == (x.device, x.dtype, 0)
    assert (str(y.device), refops.get_device(x.grad), refops.to_numpy(x.grad)) == ("@numpy", x.device, 6)


def test_an_unused_item_gets_no_gradient_and_earlier_messages_still_run():
    a, b = scalar(1), scalar(2)
    first = recv(0, device=-1, after=send(a, 0))
    _, used = recv(0, device=-1, after=send((refops.exp(first), b), 0))
    used.backward()
    assert (a.grad, b.grad) == (None, 1)


def test_a_variable_that_is_sent_twice_gets_both_gradients():
    x = scalar(3)
    a, b = recv(0, device=-1, after=send((x, x), 0))
    (a * b).backward()
    assert x.grad == 6


def test_tie_runs_a_message_that_the_loss_does_not_use():
    x, w = scalar(1), scalar(2)
    token = send(x, 0)
    loss = tie(w * w, token, recv(0, device=-1), None)
    loss.backward()
    assert (float(loss), w.grad, x.grad) == (4, 4, None)


def test_a_constant_carries_a_token():
    x = scalar(3)
    token = send(x, 0)
    y = recv(0, device=-1)
    send(np.array(2.0), 0)
    (y * recv(0, device=-1, after=token)).backward()
    assert x.grad == 2


def test_integers_refuse_a_token_that_they_would_lose():
    spent = send(np.arange(2), 0)
    assert recv(0, device=-1, after=spent).array.tolist() == [0, 1]
    send(np.arange(2), 0)
    with pytest.raises(TypeError, match="holds no floats"):
        recv(0, device=-1, after=scalar(0))


def test_constants_arrive_as_constants():
    x = scalar(1)
    with refops.using(graph=False):
        tokens = [send(x, 0)]
    tokens += [send(x.detach(), 0), send(x.array, 0)]
    for token in tokens:
        token.backward()
        assert not recv(0, device=-1).requires_grad
    assert x.grad is None


def test_grad_crosses_messages_as_backward_does():
    x = scalar(3)
    y = recv(0, device=-1, after=send(x * x, 0))
    assert float(refops.grad(y * y, [y])[0]) == 18
    assert float(refops.grad(y * y, [x])[0]) == 108


def test_higher_orders_are_refused():
    x = scalar(3)
    y = recv(0, device=-1, after=send(x, 0))
    with pytest.raises(NotImplementedError, match="first order only"):
        refops.grad(y, [x], create_graph=True)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: recv(0, device=-1), RuntimeError, "rank 0 waits for itself"),
        (lambda: send(scalar(1), 1), ValueError, "there is no rank 1 among 1"),
        (lambda: recv(-1, device=-1), ValueError, "there is no rank -1"),
        (lambda: send(scalar(1), 0.0), TypeError, "rank must be an int"),
        (lambda: send({"x": scalar(1)}, 0), TypeError, "a tuple of them, not dict"),
        (lambda: send(np.zeros(1, complex), 0), TypeError, "unsupported dtype"),
        (lambda: send(scalar(1), 0, comm=MPI.COMM_NULL), TypeError, "comm must be"),
        (lambda: tie(1.0), TypeError, "x must be a Variable"),
        (lambda: tie(Variable(np.arange(2))), TypeError, "backward never reaches"),
        (lambda: local_device("numpy"), ValueError, "kind must be 'cupy' or 'opencl'"),
    ],
)
def test_misuse_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
