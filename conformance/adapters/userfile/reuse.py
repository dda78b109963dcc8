"""Noticing a function that returns the same buffer from one call to the next."""

from collections.abc import Callable

import numpy as np

from conformance.adapters.aliasing import share_memory
from conformance.adapters.userfile.autograd import Arrays
from conformance.results.failures import Failed, Failure


class ReuseWatch:
    """Holds on to the last results of a direction, so that no allocator can hand out their memory again."""

    def __init__(self) -> None:
        self._last: Arrays = ()
        self._sound: set[tuple[str, int]] = set()  # a function and the log2 of a size at which it reused nothing

    def check(self, function: str, results: Arrays, on_host: Arrays, call_again: Callable[[], Arrays] | None) -> None:
        """Raise if `results`, whose values are `on_host`, share memory with those of another call.

        A kernel may keep a buffer only for some sizes, so the first case of each magnitude calls it a second time.
        A large case runs twice anyway, and gives no `call_again`.
        """
        computed = [(y, values.size) for y, values in zip(results, on_host, strict=True) if _is_computed(values)]
        if not computed:
            return
        key = (function, max(size for _, size in computed).bit_length())
        others = self._last if key in self._sound or call_again is None else call_again()
        self._last = [y for y, _ in computed]
        if any(share_memory(y, other) for y in self._last for other in others):
            self._sound.clear()
            raise Failed(Failure("reused_result", function, advice="return a copy, or take `out`"))
        self._sound.add(key)


def _is_computed(values: np.ndarray | None) -> bool:
    """All zeros or all ones may be a constant, which a kernel can keep and never write to."""
    return values is not None and bool((values != 0).any() and (values != 1).any())
