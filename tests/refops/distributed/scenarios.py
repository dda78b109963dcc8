"""Programs for two ranks, or three. Run them with `mpiexec -n 2 python scenarios.py NAME...`."""

import atexit
import sys
import time
import warnings

import ml_dtypes
import numpy as np
from mpi4py import MPI

import refops
from refops import Variable, distributed
from refops.distributed import recv, send, tie

RANK = MPI.COMM_WORLD.rank
OTHER = 1 - RANK


def every_bit_and_form_arrives():
    noise = np.random.default_rng(0).bytes(192)
    arrays = [np.frombuffer(noise, dtype) for dtype in (ml_dtypes.bfloat16, "f2", "f4", "f8", "i1", "u8")]
    arrays += [arrays[2].reshape(6, 8).T[::-1, ::2], np.broadcast_to(True, (2, 3)), np.array(-0.0), np.empty((0, 3))]
    send(arrays, OTHER)
    for x, array in zip(recv(OTHER, device=-1), arrays, strict=True):
        assert (x.dtype, x.shape, x.array.tobytes()) == (array.dtype, array.shape, array.tobytes())


def bfloat16_gradients_return():
    x = Variable(np.array([1 + RANK], ml_dtypes.bfloat16))
    y = recv(OTHER, device=-1, after=send(x, OTHER))
    (y * y).backward()
    assert (x.grad.dtype, float(x.grad[0])) == (x.dtype, 2 + 2 * RANK)


def large_messages_cross_in_chunks():
    whole, distributed.wire._CHUNK_BYTES = distributed.wire._CHUNK_BYTES, 5_000_001
    x = Variable(np.arange(2_000_000.0) + RANK)
    y = recv(OTHER, device=-1, after=send(x, OTHER))
    assert np.array_equal(y.array, np.arange(2_000_000.0) + OTHER)
    y.backward(y.array)
    assert np.array_equal(x.grad, x.array)
    distributed.wire._CHUNK_BYTES = whole


def gradients_find_their_messages_in_any_order():
    if RANK == 0:
        a, b = Variable(np.zeros(1)), Variable(np.zeros(1))
        tie(send(a, 1), send(b, 1)).backward()
        assert (a.grad, b.grad) == (1, 2)
    else:
        a, b = recv(0, device=-1), recv(0, device=-1)
        a.backward()
        (2 * b).backward()


def a_receiver_with_no_graph_returns_no_gradient():
    x = Variable(np.ones(1))
    if RANK == 0:
        token = send(x, 1)
        token.backward()
        token.backward()
        assert x.grad is None
    else:
        with refops.using(graph=False):
            assert not recv(0, device=-1).requires_grad


def a_forward_pass_with_no_backward_leaves_nothing_behind():
    x = Variable(np.array([3.0]))
    recv(OTHER, device=-1, after=send(10 * x, OTHER))
    token = send(100 * x, OTHER)
    with refops.using(graph=False):
        recv(OTHER, device=-1)
    del token
    recv(OTHER, device=-1, after=send(x * x, OTHER)).backward()
    assert x.grad == 6


def communicators_are_kept_apart():
    swapped = MPI.COMM_WORLD.Split(0, OTHER)
    send(np.array(1), OTHER)
    send(np.array(2), RANK, comm=swapped)
    assert (recv(RANK, device=-1, comm=swapped).array, recv(OTHER, device=-1).array) == (2, 1)
    swapped.Free()
    send(np.array(3), OTHER)
    assert recv(OTHER, device=-1).array == 3


def a_waiting_rank_sleeps():
    if RANK == 0:
        sleep = time.sleep

        def wake_the_sender(seconds):
            time.sleep = sleep
            MPI.COMM_WORLD.send(None, 1, tag=1)

        time.sleep = wake_the_sender
        recv(1, device=-1)
    else:
        MPI.COMM_WORLD.recv(source=0, tag=1)
        send(np.zeros(1), 0)


def a_long_wait_for_a_gradient_warns():
    if RANK == 0:
        patience, distributed.channel._PATIENCE = distributed.channel._PATIENCE, 0
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *details: MPI.COMM_WORLD.send(str(message), 1, tag=1)
            send(Variable(np.zeros(1)), 1).backward()
        distributed.channel._PATIENCE = patience
    else:
        y = recv(0, device=-1)
        assert "rank 0 is still waiting for a gradient from rank 1" in MPI.COMM_WORLD.recv(source=0, tag=1)
        y.backward()


def ranks_know_their_place_with_no_word_from_the_launcher():
    distributed.job._LOCAL_RANK_VARIABLES = ()
    assert distributed.job._local_rank() == RANK


def raises_before_any_message():
    if RANK == 1:
        raise KeyError("no such weights")
    recv(1, device=-1)


def raises_before_backward():
    y = recv(OTHER, device=-1, after=send(Variable(np.zeros(1)), OTHER))
    if RANK == 1:
        raise KeyError("no such weights")
    y.backward()


def exits_early():
    recv(OTHER, device=-1, after=send(np.zeros(1), OTHER))
    if RANK == 1:
        sys.exit(3)
    recv(1, device=-1)


def forgets_what_it_received():
    if RANK == 0:
        send(Variable(np.zeros(1)), 1).backward()
    else:
        recv(0, device=-1)


def exits_before_its_first_word_to_the_waiter():
    if RANK == 0:
        send(np.zeros(1), 1)
    else:
        if RANK == 1:
            MPI.COMM_WORLD.probe(source=2)  # until that rank is waiting
        recv(RANK - 1, device=-1)


def gives_up_while_the_other_is_in_a_call_of_its_own():
    a_third_rank_takes_no_part()
    if RANK == 0:
        sys.exit(3)
    MPI.COMM_WORLD.allreduce(1)


def the_sender_is_long_gone():
    distributed.channel._STAY = 0.1
    if RANK == 0:
        send(Variable(np.zeros(1)), 1)
        atexit._run_exitfuncs()
    MPI.COMM_WORLD.barrier()
    if RANK == 1:
        with refops.using(graph=False):
            recv(0, device=-1)


def a_third_rank_takes_no_part():
    if RANK == 0:
        send(np.zeros(1), 1)
    elif RANK == 1:
        recv(0, device=-1)


def nothing_is_left_unreceived():
    """MPI_Finalize notices a stray message only now and then. A probe after the farewells always does."""
    atexit._run_exitfuncs()
    MPI.COMM_WORLD.barrier()
    time.sleep(0.2)
    assert not any(MPI.COMM_WORLD.iprobe() for _ in range(100))


def the_program_ends_mpi_itself():
    if RANK == 0:
        MPI.COMM_WORLD.probe(source=1)  # the greeting has arrived, and stays unread
    a_third_rank_takes_no_part()
    MPI.Finalize()


if __name__ == "__main__":
    for name in sys.argv[1:]:
        globals()[name]()
        if RANK == 0:
            print(name, flush=True)
