"""The steps that the functions of the specs' notation stand for while a formula is recorded."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.dtypes import format_of
from conformance.oracle import build
from conformance.oracle.build import Operand, number
from conformance.oracle.frontends.numpy.array import Traced, unwrap, wrap
from conformance.oracle.frontends.numpy.recording import RECORDING
from conformance.oracle.program import Array, Shape, Step
from conformance.specs import notation, sliding
from conformance.specs.sliding import Convolution, Window


def _shift(x: Operand, axis: Any) -> Step:
    x = number(x)
    axes = build.reduced_axes(x, axis)
    return Step("shift", (x,), (axes,), build.kept_shape(x.shape, axes))


def _difference(a: Operand, b: Operand) -> Step:
    """A constant needs no step of its own: it counts as rounded if the compute dtype cannot hold it."""
    sides = [build.step("distributed", (number(x),)) if isinstance(x, Step) else number(x) for x in (a, b)]
    return build.step("difference", tuple(sides))


def _any_argmax(scores: Operand, labels: Array) -> Step:
    scores = number(scores)
    return Step("any_argmax", (scores,), (np.array(labels),), scores.shape[:-1], build.INT64)


def _later(queries: int, keys: int, offset: int) -> Step:
    positions = build.literal(np.arange(keys)), build.literal(np.arange(queries)[:, None] + offset)
    return build.flat_step("predicate", positions, "greater", dtype=build.BOOL)


def _correlate(x: Operand, W: Operand, window: Window, groups: int) -> Step:
    return build.convolve(number(x), number(W), Convolution(window, groups))


def _spread(x: Operand, W: Operand, window: Window, groups: int, size: Shape) -> Step:
    return build.deconvolve(number(x), number(W), Convolution(window, groups), tuple(map(int, size)))


def _correlate_weights(x: Operand, y: Operand, window: Window, groups: int) -> Step:
    return build.convolve_weights(number(x), number(y), Convolution(window, groups))


def _allow(*levels: str, only_in_gradients: bool = False, storage: Any = None) -> None:
    recording = RECORDING.get()
    if storage is not None:
        recording.other_storage.append(format_of(np.dtype(storage)))
    (recording.gradient_levels if only_in_gradients else recording.levels).update(levels)


def _marking(field: str) -> Callable[[Any, Any], Any]:
    """`unspecified` or `or_nan`: the same array, with one more mask in that field."""

    def marked(y: Any, where: Any) -> Any:
        if not isinstance(where, Traced) and not np.any(where):
            return y
        if not isinstance(y, Traced):
            y = Traced(build.literal(y) if np.asarray(y).dtype.kind in "biu" else number(y))
        masks = {"unspecified": y.unspecified, "or_nan": y.or_nan}
        return Traced(y.step, **masks | {field: (*masks[field], build.mask(unwrap(where)))})

    return marked


def _on_steps(meaning: Callable[..., Step]) -> Callable[..., Traced]:
    return lambda *args, **kwargs: wrap(meaning(*unwrap(args), **unwrap(kwargs)))


REPLACEMENTS: dict[Callable[..., Any], Callable[..., Any]] = {
    notation.shift: _on_steps(_shift),
    notation.constant: _on_steps(lambda x: build.flat_step("no_gradient", (number(x),))),
    notation.difference: _on_steps(_difference),
    notation.any_argmax: _on_steps(_any_argmax),
    notation.later: _on_steps(_later),
    notation.may_round: _on_steps(lambda x, dtype: build.cast(number(x), np.dtype(dtype))),
    notation.returned: _on_steps(lambda position, default: build.flat_step("returned", (number(default),), position)),
    notation.allow: _allow,
    notation.may_regroup: lambda: setattr(RECORDING.get(), "regroups", True),
    notation.unspecified: _marking("unspecified"),
    notation.or_nan: _marking("or_nan"),
    sliding.windows: _on_steps(lambda x, window: build.windows(number(x), window)),
    sliding.correlate: _on_steps(_correlate),
    sliding.correlate_weights: _on_steps(_correlate_weights),
    sliding.spread: _on_steps(_spread),
}
