"""How a tensor's dtype, and special values among the inputs, enter the formula."""

import contextlib
import math
import operator
from collections.abc import Iterator, Sequence
from functools import cache, partial, reduce
from typing import Any

import numpy as np
import torch

from conformance.adapters.arrays import to_host
from conformance.adapters.kernel_api import Unsupported
from conformance.aten.rounding import Stored, unrounded
from conformance.dtypes import FORMATS, HALVES, SMALL_FLOATS, is_float
from conformance.oracle.frontends.numpy.array import Traced
from conformance.pytorch.memory import Value
from conformance.specs.notation import allow, may_round, unspecified

_FLOAT64 = np.dtype(np.float64)


def dtype_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def numpy_dtype_of(x: torch.Tensor | torch.dtype) -> np.dtype[Any]:
    return _numpy_dtype(getattr(x, "dtype", x))


@cache
def _numpy_dtype(dtype: torch.dtype) -> np.dtype[Any]:
    number = FORMATS.get(dtype_name(dtype))
    if number is None or number.kind == "unbounded":
        raise Unsupported(f"no formula computes in {dtype}")
    return number.dtype


class Numbers:
    """Makes the `Value` of each tensor in one run of a function. `inputs` are the tensors that it was given."""

    def __init__(self, inputs: Sequence[torch.Tensor]) -> None:
        floats = [x.detach() for x in inputs if x.is_floating_point()]
        self._has_float64 = any(x.dtype == torch.float64 for x in floats) or not floats
        special = [x.float() for x in floats if not is_finite(x)]
        self._has_nan = any(x.isnan().any() for x in special)
        self._has_infinity = any(x.isinf().any() for x in special)
        # Whether an op has run whose kernels differ on a NaN that a mask, or a weight of 0, hides.
        self.may_hide_nan = False
        self._steps: np.dtype[Any] | None = None  # what float32 stands for, inside `rounding_steps`

    @contextlib.contextmanager
    def rounding_steps(self, dtype: np.dtype[Any]) -> Iterator[None]:
        """Meanwhile, whatever is computed in float32 may be rounded to a half-precision `dtype`."""
        before, self._steps = self._steps, dtype
        try:
            yield
        finally:
            self._steps = before

    def dtype_of(self, tensor: torch.Tensor) -> np.dtype[Any]:
        return self._steps if self._steps is not None and tensor.dtype == torch.float32 else numpy_dtype_of(tensor)

    def compute_in(self, dtype: np.dtype[Any]) -> None:
        """Say that an op computes on data in this dtype, which may be narrower than the inputs', as under autocast."""
        if dtype.name in HALVES:  # autograd's formulas are many ops, of which each rounds
            allow("stepwise", only_in_gradients=True, storage=dtype)
        elif dtype == np.float32:
            allow(storage=dtype)

    def given(self, array: Any, tensor: torch.Tensor) -> Value:
        if not tensor.is_floating_point():
            return Value(np.asarray(array))
        return Value(array if isinstance(array, Traced) else _lifted(np.asarray(array)), is_data=True)

    def fixed(self, tensor: torch.Tensor) -> Value:
        """A tensor that the function did not make and was not given."""
        return Value(_lifted(to_host(tensor)) if is_float(numpy_dtype_of(tensor)) else to_host(tensor))

    def storing(self, dtype: np.dtype[Any]) -> Stored:
        return partial(may_round, dtype=dtype) if self._is_narrow(dtype) else unrounded

    def made(self, array: Any, tensor: torch.Tensor, *, is_data: bool, rounds: bool) -> Value:
        """What a formula gave for `tensor`."""
        dtype, is_recorded = self.dtype_of(tensor), isinstance(array, Traced)
        array = array if is_recorded else np.asarray(array)
        if array.shape != tensor.shape:
            return Value(None)
        if not is_float(dtype):
            return Value(array if array.dtype == dtype else array.astype(dtype), is_data=is_data)
        if not is_recorded:
            rounds = rounds and not _holds(dtype, _distinct(array))
            array = _lifted(array)
        elif array.step.is_discrete:
            array = may_round(array, _FLOAT64)
        elif self._has_infinity and (masks := [*array.unspecified, *array.or_nan]):
            array = np.where(reduce(operator.or_, map(Traced, masks)), np.nan, array)
        if dtype.name in SMALL_FLOATS and rounds:
            return Value(_quantized(array, dtype), is_data=is_data)
        return Value(array, dtype if rounds and self._is_narrow(dtype) else None, is_data)

    def converted(self, value: Value, source: Any, target: torch.Tensor) -> Value:
        """The value of `source`, broadcast to `target` and in its dtype."""
        before = getattr(source, "dtype", torch.float64)
        if value.unrounded is None or (before == target.dtype and np.shape(value.unrounded) == target.shape):
            return value
        array = value.array if np.shape(value.array) == target.shape else np.broadcast_to(value.array, target.shape)
        is_wider = before.is_floating_point and before.itemsize < target.dtype.itemsize
        rounds = before not in (target.dtype, torch.bool) and not is_wider
        return self.made(array, target, is_data=value.is_data, rounds=rounds)

    def returned(self, value: Value, tensor: torch.Tensor) -> Any:
        """A result of the whole formula, which names its dtype.

        What follows from an infinity depends on the order of the steps, which a kernel may change. So where such an
        input leads to NaN, any value is valid.
        """
        y, dtype = value.unrounded, numpy_dtype_of(tensor)
        if not isinstance(y, Traced) or not is_float(dtype):
            return y
        is_named = y.step.dtype is not None and y.step.dtype == dtype  # to NumPy, None equals float64
        named: Any = Traced(y.step if is_named else y.astype(dtype).step, y.unspecified, y.or_nan)
        return unspecified(named, np.isnan(y)) if self._has_infinity or (self._has_nan and self.may_hide_nan) else named

    def _is_narrow(self, dtype: np.dtype[Any]) -> bool:
        """Whether it is narrower than what kernels compute in."""
        return dtype.name in HALVES or (self._has_float64 and dtype == np.float32)


def is_finite(x: torch.Tensor) -> bool:
    """A sum is the quickest way to tell, unless it overflows."""
    if not x.is_floating_point():
        return True
    x = x.detach().float() if x.element_size() == 1 else x.detach()
    return math.isfinite(x.sum().item()) or bool(x.isfinite().all())


def _distinct(array: np.ndarray) -> np.ndarray:
    """Without the copies that broadcasting made."""
    return np.asarray(array[tuple(slice(None if stride else 1) for stride in array.strides)], np.float64)


def _holds(dtype: np.dtype[Any], array: np.ndarray) -> bool:
    return np.array_equal(array.astype(dtype).astype(np.float64), array, equal_nan=True)


def _lifted(array: np.ndarray) -> Any:
    """A plain array as a part of the formula, so that the roundings of arithmetic on it count."""
    return np.broadcast_to(may_round(_distinct(array), _FLOAT64), array.shape)


def _quantized(array: Any, dtype: np.dtype[Any]) -> Any:
    return array.astype(dtype) if isinstance(array, Traced) else array.astype(dtype).astype(np.float64)
