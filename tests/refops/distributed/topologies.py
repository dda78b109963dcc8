"""Each topology, split over the ranks, gives the loss and the gradients of the same model in one process.

Run it with `mpiexec -n 3 python topologies.py DEVICE...`.
"""

import argparse
import functools
import time

import numpy as np
from mpi4py import MPI

import refops
from refops.distributed import recv, send, tie

RANK, SIZE = MPI.COMM_WORLD.rank, MPI.COMM_WORLD.size
LAST = SIZE - 1
WIDTH = 3
RTOL, ATOL = 1e-10, 1e-12  # float64: the devices differ by rounding alone


class Model:
    """Parameters and inputs that depend only on their names, so that any rank can make any of them."""

    def __init__(self, device):
        self.device, self.params, self.iteration = device, {}, 0

    def param(self, owner, number, shape):
        if (owner, number) not in self.params:
            values = np.random.default_rng([0, owner, number]).normal(0, 0.6, shape)
            self.params[owner, number] = refops.Variable(refops.copy(values, self.device))
        return self.params[owner, number]

    def layer(self, owner, number, x):
        return refops.tanh(refops.linear(x, self.param(owner, number, (WIDTH, WIDTH))))

    def lstm(self, owner, width, xs):
        W, U = self.param(owner, 0, (4 * width, xs[0].shape[1])), self.param(owner, 1, (4 * width, width))
        c, hs = refops.copy(np.zeros((len(xs[0]), width)), self.device), []
        for x in xs:
            gates = refops.linear(x, W) + refops.linear(hs[-1][: len(x)], U) if hs else refops.linear(x, W)
            c, h = refops.lstm(c, gates)
            hs.append(h)
        return tuple(hs)

    def input(self, number, rows=2):
        values = np.random.default_rng([1, self.iteration, number]).normal(size=(rows, WIDTH))
        return refops.Variable(refops.copy(values, self.device), requires_grad=False)

    def indices(self, number):
        return refops.copy(np.random.default_rng([2, self.iteration, number]).integers(0, 2, 3), self.device)

    def sequences(self):
        """Two sequences of random lengths, as one batch for each step."""
        lengths = np.random.default_rng([3, self.iteration]).choice([1, 2, 3], 2, p=[0.6, 0.3, 0.1])
        return [self.input(step, int((lengths > step).sum())) for step in range(lengths.max())]

    def recv(self, rank, after=None):
        return recv(rank, device=self.device, after=after)


def energy(y):
    return refops.sum(y * y)


# Each topology is a pair of functions: the losses of the whole model, and this rank's loss or token.


def crossing(m):
    return [energy(m.layer(r, 1, m.layer((r - 1) % SIZE, 0, m.input((r - 1) % SIZE)))) for r in range(SIZE)]


def crossing_part(m):
    token = send(m.layer(RANK, 0, m.input(RANK)), (RANK + 1) % SIZE)
    return energy(m.layer(RANK, 1, m.recv((RANK - 1) % SIZE, after=token)))


def twisting(m):
    h = m.input(0)
    for r in range(LAST):
        h = m.layer(r, 1, m.layer(r + 1, 2, m.layer(r, 0, h)))
    return [energy(h)]


def twisting_part(m):
    if RANK == 0:
        h = m.input(0)
    else:
        token = send(m.layer(RANK, 2, m.recv(RANK - 1)), RANK - 1)
        h = m.recv(RANK - 1, after=token)
    if RANK == LAST:
        return energy(h)
    h = m.recv(RANK + 1, after=send(m.layer(RANK, 0, h), RANK + 1))
    return send(m.layer(RANK, 1, h), RANK + 1)


def branching(m, order):
    h = m.layer(0, 0, m.input(0))
    return [energy(sum(r * m.layer(r, 0, h) for r in range(1, SIZE)[::order]))]


def branching_part(m, order):
    if RANK > 0:
        return send(m.layer(RANK, 0, m.recv(0)), 0)
    h = m.layer(0, 0, m.input(0))
    tokens = [send(h, r) for r in range(1, SIZE)]
    return tie(energy(sum(r * m.recv(r) for r in range(1, SIZE)[::order])), *tokens)


