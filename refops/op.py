"""How an op is declared, and how its arguments are validated."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from refops.device import HOST, Device, array_device, backend_of
from refops.dtypes import FLOATS, HALVES, INTEGERS, Dtypes, compute_dtype, float32
from refops.variable import Variable, constant

Operands = Sequence[Any]  # Variables, and None for an absent optional input


def _plain(attribute: Any) -> Any:
    """Python numbers for NumPy's, whose arithmetic wraps, and a copy of what the caller may change before backward."""
    if isinstance(attribute, np.generic | np.ndarray):
        return attribute.copy() if attribute.ndim else attribute.item()
    return list(attribute) if isinstance(attribute, list) else attribute


@dataclass(eq=False)
class Op:
    """An op's function, and what dispatch must know about it."""

    function: Callable[..., Any]
    is_primitive: bool  # its function takes bare arrays and calls the device's kernels
    name: str = ""
    check: Callable[..., object] | None = None  # takes the op's arguments, and raises if they are invalid
    dtypes: Dtypes = FLOATS  # of its data
    exact: bool = False  # it only moves, selects or compares, so half precision needs no wider arithmetic
    scalars: bool = False  # Python numbers may stand for arrays
    parameters: Sequence[str] = ()  # inputs that may be float32 beside half-precision data
    indices: Sequence[str] = ()
    masks: Sequence[str] = ()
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

    def validate(
        self, args: Sequence[Any], kwargs: dict[str, Any]
    ) -> tuple[Operands, dict[str, Any], Device, np.dtype]:
        """The operands as Variables, every attribute, the operands' device and the dtype of their data."""
        try:
            inputs, attributes = self._bind(args, kwargs)
            attributes = {name: _plain(value) for name, value in attributes.items()}
            arrays = self._arrays(inputs)
            device, dtype = self._device(arrays), self._dtype(arrays, inputs)
            operands = [
                arrays[position] if position in arrays else None if x is None else self._number(x, device, dtype)
                for position, x in enumerate(inputs)
            ]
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
            return args, self._defaults | kwargs  # as Signature.bind would, which costs more than a small kernel
        bound = self.signature.bind(*args, **kwargs)
        bound.apply_defaults()
        return bound.args, bound.kwargs

    def _input_name(self, position: int) -> str:
        return f"{self._inputs[0].name}[{position}]" if self._variadic else self._inputs[position].name

    def _arrays(self, inputs: Sequence[Any]) -> dict[int, Variable]:
        arrays = {}
        for position, x in enumerate(inputs):
            if isinstance(x, Variable):
                arrays[position] = x
            elif self._is_number(x):
                continue
            elif array_device(x) is not None:
                arrays[position] = constant(x)
            elif x is not None or self._variadic or self._inputs[position].default is not None:
                raise TypeError(f"{self._input_name(position)} must be an array or a Variable, not {type(x).__name__}")
        return arrays

    def _is_number(self, x: Any) -> bool:
        return self.scalars and isinstance(x, int | float | np.integer | np.floating)

    def _device(self, arrays: dict[int, Variable]) -> Device:
        placed = [(position, x.device) for position, x in arrays.items()] or [(0, HOST)]
        first, device = placed[0]
        for position, other in placed[1:]:
            if other != device:
                raise ValueError(
                    f"{self._input_name(first)} is on {device}, but {self._input_name(position)} is on {other}; "
                    "move one with refops.copy"
                )
        return device

    def _dtype(self, arrays: dict[int, Variable], inputs: Sequence[Any]) -> np.dtype:
        first, dtype = "", np.dtype(np.float64)
        for position, x in arrays.items():
            name = self._input_name(position)
            if name in self.indices:
                if x.dtype not in INTEGERS:
                    raise TypeError(f"{name} must hold integers, but is {x.dtype}")
            elif name in self.masks:
                if x.dtype != np.bool_:
                    raise TypeError(f"{name} must be boolean, but is {x.dtype}")
            elif x.dtype not in self.dtypes:
                raise TypeError(f"{name} must be one of {self.dtypes}, but is {x.dtype}")
            elif not first:
                first, dtype = name, x.dtype
            elif x.dtype != dtype and not (name in self.parameters and dtype in HALVES and x.dtype == float32):
                raise TypeError(f"{first} is {dtype}, but {name} is {x.dtype}; convert one with refops.cast")
        return dtype if first else next((x.dtype for x in inputs if isinstance(x, np.float16 | np.float32)), dtype)

    def _number(self, number: Any, device: Device, dtype: np.dtype) -> Variable:
        if dtype not in FLOATS and not isinstance(number, int | np.integer):
            raise TypeError(f"cannot combine {dtype} data with the float {number}")
        with np.errstate(over="ignore"):
            host = np.asarray(number, dtype if self.exact else compute_dtype(dtype))
        return constant(host if device == HOST else backend_of(device).upload(host))
