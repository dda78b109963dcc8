"""The array that a formula sees. NumPy hands its functions of one to the oracle, which refuses what it cannot bound."""

import inspect
import weakref
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from conformance.oracle.branches import certain
from conformance.oracle.graph import Node, Unbounded, lift, tape
from conformance.oracle.movement import Move, broadcast_to, get_item
from conformance.oracle.routines import ROUTINES, assigned, plain_index
from conformance.oracle.ufuncs import UFUNCS

_UFUNC_METHODS: dict[tuple[str, str], Callable[..., Any]] = {
    ("add", "reduce"): np.sum,
    ("add", "accumulate"): np.cumsum,
    ("multiply", "reduce"): np.prod,
    ("maximum", "reduce"): np.max,
    ("minimum", "reduce"): np.min,
}
_METHODS = """all any argmax argmin astype clip copy cumsum diagonal dot max mean min nonzero prod ravel repeat round
squeeze std sum swapaxes take trace var"""


class Traced(NDArrayOperatorsMixin):
    """A handle on a node. Writing to it rebinds it, so the arrays that NumPy would make views of it go stale."""

    def __init__(self, node: Node) -> None:
        self._node: Node | None = node
        self._replaced = node
        self._aliases = {id(self): weakref.ref(self)}

    @property
    def node(self) -> Node:
        if self._node is None:
            raise Unbounded("cannot follow a write through one view of an array to another; assign to the array itself")
        return self._node

    @property
    def shape(self) -> tuple[int, ...]:
        return self.node.shape

    @property
    def ndim(self) -> int:
        return self.node.ndim

    @property
    def size(self) -> int:
        return self.node.value.size

    @property
    def dtype(self) -> np.dtype[Any]:
        return tape().arithmetic.storage.dtype if self.node.dtype is None else self.node.dtype

    @property
    def T(self) -> "Traced":
        return self.transpose()

    @property
    def mT(self) -> "Traced":
        return self._view(ROUTINES[np.matrix_transpose](self.node))

    def reshape(self, *shape: Any) -> "Traced":
        return self._view(ROUTINES[np.reshape](self.node, shape[0] if len(shape) == 1 else shape))

    def transpose(self, *axes: Any) -> "Traced":
        order = axes[0] if len(axes) == 1 and not isinstance(axes[0], int) else axes or None
        return self._view(ROUTINES[np.transpose](self.node, order))

    def flatten(self) -> "Traced":
        return Traced(self.reshape(-1).node)

    def __getattr__(self, name: str) -> Any:
        if name in _METHODS.split():
            return lambda *args, **kwargs: self.__array_function__(getattr(np, name), (), (self, *args), kwargs)
        if not name.startswith("_") and hasattr(np.ndarray, name):
            raise Unbounded(f"cannot bound numpy.ndarray.{name}")
        raise AttributeError(f"an array has no attribute {name!r}")

    def __len__(self) -> int:
        return len(self.node.value)

    def __iter__(self) -> Iterator["Traced"]:
        return (self[position] for position in range(len(self)))

    def __getitem__(self, index: Any) -> "Traced":
        return self._view(get_item(self.node, plain_index(unwrap(index))))

    def __setitem__(self, index: Any, values: Any) -> None:
        # `a[index] += b` writes to a view, which leaves `a` stale, and then assigns that view here.
        before = self._replaced if self._node is None and self._is_alias(values) else self.node
        self._write(assigned(before, unwrap(index), unwrap(values)))

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, out: Any = (), **kwargs: Any) -> Any:
        name = ufunc.__name__
        if (name, method) in _UFUNC_METHODS:
            result = _UFUNC_METHODS[name, method](*args, **{"axis": 0, **kwargs})
        elif method == "__call__" and name in UFUNCS and not kwargs:
            result = wrap(UFUNCS[name](*unwrap(args)))
        else:
            called = name if method == "__call__" else f"{name}.{method}"
            raise Unbounded(f"cannot bound the ufunc {called}" + (f" with {', '.join(kwargs)}=" if kwargs else ""))
        if not out:
            return result
        if not isinstance(out[0], Traced):
            raise Unbounded(f"{name} into a plain array would drop the error bounds; write `y = y + x` for `y += x`")
        out[0]._write(broadcast_to(lift(unwrap(result)), out[0].shape))
        return out[0]

    def __array_function__(self, function: Any, types: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        name = f"{function.__module__}.{function.__name__}"
        if function not in ROUTINES:
            raise Unbounded(f"cannot bound {name}")
        routine, operands, options = ROUTINES[function], unwrap(args), {key: unwrap(kwargs[key]) for key in kwargs}
        try:
            result = routine(*operands, **options)
        except TypeError:
            _check_arguments(name, routine, operands, options)
            raise
        return self._view(result) if isinstance(result, Node) and function is not np.copy else wrap(result)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.asarray(certain(self.node, "numpy.asarray, numpy.array or a function that calls them"), dtype)

    def __bool__(self) -> bool:
        return bool(certain(self.node, "bool()"))

    def __index__(self) -> int:
        return int(certain(self.node, "int()"))

    def __float__(self) -> NoReturn:
        raise Unbounded("float(), and with it the math module, would drop the error bounds; use NumPy's functions")

    def __repr__(self) -> str:
        return f"Traced({self.node.value} ± {self.node.bounded.bound})"

    def _view(self, node: Node) -> "Traced":
        view = Traced(node)
        if isinstance(node.note, Move) and np.may_share_memory(node.value, self.node.value):
            view._aliases = self._aliases
            self._aliases[id(view)] = weakref.ref(view)
        return view

    def _is_alias(self, values: Any) -> bool:
        return isinstance(values, Traced) and values._aliases is self._aliases

    def _write(self, node: Node) -> None:
        for alias in (reference() for reference in self._aliases.values()):
            if alias is not None and alias._node is not None:
                alias._replaced, alias._node = alias._node, None
        self._node = node


def unwrap(x: Any) -> Any:
    if isinstance(x, Traced):
        return x.node
    return type(x)(map(unwrap, x)) if type(x) in (list, tuple) else x


def wrap(x: Any) -> Any:
    if isinstance(x, Node):
        return Traced(x)
    return type(x)(map(wrap, x)) if type(x) in (list, tuple) else x


def _check_arguments(name: str, routine: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
    try:
        inspect.signature(routine).bind(*args, **kwargs)
    except TypeError as error:
        raise Unbounded(f"cannot bound {name} with these arguments: {error}") from None
