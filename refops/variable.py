"""Variables, and the graph that records how each was computed."""

from __future__ import annotations

import itertools
import math
import threading
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeAlias

import numpy as np

from refops.device import HOST, Device, DeviceArray, array_device, device_of
from refops.dtypes import FLOATS, supported_dtype
from refops.movement import moved, stamp
from refops.protocol import Array
from refops.settings import current_settings
from refops.tracing import current_call

Tensor: TypeAlias = Any  # an array or a Variable

Gradients: TypeAlias = "Sequence[Variable | None]"
Rule: TypeAlias = "Callable[[Node, Gradients, Sequence[bool]], Gradients]"

# The functions behind Variable's operators and `backward`, by name. They are themselves written in terms of Variable,
# so this module cannot import them: `refops.operators` fills the table when the package is imported.
OPERATIONS: dict[str, Callable[..., Any]] = {}

GRAD_LOCK = threading.Lock()  # held while adding to any Variable's `grad`

_serials = itertools.count()


class Node:
    """One step of the graph. `serial` numbers the nodes in the order in which they were made.

    `rule` computes the gradients of the inputs. It takes the node, a gradient or None for each output, and which inputs
    need one. Outputs are held as bare arrays, so that no reference cycle keeps device memory alive.
    """

    __slots__ = ("arrays", "call", "inputs", "is_message", "native", "rule", "serial", "stamps")

    def __init__(
        self, inputs: Sequence[Variable | None], arrays: Sequence[Array], rule: Rule, is_message: bool = False
    ) -> None:
        self.inputs, self.arrays, self.rule = tuple(inputs), tuple(arrays), rule
        self.is_message = is_message  # another rank waits for a reply, so the rule runs even if no gradient arrives
        self.call, self.native, self.serial = current_call(), current_settings().native, next(_serials)
        self.stamps = self.stamp_inputs()

    def stamp_inputs(self) -> list[Hashable]:
        """This differs from `stamps` once an input is seen to have been overwritten."""
        return [stamp(x.array) for x in self.inputs if x is not None]

    def output(self, index: int) -> Variable:
        variable = Variable(self.arrays[index])
        if variable.requires_grad:
            variable._origin = (self, index)
        return variable


def _operator(name: str, *, reflected: bool = False) -> Callable[..., Variable]:
    def method(self: Variable, *other: Any) -> Variable:
        return OPERATIONS[name](*other, self) if reflected else OPERATIONS[name](self, *other)

    return method


def _equality(name: str) -> Callable[..., Any]:
    """Like `_operator`, but comparing with something that is no array or number, such as None, is not an error."""

    def method(self: Variable, other: Any) -> Any:
        return OPERATIONS[name](self, other) if is_tensor(other) or isinstance(other, int | float) else NotImplemented

    return method


