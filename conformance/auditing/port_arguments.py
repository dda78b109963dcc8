"""Finding and copying the tensors in what a module takes and returns, inside objects such as a KV cache too."""

import copy
import dataclasses
import enum
import inspect
import types
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

import torch

from conformance.adapters.kernel_api import Unsupported
from conformance.pytorch.ops import is_dense

SCALARS = (types.NoneType, bool, int, float, str)
_SHARED = (*SCALARS, type, enum.Enum, types.ModuleType, torch.dtype, torch.device)


class Arguments(NamedTuple):
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def by_name(self, module: torch.nn.Module) -> dict[str, Any]:
        """As the module's `forward` names them, with its defaults. Raises `TypeError` if it cannot take them."""
        bound = inspect.signature(module.forward).bind(*self.args, **self.kwargs)
        bound.apply_defaults()
        named = dict(bound.arguments)
        for name, parameter in bound.signature.parameters.items():
            if parameter.kind is parameter.VAR_KEYWORD:
                named |= named.pop(name)
        return named


class Leaf(NamedTuple):
    value: Any
    in_object: bool  # whether it lies in something other than tuples, lists, dicts and dataclasses


def leaves(named: dict[str, Any], skipped: Collection[int] = ()) -> dict[str, Leaf]:
    """Each tensor, scalar or other item with no parts, by a path such as `cache.layers[0].keys`.

    `skipped` has the ids of the objects to leave out.
    """

    def walk(x: Any, path: str, in_object: bool, around: tuple[int, ...]) -> Iterator[tuple[str, Leaf]]:
        if id(x) in around or id(x) in skipped:
            return
        if isinstance(x, dict | tuple | list):
            parts = [(f"[{key!r}]", part) for key, part in (x.items() if isinstance(x, dict) else enumerate(x))]
        elif not (parts := [(f".{name}", part) for name, part in attributes(x).items()]):
            yield path, Leaf(x, in_object)
        for step, part in parts:
            yield from walk(part, path + step, in_object or is_object(x), (*around, id(x)))

    return dict(leaf for name, x in named.items() for leaf in walk(x, name, False, ()))


def tensors(named: dict[str, Any], skipped: Collection[int] = ()) -> dict[str, torch.Tensor]:
    return {path: x for path, (x, _) in leaves(named, skipped).items() if isinstance(x, torch.Tensor)}


def plain(named: dict[str, Any]) -> dict[str, Any]:
    """The tensors and scalars that lie in no object."""
    found = leaves(named).items()
    return {path: x for path, (x, in_object) in found if not in_object and isinstance(x, (torch.Tensor, *SCALARS))}


def is_object(x: Any) -> bool:
    return not (isinstance(x, dict | tuple | list) or dataclasses.is_dataclass(x)) and bool(attributes(x))


def attributes(x: Any) -> dict[str, Any]:
    """Those in its `__dict__` and its slots."""
    if isinstance(x, (torch.Tensor, *_SHARED)) or inspect.isroutine(x):
        return {}
    try:
        state: Any = object.__getstate__(x)
    except TypeError:  # it is written in C
        return {}
    return {**(state[0] or {}), **state[1]} if isinstance(state, tuple) else dict(state or {})


def rebuilt(whole: Any, change: Callable[[torch.Tensor], Any], device: torch.device | None = None) -> Any:
    """A deep copy, with `change(x)` for each tensor and `device` for each device. What was one object stays one."""
    return _copied(change, device, {}, whole)


def _copied(change: Callable[[torch.Tensor], Any], device: torch.device | None, made: dict[int, Any], x: Any) -> Any:
    if isinstance(x, _SHARED) or inspect.isroutine(x):
        return device if device and isinstance(x, torch.device) else x
    if id(x) in made:
        return made[id(x)]
    if isinstance(x, torch.Tensor):
        return made.setdefault(id(x), change(x))
    copied = partial(_copied, change, device, made)
    if isinstance(x, tuple):
        return getattr(x, "_make", type(x))([copied(part) for part in x])
    try:
        new = made[id(x)] = copy.copy(x)
    except (TypeError, RuntimeError, copy.Error):
        raise Unsupported(f"it takes or returns a {type(x).__name__}, which cannot be copied") from None
    if new is not x:
        for key, part in x.items() if isinstance(x, dict) else enumerate(x) if isinstance(x, list) else ():
            new[key] = copied(part)
        for name, part in attributes(x).items():
            object.__setattr__(new, name, copied(part))
    return new


def snapshot(whole: Any) -> Any:
    """A copy that nothing else can change, and that autograd does not know."""

    def clone(x: torch.Tensor) -> torch.Tensor:
        if x.is_meta or not is_dense(x):
            raise Unsupported("it takes or returns a sparse, nested, complex, quantized or meta tensor")
        return x.detach().clone()

    with torch.inference_mode(False):
        return rebuilt(whole, clone)
