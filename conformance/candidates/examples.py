"""The arguments that a user gave as examples, and new ones like them."""

import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conformance.adapters.arrays import NumpyArrays, extent, open_arrays, to_host
from conformance.dtypes import is_float
from conformance.errors import UsageError, unknown
from conformance.inputs.layouts import poisoned
from conformance.oracle.frontends.numpy.array import mapped


@dataclass(frozen=True)
class Example:
    """One array among the arguments."""

    name: str
    values: np.ndarray
    library: str  # as an adapter's ARRAYS names it
    strides: tuple[int, ...] | None  # in elements. None if it has none, or if its elements overlap
    requires_grad: bool

    @property
    def is_float(self) -> bool:
        return is_float(self.values.dtype)

    def placed(self, values: np.ndarray, arrays: NumpyArrays) -> Any:
        """A new array that holds `values`, and lies in memory as the example does."""
        if self.strides is None or not values.size:
            return arrays.place(np.array(values, order="C"))
        stand_in = NumpyArrays.view(arrays, poisoned(1, values.dtype), 0, values.shape, self.strides)
        offset, length = extent(stand_in)
        host = NumpyArrays.view(arrays, poisoned(length, values.dtype), offset, values.shape, self.strides)
        host[...] = values
        return arrays.place(host)


@dataclass(frozen=True)
class Examples:
    """The arguments of a call. Arrays may lie in lists, tuples and dicts, and all else is passed on as it is."""

    arguments: tuple[Any, ...]  # with an `Example` for each array
    attributes: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, arguments: Sequence[Any], attributes: Mapping[str, Any], names: Sequence[str]) -> "Examples":
        """`names` are those of the first arguments."""
        names = [*names, *(f"x{at}" for at in range(len(names), len(arguments)))]
        named = tuple(map(_described, arguments, names))
        return cls(named, {name: _described(x, name) for name, x in attributes.items()})

    @property
    def arrays(self) -> list[Example]:
        found: list[Any] = []
        mapped(found.append, (self.arguments, dict(self.attributes)))
        return [each for each in found if isinstance(each, Example)]

    @property
    def is_torch(self) -> bool:
        return any(x.library.startswith("torch") for x in self.arrays)

    def filled(self, arrays: Sequence[Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """The positional and the keyword arguments, with these arrays in the places of the examples."""
        rest = iter(arrays)
        return mapped(lambda x: next(rest) if isinstance(x, Example) else x, (self.arguments, dict(self.attributes)))

    def positions(self, named: Any) -> frozenset[int]:
        """Among `arrays`, the positions of the arguments that are given by name or by number."""
        found: set[int] = set()
        for name in named if isinstance(named, list | tuple | set | frozenset) else [named]:
            is_number = type(name) is int and 0 <= name < len(self.arguments)
            inside = Examples((self.arguments[name],)).arrays if is_number else []
            own = {at for at, x in enumerate(self.arrays) if name in (x.name, x.name.partition("[")[0])}
            if not (own := own | {at for at, x in enumerate(self.arrays) if any(x is each for each in inside)}):
                raise UsageError(unknown("input", name, [x.name for x in self.arrays], " in mutates"))
            found |= own
        return frozenset(found)


def parameter_names(function: Callable[..., Any]) -> list[str]:
    """Those of a function, or of a Module's `forward`, that take arguments by position."""
    try:
        parameters = inspect.signature(getattr(function, "forward", function)).parameters.values()
    except ValueError:
        return []
    return [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]


def libraries(examples: Sequence[Example], library: str | None = None) -> Iterator[NumpyArrays]:
    """That of each example, or `library` where the example's is not of its kind."""
    return (open_arrays(x.library if x.library.startswith(library or "") else library) for x in examples)


def _described(x: Any, name: str) -> Any:
    if type(x) is tuple or type(x) is list:
        return type(x)(_described(item, f"{name}[{at}]") for at, item in enumerate(x))
    if type(x) is dict:
        return {key: _described(item, f"{name}[{key}]") for key, item in x.items()}
    if isinstance(x, np.generic) or not (hasattr(x, "shape") and hasattr(x, "dtype")):
        return x
    library, values = _library(x), to_host(x)
    if library.startswith("torch"):
        strides = x.stride()
    else:
        strides = tuple(step // values.itemsize for step in x.strides) if library != "jax" else None
    is_usable = strides is not None and not _overlaps(values.shape, strides)
    return Example(name, values, library, strides if is_usable else None, getattr(x, "requires_grad", False))


def _library(x: Any) -> str:
    if (torch := sys.modules.get("torch")) and isinstance(x, torch.Tensor):
        return f"torch:{x.device}"
    name = "numpy" if isinstance(x, np.ndarray) else type(x).__module__.partition(".")[0].removesuffix("lib")
    if name not in ("numpy", "cupy", "jax"):
        raise TypeError(f"an example is an array of NumPy, torch, jax or CuPy, not a {type(x).__name__}")
    return name


def _overlaps(shape: Sequence[int], strides: Sequence[int]) -> bool:
    reach = 1
    for stride, size in sorted((abs(stride), size) for stride, size in zip(strides, shape, strict=True) if size > 1):
        if stride < reach:
            return True
        reach += stride * (size - 1)
    return False
