"""Runs Chainer on Python 3.7: `chainer_worker.py PACKAGES`.

It answers a pickled workload with its results, and a clock's name with the time of one more pass. Arrays travel as a
shape and bytes, since NumPy 1 cannot unpickle those of NumPy 2.
"""

from __future__ import annotations

import functools
import importlib
import pickle
import sys
import time
from typing import Any

import numpy as np

sys.path.insert(0, sys.argv[1])
chainer = importlib.import_module("chainer")


def run(op: str, attributes: dict[str, Any], xs: list[Any], gys: list[Any]) -> list[Any]:
    conventions = {"cover_all": False} if op == "max_pooling_2d" else {}
    ys = getattr(chainer.functions, op)(*xs, **attributes, **conventions)
    ys = ys if isinstance(ys, tuple) else (ys,)
    return [*ys, *chainer.grad(ys, xs, gys)]


def variables(packed: list[tuple[tuple[int, ...], bytes]]) -> list[Any]:
    return [chainer.Variable(np.ndarray(shape, np.float32, data).copy()) for shape, data in packed]


def serve() -> None:
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        request = pickle.load(sys.stdin.buffer)
        answer: Any
        if isinstance(request, tuple):
            op, attributes, inputs, upstream = request
            one_pass = functools.partial(run, op, attributes, variables(inputs), variables(upstream))
            answer = [(result.shape, result.array.tobytes()) for result in one_pass()]
        else:
            start = getattr(time, request)()
            results = one_pass()
            answer = getattr(time, request)() - start
            del results
        pickle.dump(answer, sys.stdout.buffer, protocol=4)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve()
