"""How big a problem is, found without making its tensors, and the sizes at which it would be small enough."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

from conformance.candidates.problems import Problem, Sizes, sizes_in
from conformance.errors import UsageError
from conformance.isolation.memory import SETTING, free_memory, gigabytes
from conformance.pytorch.ops import tensors_in

_SMALLEST = 4  # a size is not halved below this, and so neither are kernel sizes, strides and axes
# Measured bytes for an element of an input or a parameter, and for one of the largest tensor that is computed.
_BYTES_GIVEN, _BYTES_COMPUTED = 48, 80


@dataclass(frozen=True)
class Footprint:
    """In elements."""

    given: int  # the inputs, parameters and buffers
    computed: int  # the largest tensor that the model computes

    @property
    def elements(self) -> int:
        return self.given + self.computed

    @property
    def memory(self) -> int:
        """The bytes that a check takes, in the candidate's process and in this one."""
        return _BYTES_GIVEN * self.given + _BYTES_COMPUTED * self.computed


class _Largest(TorchDispatchMode):
    """torch works out shapes slowly, so a call that a recurrent model repeats is worked out once."""

    def __init__(self) -> None:
        super().__init__()
        self.size = 0
        self._known: dict[str, Any] = {}

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if op.is_view or torch.Tag.inplace_view in op.tags or kwargs:
            result = op(*args, **(kwargs or {}))
        elif op.overloadpacket.__name__.endswith("_"):
            result = args[0]
        elif (key := repr((op, tree_map_only(torch.Tensor, _form, args)))) in self._known:
            result = tree_map_only(torch.Tensor, _blank, self._known[key])
        else:
            result = op(*args)
            self._known[key] = tree_map_only(torch.Tensor, _blank, result)
        self.size = max([self.size, *(x.numel() for x in tensors_in(result) if not op.is_view)])
        return result


def _blank(x: torch.Tensor) -> torch.Tensor:
    return torch.empty_strided(x.shape, x.stride(), dtype=x.dtype, device=x.device)


def _form(x: torch.Tensor) -> Any:
    return x.shape, x.stride(), x.dtype


def footprint(problem: Problem) -> Footprint | None:
    """None if the problem cannot run on tensors that have shapes and no values."""
    try:
        with torch.device("meta"), torch.no_grad():
            model, inputs = replace(problem, device="meta", dtype=None).build()
            given = sum(x.numel() for x in tensors_in([inputs, *model.parameters(), *model.buffers()]))
            with _Largest() as largest:
                model(*inputs)
    except Exception:  # a real mistake shows when the problem is built for real
        return None
    return Footprint(given, largest.size)


def shrunk(problem: Problem, fits: Callable[[Footprint], bool]) -> Sizes:
    """The sizes to set so that the problem `fits`, or comes as near as it can.

    The largest number is halved, again and again: in one size or, if none can change alone, in all that have it.
    A number is passed over if halving it breaks the problem, or saves under 1% of it.
    """
    sizes, current = dict(problem.sizes), footprint(problem)
    passed_over: list[Sizes] = []
    while current and not fits(current):
        with torch.device("meta"):
            halvings = _halvings(sizes_in(replace(problem, sizes=sizes).load()))
        for change in (change for change in halvings if change not in passed_over):
            found = footprint(replace(problem, sizes={**sizes, **change}))
            if found and found.elements < 0.99 * current.elements:
                sizes, current = {**sizes, **change}, found
                break
            passed_over.append(change)
        else:
            break
    return sizes


def _halvings(sizes: Sizes) -> Iterator[Sizes]:
    """The sizes that change with each halving, for the largest number first."""
    rows = {name: size if isinstance(size, tuple | list) else (size,) for name, size in sizes.items()}
    numbers = {n for row in rows.values() for n in row if type(n) is int and n >= 2 * _SMALLEST}
    for number in sorted(numbers, reverse=True):
        halved = {name: tuple(n // 2 if n == number else n for n in row) for name, row in rows.items() if number in row}
        change = {name: row if rows[name] is sizes[name] else row[0] for name, row in halved.items()}
        yield from ({name: size} for name, size in change.items() if len(change) > 1)
        yield change


def refuse_if_too_big(problem: Problem, options: Callable[[Sizes], str]) -> None:
    """`options` spells sizes as the command takes them."""
    free = free_memory()
    if (found := footprint(problem)) is None or found.memory <= free:
        return
    sizes = shrunk(problem, lambda each: each.memory <= free and each.elements <= 2**24)
    advice = (
        f"try {options(sizes)}" if sizes != problem.sizes else f"no size of it shrinks that; {SETTING} may be too low"
    )
    needs = f"needs about {gigabytes(found.memory)} for {found.elements:,} elements, and {gigabytes(free)} are free"
    raise UsageError(f"{problem.file} {needs}; {advice}")