def tuple_request(m, r):
    h = m.layer(r, 0, m.input(r))
    return h, m.indices(r), m.param(r, 1, (2,)), m.param(r, 2, (1, WIDTH))


def tuple_answer(m, r, request):
    h, indices, _unused, scale = request
    return m.layer(r, 0, h * scale), indices


def tuple_loss(answer):
    y, indices = answer
    return energy(y[indices])


def tuples(m):
    return [tuple_loss(tuple_answer(m, r + 1, tuple_request(m, r))) for r in range(0, LAST, 2)]


def tuples_part(m):
    if RANK % 2:
        return send(tuple_answer(m, RANK, m.recv(RANK - 1)), RANK - 1)
    if RANK == LAST:
        return refops.Variable(np.zeros(()))
    token = send(tuple_request(m, RANK), RANK + 1)
    return tuple_loss(m.recv(RANK + 1)) + token


def recurrent(m, growth):
    hs = m.sequences()
    for r in range(SIZE):
        hs = m.lstm(r, WIDTH + growth * r, hs)
    return [energy(refops.concat(*hs))]


def recurrent_part(m, growth):
    hs = m.lstm(RANK, WIDTH + growth * RANK, m.recv(RANK - 1) if RANK else m.sequences())
    return energy(refops.concat(*hs)) if RANK == LAST else send(hs, RANK + 1)


def variant(functions, **options):
    return tuple(functools.partial(function, **options) for function in functions)


TOPOLOGIES = {
    "crossing": (crossing, crossing_part),
    "twisting": (twisting, twisting_part),
    "branching": variant((branching, branching_part), order=1),
    "branching-reversed": variant((branching, branching_part), order=-1),
    "tuples": (tuples, tuples_part),
    "recurrent": variant((recurrent, recurrent_part), growth=0),
    "recurrent-widths": variant((recurrent, recurrent_part), growth=1),
}


def step(model, iteration, function):
    """The loss, and the gradient of each parameter that got one."""
    model.iteration = iteration
    for param in model.params.values():
        param.grad = None
    loss = function(model)
    loss.backward()
    reached = {key: param for key, param in model.params.items() if param.grad is not None}
    assert all(refops.get_device(param.grad) == model.device for param in reached.values())
    return float(loss), {key: refops.to_numpy(param.grad) for key, param in reached.items()}


def allgather(thing):
    barrier = MPI.COMM_WORLD.Ibarrier()
    while not barrier.Test():  # a blocking call would spin
        time.sleep(0.002)
    return MPI.COMM_WORLD.allgather(thing)


def compare(parts, loss, gradients):
    losses, owned = zip(*parts, strict=True)
    np.testing.assert_allclose(sum(losses), loss, rtol=RTOL)
    assert {(rank, key) for rank, keys in enumerate(owned) for key in keys} == {(key[0], key) for key in gradients}
    for key, gradient in gradients.items():
        assert gradient.any()
        np.testing.assert_allclose(owned[key[0]][key], gradient, rtol=RTOL, atol=ATOL, strict=True)


def main(devices, iterations):
    for name, (whole, part) in TOPOLOGIES.items():
        reference = Model(refops.get_device("@numpy"))
        expected = {i: step(reference, i, lambda m, whole=whole: sum(whole(m))) for i in range(RANK, iterations, SIZE)}
        for device in devices:
            model = Model(device)
            found = allgather([step(model, i, part) for i in range(iterations)])
            for i, (loss, gradients) in expected.items():
                compare([steps[i] for steps in found], loss, gradients)
            compared = sum(allgather(len(expected)))
            if RANK == 0:
                print(f"{name}: {compared} iterations on {SIZE} ranks of {device} match", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("devices", nargs="+", type=refops.get_device)
    parser.add_argument("--iterations", type=int, default=100)
    main(**vars(parser.parse_args()))
