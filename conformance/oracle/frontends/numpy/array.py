"""The array that a formula sees while it is recorded. Each NumPy function of it makes a step, or is refused by name."""

import inspect
import operator
import weakref
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from conformance.oracle import build
from conformance.oracle.frontends.numpy.array_functions import ARRAY_FUNCTIONS, VIEWS, added_at, assigned, get_item
from conformance.oracle.frontends.numpy.recording import RECORDING
from conformance.oracle.frontends.numpy.ufuncs import ON_MASKS, UFUNCS
from conformance.oracle.program import Array, Step, Unbounded

_UFUNC_METHODS: dict[tuple[str, str], Callable[..., Any]] = {
    ("add", "reduce"): np.sum,
    ("add", "accumulate"): np.cumsum,
    ("multiply", "reduce"): np.prod,
    ("maximum", "reduce"): np.max,
    ("minimum", "reduce"): np.min,
}
_PRODUCTS = (np.matmul, np.dot, np.einsum, np.tensordot)
_BITWISE = (*ON_MASKS, "left_shift", "right_shift")
_METHODS = """all any argmax argmin argsort astype clip copy cumsum diagonal dot max mean min prod ravel repeat round
squeeze std sum swapaxes take trace var"""


class Traced(NDArrayOperatorsMixin):
    """Stands in for an array, and holds the step that computes it.

    An assignment to it replaces that step. Views of it would keep the old values, so using one then raises.
    """

    def __init__(self, step: Step, unspecified: tuple[Step, ...] = (), or_nan: tuple[Step, ...] = ()) -> None:
        self._step, self._is_stale = step, False
        self._views: dict[int, weakref.ref[Traced]] = {}  # the arrays that may share its memory
        self.unspecified, self.or_nan = unspecified, or_nan  # masks that count if the formula returns this array

    @property
    def step(self) -> Step:
        if self._is_stale:
            raise Unbounded("cannot follow a write through one view of an array to another; assign to the array itself")
        return self._step

    @property
    def shape(self) -> tuple[int, ...]:
        return self.step.shape

    @property
    def ndim(self) -> int:
        return self.step.ndim

    @property
    def size(self) -> int:
        return self.step.size

    @property
    def dtype(self) -> np.dtype[Any]:
        return RECORDING.get().dtype_of(self.step)

    @property
    def T(self) -> "Traced":
        return self.transpose()

    @property
    def mT(self) -> "Traced":
        return self._call(np.matrix_transpose)

    def reshape(self, *shape: Any) -> "Traced":
        return self._call(np.reshape, shape[0] if len(shape) == 1 else shape)

    def transpose(self, *axes: Any) -> "Traced":
        return self._call(np.transpose, axes[0] if len(axes) == 1 and not isinstance(axes[0], int) else axes or None)

    def flatten(self) -> "Traced":
        return Traced(build.reshape(self.step, -1))

    def __getattr__(self, name: str) -> Any:
        if name in _METHODS.split():
            return lambda *args, **kwargs: self._call(getattr(np, name), *args, **kwargs)
        if not name.startswith("_") and hasattr(np.ndarray, name):
            return getattr(self._read(f"numpy.ndarray.{name}", f"cannot bound numpy.ndarray.{name}"), name)
        raise AttributeError(f"an array has no attribute {name!r}")

    def __len__(self) -> int:
        return len(build.stand_in(self.shape))

    def __iter__(self) -> Iterator["Traced"]:
        return (self[position] for position in range(len(self)))

    def __getitem__(self, index: Any) -> "Traced":
        step = get_item(self.step, _plain_index(index))
        return self._view(step) if step.primitive == "slice" else Traced(step)

    def __setitem__(self, index: Any, values: Any) -> None:
        # `a[index] += b` writes to a view, which leaves `a` stale, and then assigns that view here.
        before = self._step if isinstance(values, Traced) and values._views is self._views else self.step
        self._write(assigned(before, _plain_index(index), unwrap(values)))

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, **kwargs: Any) -> Any:
        name, (out, *_) = ufunc.__name__, kwargs.get("out", [None])
        options = {key: value for key, value in kwargs.items() if key != "out"}
        if name in ON_MASKS and all(np.result_type(getattr(x, "dtype", x)) == build.BOOL for x in args):
            name = ON_MASKS[name]
        if (name, method) == ("add", "at"):
            return _add_at(*args)
        if out is not None and not isinstance(out, Traced):
            problem = f"{name} into a plain array would drop the error bounds; write `y = y + x` for `y += x`"
            return _on_plain_arrays(getattr(ufunc, method), args, kwargs, name, problem)
        if (name, method) in _UFUNC_METHODS:
            result = _UFUNC_METHODS[name, method](*args, **{"axis": 0, **options})
        elif method == "__call__" and name in UFUNCS and not options:
            result = wrap(_with_numpy_dtype(UFUNCS[name](*unwrap(args)), ufunc, args, {}))
        elif method == "__call__" and name in _BITWISE and not options and (bits := _bitwise(ufunc, args)):
            result = Traced(bits)
        else:
            called = name if method == "__call__" else f"{name}.{method}"
            problem = f"cannot bound the ufunc {called}" + (f" with {', '.join(options)}=" if options else "")
            result = _on_plain_arrays(getattr(ufunc, method), args, options, called, problem)
        if out is None:
            return result
        out._write(build.broadcast_to(result.step if isinstance(result, Traced) else build.number(result), out.shape))
        return out

    def __array_function__(self, function: Any, types: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        name = f"{function.__module__}.{function.__name__}"
        if function not in ARRAY_FUNCTIONS:
            return _on_plain_arrays(function, args, kwargs, name, f"cannot bound {name}")
        operands, options = unwrap(args), unwrap(kwargs) if kwargs else kwargs
        try:
            result = ARRAY_FUNCTIONS[function](*operands, **options)
        except Unbounded as error:
            return _on_plain_arrays(function, args, kwargs, name, str(error))
        except TypeError as error:
            problem = _unfit_arguments(ARRAY_FUNCTIONS[function], operands, options) or error
            return _on_plain_arrays(
                function, args, kwargs, name, f"cannot bound {name} with these arguments: {problem}"
            )
        if function in VIEWS:
            return mapped(lambda x: self._view(x) if type(x) is Step else x, result)
        return wrap(_with_numpy_dtype(result, function, args, kwargs))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.asarray(self._read("numpy.asarray, numpy.array or a function that calls them"), dtype)

    def __bool__(self) -> bool:
        return bool(self._read("bool()"))

    def __int__(self) -> int:
        return int(self._read("int()"))

    def __index__(self) -> int:
        if self.ndim:  # NumPy asks this of any index first, and would take a mask of one element for a number
            raise TypeError("only a 0-d array is an index")
        return operator.index(self._read("int()"))

    def __float__(self) -> float:
        return float(self._read("float(), and with it the math module,"))

    def __repr__(self) -> str:
        return f"Traced({RECORDING.get().value(self.step)})"

    def _call(self, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        return self.__array_function__(function, (), (self, *args), kwargs)

    def _read(self, use: str, problem: str | None = None) -> Array:
        if not RECORDING.get().can_read(self.step):
            raise Unbounded(problem or f"{use} would drop the error bounds of a float array; keep to NumPy's functions")
        return RECORDING.get().read(self.step, use)

    def _view(self, step: Step) -> "Traced":
        view = Traced(step)
        view._views = self._views
        self._views |= {id(each): weakref.ref(each) for each in (self, view)}
        return view

    def _write(self, step: Step) -> None:
        """Take a new step, and mark as stale each view that overlaps or, like a diagonal, was recorded as a gather."""
        value = RECORDING.get().value
        for view in (reference() for reference in self._views.values()):
            if view is not None and view is not self and not view._is_stale:
                is_gather = "gather" in (view._step.primitive, self._step.primitive)
                view._is_stale = is_gather or np.shares_memory(value(view._step), value(self._step))
        if self._step.is_discrete and step.dtype != self._step.dtype:
            step = build.cast(step, RECORDING.get().dtype_of(self._step))
        elif not self._step.is_discrete:
            step = build.number(step)
        self._step, self._is_stale, self.unspecified, self.or_nan = step, False, (), ()


def mapped(function: Callable[[Any], Any], x: Any) -> Any:
    """`x`, with `function` applied to each item of the lists, tuples and dicts in it."""
    if type(x) is tuple or type(x) is list:
        return type(x)([mapped(function, item) for item in x])
    return {key: mapped(function, item) for key, item in x.items()} if type(x) is dict else function(x)


def unwrap(x: Any) -> Any:
    return mapped(lambda item: item.step if type(item) is Traced else item, x)


def wrap(x: Any) -> Any:
    return mapped(lambda item: Traced(item) if type(item) is Step else item, x)


def _plain_index(index: Any) -> Any:
    if type(index) is slice:
        return slice(*[end if end is None else operator.index(end) for end in (index.start, index.stop, index.step)])
    if type(index) in (tuple, list):
        return type(index)(map(_plain_index, index))
    return index._read("indexing") if type(index) is Traced else index


def _add_at(a: Any, index: Any, values: Any) -> None:
    if not isinstance(a, Traced):
        problem = (
            "numpy.add.at into a plain array would drop the error bounds; make it by `np.zeros_like(x, shape=...)`"
        )
        return _on_plain_arrays(np.add.at, (a, index, values), {}, "numpy.add.at", problem)
    return a._write(added_at(a.step, _plain_index(index), unwrap(values)))


def _bitwise(ufunc: np.ufunc, args: Any) -> Step | None:
    """None for 64 bits, which a step's float64 cannot hold."""
    dtype = ufunc(*(np.zeros((), x.dtype) if hasattr(x, "dtype") else x for x in args)).dtype
    steps = build.numbers(*unwrap(args)) if dtype.itemsize <= 4 else None
    return build.flat_step("bitwise", steps, ufunc.__name__, dtype, dtype=dtype) if steps else None


def _on_plain_arrays(function: Callable[..., Any], args: Any, kwargs: Any, use: str, problem: str) -> Any:
    """NumPy itself may do what has no primitive, if only masks and integers stand in its way."""
    recording, reads = RECORDING.get(), []

    def plain(x: Any) -> Any:
        if type(x) is not Traced or not recording.can_read(x.step):
            return x
        reads.append(x)
        return recording.read(x.step, use)

    args, kwargs = mapped(plain, (args, kwargs))
    if not reads:
        raise Unbounded(problem)
    return function(*args, **kwargs)


def _with_numpy_dtype(result: Any, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    """A function of masks and integers alone has the dtype that NumPy gives it, as the sum of two masks is a mask."""
    if type(result) is not Step or result.varies or result.dtype == build.BOOL:
        return result
    items: list[Any] = []
    mapped(items.append, (args, kwargs))
    if not all(x.step.is_discrete for x in items if type(x) is Traced):
        return result
    is_elementwise = function is np.where or (isinstance(function, np.ufunc) and not function.signature)

    def zeros(x: Any) -> Any:
        """One element stands for a mask that may be too big to hold."""
        return np.zeros(() if is_elementwise else x.shape, x.dtype) if type(x) is Traced else x

    args, kwargs = mapped(zeros, (args, kwargs))
    dtype = np.asarray(function(*args, **kwargs)).dtype
    if dtype.kind not in "biu":
        return build.number(result)
    if dtype == result.dtype or (function in _PRODUCTS and dtype.kind != "b"):  # a product of integers does not wrap
        return result
    return build.cast(result if result.is_discrete else UFUNCS["rint"](result), dtype)


def _unfit_arguments(function: Callable[..., Any], args: Any, kwargs: Any) -> TypeError | None:
    try:
        inspect.signature(function).bind(*args, **kwargs)
    except TypeError as error:
        return error
    return None
