"""Moving all the arrays in a structure or a model to one device."""

import copy
import functools
from collections import deque
from collections.abc import Callable, Iterator, MappingView
from types import FunctionType, MappingProxyType, MemberDescriptorType, MethodType, ModuleType
from typing import Any

import numpy as np

from refops import transfer
from refops.device import Device, array_device, get_device
from refops.mirror import MirroredArray
from refops.protocol import Array
from refops.variable import Variable

_CODE = (type, ModuleType, FunctionType, MethodType)
_NOT_NUMBERS = "OSUTMm"  # dtype kinds: objects, text and times


def to_device(thing: Any, device: Any) -> Any:
    """`thing`, with every array in it on `device`. What is there already is not copied, and what is shared stays so.

    Lists, tuples, dicts and sets keep their structure, and are not changed: one that holds an array to move is rebuilt.
    Any other object has its fields moved in place, and so has a leaf Variable, with its gradient. A Variable that was
    computed is replaced by a differentiable copy. If any array cannot be moved, nothing is changed.
    """
    relocation = _Relocation(get_device(device))
    if array_device(thing) is not None:
        return relocation.array(thing)
    if _is_foreign_array(thing):
        raise TypeError(f"to_device: cannot move a {type(thing).__name__}; convert it to a NumPy array first")
    if isinstance(thing, MappingView) or (isinstance(thing, Iterator) and not hasattr(thing, "__dict__")):
        thing = list(thing)  # type: ignore[arg-type]
    result = relocation.replacement(thing)
    relocation.update_objects()
    return result


class _Relocation:
    """One walk over a structure. Objects wait in a queue, so that their cycles and long chains need no recursion."""

    def __init__(self, target: Device) -> None:
        self._target = target
        self._seen: dict[int, tuple[Any, Any]] = {}  # holds each original too, so that its id is not reused
        self._objects: list[Any] = []

    def replacement(self, thing: Any) -> Any:
        """The moved `thing`, or `thing` itself if it stays or will be updated in place."""
        if id(thing) not in self._seen:
            self._seen[id(thing)] = thing, self._replace(thing)
        return self._seen[id(thing)][1]

    def update_objects(self) -> None:
        """Move the fields of every object that was found. All arrays are copied before any field is set."""
        writes = []
        while self._objects:
            for value, write in _fields(self._objects.pop()):
                if (new := self.replacement(value)) is not value:
                    writes.append((write, new))
        for write, new in writes:
            write(new)

    def array(self, array: Array) -> Array:
        if array_device(array) == self._target:
            return array
        if isinstance(array, MirroredArray):
            return MirroredArray(array, self._target)
        return transfer.copy(array, self._target)

    def _replace(self, thing: Any) -> Any:
        if array_device(thing) is not None:
            stays = isinstance(thing, np.generic) or thing.dtype.kind in _NOT_NUMBERS
            return thing if stays else self.array(thing)
        if isinstance(thing, Variable) and thing._origin is not None:
            return self._computed(thing)
        if isinstance(thing, _CODE) or _is_foreign_array(thing):
            return thing
        if isinstance(thing, list | deque | dict):
            thing = self._mutable(thing)
        elif isinstance(thing, tuple | set | frozenset):
            thing = self._rebuilt(thing)
        elif isinstance(thing, MappingProxyType):
            return MappingProxyType(self.replacement(dict(thing)))
        self._objects.append(thing)  # a subclass of a container may have fields too
        return thing

    def _computed(self, x: Variable) -> Variable:
        if x.device == self._target:
            return x
        y = transfer.copy(x, self._target)
        y.grad = self.replacement(x.grad)
        return y

    def _mutable(self, container: Any) -> Any:
        clone = copy.copy(container)
        self._seen[id(container)] = container, clone  # for a container that holds itself
        items = list(container.items() if isinstance(container, dict) else enumerate(container))
        changes = [(key, new) for key, item in items if (new := self.replacement(item)) is not item]
        for key, new in changes:
            clone[key] = new
        return clone if changes else container

    def _rebuilt(self, container: Any) -> Any:
        items = [self.replacement(item) for item in container]
        if id(container) in self._seen:  # it holds itself, by way of a list or a dict
            return self._seen[id(container)][1]
        if all(new is old for new, old in zip(items, container, strict=True)):
            return container
        return getattr(container, "_make", type(container))(items)


def _fields(thing: Any) -> Iterator[tuple[Any, Callable[[Any], None]]]:
    """The value of each field, and a function that sets it even if the object is frozen."""
    attributes = getattr(thing, "__dict__", {})
    for name, value in list(attributes.items()):
        yield value, functools.partial(attributes.__setitem__, name)
    members = (member for cls in type(thing).__mro__ if "__slots__" in vars(cls) for member in vars(cls).values())
    for slot in (member for member in members if isinstance(member, MemberDescriptorType)):
        try:
            value = slot.__get__(thing)
        except AttributeError:  # never set
            continue
        yield value, functools.partial(slot.__set__, thing)


def _is_foreign_array(thing: Any) -> bool:
    """A data frame, a sparse matrix or the like, which would break if the arrays inside it left the host."""
    return not isinstance(thing, Variable) and any(hasattr(type(thing), n) for n in ("__array__", "__array_priority__"))
