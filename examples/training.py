"""The command line and the training loop that the examples share."""

import argparse
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

import refops

Weights = dict[str, refops.Variable]
Loss = Callable[..., refops.Variable]


def train(
    loss_of: Loss, initial: dict[str, np.ndarray], data: list[np.ndarray], device: Any, steps: int, rate: float
) -> Iterator[float]:
    """Descend the gradient of `loss_of(weights, *data)`, and yield the loss before each step."""
    weights = {name: refops.Variable(refops.copy(w.astype(np.float32), device)) for name, w in initial.items()}
    batch = [refops.copy(array, device) for array in data]
    for _ in range(steps):
        loss = loss_of(weights, *batch)
        for w, gradient in zip(weights.values(), refops.grad(loss, list(weights.values())), strict=True):
            refops.copyto(w, w - rate * gradient)
        yield float(loss)


def main(loss_of: Loss, initial: dict[str, np.ndarray], data: list[np.ndarray], *, rate: float) -> None:
    parser = argparse.ArgumentParser(description="Train for a few steps, and print the loss at each.")
    parser.add_argument("device", nargs="?", default="numpy", help="numpy (the default), intel64, opencl:0 or cupy:0")
    parser.add_argument("--steps", type=int, default=20)
    options = parser.parse_args()
    try:
        device = refops.get_device(options.device)
    except (ValueError, refops.DeviceUnavailable) as error:
        parser.error(str(error))
    for step, loss in enumerate(train(loss_of, initial, data, device, options.steps, rate)):
        print(f"step {step:2}  loss {loss:.6f}")
