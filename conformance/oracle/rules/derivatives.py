"""The derivative of each primitive: one rule for each operand, or None where an operand gets no gradient.

A rule takes the gradient `g` of a step, the step `y` itself, its operands and its parameters, and makes the steps of
the operand's gradient. Those are primitives too, so a gradient can be differentiated again.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from conformance.oracle import build
from conformance.oracle.build import (
    Operand,
    add,
    broadcast_to,
    convolve,
    convolve_weights,
    deconvolve,
    flat_step,
    function,
    matmul,
    matrix_transpose,
    multiply,
    negative,
    number,
    reshape,
    restated,
    sliced,
    step,
    subtract,
    sum_to,
)
from conformance.oracle.program import Step
from conformance.oracle.rules.matching import without_identities
from conformance.oracle.rules.values import FUNCTIONS

Rule = Callable[..., Step]


def is_saveable(a: Step) -> bool:
    """Whether a library could have kept it for the backward pass: the result of a function or of a division."""
    a = without_identities(a)
    return a.primitive in FUNCTIONS or (a.primitive == "divide" and a.operands[1].varies)


def _saved(a: Step) -> Step:
    return step("saved", (a,)) if is_saveable(a) else a


def _chain(g: Step, slope: Operand, *, mutual: bool = False) -> Step:
    """`g * slope`, and zero wherever g is exactly zero (or either is, if `mutual`), even against NaN."""
    return step("chain", (g, _saved(number(slope))), mutual)


def _chain_over(g: Step, divisor: Step) -> Step:
    """`g / divisor`, and zero wherever g is exactly zero."""
    return step("chain_over", (g, _saved(divisor)))


def _apportion(g: Step, share: Step, *, mutual: bool = False) -> Step:
    """`g * share`, for a constant share. A NaN in g spreads to shares of zero, as it may in a kernel."""
    return step("apportion", (g, share), mutual)


def _same(g: Step, *_: Any) -> Step:
    return g


def _negated(g: Step, *_: Any) -> Step:
    return negative(g)


def _quotient(mutual: bool) -> tuple[Rule, Rule]:
    def by_divisor(g: Step, y: Step, a: Step, b: Step) -> Step:
        terms = _chain(g, y, mutual=mutual)
        terms = terms if terms.size == b.size else step("divided_first", (terms, b))
        return negative(_chain_over(sum_to(terms, b.shape), b))

    return lambda g, y, a, b: _chain_over(g, b), by_divisor


def _exp(g: Step, y: Step, a: Step, saved_as: str = "") -> Step:
    """For the weights of a softmax, a library may have saved the probabilities, or their logarithms."""
    if not saved_as:
        return _chain(g, y)
    shifted, saved = without_identities(a), _saved(y)
    largest = (1,) * (y.ndim - shifted.operands[1].ndim) + shifted.operands[1].shape
    total = build.total(flat_step("no_gradient", (y,)), [axis for axis, size in enumerate(largest) if size == 1], True)
    if saved_as == "log":
        saved = step("saved_as_log", (saved, *shifted.operands), *shifted.params)
    return _chain(g, step("saved_as_probability", (saved, total)))


def _tanh(g: Step, y: Step, a: Step) -> Step:
    y = _saved(y)
    return _chain(g, restated(multiply(add(1, y), subtract(1, y)), "sech_squared", a))


def _sigmoid(g: Step, y: Step, a: Step) -> Step:
    y = _saved(y)
    return _chain(g, multiply(y, restated(subtract(1, y), "sigmoid_of_negative", a)))


def _exponent(g: Step, y: Step, a: Step, b: Step, *_: Any) -> Step:
    """Where a = 0 and b >= 0 it is 0 by convention, and has no derivative of its own."""
    gradient = _chain(_chain(g, y), function("log", step("nonzero_base", (a, b))))
    return step("by_convention", (gradient, flat_step("undefined_at_zero_base", (a, b))))


def _branch(branch: bool) -> Rule:
    return lambda g, y, condition, *_: _apportion(g, flat_step("branch_share", (condition, y), branch))


def _spread(g: Step, y: Step, a: Step, axes: tuple[int, ...], *_: Any) -> Step:
    """A reduction's gradient, repeated along the axes that were reduced."""
    return broadcast_to(reshape(g, build.kept_shape(a.shape, axes)), a.shape)


def _extreme(g: Step, y: Step, a: Step, axes: tuple[int, ...], *_: Any) -> Step:
    return _apportion(_spread(g, y, a, axes), Step("extreme_share", (a, y), (axes,), a.shape))


def _variance(g: Step, y: Step, squares: Step, degrees: Step, a: Step, axes: tuple[int, ...], _: bool) -> Step:
    """It is `2 (a - mean) / degrees`: the path through the mean cancels, and would only add to the bound."""
    halved = _chain_over(reshape(g, build.kept_shape(a.shape, axes)), number(degrees.params[0] / 2))
    return _chain(broadcast_to(halved, a.shape), squares.operands[0])


def _cumsum(g: Step, y: Step, a: Step, axis: int) -> Step:
    flip = (*[slice(None)] * axis, slice(None, None, -1))
    return sliced(step("cumsum", (sliced(g, flip),), axis), flip)


