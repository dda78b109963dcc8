"""Kernels that each fail in a way of their own."""

import os
import signal
import time

import torch

from conformance import Unsupported, ran

ARRAYS = "torch"
DTYPES = ["float32", "bfloat16"]


def relu(x):  # wrong values, from the ninth element on
    y = torch.relu(x)
    return y * torch.where(torch.arange(x.shape[-1]) < 8, 1, 2).to(x.dtype)


def matmul(a, b):  # imprecise values: it behaves like tf32
    return a.half().float() @ b.half().float()


def sum(x):  # wrong values, which a looser level could explain: it accumulates in the storage dtype
    total = x[0]
    for item in x[1:]:
        total = total + item
    return total


def exp(x):  # a wrong shape
    return torch.exp(x)[1:]


def sqrt(x):  # a wrong dtype
    return torch.sqrt(x).double()


def log(x):  # an exception, whose message varies
    raise RuntimeError(f"no plan for {len(x)} elements")


def negative(x):  # a changed input
    return x.detach().neg_().clone()


def sigmoid(x):  # a crash
    print(f"launching {len(x)} threads", flush=True)
    os.kill(os.getpid(), signal.SIGSEGV)


def silu(x):  # a timeout
    time.sleep(600)


def absolute(x):  # wrong values, which by-hand.yaml lists
    return x.clone()


def multiply(a, b):  # autograd finds no gradient for b
    return a * b.detach()


def transpose(x):  # within the bound, but not the bits that @numpy moves: -0.0 becomes 0.0
    return x.T + 0.0


def tanh(x):  # right, but for a refusal and a fallback
    if len(x) == 3:
        raise Unsupported("needs more than 3 elements")
    ran("tanh_v2", fallback=len(x) == 9)
    return torch.tanh(x)


def softmaxx(x):  # nearly an op's name
    return torch.softmax(x, -1)
