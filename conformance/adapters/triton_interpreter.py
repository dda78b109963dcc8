"""Declining a check in which Triton's interpreter, and not the kernel, goes wrong.

Under `TRITON_INTERPRET=1` Triton runs kernels with NumPy. It holds bfloat16 and float8 numbers as unsigned integers,
converts them with code of its own, and lacks parts of the language. While a check runs, the interpreter's functions are
wrapped to notice when such an operation really happens. Nothing here imports Triton unless the file has.
"""

import contextlib
import functools
import importlib
import inspect
import math
import sys
import traceback
from collections.abc import Callable, Iterator
from typing import Any, NoReturn, TypeVar

import ml_dtypes
import numpy as np

from conformance.adapters.kernel_api import Unsupported, ran

T = TypeVar("T")

_INTERPRETER, _LIBDEVICE = "triton.runtime.interpreter", "triton.language.extra.libdevice"
# The formats that it holds as integers, by Triton's names.
_EMULATED = {
    "bf16": ml_dtypes.bfloat16,
    "fp8e4nv": ml_dtypes.float8_e4m3fn,
    "fp8e5": ml_dtypes.float8_e5m2,
    "fp8e4b8": ml_dtypes.float8_e4m3fnuz,
    "fp8e5b16": ml_dtypes.float8_e5m2fnuz,
}
_ARITHMETIC = ("binary_op", "unary_op", "create_fma", "create_clampf", "create_atomic_rmw")
_MOST_PROGRAMS = 2048  # in one launch. Each takes milliseconds, and a timeout would count as the kernel's crash


def excusing_interpreter(compute: Callable[..., T], *arguments: Any) -> T:
    """Call `compute`, and raise `Unsupported` if Triton's interpreter goes wrong in it."""
    if _INTERPRETER not in sys.modules:
        try:
            results = compute(*arguments)
            if _INTERPRETER not in sys.modules:
                return results
        except Exception:
            if _INTERPRETER not in sys.modules:
                raise
        # The function has imported Triton itself, so that call was not watched.
    watch = _Watch()
    try:
        with watch.installed():
            results = compute(*arguments)
    except Exception as error:
        watch.fault = watch.fault or _missing_feature(error)
        if not watch.fault:
            raise
    if watch.fault:
        raise Unsupported(f"Triton's interpreter {watch.fault}")
    return results


def advice_without_gpu(error: BaseException) -> str:
    """What to do, if the exception says that Triton has no device. Otherwise nothing."""
    has_no_driver = isinstance(error, RuntimeError) and str(error).startswith("0 active drivers")
    return "Triton found no GPU; set TRITON_INTERPRET=1 to use its interpreter" if has_no_driver else ""


class _FloatArgument(float):
    """A kernel's float argument. Compiled code takes it as a float32 tensor, and the interpreter as a literal."""


class _Watch:
    """Wrappers for the interpreter's functions. Each takes the function, and then that function's arguments."""

    def __init__(self) -> None:
        self.fault: str | None = None  # kept here, since the file may catch the exception

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        wrappers: dict[str, Callable[..., Any]] = {
            **{f"InterpreterBuilder.{name}": self._arithmetic for name in _ARITHMETIC},
            "InterpreterBuilder.create_dot": self._dot,
            "InterpreterBuilder.cast_impl": self._cast,
            "_convert_float": self._convert,
            "ReduceScanOpInterface.check_tensor": self._reduce,
            "_implicit_cvt": self._argument,
            "TritonSemantic.binary_op_type_checking_impl": self._promote,
            "GridExecutor.__call__": self._launch,
            "InterpreterBuilder.set_grid_dim": self._grid,
        }
        interpreter = sys.modules[_INTERPRETER]
        with contextlib.ExitStack() as undo:

            def put(owner: Any, name: str, value: Any) -> None:
                undo.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, value)

            for path, wrapper in wrappers.items():
                parent, _, name = path.rpartition(".")
                owner = getattr(interpreter, parent, None) if parent else interpreter
                if hasattr(owner, name):  # another version may lack it
                    put(owner, name, _wrapped(getattr(owner, name), wrapper))
            # A kernel may have imported these by name, so their code is replaced, and not the module's attributes.
            for stub in _libdevice_stubs():
                put(stub, "__code__", _not_implemented.__code__.replace(co_name=stub.__name__))
            yield

    def _stop(self, fault: str) -> NoReturn:
        """End the kernel at once: it might use the wrong value as an address."""
        self.fault = self.fault or fault
        raise Unsupported(fault)

    def _launch(self, launch: Callable[..., Any], executor: Any, /, *args: Any, **kwargs: Any) -> Any:
        ran(f"{executor.fn.__name__} (in the interpreter of Triton {sys.modules['triton'].__version__})")
        return launch(executor, *args, **kwargs)

    def _grid(self, set_grid: Callable[..., Any], builder: Any, *sizes: Any) -> None:
        if math.prod(map(int, sizes)) > _MOST_PROGRAMS:
            self._stop(f"is too slow for a grid of more than {_MOST_PROGRAMS:,} programs")
        set_grid(builder, *sizes)

    def _arithmetic(self, compute: Callable[..., Any], *args: Any) -> Any:
        for handle in filter(_is_emulated, args):
            self._stop(f"computes wrongly in {handle.dtype.scalar}")
        return compute(*args)

    def _reduce(self, check: Callable[..., Any], reduction: Any, tensors: Any) -> None:
        check(reduction, tensors)
        self._arithmetic(lambda *handles: None, *(tensor.handle for tensor in tensors))

    def _dot(self, dot: Callable[..., Any], *args: Any) -> Any:
        """float8 operands are converted first, and `_convert` checks that."""
        if any(_is_emulated(handle) and handle.dtype.scalar.is_bf16() for handle in args):
            self._stop("computes tl.dot wrongly in bf16")
        return dot(*args)

    def _cast(self, cast: Callable[..., Any], builder: Any, handle: Any, target: Any) -> Any:
        if not _is_emulated(handle) and target.scalar.name not in _EMULATED:
            return cast(builder, handle, target)
        if handle.data.dtype == bool and handle.dtype.scalar.is_floating():  # a comparison keeps its operands' type
            self._stop(f"converts int1 to {target.scalar} wrongly")
        result = cast(builder, handle, target)
        self._check_conversion(handle.data, handle.dtype.scalar, result.data, target.scalar, toward_zero=False)
        return result

    def _convert(self, convert: Callable[..., Any], data: np.ndarray, source: Any, target: Any, rounding: Any) -> Any:
        result = convert(data, source, target, rounding)
        self._check_conversion(data, source, result, target, toward_zero=getattr(rounding, "name", "") == "RTZ")
        return result

    def _check_conversion(
        self, data: np.ndarray, source: Any, result: np.ndarray, target: Any, *, toward_zero: bool
    ) -> None:
        """Many conversions are right for most values, so only one that gave a wrong value counts."""
        if "fp8e4b15" in (source.name, target.name):
            self._stop("converts fp8e4b15 in a way that refops cannot check")
        with np.errstate(all="ignore"):
            seen = _numbers(result, target)
            right = _rounded(_numbers(data, source).astype(np.float64), seen.dtype, toward_zero=toward_zero)
            if not np.array_equal(seen.astype(np.float64), right.astype(np.float64), equal_nan=True):
                self._stop(f"converts {source} to {target} wrongly")

    def _argument(self, convert: Callable[..., Any], value: Any) -> Any:
        converted = convert(value)
        return _FloatArgument(converted) if isinstance(converted, float) else converted

    def _promote(self, promote: Callable[..., Any], semantic: Any, a: Any, b: Any, *args: Any, **kwargs: Any) -> Any:
        pair = promote(semantic, a, b, *args, **kwargs)
        if _FloatArgument in (type(a), type(b)) and pair[0].dtype.is_fp16():
            self._stop("combines a float argument with fp16 in fp16, and not in fp32")
        return pair


