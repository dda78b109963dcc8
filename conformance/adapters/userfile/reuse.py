"""Noticing a function that returns the same buffer from one call to the next."""

from collections.abc import Callable

import numpy as np

from conformance.adapters.aliasing import share_memory
from conformance.adapters.userfile.autograd import Arrays
from conformance.results.failures import Failed, Failure


class ReuseWatch:
    """Holds on to the last results of a direction, so that no allocator can hand out their memory again."""

    def __init__(self) -> None:
        self._function = ""
        self._last: Arrays = ()

    def check(self, function: str, results: Arrays, on_host: Arrays, call_again: Callable[[], Arrays]) -> None:
        """Raise if `results`, whose values are `on_host`, share memory with those of another call.

        With no last results at hand it calls the function again, so that a case which fails also fails by itself.
        """
        # A result that is all one value may be a constant, which a kernel can keep and never write to.
        varied = [y for y, values in zip(results, on_host, strict=True) if values is not None and _varies(values)]
        if not varied:
            return
        others = self._last if function == self._function else call_again()
        if any(share_memory(y, other) for y in varied for other in others):
            self._function = ""
            raise Failed(Failure("reused_result", function, advice="return a copy, or take `out`"))
        self._function, self._last = function, varied


def _varies(values: np.ndarray) -> bool:
    return values.size > 1 and bool((values != values.flat[0]).any())
