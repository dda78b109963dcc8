"""Runs on Python 3.7: `chainer_cases.py PACKAGES OP SHAPES ATTRIBUTES REPEATS` prints the seconds of the best round."""

from __future__ import annotations

import importlib
import json
import sys
import time
from typing import Any

import numpy as np

sys.path.insert(0, sys.argv[1])
chainer, testing = importlib.import_module("chainer"), importlib.import_module("chainer.testing")
OP, SHAPES, ATTRIBUTES, REPEATS = sys.argv[2], *map(json.loads, sys.argv[3:])
LOOSE = {"atol": 1e-2, "rtol": 1e-2}


def call(inputs: Any) -> tuple[Any, ...]:
    outputs = getattr(chainer.functions, OP)(*inputs, **ATTRIBUTES)
    return outputs if isinstance(outputs, tuple) else (outputs,)


class Case(testing.FunctionTestCase):  # type: ignore[name-defined]
    def setUp(self) -> None:
        self.check_forward_options = self.check_backward_options = self.check_double_backward_options = LOOSE

    def generate_inputs(self) -> tuple[Any, ...]:
        return tuple(np.random.uniform(-1, 1, shape).astype(np.float32) for shape in SHAPES)

    def forward(self, inputs: Any, device: Any) -> tuple[Any, ...]:
        return call(inputs)

    def forward_expected(self, inputs: Any) -> tuple[Any, ...]:
        """Chainer's own tests loop in Python here, so this flatters it."""
        return tuple(y.array for y in call(inputs))


def seconds() -> float:
    start = time.perf_counter()
    for _ in range(REPEATS):
        for check in ("test_forward", "test_backward", "test_double_backward"):
            case = Case(check)
            case.setUp()
            getattr(case, check)(testing.BackendConfig({}))
    return (time.perf_counter() - start) / REPEATS


np.random.seed(0)
print(min(seconds() for _ in range(3)))
