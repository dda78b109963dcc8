"""A workload in torch, on the CPU or on CUDA."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from op_speed.workloads import Clock, Entry, Workload

_GATES = [1, 2, 0, 3]  # torch's i, f, g and o among our a, i, f and o


def _lstm(c_prev: Tensor, x: Tensor, zeros: Tensor) -> tuple[Tensor, Tensor]:
    """What `torch.nn.LSTMCell` runs after its matrix products. Only CUDA has a fused kernel, which adds two inputs."""
    if x.is_cuda:
        h, c, _ = torch.ops.aten._thnn_fused_lstm_cell(x, zeros, c_prev)
        return c, h
    i, f, g, o = x.chunk(4, 1)
    c = torch.addcmul(f.sigmoid() * c_prev, i.sigmoid(), g.tanh())
    return c, o.sigmoid() * c.tanh()


_OPS: dict[str, Callable[..., Any]] = {
    "convolution_2d": lambda x, W, b, pad, stride=1, groups=1: F.conv2d(x, W, b, stride, pad, groups=groups),
    "max_pooling_2d": lambda x, ksize, stride, pad: F.max_pool2d(x, ksize, stride, pad),
    "average_pooling_2d": lambda x, ksize, stride, pad: F.avg_pool2d(x, ksize, stride, pad),
    "local_response_normalization": lambda x, n, k, alpha, beta: F.local_response_norm(x, n, alpha * n, beta, k),
    "batch_normalization": lambda x, gamma, beta, eps: F.batch_norm(x, None, None, gamma, beta, True, eps=eps),
    "lstm": _lstm,
    "linear": F.linear,
}


def _gates_in_blocks(x: np.ndarray) -> np.ndarray:
    return np.concatenate([x[:, gate::4] for gate in _GATES], 1)


def _gates_side_by_side(x: np.ndarray) -> np.ndarray:
    return np.stack(np.split(x, 4, 1), 2)[..., np.argsort(_GATES)].reshape(x.shape)


def enter(workload: Workload, inputs: list[np.ndarray], upstream: list[np.ndarray], device: str) -> Entry:
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    torch.backends.cudnn.benchmark = True
    attributes = workload.attributes
    if workload.op == "lstm":
        inputs = [inputs[0], _gates_in_blocks(inputs[1])]
        attributes = {"zeros": torch.zeros(inputs[1].shape, device=device)}
    xs = [torch.tensor(x, device=device, requires_grad=True) for x in inputs]
    gys = [torch.tensor(gy, device=device) for gy in upstream]

    def run() -> list[Tensor]:
        ys = _OPS[workload.op](*xs, **attributes)
        ys = ys if isinstance(ys, tuple) else (ys,)
        return [*ys, *torch.autograd.grad(ys, xs, gys)]

    def wait() -> None:
        if device != "cpu":
            torch.cuda.synchronize(device)

    def seconds(clock: Clock) -> float:
        wait()
        start = getattr(time, clock)()
        results = run()
        wait()
        elapsed = getattr(time, clock)() - start
        del results
        return elapsed

    results = [result.detach().cpu().numpy() for result in run()]
    if workload.op == "lstm":
        results[-1] = _gates_side_by_side(results[-1])
    return Entry(results, seconds)
