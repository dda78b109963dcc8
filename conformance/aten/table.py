"""The table of aten ops, and the decorators that add to it."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal, TypeVar

Formula = TypeVar("Formula", bound=Callable[..., Any])
Kind = Literal["computes", "selects", "moves"]


@dataclass(frozen=True)
class Entry:
    """The formula of an aten op. It takes the op's arguments in the op's order, with arrays in place of tensors.

    It returns the op's results in float64, and the caller gives them their dtypes. It may leave out the last results,
    or give None, for those that have no meaning of their own, such as a workspace.

    An op that `computes` rounds its results. One that `selects` only picks among its inputs' elements. One that `moves`
    does so from its first input alone, and gives the same whether that is rounded before or after.
    """

    formula: Callable[..., Any]
    kind: Kind
    updates: tuple[int, ...] = ()  # the arguments that it overwrites. Their new values follow its results

    @cached_property
    def parameters(self) -> frozenset[str]:
        """A formula that has the parameter `stored` gets a function that marks a value which may be rounded to the
        op's dtype. One that has `is_generic` is told whether torch runs the op in half precision without a kernel that
        is made for it, and so rounds more."""
        function = self.formula.func if isinstance(self.formula, partial) else self.formula
        return frozenset(inspect.signature(function).parameters if inspect.isfunction(function) else ())


TABLE: dict[str, Entry] = {}  # by the op's name, such as `add`, or by that of one overload, such as `max.dim`


def _adding(kind: Kind, *names: str, **facts: Any) -> Callable[[Formula], Formula]:
    def add(formula: Formula) -> Formula:
        TABLE.update(dict.fromkeys(names, Entry(formula, kind, **facts)))
        return formula

    return add


computes, selects, moves = partial(_adding, "computes"), partial(_adding, "selects"), partial(_adding, "moves")