class Variable:
    """An array to differentiate with respect to, or a result computed from one.

    `array` holds the value, and `grad` the array that `backward()` has accumulated, or None.
    """

    __slots__ = ("__weakref__", "_origin", "array", "grad", "requires_grad")
    __array_ufunc__ = None  # so that `array * variable` reaches __rmul__
    __array_priority__ = 200  # the same for CuPy

    def __init__(self, array: Array, *, requires_grad: bool = True) -> None:
        self.array: Array = array if type(array) is np.ndarray else _checked_array(array)
        if not (is_float := array.dtype in FLOATS):
            supported_dtype(array.dtype)
        self.grad: Array | None = None
        self.requires_grad = requires_grad and is_float
        self._origin: tuple[Node, int] | None = None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.array.shape

    @property
    def ndim(self) -> int:
        return len(self.array.shape)

    @property
    def size(self) -> int:
        return math.prod(self.array.shape)

    @property
    def dtype(self) -> np.dtype:
        return self.array.dtype

    @property
    def device(self) -> Device:
        return device_of(self.array)

    @property
    def T(self) -> Variable:
        return OPERATIONS["transpose"](self)

    def detach(self) -> Variable:
        """A constant with the same array: no gradient flows into or through it."""
        return constant(self.array)

    def backward(self, grad_output: Tensor | None = None) -> None:
        """Add to `grad` of every leaf that this depends on. The upstream gradient defaults to ones."""
        OPERATIONS["backward"](self, grad_output)

    __add__, __radd__ = _operator("add"), _operator("add", reflected=True)
    __sub__, __rsub__ = _operator("subtract"), _operator("subtract", reflected=True)
    __mul__, __rmul__ = _operator("multiply"), _operator("multiply", reflected=True)
    __truediv__, __rtruediv__ = _operator("divide"), _operator("divide", reflected=True)
    __pow__, __rpow__ = _operator("power"), _operator("power", reflected=True)
    __matmul__, __rmatmul__ = _operator("matmul"), _operator("matmul", reflected=True)
    __lt__, __gt__ = _operator("less"), _operator("less", reflected=True)
    __le__, __ge__ = _operator("less_equal"), _operator("less_equal", reflected=True)
    __eq__, __ne__ = _equality("equal"), _equality("not_equal")
    __hash__ = object.__hash__
    __neg__, __abs__ = _operator("negative"), _operator("absolute")

    def __pos__(self) -> Variable:
        return self

    def __getitem__(self, index: Any) -> Variable:
        return OPERATIONS["get_item"](self, index=index)

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("a 0-d Variable has no length")
        return self.shape[0]

    def __iter__(self) -> Any:
        return (self[row] for row in range(len(self)))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.array(to_numpy(self), dtype=dtype, copy=copy)

    def __float__(self) -> float:
        return float(to_numpy(self).item())

    def __int__(self) -> int:
        return int(to_numpy(self).item())

    def __format__(self, specification: str) -> str:
        return format(to_numpy(self).item(), specification) if specification else str(self)

    def __bool__(self) -> bool:
        return bool(to_numpy(self))

    def __repr__(self) -> str:
        return f"Variable({self.array!r})"


def _checked_array(array: Any) -> Array:
    if array_device(array) is None:
        raise TypeError(f"a Variable holds an array, not a {type(array).__name__}")
    if isinstance(array, np.ndarray) and isinstance(array, np.ma.MaskedArray):  # NumPy imports `ma` on first use
        raise TypeError("a masked array would lose its mask; fill it with `.filled(value)`")
    return np.asarray(array) if isinstance(array, np.generic) else array


def constant(array: Array) -> Variable:
    """An array as a Variable that takes no gradient. The caller checks the dtype, and can name the argument."""
    x = Variable.__new__(Variable)
    x.array = array if type(array) is np.ndarray else _checked_array(array)
    x.grad, x.requires_grad, x._origin = None, False, None
    return x


def is_tensor(thing: Any) -> bool:
    return isinstance(thing, Variable) or array_device(thing) is not None


def as_variable(x: Tensor, name: str) -> Variable:
    """A Variable as it is, or an array as a constant. `name` is what the error for anything else calls `x`."""
    if isinstance(x, Variable):
        return x
    if array_device(x) is None:
        raise TypeError(f"{name} must be an array or a Variable, not {type(x).__name__}")
    return constant(x)


def to_numpy(x: Tensor) -> np.ndarray:
    """The value of an array or a Variable as a host array. A NumPy array is not copied."""
    array = as_variable(x, "to_numpy: x").array
    return array if isinstance(array, np.ndarray) else moved(array, HOST)


def kernel_operand(x: Variable | None) -> Array | None:
    """The array that a kernel reads for `x`."""
    if x is None:
        return None
    return x.array._operand() if isinstance(x.array, DeviceArray) else x.array


def record(
    inputs: Sequence[Variable | None], arrays: Sequence[Array], rule: Rule, is_message: bool = False
) -> tuple[Variable, ...]:
    """Wrap the results of a step, and add it to the graph if an input needs a gradient or another rank awaits one."""
    if is_recorded(inputs) or (is_message and current_settings().graph):
        return tuple(map(Node(inputs, arrays, rule, is_message).output, range(len(arrays))))
    return tuple(map(constant, arrays))


def is_recorded(inputs: Sequence[Variable | None]) -> bool:
    """Whether a step on these inputs enters the graph."""
    if current_settings().graph:
        for x in inputs:
            if x is not None and x.requires_grad:
                return True
    return False
