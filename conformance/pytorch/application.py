"""Applying an entry of the table to one call, with its arguments rounded as torch's kernel may round them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.utils._pytree import tree_leaves, tree_map_only

from conformance.adapters.kernel_api import Unsupported
from conformance.aten import Entry
from conformance.dtypes import HALVES, format_of
from conformance.pytorch.flags import allowed_by_flags
from conformance.pytorch.kernels import is_generic
from conformance.pytorch.memory import Value
from conformance.pytorch.numbers import Numbers, is_finite, numpy_dtype_of
from conformance.pytorch.ops import Arguments, Op, Options, name_of, tensors_in
from conformance.specs.notation import allow, may_round

# torch keeps a number in float32 for these, where for others it rounds the number to the tensor's dtype.
_EXACT_SCALARS = ("mul", "div", "elu", "leaky_relu", "softplus", "round", "lerp")
_BFLOAT16 = numpy_dtype_of(torch.bfloat16)


@dataclass(frozen=True)
class Call:
    op: Op
    args: Arguments
    kwargs: Options
    values: Mapping[int, Value]  # of the tensors among the arguments, by their `id`

    @property
    def is_data(self) -> bool:
        return any(value.is_data for value in self.values.values())


def applied(entry: Entry, call: Call, targets: list[torch.Tensor | None], numbers: Numbers) -> list[Value]:
    """The value of each of the `targets`: the call's results, and then the arguments that the entry updates."""
    try:
        arrays = tree_leaves([_arrays(entry, call, targets, numbers)], lambda x: x is None)
    except (TypeError, ValueError, IndexError) as error:
        raise Unsupported(f"{name_of(call.op)} has no formula here: {error}") from error

    def value_of(array: Any, tensor: torch.Tensor | None) -> Value:
        if array is None or tensor is None:
            return Value(None)
        if entry.kind == "moves":
            return replace(call.values[id(call.args[0])], unrounded=array, is_data=call.is_data)
        return numbers.made(array, tensor, is_data=call.is_data, rounds=entry.kind == "computes")

    return list(map(value_of, [*arrays, *[None] * len(targets)], targets))


def _arrays(entry: Entry, call: Call, targets: list[torch.Tensor | None], numbers: Numbers) -> Any:
    name, tensors = call.op.overloadpacket.__name__, tensors_in((targets, call.args))
    main = next((x for x in tensors if x.is_floating_point()), tensors[0])  # it has the op's dtype
    if main is not tensors[0] and len(call.values) == 2:  # a comparison, which is in its operands' common dtype
        main = next((x for x in tensors if x.is_floating_point() and x.ndim), main)
    dtype, levels = numbers.dtype_of(main), allowed_by_flags(name, main.device.type, main.dtype)
    allow(*levels)
    if "operands" in levels:
        numbers.compute_in(_BFLOAT16)
    if call.is_data and (entry.kind == "computes" or "stored" in entry.parameters):
        numbers.compute_in(dtype)
    if "attention" in name or "upsample" in name or (name == "convolution" and not is_finite(call.args[1])):
        numbers.may_hide_nan = True
    is_half, is_pointwise = dtype.name in HALVES, torch.Tag.pointwise in call.op.tags
    promotes = is_half and (is_pointwise or bool(call.kwargs.get("dtype")))

    def array_of(x: torch.Tensor) -> Any:
        value = call.values[id(x)]
        if entry.kind == "moves" and x is call.args[0]:
            return value.unrounded
        if "operands" in levels and x.is_floating_point():
            return may_round(value.array, _BFLOAT16)
        is_converted = promotes and x.dtype not in (main.dtype, torch.bool)
        return may_round(value.array, dtype) if is_converted else value.array

    arguments, options = tree_map_only(torch.Tensor, array_of, (call.args, call.kwargs))
    if is_half and is_pointwise and name not in _EXACT_SCALARS:
        arguments, options = tree_map_only((int, float), partial(_as_stored, dtype), (arguments, options))
    if "stored" in entry.parameters:
        options["stored"] = numbers.storing(dtype)
    if "is_generic" in entry.parameters:
        options["is_generic"] = is_half and is_generic(call.op, call.args)
    return entry.formula(*arguments, **options)


def _as_stored(dtype: np.dtype[Any], number: Any) -> Any:
    return number if format_of(dtype).holds(number) and np.float32(number) == number else may_round(number, dtype)