def _wrapped(function: Callable[..., Any], wrapper: Callable[..., Any]) -> Callable[..., Any]:
    """Unlike a `functools.partial`, this can be a method."""
    return lambda *args, **kwargs: wrapper(function, *args, **kwargs)


def _is_emulated(handle: Any) -> bool:
    data = getattr(handle, "data", None)
    return isinstance(data, np.ndarray) and data.dtype.kind == "u" and handle.dtype.scalar.name in _EMULATED


def _numbers(data: np.ndarray, triton_dtype: Any) -> np.ndarray:
    """The values that the interpreter's bits stand for."""
    if data.dtype.kind != "u" or not triton_dtype.is_floating():
        return data
    return data.view(_EMULATED.get(triton_dtype.name, f"float{triton_dtype.primitive_bitwidth}"))


def _rounded(values: np.ndarray, dtype: np.dtype, *, toward_zero: bool) -> np.ndarray:
    """As a GPU converts: to nearest even unless told otherwise, and saturating in float8."""
    if dtype.itemsize == 1 and dtype.kind not in "iub":
        largest = float(ml_dtypes.finfo(dtype).max)
        values = np.where(np.isinf(values), values, values.clip(-largest, largest))
    nearest = values.astype(dtype)
    if not toward_zero:
        return nearest
    is_too_large = abs(nearest.astype(np.float64)) > abs(values)
    return (nearest.view(f"u{dtype.itemsize}") - is_too_large).view(dtype)


@functools.cache
def _libdevice_stubs() -> list[Any]:
    """The functions with an empty body, which the compiler replaces and the interpreter calls."""
    try:
        functions = filter(inspect.isfunction, vars(importlib.import_module(_LIBDEVICE)).values())
    except ImportError:
        return []
    return [function for function in functions if function.__module__ == _LIBDEVICE and not function.__code__.co_names]


def _not_implemented(*args: Any, **kwargs: Any) -> NoReturn:
    raise NotImplementedError


def _missing_feature(error: BaseException) -> str | None:
    """What the interpreter lacks, if that is the first cause of an exception."""
    in_kernel = False
    while cause := error.__cause__ or error.__context__:
        in_kernel |= type(error).__name__ == "InterpreterError"
        error = cause
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    places = [(frame.f_globals.get("__name__"), frame.f_code.co_name) for frame in frames]
    module, function = places[-1] if places else (None, None)
    if (module, function) == ("triton.runtime.driver", "_create_driver"):
        is_tuning = any(name == "triton.runtime.autotuner" for name, _ in places)
        return "cannot autotune without a GPU" if is_tuning else "has no driver without a GPU"
    if (module, function) == (_INTERPRETER, "_patch_lang"):
        return "needs triton.language among the globals of a kernel's module"
    if not in_kernel:
        return None
    if module == _LIBDEVICE:
        return f"lacks libdevice's {function}"
    if module == _INTERPRETER and isinstance(error, NotImplementedError):
        return f"lacks {str(function).removeprefix('create_')}"
    if (module, function) == ("triton.language.core", "wrapper") and isinstance(error, ValueError):
        builtin = frames[-1].f_locals["fn"]
        return f"cannot call {builtin.__module__}.{builtin.__name__}, unless through `tl`"
    if (_INTERPRETER, "min_max") in places and isinstance(error, ValueError):
        return "cannot find the index of the largest or least of only NaN"
    if isinstance(error, AttributeError) and isinstance(error.obj, int | float) and error.name in ("to", "dtype"):
        return f"holds float arguments and loop counters as Python numbers, which have no `{error.name}`"
    return None
