"""An op's values and derivatives, as host arrays."""

import numpy as np

import refops
from refops.dtypes import FLOATS


def tupled(outputs):
    return outputs if isinstance(outputs, tuple) else (outputs,)


def variables(inputs, device="@numpy"):
    return [None if x is None else refops.Variable(refops.copy(np.asarray(x), device)) for x in inputs]


def derivatives(function, x, device, upstream=None, direction=None):
    """y, the gradient of `sum(y * upstream)`, and the gradient of `sum(that * direction)`. Both default to ones."""
    (x,) = variables([x], device)
    results = [function(x)]
    for seed in (upstream, direction):
        seed = None if seed is None else refops.copy(np.asarray(seed, x.dtype).reshape(results[-1].shape), device)
        (gradient,) = refops.grad(results[-1], [x], seed, create_graph=True)
        results.append(0 * x.detach() if gradient is None else gradient)
    return [refops.to_numpy(result) for result in results]


def outputs_and_gradients(function, inputs, attrs, device="@numpy"):
    """The outputs, and the gradient of their sum for each float input: None where there is none."""
    xs = variables(inputs, device)
    ys = tupled(function(*xs, **attrs))
    gradients = refops.grad(list(ys), [x for x in xs if x is not None and x.dtype in FLOATS])
    return [refops.to_numpy(y) for y in ys], [None if g is None else refops.to_numpy(g) for g in gradients]
