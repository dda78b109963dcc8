"""A copy of a reference's module that has its code and its weights, in the dtypes of the port's.

Only such copies run, so nothing changes the reference. A weight is converted when it is first read, since a parent
seldom reads those of its children.
"""

import contextlib
import copy
import types
from collections.abc import Callable, Iterator, MutableMapping
from functools import partial
from typing import Any

import torch
from torch.nn import Module

from conformance.auditing.places import uncompiled_path
from conformance.pytorch.modules import uncompiled

FLOATS = (torch.bfloat16, torch.float16, torch.float32, torch.float64)  # the least precise first


def modules_of(model: Module) -> dict[str, Module]:
    """By dotted name, as if `torch.compile` had wrapped none of them. A shared module comes under each of its names."""
    found: dict[str, Module] = {}
    for name, module in model.named_modules(remove_duplicate=False):
        found.setdefault(uncompiled_path(name), module)
    return found


class Weights:
    """The reference's tensors, as the port should hold them.

    One that the port has under the same name is rounded to the port's dtype beforehand, so that this rounding widens no
    bound. Any other is converted to `dtype` inside the formula, where the rounding is allowed but not required. With
    `narrow`, so are all of them.
    """

    def __init__(self, dtype: torch.dtype | None, *, narrow: bool) -> None:
        self._dtype, self._narrow = dtype, narrow
        self.read: dict[tuple[int, torch.dtype], torch.nn.Parameter] = {}
        self.differing: list[str] = []  # the names of those for which the port has other values

    def get(self, x: torch.Tensor, ported: Any, name: str) -> torch.Tensor:
        is_named = isinstance(ported, torch.Tensor) and ported.dtype in FLOATS and x.dtype in FLOATS
        dtype = ported.dtype if is_named else x.dtype
        if (key := (id(x), dtype)) not in self.read:
            self.read[key] = torch.nn.Parameter(x.detach().to(dtype, copy=True), requires_grad=False)
            if is_named and not (ported.is_meta or torch.equal(ported.detach().to(x.device), self.read[key])):
                self.differing.append(name)
        held = self.read[key] if isinstance(x, torch.nn.Parameter) else self.read[key].clone()
        return held.to(self._dtype) if self._dtype and x.dtype in FLOATS and (self._narrow or not is_named) else held


class _Converting(MutableMapping[str, Any]):
    """A module's table of parameters or buffers."""

    def __init__(self, table: Any, convert: Callable[[str, torch.Tensor], torch.Tensor]) -> None:
        self._table, self._convert = dict(table.items()), convert
        self._waiting = {name for name, x in self._table.items() if x is not None}

    def __getitem__(self, name: str) -> Any:
        if name in self._waiting:
            self[name] = self._convert(name, self._table[name])
        return self._table[name]

    def __setitem__(self, name: str, x: Any) -> None:
        self._waiting.discard(name)
        self._table[name] = x

    def __delitem__(self, name: str) -> None:
        self._waiting.discard(name)
        del self._table[name]

    def __contains__(self, name: object) -> bool:
        return name in self._table

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)


@contextlib.contextmanager
def twins_of(reference: Module, port: Module, weights: Weights) -> Iterator[dict[Module, Module]]:
    """The copy of `reference`, and of each module in it. They are in training mode where the port is."""
    twins: dict[Module, Module] = {}

    def twin_of(given: Module, ported: Any, prefix: str, training: bool, weights: Weights) -> Module:
        """It refers to itself, so `weights` in its closure would live until the garbage collector runs."""
        if given in twins:
            return twins[given]
        module, ported = uncompiled(given), uncompiled(ported)
        twin = twins[given] = object.__new__(type(module))
        convert, own = partial(_converted, weights, ported, prefix), vars(twin)
        for name, x in vars(module).items():
            if isinstance(x, torch.Tensor):
                own[name] = convert(name, x)
            elif isinstance(x, types.MethodType) and x.__self__ is module:
                own[name] = types.MethodType(x.__func__, twin)
            else:
                own[name] = copy.copy(x) if isinstance(x, list | dict | set) else x
        own.update(training=getattr(ported, "training", training), _compiled_call_impl=None)
        own.update(_parameters=_Converting(module._parameters, convert), _buffers=_Converting(module._buffers, convert))
        for name, child in module._modules.items():
            if child is not None:
                other = None if ported is None else ported._modules.get(name)
                twin._modules[name] = twin_of(child, other, f"{prefix}{name}.", twin.training, weights)
        return twin

    try:
        twin_of(reference, port, "", port.training, weights)
        yield twins
    finally:  # circular references would keep the weights until the garbage collector runs
        for twin in twins.values():
            vars(twin).clear()
        twins.clear()


def _converted(weights: Weights, ported: Module | None, prefix: str, name: str, x: torch.Tensor) -> torch.Tensor:
    tables: Any = () if ported is None else (ported._parameters, ported._buffers, vars(ported))
    return weights.get(x, next((table[name] for table in tables if name in table), None), prefix + name)
