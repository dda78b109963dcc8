"""The arguments of a failing module, in a file. It holds no pickle: an object is a class's name and attributes."""

import enum
import sys
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import torch

from conformance.adapters.arrays import TorchArrays, to_host
from conformance.adapters.kernel_api import Unsupported
from conformance.auditing.port_arguments import SCALARS, Arguments, attributes
from conformance.errors import UsageError
from conformance.triage import saved_inputs

_CONTAINERS = {"tuple": tuple, "list": list, "Size": torch.Size}


def save(out: Path, stem: str, arguments: Arguments, facts: Mapping[str, Any]) -> Path:
    """Raises `Unsupported` for an argument that cannot be saved, such as a function."""
    arrays: dict[str, np.ndarray] = {}

    def described(x: Any, around: tuple[int, ...] = ()) -> Any:
        def each(parts: Any) -> list[Any]:
            return [described(part, (*around, id(x))) for part in parts]

        if type(x) in SCALARS:
            return x
        if isinstance(x, torch.Tensor):
            name = names.setdefault(id(x), f"tensor {len(names)}")
            arrays[name] = to_host(x)
            return ["tensor", name, str(x.device)]
        if isinstance(x, torch.dtype | torch.device):
            return [type(x).__name__, str(x).removeprefix("torch.")]
        if isinstance(x, type):
            return ["class", _name_of(x)]
        if isinstance(x, enum.Enum):
            return ["member", _name_of(type(x)), x.name]
        if id(x) not in around:
            if type(x) in _CONTAINERS.values():
                return [type(x).__name__, each(x)]
            if type(x) is dict:
                return ["dict", each(x), each(x.values())]
            if isinstance(x, tuple) and hasattr(x, "_make"):
                return ["namedtuple", _name_of(type(x)), each(x)]
            if (own := attributes(x)) and not isinstance(x, tuple | list | dict):
                return ["object", _name_of(type(x)), list(own), each(own.values())]
        raise Unsupported(f"a {type(x).__name__} cannot be saved")

    names: dict[int, str] = {}
    return saved_inputs.save(out, stem, arrays, {**facts, "arguments": described(tuple(arguments))})


def load(path: Path) -> tuple[Arguments, dict[str, Any]]:
    arrays, facts = saved_inputs.load(path)
    if "arguments" not in facts or "module" not in facts:
        raise UsageError(f"{path} was not saved by an audit against a reference")
    placed: dict[str, torch.Tensor] = {}

    def built(x: Any) -> Any:
        match x:
            case ["tensor", name, device]:
                return placed.setdefault(name, TorchArrays(device).upload(arrays[name]))
            case ["dtype", name]:
                return getattr(torch, name)
            case ["device", name]:
                return torch.device(name)
            case ["class", name]:
                return _class(name, path)
            case ["member", name, member]:
                return _class(name, path)[member]
            case ["dict", keys, values]:
                return dict(zip(map(built, keys), map(built, values), strict=True))
            case ["namedtuple", name, parts]:
                return tuple.__new__(_class(name, path), map(built, parts))
            case ["object", name, keys, values]:
                new = object.__new__(_class(name, path))
                for key, value in zip(keys, values, strict=True):
                    object.__setattr__(new, key, built(value))
                return new
            case [container, parts]:
                return _CONTAINERS[container](map(built, parts))
        return x

    return Arguments(*built(facts["arguments"])), facts


def _name_of(kind: type) -> str:
    if "<locals>" in kind.__qualname__:
        raise Unsupported(f"a {kind.__name__} cannot be saved")
    return f"{kind.__module__}:{kind.__qualname__}"


def _class(name: str, path: Path) -> Any:
    """Nothing is imported for a file."""
    module, _, inner = name.partition(":")
    found = reduce(lambda outer, part: getattr(outer, part, None), inner.split("."), sys.modules.get(module))
    if not isinstance(found, type):
        raise UsageError(f"{path} holds a {inner}: import {module} first")
    return found
