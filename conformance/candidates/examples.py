"""The arguments that a user gave as examples, and new ones like them."""

import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from conformance.adapters.arrays import NumpyArrays, extent, open_arrays, to_host
from conformance.candidates.nesting import renewed
from conformance.dtypes import is_float
from conformance.errors import UsageError, unknown
from conformance.inputs.layouts import poisoned
from conformance.pytorch.strides import may_overlap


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
        named = tuple(renewed(x, name, _described) for x, name in zip(arguments, names, strict=False))
        return cls(named, {name: renewed(x, name, _described) for name, x in attributes.items()})

    @cached_property
    def arrays(self) -> list[Example]:
        found: list[Any] = []
        self._mapped(found.append)
        return found

    @property
    def is_torch(self) -> bool:
        return any(x.library.startswith("torch") for x in self.arrays)

    def filled(self, arrays: Sequence[Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """The positional and the keyword arguments, with these arrays in the places of the examples."""
        rest = iter(arrays)
        return self._mapped(lambda _: next(rest))

    def positions(self, named: Sequence[str | int], option: str, others: Sequence[str] = ()) -> frozenset[int]:
        """The positions in `arrays` of the arguments that an option gives by name or by number.

        `others` are the other words that the option takes, for the message about an unknown name.
        """
        found: set[int] = set()
        for name in named:
            is_number = type(name) is int and 0 <= name < len(self.arguments)
            inside = [x.name for x in Examples((self.arguments[int(name)],)).arrays] if is_number else []
            own = {
                at for at, x in enumerate(self.arrays) if name in (x.name, x.name.partition("[")[0]) or x.name in inside
            }
            if not own:
                raise UsageError(unknown("name", name, [*others, *(x.name for x in self.arrays)], f" in {option}"))
            found |= own
        return frozenset(found)

    def _mapped(self, function: Callable[[Example], Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
        everything = (self.arguments, dict(self.attributes))
        return renewed(everything, "", lambda x, _: function(x) if isinstance(x, Example) else x)


def parameter_names(function: Callable[..., Any]) -> list[str]:
    """The positional parameters of a function, or of a Module's `forward`."""
    try:
        parameters = inspect.signature(getattr(function, "forward", function)).parameters.values()
    except ValueError:
        return []
    return [each.name for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]


def libraries(examples: Sequence[Example], library: str | None = None) -> Iterator[NumpyArrays]:
    """The array library of each example. With `library`, examples from any other are converted to that."""
    return (open_arrays(x.library if x.library.startswith(library or "") else library) for x in examples)


def _described(x: Any, name: str) -> Any:
    if isinstance(x, np.generic) or not (hasattr(x, "shape") and hasattr(x, "dtype")):
        return x
    if _library(x).startswith("torch") and (x.is_nested or str(x.layout) != "torch.strided"):
        raise UsageError(f"{name} is a sparse or nested tensor, and only dense ones can be examples")
    library, values = _library(x), to_host(x)
    if library.startswith("torch"):
        strides = x.stride()
    else:
        strides = tuple(step // values.itemsize for step in x.strides) if library != "jax" else None
    is_usable = strides is not None and not may_overlap(values.shape, strides)
    return Example(name, values, library, strides if is_usable else None, getattr(x, "requires_grad", False))


def _library(x: Any) -> str:
    if (torch := sys.modules.get("torch")) and isinstance(x, torch.Tensor):
        return f"torch:{x.device}"
    name = "numpy" if isinstance(x, np.ndarray) else type(x).__module__.partition(".")[0].removesuffix("lib")
    if name not in ("numpy", "cupy", "jax"):
        raise TypeError(f"an example is an array of NumPy, torch, jax or CuPy, not a {type(x).__name__}")
    return name
