"""The record of a formula's steps, and the state that they run under."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal

import numpy as np

from conformance.oracle import bounds
from conformance.oracle.bounds import Array, Bounded, some
from conformance.oracle.precision import Arithmetic

Choice = Literal["first", "last", "even", "any"]
Kind = Literal["input", "constant", "pointwise", "function", "other"]
Rule = Callable[["Node", "Node"], "Node"]


class Unbounded(TypeError):
    """A formula does something for which the oracle has no error bound."""


@dataclass
class Tape:
    """One pass, forward or backward.

    `choice` says which side of a kink, or which of several tied elements, gets the gradient. `saving` lets a backward
    pass read function results as rounded to the storage dtype. `absorbing` keeps a gradient of exactly zero at zero
    against a NaN or infinite derivative. `used` collects what the steps say of the formula.
    """

    arithmetic: Arithmetic
    recording: bool = True
    choice: Choice = "first"
    saving: bool = False
    absorbing: bool = True
    used: set[str] = field(default_factory=set)


_TAPE: ContextVar[Tape] = ContextVar("tape")
_SERIALS = itertools.count()
_EXACT_EVERYWHERE = 256  # the integers up to this, even in bfloat16

tape = _TAPE.get


@contextmanager
def running(current: Tape) -> Iterator[None]:
    token = _TAPE.set(current)
    try:
        with np.errstate(all="ignore"):
            yield
    finally:
        _TAPE.reset(token)


@dataclass(frozen=True)
class Validity:
    """What else is valid as a result: anything where `free`, NaN where `nan`, and any of `options` on its last axis."""

    free: Array = False
    nan: Array = False
    options: Array | None = None


@dataclass(eq=False, slots=True)
class Node:
    """A step's result. Each parent has a rule that takes this node's gradient and this node, and gives the parent's.

    `note` is what the step that made the node wants a later step to know. `dtype` is None for the data's own.
    """

    bounded: Bounded
    kind: Kind = "constant"
    parents: tuple[tuple["Node", Rule], ...] = ()
    note: object = None
    dtype: np.dtype[Any] | None = None
    validity: Validity = Validity()
    value: Array = field(init=False)
    shape: tuple[int, ...] = field(init=False)
    varies: bool = field(init=False)  # whether it depends on a differentiable input
    serial: int = field(init=False)

    def __post_init__(self) -> None:
        self.value = value = self.bounded.value
        self.shape, self.varies, self.serial = value.shape, bool(self.parents) or self.kind == "input", next(_SERIALS)

    @property
    def ndim(self) -> int:
        return len(self.shape)


Operand = Node | Array


def step(bounded: Bounded, kind: Kind, *parents: tuple[Node, Rule], note: object = None) -> Node:
    varying = tuple([edge for edge in parents if edge[0].varies]) if tape().recording else ()
    return Node(bounded, kind, varying, note)


def lift(x: Operand) -> Node:
    """A node as it is, and anything else as a constant."""
    if isinstance(x, Node):
        return x
    if type(x) is int and abs(x) <= _EXACT_EVERYWHERE:
        return Node(Bounded(np.asarray(x, np.float64)))
    value, current = np.asarray(x), tape()
    if value.dtype.kind not in "biufV":
        raise Unbounded(f"cannot bound arithmetic on {value.dtype} values")
    if current.arithmetic.exact and not is_whole(value):
        current.used.add("fraction")
    return Node(bounds.given(value, current.arithmetic))


def is_whole(x: Array) -> bool:
    """Whether every finite element is an integer. Most data give the answer away in their first few."""
    return x.dtype.kind in "biu" or not any(some(np.abs(np.rint(part) - part) > 0) for part in (x.flat[:8], x))


def ancestry(nodes: Iterable[Node]) -> list[Node]:
    """The nodes and all that they vary with, each before its parents."""
    found = set(nodes)
    pending = list(found)
    while pending:
        for parent, _ in pending.pop().parents:
            if parent not in found:
                found.add(parent)
                pending.append(parent)
    return sorted(found, key=attrgetter("serial"), reverse=True)
