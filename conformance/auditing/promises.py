"""What an op promises apart from its values: to leave its inputs alone, and to return a certain shape and dtype.

A formula cannot tell, since it is recorded beside the kernel and takes its result's dtype from that.
"""

import contextlib
import math
from functools import cache
from typing import Any

import numpy as np
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

from conformance.adapters.kernel_api import Unsupported
from conformance.auditing.calls import OpCall, array_of, storage_of
from conformance.pytorch import ops
from conformance.pytorch.numbers import dtype_name
from conformance.pytorch.ops import Arguments, Op, Options
from conformance.results.failures import Failure

Sample = list[tuple[int, bytes]]  # for each input, its address and some of its elements

_UNDECLARED_VIEWS = ("_unsafe_view", "unsafe_split", "unsafe_split_with_sizes", "lift")
_MOST_SAMPLED = 256  # elements of an input, roughly. Reading all of them again would slow every audit


@cache
def makes_new_tensors(op: Op) -> bool:
    """An op that torch defines by others may return its input, or write to one, whatever its schema says."""
    has_aliases = any(argument.alias_info for argument in op._schema.arguments)
    is_known = has_aliases or ops.is_composite(op) or op.overloadpacket.__name__ in _UNDECLARED_VIEWS
    return op.namespace == "aten" and not is_known


def sample_of(call: OpCall) -> Sample:
    """Elements from all over each input. Version counters will not do: they stand still inside a kernel."""
    if call.written or not makes_new_tensors(call.op):
        return []
    try:
        return [(x.data_ptr(), _elements(x, array)) for x, array in zip(call.tensors, call.arrays, strict=True)]
    except Unsupported:  # a dtype that no formula takes, so that the call is listed as not judged
        return []


def changed_input(call: OpCall, sample: Sample) -> Failure | None:
    """The failure, if an input differs from the sample that was taken before the call ran."""
    for at, (address, elements) in enumerate(sample):
        x = call.tensors[at]
        if x.data_ptr() != address or _elements(x, call.arrays[at]) != elements:
            return Failure("changed_input", call.names[at], advice=f"{ops.name_of(call.op)} must not write to it")
    return None


def is_usual(call: OpCall, y: torch.Tensor) -> bool:
    """Whether a result has elements, and the dtype that was asked for or else that of all the float inputs."""
    asked = call.kwargs.get("dtype")
    dtypes = {asked} if asked else {x.dtype for x in call.tensors if x.is_floating_point()}
    return dtypes == {y.dtype} and y.numel() > 0


def wrong_form(call: OpCall, y: torch.Tensor) -> Failure | None:
    """The first result against that of torch's meta kernel. Devices differ in the others, such as saved statistics."""
    if call.written or not call.tensors or not makes_new_tensors(call.op):
        return None
    meta = call.with_tensors(lambda x: torch.empty_strided(x.shape, x.stride(), dtype=x.dtype, device="meta"))
    options = {name: "meta" if name == "device" else x for name, x in meta.kwargs.items()}
    try:
        expected = meta.outputs(meta.op(*meta.args, **options))[0]
    except Exception:  # it has no meta kernel, or the shape depends on the values
        return None
    if y.shape != expected.shape:
        return Failure("shape", "y", seen=tuple(y.shape), expected=tuple(expected.shape))
    if y.dtype != expected.dtype:
        return Failure("dtype", "y", seen=dtype_name(y.dtype), expected=dtype_name(expected.dtype))
    return None


def without_aliases(call: OpCall, outputs: list[torch.Tensor]) -> contextlib.AbstractContextManager[Any]:
    """A context for recording the formula. Without it, a kernel that returned its input would pass as a view."""
    is_aliased = not set(map(storage_of, call.tensors)).isdisjoint(map(storage_of, outputs))
    return (
        _Copying(call.op)
        if is_aliased and not call.written and makes_new_tensors(call.op)
        else contextlib.nullcontext()
    )


class _Copying(TorchDispatchMode):
    def __init__(self, op: Op) -> None:
        super().__init__()
        self._op = op

    def __torch_dispatch__(self, op: Op, types: Any, args: Arguments = (), kwargs: Options | None = None) -> Any:
        result = op(*args, **(kwargs or {}))
        return tree_map_only(torch.Tensor, torch.clone, result) if op is self._op else result


def _elements(x: torch.Tensor, array: np.ndarray) -> bytes:
    """On the host, `array` shares the tensor's memory."""
    return (array[_grid(x.shape)] if x.is_cpu else array_of(x[_grid(x.shape)])).tobytes()


def _grid(shape: torch.Size) -> tuple[Any, ...]:
    if math.prod(shape) <= _MOST_SAMPLED:
        return (...,)
    points = _MOST_SAMPLED ** (1 / sum(size > 1 for size in shape))
    return tuple(slice(None, None, math.ceil(size / points)) for size in shape)
