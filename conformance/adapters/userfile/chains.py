"""A chain of ops, composed of an adapter's functions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.adapters.userfile.autograd import Arrays, Incomplete
from conformance.adapters.userfile.calls import Application
from conformance.case import Step

_Place = tuple[int, int]  # the step that made an array, or -1 for the chain's inputs, and which of them it is


@dataclass(frozen=True)
class Chain:
    """`lay_out` copies one function's result into a layout that the next one accepts."""

    names: Sequence[str]  # of its inputs
    steps: Sequence[tuple[Step, Application]]
    lay_out: Callable[[Any], Any]

    def forward(self, xs: Arrays) -> tuple[Any, ...]:
        return self._run(xs)[0][len(self.steps) - 1]

    forward_on_copies = forward  # each step gets copies of what it writes to

    def backward(self, xs: Arrays, gys: Arrays) -> list[Any]:
        made, sources = self._run(xs)
        grads: dict[_Place, Any] = {(len(self.steps) - 1, i): gy for i, gy in enumerate(gys) if gy is not None}
        for index, (_, application) in reversed(list(enumerate(self.steps))):
            upstream = self._fitted([grads.get((index, i)) for i in range(len(made[index]))])
            if any(gy is not None for gy in upstream):
                inputs = self._fitted([place and made[place[0]][place[1]] for place in sources[index]])
                try:
                    gxs = application.backward(*application.renewed(inputs, upstream, backward=True))
                except Incomplete as error:  # the gradients that it has are a step's, and not the chain's
                    raise error.named(application.interface) from None
                for place, gx in zip(sources[index], gxs, strict=True):
                    if place and gx is not None:
                        grads[place] = grads[place] + gx if place in grads else gx
        return [grads.get((-1, i)) for i in range(len(xs))]

    def _run(self, xs: Arrays) -> tuple[dict[int, tuple[Any, ...]], list[list[_Place | None]]]:
        """What each step made, and where each step's inputs came from. A step may reuse an earlier name."""
        made, sources = {-1: tuple(xs)}, []
        places = {name: (-1, i) for i, name in enumerate(self.names)}
        for index, (step, application) in enumerate(self.steps):
            sources.append([None if name is None else places[name] for name in step.inputs])
            made[index] = application.forward_on_copies(
                self._fitted([place and made[place[0]][place[1]] for place in sources[-1]])
            )
            places |= {name: (index, i) for i, name in enumerate(step.outputs)}
        return made, sources

    def _fitted(self, arrays: Arrays) -> list[Any]:
        return [None if array is None else self.lay_out(array) for array in arrays]
