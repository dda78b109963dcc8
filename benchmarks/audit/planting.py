"""Making one aten op wrong in one module, as a faulty backend would. The audit's own attribution plays no part."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

Kernel = Callable[..., Any]  # takes the right op, and then that op's arguments


class Planted(TorchDispatchMode):
    def __init__(self, op: str, kernel: Kernel) -> None:
        super().__init__()
        self._op, self._kernel = op, kernel
        self.is_inside, self.calls = False, 0

    def __torch_dispatch__(self, op: Any, types: Any, args: tuple[Any, ...] = (), kwargs: Any = None) -> Any:
        if not (self.is_inside and op.overloadpacket.__name__ == self._op):
            return op(*args, **(kwargs or {}))
        self.calls += 1
        return self._kernel(op, *args, **(kwargs or {}))

    def switch(self, is_inside: bool) -> Callable[..., None]:
        return lambda *_: setattr(self, "is_inside", is_inside)


@contextlib.contextmanager
def planted(module: torch.nn.Module, op: str, kernel: Kernel, *, backward: bool = False) -> Iterator[None]:
    """Enter it before the audit, so that it lies between that and torch."""
    mode, first = Planted(op, kernel), 0

    def begin(*_: Any) -> None:
        nonlocal first
        first, mode.is_inside = torch.autograd._get_sequence_nr(), not backward

    def end(module: Any, inputs: Any, outputs: Any) -> None:
        mode.is_inside = False
        pending, seen = [getattr(y, "grad_fn", None) for y in tree_leaves(outputs) if backward], set()
        while pending:
            if (node := pending.pop()) and node not in seen and node.next_functions and node._sequence_nr() >= first:
                seen.add(node)
                node.register_prehook(mode.switch(True))
                node.register_hook(mode.switch(False))
                pending += [earlier for earlier, _ in node.next_functions]

    with module.register_forward_pre_hook(begin), module.register_forward_hook(end), mode:
        yield
    if not mode.calls:
        raise AssertionError(f"the module never called {op}, so no fault was planted")