def _pieces(y: Step) -> list[Rule]:
    (axis,), start, rules = y.params, 0, []
    for part in y.operands:
        index = (*[slice(None)] * axis, slice(start, start := start + part.shape[axis]))
        rules.append(lambda g, *_, index=index: sliced(g, index))
    return rules


DERIVATIVES: dict[str, Sequence[Rule | None]] = {
    "negative": [_negated],
    **dict.fromkeys(("add", "accumulate"), (_same, _same)),
    **dict.fromkeys(("subtract", "difference", "minus_max"), (_same, _negated)),
    "multiply": [lambda g, y, a, b: _chain(g, b), lambda g, y, a, b: _chain(g, a)],
    "divide": _quotient(mutual=False),
    "power": [lambda g, y, a, b, *_: _chain(g, _chain(b, build.power(a, step("decrement", (b,))))), _exponent],
    "exp": [_exp],
    "expm1": [lambda g, y, a: _chain(g, restated(add(_saved(y), 1), "exp", a))],
    "log": [lambda g, y, a: _chain_over(g, a)],
    "log1p": [lambda g, y, a: _chain_over(g, add(a, 1))],
    "sqrt": [lambda g, y, a: _chain(_chain_over(g, y), 0.5)],
    "tanh": [_tanh],
    "sigmoid": [_sigmoid],
    "softplus": [lambda g, y, a: _chain(g, function("sigmoid", a))],
    "erf": [lambda g, y, a: _chain(_chain(g, function("exp", negative(multiply(a, a)))), 2 / math.sqrt(math.pi))],
    "arctan": [lambda g, y, a: _chain_over(g, add(1, multiply(a, a)))],
    "sinh": [lambda g, y, a: _chain(g, function("cosh", a))],
    "cosh": [lambda g, y, a: _chain(g, function("sinh", a))],
    "sin": [lambda g, y, a: _chain(g, function("cos", a))],
    "cos": [lambda g, y, a: negative(_chain(g, function("sin", a)))],
    "cast": [lambda g, y, a, dtype: build.cast(g, dtype)],
    **dict.fromkeys(("saved", "rounds_gradient"), (lambda g, *_: step("saved", (g,)),)),
    **dict.fromkeys(("distributed", "restated", "decrement", "nonzero_base"), (_same,)),
    **dict.fromkeys(("saved_as_log", "saved_as_probability", "divided_first"), (_same,)),
    "quantized": [_same],
    "sorted_by": [lambda g, y, a, key, inverse, _: build.sorted_by(g, key, inverse=not inverse, is_gradient=True)],
    "select": [None, _branch(True), _branch(False)],
    "extreme": [_extreme],
    "reshape": [lambda g, y, a, shape: reshape(g, a.shape)],
    "transpose": [lambda g, y, a, order: build.transpose(g, [order.index(axis) for axis in range(a.ndim)])],
    "broadcast": [_same],
    "slice": [lambda g, y, a, index: build.embed(g, a.shape, index)],
    "embed": [lambda g, y, a, fill, shape, index: sliced(g, index)],
    "gather": [lambda g, y, a, indices, axis: step("scatter_add", (g,), indices, axis, a.shape, shape=a.shape)],
    "scatter_add": [lambda g, y, a, indices, axis, shape: build.gather(g, indices, axis)],
    "windows": [lambda g, y, a, window: step("overlap_add", (g,), window, a.shape[2:], shape=a.shape)],
    "overlap_add": [lambda g, y, a, window, size: build.windows(g, window)],
    "sum": [_spread],
    "cumsum": [_cumsum],
    # Spread out before it is divided, so that a second derivative may round each term before it sums them.
    "mean": [lambda g, y, a, count, axes, keepdims: _chain_over(_spread(g, y, a, axes), count)],
    "variance": [None, None, _variance],
    "matmul": [
        lambda g, y, a, b, *_: matmul(g, matrix_transpose(_saved(b))),
        lambda g, y, a, b, *_: matmul(matrix_transpose(_saved(a)), g),
    ],
    "convolve": [
        lambda g, y, x, W, convolution: deconvolve(g, W, convolution, x.shape[2:]),
        lambda g, y, x, W, convolution: convolve_weights(x, g, convolution),
    ],
    "deconvolve": [
        lambda g, _, y, W, convolution, size: convolve(g, W, convolution),
        lambda g, _, y, W, convolution, size: convolve_weights(g, y, convolution),
    ],
    "convolve_weights": [
        lambda g, _, x, y, convolution: deconvolve(y, g, convolution, x.shape[2:]),
        lambda g, _, x, y, convolution: convolve(x, g, convolution),
    ],
    "chain": [lambda h, y, g, d, _: _chain(h, d, mutual=True), lambda h, y, g, d, _: _chain(h, g, mutual=True)],
    "chain_over": _quotient(mutual=True),
    "apportion": [lambda h, y, g, share, _: _apportion(h, share, mutual=True)],
    "by_convention": [lambda h, y, gradient, undefined: _apportion(h, undefined)],
}


def derivatives_of(y: Step) -> Sequence[Rule | None]:
    """The rules for the first operands of `y`. Each result is still to be summed to its operand's shape."""
    return _pieces(y) if y.primitive == "concatenate" else DERIVATIVES[y.primitive]
