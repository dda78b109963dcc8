"""How an op is declared, and how its arguments are validated."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from refops.device import HOST, Device, array_device, backend_of
from refops.dtypes import FITS_ANY_FLOAT, FLOATS, HALVES, INTEGERS, Dtypes, compute_dtype, float32, float64
from refops.variable import Variable, constant

Operands = Sequence[Any]  # Variables, and None for an absent optional input

_NUMBERS = (int, float, np.integer, np.floating)


def _normalized(attribute: Any) -> Any:
    """Turn NumPy scalars, which can wrap, into Python numbers. Copy lists and arrays: backward reads them later."""
    if isinstance(attribute, (np.generic, np.ndarray)):
        return attribute.copy() if attribute.ndim else attribute.item()
    return list(attribute) if isinstance(attribute, list) else attribute


@dataclass(eq=False)
class Op:
    """An op's function, and what dispatch must know about it."""

    function: Callable[..., Any]
    is_primitive: bool  # its function takes bare arrays and calls the device's kernels
    name: str = ""
    check: Callable[..., object] | None = None  # takes the op's arguments, and raises if they are invalid
    dtypes: Dtypes = FLOATS  # that its inputs may have, other than indices and masks
    exact: bool = False  # it only moves, selects or compares, so half precision needs no wider arithmetic
    scalars: bool = False  # Python numbers may stand for arrays
    parameters: Sequence[str] = ()  # inputs that may be float32 beside half-precision data
    indices: Sequence[str] = ()  # inputs that hold integers
    masks: Sequence[str] = ()  # inputs that hold booleans
    own_dtypes: Mapping[str, Dtypes] = field(default_factory=dict)  # of inputs that need not match the others
    gradient: Callable[..., Variable | None] | None = None  # (position, gy, y, *inputs, **attributes)
    signature: inspect.Signature = field(init=False)

    def __post_init__(self) -> None:
        self.name = self.name or self.function.__name__
        self.signature = inspect.signature(self.function)
        declared = self.signature.parameters.values()
        self._inputs = [p for p in declared if p.kind is not p.KEYWORD_ONLY]
        self._defaults = {p.name: p.default for p in declared if p.kind is p.KEYWORD_ONLY}
        self._required = {name for name, default in self._defaults.items() if default is inspect.Parameter.empty}
        self._variadic = self._inputs[0].kind is inspect.Parameter.VAR_POSITIONAL
        self._cached_data_dtype = functools.lru_cache(256)(self._data_dtype)

    def validate(
        self, args: Sequence[Any], kwargs: dict[str, Any]
    ) -> tuple[Operands, dict[str, Any], Device, np.dtype]:
        """The operands as Variables, every attribute, the operands' device and the dtype of their data."""
        try:
            if kwargs or self._required or len(args) != len(self._inputs):
                args, attributes = self._bind(args, kwargs)
            else:
                attributes = self._defaults
            operands, device, dtype = self._operands(args)
            if self.check is not None:
                self.check(*operands, **attributes)
        except (ValueError, TypeError, IndexError) as error:
            kind = next(kind for kind in (ValueError, TypeError, IndexError) if isinstance(error, kind))
            raise kind(f"{self.name}: {error}") from None
        return operands, attributes, device, dtype

    def _bind(self, args: Sequence[Any], kwargs: dict[str, Any]) -> tuple[Sequence[Any], dict[str, Any]]:
        if self._variadic and not args:
            raise ValueError("needs at least one input")
        has_all_inputs = self._variadic or len(args) == len(self._inputs)
        if has_all_inputs and self._required <= kwargs.keys() <= self._defaults.keys():
            attributes = self._defaults.copy()  # a fast path: Signature.bind costs more than a small kernel
        else:
            bound = self.signature.bind(*args, **kwargs)
            bound.apply_defaults()
            args, attributes = bound.args, bound.kwargs
        for name, value in kwargs.items():
            if name in attributes:
                attributes[name] = _normalized(value)
        return args, attributes

    def _input_name(self, position: int) -> str:
        return f"{self._inputs[0].name}[{position}]" if self._variadic else self._inputs[position].name

    def _operands(self, inputs: Sequence[Any]) -> tuple[Operands, Device, np.dtype]:
        operands, numbers, device, first = list(inputs), [], None, 0
        dtypes: list[np.dtype | None] = [None] * len(inputs)
        for position, x in enumerate(inputs):
            if isinstance(x, Variable):
                x = x.array
            elif self.scalars and isinstance(x, _NUMBERS):
                numbers.append(position)
                continue
            elif array_device(x) is not None:
                operands[position] = constant(x)
            elif x is None and not self._variadic and self._inputs[position].default is None:
                continue
            else:
                raise TypeError(f"{self._input_name(position)} must be an array or a Variable, not {type(x).__name__}")
            dtypes[position], place = x.dtype, HOST if type(x) is np.ndarray else array_device(x)
            if device is None:
                device, first = place, position
            elif place is not device:
                raise ValueError(
                    f"{self._input_name(first)} is on {device}, but {self._input_name(position)} is on {place}; "
                    "move one with refops.copy"
                )
        device, dtype = device or HOST, self._cached_data_dtype(*dtypes)
        if dtype is None:  # only numbers: the first NumPy float narrower than float64 decides
            dtype = next((x.dtype for x in inputs if isinstance(x, np.floating) and x.itemsize < 8), float64)
        for position in numbers:
            operands[position] = self._number(inputs[position], device, dtype)
        return operands, device, dtype

    def _data_dtype(self, *dtypes: np.dtype | None) -> np.dtype | None:
        """Check each input's dtype (None for a number or an absent input), and return the one that the data shares."""
        first, dtype = "", None
        for position, found in enumerate(dtypes):
            if found is None:
                continue
            name = self._input_name(position)
            if name in self.indices:
                if found not in INTEGERS:
                    raise TypeError(f"{name} must hold integers, but is {found}")
            elif name in self.masks:
                if found != np.bool_:
                    raise TypeError(f"{name} must be boolean, but is {found}")
            elif name in self.own_dtypes:
                if found not in self.own_dtypes[name]:
                    raise TypeError(f"{name} must be one of {self.own_dtypes[name]}, but is {found}")
            elif found not in self.dtypes:
                raise TypeError(f"{name} must be one of {self.dtypes}, but is {found}")
            elif dtype is None:
                first, dtype = name, found
            elif found != dtype and not (name in self.parameters and dtype in HALVES and found == float32):
                raise TypeError(f"{first} is {dtype}, but {name} is {found}; convert one with refops.cast")
        return dtype

    def _number(self, number: Any, device: Device, dtype: np.dtype) -> Variable:
        if dtype not in FLOATS and not isinstance(number, int | np.integer):
            raise TypeError(f"cannot combine {dtype} data with the float {number}")
        dtype = dtype if self.exact else compute_dtype(dtype)
        if -FITS_ANY_FLOAT <= number <= FITS_ANY_FLOAT:
            host = np.asarray(number, dtype)
        else:
            with np.errstate(over="ignore"):
                host = np.asarray(number, dtype)
        return constant(host if device is HOST else backend_of(device).upload(host))
