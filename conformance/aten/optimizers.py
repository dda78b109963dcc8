"""The fused steps of optimisers. Each takes a list of tensors for each kind of state, and returns the new lists."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.aten.rounding import Stored
from conformance.aten.table import computes
from conformance.specs import Array
from conformance.specs.notation import difference

Arrays = Sequence[Array]


def _lists(old: list[Arrays], rows: Sequence[tuple[Array, ...]], found_inf: Array | None) -> list[list[Array]]:
    """The new state by kind, from that by parameter. A gradient scaler that has found an infinity skips the step."""
    new = [[row[kind] for row in rows] if tensors else [] for kind, tensors in enumerate(old)]
    if found_inf is None:
        return new
    is_skipped = found_inf.reshape(()) == 1
    return [[np.where(is_skipped, *pair) for pair in zip(*lists, strict=True)] for lists in zip(old, new, strict=True)]


def _adam(
    is_decoupled: bool,
    parameters: Arrays,
    gradients: Arrays,
    means: Arrays,
    squares: Arrays,
    peaks: Arrays,
    steps: Arrays,
    *,
    lr: Any,
    beta1: float,
    beta2: float,
    weight_decay: float,
    eps: float,
    amsgrad: bool,
    maximize: bool,
    grad_scale: Array | None = None,
    found_inf: Array | None = None,
) -> list[list[Array]]:
    """As in the spec `adamw`, a kernel may round the betas before it takes their powers."""
    first, second, rows = difference(beta1, 0), difference(beta2, 0), []
    for at, (p, gradient, m, v, step) in enumerate(zip(parameters, gradients, means, squares, steps, strict=True)):
        unscaled = gradient if grad_scale is None else gradient / grad_scale.reshape(())
        g = -unscaled if maximize else unscaled
        if weight_decay and is_decoupled:
            p = p * difference(1, lr * weight_decay)
        elif weight_decay:
            g = g + weight_decay * p
        m, v = first * m + (1 - first) * g, second * v + (1 - second) * (g * g)
        peak = np.maximum(peaks[at], v) if amsgrad else v
        update = m / (1 - first**step) / (np.sqrt(peak / (1 - second**step)) + eps)
        rows.append((p - lr * update, unscaled, m, v, peak))
    return _lists([parameters, gradients, means, squares, peaks], rows, found_inf)


computes("_fused_adam")(partial(_adam, False))
computes("_fused_adamw")(partial(_adam, True))


@computes("_fused_sgd")
def sgd(
    parameters: Arrays,
    gradients: Arrays,
    velocities: Arrays,
    *,
    weight_decay: float,
    momentum: float,
    lr: Any,
    dampening: float,
    nesterov: bool,
    maximize: bool,
    is_first_step: bool,
    grad_scale: Array | None = None,
    found_inf: Array | None = None,
    stored: Stored,
) -> list[list[Array]]:
    rows = []
    for at, (p, gradient) in enumerate(zip(parameters, gradients, strict=True)):
        unscaled = gradient if grad_scale is None else gradient / grad_scale.reshape(())
        g = -unscaled if maximize else unscaled
        velocity = g = g + stored(weight_decay) * p if weight_decay else g
        if momentum and not is_first_step:
            velocity = stored(momentum) * velocities[at] + stored(1 - dampening) * g
        rows.append((p - lr * (g + stored(momentum) * velocity if nesterov else velocity), unscaled, velocity))
    return _lists([parameters, gradients, velocities], rows, found_inf)
